"""A match being played, and its settings."""

from __future__ import annotations

from attrs import frozen

import tricktaking as tt
from tricktaking.analysis import Bot, GreedyBot, RandomBot, SearchBot

BOTS = ("random", "greedy", "search")


def bot_named(name: str, budget: int | None) -> Bot:
    """One of `BOTS`."""
    if name == "search":
        return SearchBot() if budget is None else SearchBot(budget=budget)
    return GreedyBot() if name == "greedy" else RandomBot()


@frozen(kw_only=True)
class Settings:
    """What was asked for, besides the rules. A save holds these under the same names."""

    seat: int = 0
    seed: str | None = None
    bots: str = "greedy"
    budget: int | None = None
    lang: str = "en"
    hide_trump: bool = False


@frozen
class OngoingMatch:
    """All that a save holds. The match has a deal under way until it is over."""

    settings: Settings
    match: tt.Match

    @classmethod
    def dealt(cls, settings: Settings, match: tt.Match) -> OngoingMatch:
        """The match, with its next deal if one is due. With no seed, that is a secret shuffle."""
        due = match.current is None and not match.is_over
        return cls(settings, tt.deal(match, settings.seed) if due else match)
