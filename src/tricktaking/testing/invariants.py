"""What must hold in every state of every game. Each check yields the faults that it finds."""

from __future__ import annotations

import copy
import pickle
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice, pairwise
from random import Random

from tricktaking.core import (
    Call,
    Card,
    Game,
    Hand,
    IllegalMoveError,
    Layout,
    Move,
    Phrase,
    State,
    Table,
    View,
    explain,
    legal_moves,
    parse_move,
    replay,
    score,
    undo,
    view,
    why_not,
)
from tricktaking.core.cards.deck import bits_of
from tricktaking.core.cards.names import LANGUAGES
from tricktaking.core.engine.knowledge import Knowledge
from tricktaking.core.engine.rulebook import Rulebook
from tricktaking.core.engine.scores import worth_at
from tricktaking.core.play.refusals import case_of
from tricktaking.core.play.transitions import play
from tricktaking.core.records import record_of
from tricktaking.core.sheet.duties import wants_of
from tricktaking.core.sheet.facts import between_tricks
from tricktaking.formats import from_json, from_record, to_json, to_record
from tricktaking.testing.lines import MAX_CALLS_IN_A_ROW, next_move, redeal, rng_of
from tricktaking.testing.shortcuts import shortcuts

Invariant = Callable[[State], Iterator[str]]


def conservation(state: State) -> Iterator[str]:
    """Each card is in exactly one place."""
    played = [trick.cards for trick in (*state.tricks, state.trick)]
    piles = (*state.hands, state.stock, state.out_of_play, *played)
    places = Counter(card for pile in piles for card in pile)
    for card in state.game.deck:
        if places[card] != 1:
            yield f"{card} is in {places[card]} places"
    if (sizes := view(state, None).hand_sizes) != tuple(map(len, state.hands)):
        yield f"the hands should have {sizes} cards, so some are in the wrong places"
    layout = record_of(state).book.layout
    if layout.stock is None and layout.stock_size and _may_mean_a_kitty(state.game, layout):
        yield (
            f"the {layout.stock_size} cards left over become a stock, and are drawn: say"
            " Layout(stock=True) if that is meant, or stock=False to leave them undealt"
        )


def _may_mean_a_kitty(game: Game, layout: Layout) -> bool:
    """A game with a sheet must say. One without could not, so only a single draw is suspect."""
    owner = next(kind for kind in type(game).__mro__ if "layout" in vars(kind))
    return "sheet" in vars(owner) or layout.stock_size == layout.players


def legality(state: State) -> Iterator[str]:
    """Until the end the seat to move has a move, and the calls offered are the game's own."""
    game = state.game
    if state.is_over or state.transfer:
        return
    for kind in game.offered(state.table):
        if not any(isinstance(call, kind) for call in game.calls):
            yield f"{kind.__name__} is offered, but `calls` lists none"
    if not legal_moves(state):
        yield f"seat {state.turn} is asked for a call but has no legal move"


def termination(state: State) -> Iterator[str]:
    """Cards run out, so only calls could go on for ever: no run of them may."""
    cards = (n for n, move in enumerate(state.history[::-1]) if isinstance(move, Card))
    made = next(cards, len(state.history))
    # Depth first and bounded, as an auction has too many branches to walk them all. The walk from
    # the start of a run covers what it can, and only some of the later calls start another.
    path = [(state, _calls(state))]
    for _ in range(2 * MAX_CALLS_IN_A_ROW if not made or not rng_of(state).randrange(8) else 1):
        if not path:
            return
        here, untried = path[-1]
        if made + len(path) - 1 > MAX_CALLS_IN_A_ROW:
            ahead = " ".join(map(str, here.history[len(state.history) :][:4]))
            yield f"calls can go on more than {MAX_CALLS_IN_A_ROW} times in a row: {ahead} ..."
            return
        if call := next(untried, None):
            path.append((after := play(here, call), _calls(after)))
        else:
            path.pop()


def _calls(state: State) -> Iterator[Call]:
    return (move for move in legal_moves(state) if isinstance(move, Call))


def scoring(state: State) -> Iterator[str]:
    """Whole points go to sides that exist."""
    sides, result = range(len(state.game.sides)), score(state)
    for item in result.items:
        if not isinstance(item.points, int):
            yield f"{item} needs a whole number of points"
    if result.winner not in (None, *sides):
        yield f"the winner, {result.winner!r}, is not a side"
    if len(result.award) != len(sides) or not all(isinstance(n, int) for n in result.award):
        yield f"the award {result.award} is not one whole number for each side"
    if len(result.worth) != len(sides) or not all(isinstance(n, int) for n in result.worth):
        yield f"the worth {result.worth} is not one whole number for each side"


def purity(state: State) -> Iterator[str]:
    """The same moves give the same state, whatever was played in between."""
    game, history = state.game, state.history
    if not history and (game.layout(), [*game.rules()]) != (
        record_of(state).book.layout,
        [*game.rules()],
    ):
        yield "layout() or rules() changes from one call to the next"
    try:
        repeats = [reduce(play, history, redeal(replay(state)[0], {}))]
    except IllegalMoveError as error:
        yield f"{error.move} was legal once, and is refused when the deal is played again"
        return
    if history:
        repeats.append(play(undo(state), history[-1]))
    for again in repeats:
        for name in _differences(view(state, state.actor), view(again, state.actor)):
            yield f"the same moves, played again, change the {name}"
        if record_of(state).secrets.notes != record_of(again).secrets.notes:
            yield "the same moves, played again, change the notes that remember() makes"


def no_leaks(state: State) -> Iterator[str]:
    """A view stays the same when the cards that it cannot place change places."""
    if state.is_over:
        return  # the final score may tell what was noted in secret
    rng, start = rng_of(state), replay(state)[0]
    public, own = view(state, None), view(state, state.actor)
    # The turn and the trump are decided between tricks, so that is where to look hardest.
    twins = [(public, twin) for twin in _twins(state, None, 1 if state.trick.cards else 5, rng)]
    # Those are chosen to fit, so add some that may give the actor other moves: that is a leak too.
    for count in (len(own.unseen), min(len(own.unseen), 3)):
        cards = rng.sample(list(own.unseen), count)
        swaps = dict(pairwise(cards + cards[:1]))
        moves = (
            swaps.get(move, move) if isinstance(move, Card) else move for move in state.history
        )
        with suppress(IllegalMoveError):
            twins.append((own, reduce(play, moves, redeal(start, swaps))))
    for seen, twin in twins:
        for name in _differences(seen, view(twin, seen.seat)):
            who = "a spectator" if seen.seat is None else f"seat {seen.seat}"
            yield f"the {name} that {who} sees depends on where the hidden cards are"


def _twins(state: State, seat: int | None, count: int, rng: Random) -> Iterator[State]:
    """Other deals, with other secret choices, that the seat cannot tell from this one."""
    known = Knowledge(record_of(view(state, seat)))
    for _ in range(count):
        if piles := known.any_piles(rng):
            first, moves = known.dealt(piles)
            with suppress(IllegalMoveError):
                yield reduce(play, moves, State(first))


def wording(state: State) -> Iterator[str]:
    """Rules, events, scores and refusals can be told in every language."""
    game, seen = state.game, view(state, None)
    told = len(view(undo(state), None).events) if state.history else 0
    held = () if state.turn is None else state.hands[state.turn]
    barred: list[Move] = [move for move in (*game.calls, *held) if move not in legal_moves(state)]
    # Cards of a suit are mostly refused for one reason, and a refusal is slow to word.
    tried = rng_of(state).sample(barred, min(len(barred), 6))
    refusals = {move: error for move in tried if (error := why_not(state, move))}
    for move, error in refusals.items():
        if not record_of(state).book.words(error.rule, case_of(move)):
            yield f"{error.move} is refused by {error.rule!r}, which has no entry in `wording`"
    for lang in LANGUAGES:
        explain(seen.score if state.history else game, lang)
        for rule in record_of(state).book.sheet.by_hook["summary"]:
            explain(rule.summary(state.table) or Phrase("", ""), lang)
        for refusal in refusals.values():
            explain(refusal, lang)
        for event in seen.events[told:]:
            explain(event, lang)


def promises(state: State) -> Iterator[str]:
    """What the rules promise, so that they are asked less often, holds when they are asked."""
    node, table = record_of(state), state.table
    book, facts, kept = node.book, node.facts(), node.situation
    if state.is_over:
        return
    if kept.giving:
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
    book, game = record_of(state).book, state.game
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

    without, secrets = record_of(one).facts(), record_of(one).secrets
    worth = score(one).worth
    if worth != score(other).worth:
        yield f"{unlike} changes the final score"
    won = without.progress.won
    for piles, fault in _other_winnings(won, bits_of(plain, book.ranking), book, rng):
        without.progress = without.progress.copy()
        without.progress.won = piles
        if worth != worth_at(game, without, secrets):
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


def round_trips(state: State) -> Iterator[str]:
    """Calls, states and views come back equal from text, pickle, JSON and the record."""
    game, games = state.game, [type(state.game)]
    if not state.history:
        for call in game.calls:
            for text in (str(call), *(explain(call, lang) for lang in LANGUAGES)):
                if parse_move(game, text) != call:
                    yield f"{text!r} is read as {parse_move(game, text)}, not as {call}"
    # Loading replays the deal, and one card is saved much like the next, so most are passed over.
    after_card = state.history and isinstance(state.history[-1], Card)
    if after_card and not state.is_over and rng_of(state).randrange(8):
        return
    if from_record(to_record(state), games=games) != state:
        yield "the state changes when saved as a record and loaded"
    # Pickle cannot find a class that is defined in a function, but `copy` takes it apart alike.
    local = any("<locals>" in type(part).__qualname__ for part in (game, *game.calls))
    for name, value in (("state", state), ("view", view(state, state.actor))):
        copied = copy.copy(value) if local else pickle.loads(pickle.dumps(value))
        if copied != value or hash(copied) != hash(value):
            yield f"the {name} changes when pickled and loaded"
        if from_json(to_json(value), games=games) != value:
            yield f"the {name} changes when saved as JSON and loaded"


# In the order checked: a fault is reported as its cause, before the later checks trip over it.
INVARIANTS: tuple[Invariant, ...] = (
    conservation,
    legality,
    termination,
    scoring,
    promises,
    purity,
    no_leaks,
    wording,
    plain_cards,
    shortcuts,
    round_trips,
)


def _differences(one: View, other: View) -> Iterator[str]:
    # Equality of views is not enough: it takes on trust all that the hooks derive from the moves.
    for name in ("turn", "trump", "legal_moves", "hand", "score", "events"):
        if getattr(one, name) != getattr(other, name):
            yield name.replace("legal_moves", "list of legal moves")
