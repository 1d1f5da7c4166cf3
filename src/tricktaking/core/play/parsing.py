"""Reading a move as people type it."""

import re
from collections.abc import Sequence

from tricktaking.core.cards.card import Card
from tricktaking.core.cards.notation import find_card, fold
from tricktaking.core.engine.rulebook import Rulebook, rulebook
from tricktaking.core.errors import NotationError, quote, require
from tricktaking.core.play.refusals import refusal
from tricktaking.core.play.spellings import Meanings, announced, described, spelling
from tricktaking.core.play.state import State
from tricktaking.core.records import record_of
from tricktaking.core.sheet.calls import Move
from tricktaking.core.sheet.game import Game, require_game
from tricktaking.core.words.phrases import Phrase
from tricktaking.core.words.vocabulary import PLAYING

UNREADABLE_MOVE = "unreadable-move"

_PLAYING = re.compile(rf"^\s*(?:{'|'.join(PLAYING)})\b")
_NO_TRUMP = Phrase("no suit", "ningún palo")
_MISNAMED = Phrase(
    "No call is named {text} with {trump} as trumps.",
    "Nada se llama {text} con {trump} como triunfo.",
)


def parse_move(game: Game, text: str) -> Move:
    """The move that `text` names, in the game's own deck. It need not be legal.

    Letter case, spacing and accents do not matter. A move may be written as `str` gives it, or as
    `explain` tells it or its event, in either language. Raises `NotationError` for anything else.
    Only `play` and `why_not` know the trump, which a name such as "the forty" needs.

    >>> [str(tt.parse_move(tt.Tute(), text)) for text in ("Rey de Oros", "7 of clubs", "pasar")]
    ['12-oros', '7-bastos', 'pass']
    """
    book = rulebook(require_game(game))
    return _one_of(moves_named(book, require(text, str, "text")), book, text)


def read_move(state: State, text: str) -> Move:
    """As `parse_move`, but a call must go by a name that it has under the present trump."""
    node, trump = record_of(state), state.trump
    found = _look_up(node.book, text)
    if isinstance(found, dict) and trump not in found:
        reason = _MISNAMED.fill(text=quote(text), trump=trump or _NO_TRUMP)
        raise refusal(node, text, "misnamed-call", reason)
    return _one_of(found[trump] if isinstance(found, dict) else found, node.book, text)


def moves_named(book: Rulebook, text: str) -> Sequence[Move]:
    """The card of either kind of pack that the text names, or the calls that it can name."""
    found = _look_up(book, text)
    if not isinstance(found, dict):
        return found
    return list(dict.fromkeys(call for calls in found.values() for call in calls))


def _look_up(book: Rulebook, text: str) -> Sequence[Move] | Meanings:
    """The moves that fit the text; by trump, if it is an announcement."""
    if text in book.moves:
        return [book.moves[text]]
    try:
        folded = fold(text)
    except NotationError as error:
        raise _unreadable(str(error), text) from None
    french = book.ranking.french
    key = spelling(folded, french)
    if calls := described(book).get(key):
        return calls
    card = find_card(_PLAYING.sub("", folded), french)
    return [card] if card else announced(book).get(key, ())


def _one_of(moves: Sequence[Move], book: Rulebook, text: str) -> Move:
    if not moves:
        such = f"a call of this game, or as a card such as {book.ranking.cards[0]}"
        raise _unreadable(f"cannot read {quote(text)} as {such}", text)
    if len(moves) > 1:
        raise _unreadable(f"{quote(text)} could be {' or '.join(map(str, moves))}", text)
    if isinstance(moves[0], Card) and moves[0] not in book.ranking.bit:
        raise _unreadable(f"{moves[0]} is not in this game's deck", text)
    return moves[0]


def _unreadable(message: str, text: str) -> NotationError:
    return NotationError(message, text=text, rule=UNREADABLE_MOVE)
