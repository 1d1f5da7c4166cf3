"""All that a program can rely on in a deal, as lines of text, for every game and option.

``python -m tests.released.transcripts`` prints the digests that ``digests.txt`` holds, which were
made with 0.1.0 on the path. With a class's name and a number of deals it prints the lines
themselves, to compare two releases by ``diff``.
"""

import hashlib
import json
import sys
from itertools import product
from random import Random

import tricktaking as tt
from tests.released import house_rules
from tests.released.brisca import Brisca
from tests.released.hearts import Hearts
from tests.released.whist import Whist

FLAG = (False, True)
OPTIONS = {
    tt.Tootatoo: {"choose_trump": FLAG, "book": range(7), "allow_revokes": FLAG},
    tt.Tute: {
        "players": (2, 3, 4),
        "must_undertrump": FLAG,
        "must_beat_partner": FLAG,
        "late_declarations": FLAG,
        "declarations_count_for_double": FLAG,
        "exchange_until_first_win": FLAG,
    },
    Whist: {"trump": (None, *tt.FRENCH_DECK.suits)},
    Brisca: {"players": (2, 4)},
    Hearts: {},
}
SUBCLASSES = [
    kind
    for kind in vars(house_rules).values()
    if isinstance(kind, type) and issubclass(kind, tt.Game)
]
CLASSES = {kind.__name__: kind for kind in (*OPTIONS, *SUBCLASSES)}


def lines(kind, deals=None):
    """The transcript of so many deals under each combination of options."""
    options = next(OPTIONS[parent] for parent in kind.__mro__ if parent in OPTIONS)
    combinations = list(product(*options.values()))
    if deals is None:
        deals = 1 if kind in SUBCLASSES else max(2, 10 // len(combinations))
    for number, values in enumerate(combinations * deals):
        game = kind(**dict(zip(options, values, strict=True)))
        yield f"{kind.__name__} {values} deal {number}"
        yield from _deal(game, Random(f"{kind.__name__}/{number}"), number)


def digest(kind):
    return hashlib.sha256("\n".join(lines(kind)).encode()).hexdigest()


def _pick(rng, items):
    # Of a generator's methods, only `random` is promised to be the same in every Python.
    return items[int(rng.random() * len(items))]


def _start(game, rng, seed):
    """A deal in which, as often as not, one seat gets most of the kings and knights."""
    state = tt.deal(game, seed, dealer=_pick(rng, range(game.players)))
    if rng.random() < 0.4:
        return state
    piles = [list(pile) for pile in (*state.hands, state.stock)]
    lucky = piles[_pick(rng, range(game.players))]
    for pile in piles:
        for index, card in enumerate(pile):
            if card.rank in (tt.Rank.KING, tt.Rank.KNIGHT) and card != state.turn_up:
                place = _pick(rng, range(len(lucky)))
                if lucky[place] != state.turn_up:
                    pile[index], lucky[place] = lucky[place], card
    return tt.setup(game, piles[:-1], dealer=state.dealer, stock=piles[-1], turn_up=state.turn_up)


def _deal(game, rng, seed):
    heard = getattr(game, "heard", [])
    state = _start(game, rng, seed)
    while not state.is_over:
        legal, hand = tt.legal_moves(state), state.hands[state.turn]
        yield f"{state.turn} {state.actor} {state.trump} {state.turn_up}: {_words(legal)}"

        held = [c for c in game.calls if all(s in hand for s in c.shows(game.deck, state.trump))]
        tried = [*(() if state.trick.cards else held), _pick(rng, [*hand])]
        tried += [_pick(rng, [*game.calls, *game.calls, *game.deck])]
        errors = [tt.why_not(state, move) for move in tried]
        yield _words(f"{error.move}={error.rule}" for error in errors if error)
        if rng.random() < 0.1:
            yield _score(state)

        calls = [move for move in legal if isinstance(move, tt.Call)]
        heard.clear()
        state = tt.play(state, _pick(rng, calls if calls and rng.random() < 0.6 else legal))
        yield _words(sorted(set(map(str, heard))))
    yield _score(state)
    for event in tt.view(state, _pick(rng, range(game.players))).events[:-1]:
        yield _event(event)


def _score(state):
    score = tt.score(state)
    items = [(item.side, item.kind, item.points, str(item.about)) for item in score.items]
    return json.dumps([items, score.points, score.winner, score.award, score.margins])


def _event(event):
    if isinstance(event, tt.TrickWon):
        trick = event.trick
        return f"TrickWon {_words(trick.cards)} {trick.seats} {trick.trump} {trick.winner}"
    names = ("seat", "card", "call", "cards", "trump")
    return _words([type(event).__name__, *(getattr(event, n) for n in names if hasattr(event, n))])


def _words(things):
    return " ".join(map(str, things))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(*lines(CLASSES[sys.argv[1]], int(sys.argv[2])), sep="\n")
    else:
        for name, kind in CLASSES.items():
            print(name, digest(kind))
