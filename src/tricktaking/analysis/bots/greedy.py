"""A quick choice of move, from the table and the mover's own cards, looking one trick ahead."""

from __future__ import annotations

from copy import copy
from itertools import accumulate
from math import fsum, inf
from operator import mul

from tricktaking.analysis.card_values import CardValues
from tricktaking.core import Call, Card, Holding, Move, Rank, Table
from tricktaking.core.cards.deck import bits_of
from tricktaking.core.engine.flow import after_call, before_lead
from tricktaking.core.engine.rulebook import Rulebook
from tricktaking.core.engine.scores import worth_at
from tricktaking.core.sheet.facts import Facts

# What a card's power is worth, in average tricks, if it is kept for later.
KEEP = 2.0
# The chance that a later opponent holds, and plays, any one card that would beat ours.
THREAT = 0.55
# The chance that a card stays ahead, by the number of cards that would beat it. Plain products,
# unlike `pow` and `sum`, come out the same on every platform, and so does the play.
SURVIVES = tuple(accumulate([1 - THREAT] * len(Rank), mul, initial=1.0))
UNOPPOSED = (1.0,) * len(SURVIVES)


def greedy_move(
    book: Rulebook, facts: Facts, holding: Holding, legal: tuple[Move, ...], values: CardValues
) -> Move:
    """A call that gains something, else the card that does best in this trick for its cost."""
    if len(legal) == 1:
        return legal[0]
    cards = [move for move in legal if type(move) is Card]
    if facts.progress.arranged.pending:
        # Part with the card that is least use: a strong one, where tricks are to be avoided.
        power, sign = values.power[facts.trump], 1 if values.average >= 0 else -1
        return min(cards, key=lambda card: sign * power[card] + values.cards[card] / 4)
    if len(cards) < len(legal):
        gains = {m: _gain(book, facts, holding, m, values) for m in legal if isinstance(m, Call)}
        call = max(gains, key=gains.__getitem__)
        if gains[call] > 0 or not cards:
            return call
    hand = bits_of(holding.hand, book.ranking)
    card = _best_card(facts, hand, cards, values)
    # What a game notes about a card is as a rule held against the player, as a revoke is.
    remember, table = book.remember, Table(facts)
    if remember and remember(table, holding, card):
        clean = [other for other in cards if not remember(table, holding, other)]
        return _best_card(facts, hand, clean, values) if clean else card
    return card


def _gain(book: Rulebook, facts: Facts, holding: Holding, call: Call, values: CardValues) -> float:
    """What a call adds to the caller's margin and to the power of their hand."""
    now = after_call(facts, call)
    after, side = copy(facts), now.opening.side_of[facts.turn]
    after.progress = now
    if not facts.cards:
        after.trump = before_lead(book, now, facts.trump).trump
    points = worth_at(book.game, after)[side] - worth_at(book.game, facts)[side]
    points *= 1 if now.over else values.direction
    held = set(holding.hand)
    power = -fsum(values.power[facts.trump][card] for card in held)
    if call.takes_turn_up:
        held ^= {card for card in (facts.progress.turn_up, after.progress.turn_up) if card}
    power += fsum(values.power[after.trump][card] for card in held)
    return points + power * values.average


def _best_card(facts: Facts, hand: int, cards: list[Card], values: CardValues) -> Card:
    opening, trump, seat, best = facts.progress.opening, facts.trump, facts.turn, facts.best
    ranking, players, side_of = opening.ranking, opening.players, opening.side_of
    bit, beaters, higher = ranking.bit, ranking.beaters[trump], ranking.beaters[None]
    points, power = values.cards, values.power[trump]
    others = facts.unplayed & ~hand

    to_play = players - len(facts.progress.arranged.out) - len(facts.cards) - 1
    opposed = to_play > 1 or (to_play == 1 and side_of[(seat + 1) % players] != side_of[seat])
    survives = SURVIVES if opposed else UNOPPOSED
    stake = values.trick + to_play * values.card
    for card in facts.cards:
        stake += points[card]
    keep = KEEP if values.average >= 0 else -KEEP

    winners, if_beaten = -1, 0.0
    if best is not None and facts.winning is not None:
        winners = beaters[best]
        if side_of[facts.winning] == side_of[seat]:
            if_beaten = survives[(others & higher[best]).bit_count()]

    choice, most = cards[0], -inf
    for card in cards:
        chance = if_beaten
        if bit[card] & winners:
            chance = survives[(others & higher[card]).bit_count()]
        gain = (2 * chance - 1) * (stake + points[card]) - keep * power[card]
        if gain > most:
            choice, most = card, gain
    return choice
