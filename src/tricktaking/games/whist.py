"""Whist: the plainest game of the family."""

from collections.abc import Iterable

from attrs import frozen

from tricktaking import core as tt
from tricktaking import rules

TRUMP = tt.Phrase("The trump suit, if any.", "El palo de triunfo, si lo hay.")


@frozen(kw_only=True)
class Whist(tt.Game):
    """Four players in two sides follow suit, and each trick scores a point."""

    trump: tt.Suit | None = tt.option(None, [None, *tt.FRENCH_DECK.suits], about=TRUMP)

    def layout(self) -> tt.Layout:
        return tt.Layout(deck=tt.FRENCH_DECK, sides=[(0, 2), (1, 3)], hand_size=13)

    def sheet(self) -> Iterable[tt.Rule]:
        if self.trump is not None:
            yield rules.TrumpsAre(self.trump)
        yield rules.must(tt.FOLLOW_SUIT)
        yield rules.APointATrick()
