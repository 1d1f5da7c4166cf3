"""What a game pays for a trick and for each card in it, found by asking its own scoring.

These are estimates, for choosing which move to try. No exact value rests on them.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from attrs import frozen

from tricktaking.core import Called, Card, Game, Suit
from tricktaking.core.engine.flow import first_progress
from tricktaking.core.engine.scores import fewest_points_win, worth_at
from tricktaking.core.records import record_of
from tricktaking.core.sheet.facts import Facts, Opening, between_tricks
from tricktaking.core.sheet.layout import left_over


@frozen(eq=False)
class CardValues:
    """What a side gains by winning a trick.

    Attributes:
        average: The points in an average trick; negative where tricks are to be avoided.
        trick: For the trick itself. This and the next two are in units of ``abs(average)``.
        cards: For each card in it.
        card: For an average card in it.
        direction: 1 if points are wanted, and -1 if the fewest win.
        power: By trump, how good each card is at winning tricks, from 0 to 1.
    """

    average: float
    trick: float
    cards: Mapping[Card, float]
    card: float
    direction: int
    power: Mapping[Suit | None, Mapping[Card, float]]


def values_at(game: Game, facts: Facts) -> CardValues:
    """What tricks and cards are worth, given the trump and the calls so far."""
    return _values(game, facts.trump, facts.progress.calls)


@lru_cache(maxsize=256)
def _values(game: Game, trump: Suit | None, calls: tuple[Called, ...]) -> CardValues:
    layout = game.layout()
    deck, others = game.deck, (0,) * (len(game.sides) - 1)
    tricks = (len(deck) - left_over(layout) + layout.stock_size) // game.players
    ranking, leader = record_of(deck), game.sides[0][0]
    opening = Opening(game, layout, 0, leader, ranking.all, None, trump, whole=False)

    ended = first_progress(opening)
    ended.recent_winners, ended.calls, ended.over = (0,), calls, True
    direction = -1 if fewest_points_win(game, between_tricks(ended, trump)) else 1

    def probe(over: bool) -> tuple[float, dict[Card, float]]:
        def worth(won: int, count: int) -> int:
            now = first_progress(opening)
            now.won = tuple(won * (seat == leader) for seat in range(game.players))
            now.tricks_won, now.unwon = (count, *others), ranking.all ^ won
            now.recent_winners, now.calls, now.over = (0,), calls, over
            facts = between_tricks(now, trump)
            return worth_at(game, facts)[0] * (1 if over else direction)

        bare, trick = worth(0, 1), (worth(0, tricks) - worth(0, 0)) / tricks
        return trick, {card: worth(bit, 1) - bare for card, bit in ranking.bit.items()}

    # No deal reaches these tables, so a game is within its rights to fail on them.
    trick, cards = 1.0, {card: float(game.card_points(card)) for card in deck}
    with suppress(Exception):
        # Some games score nothing until the deal is over.
        found = (probe(over) for over in (False, True))
        trick, cards = next((t, c) for t, c in found if t or any(c.values()))
    average = trick + sum(cards.values()) / tricks
    unit = abs(average) or 1
    scaled = {card: points / unit for card, points in cards.items()}
    mean = sum(cards.values()) / len(deck) / unit
    return CardValues(average, trick / unit, scaled, mean, direction, _power(game))


@lru_cache(maxsize=16)
def _power(game: Game) -> dict[Suit | None, dict[Card, float]]:
    deck, tops = game.deck, record_of(game.deck).tops
    height = {card: (game.strength(card) + 1) / len(deck.ranks) for card in deck}
    return {
        trump: {card: (height[card] + (card.suit is trump)) / 2 for card in deck}
        | {card: 1 + (len(top) - place) / len(deck.ranks) / 2 for place, card in enumerate(top)}
        for trump, top in tops.items()
    }
