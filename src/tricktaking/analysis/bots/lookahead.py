"""Choosing a move by trying each one in many deals that fit a view."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence

from tricktaking.analysis.bots.greedy import greedy_move
from tricktaking.analysis.card_values import values_at
from tricktaking.analysis.sampling.sampler import Sampler
from tricktaking.analysis.solver.equivalence import distinct
from tricktaking.analysis.solver.search import MAX_DEPTH, Search
from tricktaking.core import LimitError, Move, View
from tricktaking.core.engine.nodes import Node
from tricktaking.core.engine.rulebook import rulebook
from tricktaking.core.engine.scores import worth_at
from tricktaking.core.engine.transition import advance
from tricktaking.core.records import record_of

# The work of proposing a deal, apart from replaying it, and of scoring one, counted in moves.
DEAL_COST, SCORE_COST = 20, 5
# The margin, in average tricks, past which more of it hardly changes who wins.
DECISIVE = 2.0
# How many standard errors better than the greedy move a move must look to replace it.
DOUBT = 0.5
# Solving is tried with this many cards left, and kept up while a deal takes at most this share
# of the budget. Where the view leaves no doubt about the cards, it may take it all.
SOLVABLE_CARDS, SOLVING_SHARE = 20, 16
# Few unseen cards make few deals, and more work would only draw the same ones again.
DEALS_PER_UNSEEN_PAIR = 8


class Lookahead:
    """One decision, and the work that is left for it."""

    def __init__(self, view: View, rng: random.Random, budget: int) -> None:
        self._view, self._rng, self._left = view, rng, budget
        self._facts = facts = record_of(view).log.facts
        self._side = view.game.side_of(facts.turn)
        self._values = values_at(view.game, facts)
        # One try at a time, so that those rejected are paid for too.
        self._sampler = Sampler(view, max_tries=1)
        self._deal_cost = DEAL_COST + len(view.history)

        certain = _places_unseen(view) <= 1
        self._max_deals = 1 if certain else DEALS_PER_UNSEEN_PAIR * len(view.unseen) ** 2
        # With more sides the solver has them all combine against us, which they do not.
        in_play = sum(view.hand_sizes) + view.stock_size
        bidding = facts.asking and not facts.progress.recent_winners
        solvable = len(view.game.sides) == 2 and in_play <= SOLVABLE_CARDS and not bidding
        self._solving_nodes = budget // (1 if certain else SOLVING_SHARE) if solvable else 0

    def worths(self, first: Move) -> dict[Move, float]:
        """Each legal move's mean worth, best first. Of equals, `first` comes first."""
        view, facts = self._view, self._facts
        stands_for = distinct(view.legal_moves, facts, rulebook(view.game).plain(facts))
        moves = list(dict.fromkeys([stands_for[first], *stands_for.values()]))
        deals: list[list[int]] = []
        while self._left > 0 and len(deals) < self._max_deals:
            if node := self._deal():
                deals.append(self._worths(node, moves))
        means = {m: sum(d[i] for d in deals) / (len(deals) or 1) for i, m in enumerate(moves)}
        worths = {move: means[stands_for[move]] for move in (first, *view.legal_moves)}
        return dict(sorted(worths.items(), key=lambda item: -item[1]))

    def _deal(self) -> Node | None:
        self._left -= self._deal_cost
        try:
            return record_of(self._sampler.draw(self._rng))
        except LimitError:
            return None

    def _worths(self, node: Node, moves: list[Move]) -> list[int]:
        """How the deal ends after each move: with perfect play if that is cheap to find."""
        if self._solving_nodes:
            search = Search(node, self._solving_nodes)
            try:
                return list(search.values(moves).values())
            except LimitError:
                self._solving_nodes = 0
            finally:
                self._left -= search.nodes
        return [self._played_out(node, move) for move in moves]

    def _played_out(self, node: Node, move: Move) -> int:
        """The deal's worth, if after this move every seat plays greedily."""
        book, values, work = node.book, self._values, SCORE_COST
        node = advance(node, move)
        # A game may let calls go on for ever, if that is what the players want.
        while (legal := node.legal) and work < MAX_DEPTH:
            if len(legal) > 1:
                legal = (greedy_move(book, node.facts(), node.holding(), legal, values),)
            node = advance(node, legal[0])
            work += 1
        self._left -= work
        return worth_at(book.game, node.facts(), node.secrets)[self._side]

    def _utility(self, worth: int) -> float:
        tricks = worth / (abs(self._values.average) or 1)
        return tricks / (DECISIVE + abs(tricks))


def _places_unseen(view: View) -> int:
    """In how many hands, and places outside them, there is a card that the seat has not seen."""
    hands = zip(view.hand_sizes, view.shown, strict=True)
    hidden = [seat for seat, (size, shown) in enumerate(hands) if size > len(shown)]
    facts = record_of(view).log.facts
    elsewhere = facts.unplayed.bit_count() - sum(view.hand_sizes) - facts.face_up().bit_count()
    return len(set(hidden) - {view.seat}) + (elsewhere if view.stock_size else min(elsewhere, 1))


def _cautious_mean(gains: Sequence[float]) -> float:
    count = len(gains) or 1
    mean = math.fsum(gains) / count
    variance = math.fsum([(gain - mean) * (gain - mean) for gain in gains]) / count
    return mean - DOUBT * math.sqrt(variance / count)
