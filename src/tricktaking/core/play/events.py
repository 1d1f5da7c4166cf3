"""What happens at the table, one value for each thing that a client might animate."""

from collections.abc import Iterator
from itertools import islice

from attrs import evolve, frozen

from tricktaking.core.cards.card import Card, Suit
from tricktaking.core.cards.deck import Hand
from tricktaking.core.cards.trick import Trick
from tricktaking.core.engine.log import Log, Sight
from tricktaking.core.records import record_of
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
class CardPassed(Event):
    """A seat chose a card for the seat ``to``, or to put out of play. To others it is ``None``."""

    seat: int
    to: int | None
    card: Card | None


@frozen
class CardsReceived(Event):
    """The cards that ``giver`` chose reached a seat. To others ``cards`` is ``None``."""

    seat: int
    giver: int
    count: int
    cards: Hand | None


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


def events_seen(sight: Sight) -> list[Event]:
    """The same, with the cards that only this seat has seen."""
    events, seat = events_of(sight.log), sight.seat
    if not (sight.draws or sight.gifts or sight.receipts):
        return events
    draws, gifts, receipts = iter(sight.draws), iter(sight.gifts), iter(sight.receipts)
    for index, event in enumerate(events):
        if type(event) is CardDrawn and event.seat == seat:
            events[index] = CardDrawn(event.seat, next(draws))
        elif type(event) is CardPassed and event.seat == seat:
            events[index] = evolve(event, card=next(gifts))
        elif type(event) is CardsReceived and event.seat == seat:
            events[index] = evolve(event, cards=sight.game.deck.hand(islice(receipts, event.count)))
    return events


def _brought_by(link: Log) -> Iterator[Event]:
    move, after = link.move, link.facts
    before, now = link.previous.facts if link.previous else after, after.progress
    if gift := link.gift():
        yield CardPassed(gift.seat, gift.to, None)
        for transfer in link.arrivals():
            if transfer.to is not None:
                yield CardsReceived(transfer.to, transfer.seat, transfer.count, None)
    elif move is not None:
        yield CardPlayed(before.turn, move) if isinstance(move, Card) else now.calls[-1]
    for seat, cards in link.shown():
        yield CardsShown(seat, Hand((now.opening.ranking, cards)))
    if isinstance(move, Card) and not after.cards:
        trick, winner = before.trick(), now.leader
        played, seats = (*trick.cards, move), (*trick.seats, before.turn)
        closed = trick.leader, played, seats, trick.trump, winner, winner
        yield TrickWon(Trick(*closed, tops=record_of(trick)))
        yield from (CardDrawn(seat, card) for seat, card in link.draws())
    if after.trump is not before.trump:
        yield TrumpChanged(after.trump)
