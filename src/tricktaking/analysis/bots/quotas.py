"""How many tricks are enough for a seat, found by asking the game's scoring."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from tricktaking.analysis.bots.imagining import counts_by_seat, imagined_end, tricks_in
from tricktaking.core import Called, Game, Suit
from tricktaking.core.engine.flow import first_progress
from tricktaking.core.engine.rulebook import rulebook
from tricktaking.core.engine.scores import fewest_points_win, items_at
from tricktaking.core.sheet.facts import Facts, Opening, Progress


class Quotas:
    """When a seat has had enough: one more trick would cost it points, as after an exact bid."""

    def __init__(self, game: Game, now: Progress, trump: Suit | None) -> None:
        self._game, self._now, self._trump = game, now, trump
        self._known: dict[tuple[int, int], bool] = {}

    def reached(self, seat: int, tricks: int) -> bool:
        """Whether a seat that has won so many tricks does better to win no more."""
        if (seat, tricks) not in self._known:
            enough = False
            with suppress(Exception):
                enough = self._gain(seat, tricks + 1) < self._gain(seat, tricks)
            self._known[seat, tricks] = enough
        return self._known[seat, tricks]

    def _gain(self, seat: int, tricks: int) -> int:
        """The side's points, if all other tricks go to a partner or else to one opponent."""
        opening = self._now.opening
        side, counts = opening.side_of[seat], [0] * opening.players
        partners = [other for other in opening.layout.sides[side] if other != seat]
        counts[partners[0] if partners else seat - 1] = tricks_in(opening) - tricks
        counts[seat] = tricks
        end = imagined_end(self._now, self._trump, counts)
        points = sum(item.points for item in items_at(self._game, end) if item.side == side)
        return -points if fewest_points_win(self._game, end) else points


def quotas_at(game: Game, facts: Facts) -> Quotas | None:
    """The quotas that the calls so far have set, if they can have set any."""
    now = facts.progress
    if not (now.calls and counts_by_seat(rulebook(game))):
        return None
    return _quotas(game, now.opening, now.calls, facts.trump)


@lru_cache(maxsize=256)
def _quotas(game: Game, opening: Opening, calls: tuple[Called, ...], trump: Suit | None) -> Quotas:
    now = first_progress(opening)
    now.calls = calls
    return Quotas(game, now, trump)
