"""Choosing a move by trying each one in many deals that fit a view."""

from __future__ import annotations

import math
import random

from tricktaking.analysis.instinct import instinct
from tricktaking.analysis.likeness import distinct
from tricktaking.analysis.sampling import Sampler
from tricktaking.analysis.worth import margins_at, worth_at
from tricktaking.core.errors import LimitError
from tricktaking.core.moves import Move
from tricktaking.core.positions import Position, advance
from tricktaking.core.views import View

# The work of proposing a deal, apart from replaying it, and of scoring one, counted in moves.
DEAL_COST, SCORE_COST = 20, 5
# The margin, in average tricks, past which more of it hardly changes who wins.
DECISIVE = 2.0
# How many standard errors better than the first instinct a move must look to replace it.
DOUBT = 0.5
MAX_DEALS = 400


class Lookahead:
    """One decision, and the work that is left for it."""

    def __init__(self, view: View, rng: random.Random, budget: int) -> None:
        self._view, self._rng, self._left = view, rng, budget
        self._table = table = view._table
        self._side = table.side_of(table.turn)
        self._worth = worth_at(table)
        # One try at a time, so that those rejected are paid for too.
        self._sampler = Sampler(view, max_tries=1)
        self._deal_cost = DEAL_COST + len(view.history)

    def choose(self, first: Move) -> Move:
        """The move that does best, given the one to prefer while the evidence is weak."""
        view, table = self._view, self._table
        plain = table.deck._pack(view.game.plain_cards(table))
        stands_for = distinct(view.legal_moves, table, plain)
        rivals = [m for m in dict.fromkeys(stands_for.values()) if m != stands_for[first]]
        if not rivals:
            return first
        results: dict[Move, list[float]] = {move: [] for move in (first, *rivals)}

        def lead(move: Move) -> float:
            gains = [a - b for a, b in zip(results[move], results[first], strict=True)]
            count = len(gains)
            mean = math.fsum(gains) / count
            variance = math.fsum((gain - mean) ** 2 for gain in gains) / count
            return mean - DOUBT * math.sqrt(variance / count)

        # Successive halving: each round has an equal share of the work, and drops half the rivals.
        for rounds in range(len(rivals).bit_length(), 0, -1):
            reserve = self._left - self._left // rounds
            while self._left > reserve and len(results[first]) < MAX_DEALS:
                if position := self._deal():
                    for move in (first, *rivals):
                        results[move].append(self._utility(self._played_out(position, move)))
            if not results[first]:
                return first
            rivals = sorted(rivals, key=lead, reverse=True)[: (len(rivals) + 1) // 2]
        return rivals[0] if lead(rivals[0]) > 0 else first

    def _deal(self) -> Position | None:
        self._left -= self._deal_cost
        try:
            return self._sampler.draw(self._rng)._position
        except LimitError:
            return None

    def _played_out(self, position: Position, move: Move) -> int:
        """The final margin, if after this move every seat follows its instinct."""
        worth, moves = self._worth, SCORE_COST
        position = advance(position, move)
        while legal := position.legal:
            position = advance(position, instinct(position.table, position.holding, legal, worth))
            moves += 1
        self._left -= moves
        return margins_at(position.table, position.secrets)[self._side]

    def _utility(self, margin: int) -> float:
        tricks = margin / (abs(self._worth.average) or 1)
        return tricks / (DECISIVE + abs(tricks))
