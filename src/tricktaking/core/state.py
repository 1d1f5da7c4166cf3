"""A deal in progress, with every card known."""

from __future__ import annotations

from attrs import frozen

from tricktaking.core.cards import Card
from tricktaking.core.deck import Hand
from tricktaking.core.log import Log
from tricktaking.core.positions import Position, advance, first_position, log_of
from tricktaking.core.printing import print_as_repr
from tricktaking.core.public import PublicFacts
from tricktaking.core.table import Opening, Table


@frozen(eq=False, repr=False)
class State(PublicFacts):
    """A deal at one moment. `deal`, `setup` and `position` make one, and `play` the next.

    Two states are equal when game, deal and history are. A state holds every secret: give a
    player a `View` instead.
    """

    _position: Position

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The cards that each seat holds."""
        return tuple([Hand(self._opening.deck, bits) for bits in self._position.hands()])

    @property
    def stock(self) -> tuple[Card, ...]:
        """The cards still to be drawn, in order. A face-up card is the last."""
        return self._position.secrets.stock

    @property
    def is_over(self) -> bool:
        """Whether the deal has ended."""
        return self._position.table._ledger.over

    @property
    def _table(self) -> Table:
        return self._position.table

    @property
    def _log(self) -> Log:
        return log_of(self._position)

    def _identity(self) -> tuple[object, ...]:
        first, *rest = self._position.line()
        return self._opening, first.hands(), first.secrets.stock, *[step.move for step in rest]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        first = self._position.line()[0]
        stock, moves = (" ".join(map(str, items)) for items in (first.secrets.stock, self.history))
        return _unpickle, (self._opening, first.hands(), stock, moves)

    _repr_pretty_ = print_as_repr

    def __repr__(self) -> str:
        return f"<State {self._summary()}, hands {' / '.join(map(str, self.hands))}>"


def _unpickle(opening: Opening, hands: tuple[int, ...], stock: str, moves: str) -> State:
    position = first_position(opening, hands, tuple(map(opening.deck._own, stock.split())))
    for text in moves.split():
        position = advance(position, opening.game._moves[text])
    return State(position)
