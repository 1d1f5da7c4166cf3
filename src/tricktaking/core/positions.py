"""The whole of a deal at one moment, secrets included, and the one transition between moments."""

from __future__ import annotations

from typing import NamedTuple

from tricktaking.core.cards import Card
from tricktaking.core.duties import duties_at, narrow
from tricktaking.core.flow import after_call, after_card
from tricktaking.core.game import Offer
from tricktaking.core.holding import NO_NOTES, Holding
from tricktaking.core.moves import Call, Move
from tricktaking.core.scores import ScoreItem
from tricktaking.core.table import Table


class Position(NamedTuple):
    """Everything that the rest of the deal depends on. Unlike a `State`, it has no past."""

    table: Table
    holdings: tuple[Holding, ...]
    stock: tuple[Card, ...]
    legal_calls: tuple[Call, ...]
    legal_cards: int


def settle(table: Table, holdings: tuple[Holding, ...], stock: tuple[Card, ...]) -> Position:
    """The position with these facts, and the moves that are legal in it."""
    if table._turn is None:
        return Position(table, holdings, stock, (), 0)
    holding = holdings[table._turn]
    offer = table._ledger.opening.game.offered(table)
    calls = _legal_calls(table, holding, offer) if offer else ()
    cards = 0 if table._asking else narrow(holding._bits, duties_at(table), table)
    return Position(table, holdings, stock, calls, cards)


def moves_at(position: Position) -> tuple[Move, ...]:
    """The legal moves: calls first, then cards."""
    deck = position.table._ledger.opening.layout.deck
    return position.legal_calls + deck._unpack(position.legal_cards)


def advance(position: Position, move: Move) -> Position:
    """The position after a move, which the caller knows to be legal."""
    table, holdings, stock, _, _ = position
    seat = table._turn
    assert seat is not None
    holding = holdings[seat]
    deck, notes = holding._deck, holding._notes
    if noted := table._ledger.opening.game.remember(table, holding, move):
        notes = notes.union(noted)

    hands = list(holdings)
    if isinstance(move, Card):
        after = after_card(table, seat, move)
        hands[seat] = Holding(deck, holding._bits ^ deck._bit[move], None, notes)
        if stock and not after._cards:
            stock = _draw(hands, stock, after._ledger.leader)
    else:
        after = after_call(table, seat, move)
        bits, drawn = holding._bits, holding._drawn
        if move.takes_turn_up:
            (given,) = move.shows(deck, table._trump)
            bits ^= deck._bit[given] | deck._bit[stock[-1]]
            drawn = None if drawn is given else drawn
            stock = (*stock[:-1], given)
        hands[seat] = Holding(deck, bits, drawn, notes)
    return settle(after, tuple(hands), stock)


def items_at(table: Table, holdings: tuple[Holding, ...] = ()) -> tuple[ScoreItem, ...]:
    """The game's score items. Notes are secret, so it sees them only once the deal is over."""
    opening = table._ledger.opening
    if table.is_over and holdings:
        notes = tuple([holding._notes for holding in holdings])
    else:
        notes = (NO_NOTES,) * opening.layout._players
    return tuple(opening.game.items(table, notes))


def open_calls(table: Table, offer: Offer) -> tuple[tuple[Call, int], ...]:
    """The calls of the kinds on offer, each with the cards that it shows."""
    game, trump = table._ledger.opening.game, table._trump
    calls = game._needs.get((offer, trump))
    if calls is None:
        deck = game.deck
        shown = [(call, call.shows(deck, trump)) for call in game.calls if isinstance(call, offer)]
        calls = game._needs[offer, trump] = tuple(
            (call, deck._pack(cards))
            for call, cards in shown
            if all(card in deck for card in cards) and (len(cards) == 1 or not call.takes_turn_up)
        )
    if table._ledger.stock_size and table._ledger.turn_up:
        return calls
    return tuple([entry for entry in calls if not entry[0].takes_turn_up])


def _legal_calls(table: Table, holding: Holding, offer: Offer) -> tuple[Call, ...]:
    game, missing = table._ledger.opening.game, ~holding._bits
    legal: tuple[Call, ...] = ()
    for call, shown in open_calls(table, offer):
        if not shown & missing and game.why_not_call(table, holding, call) is None:
            legal += (call,)
    return legal


def _draw(hands: list[Holding], stock: tuple[Card, ...], winner: int) -> tuple[Card, ...]:
    """Add a card to each hand, the winner's first, and return what is left of the stock."""
    players = len(hands)
    for step in range(players):
        seat, card = (winner + step) % players, stock[step]
        held = hands[seat]
        hands[seat] = Holding(held._deck, held._bits | held._deck._bit[card], card, held._notes)
    return stock[players:]
