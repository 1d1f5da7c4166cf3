"""The records behind a `Table`: the public facts, in three parts by how often they change.

Nothing changes a record once it is made, so one moment shares with the next all that it can.
Sets of cards are the bits of the deck's `Ranking`. A record that play makes often has no
``__init__``: its maker fills the fields, which takes half the time.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Protocol

from tricktaking.core.cards.card import Card, Suit
from tricktaking.core.cards.trick import Trick
from tricktaking.core.records import record_of
from tricktaking.core.sheet.calls import Called
from tricktaking.core.sheet.layout import Layout, partner_of, sides_by_seat
from tricktaking.core.sheet.scoring import ScoreItem


class Referee(Protocol):
    """The hooks of a `Game` that a rule may ask in turn, through its table."""

    def card_points(self, card: Card | str) -> int: ...

    @property
    def why_not_call(self) -> Callable[..., str | None]: ...

    @property
    def items(self) -> Callable[..., Iterable[ScoreItem]]: ...


OpeningArguments = tuple[int, int, int, Card | None, Suit | None, bool]


@dataclass(unsafe_hash=True)
class Opening:
    """What everyone knows about a deal before its first move."""

    game: Referee
    layout: Layout = field(compare=False)
    dealer: int
    leader: int
    cards: int  # those in play
    turn_up: Card | None
    trump: Suit | None  # as marked by a turn-up or given to `position`, before the game has a say
    whole: bool  # a full deal, as opposed to a position

    def __post_init__(self) -> None:
        layout = self.layout
        self.deck, self.ranking = layout.deck, record_of(layout.deck)
        self.players, self.side_of = layout.players, sides_by_seat(layout)
        self.stock_size = layout.stock_size if self.whole else 0
        self.dummy = partner_of(layout, self.dealer) if layout.dummy else None
        self.first_card = layout.opening_card if self.whole else None

    def arguments(self) -> OpeningArguments:
        """What makes it again, given the game and its layout."""
        return self.dealer, self.leader, self.cards, self.turn_up, self.trump, self.whole


@dataclass(slots=True, init=False, unsafe_hash=True)
class Progress:
    """The facts that only a call or the close of a trick replaces. See `Table` for each."""

    opening: Opening
    leader: int
    hand_size: int
    won: tuple[int, ...]
    tricks_won: tuple[int, ...]
    recent_winners: tuple[int, ...]
    stock_size: int
    turn_up: Card | None
    calls: tuple[Called, ...]
    new_calls: tuple[Called, ...]
    over: bool

    def copy(self) -> Progress:
        """A new record with the same fields, for its maker to change."""
        new = Progress()
        new.opening, new.leader, new.hand_size = self.opening, self.leader, self.hand_size
        new.won, new.tricks_won, new.recent_winners = self.won, self.tricks_won, self.recent_winners
        new.stock_size, new.turn_up = self.stock_size, self.turn_up
        new.calls, new.new_calls, new.over = self.calls, self.new_calls, self.over
        return new


@dataclass(slots=True, init=False, unsafe_hash=True)
class Facts:
    """The public facts at one moment: no hands, and no history."""

    progress: Progress
    trump: Suit | None
    unplayed: int
    turn: int
    asking: bool  # whether the seat to move must make a call
    cards: tuple[Card, ...]  # the trick so far
    best: Card | None
    winning: int | None

    def seats(self, count: int) -> tuple[int, ...]:
        """So many seats, in order of play from the leader."""
        leader, players = self.progress.leader, self.progress.opening.players
        return tuple([(leader + step) % players for step in range(count)])

    def trick(self) -> Trick:
        """The trick in progress."""
        seats = self.seats(len(self.cards))
        return Trick(self.progress.leader, self.cards, seats, self.trump, self.winning, None)

    def face_up(self) -> int:
        """The card that lies face up in the stock: none, once it is drawn."""
        now = self.progress
        return now.opening.ranking.bit[now.turn_up] if now.stock_size and now.turn_up else 0

    def actor(self) -> int | None:
        """Who decides: the dealer chooses the dummy's cards, but not its forced calls."""
        opening = self.progress.opening
        if self.progress.over:
            return None
        return opening.dealer if self.turn == opening.dummy and not self.asking else self.turn


def between_tricks(now: Progress, trump: Suit | None, unplayed: int) -> Facts:
    """The facts with the leader to move."""
    facts = Facts()
    facts.progress, facts.trump, facts.unplayed = now, trump, unplayed
    facts.turn, facts.asking, facts.cards = now.leader, False, ()
    facts.best = facts.winning = None
    return facts
