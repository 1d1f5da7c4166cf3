"""What is still to be scored, found by asking the rules how each possible ending would score.

The rules promise `Rule.adds_up`: a side's final points are fixed points for each card that it
wins, and a part that rests on how the tricks are shared. So what has been scored already can be
set aside. Two positions have the same `Stakes` if every ending adds the same to both, which is
found by comparing those endings, and not assumed. In Whist all positions with as many tricks left
then have the same stakes, while in Bridge it matters how far the contract has to go.
"""

from __future__ import annotations

from collections.abc import Hashable
from itertools import combinations_with_replacement

from tricktaking.analysis.solver.budget import Budget
from tricktaking.analysis.solver.cardplay.suits import each_card
from tricktaking.core import Score
from tricktaking.core.engine.nodes import Node
from tricktaking.core.engine.scores import items_at, tally
from tricktaking.core.sheet.facts import Progress, between_tricks

# By how much the solver's side is ahead of each other side. Its margin is the least of them.
Leads = tuple[int, ...]
# Who wins the tricks that are left: all but the last in order of seat, and then the last.
Ending = tuple[int, ...]


class Outlook:
    """What each ending adds to the leads, beyond what the first adds, and apart from the cards."""

    def __init__(self, endings: dict[Ending, Leads]) -> None:
        self.endings = endings
        self.after: dict[int, tuple[Leads, Outlook]] = {}


class Stakes:
    """All that the past adds to the future, between tricks.

    Attributes:
        gaps: The leads so far, less the least of them. With two sides that is always ``(0,)``.
        least: By a number of tricks that the solver's side is sure of, the least that its margin
            can still gain, apart from the cards.
        most: The most, by a number of tricks that the other sides are sure of.
        after: The gain and the stakes after each trick met so far, by its winner and its points.
    """

    def __init__(self, outlook: Outlook, gaps: Leads, team: tuple[bool, ...]) -> None:
        self.outlook, self.gaps = outlook, gaps
        tricks = len(next(iter(outlook.endings)))
        gains: list[list[int]] = [[] for _ in range(tricks + 1)]
        for ending, leads in outlook.endings.items():
            gains[sum([team[seat] for seat in ending])].append(min(_plus(gaps, leads)))
        self.least: list[int] = [min(map(min, gains[sure:])) for sure in range(len(gains))]
        self.most: list[int] = [max(map(max, gains[:top])) for top in range(len(gains), 0, -1)]
        self.after: list[dict[int, tuple[int, Stakes]]] = [{} for _ in team]


class Scoring:
    """The stakes that can follow from a node, or from any other with the same opening calls.

    Attributes:
        team: By seat, whether it is of the solver's side.
        points: By card, as a bit, what it adds to the points of the side that wins it.
    """

    def __init__(self, node: Node, side: int, plain: int, budget: Budget) -> None:
        book, side_of = node.book, node.progress.opening.side_of
        self._game, self._side, self._side_of, self._budget = book.game, side, side_of, budget
        self._trump, self.team = node.situation.trump, tuple([own == side for own in side_of])
        self._rivals = [other for other in range(len(book.game.sides)) if other != side]
        # Unless a rule tells partners apart, a side's first seat stands for all of it.
        apart = any(rule.tells_partners_apart for rule in book.sheet.rules)
        self._stands_for = [n if apart else side_of.index(own) for n, own in enumerate(side_of)]
        self._scored: dict[Hashable, Leads | None] = {}
        self._outlooks: dict[Hashable, Outlook] = {}
        self._stakes: dict[Hashable, Stakes] = {}
        self._found: dict[Hashable, tuple[Leads, Outlook] | None] = {}
        self._totals: dict[int, int] = {}
        self.points = self._card_points(node, plain)
        self._valued = sum([card for card, points in self.points.items() if points])

    def at(self, node: Node, calls: Hashable) -> tuple[int, Stakes] | None:
        """The margin that is set aside, and the stakes, as a node's trick began.

        There are none if some ending is not worth its margin. `calls` are those that may score.
        """
        now, tricks = node.progress, [0] * len(self.team)
        for seat, count in enumerate(now.tricks_by_seat()):
            tricks[self._stands_for[seat]] += count
        key = calls, *tricks
        if key not in self._found:
            self._found[key] = self._outlook_at(node, calls, tricks)
        found = self._found[key]
        return found and self._split(_plus(found[0], self._leads_by_cards(now)), found[1])

    def after(self, stakes: Stakes, winner: int, trick: int) -> tuple[int, Stakes]:
        """What a trick of these cards adds to the margin, and the stakes after it."""
        points = self._points_in(trick)
        step = stakes.after[winner].get(points)
        if step is None:
            step = stakes.after[winner][points] = self._step(stakes, winner, points)
        return step

    def _step(self, stakes: Stakes, winner: int, points: int) -> tuple[int, Stakes]:
        outlook, seat = stakes.outlook, self._stands_for[winner]
        if seat not in outlook.after:
            left: dict[Ending, Leads] = {}
            for ending, leads in outlook.endings.items():
                if seat in (ending[:-1] or ending):
                    place = ending.index(seat)
                    left[ending[:place] + ending[place + 1 :]] = leads
            outlook.after[seat] = self._outlook(left)
        leads, outlook = outlook.after[seat]
        if points:
            side = self._side_of[winner]
            leads = _plus(leads, self._leads([points * (n == side) for n in range(len(leads) + 1)]))
        return self._split(_plus(stakes.gaps, leads), outlook)

    def _split(self, leads: Leads, outlook: Outlook) -> tuple[int, Stakes]:
        """The margin of some leads, and the one `Stakes` that has the rest."""
        margin = min(leads)
        key = outlook, tuple([lead - margin for lead in leads])
        if key not in self._stakes:
            self._stakes[key] = Stakes(outlook, key[1], self.team)
        return margin, self._stakes[key]

    def _outlook(self, endings: dict[Ending, Leads]) -> tuple[Leads, Outlook]:
        """What the first ending adds, and the one outlook that has the rest."""
        first = next(iter(endings.values()))
        rest = {ending: _minus(leads, first) for ending, leads in endings.items()}
        return first, self._outlooks.setdefault(tuple(rest.items()), Outlook(rest))

    def _outlook_at(
        self, node: Node, calls: Hashable, tricks: list[int]
    ) -> tuple[Leads, Outlook] | None:
        seats = sorted(set(self._stands_for))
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
        return self._outlook(endings)

    def _leads_by_tricks(self, end: Progress) -> Leads | None:
        """The final leads apart from the cards' points, if the deal is worth its margin."""
        score = self._score(end)
        leads = self._leads(list(score.points))
        if score.worth[self._side] != min(leads):
            return None
        # With no points in the cards, only the margin of each ending matters.
        return _minus(leads, self._leads_by_cards(end)) if self._valued else (min(leads),)

    def _leads_by_cards(self, now: Progress) -> Leads:
        if not self._valued:
            return (0,)
        return self._leads([self._points_in(cards) for cards in now.won_by_side()])

    def _points_in(self, cards: int) -> int:
        cards &= self._valued
        total = self._totals.get(cards)
        if total is None:
            total = self._totals[cards] = sum([self.points[card] for card in each_card(cards)])
        return total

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
        now.recent_winners = (side, *[other for other in now.recent_winners if other != side])
    now.won, now.tricks_won, now.unwon = tuple(won), tuple(tricks), now.unwon ^ ranking.pack(left)
    now.leader, now.hand_size, now.new_calls, now.over = winners[-1], 0, (), True
    return now


def _plus(one: Leads, other: Leads) -> Leads:
    return tuple([one[n] + other[n] for n in range(len(one))])


def _minus(one: Leads, other: Leads) -> Leads:
    return tuple([one[n] - other[n] for n in range(len(one))])
