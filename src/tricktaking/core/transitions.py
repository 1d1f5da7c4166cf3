"""Playing a deal: the pure functions from one state to another."""

from __future__ import annotations

from types import EllipsisType
from typing import overload

from tricktaking.core.cards import Card
from tricktaking.core.errors import (
    IllegalMoveError,
    NotationError,
    TrickTakingError,
    require,
    wrong_type,
)
from tricktaking.core.moves import Call, Move
from tricktaking.core.parsing import parse_move
from tricktaking.core.positions import advance, items_at
from tricktaking.core.refusals import refuse_move, refuse_mover
from tricktaking.core.scores import Score, worded_score
from tricktaking.core.state import State
from tricktaking.core.table import blank

_set_position = vars(State)["_position"].__set__


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `play` accepts; empty only when the deal is over.

    Calls come first, in the order of `Game.calls`, then cards in the order of a `Hand`.

    >>> state = tt.position(tt.Tootatoo(), ["AH 2S", "KH 3S", "QH 4S", "JH 5S"])
    >>> tt.legal_moves(tt.play(state, "2S"))
    (<Card 3S>,)
    """
    if type(state) is not State:
        raise wrong_type(state, "State", "state")
    return state._position.legal


def play(state: State, move: Move | str, *, by: int | EllipsisType | None = ...) -> State:
    """The state after a move.

    Omit `by` to move for the actor. A server passes the seat that asks: anyone but the actor,
    and ``None`` for a spectator, is refused before the move is looked at.

    Raises:
        IllegalMoveError: If the rules forbid the move.
        NotationError: If the move is text that cannot be read.

    >>> state = tt.position(tt.Tootatoo(), ["AH 2S", "KH 3S", "QH 4S", "JH 5S"])
    >>> tt.play(state, "ace of hearts").history
    (<Card AH>,)
    """
    # The usual case, a legal card for the actor, needs no more checking than this.
    if not (
        type(state) is State and by is ... and type(move) is Card and move in state._position.legal
    ):
        move = _checked(state, move, by)
    after = blank(State)
    _set_position(after, advance(state._position, move))
    return after


@overload
def why_not(
    state: State, move: Move, *, by: int | EllipsisType | None = ...
) -> IllegalMoveError | None: ...
@overload
def why_not(
    state: State, move: str, *, by: int | EllipsisType | None = ...
) -> IllegalMoveError | NotationError | None: ...
def why_not(
    state: State, move: Move | str, *, by: int | EllipsisType | None = ...
) -> IllegalMoveError | NotationError | None:
    """``None`` for a legal move, else the error that `play` would raise.

    >>> state = tt.position(tt.Tootatoo(), ["AH 2S", "KH 3S", "QH 4S", "JH 5S"])
    >>> print(tt.why_not(tt.play(state, "2S"), "KH"))
    Spades were led and you hold some, so you must follow suit. You may play the three of spades.
    """
    try:
        _checked(state, move, by)
    except (IllegalMoveError, NotationError) as error:
        # The traceback's frames would lead from the error back to the state and its secrets.
        error.__context__ = None
        return error.with_traceback(None)
    return None


def undo(state: State) -> State:
    """The state before the last move. Raises `TrickTakingError` if there is none."""
    previous = require(state, State, "state")._position.previous
    if previous is None:
        raise TrickTakingError("there is no move to undo")
    return State(previous)


def replay(state: State) -> tuple[State, ...]:
    """Every state from the deal to this one, so item ``n`` has ``n`` moves."""
    return tuple(map(State, require(state, State, "state")._position.line()))


def score(state: State) -> Score:
    """The score at this point of the deal.

    >>> state = tt.position(tt.Tootatoo(), ["AH", "AD", "2S", "3S"])
    >>> for card in "AH", "AD", "2S", "3S":
    ...     state = tt.play(state, card)
    >>> [(item.kind, item.points) for item in tt.score(state).items if item.side == 0]
    [('tricks', 1), ('honor', 1)]
    """
    position = require(state, State, "state")._position
    return worded_score(position.table, items_at(position.table, position.secrets))


def _checked(state: State, move: Move | str, by: int | EllipsisType | None) -> Move:
    """The move, read if it is text, provided that it is legal and `by` may make it."""
    position = require(state, State, "state")._position
    actor = state.actor
    mover = actor if by is ... else None if by is None else require(by, int, "by")
    if actor is None or mover != actor:
        raise refuse_mover(position.table, move)
    if isinstance(move, str):
        move = parse_move(state.game, move)
    elif not isinstance(move, (Card, Call)):
        raise wrong_type(move, "Card, Call or str", "move")
    if move not in position.legal:
        raise refuse_move(position, move)
    return move
