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
    """What a side gains by winning a trick.

    Attributes:
        average: The points in an average trick; negative where tricks are to be avoided.
        trick: For the trick itself. This and the next two are in units of ``abs(average)``.
        cards: For each card in it.
        card: For an average card in it.
        power: By trump, how good each card is at winning tricks, from 0 to 1.
    """

    average: float
    trick: float
    cards: Mapping[Card, float]
    card: float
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
    mean = sum(cards.values()) / len(deck) / unit
    return Worth(average, trick / unit, scaled, mean, _power(game))


@lru_cache(maxsize=16)
def _power(game: Game) -> dict[Suit | None, dict[Card, float]]:
    deck = game.deck
    height = {card: (game.strength(card) + 1) / len(deck.ranks) for card in deck}
    return {
        trump: {card: (height[card] + (card.suit is trump)) / 2 for card in deck}
        for trump in (None, *deck.suits)
    }
