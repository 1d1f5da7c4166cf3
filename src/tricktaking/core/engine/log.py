"""The public past of a deal, which states and views share, and what one seat adds to it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from tricktaking.core.cards.card import Card
from tricktaking.core.sheet.calls import Call, Event, Move
from tricktaking.core.sheet.facts import Facts
from tricktaking.core.sheet.game import Game


@dataclass(slots=True, eq=False, repr=False)
class Log:
    """One link in a chain of facts, back to the deal. It holds nothing secret."""

    facts: Facts
    previous: Log | None = None
    move: Move | None = None
    dummy_cards: int = 0  # on the link of the first card led, which exposes them
    events: tuple[Event, ...] | None = None  # a cache of those that this link's move brought

    def links(self) -> list[Log]:
        """Every link from the deal to this one."""
        links = [self]
        while (previous := links[-1].previous) is not None:
            links.append(previous)
        return links[::-1]

    def moves(self) -> tuple[Move, ...]:
        """The moves so far."""
        return tuple([link.move for link in self.links() if link.move is not None])

    def shown(self) -> Iterator[tuple[int, int]]:
        """Each seat that the deal, or this link's move, shows to hold some cards, with them."""
        opening = self.facts.progress.opening
        bit = opening.ranking.bit
        if self.previous is None:
            if opening.turn_up is not None and not self.facts.progress.stock_size:
                yield opening.dealer, bit[opening.turn_up]
            if opening.first_card is not None:
                yield opening.leader, bit[opening.first_card]
        elif isinstance(self.move, Call):
            before = self.previous.facts
            taken = before.face_up() if self.move.takes_turn_up else 0
            if cards := taken or opening.ranking.pack(self.move.shows(opening.deck, before.trump)):
                yield before.turn, cards
        elif self.dummy_cards and opening.dummy is not None:
            yield opening.dummy, self.dummy_cards

    def draws(self) -> Iterator[tuple[int, Card | None]]:
        """Each seat that drew after this link's move, with its card if that lay face up."""
        now = self.facts.progress
        if self.previous and (was := self.previous.facts.progress).stock_size > now.stock_size:
            *first, last = self.facts.seats(now.opening.players)
            yield from ((seat, None) for seat in first)
            yield last, None if now.stock_size else was.turn_up


@dataclass(slots=True, eq=False, repr=False)
class Sight:
    """All that one seat has seen: the log, and its own cards. A spectator has no seat."""

    game: Game
    log: Log
    seat: int | None = None
    hand: int = 0
    draws: tuple[Card, ...] = ()  # every card that the seat has drawn, in order

    def dummy_cards(self) -> int:
        """The dummy's cards as they were exposed, if they have been."""
        return sum(link.dummy_cards for link in self.log.links())
