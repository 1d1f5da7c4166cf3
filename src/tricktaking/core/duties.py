"""Duties: the rules that say which cards a player must choose from."""

from __future__ import annotations

from collections.abc import Callable

from attrs import frozen

from tricktaking.core.cards import Card
from tricktaking.core.deck import Hand
from tricktaking.core.table import Table


@frozen
class Duty:
    """A rule of the form "play one of these cards if you can".

    Each duty in turn narrows the cards that the ones before it allow, unless that would leave
    none. The same value gives the legal cards, the reason for a refusal, and what a play
    reveals about a hidden hand.

    Attributes:
        rule: The code of a refusal, which is also the key of its words in `Game.wording`.
        wants: Gives the cards that satisfy the duty; none, or all, when it does not apply.
    """

    rule: str
    wants: Callable[[Table], Hand]

    def allows(self, table: Table, hand: Hand, card: Card) -> bool:
        """Whether playing `card` from `hand` keeps this duty, taken alone."""
        return card in Hand(hand._deck, allowed(hand._bits, table, (self,)))


def allowed(cards: int, table: Table, duties: tuple[Duty, ...]) -> int:
    """Those of `cards` that the duties allow."""
    deck = table._ledger.opening.deck
    for duty in duties:
        wants = duty.wants  # apart from the call, which Python would first try as a method's
        wanted = wants(table)
        cards = cards & (wanted._bits if wanted._deck is deck else deck._pack(wanted)) or cards
        if not cards & cards - 1:
            break  # one card is left, and no later duty can take it away
    return cards


def ruled_out(card: Card, table: Table) -> int:
    """The cards that a player cannot hold, given that the duties let them play `card`."""
    bit, candidates, absent = table.deck._bit[card], table.deck.cards._bits, 0
    for duty in duties_at(table):
        wanted = candidates & table.deck.cards._bits_of(duty.wants(table))
        if bit & wanted:
            candidates = wanted
        else:
            absent |= wanted
    return absent


def duties_at(table: Table) -> tuple[Duty, ...]:
    """The game's duties, after the layout's own."""
    opening = table._ledger.opening
    duties = opening.game.duties(table)
    return duties if opening.first_card is None else (_LEAD_OPENING_CARD, *duties)


def _opening_card(table: Table) -> Hand:
    # It is led at once, so from the second card on nobody can meet this duty.
    deck, card = table.deck, table._ledger.opening.first_card
    return deck._none if card is None else Hand(deck, deck._bit[card])


def _suit_led(table: Table) -> Hand:
    deck = table._ledger.opening.deck
    return deck._by_suit[table._cards[0].suit] if table._cards else deck._none


def _higher_in_suit_led(table: Table) -> Hand:
    deck, best = table._ledger.opening.deck, table._best
    if best is None or best.suit is not table._cards[0].suit:
        return deck._none
    return deck._beaters[None][best]


def _winning_trumps(table: Table) -> Hand:
    deck, best, trump = table._ledger.opening.deck, table._best, table._trump
    if best is None or trump is None:
        return deck._none
    return deck._beaters[trump][best] if best.suit is trump else deck._by_suit[trump]


def _trumps(table: Table) -> Hand:
    return table.deck.suit(table._trump if table._cards else None)


_LEAD_OPENING_CARD = Duty("opening-lead", _opening_card)

#: Play a card of the suit led.
FOLLOW_SUIT = Duty("follow-suit", _suit_led)
#: Play a card of the suit led that takes the lead in the trick. None does once it is trumped.
HEAD_TRICK = Duty("beat-trick", _higher_in_suit_led)
#: Play a trump that takes the lead in the trick.
TRUMP_TO_WIN = Duty("play-trump", _winning_trumps)
#: Play a trump to a trick that has been led, even one that loses.
PLAY_TRUMP = Duty("play-trump", _trumps)
