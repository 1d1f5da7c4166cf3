"""A record cut into lines, without its comments, and what kind each line is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from attrs import frozen

from tricktaking.core import NotationError
from tricktaking.core.cards.notation import MAX_TEXT, find_card, fold
from tricktaking.core.errors import quote
from tricktaking.core.play.lines import DECORATION
from tricktaking.formats.deals import error_at
from tricktaking.formats.decoding import COMPASS, PLAIN_LINES, PLAIN_TYPE, name_key
from tricktaking.formats.limits import check
from tricktaking.formats.record.headers import DEAL, PLAY, is_seat, key_of

_LINE = re.compile(r"(?:[^\n#{]++|#[^\n]*+|\{[^}]*+\}?)++|\n\s*+")
_COMMENT = re.compile(r"#.*|\{[^}]*+\}?")
_NUMBER_SIGN = re.compile(
    r"^(\s*+(?:tricks?|baza|play|moves|deal|round|board|mano|ronda|seat|player|jugador)\s*+)"
    r"#(?=[0-9]|\s*+[0-9]++\s*+[:.)])",
    re.IGNORECASE,
)
_NUMBERED_COMMENT = re.compile(r"\s*+#[0-9]++[:)]?\s([^#{]{1,200})")
_NUMBER = r"\s*+(?:n[oº°]?\.?\s*+)?[0-9]++(?![^\W_])"
_TRICK = re.compile(rf"(?:trick|baza){_NUMBER}\s*+[.:)=]?|[0-9]++[.:)]", re.IGNORECASE)
_HEADING = re.compile(rf"(?:deal|round|board|mano|ronda|reparto){_NUMBER}", re.IGNORECASE)
_ASIDE = r"\(([^()]*+)\)"


@frozen
class Line:
    """A line without its comments. `label` and `value` are the two sides of a header's colon."""

    number: int
    text: str
    label: str
    key: str
    value: str | None

    @property
    def heading(self) -> str | None:
        """What follows a heading such as ``Deal 2``; ``None`` if this is not one."""
        if numbered := _HEADING.match(self.text):
            return self.text[numbered.end() :]
        return self.value or "" if DEAL.fullmatch(self.key) else None

    @property
    def seats(self) -> list[tuple[str, str]]:
        """The seats whose hands begin here, each with what is in brackets after its name.

        A diagram has West and East on one line.
        """
        names = re.sub(_ASIDE, " ", self.text).replace(":", " ").split()
        if names and all(len(name) > 1 and key_of(name) in COMPASS for name in names):
            return re.findall(rf"([^\s:()]++)[\s:]*+(?:{_ASIDE})?", self.text)
        name = re.sub(_ASIDE, " ", self.label).strip()
        return [(name, " ".join(re.findall(_ASIDE, self.label)))] if is_seat(name) else []

    @property
    def moves(self) -> str | None:
        """The moves, without a trick's number; ``None`` if this is a header."""
        if numbered := _TRICK.match(self.text):
            return self.text[numbered.end() :]
        if PLAY.fullmatch(self.key):
            return self.value or ""
        return self.text if self.value is None else None

    def fault(self, problem: str) -> NotationError:
        """The error for something wrong with this line."""
        return error_at(NotationError(problem, text=self.text), line=self.number)


class Comment(NamedTuple):
    """A comment, its line, and the words that stand before it there."""

    text: str
    line: int
    before: str


def keep(headers: dict[str, Line], key: str, line: Line) -> None:
    """Note a header, which must not have been given before with another value."""
    first = headers.setdefault(key, line)
    if first is not line and not (line.value and line.value == first.value):
        raise line.fault(f"{quote(line.label)} was already given on line {first.number}")


def are_cards(text: str) -> bool:
    """Whether each word is a card, as in ``AH ♥Q``."""
    words = re.findall(r"[^\s,;/|!?]+", fold(text))
    return bool(words) and all(find_card(word, french=True) for word in words)


def lines_of(text: str) -> Iterator[Line]:
    """The lines that hold more than a comment. One in braces may run over several."""
    number = 1
    for found in _LINE.finditer(text.translate(PLAIN_TYPE)):
        kept = found[0].rstrip()
        if "#" in kept or "{" in kept:
            kept = _uncommented(_NUMBER_SIGN.sub(r"\1 ", kept), number)
        for offset, line in enumerate(kept.split("\n")):
            line = line.strip()
            if line.strip(DECORATION):
                check(len(line), MAX_TEXT, f"characters on line {number + offset}, comments aside")
                label, *value = (part.strip() for part in re.split("[:=]", line, maxsplit=1))
                # "Mano" is the leader, but alone it is a deal.
                key = key_of(label) if value or is_seat(label) else name_key(label)
                yield Line(number + offset, line, label, key, *value or [None])
        number += found[0].count("\n")


def comments_of(text: str) -> Iterator[Comment]:
    """The comments of a record that is known to read. Lines are counted as by `lines_of`."""
    number = 1
    for found in _LINE.finditer(text.translate(PLAIN_LINES)):
        kept, line, end, before = _NUMBER_SIGN.sub(r"\1 ", found[0]), number, 0, ""
        for comment in _COMMENT.finditer(kept):
            if (words := kept[end : comment.start()].strip()).strip(DECORATION):
                before += f" {words}"
            marked, end = comment[0], comment.end()
            yield Comment(marked[1:-1] if marked[0] == "{" else marked.lstrip("#"), line, before)
            if breaks := marked.count("\n"):
                line, before = line + breaks, ""
        number += found[0].count("\n")


def _uncommented(text: str, number: int) -> str:
    def refusal(problem: str, start: int) -> NotationError:
        line = number + text.count("\n", 0, start)
        return error_at(NotationError(problem), line=line)

    def blank(found: re.Match[str]) -> str:
        comment = found[0]
        if comment[0] == "{" and "{" in comment[1:]:
            raise refusal("a comment opens with { and is not closed before the next", found.start())
        if comment[0] == "{" and comment[-1] != "}":
            raise refusal("a comment opens with { and never ends", found.start())
        return "\n" * comment.count("\n") or " "

    if (numbered := _NUMBERED_COMMENT.match(text)) and are_cards(numbered[1]):
        raise refusal("a trick or a comment? Drop the #, or put a space after it", 0)
    return _COMMENT.sub(blank, text)
