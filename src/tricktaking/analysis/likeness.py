"""Which moves, and which positions, must have the same value.

All of it rests on `Game.plain_cards`. For a game that names none, only equal positions are alike.
"""

from __future__ import annotations

from collections.abc import Hashable

from tricktaking.core.cards import Card
from tricktaking.core.moves import Move
from tricktaking.core.positions import Position
from tricktaking.core.table import Table


def distinct(moves: tuple[Move, ...], table: Table, plain: int) -> dict[Move, Move]:
    """For each legal move, the one that stands for it.

    Plain cards of one suit are as good as each other when no live card ranks between them.
    """
    bit = table.deck._bit
    live = table._unplayed
    for card in table._cards:
        live |= bit[card]
    stands_for: dict[Move, Move] = {}
    above: Card | None = None
    for move in moves:
        stands_for[move] = move
        if not isinstance(move, Card) or not bit[move] & plain:
            above = None
            continue
        if above and above.suit is move.suit and not live & (bit[move] - 2 * bit[above]):
            stands_for[move] = stands_for[above]
        above = move
    return stands_for


class Likeness:
    """Keys for the positions that can follow from one root."""

    def __init__(self, root: Position) -> None:
        table, secrets = root.table, root.secrets
        self._deck = deck = table.deck
        plain = table._ledger.opening.game._plain(table)
        # A rule can tell a card just drawn from its neighbour, without naming either.
        self.plain = deck._pack(plain) & ~deck._pack(secrets.stock + secrets.drawn)
        self._shapes: dict[tuple[int, ...], dict[int, int]] = {}
        self._numbers: dict[Hashable, int] = {}

    def key(self, position: Position) -> Hashable:
        """Between tricks: equal only for positions with the same play ahead and the same values."""
        table, secrets = position.table, position.secrets
        ledger, special = table._ledger, ~self.plain
        return (
            position.hands() if secrets.stock else self._shape(table._unplayed, secrets.received),
            ledger.leader,
            table._turn,
            table._trump,
            ledger.tricks_won,
            ledger.recent_winners,
            ledger.turn_up,
            ledger.calls,
            len(ledger.new_calls),
            secrets.drawn,
            secrets.notes,
            *[cards & special for cards in ledger.won],
        )

    def _shape(self, unplayed: int, received: tuple[int, ...]) -> tuple[int, ...]:
        """By suit, a number for who holds its cards from the top down, plain ones unnamed."""
        a, b, c, d = suits = self._deck._suit_bits
        try:
            known = self._shapes[received]
            return (
                known[unplayed & a],
                known[unplayed & b],
                known[unplayed & c],
                known[unplayed & d],
            )
        except KeyError:
            known = self._shapes.setdefault(received, {})
        for cards in (unplayed & suit for suit in suits):
            if cards not in known:
                bits = map(self._deck._bit.__getitem__, self._deck._unpack(cards))
                shape = tuple(
                    (seat, bit & ~self.plain)
                    for bit in bits
                    for seat, hand in enumerate(received)
                    if hand & bit
                )
                known[cards] = self._numbers.setdefault(shape, len(self._numbers))
        return self._shape(unplayed, received)
