"""Checking one seat's account of a deal, when the other hands are not there to replay it with.

Any deal that fits what the seat knows can stand in for the real one: replayed, it gives that seat
the same view. Only a call by a hand that is not wholly known goes unjudged, since a rule may
forbid it in the stand-in and allow it in the real deal.
"""

from collections.abc import Iterable, Sequence
from typing import Never

from tricktaking.core import Card, Move, NotationError, State, Table
from tricktaking.core.engine.knowledge import Knowledge, Slot
from tricktaking.core.engine.log import Log, Sight
from tricktaking.core.engine.nodes import advance, blind_node, log_of
from tricktaking.core.engine.rulebook import Rulebook, rulebook
from tricktaking.core.play.refusals import refuse_move
from tricktaking.core.sheet.facts import Facts, Opening
from tricktaking.formats.deals import bad_move


def public_log(
    book: Rulebook, opening: Opening, history: Iterable[Move], dummy_cards: int, hand: int
) -> Log:
    """The log of these moves, each of which someone could have made if `hand` is still held."""
    node = blind_node(book, opening, dummy_cards)
    for number, move in enumerate(history, start=1):
        if rule := _public_objection(book, node.facts(), move, hand):
            raise _impossible(move, number, rule)
        node = advance(node, move)
    return log_of(node)


def stand_in(sight: Sight) -> tuple[State, bool]:
    """A state that gives this sight, and whether its final score must be the real one's.

    Raises `NotationError` if the cards cannot all be placed, or a move is illegal.
    """
    known, ranking = Knowledge(sight), rulebook(sight.game).ranking
    piles: list[list[Card]] = [[] for _ in known.slots]
    cards = ranking.unpack(sight.log.facts.progress.opening.cards)
    placed = all(_place(card, ranking.bit, known.slots, piles, set()) for card in cards)
    if not placed or len(cards) != sum(slot.size for slot in known.slots):
        who = "a spectator" if sight.seat is None else f"seat {sight.seat}"
        raise contradiction(f"the cards that {who} has seen, held and drawn fit no deal")

    node, certain = known.dealt(piles), [*map(known.is_certain, range(sight.game.players))]
    for number, move in enumerate(sight.log.moves(), start=1):
        if move not in node.legal and (certain[node.situation.turn] or move not in node.ready):
            raise _impossible(move, number, refuse_move(node, move).rule)
        node = advance(node, move)
    state = State(node)
    return state, all(certain) or not state.is_over or not _scores_notes(state)


def contradiction(problem: str) -> NotationError:
    """The error for a view that no deal gives."""
    return NotationError(f"the view contradicts itself: {problem}")


def _public_objection(book: Rulebook, facts: Facts, move: Move, hand: int) -> str | None:
    if facts.progress.over:
        return "game-over"
    if not isinstance(move, Card):
        return None if move in book.offers(Table(facts)).shows else "not-now"
    if facts.asking:
        return "call-first"
    return None if book.ranking.bit[move] & facts.unplayed & ~hand else "not-in-hand"


def _place(
    card: Card, bit: dict[Card, int], slots: list[Slot], piles: list[list[Card]], tried: set[int]
) -> bool:
    """Put a card in a slot that allows it, moving others on to make room: a bipartite matching."""
    for index, (slot, pile) in enumerate(zip(slots, piles, strict=True)):
        if bit[card] & slot.allowed and index not in tried:
            tried.add(index)
            if len(pile) < slot.size:
                pile.append(card)
                return True
            for place, other in enumerate(pile):
                if _place(other, bit, slots, piles, tried):
                    pile[place] = card
                    return True
    return False


def _scores_notes(state: State) -> bool:
    """Whether the game reads any seat's notes to score this deal."""
    try:
        list(state.game.items(state.table, _SealedNotes()))
    except _SealedNotes.OpenedError:
        return True
    return False


class _SealedNotes(Sequence[Never]):
    class OpenedError(Exception):
        pass

    def __getitem__(self, index: object) -> Never:
        raise self.OpenedError

    def __len__(self) -> int:
        raise self.OpenedError


def _impossible(move: Move, number: int, rule: str) -> NotationError:
    """The error for a move. It offers no way out, as the mover's hand may not be known."""
    return bad_move(NotationError("it cannot have been made", rule=rule), str(move), number)
