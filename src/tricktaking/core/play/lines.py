"""Several moves at once, and a text cut into moves, which may take several words each."""

import re
from collections.abc import Iterable, Iterator
from typing import overload

from tricktaking.core.cards.card import Card
from tricktaking.core.cards.notation import MAX_TEXT
from tricktaking.core.engine.rulebook import Rulebook, rulebook
from tricktaking.core.errors import LimitError, TrickTakingError, wrong_type
from tricktaking.core.play.match import Match
from tricktaking.core.play.parsing import moves_named
from tricktaking.core.play.state import State
from tricktaking.core.play.transitions import play
from tricktaking.core.sheet.calls import Move
from tricktaking.core.sheet.game import Game

#: A rule across the page, or praise for a move.
DECORATION = " \t.-=_*!?\u2013\u2014\u2026"

_WORD = re.compile(r"[,;/|]|[^\s,;/|]+")
_BREAKS = ",;/|"
_LONGEST_MOVE = 16  # in words


@overload
def play_line(state: State, moves: Iterable[Move | str] | str) -> State: ...
@overload
def play_line(state: Match, moves: Iterable[Move | str] | str) -> Match: ...
def play_line(state: State | Match, moves: Iterable[Move | str] | str) -> State | Match:
    """The state after several moves. In one string, spaces, commas or slashes part them.

    Raises as `play` does, with a note of which move it was.

    >>> state = tt.position(tt.Tootatoo(), ["AH 2S", "KH 3S", "QH 4S", "JH 5S"])
    >>> tt.play_line(state, "2S 3S 4S 5S / jack of hearts").trick.cards
    (<Card JH>,)
    """
    if not isinstance(state, (State, Match)):
        raise wrong_type(state, "State or Match", "state")
    if isinstance(moves, str):
        if len(moves) > MAX_TEXT:
            raise LimitError(f"a line may have at most {MAX_TEXT} characters", limit=MAX_TEXT)
        moves = move_texts(moves, state.game)
    elif not isinstance(moves, Iterable):
        raise wrong_type(moves, "list of moves, or str", "moves")
    for number, move in enumerate(moves, start=1):
        try:
            state = play(state, move)
        except TrickTakingError as error:
            error.add_note(f"That was move {number} of the line.")
            raise
    return state


def move_texts(text: str, game: Game) -> Iterator[str]:
    """The text of each move. Words that make no move are given too, to be refused."""
    words = [word for found in _WORD.findall(text) if (word := found.rstrip(DECORATION))]
    book, start = rulebook(game), 0
    while start < len(words):
        size = 1
        if words[start] not in _BREAKS:
            size = _move_length(words[start : start + _LONGEST_MOVE], book)
            yield " ".join(words[start : start + size])
        start += size


def starts_with_move(text: str, game: Game) -> bool:
    """Whether the first words make a move."""
    return bool(moves_named(rulebook(game), next(move_texts(text, game), "")))


def _move_length(words: list[str], book: Rulebook) -> int:
    """The most words that make the first move. If none do, as many as look like one."""
    found, most = 0, len(words)
    for size, word in enumerate(words, start=1):
        if size > most or word in _BREAKS or (found and word in book.moves):
            break
        if moves := moves_named(book, " ".join(words[:size])):
            found = size
            # Only "as" is a card that can grow into another, such as "as de picas".
            if isinstance(moves[0], Card):
                most = size + 2 * (word.lower() == "as")
    return found or (3 if words[1:] and words[1].lower() in ("de", "of") else 1)
