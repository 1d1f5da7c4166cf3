"""The public past of a deal, which states and views share."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import define, evolve

from tricktaking.core.cards import Card
from tricktaking.core.deck import Hand
from tricktaking.core.events import (
    CardDrawn,
    CardPlayed,
    CardsShown,
    Event,
    TrickWon,
    TrumpChanged,
)
from tricktaking.core.flow import after_call, after_card
from tricktaking.core.moves import Call, Move
from tricktaking.core.table import Table


@define(eq=False, repr=False, weakref_slot=False)
class Log:
    """One link in a chain of tables, back to the deal. It holds nothing secret.

    Only `_events` is ever assigned after construction, and it is a cache.
    """

    table: Table
    previous: Log | None = None
    move: Move | None = None
    dummy_cards: int = 0  # on the link of the first card led, which exposes them
    _events: tuple[Event, ...] | None = None

    def after(self, move: Move, dummy_cards: int = 0) -> Log:
        """The next link, from public facts alone: for rebuilding a view. Nothing is checked."""
        was = self.table
        table = after_card(was, move) if isinstance(move, Card) else after_call(was, move)
        return Log(table, self, move, 0 if table._exposed_dummy(move) is None else dummy_cards)

    def links(self) -> list[Log]:
        """Every link from the deal to this one."""
        links = []
        link: Log | None = self
        while link is not None:
            links.append(link)
            link = link.previous
        links.reverse()
        return links

    def moves(self) -> tuple[Move, ...]:
        """The moves so far."""
        return tuple([link.move for link in self.links() if link.move is not None])

    def events(self) -> list[Event]:
        """What a spectator has seen so far, short of the final score."""
        events: list[Event] = []
        for link in self.links():
            if link._events is None:
                link._events = tuple(link._own_events())
            events += link._events
        return events

    def _own_events(self) -> Iterator[Event]:
        if self.previous is None or self.move is None:
            yield from _dealt(self.table)
            return
        before, after = self.previous.table, self.table
        if isinstance(self.move, Call):
            yield from _called(before, self.move, after)
        else:
            yield CardPlayed(before.turn, self.move)
            dummy = after._ledger.opening.dummy
            if self.dummy_cards and dummy is not None:
                yield CardsShown(dummy, Hand(after.deck, self.dummy_cards))
            if not after._cards:
                yield from _closed(before, self.move, after)
        if after.trump is not before.trump:
            yield TrumpChanged(after.trump)


def _dealt(table: Table) -> Iterator[Event]:
    opening = table._ledger.opening
    if opening.turn_up is not None and not table.stock_size:
        yield CardsShown(opening.dealer, table.deck.hand([opening.turn_up]))
    if opening.first_card is not None:
        yield CardsShown(opening.leader, table.deck.hand([opening.first_card]))


def _called(before: Table, call: Call, after: Table) -> Iterator[Event]:
    yield after.calls[-1]
    taken = [before.turn_up] if call.takes_turn_up and before.turn_up else []
    if cards := taken or call.shows(before.deck, before.trump):
        yield CardsShown(before.turn, before.deck.hand(cards))


def _closed(before: Table, card: Card, after: Table) -> Iterator[Event]:
    trick, winner = before.trick, after.leader
    seats = (*trick.seats, before.turn)
    yield TrickWon(
        evolve(trick, cards=(*trick.cards, card), seats=seats, winning=winner, winner=winner)
    )
    if before.stock_size:
        *first, last = after._seats(len(seats))
        yield from (CardDrawn(seat, None) for seat in first)
        yield CardDrawn(last, None if after.stock_size else before.turn_up)
