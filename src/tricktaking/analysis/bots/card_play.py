"""Which card to play: the one that does best in this trick, less what it is worth if kept.

Everything is counted in average tricks. The weights were fitted by play in several games.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from math import inf, prod
from operator import mul
from typing import NamedTuple

from tricktaking.analysis.bots.endings import Limits, limits_at
from tricktaking.analysis.bots.prospects import combinations, prospects
from tricktaking.analysis.card_values import CardValues
from tricktaking.core import Called, Card, Holding, Rank, Table
from tricktaking.core.cards.deck import bits_of
from tricktaking.core.engine.rulebook import Rulebook
from tricktaking.core.sheet.facts import Facts, between_tricks


class Style(NamedTuple):
    """How to weigh a card.

    Attributes:
        power: What its power is worth if it is kept.
        master: What more it is worth if no card of its suit can beat it.
        survives: The chance that it stays ahead, by the number of cards that would beat it.
    """

    power: float
    master: float
    survives: tuple[float, ...]


def _powers(chance: float) -> tuple[float, ...]:
    """Plain products, unlike `pow`, come out the same on every platform, and so does the play."""
    return tuple(accumulate([chance] * len(Rank) * 4, mul, initial=1.0))


WINNING = Style(2.2, 0.4, _powers(0.45))
DRAWING = Style(2.5, 0.4, _powers(0.65))  # while there is a stock
DUCKING = Style(-0.7, 0.0, _powers(0.7))  # where the trick is not wanted
# The weight of a card's own points, which a strong card may bring home later and a weak one lose.
OWN_POINTS = 1.6
# The chance that a partner who has yet to play saves a trick.
RESCUE = 0.3
# The stake for which an opponent who is free to trump surely does.
TEMPTING = 2.0


class CardPlay:
    """The choice of a card in one game, from the table and the mover's own cards."""

    def __init__(self, book: Rulebook, values: CardValues) -> None:
        self._book, self._values = book, values
        self._only_tricks_count = values.average >= 0 and not any(values.cards.values())
        self._shows_cards = any(c.shows(book.game.deck, None) for c in book.game.calls)
        self._calls: tuple[Called, ...] = ()
        self._limits: Limits | None = None
        self._free: dict[bool, bool] = {}

    def best(self, facts: Facts, holding: Holding, cards: Sequence[Card]) -> Card:
        """The best of these cards."""
        now, trump, seat, best = facts.progress, facts.trump, facts.turn, facts.best
        values, ranking, side_of = self._values, self._book.ranking, now.opening.side_of
        beaters, under, suit_of = (
            ranking.beaters[trump],
            ranking.under[trump],
            ranking.suit_of[trump],
        )
        points, power, led = values.cards, values.power[trump], facts.led()
        others = facts.unplayed & ~bits_of(holding.hand, ranking)

        later = facts.seats(len(side_of))[len(facts.cards) + 1 :]
        opponents = len([other for other in later if side_of[other] != side_of[seat]])
        rescue = RESCUE if len(later) > opponents else 0
        free = opponents and self._free_to_trump(facts, cards[0])

        stake = values.trick + len(later) * values.card
        for card in facts.cards:
            stake += points[card]
        style = DUCKING if values.average < 0 else DRAWING if now.stock_size else WINNING
        ahead = facts.winning
        ours = ahead is not None and side_of[ahead] == side_of[seat]
        ours = ours and not self._has_enough(facts, ahead or 0)
        if self._has_enough(facts, seat):
            stake, style, ours, rescue = -stake, DUCKING, False, 0

        def stays_ahead(card: Card, stake: float) -> float:
            if not opponents:
                return 1.0
            threats, suit = others & beaters[card], under[led or suit_of[card]]
            chance = style.survives[(threats & suit).bit_count()]
            if free and (trumps := (threats & ~suit).bit_count()):
                lacks = prod([max(1 - now.hand_size / others.bit_count(), 0)] * trumps)
                trumped = (1 - lacks) * min(max(stake / TEMPTING, 0), 1)
                chance *= prod([1 - trumped] * opponents)
            return chance

        hopes = self._hopes(facts, holding)
        choice, most = cards[0], -inf
        for card in cards:
            at_stake = stake + points[card]
            if best is None or ranking.bit[card] & beaters[best]:
                chance = stays_ahead(card, at_stake)
            else:
                chance = stays_ahead(best, at_stake) if ours else 0.0
            chance += (1 - chance) * rescue

            higher = (others & beaters[card] & under[suit_of[card]]).bit_count()
            kept = style.power * power[card] + style.master * style.survives[higher]
            kept += OWN_POINTS * points[card] * (power[card] - 0.5) + hopes.get(card, 0)
            if (gain := (2 * chance - 1) * at_stake - kept) > most:
                choice, most = card, gain
        return choice

    def _hopes(self, facts: Facts, holding: Holding) -> dict[Card, float]:
        """By card, the likely worth of the calls that it is needed for."""
        hopes: dict[Card, float] = {}
        if self._shows_cards:
            book = self._book
            known = combinations(book.game, facts.trump, self._values)
            for cards, worth in prospects(book, facts, holding, known):
                for card in book.ranking.unpack(cards):
                    hopes[card] = hopes.get(card, 0) + worth
        return hopes

    def _has_enough(self, facts: Facts, seat: int) -> bool:
        """Whether a seat's calls make one more trick a loss to it."""
        if not self._only_tricks_count:
            return False
        now = facts.progress
        if now.calls is not self._calls:
            self._calls, self._limits = now.calls, limits_at(self._book.game, facts)
        return self._limits is not None and self._limits.reached(seat, now.tricks_by_seat()[seat])

    def _free_to_trump(self, facts: Facts, card: Card) -> bool:
        """Whether a lead puts no duty on the next seat: asked once with a stock, once without."""
        book, has_stock = self._book, facts.progress.stock_size > 0
        if has_stock not in self._free:
            led = between_tricks(facts.progress, facts.trump)
            led.cards, led.best, led.winning = (card,), card, led.turn
            led.turn, led.unplayed = facts.seats(2)[1], led.unplayed & ~book.ranking.bit[card]
            # A game that notes every card may punish what it does not forbid.
            self._free[has_stock] = not (book.remembers_all or book.duties(Table(led)))
        return self._free[has_stock]
