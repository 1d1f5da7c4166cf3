"""A quick choice of move, from the table and the mover's own cards, looking one trick ahead."""

from __future__ import annotations

from itertools import accumulate
from math import fsum, inf
from operator import mul

from tricktaking.analysis.worth import Worth, margins_at
from tricktaking.core.cards import Card, Rank
from tricktaking.core.flow import after_call
from tricktaking.core.holding import Holding
from tricktaking.core.moves import Call, Move
from tricktaking.core.table import Table

# What a card's power is worth, in average tricks, if it is kept for later.
KEEP = 2.0
# The chance that a later opponent holds, and plays, any one card that would beat ours.
THREAT = 0.55
# The chance that a card stays ahead, by the number of cards that would beat it. Plain products,
# unlike `pow` and `sum`, come out the same on every platform, and so does the play.
SURVIVES = tuple(accumulate([1 - THREAT] * len(Rank), mul, initial=1.0))
UNOPPOSED = (1.0,) * len(SURVIVES)


def instinct(table: Table, holding: Holding, legal: tuple[Move, ...], worth: Worth) -> Move:
    """A call that gains something, else the card that does best in this trick for its cost."""
    if len(legal) == 1:
        return legal[0]
    cards = [move for move in legal if type(move) is Card]
    if len(cards) < len(legal):
        gains = {m: _gain(table, holding, m, worth) for m in legal if isinstance(m, Call)}
        call = max(gains, key=gains.__getitem__)
        if gains[call] > 0 or not cards:
            return call
    card = _best_card(table, holding, cards, worth)
    # What a game notes about a card is as a rule held against the player, as a revoke is.
    remember = table._ledger.opening.game.remember
    if remember(table, holding, card):
        clean = [other for other in cards if not remember(table, holding, other)]
        return _best_card(table, holding, clean, worth) if clean else card
    return card


def _gain(table: Table, holding: Holding, call: Call, worth: Worth) -> float:
    """What a call adds to the caller's margin and to the power of their hand."""
    after, side = after_call(table, call), table.side_of(table.turn)
    points = margins_at(after)[side] - margins_at(table)[side]
    held = set(holding.hand)
    power = -fsum(worth.power[table.trump][card] for card in held)
    if call.takes_turn_up:
        held ^= {card for card in (table.turn_up, after.turn_up) if card}
    power += fsum(worth.power[after.trump][card] for card in held)
    return points + power * worth.average


def _best_card(table: Table, holding: Holding, cards: list[Card], worth: Worth) -> Card:
    opening, trump, seat, best = table._ledger.opening, table._trump, table._turn, table._best
    deck, players, side_of = opening.deck, opening.players, opening.layout._side_of
    bit, beaters, higher = deck._bit, deck._beaters[trump], deck._beaters[None]
    points, power = worth.cards, worth.power[trump]
    others = table._unplayed & ~holding._bits

    to_play = players - len(table._cards) - 1
    opposed = to_play > 1 or (to_play == 1 and side_of[(seat + 1) % players] != side_of[seat])
    survives = SURVIVES if opposed else UNOPPOSED
    stake = worth.trick + to_play * worth.card
    for card in table._cards:
        stake += points[card]
    keep = KEEP if worth.average >= 0 else -KEEP

    winners, if_beaten = -1, 0.0
    if best is not None and table._winning is not None:
        winners = beaters[best]._bits
        if side_of[table._winning] == side_of[seat]:
            if_beaten = survives[(others & higher[best]._bits).bit_count()]

    choice, most = cards[0], -inf
    for card in cards:
        chance = if_beaten
        if bit[card] & winners:
            chance = survives[(others & higher[card]._bits).bit_count()]
        gain = (2 * chance - 1) * (stake + points[card]) - keep * power[card]
        if gain > most:
            choice, most = card, gain
    return choice
