"""What happens at the table, one value for each thing that a client might animate."""

from collections.abc import Iterator

from attrs import evolve, frozen

from tricktaking.core.cards.card import Card, Suit
from tricktaking.core.cards.deck import Hand
from tricktaking.core.cards.trick import Trick
from tricktaking.core.engine.log import Log
from tricktaking.core.sheet.calls import Event
from tricktaking.core.sheet.scoring import Score


@frozen
class CardPlayed(Event):
    """A card left a seat's hand for the trick."""

    seat: int
    card: Card


@frozen
class CardsShown(Event):
    """Everyone saw that a seat holds these cards."""

    seat: int
    cards: Hand


@frozen
class TrickWon(Event):
    """A trick closed."""

    trick: Trick


@frozen
class CardDrawn(Event):
    """A seat drew from the stock. To others ``card`` is ``None``, unless it lay face up."""

    seat: int
    card: Card | None


@frozen
class TrumpChanged(Event):
    """The trump is no longer what it was. The trump that a deal starts with is no change."""

    trump: Suit | None


@frozen
class DealEnded(Event):
    """The deal is over."""

    score: Score


def events_of(log: Log) -> list[Event]:
    """What a spectator has seen so far, short of the final score."""
    events: list[Event] = []
    for link in log.links():
        if link.events is None:
            link.events = tuple(_brought_by(link))
        events += link.events
    return events


def _brought_by(link: Log) -> Iterator[Event]:
    move, after = link.move, link.facts
    before, now = link.previous.facts if link.previous else after, after.progress
    if move is not None:
        yield CardPlayed(before.turn, move) if isinstance(move, Card) else now.calls[-1]
    for seat, cards in link.shown():
        yield CardsShown(seat, Hand((now.opening.ranking, cards)))
    if isinstance(move, Card) and not after.cards:
        trick, winner = before.trick(), now.leader
        played, seats = (*trick.cards, move), (*trick.seats, before.turn)
        yield TrickWon(evolve(trick, cards=played, seats=seats, winning=winner, winner=winner))
        yield from (CardDrawn(seat, card) for seat, card in link.draws())
    if after.trump is not before.trump:
        yield TrumpChanged(after.trump)
