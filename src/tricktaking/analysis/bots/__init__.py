"""Players for any game. Each sees only a view."""

from tricktaking.analysis.bots.players import Bot, GreedyBot, RandomBot, SearchBot, evaluate
from tricktaking.analysis.bots.playing import play_out

__all__ = ["Bot", "GreedyBot", "RandomBot", "SearchBot", "evaluate", "play_out"]
