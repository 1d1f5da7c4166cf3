"""Whether the promises hold on which the solver's search of the card play rests."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import product
from random import Random

from tricktaking.analysis.solver.budget import Budget
from tricktaking.analysis.solver.cardplay.handover import Handover, barred_for_good, weighty_calls
from tricktaking.analysis.solver.cardplay.search import CardSearch
from tricktaking.analysis.solver.cardplay.stakes import Stakes
from tricktaking.analysis.solver.cardplay.turns import Turn
from tricktaking.core import Card, State
from tricktaking.core.engine.nodes import Node
from tricktaking.core.engine.scores import worth_at
from tricktaking.core.engine.transition import advance
from tricktaking.core.records import record_of
from tricktaking.testing.lines import MAX_CALLS_IN_A_ROW, rng_of

LINES = 3


def shortcuts(state: State) -> Iterator[str]:
    """The tables that the solver fills from the rules' answers foretell how the deal goes on."""
    node = record_of(state)
    if not node.book.plays_by_table:
        return
    yield from _objections_withdrawn(node)
    if len(node.cards) != 1:
        return  # once a trick is enough, since each line runs to the end
    side, plain = state.game.side_of(node.situation.turn), node.book.plain(node.facts())
    if start := Handover(node, side, plain, Budget(sys.maxsize)).start(node):
        rng = rng_of(state)
        for _ in range(LINES):
            yield from _surprises(node, side, *start, rng)


def _objections_withdrawn(node: Node) -> Iterator[str]:
    before = node.previous
    if before is None or node.progress.over or before.progress.stock_size:
        return
    if not (before.cards or before.progress.recent_winners):
        return
    calls, hands = weighty_calls(node).items(), enumerate(node.hands())
    for (call, shown), (seat, hand) in product(calls, hands):
        held = any(hand & cards == cards for cards in shown)
        if held and barred_for_good(before, seat, call) and not barred_for_good(node, seat, call):
            yield f"a rule with objects_for_good no longer objects to {call} by seat {seat}"


def _surprises(
    node: Node, side: int, search: CardSearch, margin: int, stakes: Stakes, rng: Random
) -> Iterator[str]:
    """Play a random line in the engine and on the tables, side by side."""
    book, turns, weighty = node.book, search.turns, weighty_calls(node)
    turn, trick = turns.at(node), book.ranking.pack(node.cards)
    while node.legal and len(node.progress.new_calls) <= MAX_CALLS_IN_A_ROW:
        if any(move in weighty for move in node.legal):
            yield "a call that was refused is allowed later, though the rule has objects_for_good"
        if not node.situation.asking:
            yield from _other_duties(node, turn, search)
        move = rng.choice(node.legal)
        trumps, node = book.ranking.suits[node.situation.trump], advance(node, move)
        if not isinstance(move, Card):
            continue
        turn, trick = turns.after(turn, book.ranking.bit[move]), trick | book.ranking.bit[move]
        if not turn.is_over:
            continue
        gain, stakes = search.scoring.after(stakes, turn.winning, trick)
        if held := sum(node.hands()):
            turn = turns.next_lead(turn, held)
            if turn.trumps != trumps and (trumps & node.unplayed or not trumps & trick):
                yield "the trump changes before or after it runs out, despite remembers_only_suits"
        margin, trick = margin + gain, 0

    if not node.progress.over:
        return  # other invariants report this
    if any(node.hands()):
        yield "the deal ends before its last card, though each rule has leaves_play_alone"
    elif margin != (worth := worth_at(book.game, node.facts(), node.secrets)[side]):
        yield (
            f"a deal is worth {worth} to side {side}, but its tricks and cards come to {margin},"
            " though each rule has adds_up and leaves_play_alone"
        )


def _other_duties(node: Node, turn: Turn, search: CardSearch) -> Iterator[str]:
    ranking, hand = node.book.ranking, node.hands()[node.situation.turn]
    if turn.trumps != ranking.suits[node.situation.trump]:
        yield "the trump depends on more of the past than remembers_only_suits allows"
    if turn.playable(hand) != ranking.pack(m for m in node.legal if isinstance(m, Card)):
        yield "the duties depend on more of the past than remembers_only_suits allows"
    if node.cards and node.book.duties_ignore_rank:
        # The same trick, had the highest card of the suit been led and won it so far.
        suit = ranking.suits[node.cards[0].suit]
        other = search.turns.lead(node.progress, node.situation.trump)
        for _ in node.cards:
            other = search.turns.after(other, suit & -suit)
        if other.wants != turn.wants:
            yield "the duties depend on what is winning, though each rule has ignores_rank"
