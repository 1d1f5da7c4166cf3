"""How the rules would score each way in which the deal can end.

They promise `Rule.adds_up`: a side's final points are fixed points for each card that it wins, and
a part that rests on how the tricks are shared. Each is found by showing them a finished table.
"""

from __future__ import annotations

from collections.abc import Hashable
from itertools import combinations_with_replacement

from tricktaking.analysis.solver.budget import Budget
from tricktaking.core import Score
from tricktaking.core.cards.ranking import each_card
from tricktaking.core.engine.flow import now_first
from tricktaking.core.engine.nodes import Node
from tricktaking.core.engine.scores import items_at, tally
from tricktaking.core.sheet.facts import Progress, between_tricks

# By how much the solver's side is ahead of each other side. Its margin is the least of them.
Leads = tuple[int, ...]
# Who wins the tricks that are left: all but the last in order of seat, and then the last.
Ending = tuple[int, ...]


class Endings:
    """Those that can follow from a node, or from any other with the same opening calls.

    Attributes:
        team: By seat, whether it is of the solver's side.
        stands_for: By seat, the one that an `Ending` names for it: its side's first, unless a
            rule tells partners apart.
        points: By card, as a bit, what it adds to the points of the side that wins it.
    """

    def __init__(self, node: Node, side: int, plain: int, budget: Budget) -> None:
        book, side_of = node.book, node.progress.opening.side_of
        self._game, self._trump, self._budget = book.game, node.situation.trump, budget
        self._side, self._side_of = side, side_of
        self._rivals = [other for other in range(len(book.game.sides)) if other != side]
        self._scored: dict[Hashable, Leads | None] = {}
        self._totals: dict[int, int] = {}
        apart = book.sheet.tells_partners_apart
        self.team = tuple([own == side for own in side_of])
        self.stands_for = [n if apart else side_of.index(own) for n, own in enumerate(side_of)]
        self.points = self._card_points(node, plain)
        self._valued = sum([card for card, points in self.points.items() if points])

    def by_tricks(self, node: Node, calls: Hashable) -> dict[Ending, Leads] | None:
        """The final leads of each ending, apart from the cards' points.

        There are none if some ending is not worth its margin. `calls` are those that may score.
        """
        seats, tricks = sorted(set(self.stands_for)), self.tricks_won(node.progress)
        endings: dict[Ending, Leads] = {}
        for before_last in combinations_with_replacement(seats, node.progress.hand_size - 1):
            for last in seats:
                ending = (*before_last, last)
                key = calls, last, *[won + ending.count(seat) for seat, won in enumerate(tricks)]
                if key not in self._scored:
                    self._scored[key] = self._leads_by_tricks(_finished(node, ending))
                leads = self._scored[key]
                if leads is None:
                    return None
                endings[ending] = leads
        return endings

    def tricks_won(self, now: Progress) -> list[int]:
        """By seat, the tricks of all that it stands for."""
        tricks = [0] * len(self.team)
        for seat, count in enumerate(now.tricks_by_seat()):
            tricks[self.stands_for[seat]] += count
        return tricks

    def by_cards(self, now: Progress) -> Leads:
        """The leads from the cards that have been won."""
        if not self._valued:
            return (0,)
        return self._leads([self.points_in(cards) for cards in now.won_by_side()])

    def by_points(self, winner: int, points: int) -> Leads:
        """What a seat adds to the leads by winning so many card points."""
        sides = range(len(self._rivals) + 1)
        return self._leads([points if side == self._side_of[winner] else 0 for side in sides])

    def points_in(self, cards: int) -> int:
        """The points of some cards."""
        cards &= self._valued
        total = self._totals.get(cards)
        if total is None:
            total = self._totals[cards] = sum([self.points[card] for card in each_card(cards)])
        return total

    def _leads_by_tricks(self, end: Progress) -> Leads | None:
        score = self._score(end)
        leads = self._leads(list(score.points))
        if score.worth[self._side] != min(leads):
            return None
        # With no points in the cards, only the margin of each ending matters.
        return minus(leads, self.by_cards(end)) if self._valued else (min(leads),)

    def _leads(self, points: list[int]) -> Leads:
        return tuple([points[self._side] - points[other] for other in self._rivals])

    def _card_points(self, node: Node, plain: int) -> dict[int, int]:
        """What each card adds, as the only card won at a finished table."""
        end = _finished(node, (0,) * node.progress.hand_size)

        def points_with(card: int) -> int:
            now = end.copy()
            now.won = (card,) + (0,) * (len(end.won) - 1)
            return self._score(now).points[self._side_of[0]]

        bare, cards = points_with(0), node.book.ranking.bit.values()
        return {card: 0 if card & plain else points_with(card) - bare for card in cards}

    def _score(self, end: Progress) -> Score:
        self._budget.spend()
        facts = between_tricks(end, self._trump)
        return tally(self._game, facts, items_at(self._game, facts))


def _finished(node: Node, winners: Ending) -> Progress:
    """The deal played out, if these seats win the tricks that are left, with whichever cards."""
    now, ranking = node.progress.copy(), node.book.ranking
    left = [*node.cards, *ranking.unpack(sum(node.hands()))]
    won, tricks, players = list(now.won), list(now.tricks_won), len(now.won)
    for number, seat in enumerate(winners):
        side = now.opening.side_of[seat]
        won[seat] |= ranking.pack(left[number * players : (number + 1) * players])
        tricks[side] += 1
        now.recent_winners = now_first(side, now.recent_winners)
    now.won, now.tricks_won, now.unwon = tuple(won), tuple(tricks), now.unwon ^ ranking.pack(left)
    now.leader, now.hand_size, now.new_calls, now.over = winners[-1], 0, (), True
    return now


def plus(one: Leads, other: Leads) -> Leads:
    """The sum, side by side."""
    return tuple([one[n] + other[n] for n in range(len(one))])


def minus(one: Leads, other: Leads) -> Leads:
    """The difference, side by side."""
    return tuple([one[n] - other[n] for n in range(len(one))])
