"""The whole of a deal at one moment, secrets included, and the one transition between moments."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from tricktaking.core.cards.card import Card
from tricktaking.core.engine.flow import after_call, after_trick, before_lead, first_progress
from tricktaking.core.engine.log import Log
from tricktaking.core.engine.rulebook import Rulebook
from tricktaking.core.engine.situations import NO_OFFERS, Situation
from tricktaking.core.sheet.calls import Call, Move
from tricktaking.core.sheet.facts import Facts, Opening, Progress
from tricktaking.core.sheet.holding import Holding
from tricktaking.core.sheet.sheet import listed_notes
from tricktaking.core.sheet.table import Table

NO_NOTES: frozenset[Hashable] = frozenset()


@dataclass(slots=True, eq=False, repr=False)
class Secrets:
    """Where the hidden cards are. Playing a card changes none of this, so moves can share it."""

    received: tuple[int, ...]  # by seat, the cards held and those since played
    stock: tuple[Card, ...]
    drawn: tuple[Card, ...]  # after the last trick, in order from its winner
    notes: tuple[frozenset[Hashable], ...]


@dataclass(slots=True, init=False, eq=False, repr=False)
class Node:
    """A moment of a deal, in one object. `settle` makes it, and nothing changes it afterwards."""

    book: Rulebook
    # What everyone knows.
    progress: Progress
    situation: Situation
    unplayed: int
    cards: tuple[Card, ...]  # the trick so far
    # What they do not.
    secrets: Secrets
    ready: tuple[Call, ...]  # the calls on offer whose cards the seat to move holds
    legal: tuple[Move, ...]
    # The past, on which nothing that follows depends.
    previous: Node | None
    move: Move | None
    # Caches.
    table: Table | None
    log: Log | None

    def facts(self) -> Facts:
        """The public facts alone, with no way back to the rest: for a hook, or a view."""
        trick = self.situation
        facts = Facts()
        facts.progress, facts.unplayed, facts.cards = self.progress, self.unplayed, self.cards
        facts.trump, facts.turn, facts.asking = trick.trump, trick.turn, trick.asking
        facts.best, facts.winning = trick.best, trick.winning
        return facts

    def holding(self) -> Holding:
        """The secrets of the seat to move, for a hook."""
        secrets, seat = self.secrets, self.situation.turn
        hand = secrets.received[seat] & self.unplayed
        drawn = secrets.drawn[seat - self.progress.leader] if secrets.drawn else None
        return Holding((self.book.ranking, hand, drawn, secrets.notes[seat], self.ready))

    def hands(self) -> tuple[int, ...]:
        """By seat, the cards held."""
        unplayed = self.unplayed
        return tuple([cards & unplayed for cards in self.secrets.received])

    def line(self) -> list[Node]:
        """Every node from the deal to this one."""
        line = [self]
        while (previous := line[-1].previous) is not None:
            line.append(previous)
        return line[::-1]


def first_node(
    book: Rulebook, opening: Opening, hands: Iterable[int], stock: Iterable[Card]
) -> Node:
    """The node before any move, for a deal that is known to be valid."""
    secrets = Secrets(tuple(hands), tuple(stock), (), (NO_NOTES,) * opening.players)
    now = first_progress(opening)
    situation = before_lead(book, now, opening.trump, opening.cards)
    return settle(book, now, situation, opening.cards, (), secrets, None, None)


def blind_node(book: Rulebook, opening: Opening, dummy_cards: int) -> Node:
    """A first node with no cards but the dummy's, from which to rebuild the log of a view."""
    hands = [dummy_cards if seat == opening.dummy else 0 for seat in range(opening.players)]
    return first_node(book.blind(), opening, hands, ())


def advance(node: Node, move: Move) -> Node:
    """The node after a move, which the caller knows to be legal."""
    book, now, was, secrets = node.book, node.progress, node.situation, node.secrets
    if book.remember and (book.remembers_all or (node.ready and book.remembers(node.ready))):
        noted = book.remember(node.table or Table(node.facts()), node.holding(), move)
        secrets = _noted(secrets, was.turn, noted) if noted else secrets

    if not isinstance(move, Card):
        if move.takes_turn_up and secrets.stock:
            secrets = _exchanged(node, secrets, move)
        now = after_call(now, was.turn, move, was.trump)
        situation = was if node.cards else before_lead(book, now, was.trump, node.unplayed)
        return settle(book, now, situation, node.unplayed, node.cards, secrets, node, move)

    bit = book.ranking.bit[move]
    unplayed = node.unplayed ^ bit
    known = was.after.get(move if bit & was.beaters else None)
    situation = known or book.situations.after(was, move)
    if situation.turn != now.leader:
        cards = node.cards + (move,)  # noqa: RUF005 (unpacking would build a list first)
        return settle(book, now, situation, unplayed, cards, secrets, node, move)

    now = after_trick(now, unplayed, situation.winning or 0)
    if secrets.stock or secrets.drawn:
        secrets = _drawn(secrets, now)
    settled = book.keeps_trump and unplayed & book.ranking.suits[was.trump] != 0
    situation = before_lead(book, now, was.trump, unplayed, settled)
    return settle(book, now, situation, unplayed, (), secrets, node, move)


def settle(
    book: Rulebook,
    progress: Progress,
    situation: Situation,
    unplayed: int,
    cards: tuple[Card, ...],
    secrets: Secrets,
    previous: Node | None,
    move: Move | None,
) -> Node:
    """The node with these fields, and the moves that are legal in it."""
    node = Node()
    node.book = book
    node.progress = progress
    node.situation = situation
    node.unplayed = unplayed
    node.cards = cards
    node.secrets = secrets
    node.previous = previous
    node.move = move
    node.table = node.log = None
    node.ready = ()
    if progress.over:
        node.legal = ()
        return node

    wants, offers = situation.wants, situation.offers
    if wants is None or offers is None:
        node.table = table = Table(node.facts())
        offers = offers or book.offers(table, situation)

    playable = hand = secrets.received[situation.turn] & unplayed
    if wants is None:
        playable = book.allowed(situation, table, hand)
    else:
        for wanted_cards in wants:  # `narrowed`, without the cost of a call
            playable = playable & wanted_cards or playable
    node.legal = () if situation.asking else book.ranking.unpack(playable)

    if offers is not NO_OFFERS and (ready := offers.ready(hand)):
        node.ready = ready
        node.table = table = node.table or Table(node.facts())
        holding = node.holding()
        for call in reversed(ready):
            if book.why_not_call(table, holding, call) is None:
                node.legal = (call, *node.legal)
    return node


def log_of(node: Node) -> Log:
    """The public part of the line that led here. Each link is built once, when first wanted."""
    pending = []
    link: Node | None = node
    while link is not None and link.log is None:
        pending.append(link)
        link = link.previous
    for link in reversed(pending):
        cards, now = 0, link.progress
        first_lead = len(link.cards) == 1 and not now.recent_winners and type(link.move) is Card
        if first_lead and now.opening.dummy is not None:
            cards = link.hands()[now.opening.dummy]
        before = None if link.previous is None else link.previous.log
        link.log = Log(link.facts(), before, link.move, cards)
    assert node.log is not None
    return node.log


def _noted(secrets: Secrets, seat: int, noted: Iterable[Hashable]) -> Secrets:
    notes = list(secrets.notes)
    notes[seat] = notes[seat].union(listed_notes(noted))
    return Secrets(secrets.received, secrets.stock, secrets.drawn, tuple(notes))


def _drawn(secrets: Secrets, now: Progress) -> Secrets:
    """Each seat takes a card, the trick's winner first, if the stock has any."""
    received, stock = list(secrets.received), secrets.stock
    players, bit = len(received), now.opening.ranking.bit
    drawn = stock[:players]
    seat = now.leader - players  # counting from the end, so that it wraps round
    for card in drawn:
        received[seat] |= bit[card]
        seat += 1
    return Secrets(tuple(received), stock[players:], drawn, secrets.notes)


def _exchanged(node: Node, secrets: Secrets, call: Call) -> Secrets:
    opening, received = node.progress.opening, list(secrets.received)
    (given,) = call.shows(opening.deck, node.situation.trump)
    received[node.situation.turn] ^= opening.ranking.pack([given, secrets.stock[-1]])
    return Secrets(tuple(received), (*secrets.stock[:-1], given), secrets.drawn, secrets.notes)
