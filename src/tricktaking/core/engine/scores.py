"""Asking a game for its score items, and adding them up."""

from collections.abc import Iterable

from attrs import evolve

from tricktaking.core.engine.nodes import NO_NOTES, Secrets
from tricktaking.core.engine.rulebook import rulebook
from tricktaking.core.errors import TrickTakingError
from tricktaking.core.sheet.facts import Facts
from tricktaking.core.sheet.game import Game
from tricktaking.core.sheet.scoring import OUTRIGHT, Result, Score, ScoreItem
from tricktaking.core.sheet.table import Table
from tricktaking.core.sheet.wording import SCORE_ITEM
from tricktaking.core.words.phrases import Phrase, Seat


def items_at(game: Game, facts: Facts, secrets: Secrets | None = None) -> tuple[ScoreItem, ...]:
    """The game's score items. Notes are secret, so it sees them only once the deal is over."""
    now = facts.progress
    notes = secrets.notes if secrets and now.over else (NO_NOTES,) * now.opening.players
    items, sides = tuple(game.items(Table(facts), notes)), len(now.won)
    for item in items:
        if not 0 <= item.side < sides:
            raise TrickTakingError(f"items() gave {item!r}, but the game has {sides} sides")
    return items


def tally(game: Game, facts: Facts, items: tuple[ScoreItem, ...]) -> Score:
    """Add up the items, and ask the game for the result if the deal is over."""
    sides, over = range(len(game.sides)), facts.progress.over
    points = [0 for _ in sides]
    for item in items:
        points[item.side] += item.points
    if over:
        result = game.result(Table(facts), tuple(points))
    else:
        result = Result(winner=None, award=[0 for _ in sides])
    if result.outright:
        margins = [OUTRIGHT if side == result.winner else -OUTRIGHT for side in sides]
    else:
        margins = [points[side] - max(points[:side] + points[side + 1 :]) for side in sides]
    told = game.sides, result.outright
    return Score(tuple(points), items, over, result.winner, result.award, (*margins,), record=told)


def margins_at(game: Game, facts: Facts, secrets: Secrets | None = None) -> tuple[int, ...]:
    """Each side's margin so far."""
    return tally(game, facts, items_at(game, facts, secrets)).margins


def worded_score(game: Game, facts: Facts, items: Iterable[ScoreItem]) -> Score:
    """The score for a user, in which each item carries the game's words for it."""

    def worded(item: ScoreItem) -> ScoreItem:
        what = rulebook(game).words(item.kind) or Phrase("{kind}", "{kind}")
        words = SCORE_ITEM.fill(
            side=tuple(map(Seat, game.sides[item.side])),
            points=item.points,
            what=what.fill(kind=item.kind, about=item.about),
        )
        return evolve(item, words=words)

    return tally(game, facts, tuple(map(worded, items)))
