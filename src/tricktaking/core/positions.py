"""The whole of a deal at one moment, secrets included, and the one transition between moments.

The classes here are built on every move, so they are not frozen, but nothing changes them.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from attrs import define, evolve

from tricktaking.core.cards import Card
from tricktaking.core.duties import allowed, duties_at
from tricktaking.core.errors import TrickTakingError
from tricktaking.core.flow import after_call, after_card, first_table
from tricktaking.core.holding import Holding
from tricktaking.core.log import Log
from tricktaking.core.moves import Call, Move
from tricktaking.core.offers import open_calls
from tricktaking.core.scores import ScoreItem
from tricktaking.core.table import Ledger, Opening, Table, blank

NO_NOTES: frozenset[Hashable] = frozenset()


@define(eq=False, repr=False, weakref_slot=False)
class Secrets:
    """Where the hidden cards are. Playing a card changes none of this, so moves can share it."""

    received: tuple[int, ...]  # by seat, the cards held and those since played
    stock: tuple[Card, ...]
    drawn: tuple[Card, ...]  # after the last trick, in order from its winner
    notes: tuple[frozenset[Hashable], ...]


@define(eq=False, repr=False, weakref_slot=False)
class Position:
    """A moment of a deal. All that can follow depends on `table` and `secrets` alone."""

    table: Table
    secrets: Secrets
    holding: Holding  # of the seat to move
    legal: tuple[Move, ...]
    previous: Position | None
    move: Move | None
    log: Log | None = None  # a cache, for `log_of`

    def hands(self) -> tuple[int, ...]:
        """By seat, the cards held."""
        unplayed = self.table._unplayed
        return tuple([cards & unplayed for cards in self.secrets.received])

    def line(self) -> list[Position]:
        """Every position from the deal to this one."""
        line = [self]
        while (previous := line[-1].previous) is not None:
            line.append(previous)
        return line[::-1]


def first_position(opening: Opening, hands: Iterable[int], stock: tuple[Card, ...]) -> Position:
    """The position before any move, for a deal that is known to be valid."""
    secrets = Secrets(tuple(hands), stock, (), (NO_NOTES,) * opening.players)
    return settle(first_table(opening), secrets, None, None)


def advance(position: Position, move: Move) -> Position:
    """The position after a move, which the caller knows to be legal."""
    table, secrets = position.table, position.secrets
    if noted := table._ledger.opening.game.remember(table, position.holding, move):
        secrets = _noted(secrets, table._turn, noted)
    if isinstance(move, Card):
        table = after_card(table, move)
        if not table._cards and (secrets.stock or secrets.drawn):
            secrets = _drawn(secrets, table._ledger)
    else:
        if move.takes_turn_up:
            secrets = _exchanged(secrets, table, move)
        table = after_call(table, move)
    return settle(table, secrets, position, move)


def settle(
    table: Table, secrets: Secrets, previous: Position | None, move: Move | None
) -> Position:
    """The position with these facts, and the moves that are legal in it."""
    ledger, seat = table._ledger, table._turn
    opening = ledger.opening
    game = opening.game

    holding = blank(Holding)
    holding._deck = deck = opening.deck
    holding._bits = hand = secrets.received[seat] & table._unplayed
    holding._drawn = secrets.drawn[seat - ledger.leader] if secrets.drawn else None
    holding._notes = secrets.notes[seat]
    holding._ready = ()

    legal: tuple[Move, ...] = ()
    if not ledger.over:
        if offer := game.offered(table):
            for call, shown in open_calls(table, offer):
                if shown & hand == shown:
                    holding._ready += (call,)
            for call in holding._ready:
                if game.why_not_call(table, holding, call) is None:
                    legal += (call,)
        if not table._asking:
            duties = game.duties(table) if opening.first_card is None else duties_at(table)
            legal += deck._unpack(allowed(hand, table, duties) if duties else hand)

    position = blank(Position)
    position.table = table
    position.secrets = secrets
    position.holding = holding
    position.legal = legal
    position.previous = previous
    position.move = move
    position.log = None
    return position


def items_at(table: Table, secrets: Secrets | None = None) -> tuple[ScoreItem, ...]:
    """The game's score items. Notes are secret, so it sees them only once the deal is over."""
    opening = table._ledger.opening
    notes = secrets.notes if secrets and table.is_over else (NO_NOTES,) * opening.players
    items, sides = tuple(opening.game.items(table, notes)), len(opening.layout.sides)
    for item in items:
        if not 0 <= item.side < sides:
            raise TrickTakingError(f"items() gave {item!r}, but the game has {sides} sides")
    return items


def log_of(position: Position) -> Log:
    """The public part of the line that led here. Each link is built once, when first wanted."""
    pending = []
    link: Position | None = position
    while link is not None and link.log is None:
        pending.append(link)
        link = link.previous
    for link in reversed(pending):
        dummy = link.table._exposed_dummy(link.move)
        cards = 0 if dummy is None else link.hands()[dummy]
        before = None if link.previous is None else link.previous.log
        link.log = Log(link.table, before, link.move, cards)
    assert position.log is not None
    return position.log


def _noted(secrets: Secrets, seat: int, noted: Iterable[Hashable]) -> Secrets:
    if isinstance(noted, str):
        raise TypeError(f"remember() must give a list of notes, such as [{noted!r}]")
    notes = list(secrets.notes)
    notes[seat] = notes[seat].union(noted)
    return Secrets(secrets.received, secrets.stock, secrets.drawn, tuple(notes))


def _drawn(secrets: Secrets, ledger: Ledger) -> Secrets:
    """Each seat takes a card, the trick's winner first, if the stock has any."""
    received, stock, bit = list(secrets.received), secrets.stock, ledger.opening.deck._bit
    players = len(received)
    drawn = stock[:players]
    seat = ledger.leader - players  # counting from the end, so that it wraps round
    for card in drawn:
        received[seat] |= bit[card]
        seat += 1
    return Secrets(tuple(received), stock[players:], drawn, secrets.notes)


def _exchanged(secrets: Secrets, table: Table, call: Call) -> Secrets:
    (given,) = call.shows(table.deck, table._trump)
    received = list(secrets.received)
    received[table._turn] ^= table.deck._pack([given, secrets.stock[-1]])
    return evolve(secrets, received=tuple(received), stock=(*secrets.stock[:-1], given))
