"""Players for any game. Each sees only a view."""

from tricktaking.analysis.bots.players import Bot, GreedyBot, RandomBot, SearchBot

__all__ = ["Bot", "GreedyBot", "RandomBot", "SearchBot"]
