"""A deal in progress, with every card known."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import frozen

from tricktaking.core.cards import Card
from tricktaking.core.deck import Hand
from tricktaking.core.flow import first_table
from tricktaking.core.holding import Holding
from tricktaking.core.log import Log
from tricktaking.core.positions import Position, settle
from tricktaking.core.public import PublicFacts
from tricktaking.core.table import Opening


@frozen(eq=False, repr=False)
class State(PublicFacts):
    """A deal at one moment. `deal`, `setup` and `position` make one, and `play` the next.

    Two states are equal when game, deal and history are. A state holds every secret: give a
    player a `View` instead.
    """

    _position: Position
    _parent: State | None

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The cards that each seat holds."""
        return tuple([holding.hand for holding in self._position.holdings])

    @property
    def stock(self) -> tuple[Card, ...]:
        """The cards still to be drawn, in order. A face-up card is the last."""
        return self._position.stock

    def _first(self) -> State:
        state = self
        while state._parent is not None:
            state = state._parent
        return state

    def _identity(self) -> tuple[object, ...]:
        dealt = self._first()._position
        hands = tuple([holding._bits for holding in dealt.holdings])
        return self._opening, hands, dealt.stock, self.history

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        first = self._first()
        hands = [holding._bits for holding in first._position.holdings]
        stock, moves = (" ".join(map(str, items)) for items in (first.stock, self.history))
        return _unpickle, (self._opening, hands, stock, moves)

    def __repr__(self) -> str:
        return f"<State {self._summary()}, hands {' / '.join(map(str, self.hands))}>"


def start(opening: Opening, hands: Iterable[int], stock: tuple[Card, ...]) -> State:
    """The state before any move, for a deal that is known to be valid."""
    table = first_table(opening)
    holdings = tuple([Holding(opening.layout.deck, bits) for bits in hands])
    return State(Log(table), settle(table, holdings, stock), None)


def _unpickle(opening: Opening, hands: list[int], stock: str, moves: str) -> State:
    from tricktaking.core.transitions import play

    state = start(opening, hands, tuple(map(opening.layout.deck._own, stock.split())))
    for move in moves.split():
        state = play(state, move)
    return state
