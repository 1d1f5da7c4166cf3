"""Slips in a game's definition that would otherwise be silent, caught when it is first used."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import attrs

from tricktaking.core.errors import TrickTakingError, require
from tricktaking.core.layout import Layout
from tricktaking.core.moves import Call
from tricktaking.core.phrases import Phrase

if TYPE_CHECKING:
    from tricktaking.core.game import Game

_DERIVED = ("deck", "sides", "clockwise", "side_of", "strength")
_FIELD = type(attrs.field())


def check_definition(game: Game, layout: Layout, interface: object) -> None:
    """Raise `TypeError` or `TrickTakingError` if the game's class cannot mean what it says."""
    kind = type(game)
    name = kind.__name__
    for member in _DERIVED:
        if getattr(kind, member) is not getattr(interface, member):
            raise TypeError(f"{name} must not define {member}: that follows from its layout()")
    if any(isinstance(value, _FIELD) for owner in kind.__mro__ for value in vars(owner).values()):
        raise TypeError(f"{name} has options, so it needs attrs' @frozen(kw_only=True)")
    if not isinstance(getattr(kind, "players", None), property) and game.players != layout._players:
        raise TrickTakingError(
            f"{name} has players={game.players}, but its layout() seats {layout._players}"
        )
    if require(game.target, int, f"{name}.target") == 0:
        raise TrickTakingError(f"{name}.target must be above or below 0")
    wording: Mapping[str, object] = game.wording
    for code, phrase in wording.items():
        require(phrase, Phrase, f"{name}.wording[{code!r}]")

    for call in game.calls:
        if not isinstance(call, Call):
            raise TypeError(f"{name}.calls must hold instances of Call, not {call!r}")
    texts = [str(move) for move in (*game.calls, *layout.deck)]
    if len(set(texts)) < len(texts) or any(text.split() != [text] for text in texts):
        raise TrickTakingError(
            f"each of {name}.calls must print as one word, unlike any other move"
        )
    if len(set(game.calls)) < len(game.calls):
        raise TypeError(f"two of {name}.calls are equal: does their class lack attrs' @frozen?")
