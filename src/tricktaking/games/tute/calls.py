"""The calls that are Tute's own."""

from attrs import frozen

from tricktaking.core import Call, Card, Deck, Phrase, Rank, Suit

PLURALS = {Rank.KING: Phrase("kings", "reyes"), Rank.KNIGHT: Phrase("knights", "caballos")}


@frozen
class Declare(Call):
    """Show the king and knight of a suit, for 40 points in trumps or 20: ``declare-oros``."""

    suit: Suit

    wording_key = "declare"

    def __str__(self) -> str:
        return f"declare-{self.suit}"

    def shows(self, deck: Deck, trump: Suit | None) -> tuple[Card, ...]:
        return Card(Rank.KING, self.suit), Card(Rank.KNIGHT, self.suit)

    def describe(self) -> Phrase:
        return Phrase("declare {suit}", "cantar en {suit}").fill(suit=self.suit)

    def announce(self, trump: Suit | None) -> Phrase:
        if trump is None:
            said = Phrase("{who} declares {suit}.", "{who} canta en {suit}.")
        elif self.suit is trump:
            said = Phrase("{who} declares the forty.", "{who} canta las cuarenta.")
        else:
            said = Phrase("{who} declares twenty in {suit}.", "{who} canta veinte en {suit}.")
        return said.fill(suit=self.suit)


@frozen
class DeclareTute(Call):
    """Show all four kings or all four knights, and win the round: ``tute-kings``."""

    rank: Rank

    ends_deal = True
    wording_key = "tute"

    def __str__(self) -> str:
        return f"tute-{self.rank}s"

    def shows(self, deck: Deck, trump: Suit | None) -> tuple[Card, ...]:
        return tuple(Card(self.rank, suit) for suit in deck.suits)

    def describe(self) -> Phrase:
        said = Phrase("declare a tute of {four}", "cantar tute de {four}")
        return said.fill(four=PLURALS.get(self.rank, self.rank))

    def announce(self, trump: Suit | None) -> Phrase:
        said = Phrase("{who} declares a tute of {four}.", "{who} canta tute de {four}.")
        return said.fill(four=PLURALS.get(self.rank, self.rank))
