"""The order in which the solver tries moves. It decides how fast a search is, never its value."""

from __future__ import annotations

from collections.abc import Hashable
from math import fsum, inf

from tricktaking.analysis.likeness import distinct
from tricktaking.analysis.worth import worth_at
from tricktaking.core.cards import Card
from tricktaking.core.moves import Move
from tricktaking.core.positions import Position


class Ordering:
    """Ranks moves, with all cards known, for a search between two teams of seats."""

    def __init__(self, root: Position, team: tuple[bool, ...], plain: int) -> None:
        self._team, self._plain = team, plain
        self._deck = root.table.deck
        self._worth = worth_at(root.table)
        self._known: dict[Hashable, list[Move]] = {}

    def moves(self, position: Position) -> list[Move]:
        """One of each set of equal moves, the likeliest to be best first."""
        moves = self._known.get(key := self._situation(position))
        if moves is None:
            unlike = dict.fromkeys(distinct(position.legal, position.table, self._plain).values())
            moves = self._known[key] = sorted(unlike, key=lambda m: -self._promise(position, m))
        return moves

    def promote(self, position: Position, best: Move) -> None:
        """From now on, try this move first in any position like this one."""
        key = self._situation(position)
        self._known[key] = [best, *[move for move in self._known[key] if move != best]]

    def _situation(self, position: Position) -> Hashable:
        """All that `distinct` reads, and no score: positions that share this share an order."""
        table, legal = position.table, position.legal
        live, first, last = table._unplayed, legal[0], legal[-1]
        if type(first) is Card and type(last) is Card and first.suit is last.suit:
            live &= self._deck._by_suit[first.suit]._bits
        return legal, live, table._cards, table._trump

    def _promise(self, position: Position, move: Move) -> float:
        """Guess who takes the trick after this move, and what that is worth."""
        if not isinstance(move, Card):
            return inf if move.shows(self._deck, position.table._trump) else -inf
        table, deck, team, worth = position.table, self._deck, self._team, self._worth
        beaters, seat = deck._beaters[table._trump], table._turn
        best, ours = move, True
        if table._best and not deck._bit[move] & beaters[table._best]._bits:
            best, ours = table._best, team[table._winning or 0] is team[seat]
        cards = (*table._cards, move)
        led = 0 if table._ledger.stock_size else deck._by_suit[cards[0].suit]._bits
        for step in range(1, len(team) - len(cards) + 1):
            later = (seat + step) % len(team)
            hand = position.secrets.received[later] & table._unplayed
            winners = (hand & led or hand) & beaters[best]._bits
            if winners and (team[later] is team[seat]) is not ours:
                best, ours = deck._unpack(winners)[0], not ours
        stake = worth.trick + fsum([worth.cards[card] for card in cards])
        power = worth.power[table._trump][move]
        return (stake if ours else -stake) - (power if worth.average >= 0 else -power)
