"""Whether the rules keep their promises to the engine, and those about plain cards."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random

from tricktaking.core import (
    Card,
    Hand,
    Move,
    State,
    Table,
    legal_moves,
    score,
)
from tricktaking.core.cards.deck import bits_of
from tricktaking.core.engine.rulebook import Rulebook
from tricktaking.core.engine.scores import worth_at
from tricktaking.core.play.transitions import play
from tricktaking.core.records import record_of
from tricktaking.core.sheet.duties import wants_of
from tricktaking.core.sheet.facts import between_tricks
from tricktaking.testing.lines import MAX_CALLS_IN_A_ROW, next_move, rng_of


def promises(state: State) -> Iterator[str]:
    """What the rules promise, so that they are asked less often, holds when they are asked."""
    node, table = record_of(state), state.table
    book, facts, kept = node.book, node.facts(), node.situation
    if state.is_over or kept.giving:
        return
    if not facts.asking and kept.wants not in (None, wants_of(book.duties(table), table)):
        yield "the duties have changed, though each rule has reads_only_the_trick"
    if kept.offers and kept.offers.shows != book.offers(table).shows:
        yield "the calls on offer have changed, though each rule has reads_only_the_trick"
    for call in node.ready.calls:
        if (book.why_not_call(table, node.holding(), call) is None) != (call in node.legal):
            yield f"{call} is judged otherwise now, though each rule has judges_without_the_hand"
    if node.previous and type(node.move) is Card and node.previous.cards and not node.cards:
        before = between_tricks(node.progress, node.previous.situation.trump)
        if book.keeps_trump and state.game.trump_for(Table(before)) is not state.trump:
            yield "the trump would change, though each rule has keeps_trump_while_it_lasts"


def plain_cards(state: State) -> Iterator[str]:
    """Neighbours that the game calls plain play alike, and it does not matter who wins them."""
    if state.is_over or state.transfer:
        return
    table, rng = state.table, rng_of(state)
    book = record_of(state).book
    plain = table.unplayed & Hand((book.ranking, book.plain(record_of(table))))
    if not plain:
        return
    live = [card for card in table.deck if card in table.unplayed or card in state.trick.cards]
    playable = plain & set(legal_moves(state))
    pairs = [(a, b) for a, b in pairwise(live) if a.suit is b.suit and {a, b} <= playable]
    pair = rng.choice(pairs) if pairs else ()
    swap: dict[Move, Move] = dict(zip(pair, reversed(pair), strict=True))
    unlike = f"{' and '.join(map(str, pair))} are called plain, but playing one for the other"

    one = other = state
    while not one.is_over:
        if {swap.get(move, move) for move in legal_moves(one)} != set(legal_moves(other)):
            yield f"{unlike} changes the legal moves later on"
            return
        if not legal_moves(one) or len(one.table.new_calls) > MAX_CALLS_IN_A_ROW:
            return  # other invariants report these
        move = pair[0] if pair and one is state else next_move(one, rng.randrange)
        one, other = play(one, move), play(other, swap.get(move, move))

    if score(one).worth != score(other).worth:
        yield f"{unlike} changes the final score"
    yield from _other_scores(one, bits_of(plain, book.ranking), rng)


def _other_scores(end: State, plain: int, rng: Random) -> Iterator[str]:
    """Score a finished deal again, with its cards won by other seats."""
    node, worth = record_of(end), score(end).worth
    for won, fault in _other_winnings(node.progress.won, plain, node.book, rng):
        facts = node.facts()
        facts.progress = node.progress.copy()
        facts.progress.won = won
        if worth != worth_at(end.game, facts, node.secrets):
            yield f"the final score depends on {fault}"


def _other_winnings(
    won: tuple[int, ...], plain: int, book: Rulebook, rng: Random
) -> Iterator[tuple[tuple[int, ...], str]]:
    """Ways to share out the cards won, by seat, that the rules promise will score the same."""
    ranking = book.ranking
    for _ in range(3):
        cards = ranking.unpack(sum(won) & plain)
        left = iter(rng.sample(cards, len(cards)))
        piles = (
            own & ~plain | ranking.pack(islice(left, (own & plain).bit_count())) for own in won
        )
        yield tuple(piles), "which side wins cards that are called plain"
    if not book.sheet.tells_partners_apart:
        by_first_seat = {side[0]: sum(won[seat] for seat in side) for side in book.game.sides}
        pooled = tuple(by_first_seat.get(seat, 0) for seat in range(len(won)))
        yield pooled, "which partner wins a trick, but no rule tells_partners_apart"
