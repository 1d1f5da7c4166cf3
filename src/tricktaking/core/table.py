"""The public facts of a deal at one moment: no hands, and no history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import define, field, frozen

from tricktaking.core.cards import Card, Suit
from tricktaking.core.deck import Deck, Hand
from tricktaking.core.events import Called
from tricktaking.core.moves import Move
from tricktaking.core.tricks import Trick

if TYPE_CHECKING:
    from tricktaking.core.game import Game
    from tricktaking.core.layout import Layout

# Makes an instance whose slots the caller then fills, in half the time that `__init__` takes.
# Only for the objects that every move builds.
blank = object.__new__


@frozen
class Opening:
    """What everyone knows about a deal before its first move."""

    game: Game
    dealer: int
    leader: int
    cards: int  # those in play, as bits of the deck
    turn_up: Card | None
    trump: Suit | None  # as marked by a turn-up or given to `position`, before the game has a say
    whole: bool  # a full deal, as opposed to a position

    # Derived once, because every move reads them.
    layout: Layout = field(init=False, eq=False, repr=False)
    deck: Deck = field(init=False, eq=False, repr=False)
    players: int = field(init=False, eq=False, repr=False)
    dummy: int | None = field(init=False, eq=False, repr=False)
    first_card: Card | None = field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        layout = self.game._layout
        object.__setattr__(self, "layout", layout)
        object.__setattr__(self, "deck", layout.deck)
        object.__setattr__(self, "players", layout._players)
        object.__setattr__(self, "dummy", layout._partner(self.dealer) if layout.dummy else None)
        object.__setattr__(self, "first_card", layout.opening_card if self.whole else None)

    def __reduce__(self) -> tuple[object, ...]:
        facts = self.dealer, self.leader, self.cards, self.turn_up, self.trump, self.whole
        return Opening, (self.game, *facts)


@define(unsafe_hash=True, weakref_slot=False)
class Ledger:
    """The facts that only a call or the close of a trick replaces."""

    opening: Opening
    leader: int
    won: tuple[int, ...]
    tricks_won: tuple[int, ...]
    recent_winners: tuple[int, ...]
    stock_size: int
    turn_up: Card | None
    calls: tuple[Called, ...]
    new_calls: tuple[Called, ...]
    over: bool


# One is built for every move, and a frozen class takes three times as long to build. So, like
# `fractions.Fraction`, this is immutable by having private slots and read-only properties.
@define(unsafe_hash=True, repr=False, weakref_slot=False)
class Table:
    """What a game's hooks may know: the public facts now, as a read-only, hashable value."""

    _ledger: Ledger
    _trump: Suit | None
    _unplayed: int
    _turn: int
    _asking: bool = False  # whether the seat to move must make a call
    _cards: tuple[Card, ...] = ()
    _best: Card | None = None
    _winning: int | None = None

    @property
    def deck(self) -> Deck:
        """The game's deck."""
        return self._ledger.opening.deck

    @property
    def dealer(self) -> int:
        """The seat that dealt."""
        return self._ledger.opening.dealer

    @property
    def leader(self) -> int:
        """The seat that leads this trick. After the first, it won the last."""
        return self._ledger.leader

    @property
    def turn(self) -> int:
        """The seat to move. In `Game.trump_for` and `Game.asked`, the leader."""
        return self._turn

    @property
    def is_over(self) -> bool:
        """Whether the deal has ended."""
        return self._ledger.over

    @property
    def trump(self) -> Suit | None:
        """The trump suit."""
        return self._trump

    @property
    def turn_up(self) -> Card | None:
        """The stock's face-up card until it is drawn or, with no stock, the card shown."""
        return self._ledger.turn_up

    @property
    def stock_size(self) -> int:
        """The number of cards in the stock."""
        return self._ledger.stock_size

    @property
    def hand_size(self) -> int:
        """The number of cards in each hand when this trick began."""
        held = self._unplayed.bit_count() + len(self._cards) - self._ledger.stock_size
        return held // self._ledger.opening.players

    @property
    def trick(self) -> Trick:
        """The trick in progress."""
        seats = self._seats(len(self._cards))
        return Trick(self.leader, self._cards, seats, self._trump, self._winning, None)

    @property
    def led(self) -> Suit | None:
        """The suit led to this trick, or ``None`` before the lead."""
        return self._cards[0].suit if self._cards else None

    @property
    def winning(self) -> int | None:
        """The seat that is ahead in this trick, or ``None`` before the lead."""
        return self._winning

    @property
    def unplayed(self) -> Hand:
        """The cards in the hands and the stock."""
        return Hand(self._ledger.opening.deck, self._unplayed)

    @property
    def won(self) -> tuple[Hand, ...]:
        """By side, the cards in the tricks that it has won."""
        deck = self.deck
        return tuple([Hand(deck, bits) for bits in self._ledger.won])

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By side, the number of tricks that it has won."""
        return self._ledger.tricks_won

    @property
    def recent_winners(self) -> tuple[int, ...]:
        """The sides that have won a trick, the one that did so last coming first."""
        return self._ledger.recent_winners

    @property
    def calls(self) -> tuple[Called, ...]:
        """Every call of the deal, in order."""
        return self._ledger.calls

    @property
    def new_calls(self) -> tuple[Called, ...]:
        """The calls made since the last trick closed."""
        return self._ledger.new_calls

    def side_of(self, seat: int) -> int:
        """The index of a seat's side."""
        return self._ledger.opening.layout._side_of[seat]

    def __repr__(self) -> str:
        return f"<Table turn={self._turn} trump={self._trump} trick={self._cards}>"

    def _seats(self, count: int) -> tuple[int, ...]:
        """So many seats, in order of play from the leader."""
        leader, players = self._ledger.leader, self._ledger.opening.players
        return tuple([(leader + step) % players for step in range(count)])

    def _face_up(self) -> int:
        """The card that lies face up in the stock, as bits: none, once it is drawn."""
        return self.deck._bit[self.turn_up] if self.stock_size and self.turn_up else 0

    def _actor(self) -> int | None:
        """Who decides: the dealer chooses the dummy's cards, but not its forced calls."""
        opening = self._ledger.opening
        if self._ledger.over:
            return None
        return opening.dealer if self._turn == opening.dummy and not self._asking else self._turn

    def _exposed_dummy(self, move: Move | None) -> int | None:
        """The dummy's seat, if the move that led here was the deal's first card."""
        first = len(self._cards) == 1 and not self._ledger.recent_winners
        return self._ledger.opening.dummy if first and isinstance(move, Card) else None
