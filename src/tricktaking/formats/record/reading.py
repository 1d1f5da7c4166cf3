"""Loading a record: its title and headers, and the match that its deals make up."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TypeVar, overload

from tricktaking.core import Game, Match, NotationError, State
from tricktaking.core.errors import quote
from tricktaking.formats import deals, naming
from tricktaking.formats.deals import located
from tricktaking.formats.decoding import decode, name_key
from tricktaking.formats.limits import MAX_HEADER_LINES, check, check_deals, whole_number
from tricktaking.formats.record.claims import read_seat
from tricktaking.formats.record.deals import DealLines
from tricktaking.formats.record.headers import MATCH_KEYS, NOTE_KEYS
from tricktaking.formats.record.lines import Line, keep, lines_of
from tricktaking.formats.record.options import game_with, unknown_header
from tricktaking.formats.record.titles import is_header, read_title
from tricktaking.games import ALL_GAMES

Saved = TypeVar("Saved", bound=State | Match)

_OWN_KEYS = ("format", "game", *MATCH_KEYS)
_BUILT_IN = re.compile(r"\s?\(built.?in\)$", re.IGNORECASE)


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
    value = read_record(decode(text), games)
    deals.check_kind(type(value), expect)
    return value


def read_record(
    text: str, games: Iterable[type[Game]], read: list[DealLines] | None = None
) -> State | Match:
    """The value in a record. The lines of each deal are added to `read`, if that is given."""
    known = naming.known_games(games)
    lines = lines_of(text)
    head, named = _head(lines, known)
    _check_format(head)
    if named is None:
        raise NotationError("this is not a record: it has no line such as 'Game: Tute'")
    name, marks = _BUILT_IN.subn("", _game_name(named))
    typed = not any(line.key == "format" for line in head)
    with located(line=named.number):
        kind = naming.find_game(name, known, marked=marks > 0, typed=typed)
    start = next(n for n, line in enumerate(head) if line is named or is_header(line, kind))
    options, own, rest = _sort_headers(kind, head[start:])
    game = game_with(kind, options, named)
    gathered = _deals(game, head[:start], chain(rest, lines), {*options, *own})
    return _value(game, own, gathered if read is None else _noted(gathered, read))


def _noted(gathered: Iterator[DealLines], read: list[DealLines]) -> Iterator[DealLines]:
    for deal in gathered:
        read.append(deal)
        yield deal


def _head(lines: Iterator[Line], known: list[type[Game]]) -> tuple[list[Line], Line | None]:
    """The lines as far as the first move, and the one that names the game."""
    head: list[Line] = []
    named, guess, dealt = None, None, False
    names = {name_key(naming.game_name(kind)) for kind in chain(known, ALL_GAMES)}
    for line in lines:
        head.append(line)
        if line.key == "game" and line.value is not None:
            # A title may begin with "Juego:" too.
            if name_key(line.label) == "game" or name_key(_game_name(line)) in names:
                named = named or line
            guess = guess or line
        dealt = dealt or bool(line.seats)
        # Above the hands, "Bazas: 5" may be an option.
        is_play = (dealt or line.value is None) and not line.seats and line.heading is None
        if named and is_play and line.moves:
            break
        check(len(head), MAX_HEADER_LINES, "lines of title and headers")
    return head, named or guess


def _game_name(line: Line) -> str:
    return (line.value or "").strip("\"'.")


def _check_format(head: list[Line]) -> None:
    """A newer format may name games differently, so the version is looked at first."""
    for line in head:
        if line.key == "format" and line.value is not None:
            found = re.fullmatch(rf"(?:{deals.FORMAT})?v?([0-9]+)", name_key(line.value))
            if found is None:
                raise line.fault(f"unknown format {quote(line.value)}")
            with located(line=line.number):
                deals.check_version(whole_number(found[1]))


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
                raise unknown_header(line, kind)
            keep(options, option, line)
        else:
            others.append(line)
    # "Trump" is an option in a game that has one so named, unless "Option trump" is there too.
    prefixed = set(options)
    for line in others:
        option = naming.option_named(kind, line.label) or naming.option_named(kind, line.key)
        if line.value is None:
            rest.append(line)
        elif option is not None and option not in prefixed and name_key(line.label) != "game":
            keep(options, option, line)
        elif line.key in _OWN_KEYS:
            keep(own, line.key, line)
        else:
            rest.append(line)
    return options, own, rest


def _deals(
    game: Game, title: list[Line], lines: Iterable[Line], given: Collection[str]
) -> Iterator[DealLines]:
    """Each deal in turn. What the title claims, it claims of the first."""
    claims = [claim for line in title for claim in read_title(line, game, given)]
    deal = None
    for line in lines:
        if line.key in NOTE_KEYS and line.value is not None:
            continue
        is_heading = line.heading is not None
        if is_heading and deal is not None and deal.has_hands:
            yield deal
            deal, claims = None, []
        deal = deal or DealLines(game, line.number, claims)
        if is_heading:
            deal.claims += read_title(line, game, given)
        else:
            deal.take(line)
    if deal is not None:
        yield deal


def _value(game: Game, own: dict[str, Line], gathered: Iterator[DealLines]) -> State | Match:
    first, second = next(gathered, None), next(gathered, None)
    if second is None and not own.keys() & MATCH_KEYS:
        if first is None:
            raise NotationError("the record has no hands: add lines such as 'Seat 0: ...'")
        return first.state(game)

    target = None
    if line := own.get("target"):
        if not re.fullmatch("[-+]?[0-9]+", digits := (line.value or "").replace("\u2212", "-")):
            raise line.fault(f"the target must be a whole number, not {quote(line.value)}")
        target = whole_number(digits)
    if dealer := own.get("firstdealer"):
        first_dealer = read_seat(dealer.value or "", dealer, game)
    else:
        first_dealer = first.state(game).dealer if first else 0
    with located(line=line.number if line else None):
        match = Match(game, target, first_dealer)

    def placed() -> Iterator[deals.Placed]:
        for count, deal in enumerate(filter(None, chain([first, second], gathered))):
            check_deals(count + 1)
            read = partial(deal.state, usual_dealer=(first_dealer + count) % game.players)
            yield read, f"deal {count + 1}", deal.first_line

    return deals.with_deals(match, placed())
