"""What must hold in every state of every game. Each check yields the faults that it finds."""

from __future__ import annotations

import copy
import pickle
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import pairwise
from random import Random

from tricktaking.analysis import sample
from tricktaking.core import (
    Call,
    Card,
    Hand,
    IllegalMoveError,
    LimitError,
    Move,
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
from tricktaking.core.engine.scores import margins_at
from tricktaking.core.play.transitions import play
from tricktaking.core.records import record_of
from tricktaking.core.sheet.duties import wants_of
from tricktaking.core.sheet.facts import between_tricks
from tricktaking.formats import from_json, from_record, to_json, to_record
from tricktaking.testing.lines import next_move, redeal

MAX_CALLS_IN_A_ROW = 100

Invariant = Callable[[State], Iterator[str]]


def conservation(state: State) -> Iterator[str]:
    """Each card is in exactly one place."""
    played = [trick.cards for trick in (*state.tricks, state.trick)]
    places = Counter(card for pile in (*state.hands, state.stock, *played) for card in pile)
    for card in state.game.deck:
        if places[card] != 1:
            yield f"{card} is in {places[card]} places"


def legality(state: State) -> Iterator[str]:
    """Until the end the seat to move has a move, and the calls offered are the game's own."""
    game = state.game
    if state.is_over:
        return
    for kind in game.offered(state.table):
        if not any(isinstance(call, kind) for call in game.calls):
            yield f"{kind.__name__} is offered, but `calls` lists none"
    if not legal_moves(state):
        yield f"seat {state.turn} is asked for a call but has no legal move"


def termination(state: State) -> Iterator[str]:
    """Cards run out, so only calls could go on for ever: no run of them may."""
    made = next((n for n, move in enumerate(state.history[::-1]) if isinstance(move, Card)), None)
    pending = [(state, len(state.history) if made is None else made)]
    # Depth first and bounded, as an auction has too many branches to walk them all.
    for _ in range(2 * MAX_CALLS_IN_A_ROW):
        if not pending:
            return
        here, run = pending.pop()
        if run > MAX_CALLS_IN_A_ROW:
            ahead = " ".join(map(str, here.history[len(state.history) :][:4]))
            yield f"calls can go on more than {MAX_CALLS_IN_A_ROW} times in a row: {ahead} ..."
            return
        calls = [move for move in legal_moves(here) if isinstance(move, Call)]
        pending += [(play(here, call), run + 1) for call in reversed(calls)]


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
    rng, start = _rng(state), replay(state)[0]
    public, own = view(state, None), view(state, state.actor)
    twins = []
    # The turn and the trump are decided between tricks, so that is where to look hardest.
    with suppress(LimitError):
        for _ in range(1 if state.trick.cards else 5):
            twins.append((public, sample(public, rng.getrandbits(32))))
    # `sample` would discard a twin that gives the actor other moves, which is the leak sought.
    for count in (len(own.unseen), min(len(own.unseen), 3)):
        cards = rng.sample(list(own.unseen), count)
        twin = redeal(start, dict(pairwise(cards + cards[:1])))
        with suppress(IllegalMoveError):
            twins.append((own, reduce(play, state.history, twin)))
    for seen, twin in twins:
        for name in _differences(seen, view(twin, seen.seat)):
            who = "a spectator" if seen.seat is None else f"seat {seen.seat}"
            yield f"the {name} that {who} sees depends on where the hidden cards are"


def wording(state: State) -> Iterator[str]:
    """Rules, events, scores and refusals can be told in every language."""
    game, seen = state.game, view(state, None)
    told = len(view(undo(state), None).events) if state.history else 0
    held = () if state.turn is None else state.hands[state.turn]
    barred: list[Move] = [move for move in (*game.calls, *held) if move not in legal_moves(state)]
    # Cards of a suit are mostly refused for one reason, and a refusal is slow to word.
    tried = _rng(state).sample(barred, min(len(barred), 6))
    refusals = {move: error for move in tried if (error := why_not(state, move))}
    for move, error in refusals.items():
        if not record_of(state).book.words(error.rule, move):
            yield f"{error.move} is refused by {error.rule!r}, which has no entry in `wording`"
    for lang in LANGUAGES:
        explain(seen.score if state.history else game, lang)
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
    if not facts.asking and kept.wants not in (None, wants_of(book.duties(table), table)):
        yield "the duties have changed, though each rule has reads_only_the_trick"
    if kept.offers and kept.offers.shows != book.offers(table).shows:
        yield "the calls on offer have changed, though each rule has reads_only_the_trick"
    if node.previous and type(node.move) is Card and not node.cards:
        before = between_tricks(node.progress, node.previous.situation.trump, node.unplayed)
        if book.keeps_trump and state.game.trump_for(Table(before)) is not state.trump:
            yield "the trump would change, though each rule has keeps_trump_while_it_lasts"


def plain_cards(state: State) -> Iterator[str]:
    """Neighbours that the game calls plain play alike, and it does not matter who wins them."""
    if state.is_over:
        return
    table, rng = state.table, _rng(state)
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
    margins = score(one).margins
    if margins != score(other).margins:
        yield f"{unlike} changes the final score"
    without.progress = now = without.progress.copy()
    now.won = tuple(cards & ~bits_of(plain, book.ranking) for cards in now.won)
    if margins != margins_at(game, without, secrets):
        yield "the final score depends on which side wins cards that are called plain"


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
    if after_card and not state.is_over and _rng(state).randrange(8):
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
    round_trips,
)


def _differences(one: View, other: View) -> Iterator[str]:
    # Equality of views is not enough: it takes on trust all that the hooks derive from the moves.
    for name in ("turn", "trump", "legal_moves", "hand", "score", "events"):
        if getattr(one, name) != getattr(other, name):
            yield name.replace("legal_moves", "list of legal moves")


def _rng(state: State) -> Random:
    """Chance that the state alone fixes, so that a fault shows again when it is replayed."""
    return Random(" ".join(map(str, state.hands)))
