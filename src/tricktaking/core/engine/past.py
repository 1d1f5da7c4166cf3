"""What came before a position: whether its calls can have been made, and what they settled."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from tricktaking.core.engine.flow import first_progress
from tricktaking.core.engine.nodes import Node
from tricktaking.core.engine.rulebook import Rulebook
from tricktaking.core.engine.transition import advance, first_node
from tricktaking.core.sheet.calls import Call, Called, HiddenCard
from tricktaking.core.sheet.facts import Opening, Past, between_tricks
from tricktaking.core.sheet.holding import Holding
from tricktaking.core.sheet.table import Table

Calls = Sequence[tuple[int, Call]]


def before_the_lead(book: Rulebook, opening: Opening, hands: Sequence[int], calls: Calls) -> Node:
    """Play as many of the calls as fit before the first lead, such as bids.

    The cards since won count as still in play, so that the hands have their first size.
    """
    past, leader = opening.past, (opening.dealer + 1) % opening.players
    cards = opening.cards | sum(past.won)
    start = replace(opening, leader=leader, cards=cards, past=Past(stock_size=past.stock_size))
    node = _past_transfers(first_node(book, start, hands, ()))
    for seat, call in calls:
        shows = call.shows(opening.deck, node.situation.trump)
        if seat != node.situation.turn or call not in node.legal or shows or call.closes_stock:
            break
        node = _past_transfers(advance(node, call))
    return node


def _past_transfers(node: Node) -> Node:
    while node.situation.giving:
        node = advance(node, HiddenCard())
    return node


def settled(opening: Opening, node: Node) -> Opening:
    """The opening, with all that the calls on the way to this node have settled."""
    now, trump = node.progress, node.situation.trump
    roles = now.arranged
    past = replace(opening.past, calls=now.calls, dummy=roles.dummy, out=roles.out, trump=trump)
    return replace(opening, past=past)


def with_call(opening: Opening, seat: int, call: Call) -> Opening:
    """The opening, with one more call that was made during the play."""
    called = Called(seat, call, trump=opening.past.trump)
    return replace(opening, past=replace(opening.past, calls=(*opening.past.calls, called)))


def against_call(book: Rulebook, opening: Opening, hand: int, seat: int, call: Call) -> str | None:
    """The code of a rule against a seat's having made a call, after its side's last trick."""
    now, trump = first_progress(opening), opening.past.trump
    shows = call.shows(opening.deck, trump)
    if call.takes_turn_up:
        # The face-up card that it was judged by is no longer known.
        return None if opening.layout.stock_size and opening.layout.turn_up else "not-now"
    if not {*shows} <= {*book.ranking.unpack(hand | sum(opening.past.won))}:
        return "cards-not-held"

    side = opening.side_of[seat]
    now.recent_winners, now.new_calls = (side,) * (side in now.recent_winners), ()
    for leader, stock_size in product(opening.layout.sides[side], (opening.layout.stock_size, 0)):
        now.leader, now.stock_size = leader, stock_size
        facts = between_tricks(now, trump)
        facts.turn = seat
        if call in book.offers(table := Table(facts)).shows:
            held = hand | book.ranking.pack(shows)
            holding = Holding((book.ranking, held, None, frozenset(), (call,)))
            return book.why_not_call(table, holding, call)
    return "not-now"
