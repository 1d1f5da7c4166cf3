"""How the public facts move on: whose turn it is, who wins a trick, when the deal ends.

Nothing here is handed a hidden card, so nothing that it decides can give one away.
"""

from __future__ import annotations

from tricktaking.core.cards import Card, Suit
from tricktaking.core.events import Called
from tricktaking.core.moves import Call
from tricktaking.core.table import Ledger, Opening, Table


def first_table(opening: Opening) -> Table:
    """The table before any move."""
    nothing = (0,) * len(opening.layout.sides)
    ledger = Ledger(
        opening=opening,
        leader=opening.leader,
        unplayed=opening.cards,
        won=nothing,
        tricks_won=nothing,
        recent_winners=(),
        stock_size=opening.layout._stock_size if opening.whole else 0,
        turn_up=opening.turn_up,
        calls=(),
        new_calls=(),
    )
    return _before_lead(ledger, opening.trump)


def after_card(table: Table, seat: int, card: Card) -> Table:
    """The table once `seat` has played `card`."""
    ledger, trump, best, winning = table._ledger, table._trump, table._best, table._winning
    layout = ledger.opening.layout
    bit = layout.deck._bit[card]
    if best is None or winning is None or bit & layout.deck._beaters[trump][best]._bits:
        best, winning = card, seat
    turn = (seat + 1) % layout._players
    if turn != ledger.leader:
        cards = (*table._cards, card)
        return Table(ledger, trump, turn, False, cards, table._laid | bit, best, winning)
    ledger = _gather(ledger, table._laid | bit, winning)
    return _before_lead(ledger, trump) if ledger.unplayed else Table(ledger, trump, None)


def after_call(table: Table, seat: int, call: Call) -> Table:
    """The table once `seat` has made `call`."""
    ledger, trump = table._ledger, table._trump
    called = Called(seat, call, trump=trump)
    ledger = ledger._replace(
        calls=(*ledger.calls, called),
        new_calls=(*ledger.new_calls, called),
        turn_up=call.shows(table.deck, trump)[0] if call.takes_turn_up else ledger.turn_up,
    )
    if not table._cards and not call.ends_deal:
        return _before_lead(ledger, trump)
    turn = None if call.ends_deal else seat
    return Table(ledger, trump, turn, False, table._cards, table._laid, table._best, table._winning)


def _gather(ledger: Ledger, trick: int, winner: int) -> Ledger:
    """Give a full trick to its winner, who leads next. If there is a stock, everyone draws."""
    opening, _, unplayed, won, tricks_won, recent, stock_size, turn_up, calls, _ = ledger
    side = opening.layout._side_of[winner]
    cards, counts = list(won), list(tricks_won)
    cards[side] |= trick
    counts[side] += 1
    if not recent or recent[0] != side:
        place = recent.index(side) if side in recent else len(recent)
        recent = (side, *recent[:place], *recent[place + 1 :])
    if stock_size:
        stock_size -= opening.layout._players
        turn_up = turn_up if stock_size else None
    won, tricks_won, unplayed = tuple(cards), tuple(counts), unplayed ^ trick
    return Ledger(
        opening, winner, unplayed, won, tricks_won, recent, stock_size, turn_up, calls, ()
    )


def _before_lead(ledger: Ledger, trump: Suit | None) -> Table:
    """Between tricks, and only then, the game may change the trump or ask for a call."""
    game = ledger.opening.game
    table = Table(ledger, trump, ledger.leader)
    next_trump = game.trump_for(table)
    if next_trump is not trump:
        table = Table(ledger, next_trump, ledger.leader)
    asked = game.asked(table)
    return table if asked is None else Table(ledger, next_trump, asked, True)
