"""A line of play cut into moves, which may take several words each, as "rey de oros" does."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tricktaking.core import Card, Game
from tricktaking.core.engine.rulebook import Rulebook, rulebook
from tricktaking.core.play.parsing import moves_named
from tricktaking.formats.record.lines import DECORATION

_WORD = re.compile(r"[,;/|]|[^\s,;/|]+")
_BREAKS = ",;/|"
_LONGEST_MOVE = 16  # in words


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
