"""Duties: what says which cards a player must choose from."""

from collections.abc import Callable, Iterable

from attrs import frozen

from tricktaking.core.cards.card import Card
from tricktaking.core.cards.deck import Hand, bits_of
from tricktaking.core.errors import wrong_type
from tricktaking.core.records import record_of
from tricktaking.core.sheet.facts import Facts
from tricktaking.core.sheet.table import Table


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
        return card in (hand & self.wants(table) or hand)


@frozen
class FromFacts:
    """The `wants` of one of the core's duties, which reads only the trick, and works on bits."""

    bits: Callable[[Facts], int]

    def __call__(self, table: Table) -> Hand:
        return Hand((record_of(table.deck), self.bits(record_of(table))))


def wanted(duty: Duty, table: Table) -> int:
    """The cards that satisfy a duty."""
    wants, facts = duty.wants, record_of(table)
    if type(wants) is FromFacts:
        return wants.bits(facts)
    if not isinstance(cards := wants(table), (Hand, Iterable)):
        raise wrong_type(cards, "Hand", f"what the duty {duty.rule!r} wants")
    return bits_of(cards, facts.progress.opening.ranking)


def wants_of(duties: Iterable[Duty], table: Table) -> tuple[int, ...]:
    """The cards that each duty wants, if any."""
    return tuple([cards for duty in duties if (cards := wanted(duty, table))])


def narrowed(cards: int, wants: tuple[int, ...]) -> int:
    """What is left of some cards after each duty in turn, passing over one that wants none."""
    for wanted_cards in wants:
        cards = cards & wanted_cards or cards
    return cards


def _opening_card(facts: Facts) -> int:
    opening = facts.progress.opening
    return 0 if opening.first_card is None else opening.ranking.bit[opening.first_card]


def _suit_led(facts: Facts) -> int:
    return facts.progress.opening.ranking.under[facts.trump][facts.led()]


def _trumps(facts: Facts) -> int:
    return facts.progress.opening.ranking.under[facts.trump][facts.trump] if facts.cards else 0


def _beaters(facts: Facts) -> int:
    best = facts.best
    return 0 if best is None else facts.progress.opening.ranking.beaters[facts.trump][best]


def _higher_in_suit_led(facts: Facts) -> int:
    return _beaters(facts) & _suit_led(facts)


def _winning_trumps(facts: Facts) -> int:
    return _beaters(facts) & _trumps(facts)


LEAD_OPENING_CARD = Duty("opening-lead", FromFacts(_opening_card))

#: Play a card of the suit led.
FOLLOW_SUIT = Duty("follow-suit", FromFacts(_suit_led))
#: Play a card of the suit led that takes the lead in the trick. None does once it is trumped.
HEAD_TRICK = Duty("beat-trick", FromFacts(_higher_in_suit_led))
#: Play a trump that takes the lead in the trick.
TRUMP_TO_WIN = Duty("play-trump", FromFacts(_winning_trumps))
#: Play a trump to a trick that has been led, even one that loses.
PLAY_TRUMP = Duty("play-trump", FromFacts(_trumps))
