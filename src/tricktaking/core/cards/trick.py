"""A trick, in progress or finished."""

from __future__ import annotations

from attrs import frozen

from tricktaking.core.cards.card import Card, Suit


@frozen
class Trick:
    """The cards of one trick, in the order played.

    Attributes:
        leader: The seat that leads it.
        cards: The cards played so far.
        seats: Who played each of ``cards``.
        trump: The trump suit for this trick.
        winning: The seat that is ahead, or ``None`` before the lead.
        winner: The seat that took it, or ``None`` until it closes.
    """

    leader: int
    cards: tuple[Card, ...]
    seats: tuple[int, ...]
    trump: Suit | None
    winning: int | None
    winner: int | None
