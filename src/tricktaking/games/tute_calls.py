"""The calls that are Tute's own."""

from attrs import frozen

from tricktaking.core import Call, Card, Deck, Phrase, Rank, Suit
from tricktaking.games import tute_wording


@frozen
class Declare(Call):
    """Show the king and knight of a suit, for 40 points in trumps or 20: ``declare-oros``."""

    suit: Suit

    def __str__(self) -> str:
        return f"declare-{self.suit}"

    def shows(self, deck: Deck, trump: Suit | None) -> tuple[Card, ...]:
        return Card(Rank.KING, self.suit), Card(Rank.KNIGHT, self.suit)

    def describe(self) -> Phrase:
        return tute_wording.DECLARE.fill(suit=self.suit)

    def announce(self, trump: Suit | None) -> Phrase:
        if trump is None:
            return tute_wording.DECLARED.fill(suit=self.suit)
        said = tute_wording.DECLARED_40 if self.suit is trump else tute_wording.DECLARED_20
        return said.fill(suit=self.suit)


@frozen
class DeclareTute(Call):
    """Show all four kings or all four knights, and win the round: ``tute-kings``."""

    rank: Rank

    ends_deal = True

    def __str__(self) -> str:
        return f"tute-{self.rank}s"

    def shows(self, deck: Deck, trump: Suit | None) -> tuple[Card, ...]:
        return tuple(Card(self.rank, suit) for suit in deck.suits)

    def describe(self) -> Phrase:
        return tute_wording.CALL_TUTE.fill(four=tute_wording.four_of(self.rank))

    def announce(self, trump: Suit | None) -> Phrase:
        return tute_wording.CALLED_TUTE.fill(four=tute_wording.four_of(self.rank))
