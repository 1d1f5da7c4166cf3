"""What happens at the table, one value for each thing that a client might animate."""

from __future__ import annotations

from attrs import field, frozen

from tricktaking.core.cards import Card, Suit
from tricktaking.core.deck import Hand
from tricktaking.core.moves import Call
from tricktaking.core.scores import Score
from tricktaking.core.tricks import Trick


@frozen
class Event:
    """The base of every event. Later releases may add kinds, so skip those you do not know."""


@frozen
class CardPlayed(Event):
    """A card left a seat's hand for the trick."""

    seat: int
    card: Card


@frozen
class Called(Event):
    """A seat made a call."""

    seat: int
    call: Call
    # What a call is worth can depend on the trump, and its announcement with it.
    _trump: Suit | None = field(default=None, kw_only=True, eq=False, repr=False)


@frozen
class CardsShown(Event):
    """Everyone saw that a seat holds these cards."""

    seat: int
    cards: Hand


@frozen
class TrickWon(Event):
    """A trick closed."""

    trick: Trick


@frozen
class CardDrawn(Event):
    """A seat drew from the stock. To others ``card`` is ``None``, unless it lay face up."""

    seat: int
    card: Card | None


@frozen
class TrumpChanged(Event):
    """The trump is no longer what it was. The trump that a deal starts with is no change."""

    trump: Suit | None


@frozen
class DealEnded(Event):
    """The deal is over."""

    score: Score
