"""One seat's secrets."""

from __future__ import annotations

from collections.abc import Hashable

from attrs import define, field

from tricktaking.core.cards import Card
from tricktaking.core.deck import Deck, Hand

NO_NOTES: frozenset[Hashable] = frozenset()


# Read-only rather than frozen, for the reason given at `Table`.
@define(unsafe_hash=True, repr=False, weakref_slot=False)
class Holding:
    """What only one seat knows, as a read-only, hashable value."""

    _deck: Deck = field(eq=False)
    _bits: int
    _drawn: Card | None = None
    _notes: frozenset[Hashable] = NO_NOTES

    @property
    def hand(self) -> Hand:
        """The cards held."""
        return Hand(self._deck, self._bits)

    @property
    def drawn(self) -> Card | None:
        """The card that the seat has drawn since it last played, if it still holds it."""
        return self._drawn

    @property
    def notes(self) -> frozenset[Hashable]:
        """All that `Game.remember` has noted about the seat."""
        return self._notes

    def __repr__(self) -> str:
        return f"<Holding {self.hand}>"
