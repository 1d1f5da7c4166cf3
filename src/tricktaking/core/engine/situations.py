"""The situations of a trick, each worked out once and then shared by every deal of a game.

A trick can stand in only a few thousand ways, if all that counts is the trump, the turn, the suit
led, and which card and seat are winning. So a situation keeps what follows from it: the situation
that each card leads to and, where the rules promise to read only the trick, their answers.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Final, TypeVar

from tricktaking.core.cards.card import Card, Suit
from tricktaking.core.cards.ranking import Ranking
from tricktaking.core.sheet.calls import Call
from tricktaking.core.sheet.duties import Duty
from tricktaking.core.sheet.facts import Progress

K = TypeVar("K")
V = TypeVar("V")


def keep(cache: dict[K, V], key: K, value: V, most: int = 20_000) -> V:
    """Put a value in a cache, which starts again when it is full."""
    if len(cache) >= most:
        cache.clear()
    cache[key] = value
    return value


@dataclass(slots=True, eq=False, repr=False)
class Ready:
    """The calls on offer whose cards a hand holds."""

    calls: tuple[Call, ...]
    remembered: bool  # whether one of them concerns a rule that takes notes
    judged_alike: bool  # whether the rules promise to judge them all without the hand


class Offers:
    """The calls that are open, in the game's order, each with the cards that it shows."""

    def __init__(
        self, shows: dict[Call, int], as_ready: Callable[[tuple[Call, ...]], Ready]
    ) -> None:
        self.shows, self._as_ready = shows, as_ready
        self._cards = reduce(or_, shows.values(), 0)
        self._ready: dict[int, Ready] = {}

    def ready(self, hand: int) -> Ready:
        """The calls whose cards are all in the hand."""
        held = hand & self._cards
        if (ready := self._ready.get(held)) is None:
            calls = [call for call, cards in self.shows.items() if cards & held == cards]
            ready = keep(self._ready, held, self._as_ready(tuple(calls)))
        return ready


NOT_READY: Final = Ready((), remembered=False, judged_alike=True)
NO_OFFERS: Final = Offers({}, lambda calls: NOT_READY)


@dataclass(slots=True, eq=False, repr=False)
class Situation:
    """How a trick stands. See `Facts` for the fields that it shares."""

    trump: Suit | None
    turn: int
    has_stock: bool
    out: tuple[int, ...]  # the seats that sit out
    asking: bool = False
    giving: bool = False  # whether the seat to move chooses a card for a transfer
    led: Suit | None = None
    best: Card | None = None
    winning: int | None = None
    beaters: int = -1  # the cards that would take the lead
    # By card that takes the lead. What was winning then no longer matters, so many share this.
    after: dict[Card, Situation] = field(default_factory=dict)
    after_any_other: Situation | None = None
    next_lead: Situation | None = None  # once this trick has closed, if no rule has a say
    # The answers that are kept: what each duty wants, and the calls on offer.
    wants: tuple[int, ...] | None = None
    offers: Offers | None = None
    # Where `duties` must be asked every time: its last answer, and what that wants if it repeats.
    last_asked: tuple[tuple[Duty, ...], tuple[int, ...] | None] = ((), ())


class Situations:
    """Those that one game has met."""

    def __init__(self, ranking: Ranking, players: int) -> None:
        self._ranking, self._players = ranking, players
        self._met: dict[Hashable, Situation] = {}
        self._after: dict[Hashable, dict[Card, Situation]] = {}

    def before_lead(self, now: Progress, trump: Suit | None, asked: int | None) -> Situation:
        """The situation between tricks, in which a seat may be `asked` for a call."""
        has_stock, first, out = now.stock_size > 0, not now.recent_winners, now.arranged.out
        key = trump, now.leader, asked, has_stock, first, now.opening.whole, now.new_calls, out
        if (situation := self._met.get(key)) is None:
            turn = now.leader if asked is None else asked
            situation = Situation(trump, turn, has_stock, out, asked is not None)
            situation.wants = () if situation.asking else None
            self._keep(key, situation)
        return situation

    def giving(self, now: Progress, trump: Suit | None, seat: int) -> Situation:
        """The situation in which a seat chooses a card in secret."""
        has_stock, out = now.stock_size > 0, now.arranged.out
        return Situation(trump, seat, has_stock, out, giving=True, wants=(), offers=NO_OFFERS)

    def after(self, was: Situation, card: Card) -> Situation:
        """The situation once `card` is played. After a trick's last, the turn is its leader's."""
        leads = self._ranking.bit[card] & was.beaters
        best, winning = (card, was.turn) if leads or not was.best else (was.best, was.winning)
        led = was.led or self._ranking.suit_of[was.trump][card]
        turn = (was.turn + 1) % self._players
        while turn in was.out:
            turn = (turn + 1) % self._players
        key = was.trump, turn, was.has_stock, was.out, led, best, winning
        if (situation := self._met.get(key)) is None:
            situation = Situation(was.trump, turn, was.has_stock, was.out)
            situation.led, situation.best, situation.winning = led, best, winning
            situation.beaters = self._ranking.beaters[was.trump][best]
            self._keep(key, situation)
        if leads:
            was.after[card] = situation
        else:
            was.after_any_other = situation
        return situation

    def _keep(self, key: Hashable, new: Situation) -> None:
        new.after = self._after.setdefault(
            (new.trump, new.turn, new.has_stock, new.out, new.led), {}
        )
        keep(self._met, key, new)
