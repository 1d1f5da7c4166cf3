"""Measuring and shortening text, with no font at hand."""

import unicodedata
from collections.abc import Callable

from tricktaking.core import Card, Rank

# Ranks that the pack has no number or letter for, as only a user's own deck would hold.
_RARE_INDEX = {Rank.KNIGHT: "C", Rank.QUEEN: "Q", Rank.TEN: "X"}


def index(card: Card) -> str:
    """What the corner of a card says, such as ``Q`` or ``12``."""
    rank, dash, _ = str(card).partition("-")
    if not dash:
        return rank[:-1]
    return rank if rank.isdigit() else _RARE_INDEX[card.rank]


def cells(text: str) -> int:
    """The width of text in a terminal."""
    marks = ("Mn", "Me", "Cf")
    return sum(
        2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
        if unicodedata.category(c) not in marks
    )


def ems(text: str) -> float:
    """A generous guess at the width of text in a bold sans-serif font."""
    return sum(
        0.34 if c in " .,:;'!|fijlrtI" else 1 if c in "mwMW@%" else 0.76 if c.isupper() else 0.6
        for c in text
        for _ in range(cells(c))
    )


def fitted(text: str, room: float, size: float) -> float:
    """A font size, reduced if the text would overrun its room."""
    return min(size, room / max(ems(text), 1))


def shorten(text: str, width: float, measure: Callable[[str], float]) -> str:
    """The text if it fits, or else as much as does with dots after it."""
    # Accents take no width, so without a bound on length they could be piled up for ever.
    kept = text[: int(width) * 4]
    if kept == text and measure(text) <= width:
        return text
    while kept and measure(kept + "...") > width:
        kept = kept[:-1]
    return kept.rstrip() + "..."


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """The text on lines that fit, broken at spaces, or within a word that is too long."""
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if lines[-1] and measure(lines[-1] + letter) > width:
                lines.append("")
            lines[-1] += letter
    return lines
