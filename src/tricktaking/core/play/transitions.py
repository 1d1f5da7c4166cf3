"""Playing a deal: the pure functions from one state to another."""

from types import EllipsisType
from typing import overload

from tricktaking.core.cards.card import Card
from tricktaking.core.engine.nodes import advance
from tricktaking.core.engine.scores import items_at, worded_score
from tricktaking.core.errors import NotationError, TrickTakingError, require, wrong_type
from tricktaking.core.play.parsing import read_move
from tricktaking.core.play.refusals import IllegalMoveError, refuse_move, refuse_mover
from tricktaking.core.play.state import State
from tricktaking.core.records import record_of
from tricktaking.core.sheet.calls import Call, Move
from tricktaking.core.sheet.scoring import Score

# Together these make a state in half the time that a frozen class's `__init__` takes.
_blank, _set_record = object.__new__, vars(State)["_record"].__set__


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `play` accepts; empty only when the deal is over.

    Calls come first, in the order of `Game.calls`, then cards in the order of a `Hand`.

    >>> state = tt.position(tt.Tootatoo(), ["AH 2S", "KH 3S", "QH 4S", "JH 5S"])
    >>> tt.legal_moves(tt.play(state, "2S"))
    (<Card 3S>,)
    """
    if type(state) is not State:
        raise wrong_type(state, "State", "state")
    return record_of(state).legal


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
    # The usual case, a legal move for the actor, needs no more checking than this.
    if not (type(state) is State and by is ... and move in (node := record_of(state)).legal):
        move, node = _checked(state, move, by), record_of(state)
    after = _blank(State)
    _set_record(after, advance(node, move))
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
    previous = record_of(require(state, State, "state")).previous
    if previous is None:
        raise TrickTakingError("there is no move to undo")
    return State(previous)


def replay(state: State) -> tuple[State, ...]:
    """Every state from the deal to this one, so item ``n`` has ``n`` moves."""
    return tuple(map(State, record_of(require(state, State, "state")).line()))


def score(state: State) -> Score:
    """The score at this point of the deal.

    >>> state = tt.position(tt.Tootatoo(), ["AH", "AD", "2S", "3S"])
    >>> for card in "AH", "AD", "2S", "3S":
    ...     state = tt.play(state, card)
    >>> [(item.kind, item.points) for item in tt.score(state).items if item.side == 0]
    [('tricks', 1), ('honor', 1)]
    """
    node = record_of(require(state, State, "state"))
    return worded_score(state.game, node.facts(), items_at(state.game, node.facts(), node.secrets))


def _checked(state: State, move: Move | str, by: int | EllipsisType | None) -> Move:
    """The move, read if it is text, provided that it is legal and `by` may make it."""
    node = record_of(require(state, State, "state"))
    actor = state.actor
    mover = actor if by is ... else None if by is None else require(by, int, "by")
    if actor is None or mover != actor:
        raise refuse_mover(node, move)
    if isinstance(move, str):
        move = read_move(state, move)
    elif not isinstance(move, (Card, Call)):
        raise wrong_type(move, "Card, Call or str", "move")
    if move not in node.legal:
        raise refuse_move(node, move)
    return move
