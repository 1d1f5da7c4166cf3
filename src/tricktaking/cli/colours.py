"""Colour, from rich, for a terminal that wants it."""

from __future__ import annotations

import os

from rich.console import Console
from rich.text import Text

_HIGHLIGHTS = {
    r"[♥♦]|\b(cups|copas)\b": "red",
    r"\b(coins|oros)\b": "yellow",
    r"\b(swords|espadas)\b": "bright_blue",
    r"\w+\*": "bold green",
    r"\[\w\S*\]|(?<!\S)> \w+": "bold",
}


def console(*, stderr: bool = False) -> Console:
    """A console that takes text as it is. With NO_COLOR it uses no style at all."""
    plain = bool(os.environ.get("NO_COLOR"))
    return Console(
        stderr=stderr, color_system=None if plain else "auto", markup=False, highlight=False
    )


def paint(text: str, style: str) -> str:
    """The text in a style, with suits and legal cards picked out."""
    styled = Text(text, style)
    for pattern, highlight in _HIGHLIGHTS.items():
        styled.highlight_regex(pattern, highlight)
    with (painter := console()).capture() as painted:
        painter.print(styled, end="", soft_wrap=True)
    return painted.get()
