"""The places that a deal puts cards in, and which cards a view allows in each."""

from __future__ import annotations

from attrs import define

from tricktaking.core.duties import ruled_out
from tricktaking.core.events import Called, CardDrawn, CardPlayed, CardsShown
from tricktaking.core.views import View


@define
class Slot:
    """Cards that were dealt to one place: a hand, one draw, or the stock still face down."""

    seat: int | None  # who got them; nobody for the stock
    size: int
    allowed: int  # the cards that may have been dealt there, as bits of the deck


def slots_of(view: View) -> list[Slot]:
    """The hands as dealt, by seat, and then the stock from the top.

    Every deal that fits the view keeps to these. The converse can fail, because a rule about
    calls may concern several cards at once, and only a replay finds that out.
    """
    links = view._log.links()
    first, deck = links[0].table, view.game.deck
    face_up = first._face_up()
    hidden = first._unplayed & ~face_up  # the cards that the seat has not yet come across
    slots = [Slot(seat, first.hand_size, hidden) for seat in range(view.game.players)]

    def reveal(holder: int | None, cards: int) -> None:
        """A card first seen in a hand was dealt to it or already drawn by it."""
        nonlocal hidden
        if cards := cards & hidden:
            hidden ^= cards
            for slot in slots:
                if slot.seat != holder:
                    slot.allowed &= ~cards

    def rule_out(holder: int | None, cards: int) -> None:
        """A card missing from a hand was not dealt to it, though it may be drawn later."""
        if cards := cards & hidden:
            for slot in slots:
                if slot.seat == holder:
                    slot.allowed &= ~cards

    tables = (link.table for link in links)  # before each move
    for event in view.events:
        if type(event) is CardPlayed:
            rule_out(event.seat, ruled_out(event.card, next(tables)))
            reveal(event.seat, deck._bit[event.card])
        elif type(event) is Called:
            reveal(event.seat, deck._pack(event.call.shows(deck, next(tables).trump)))
        elif type(event) is CardsShown:
            reveal(event.seat, event.cards._bits)
        elif type(event) is CardDrawn:
            if event.card is None:
                slots.append(Slot(event.seat, 1, hidden))
            elif card := deck._bit[event.card] & hidden:  # else it is the face-up card
                reveal(None, card)
                slots.append(Slot(event.seat, 1, card))
    reveal(view.seat, view._hand)
    rule_out(view.seat, hidden)

    face_down = view.stock_size - bool(face_up) if view.stock_size else 0
    return [*slots, Slot(None, face_down, hidden), Slot(None, face_up.bit_count(), face_up)]
