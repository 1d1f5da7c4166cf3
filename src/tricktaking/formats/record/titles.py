"""Telling a title from the headers below it.

A title or a deal's heading is not kept, so nothing in it may be meant to change the record. One
that looks like a header, or like moves, is refused.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches

from tricktaking.core import Game, NotationError
from tricktaking.core.cards.notation import fold, tokens_of
from tricktaking.core.errors import quote
from tricktaking.core.sheet.options import choices_of, options_of
from tricktaking.formats import naming
from tricktaking.formats.decoding import name_key
from tricktaking.formats.record import headers
from tricktaking.formats.record.claims import ROLES, Claim, claims_in
from tricktaking.formats.record.headers import header_for, is_seat, key_of
from tricktaking.formats.record.lines import Line, are_cards
from tricktaking.formats.record.options import readings

_TARGET = re.compile("(?:target|matchto|objetivo|partidaa)[0-9]+")


def is_header(line: Line, kind: type[Game]) -> bool:
    """Whether a line near the top is a header, even a misspelt one, and so ends the title."""
    keys = ["format", "game", *headers.MATCH_KEYS, *headers.DEAL_KEYS]
    keys += map(name_key, choices_of(kind))
    label = name_key(line.label)
    # "Lead: West" is a header, but "Lead: a lesson" and "Hand 3 (hard)" are titles.
    if ("(" in label or label in headers.ALIASES) and label not in keys:
        return _is_value(line.value or "") and bool(line.seats or line.key in keys)
    if line.seats or line.value is None:
        return bool(line.seats)
    if line.label.lower().split()[:1] == ["option"]:
        return True
    if label[-1:].isdigit():
        return False
    return bool(get_close_matches(line.key, keys, cutoff=0.85)) or _sets_something(line, kind)


def _sets_something(line: Line, kind: type[Game]) -> bool:
    """Whether a line is like ``Opener: West`` or ``Revokes: yes``."""
    parts = (word for name in choices_of(kind) for word in name.split("_") if len(word) > 5)
    known, value = [*ROLES, "target", *parts], line.value or ""
    words = map(key_of, re.findall(r"\w+", line.label)[-3:])
    alike = (get_close_matches(word, known, cutoff=0.85) for word in words)
    return (len(value) > 2 and is_seat(value.rstrip("."))) or (_is_value(value) and any(alike))


def _is_value(text: str) -> bool:
    """Whether this is what a header might have: a seat, a number, a suit, cards, yes or no."""
    key = name_key(text).rstrip(".")
    words = (*headers.TRUTH, *headers.NOTHING)
    return _names_cards(text) or is_seat(key) or key.isdigit() or key in words


def _names_cards(text: str) -> bool:
    return any(tokens_of(fold(text), french) for french in (True, False))


def read_title(line: Line, game: Game, given: Collection[str]) -> list[Claim]:
    """The claims in a title or heading. `given` are the options and headers set elsewhere."""
    heading, moves = line.heading, line.moves
    text = line.text if heading is None else heading
    bare = (text if heading is not None or moves is None else moves).strip(" \t:=.()-\u2013\u2014")
    is_trick = heading is None and moves not in (None, line.text)
    if (is_trick and _names_cards(bare)) or (are_cards(bare) and len(bare.split()) > 1):
        raise line.fault(f"{quote(bare)} is in a title or heading. Cards go below it, or after #")
    if heading and len(bare) > 1 and is_seat(bare):
        raise line.fault(f"say what {quote(bare)} does, as in 'Dealer: North'")
    for clause in re.split("[,;.():]", text):
        if header := _header_in(name_key(clause), game, given):
            problem = f"{quote(clause.strip())} is in a title or heading, where it sets nothing"
            raise line.fault(f"{problem}. Add a '{header}:' line, or put it after #")
    return list(claims_in(text, line, game, firm=heading is not None))


def _header_in(clause: str, game: Game, given: Collection[str]) -> str | None:
    """The header that a clause such as "book 6" stands for, unless the game is so already."""
    kind = type(game)
    for name, choices in choices_of(kind).items():
        if choices and name not in given and clause.startswith(name_key(name)):
            text = clause.removeprefix(name_key(name)) or "yes"
            with suppress(NotationError):
                if naming.read_option(kind, name, readings(text)) != options_of(game)[name]:
                    return header_for(name)
    return "Target" if "target" not in given and _TARGET.fullmatch(clause) else None
