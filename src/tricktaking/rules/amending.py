"""House rules: another game's sheet, with a rule added, dropped or replaced by name."""

from collections.abc import Iterable

from tricktaking.core import Rule, TrickTakingError
from tricktaking.core.errors import quote
from tricktaking.core.sheet.validation import checked_sheet


def add(sheet: Iterable[Rule], *rules: Rule, after: str | None = None) -> tuple[Rule, ...]:
    """The sheet with more rules: at its end, or just after the rule of this name."""
    old = checked_sheet(sheet)
    place = len(old) if after is None else _place(old, after) + 1
    return (*old[:place], *rules, *old[place:])


def drop(sheet: Iterable[Rule], *names: str) -> tuple[Rule, ...]:
    """The sheet without the rules of these names."""
    old = checked_sheet(sheet)
    places = [_place(old, name) for name in names]
    return tuple(rule for place, rule in enumerate(old) if place not in places)


def replace(sheet: Iterable[Rule], name: str, rule: Rule) -> tuple[Rule, ...]:
    """The sheet with `rule` in the place of the one of this name.

    Like `add` and `drop`, it raises `TrickTakingError` for a name that is not on the sheet.
    """
    old = checked_sheet(sheet)
    place = _place(old, name)
    return (*old[:place], rule, *old[place + 1 :])


def _place(sheet: Iterable[Rule], name: str) -> int:
    names = [rule.name for rule in sheet]
    if name not in names:
        message = f"no rule is named {quote(name)}; under these options the sheet has: "
        raise TrickTakingError(message + ", ".join(names), value=name)
    return names.index(name)
