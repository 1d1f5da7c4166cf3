"""When the general search may hand a position over to the search of the card play."""

from __future__ import annotations

from collections.abc import Hashable

from tricktaking.analysis.solver.budget import Budget
from tricktaking.analysis.solver.cardplay.endings import Endings
from tricktaking.analysis.solver.cardplay.search import CardSearch
from tricktaking.analysis.solver.cardplay.stakes import Scoring, Stakes
from tricktaking.analysis.solver.cardplay.suits import Suits
from tricktaking.analysis.solver.cardplay.turns import Turns
from tricktaking.core import Call, Holding, Table
from tricktaking.core.engine.nodes import Node
from tricktaking.core.sheet.calls import shown_by
from tricktaking.core.sheet.rule import promises


class Handover:
    """Takes the positions in which a card has been led, there is no stock, and no call can matter.

    A call can matter if it shows cards or ends the deal, some seat holds its cards, and no rule
    objects to it for good. Hands only shrink, so once there is none, there never will be.
    """

    def __init__(self, root: Node, side: int, plain: int, budget: Budget) -> None:
        self._side, self._plain, self._budget = side, plain, budget
        # Top trumps break the order of the bits, which stands for strength.
        self._applies = root.book.plays_by_table and not any(root.book.ranking.tops.values())
        self._weighty = weighty_calls(root)
        self._searches: dict[Hashable, CardSearch] = {}

    def probe(self, node: Node, target: int) -> int | None:
        """A bound on the final worth, as from `Search`, or ``None`` if this cannot give one."""
        if (start := self.start(node)) is None:
            return None
        search, margin, stakes = start
        hands, turn = node.secrets.received, search.turns.at(node)
        held, trick = sum(node.hands()), node.book.ranking.pack(node.cards)
        return margin + search.probe(hands, turn, held, trick, stakes, target - margin)

    def start(self, node: Node) -> tuple[CardSearch, int, Stakes] | None:
        """The search that takes a node, the margin that it sets aside, and the stakes."""
        now = node.progress
        if not self._applies or now.over or now.stock_size or now.arranged.out:
            return None
        if not (node.cards or now.recent_winners) or self._a_call_can_matter(node):
            return None
        calls = tuple([called for called in now.calls if called.call in self._weighty])
        if calls and node.book.trump_for:
            return None  # what they score may change with the trump
        search = self._search_for(node)
        found = search.scoring.at(node, calls)
        return None if found is None else (search, *found)

    def _a_call_can_matter(self, node: Node) -> bool:
        hands = node.hands()
        return any(
            hand & cards == cards and not barred_for_good(node, seat, call)
            for call, shown in self._weighty.items()
            if not call.takes_turn_up
            for cards in shown
            for seat, hand in enumerate(hands)
        )

    def _search_for(self, node: Node) -> CardSearch:
        """One search serves all that follows the same opening calls, with the same cards."""
        opening = node
        while opening.previous and (opening.cards or opening.progress.recent_winners):
            opening = opening.previous
        idle = node.unplayed & ~sum(node.hands())
        key = opening.progress.calls, idle
        if key not in self._searches:
            endings = Endings(node, self._side, self._plain, self._budget)
            suits = Suits(node.book.ranking.four_suits, self._plain, endings.points)
            turns, scoring = Turns(node, idle), Scoring(endings)
            self._searches[key] = CardSearch(turns, scoring, suits, self._budget)
        return self._searches[key]


def weighty_calls(node: Node) -> dict[Call, set[int]]:
    """The calls that show cards or end the deal, each with its cards under any trump to come."""
    book, deck = node.book, node.book.game.deck
    trumps = (*deck.suits, None) if book.trump_for else (node.situation.trump,)
    shown = {c: {book.ranking.pack(shown_by(c, deck, t)) for t in trumps} for c in book.sheet.calls}
    weighty = {call: sets if call.ends_deal else sets - {0} for call, sets in shown.items()}
    return {call: sets for call, sets in weighty.items() if sets}


def barred_for_good(node: Node, seat: int, call: Call) -> bool:
    """Whether a rule that `objects_for_good` would object, if the seat made this call now."""
    facts, hand, notes = node.facts(), node.hands()[seat], node.secrets.notes[seat]
    facts.turn = seat
    table, holding = Table(facts), Holding((node.book.ranking, hand, None, notes, (call,)))
    return any(
        rule.why_not_call(table, holding, call) is not None
        for rule in node.book.sheet.by_hook["why_not_call"]
        if promises(rule, "objects_for_good") and isinstance(call, rule.concerns or Call)
    )
