"""A game's options: its attrs fields, each with the values that it accepts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

import attrs

from tricktaking.core.errors import TrickTakingError, quote, wrong_type
from tricktaking.core.words.phrases import Phrase

T = TypeVar("T")

_CHOICES, _ABOUT = "tricktaking.choices", "tricktaking.about"


def option(default: T, choices: Iterable[T] = (), *, about: Phrase | None = None) -> T:
    """Declare a field of a `Game` that takes only these values. A bool needs no `choices`.

    Another value of their type raises `TrickTakingError`, and any other `TypeError`.
    `about` says what the option does, wherever options are listed.

    >>> tt.Tute(players=5)
    Traceback (most recent call last):
    tricktaking.core.errors.TrickTakingError: players must be 2, 3 or 4, not 5
    """
    allowed = (False, True) if isinstance(default, bool) else tuple(choices)
    kinds = list(dict.fromkeys(map(type, allowed)))
    if default not in allowed:
        raise TrickTakingError(f"the default {default!r} is not among the choices", value=default)

    def check(game: object, attribute: attrs.Attribute[T], value: T) -> None:
        if type(value) not in kinds:
            raise wrong_type(value, " or ".join(kind.__name__ for kind in kinds), attribute.name)
        if value not in allowed:
            listed = " or ".join(", ".join(map(str, allowed)).rsplit(", ", 1))
            if isinstance(choices, range) and choices.step == 1 and len(choices) > 8:
                listed = f"from {choices[0]} to {choices[-1]}"
            raise TrickTakingError(
                f"{attribute.name} must be {listed}, not {quote(value)}", value=value
            )

    return attrs.field(
        default=default, validator=check, metadata={_CHOICES: allowed, _ABOUT: about}
    )


def options_of(game: attrs.AttrsInstance) -> dict[str, object]:
    """The keyword arguments that build this game again."""
    return {f.alias: getattr(game, f.name) for f in attrs.fields(type(game)) if f.init}


def choices_of(kind: type[attrs.AttrsInstance]) -> dict[str, tuple[object, ...]]:
    """What each option accepts; nothing for a field that was not declared with `option`."""
    return {f.alias: f.metadata.get(_CHOICES, ()) for f in attrs.fields(kind) if f.init}


def about_option(kind: type[attrs.AttrsInstance], name: str) -> Phrase:
    """What an option does, if its game says so."""
    about: Phrase | None = attrs.fields_dict(kind)[name].metadata.get(_ABOUT)
    return about or Phrase("")
