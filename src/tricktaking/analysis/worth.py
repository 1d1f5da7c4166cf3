"""What a game pays for a trick and for each card in it, found by asking its own scoring.

These are estimates, for choosing which move to try. No exact value rests on them.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from attrs import frozen

from tricktaking.core.cards import Card, Suit
from tricktaking.core.events import Called
from tricktaking.core.game import Game
from tricktaking.core.positions import Secrets, items_at
from tricktaking.core.scores import tally
from tricktaking.core.table import Ledger, Opening, Table


@frozen(eq=False)
class Worth:
    """Gains to the side that wins a trick, scaled so that an average trick is 1, or -1 if bad."""

    trick: float
    cards: Mapping[Card, float]
    card: float  # the mean of `cards`
    average: float  # in points, unscaled
    #: By trump, from 0 to 1 or so: how much of its holder's power to win tricks a card is.
    power: Mapping[Suit | None, Mapping[Card, float]]


def margins_at(table: Table, secrets: Secrets | None = None) -> tuple[int, ...]:
    """Each side's margin so far."""
    return tally(table, items_at(table, secrets)).margins


def worth_at(table: Table) -> Worth:
    """What tricks and cards are worth, given the trump and the calls so far."""
    return _worth(table._ledger.opening.game, table._trump, table._ledger.calls)


@lru_cache(maxsize=256)
def _worth(game: Game, trump: Suit | None, calls: tuple[Called, ...]) -> Worth:
    deck, others = game.deck, (0,) * (len(game.sides) - 1)
    tricks = len(deck) // game.players
    opening = Opening(game, 0, 0, deck.cards._bits, None, trump, whole=False)

    def margin(won: int, count: int) -> int:
        leader = game.sides[0][0]
        ledger = Ledger(
            opening, leader, (won, *others), (count, *others), (0,), 0, None, calls, (), False
        )
        return margins_at(Table(ledger, trump, deck.cards._bits ^ won, leader))[0]

    try:
        bare = margin(0, 1)
        trick = (margin(0, tricks) - margin(0, 0)) / tricks
        cards = {card: margin(bit, 1) - bare for card, bit in deck._bit.items()}
    except Exception:
        # No deal reaches these tables, so a game is within its rights to fail on them.
        trick, cards = 1, {card: game.card_points(card) for card in deck}
    average = trick + sum(cards.values()) / tricks
    unit = abs(average) or 1
    scaled = {card: points / unit for card, points in cards.items()}
    return Worth(trick / unit, scaled, sum(scaled.values()) / len(deck), average, _power(game))


@lru_cache(maxsize=16)
def _power(game: Game) -> dict[Suit | None, dict[Card, float]]:
    deck = game.deck
    height = {card: (game.strength(card) + 1) / len(deck.ranks) for card in deck}
    return {
        trump: {card: (height[card] + (card.suit is trump)) / 2 for card in deck}
        for trump in (None, *deck.suits)
    }
