"""Who may hold which card, as far as one seat can tell.

A deal puts each card in one slot: a hand as dealt, one draw from the stock, or what is left of the
stock. Going through the log narrows the cards that each slot may have had. A card first seen in a
hand was in one of that seat's slots so far. A card that a duty would have forced was in none of
them. Every deal that fits the view keeps to the slots. The converse can fail, because a rule about
calls may concern several cards at once, and only a replay finds that out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tricktaking.core.cards.card import Card
from tricktaking.core.engine.log import Log, Sight
from tricktaking.core.engine.nodes import Node, first_node
from tricktaking.core.engine.rulebook import Rulebook, rulebook
from tricktaking.core.sheet.duties import wants_of
from tricktaking.core.sheet.facts import Facts
from tricktaking.core.sheet.table import Table


@dataclass(slots=True)
class Slot:
    """Cards that were dealt to one place."""

    seat: int | None  # who got them; nobody for the stock
    size: int
    allowed: int  # the cards that may have been dealt there


class Knowledge:
    """What follows from a seat's sight of a deal. With `infer`, from the duties too.

    Attributes:
        shown: By seat, the cards still held that everyone has seen.
        unseen: The cards in play that the seat cannot place.
        slots: The hands as dealt, by seat, and then the stock from the top.
    """

    def __init__(self, sight: Sight, *, infer: bool = True) -> None:
        self._sight, self._book, self._infer = sight, rulebook(sight.game), infer
        links, now = sight.log.links(), sight.log.facts.progress
        first, seats = links[0].facts, range(now.opening.players)
        face_up = first.face_up()
        self.shown = [0 for _ in seats]
        self.unseen = first.unplayed & ~face_up
        self.slots = [Slot(seat, first.progress.hand_size, self.unseen) for seat in seats]

        own_draws = iter(sight.draws)
        for link in links:
            self._follow(link, own_draws)
        self._holds(sight.seat, sight.hand)
        self._lacks(sight.seat, self.unseen)
        face_down = now.stock_size - bool(face_up) if now.stock_size else 0
        self.slots += [Slot(None, face_down, self.unseen), Slot(None, face_up.bit_count(), face_up)]

    def may_hold(self, seat: int) -> int:
        """The unseen cards that a seat may have."""
        cards = 0
        for slot in self.slots:
            cards |= slot.allowed if slot.seat == seat else 0
        return cards & self.unseen

    def is_certain(self, seat: int) -> bool:
        """Whether it is known which cards a seat has had, and when it got each."""
        once = twice = 0
        for slot in self.slots:
            once, twice = once | slot.allowed, twice | once & slot.allowed
        return all((s.allowed & ~twice).bit_count() == s.size for s in self.slots if s.seat == seat)

    def dealt(self, piles: Sequence[Sequence[Card]]) -> Node:
        """The start of the deal that has these cards in each slot."""
        opening = self._sight.log.facts.progress.opening
        hands = map(opening.ranking.pack, piles[: opening.players])
        stock = (card for pile in piles[opening.players :] for card in pile)
        return first_node(self._book, opening, hands, stock)

    def _follow(self, link: Log, own_draws: Iterator[Card]) -> None:
        ranking, move = self._book.ranking, link.move
        if link.previous is not None and move is not None:
            before, seat = link.previous.facts, link.previous.facts.turn
            is_card = isinstance(move, Card)
            needed = ranking.pack(
                (move,)
                if isinstance(move, Card)
                else move.shows(self._book.game.deck, before.trump)
            )
            if is_card and self._infer and seat != self._sight.seat:
                self._lacks(seat, ruled_out(self._book, before, needed))
            self._holds(seat, needed)
            if isinstance(move, Card) or move.takes_turn_up:
                self.shown[seat] &= ~needed
        for seat, cards in link.shown():
            self._holds(seat, cards)
            self.shown[seat] |= cards
        for seat, face_up in link.draws():
            own = next(own_draws, None) if seat == self._sight.seat else None
            if face_up is not None:
                self.shown[seat] |= ranking.bit[face_up]
            elif own is None:
                self.slots.append(Slot(seat, 1, self.unseen))
            else:
                card = ranking.bit[own] & self.unseen
                self._holds(None, card)
                self.slots.append(Slot(seat, 1, card))

    def _holds(self, seat: int | None, cards: int) -> None:
        if cards := cards & self.unseen:
            self.unseen ^= cards
            for slot in self.slots:
                if slot.seat != seat:
                    slot.allowed &= ~cards

    def _lacks(self, seat: int | None, cards: int) -> None:
        if cards := cards & self.unseen:
            for slot in self.slots:
                if slot.seat == seat:
                    slot.allowed &= ~cards


def ruled_out(book: Rulebook, facts: Facts, played: int) -> int:
    """The cards that a player cannot hold, given that the duties let them play a card."""
    candidates, absent, table = book.ranking.all, 0, Table(facts)
    for wanted_cards in wants_of(book.duties(table), table):
        wants = candidates & wanted_cards
        if played & wants:
            candidates = wants
        else:
            absent |= wants
    return absent
