"""The call that is Tute's own."""

from attrs import frozen

from tricktaking.core import Call, Card, Deck, Phrase, Rank, Suit

PLURALS = {Rank.KING: Phrase("kings", "reyes"), Rank.KNIGHT: Phrase("knights", "caballos")}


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
