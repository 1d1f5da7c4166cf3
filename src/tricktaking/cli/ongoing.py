"""A match being played: the finished deals, the deal in progress, and the settings."""

from __future__ import annotations

import random

from attrs import evolve, frozen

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
    """All that a save holds. `deal` is ``None`` once the match is over, and never finished."""

    settings: Settings
    match: tt.Match
    deal: tt.State | None

    @classmethod
    def dealt(cls, settings: Settings, match: tt.Match) -> OngoingMatch:
        """The match with its next deal, if it has one. With no seed, that is a secret shuffle."""
        return cls(
            settings, match, None if match.is_over else tt.deal(match, settings.seed).current
        )

    def at(self, state: tt.State) -> OngoingMatch:
        """The match with its deal at this state, or at the next deal if that is the end."""
        if state.is_over:
            return self.dealt(self.settings, self.match.add(state))
        return evolve(self, deal=state)

    def choice(self, bot: str, state: tt.State) -> tt.Move:
        """What a bot would do for the actor, given only that seat's view."""
        # A generator for each move makes a seeded match the same after an undo or a resume.
        moment = f"{self.settings.seed}/{len(self.match.deals)}/{len(state.history)}"
        rng = random.Random(None if self.settings.seed is None else moment.encode(errors="replace"))
        move = bot_named(bot, self.settings.budget)(tt.view(state, state.actor), rng)
        return tt.parse_move(state.game, str(move))
