"""Which calls a game's offer comes to, and the cards that each one needs."""

from __future__ import annotations

from tricktaking.core.cards import Suit
from tricktaking.core.game import Game, Offer
from tricktaking.core.moves import Call
from tricktaking.core.table import Table


def open_calls(table: Table, offer: Offer) -> tuple[tuple[Call, int], ...]:
    """The calls of the kinds on offer, in the game's order, each with the cards that it shows."""
    ledger = table._ledger
    game = ledger.opening.game
    key = tuple(offer), table._trump, ledger.stock_size > 0 and ledger.turn_up is not None
    calls = game._offers.get(key)
    if calls is None:
        calls = game._offers[key] = _expand(game, *key)
    return calls


def _expand(
    game: Game, offer: Offer, trump: Suit | None, face_up: bool
) -> tuple[tuple[Call, int], ...]:
    for kind in offer:
        if not isinstance(kind, type):
            raise TypeError(f"offered() must give classes of call, not the instance {kind!r}")
    calls = []
    for call in game.calls:
        cards = call.shows(game.deck, trump)
        # Whatever the game offers, a swap needs exactly one card on each side.
        can_swap = not call.takes_turn_up or (face_up and len(cards) == 1)
        if isinstance(call, offer) and can_swap and all(card in game.deck for card in cards):
            calls.append((call, game.deck._pack(cards)))
    return tuple(calls)
