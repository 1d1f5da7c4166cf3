"""Scores, and what they are made of."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from tricktaking.core import wording
from tricktaking.core.cards import Card, Suit
from tricktaking.core.phrases import Phrase, Seat

if TYPE_CHECKING:
    from tricktaking.core.table import Table

OUTRIGHT = 1000


@frozen
class ScoreItem:
    """Points that a side has for one reason.

    Attributes:
        side: An index in `Game.sides`.
        kind: A stable code, such as ``"tricks"`` or ``"declaration"``.
        points: Negative for a penalty.
        about: The card or suit concerned, if any.
    """

    side: int
    kind: str
    points: int
    about: Card | Suit | None = None
    _phrase: Phrase | None = field(default=None, kw_only=True, eq=False, repr=False)


def _as_award(award: Iterable[int]) -> tuple[int, ...]:
    return tuple(award)


@frozen(kw_only=True)
class Result:
    """How a deal ended, as `Game.result` gives it.

    Attributes:
        winner: The winning side, or ``None`` for a draw.
        award: By side, what the deal adds to a match.
        outright: Whether the winner won regardless of points.
    """

    winner: int | None
    award: tuple[int, ...] = field(converter=_as_award)
    outright: bool = False


@frozen
class Score:
    """The score of a deal so far.

    Attributes:
        points: By side.
        items: Where the points come from; they sum to ``points``.
        final: Whether the deal is over.
        winner: The winning side, or ``None`` if the deal is drawn or not over.
        award: By side, what the deal adds to a match; zeros until final.
        margins: By side, its points less the best other side's. After an outright win, 1000
            for the winner and -1000 for the rest.
    """

    points: tuple[int, ...]
    items: tuple[ScoreItem, ...]
    final: bool
    winner: int | None
    award: tuple[int, ...]
    margins: tuple[int, ...]
    _sides: tuple[tuple[int, ...], ...] = field(default=(), kw_only=True, eq=False, repr=False)
    _outright: bool = field(default=False, kw_only=True, eq=False, repr=False)


def tally(table: Table, items: Iterable[ScoreItem]) -> Score:
    """Add up the items, and ask the game for the result if the deal is over."""
    items = tuple(items)
    game = table._ledger.opening.game
    sides = range(len(game.sides))
    points = [0 for _ in sides]
    for item in items:
        points[item.side] += item.points
    if table.is_over:
        result = game.result(table, tuple(points))
    else:
        result = Result(winner=None, award=[0 for _ in sides])
    if result.outright:
        margins = [OUTRIGHT if side == result.winner else -OUTRIGHT for side in sides]
    else:
        margins = [points[side] - max(points[:side] + points[side + 1 :]) for side in sides]
    return Score(
        tuple(points),
        items,
        table.is_over,
        result.winner,
        result.award,
        tuple(margins),
        sides=game.sides,
        outright=result.outright,
    )


def worded_score(table: Table, items: Iterable[ScoreItem]) -> Score:
    """The score for a user, in which each item carries the game's words for it."""
    game = table._ledger.opening.game

    def worded(item: ScoreItem) -> ScoreItem:
        what = game._phrase(item.kind) or wording.UNWORDED_KIND
        phrase = wording.SCORE_ITEM.fill(
            side=tuple(map(Seat, game.sides[item.side])),
            points=item.points,
            what=what.fill(kind=item.kind, about=item.about),
        )
        return evolve(item, phrase=phrase)

    return tally(table, map(worded, items))
