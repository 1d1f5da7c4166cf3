"""When the general search may hand a position over to the search of the card play."""

from __future__ import annotations

from collections.abc import Hashable

from tricktaking.analysis.solver.budget import Budget
from tricktaking.analysis.solver.cardplay.search import CardSearch
from tricktaking.analysis.solver.cardplay.stakes import Scoring
from tricktaking.analysis.solver.cardplay.suits import Cards
from tricktaking.analysis.solver.cardplay.turns import Turns
from tricktaking.core import Call, Holding, Table
from tricktaking.core.engine.nodes import Node
from tricktaking.core.sheet.rule import promises


class Handover:
    """Takes the positions in which a card has been led, there is no stock, and no call can matter.

    A call can matter if it shows cards or ends the deal, some seat holds its cards, and no rule
    objects to it for good. Hands only shrink, so once there is none, there never will be.
    """

    def __init__(self, root: Node, side: int, plain: int, budget: Budget) -> None:
        book, deck = root.book, root.book.game.deck
        self._root, self._side, self._plain, self._budget = root, side, plain, budget
        # Top trumps break the order of the bits, which stands for strength.
        self._applies = book.plays_by_table and not any(book.ranking.tops.values())
        self._objectors = [rule for rule in book.sheet.rules if promises(rule, "objects_for_good")]
        self._shows = {
            (call, book.ranking.pack(cards)): None
            for call in book.game.calls
            for trump in ((*deck.suits, None) if book.trump_for else (root.situation.trump,))
            if ((cards := call.shows(deck, trump)) or call.ends_deal) and not call.takes_turn_up
        }
        self._scoring_calls = {call for call, _ in self._shows}
        self._searches: dict[Hashable, tuple[Turns, Scoring, CardSearch]] = {}

    def probe(self, node: Node, target: int) -> int | None:
        """A bound on the final worth, as from `Search`, or ``None`` if this cannot give one."""
        if not self.takes(node):
            return None
        held = sum(node.hands())
        trick = node.book.ranking.pack(node.cards)
        turns, scoring, search = self._search_for(node, held | trick)
        calls = tuple([c for c in node.progress.calls if c.call in self._scoring_calls])
        if (found := scoring.at(node, calls)) is None:
            return None
        margin, stakes = found
        hands = node.secrets.received
        return margin + search.probe(turns.at(node), hands, held, trick, stakes, target - margin)

    def takes(self, node: Node) -> bool:
        """Whether only the play of the cards is left."""
        now = node.progress
        if not self._applies or now.over or now.stock_size or now.arranged.out:
            return False
        if not (node.cards or now.recent_winners):
            return False
        return not any(
            hand & cards == cards and not self._barred(node, seat, call)
            for seat, hand in enumerate(node.hands())
            for call, cards in self._shows
        )

    def _barred(self, node: Node, seat: int, call: Call) -> bool:
        facts = node.facts()
        facts.turn = seat
        hand, notes = node.hands()[seat], node.secrets.notes[seat]
        table, holding = Table(facts), Holding((node.book.ranking, hand, None, notes, (call,)))
        judges = (rule for rule in self._objectors if isinstance(call, rule.concerns or Call))
        return any(rule.why_not_call(table, holding, call) for rule in judges)

    def _search_for(self, node: Node, in_play: int) -> tuple[Turns, Scoring, CardSearch]:
        """The search for all positions that follow the same opening calls, with the same cards."""
        opening = node
        while opening.previous and (opening.cards or opening.progress.recent_winners):
            opening = opening.previous
        now, idle = node.progress, node.progress.unwon & ~in_play
        key = opening.progress.calls, idle
        if key not in self._searches:
            book, side = node.book, self._side
            team = tuple([own == side for own in now.opening.side_of])
            turns, scoring = Turns(node, idle), Scoring(node, side, self._plain, self._budget)
            dealt = (now.unwon | sum(now.won)) ^ idle
            deck = Cards(book.ranking.four_suits, dealt, self._plain, scoring.points)
            search = CardSearch(turns, scoring, deck, team, self._budget, book.duties_ignore_rank)
            self._searches[key] = turns, scoring, search
        return self._searches[key]
