"""House rules: another game's sheet, with a rule added, dropped or replaced by name."""

from collections.abc import Iterable

from attrs import evolve

from tricktaking.core import Rule, TrickTakingError
from tricktaking.core.errors import quote
from tricktaking.core.sheet.rule import rules_held_by
from tricktaking.core.sheet.validation import listed_rules


def add(sheet: Iterable[Rule], *rules: Rule, after: str | None = None) -> tuple[Rule, ...]:
    """The sheet with more rules: at its end, or just after the rule of this name."""
    old = listed_rules(sheet)
    place = len(old) if after is None else _place(old, after) + 1
    return (*old[:place], *rules, *old[place:])


def drop(sheet: Iterable[Rule], *names: str) -> tuple[Rule, ...]:
    """The sheet without the rules of these names."""
    old = listed_rules(sheet)
    places = [_place(old, name) for name in names]
    return tuple(rule for place, rule in enumerate(old) if place not in places)


def replace(sheet: Iterable[Rule], name: str, rule: Rule) -> tuple[Rule, ...]:
    """The sheet with `rule` in the place of the one of this name.

    A rule that holds the old one is given the new one, if that is of the same class.
    Like `add` and `drop`, it raises `TrickTakingError` for a name that is not on the sheet.
    """
    old = listed_rules(sheet)
    gone = old[_place(old, name)]

    def following(other: Rule) -> Rule:
        fields = [field for field, held in rules_held_by(other).items() if held == gone]
        fits = fields and isinstance(rule, type(gone))
        return evolve(other, **dict.fromkeys(fields, rule)) if fits else other

    return tuple(rule if other is gone else following(other) for other in old)


def _place(sheet: Iterable[Rule], name: str) -> int:
    names = [rule.name for rule in sheet]
    if name not in names:
        message = f"no rule is named {quote(name)}; under these options the sheet has: "
        raise TrickTakingError(message + ", ".join(names), value=name)
    return names.index(name)
