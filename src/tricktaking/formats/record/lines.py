"""The lines of a record: comments, headers, the rows of a diagram, and moves."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from attrs import frozen

from tricktaking.core import Game, NotationError, Suit, parse_move
from tricktaking.core.cards.notation import MAX_TEXT, fold, tokens_of
from tricktaking.core.records import record_of
from tricktaking.formats.decoding import COMPASS, PLAIN_TYPE, name_key
from tricktaking.formats.limits import check

# Headers, by `name_key`.
MATCH_KEYS = ("target", "firstdealer")
DEAL_KEYS = ("dealer", "leader", "position", "trump", "turnup", "stock")
NOTE_KEYS = ("title", "event", "site", "date", "source", "note")
_SYNONYMS = {"trumps": "trump", "version": "format"} | {point[0]: point for point in COMPASS}

_LINE = re.compile(r"(?:[^\n#{]++|#[^\n]*+|\{[^}]*+\}?)++|\n\s*+")
_COMMENT = re.compile(r"#.*|\{[^}]*+(\}?)")
_SEAT = re.compile(r"(?:seat|hand|player)?([0-9]{1,3})")
_DEAL = re.compile(r"(?:deal|round|board)[0-9]*\.?")
_PLAY = re.compile(r"(?:play|moves|tricks?)[0-9]*\.?")
_TRICK_NUMBER = re.compile(r"[0-9]+[.:)]")
_VOID = re.compile(r"\b(?:void|none)\b", re.IGNORECASE)
_WORD = re.compile(r"[,;/|]|[^\s,;/|]+")
_DECORATION = " \t.-=_*!?\u2013\u2014\u2026"  # a rule across the page, or praise for a move
_LONGEST_MOVE = 8  # in words


@frozen
class Line:
    """A line without its comments. `label` and `value` are the two sides of a header's colon."""

    number: int
    text: str
    label: str
    key: str
    value: str | None

    @property
    def starts_deal(self) -> bool:
        """Whether this is a heading such as ``Deal 2``."""
        return _DEAL.fullmatch(self.key) is not None

    @property
    def seats(self) -> list[str]:
        """The seats whose hands begin here. A diagram has West and East on one line."""
        if self.key in COMPASS or (_SEAT.fullmatch(self.key) and self.key[0].isalpha()):
            return [self.label]
        names = self.text.replace(":", " ").split()
        return names if names and all(name.lower() in COMPASS for name in names) else []

    @property
    def moves(self) -> str | None:
        """The moves, without a trick's number; ``None`` if this is a header."""
        if _PLAY.fullmatch(self.key):
            return self.value or ""
        if numbered := _TRICK_NUMBER.match(self.text):
            return self.text[numbered.end() :]
        return self.text if self.value is None else None


def lines_of(text: str) -> Iterator[Line]:
    """The lines that hold more than a comment. One in braces may run over several."""
    number = 1
    for found in _LINE.finditer(text.translate(PLAIN_TYPE)):
        kept = found[0].rstrip()
        if "#" in kept or "{" in kept:
            kept = _uncommented(kept, number)
        for offset, line in enumerate(kept.split("\n")):
            line = line.strip()
            if line.strip(_DECORATION):
                check(len(line), MAX_TEXT, f"characters on line {number + offset}, comments aside")
                label, *value = (part.strip() for part in re.split("[:=]", line, maxsplit=1))
                key = name_key(label)
                yield Line(number + offset, line, label, _SYNONYMS.get(key, key), *value or [None])
        number += found[0].count("\n")


def _uncommented(text: str, number: int) -> str:
    def blank(comment: re.Match[str]) -> str:
        if comment[1] == "":
            line = number + text.count("\n", 0, comment.start())
            raise NotationError(f"line {line}: a comment opens with {{ and never ends", line=line)
        return "\n" * comment[0].count("\n") or " "

    return _COMMENT.sub(blank, text)


def is_reserved(name: str) -> bool:
    """Whether a header of this name means something other than an option."""
    key = name_key(name)
    own = ("format", "game", *MATCH_KEYS, *DEAL_KEYS, *NOTE_KEYS, *COMPASS, *_SYNONYMS)
    patterns = (_SEAT, _DEAL, _PLAY)
    return key in own or key.startswith("option") or any(p.fullmatch(key) for p in patterns)


def seat_number(text: str, game: Game) -> int | None:
    """The seat that ``2``, ``Seat 2`` or, at a table of four, ``South`` stands for."""
    key = name_key(text).rstrip(".")
    if found := _SEAT.fullmatch(key):
        return int(found[1])
    key = _SYNONYMS.get(key, key)
    return COMPASS.index(key) if key in COMPASS and game.players == len(COMPASS) else None


def without_voids(text: str) -> str:
    """A hand's text without the words for an empty suit. The core passes over a dash."""
    return _VOID.sub(" ", text)


def diagram_suits(text: str, game: Game) -> list[Suit]:
    """The suits named by text such as ``♠ A K ♥ 7``, which starts with one; else nothing."""
    tokens = tokens_of(fold(without_voids(text)), record_of(game.deck).french)
    if not tokens or not isinstance(tokens[0], Suit):
        return []
    return [token for token in tokens if isinstance(token, Suit)]


def move_texts(text: str, game: Game) -> Iterator[str]:
    """A line cut into moves, which may take several words each, as "rey de oros" does."""
    words = [word for found in _WORD.findall(text) if (word := found.rstrip(_DECORATION))]
    start = 0
    while start < len(words):
        size = 1
        if words[start] not in ",;/|":
            size = _move_length(words[start : start + _LONGEST_MOVE + 1], game)
            yield " ".join(words[start : start + size])
        start += size


def _move_length(words: list[str], game: Game) -> int:
    """How many of these words make the first move. If none do, as many as look like one."""
    joined = [word.lower() in ("de", "of") for word in words] + [False]
    for size, word in enumerate(islice(words, _LONGEST_MOVE), start=1):
        if word in ",;/|":
            break
        # "AS" is the ace of spades, but not in "as de picas".
        if not joined[size] and _is_move(" ".join(words[:size]), game):
            return size
    return 3 if joined[1] else 1


def _is_move(text: str, game: Game) -> bool:
    try:
        parse_move(game, text)
    except NotationError:
        return False
    return True
