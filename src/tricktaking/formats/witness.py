"""Checking one seat's account of a deal, when the other hands are not there to replay it with."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import xor
from typing import Never

from tricktaking.core.cards import Card
from tricktaking.core.deck import Hand
from tricktaking.core.duties import allowed, duties_at
from tricktaking.core.errors import NotationError
from tricktaking.core.events import CardDrawn, CardsShown
from tricktaking.core.flow import first_table
from tricktaking.core.log import Log
from tricktaking.core.moves import Move
from tricktaking.core.offers import open_calls
from tricktaking.core.positions import NO_NOTES, Position, Secrets, settle
from tricktaking.core.refusals import refuse_move, refuse_mover
from tricktaking.core.scores import ScoreItem
from tricktaking.core.table import Opening, Table
from tricktaking.formats.deals import bad_move


def public_log(opening: Opening, history: Iterable[Move], dummy_cards: int) -> Log:
    """The log of these moves, each of which some hand could have made."""
    log = Log(first_table(opening))
    for number, move in enumerate(history, start=1):
        table = log.table
        if table.is_over:
            raise bad_move(refuse_mover(table, move), str(move), number)
        if isinstance(move, Card):
            possible = not table._asking and move in table.unplayed
        else:
            possible = move in dict(open_calls(table, opening.game.offered(table)))
        if not possible:
            raise _refusal(table, move, number)
        log = log.after(move, dummy_cards)
    return log


def witnessed(
    log: Log, seat: int | None, hand: int, draws: Sequence[Card]
) -> tuple[tuple[Move, ...], tuple[ScoreItem, ...] | None]:
    """The legal moves of a seat that ends with `hand`, and the final score items if it can tell.

    Raises `NotationError` if a card is in two places, a hand has too many or too few, or a move
    is illegal given the cards that the seat knows of.
    """
    links, last = log.links(), log.table
    first, opening = links[0].table, last._ledger.opening
    own_draws = [e for e in log.events() if isinstance(e, CardDrawn) and e.seat == seat]
    if len(own_draws) != len(draws):
        raise _contradiction(f"seat {seat} drew {len(own_draws)} cards, not {len(draws)}")

    # Each card that came or went flips its bit, which leads back to the hands as dealt.
    dealt = [0] * opening.players
    for before, link in pairwise(links):
        assert link.move is not None
        dealt[before.table.turn] ^= _moved(before.table, link.move)
    witness = _Witness(first, seat, iter(draws))
    if opening.dummy is not None and any(isinstance(link.move, Card) for link in links):
        witness.deal(opening.dummy, sum(link.dummy_cards for link in links))
    if seat is not None:
        witness.deal(seat, reduce(xor, map(first.deck._bit.__getitem__, draws), dealt[seat] ^ hand))
    if all_seen := not (last.unplayed or first.stock_size):
        for each, cards in enumerate(dealt):
            witness.deal(each, cards)
    for number, link in enumerate(links):
        witness.follow(link, number)

    if not last.is_over:
        return witness.position().legal if seat == last._actor() else (), None
    try:
        return (), tuple(opening.game.items(last, witness.notes if all_seen else _SealedNotes()))
    except _SealedNotes.OpenedError:
        return (), None


class _SealedNotes(Sequence[Never]):
    """Stands in for notes that are not known, to find out whether a score rests on them."""

    class OpenedError(Exception):
        pass

    def __getitem__(self, index: object) -> Never:
        raise self.OpenedError

    def __len__(self) -> int:
        raise self.OpenedError


class _Witness:
    """The cards known to be in each hand, move by move. Some hands are known in full."""

    def __init__(self, table: Table, seat: int | None, draws: Iterator[Card]) -> None:
        players = table._ledger.opening.players
        self.table, self.seat, self.draws = table, seat, draws
        self.held = [0] * players
        self.notes = [NO_NOTES] * players
        self.known_in_full: set[int] = set()
        self.drawn: tuple[Card, ...] = ()

    def deal(self, seat: int, cards: int) -> None:
        """Learn the whole of a hand as it was dealt."""
        if cards.bit_count() != self.table.hand_size:
            raise _contradiction(
                f"seat {seat} would have been dealt {cards.bit_count()} cards,"
                f" not {self.table.hand_size}"
            )
        self._see(seat, cards)
        self.known_in_full.add(seat)

    def position(self) -> Position:
        """The position now, which is exact for a seat whose hand is known in full."""
        secrets = Secrets(tuple(self.held), (), self.drawn, tuple(self.notes))
        return settle(self.table, secrets, None, None)

    def follow(self, link: Log, number: int) -> None:
        """Take in the deal's `number`-th move, and what came of it."""
        before = self.table
        if link.move is not None:
            self._check(link.move, number)
            self.held[before.turn] ^= _moved(before, link.move)
            if isinstance(link.move, Card) and not link.table._cards:
                self.drawn = ()
        self.table = link.table
        for event in link._own_events():
            if isinstance(event, CardsShown):
                self._see(event.seat, event.cards._bits)
            elif isinstance(event, CardDrawn):
                self._draw(event, before)

    def _check(self, move: Move, number: int) -> None:
        table, seat = self.table, self.table.turn
        if seat in self.known_in_full:
            position = self.position()
            if move not in position.legal:
                raise bad_move(refuse_move(position, move), str(move), number)
            noted = table._ledger.opening.game.remember(table, position.holding, move)
            self.notes[seat] = self.notes[seat].union(noted)
            return
        cards = table.deck._pack(_needed(table, move))
        if cards & self._elsewhere(seat):
            raise _refusal(table, move, number)
        self._see(seat, cards)
        # A duty that bars a card from part of a hand bars it from the whole.
        if isinstance(move, Card) and not cards & allowed(self.held[seat], table, duties_at(table)):
            raise _refusal(table, move, number, self.held[seat])

    def _draw(self, event: CardDrawn, before: Table) -> None:
        card = next(self.draws) if event.seat == self.seat else event.card
        if card is None:
            return
        bit = before.deck._bit[card]
        if event.card not in (None, card) or bit & (self._elsewhere(event.seat) | sum(self.held)):
            raise _contradiction(f"seat {event.seat} cannot have drawn {card}")
        self.held[event.seat] |= bit
        if event.seat == self.seat:
            self.drawn = (card,) * len(self.held)

    def _see(self, seat: int, cards: int) -> None:
        """Learn that a seat holds these cards now."""
        table = self.table
        wrong = cards & (~self.held[seat] if seat in self.known_in_full else self._elsewhere(seat))
        if wrong:
            raise _contradiction(f"seat {seat} cannot hold {Hand(table.deck, wrong)}")
        self.held[seat] |= cards
        if self.held[seat].bit_count() > table.hand_size - (seat in table.trick.seats):
            raise _contradiction(f"seat {seat} is seen with more cards than it holds")

    def _elsewhere(self, seat: int) -> int:
        """The cards that are played, out of play, face up or in another hand."""
        table = self.table
        return ~table._unplayed | table._face_up() | (sum(self.held) - self.held[seat])


def _needed(table: Table, move: Move) -> tuple[Card, ...]:
    """The cards that a seat must hold to make a move."""
    return (move,) if isinstance(move, Card) else move.shows(table.deck, table.trump)


def _moved(table: Table, move: Move) -> int:
    """The cards that a move takes out of the mover's hand or puts into it."""
    if isinstance(move, Card):
        return table.deck._bit[move]
    if move.takes_turn_up and table.turn_up is not None:
        return table.deck._pack([*_needed(table, move), table.turn_up])
    return 0


def _refusal(table: Table, move: Move, number: int, held: int = 0) -> NotationError:
    """The error for a hidden hand's move. It offers no way out, as the hand is not known."""
    players = table._ledger.opening.players
    secrets = Secrets((held,) * players, (), (), (NO_NOTES,) * players)
    rule = refuse_move(settle(table, secrets, None, None), move).rule
    error = NotationError(f"seat {table.turn} cannot have made it", rule=rule)
    return bad_move(error, str(move), number)


def _contradiction(problem: str) -> NotationError:
    return NotationError(f"the view contradicts itself: {problem}")
