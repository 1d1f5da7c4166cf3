"""Loading a record: its title and headers, and the match that its deals make up."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import chain
from typing import TypeVar, overload

from tricktaking.core import Game, Match, NotationError, State
from tricktaking.core.errors import quote
from tricktaking.core.sheet.options import choices_of
from tricktaking.formats import deals, naming
from tricktaking.formats.deals import located
from tricktaking.formats.decoding import decode, name_key
from tricktaking.formats.limits import MAX_HEADER_LINES, check, check_deals, whole_number
from tricktaking.formats.record.deals import TRUTH, DealSheet, fault, keep, read_seat
from tricktaking.formats.record.lines import DEAL_KEYS, MATCH_KEYS, NOTE_KEYS, Line, lines_of

Saved = TypeVar("Saved", bound=State | Match)

_OWN_KEYS = ("format", "game", *MATCH_KEYS)


@overload
def from_record(
    text: str | bytes, *, expect: type[Saved], games: Iterable[type[Game]] = ()
) -> Saved: ...
@overload
def from_record(
    text: str | bytes, *, expect: None = None, games: Iterable[type[Game]] = ()
) -> State | Match: ...
def from_record(
    text: str | bytes,
    *,
    expect: type | None = None,
    games: Iterable[type[Game]] = (),
) -> State | Match:
    """The state or match in a record, as `to_record` writes it or a person types it.

    The arguments and errors are those of `from_json`. An error gives the line at fault.

    >>> state = tt.from_record('''
    ...     Game: Tootatoo
    ...     North: ♥ A ♠ 2
    ...     East: ♥ K ♠ 3
    ...     South: ♥ Q ♠ 4
    ...     West: ♥ J ♠ 5
    ...     2S 3S 4S 5S  # West wins
    ... ''', expect=tt.State)
    >>> state.turn
    3
    """
    deals.check_expect(expect, (State, Match))
    known = naming.known_games(games)
    lines = lines_of(decode(text))
    head = _head(lines)
    kind = _game_class(head, known)
    options, own, rest = _sort_headers(kind, _without_title(kind, head))
    game = _game(kind, options, own["game"])
    value = _value(game, own, _sheets(game, chain(rest, lines)))
    deals.check_kind(type(value), expect)
    return value


def _head(lines: Iterator[Line]) -> list[Line]:
    """The lines as far as the first move after the game's name, which may say how to read them."""
    head: list[Line] = []
    named = False
    for line in lines:
        head.append(line)
        named = named or (line.key == "game" and line.value is not None)
        if named and line.moves and not (line.seats or line.starts_deal):
            break
        check(len(head), MAX_HEADER_LINES, "lines of title and headers")
    return head


def _game_class(head: list[Line], known: list[type[Game]]) -> type[Game]:
    # A newer format may name games differently, so the version is looked at first.
    for line in head:
        if line.key == "format" and line.value is not None:
            found = re.fullmatch(rf"(?:{deals.FORMAT})?v?([0-9]+)", name_key(line.value))
            if found is None:
                raise fault(line, f"unknown format {quote(line.value)}")
            with located(line=line.number):
                deals.check_version(whole_number(found[1]))
    for line in head:
        if line.key == "game" and line.value is not None:
            with located(line=line.number):
                return naming.find_game(line.value.strip("\"'."), known)
    raise NotationError("this is not a record: it has no line such as 'Game: Tute'")


def _without_title(kind: type[Game], head: list[Line]) -> list[Line]:
    """The lines from the first header on. A misspelt header must not pass for a title."""
    keys = [*_OWN_KEYS, *DEAL_KEYS, *map(name_key, choices_of(kind))]

    def is_header(line: Line) -> bool:
        if line.value is None:
            return bool(line.seats)
        explicit = line.label.lower().split()[:1] == ["option"]
        alike = get_close_matches(line.key, keys, cutoff=0.85) and not line.key[-1].isdigit()
        return bool(line.seats or explicit or alike)

    return head[next(index for index, line in enumerate(head) if is_header(line)) :]


def _sort_headers(
    kind: type[Game], head: list[Line]
) -> tuple[dict[str, Line], dict[str, Line], list[Line]]:
    """The game's options, the record's own headers, and the lines that belong to a deal."""
    options: dict[str, Line] = {}
    own: dict[str, Line] = {}
    others, rest = [], []
    for line in head:
        word, *name = line.label.split(maxsplit=1) or [""]
        if word.lower() == "option" and name and line.value is not None:
            option = naming.option_named(kind, name[0])
            if option is None:
                raise deals.error_at(naming.unknown_option(kind, name[0]), line=line.number)
            keep(options, option, line)
        else:
            others.append(line)
    # "Trump" is an option in a game that has one so named, unless "Option trump" is there too.
    prefixed = set(options)
    for line in others:
        option = naming.option_named(kind, line.label) or naming.option_named(kind, line.key)
        if line.value is None:
            rest.append(line)
        elif option is not None and option not in prefixed and line.key != "game":
            keep(options, option, line)
        elif line.key in _OWN_KEYS:
            keep(own, line.key, line)
        else:
            rest.append(line)
    return options, own, rest


def _game(kind: type[Game], options: dict[str, Line], named: Line) -> Game:
    values = {}
    for name, line in options.items():
        with located(line=line.number):
            values[name] = naming.read_option(kind, name, _readings(line.value or ""))
    with located(line=named.number):
        return naming.build_game(kind, values)


def _readings(text: str) -> list[naming.Plain]:
    """What an option's text may mean. In double quotes, it is a JSON string."""
    bare = text.strip("\"'")
    readings: list[naming.Plain] = []
    if text.startswith('"'):
        try:
            readings.append(json.loads(text))
        except ValueError:
            raise NotationError(f"cannot read {quote(text)} as a quoted string") from None
    if re.fullmatch("[-+]?[0-9]+", bare):
        readings.append(whole_number(bare))
    key = name_key(bare)
    if key in TRUTH:
        readings.append(TRUTH[key])
    if key in ("none", "null"):
        readings.append(None)
    return [*readings, bare]


def _sheets(game: Game, lines: Iterable[Line]) -> Iterator[DealSheet]:
    sheet = None
    for line in lines:
        if line.key in NOTE_KEYS and line.value is not None:
            continue
        if line.starts_deal and sheet is not None and sheet.has_hands:
            yield sheet
            sheet = None
        sheet = sheet or DealSheet(game, line.number)
        if not line.starts_deal:
            sheet.take(line)
    if sheet is not None:
        yield sheet


def _value(game: Game, own: dict[str, Line], sheets: Iterator[DealSheet]) -> State | Match:
    first, second = next(sheets, None), next(sheets, None)
    if second is None and not own.keys() & MATCH_KEYS:
        if first is None:
            raise NotationError("the record has no hands: add lines such as 'Seat 0: ...'")
        return first.state()

    target = None
    if line := own.get("target"):
        if not re.fullmatch("[-+]?[0-9]+", digits := (line.value or "").replace("\u2212", "-")):
            raise fault(line, f"the target must be a whole number, not {quote(line.value)}")
        target = whole_number(digits)
    if "firstdealer" in own:
        first_dealer = read_seat(own["firstdealer"], game)
    else:
        first_dealer = first.state().dealer if first else 0
    with located(line=line.number if line else None):
        match = Match(game, target, first_dealer)
    for count, sheet in enumerate(filter(None, chain([first, second], sheets)), start=1):
        check_deals(count)
        state = sheet.state(match.next_dealer)
        with located(f"deal {count}", sheet.first_line):
            match = match.add(state)
    return match
