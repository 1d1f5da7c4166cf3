"""What one seat, or a spectator, may know."""

from __future__ import annotations

from attrs import frozen

from tricktaking.core.cards import Card
from tricktaking.core.deck import Hand
from tricktaking.core.errors import require
from tricktaking.core.events import CardDrawn, CardsShown, DealEnded, Event
from tricktaking.core.flow import first_table
from tricktaking.core.log import Log
from tricktaking.core.moves import Move
from tricktaking.core.positions import Position, items_at, log_of
from tricktaking.core.printing import print_as_repr
from tricktaking.core.public import PublicFacts
from tricktaking.core.scores import Score, ScoreItem, worded_score
from tricktaking.core.state import State
from tricktaking.core.table import Opening, Table


@frozen(eq=False, repr=False)
class View(PublicFacts):
    """All that one seat may know, and nothing that leads back to the state. `view` makes one.

    Attributes:
        seat: Whose view it is; ``None`` for a spectator's.
        legal_moves: The moves to choose from; empty unless ``seat`` is the actor.
    """

    _last: Log
    seat: int | None
    legal_moves: tuple[Move, ...]
    _hand: int
    _draws: tuple[Card, ...]  # every card that the seat has drawn, in order
    _final_items: tuple[ScoreItem, ...] | None  # the end of a deal may bring notes to light

    @property
    def hand(self) -> Hand:
        """The seat's own cards; empty for a spectator."""
        return Hand(self.game.deck, self._hand)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """The number of cards that each seat holds."""
        size, played = self._table.hand_size, self.trick.seats
        return tuple(size - (seat in played) for seat in range(self.game.players))

    @property
    def stock_size(self) -> int:
        """The number of cards in the stock, a face-up one included."""
        return self._table.stock_size

    @property
    def shown(self) -> tuple[Hand, ...]:
        """By seat, the cards still held that everyone has seen."""
        deck, held = self.game.deck, self._unplaced()
        shown = [0] * self.game.players
        # A card can change hands by way of the turn-up, so the latest sight of it counts.
        for event in reversed(self._log.events()):
            if type(event) is CardsShown:
                seat, bits = event.seat, event.cards._bits
            elif type(event) is CardDrawn and event.card is not None:
                seat, bits = event.seat, deck._bit[event.card]
            else:
                continue
            shown[seat] |= bits & held
            held &= ~bits
        return tuple(Hand(deck, bits) for bits in shown)

    @property
    def unseen(self) -> Hand:
        """The cards in play that this seat cannot place."""
        known = self._hand | sum(hand._bits for hand in self.shown)
        return Hand(self.game.deck, self._unplaced() & ~known)

    @property
    def score(self) -> Score:
        """The score so far."""
        table = self._table
        items = items_at(table) if self._final_items is None else self._final_items
        return worded_score(table, items)

    @property
    def events(self) -> tuple[Event, ...]:
        """What the seat has seen happen since the deal. Later views only append to it."""
        events = self._log.events()
        if self._draws:
            draws = iter(self._draws)
            for index, event in enumerate(events):
                if type(event) is CardDrawn and event.seat == self.seat:
                    events[index] = CardDrawn(event.seat, next(draws))
        return (*events, DealEnded(self.score)) if self.is_over else tuple(events)

    @property
    def _table(self) -> Table:
        return self._last.table

    @property
    def _log(self) -> Log:
        return self._last

    def _unplaced(self) -> int:
        """The cards that are neither played nor face up in the stock."""
        return self._table._unplayed & ~self._table._face_up()

    def _dummy_cards(self) -> int:
        return sum(link.dummy_cards for link in self._log.links())

    def _identity(self) -> tuple[object, ...]:
        own = self.seat, self.legal_moves, self._hand, self._draws, self._final_items
        return self._opening, self.history, self._dummy_cards(), own

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        # As one text, so that equal views give equal bytes however their moves were made.
        lists = self.history, self.legal_moves, self._draws
        moves = "\n".join(" ".join(map(str, items)) for items in lists)
        cards = self._hand, self._dummy_cards()
        return _unpickle, (self._opening, self.seat, moves, *cards, self._final_items)

    _repr_pretty_ = print_as_repr

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View for {who} of {self._summary()}, hand {self.hand or 'empty'}>"


def view(state: State, seat: int | None) -> View:
    """All that ``seat`` may know of `state`; with ``None``, all that a spectator may.

    Two states that the seat cannot tell apart give equal views.

    >>> seen = tt.view(tt.deal(tt.Tute(players=2), seed=7), 0)
    >>> len(seen.hand), seen.hand_sizes, seen.stock_size, len(seen.unseen)
    (8, (8, 8), 24, 31)
    """
    position = require(state, State, "state")._position
    table, log = position.table, log_of(position)
    final = items_at(table, position.secrets) if table._ledger.over else None
    if seat is None:
        return View(log, None, (), 0, (), final)
    opening = table._ledger.opening
    hand = position.secrets.received[opening.game._seat(seat, "seat")] & table._unplayed
    legal = position.legal if seat == table._actor() else ()
    draws = _draws(position, seat) if opening.layout._stock_size else ()
    return View(log, seat, legal, hand, draws, final)


def _draws(position: Position, seat: int) -> tuple[Card, ...]:
    draws = []
    while (previous := position.previous) is not None:
        if position.secrets.drawn is not previous.secrets.drawn and position.secrets.drawn:
            draws.append(position.secrets.drawn[seat - position.table._ledger.leader])
        position = previous
    return tuple(reversed(draws))


def _unpickle(
    opening: Opening,
    seat: int | None,
    moves: str,
    hand: int,
    dummy_cards: int,
    final_items: tuple[ScoreItem, ...] | None,
) -> View:
    game = opening.game
    history, legal, draws = (line.split() for line in moves.split("\n"))
    log = Log(first_table(opening))
    for text in history:
        log = log.after(game._moves[text], dummy_cards)
    legal_moves = tuple(game._moves[text] for text in legal)
    return View(log, seat, legal_moves, hand, tuple(map(game.deck._own, draws)), final_items)
