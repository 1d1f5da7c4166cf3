"""Tootatoo (1911), in which all four suits are trumps in turn."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import ClassVar

from attrs import frozen

from tricktaking.core import (
    FOLLOW_SUIT,
    FRENCH_DECK,
    Call,
    Card,
    ChooseTrump,
    Duty,
    Game,
    Hand,
    Holding,
    Layout,
    Move,
    Pass,
    Phrase,
    Rank,
    ScoreItem,
    Suit,
    Table,
    option,
)
from tricktaking.games import tootatoo_wording

TRUMP_CYCLE = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES)
ACES = {suit: Card(Rank.ACE, suit) for suit in TRUMP_CYCLE}
REVOKE_PENALTY = 3


@frozen(kw_only=True)
class Tootatoo(Game):
    """Whist with a dummy, in which each suit is trumps until its last card has been played.

    Attributes:
        choose_trump: The dealer names the first trump, or passes and leaves it to the partner.
        book: Only a side's tricks beyond this many score; from 0 to 6.
        allow_revokes: Any card may be played, and each revoke costs three tricks at the end.
    """

    choose_trump: bool = option(False)
    book: int = option(0, range(7))
    allow_revokes: bool = option(False)

    calls: ClassVar[tuple[Call, ...]] = (Pass(), *map(ChooseTrump, TRUMP_CYCLE))
    wording: ClassVar[Mapping[str, Phrase]] = tootatoo_wording.CODES
    target: ClassVar[int] = 10

    def layout(self) -> Layout:
        return Layout(deck=FRENCH_DECK, sides=[(0, 2), (1, 3)], hand_size=13, dummy=True)

    def duties(self, table: Table) -> tuple[Duty, ...]:
        return () if self.allow_revokes else (FOLLOW_SUIT,)

    # Trumps: the first suit in order that still has a card to be played.

    def trump_for(self, table: Table) -> Suit | None:
        unplayed = table.unplayed
        for suit in self._trump_order(table):
            if unplayed.has_suit(suit):
                return suit
        return None

    def _trump_order(self, table: Table) -> tuple[Suit, ...]:
        if not self.choose_trump:
            return TRUMP_CYCLE
        for called in table.calls:
            if isinstance(called.call, ChooseTrump):
                first = TRUMP_CYCLE.index(called.call.suit)
                return TRUMP_CYCLE[first:] + TRUMP_CYCLE[:first]
        return ()

    # Choosing the first trump: the dealer may pass, and then the partner may not.

    def asked(self, table: Table) -> int | None:
        if not self.choose_trump or self._trump_order(table):
            return None
        return (table.dealer + 2) % 4 if table.calls else table.dealer

    def offered(self, table: Table) -> tuple[type[Call], ...]:
        if not self.choose_trump or self._trump_order(table):
            return ()
        return (ChooseTrump,) if table.calls else (Pass, ChooseTrump)

    # Scoring: a point a trick, and a point for each honor won.

    def items(self, table: Table, notes: Sequence[AbstractSet[Hashable]]) -> Iterable[ScoreItem]:
        honors = [ACES[suit] for suit in self._trump_order(table)[1:]]
        forfeits = [
            min(REVOKE_PENALTY * (len(notes[seat]) + len(notes[partner])), tricks)
            for (seat, partner), tricks in zip(self.sides, table.tricks_won, strict=True)
        ]
        for side, (tricks, cards) in enumerate(zip(table.tricks_won, table.won, strict=True)):
            points = max(tricks - self.book, 0)
            yield ScoreItem(side, "tricks", points)
            if any(forfeits):
                tricks_left = tricks - forfeits[side] + forfeits[1 - side]
                yield ScoreItem(side, "revoke", max(tricks_left - self.book, 0) - points)
            yield from (ScoreItem(side, "honor", 1, ace) for ace in honors if ace in cards)

    def remember(self, table: Table, holding: Holding, move: Move) -> Iterable[Hashable]:
        """Number a seat's revokes, for `items` to count when the deal is over."""
        if not self.allow_revokes or not isinstance(move, Card):
            return ()
        return () if FOLLOW_SUIT.allows(table, holding.hand, move) else [len(holding.notes)]

    def plain_cards(self, table: Table) -> Hand:
        return table.deck.cards - set(ACES.values())

    def rules(self) -> Iterable[Phrase]:
        return tootatoo_wording.rules(self)
