"""How the public facts move on: whose turn it is, who wins a trick, when the deal ends.

Nothing here is handed a hidden card, so nothing that it decides can give one away.
"""

from __future__ import annotations

from functools import cache

from tricktaking.core.cards import Card, Suit
from tricktaking.core.errors import TrickTakingError
from tricktaking.core.events import Called
from tricktaking.core.moves import Call
from tricktaking.core.table import Ledger, Opening, Table, blank


def first_table(opening: Opening) -> Table:
    """The table before any move."""
    nothing = (0,) * len(opening.layout.sides)
    ledger = Ledger(
        opening=opening,
        leader=opening.leader,
        won=nothing,
        tricks_won=nothing,
        recent_winners=(),
        stock_size=opening.layout._stock_size if opening.whole else 0,
        turn_up=opening.turn_up,
        calls=(),
        new_calls=(),
        over=False,
    )
    return _before_lead(ledger, opening.trump, opening.cards)


def after_card(table: Table, card: Card) -> Table:
    """The table once the seat to move has played `card`."""
    ledger, trump, seat = table._ledger, table._trump, table._turn
    opening = ledger.opening
    bit = opening.deck._bit[card]
    unplayed = table._unplayed ^ bit
    best, winning = table._best, table._winning
    if best is None or winning is None or bit & opening.deck._beaters[trump][best]._bits:
        best, winning = card, seat
    turn = (seat + 1) % opening.players
    if turn == ledger.leader:
        return _before_lead(_gather(ledger, unplayed, winning), trump, unplayed)
    after = blank(Table)
    after._ledger = ledger
    after._trump = trump
    after._unplayed = unplayed
    after._turn = turn
    after._asking = False
    after._cards = table._cards + (card,)  # noqa: RUF005 (unpacking would build a list first)
    after._best = best
    after._winning = winning
    return after


def after_call(table: Table, call: Call) -> Table:
    """The table once the seat to move has made `call`."""
    was, trump, seat = table._ledger, table._trump, table._turn
    called = (Called(seat, call, trump=trump),)
    ledger = Ledger(
        was.opening,
        was.leader,
        was.won,
        was.tricks_won,
        was.recent_winners,
        was.stock_size,
        call.shows(table.deck, trump)[0] if call.takes_turn_up else was.turn_up,
        was.calls + called,
        was.new_calls + called,
        call.ends_deal,
    )
    if not table._cards:
        return _before_lead(ledger, trump, table._unplayed)
    trick = table._cards, table._best, table._winning
    return Table(ledger, trump, table._unplayed, seat, False, *trick)


def _gather(was: Ledger, unplayed: int, winner: int) -> Ledger:
    """Give a full trick to its winner, who leads next. If there is a stock, everyone draws."""
    opening, recent = was.opening, was.recent_winners
    side = opening.layout._side_of[winner]
    won, tricks_won = list(was.won), list(was.tricks_won)
    won[side] += opening.cards - unplayed - sum(won)
    tricks_won[side] += 1
    if not recent or recent[0] != side:
        recent = _most_recent(side, recent)
    stock_size = was.stock_size and was.stock_size - opening.players
    return Ledger(
        opening,
        winner,
        tuple(won),
        tuple(tricks_won),
        recent,
        stock_size,
        None if was.stock_size and not stock_size else was.turn_up,
        was.calls,
        (),
        not unplayed,
    )


@cache
def _most_recent(side: int, recent: tuple[int, ...]) -> tuple[int, ...]:
    return (side, *(other for other in recent if other != side))


def _before_lead(ledger: Ledger, trump: Suit | None, unplayed: int) -> Table:
    """Between tricks, and only then, the game may change the trump or ask for a call."""
    table = Table(ledger, trump, unplayed, ledger.leader)
    if ledger.over:
        return table
    game = ledger.opening.game
    next_trump = game.trump_for(table)
    if next_trump is not trump:
        if next_trump is not None and next_trump not in ledger.opening.deck.suits:
            raise TrickTakingError(f"trump_for() gave {next_trump!r}, not a suit of the deck")
        table = Table(ledger, next_trump, unplayed, ledger.leader)
    asked = game.asked(table)
    if asked is None:
        return table
    return Table(ledger, next_trump, unplayed, game._seat(asked, "the result of asked()"), True)
