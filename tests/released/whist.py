"""Whist, defined from the library's public names alone."""

from collections.abc import Hashable, Iterable, Sequence
from collections.abc import Set as AbstractSet

from attrs import frozen

import tricktaking as tt


@frozen(kw_only=True)
class Whist(tt.Game):
    """Four players in two sides follow suit; each trick scores a point."""

    trump: tt.Suit | None = tt.option(None, [None, *tt.FRENCH_DECK.suits])

    def layout(self) -> tt.Layout:
        return tt.Layout(deck=tt.FRENCH_DECK, sides=[(0, 2), (1, 3)], hand_size=13)

    def trump_for(self, table: tt.Table) -> tt.Suit | None:
        return self.trump

    def duties(self, table: tt.Table) -> tuple[tt.Duty, ...]:
        return (tt.FOLLOW_SUIT,)

    def items(
        self, table: tt.Table, notes: Sequence[AbstractSet[Hashable]]
    ) -> Iterable[tt.ScoreItem]:
        return [tt.ScoreItem(side, "tricks", won) for side, won in enumerate(table.tricks_won)]

    def plain_cards(self, table: tt.Table) -> tt.Hand:
        return table.deck.cards  # no card is special, which lets the solver merge neighbours
