"""Imagined ends of a deal, with which to ask a game's scoring what an outcome would be worth.

No deal need reach such a table, so a game is within its rights to fail on one.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from tricktaking.core import Called, Game, Suit
from tricktaking.core.engine.flow import first_progress
from tricktaking.core.engine.rulebook import Rulebook, rulebook
from tricktaking.core.engine.scores import fewest_points_win, items_at
from tricktaking.core.sheet.facts import Facts, Opening, Progress, between_tricks


def ending(was: Progress, trump: Suit | None, tricks: Sequence[int]) -> Facts:
    """The deal finished with so many tricks to each seat, and as many cards as those hold."""
    now, size = was.copy(), was.opening.players - len(was.arranged.out)
    by_side, won = [0] * len(was.tricks_won), []
    for side, count in zip(was.opening.side_of, tricks, strict=True):
        # Each side's cards start from the top of the deck, so that none is favoured.
        won.append(((1 << count * size) - 1) << by_side[side] * size & was.opening.ranking.all)
        by_side[side] += count
    now.won, now.tricks_won = tuple(won), tuple(by_side)
    now.recent_winners = tuple(side for side, count in enumerate(by_side) if count)
    now.hand_size = now.stock_size = now.unwon = 0
    now.over = True
    return between_tricks(now, trump)


def tricks_in(opening: Opening) -> int:
    """How many tricks the whole deal has, with any that a position starts with."""
    past = sum(first_progress(opening).tricks_won)
    return past + opening.hand_size + opening.stock_size // opening.players


def counts_by_seat(book: Rulebook) -> bool:
    """Whether it can matter which seat of a side wins a trick."""
    alone = len(book.layout.sides) == book.layout.players
    return alone or book.sheet.tells_partners_apart


class Limits:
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
        end = ending(self._now, self._trump, counts)
        points = sum(item.points for item in items_at(self._game, end) if item.side == side)
        return -points if fewest_points_win(self._game, end) else points


def limits_at(game: Game, facts: Facts) -> Limits | None:
    """The limits that the calls so far have set, if they can have set any."""
    now = facts.progress
    if not (now.calls and counts_by_seat(rulebook(game))):
        return None
    return _limits(game, now.opening, now.calls, facts.trump)


@lru_cache(maxsize=256)
def _limits(game: Game, opening: Opening, calls: tuple[Called, ...], trump: Suit | None) -> Limits:
    now = first_progress(opening)
    now.calls = calls
    return Limits(game, now, trump)
