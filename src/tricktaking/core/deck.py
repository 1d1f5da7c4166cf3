"""A deck, which orders and values its cards, and the sets of cards drawn from it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from functools import lru_cache
from typing import TypeVar, overload

from attrs import field, frozen

from tricktaking.core.cards import FRENCH_SUITS, SPANISH_SUITS, Card, Rank, Suit
from tricktaking.core.errors import NotationError, TrickTakingError, require
from tricktaking.core.notation import read_card, read_cards, read_suit
from tricktaking.core.printing import print_as_repr

T = TypeVar("T")


class _TakesText(Container[Card | str]):
    """Tells mypy, which reads the first base, that text may be looked for in a `Hand`."""

    __slots__ = ()


@frozen(eq=False, repr=False)
class Hand(_TakesText, AbstractSet[Card]):
    """An immutable set of cards that iterates by suit, then strongest first.

    It compares and combines with other sets. ``in``, ``&``, ``|`` and ``-`` also take cards as
    text. `Deck.hand` makes one.

    >>> hand = tt.FRENCH_DECK.hand("2H QD AH")
    >>> print(hand, "/", hand.of(tt.Suit.HEARTS))
    AH 2H QD / AH 2H
    >>> "queen of diamonds" in hand
    True
    """

    _deck: Deck
    _bits: int

    def of(self, suit: Suit | str) -> Hand:
        """The cards of one suit."""
        return self & self._deck.suit(suit)

    def has_suit(self, suit: Suit | str) -> bool:
        """Whether any card is of this suit."""
        return self._bits & self._deck.suit(suit)._bits != 0

    def __contains__(self, card: object) -> bool:
        if isinstance(card, str):
            card = read_card(card, self._deck._french)
        return isinstance(card, Card) and self._bits & self._deck._bit.get(card, 0) != 0

    def __iter__(self) -> Iterator[Card]:
        return iter(self._deck._unpack(self._bits))

    def __len__(self) -> int:
        return self._bits.bit_count()

    def _bits_of(self, other: Iterable[object]) -> int:
        if type(other) is Hand and other._deck is self._deck:
            return other._bits
        return self._deck._pack(card for card in self._read(other) if isinstance(card, Card))

    def _read(self, items: Iterable[object]) -> list[object]:
        french = self._deck._french
        return [read_card(item, french) if isinstance(item, str) else item for item in items]

    def __and__(self, other: AbstractSet[object]) -> Hand:
        return Hand(self._deck, self._bits & self._bits_of(other))

    def __sub__(self, other: AbstractSet[object]) -> Hand:
        return Hand(self._deck, self._bits & ~self._bits_of(other))

    def __le__(self, other: AbstractSet[object]) -> bool:
        return self._bits & ~self._bits_of(other) == 0

    @overload
    def __or__(self, other: Hand) -> Hand: ...
    @overload
    def __or__(self, other: AbstractSet[T]) -> AbstractSet[Card | T]: ...
    def __or__(self, other: AbstractSet[object]) -> AbstractSet[object]:
        union = frozenset([*self, *self._read(other)])
        bits = self._bits_of(union)
        return Hand(self._deck, bits) if bits.bit_count() == len(union) else union

    @classmethod
    def _from_iterable(cls, cards: Iterable[T]) -> frozenset[T]:
        # The other operators may bring in cards of another deck, so they give ordinary sets.
        return frozenset(cards)

    def __eq__(self, other: object) -> bool:
        if type(other) is Hand and other._deck is self._deck:
            return self._bits == other._bits
        return isinstance(other, AbstractSet) and frozenset(self) == frozenset(other)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[object, ...]:
        return Hand, (self._deck, self._bits)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"<Hand {self or 'empty'}>"

    _repr_pretty_ = print_as_repr


@frozen(init=False)
class Deck:
    """The cards of a game, every rank in every suit. It iterates like a `Hand`.

    Args:
        suits: French suits or Spanish ones, in the order that hands show them.
        ranks: Strongest first.
        points: What a card of each rank is worth, if anything.

    >>> piquet = tt.Deck(tt.FRENCH_DECK.suits, tt.FRENCH_DECK.ranks[:8])
    >>> print(len(piquet), piquet.suit(tt.Suit.CLUBS))
    32 AC KC QC JC 10C 9C 8C 7C
    """

    suits: tuple[Suit, ...]
    ranks: tuple[Rank, ...]
    _points: tuple[int, ...]
    #: All the cards, as a set.
    cards: Hand = field(eq=False, repr=False)

    # Lookup tables. A set of cards is an integer with one bit a card, in iteration order.
    _french: bool = field(eq=False, repr=False)
    _order: tuple[Card, ...] = field(eq=False, repr=False)
    _bit: dict[Card, int] = field(eq=False, repr=False)
    _none: Hand = field(eq=False, repr=False)
    _by_suit: dict[Suit | None, Hand] = field(eq=False, repr=False)
    _suit_bits: tuple[int, ...] = field(eq=False, repr=False)
    _beaters: dict[Suit | None, dict[Card, Hand]] = field(eq=False, repr=False)
    _unpacked: dict[int, tuple[Card, ...]] = field(eq=False, repr=False)

    def __init__(
        self, suits: Iterable[Suit], ranks: Iterable[Rank], points: Mapping[Rank, int] | None = None
    ) -> None:
        suits, ranks, points = tuple(suits), tuple(ranks), points or {}
        order = tuple(Card(rank, suit) for suit in suits for rank in ranks)
        if not order or len(set(order)) < len(order):
            raise TrickTakingError("a deck needs suits and ranks, each named once")
        french = suits[0] in FRENCH_SUITS
        if not set(suits) <= set(FRENCH_SUITS if french else SPANISH_SUITS):
            raise TrickTakingError("a deck has French suits or Spanish ones, not both", value=suits)
        if not french and Rank.TEN in ranks:
            raise TrickTakingError("a deck of Spanish suits has no TEN: its 10 is the JACK")

        bit = {card: 1 << place for place, card in enumerate(order)}
        whole = {suit: sum(bit[Card(rank, suit)] for rank in ranks) for suit in suits}

        def beaters(card: Card, trump: Suit | None) -> Hand:
            """A card is beaten by a higher one of its suit, and by any trump if it is none."""
            higher = whole[card.suit] & (bit[card] - 1)
            ruffs = 0 if trump is None or trump is card.suit else whole[trump]
            return Hand(self, higher | ruffs)

        for name, value in {
            "suits": suits,
            "ranks": ranks,
            "_points": tuple(require(points.get(rank, 0), int, "points") for rank in ranks),
            "cards": Hand(self, sum(whole.values())),
            "_french": french,
            "_order": order,
            "_bit": bit,
            "_none": Hand(self, 0),
            "_by_suit": {suit: Hand(self, bits) for suit, bits in whole.items()},
            "_suit_bits": (*whole.values(), 0, 0, 0)[:4],
            "_beaters": {t: {card: beaters(card, t) for card in order} for t in (None, *suits)},
            "_unpacked": {},
        }.items():
            object.__setattr__(self, name, value)

    def hand(self, cards: Iterable[Card | str] | str = ()) -> Hand:
        """The set of these cards. Raises `NotationError` for one that is not in the deck."""
        return Hand(self, self._pack(map(self._own, read_cards(cards, self._french))))

    def suit(self, suit: Suit | str | None) -> Hand:
        """All the cards of a suit; none for ``None``, as when there is no trump."""
        if suit is not None and type(suit) is not Suit:
            suit = read_suit(suit, self._french)
        return self._by_suit.get(suit, self._none)

    def without(self, *ranks: Rank) -> Deck:
        """This deck with some ranks taken out."""
        dropped = {require(rank, Rank, "rank") for rank in ranks}
        kept = [rank for rank in self.ranks if rank not in dropped]
        return Deck(self.suits, kept, dict(zip(self.ranks, self._points, strict=True)))

    def __iter__(self) -> Iterator[Card]:
        return iter(self._order)

    def __len__(self) -> int:
        return len(self._order)

    def __contains__(self, card: object) -> bool:
        return card in self.cards

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (self.suits, self.ranks, self._points)

    _repr_pretty_ = print_as_repr

    def _own(self, card: Card | str) -> Card:
        found = read_card(card, self._french)
        if found not in self._bit:
            raise NotationError(f"{found} is not in this game's deck", text=str(card))
        return found

    def _place(self, card: Card | str) -> int:
        """How many cards of its suit are stronger."""
        bit = self._bit[card if isinstance(card, Card) and card in self._bit else self._own(card)]
        return (bit.bit_length() - 1) % len(self.ranks)

    def _pack(self, cards: Iterable[Card]) -> int:
        bits = 0
        for card in cards:
            bits |= self._bit.get(card, 0)
        return bits

    def _unpack(self, bits: int) -> tuple[Card, ...]:
        known = self._unpacked
        if bits in known:
            return known[bits]
        if not known:
            known.update(self._sets_within_a_suit())
        a, b, c, d = self._suit_bits
        return known[bits & a] + known[bits & b] + known[bits & c] + known[bits & d]

    def _sets_within_a_suit(self) -> dict[int, tuple[Card, ...]]:
        """All of them: a table filled as play goes would record what the players hold."""
        known: dict[int, tuple[Card, ...]] = {}
        for suit in self.suits:
            sets: dict[int, tuple[Card, ...]] = {0: ()}
            for card in (Card(rank, suit) for rank in self.ranks):
                bit = self._bit[card]
                sets |= {bits | bit: (*cards, card) for bits, cards in sets.items()}
            known |= sets
        return known


@lru_cache(maxsize=8)
def _unpickle(suits: tuple[Suit, ...], ranks: tuple[Rank, ...], points: tuple[int, ...]) -> Deck:
    """Hands that are unpickled one by one share a deck, and so its tables."""
    return Deck(suits, ranks, dict(zip(ranks, points, strict=True)))


#: The 52 cards of bridge and whist, ace high, worth no points.
FRENCH_DECK = Deck(
    FRENCH_SUITS, [Rank.ACE, *(r for r in reversed(Rank) if r not in (Rank.ACE, Rank.KNIGHT))]
)

_COUNTERS = {Rank.ACE: 11, Rank.THREE: 10, Rank.KING: 4, Rank.KNIGHT: 3, Rank.JACK: 2}

#: The 40 Spanish cards, ranked 1, 3, 12, 11, 10, 7, 6, 5, 4, 2; the first five are worth
#: 11, 10, 4, 3 and 2 points.
SPANISH_DECK = Deck(
    SPANISH_SUITS, [*_COUNTERS, Rank.SEVEN, Rank.SIX, Rank.FIVE, Rank.FOUR, Rank.TWO], _COUNTERS
)
