"""What a game pays for a trick and for each card in it, found by asking its own scoring.

These are estimates, for choosing which move to try. No exact value rests on them.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from attrs import frozen

from tricktaking.core import Called, Card, Game, Suit
from tricktaking.core.engine.flow import first_progress
from tricktaking.core.engine.scores import margins_at
from tricktaking.core.records import record_of
from tricktaking.core.sheet.facts import Facts, Opening, between_tricks


@frozen(eq=False)
class CardValues:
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


def values_at(game: Game, facts: Facts) -> CardValues:
    """What tricks and cards are worth, given the trump and the calls so far."""
    return _values(game, facts.trump, facts.progress.calls)


@lru_cache(maxsize=256)
def _values(game: Game, trump: Suit | None, calls: tuple[Called, ...]) -> CardValues:
    deck, others = game.deck, (0,) * (len(game.sides) - 1)
    tricks = len(deck) // game.players
    ranking, leader = record_of(deck), game.sides[0][0]
    opening = Opening(game, game.layout(), 0, leader, ranking.all, None, trump, whole=False)

    def margin(won: int, count: int) -> int:
        now = first_progress(opening)
        now.won, now.tricks_won = (won, *others), (count, *others)
        now.recent_winners, now.calls = (0,), calls
        return margins_at(game, between_tricks(now, trump, ranking.all ^ won))[0]

    try:
        bare = margin(0, 1)
        trick = (margin(0, tricks) - margin(0, 0)) / tricks
        cards = {card: margin(bit, 1) - bare for card, bit in ranking.bit.items()}
    except Exception:
        # No deal reaches these tables, so a game is within its rights to fail on them.
        trick, cards = 1, {card: game.card_points(card) for card in deck}
    average = trick + sum(cards.values()) / tricks
    unit = abs(average) or 1
    scaled = {card: points / unit for card, points in cards.items()}
    mean = sum(cards.values()) / len(deck) / unit
    return CardValues(average, trick / unit, scaled, mean, _power(game))


@lru_cache(maxsize=16)
def _power(game: Game) -> dict[Suit | None, dict[Card, float]]:
    deck = game.deck
    height = {card: (game.strength(card) + 1) / len(deck.ranks) for card in deck}
    return {
        trump: {card: (height[card] + (card.suit is trump)) / 2 for card in deck}
        for trump in (None, *deck.suits)
    }
