"""Reading the deals of a bridge file in Portable Bridge Notation (PBN 2.1)."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from attrs import frozen

from tricktaking.core import FRENCH_DECK, Card, Hand, NotationError, Rank, Suit
from tricktaking.core.cards.notation import read_cards, words_for
from tricktaking.core.errors import quote
from tricktaking.formats.deals import located
from tricktaking.formats.decoding import COMPASS, PLAIN_TYPE, decode, name_key
from tricktaking.formats.limits import MAX_TAG, check

_SEATS = {name: seat for seat, point in enumerate(COMPASS) for name in (point, point[0])}
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
_RANKS = {word: rank for word, rank in words_for(True).items() if isinstance(rank, Rank)}
_HAND_SIZE = 13
_DASHES = "-\u2013\u2014\u2212"

_READ = ("board", "dealer", "deal")
# The standard's mandatory tags, which a board has once each (section 3.4).
_ONCE = {*_READ, *COMPASS, "event", "site", "date", "vulnerable"}
_ONCE |= {"scoring", "declarer", "contract", "result"}

_TOKEN = re.compile(
    r"""
      \[ \s*+ (?P<name>\w++) \s*+ " (?P<value>(?:[^"\\\n]++|\\.)*+) " \s*+ \]
    | (?:\[ [^\S\n]*+ | ^(?=(?i:deal|dealer|board)[^\S\n]*+")) (?P<damaged>\w*+) [^\[\]\n]*+
    | (?P<gap>\n[^\S\n]*+(?=\n))
    | \{ [^}]*+ (?P<closed>\}?)
    | ;.* | ^[^\S\n]*+%.*
    | (?P<other> "(?:[^"\\\n]++|\\.)*+"? | [^\s\[{;"][^\n\[{;"]*+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_READ_TAG = re.compile(r'\[\s*+(?:board|dealer|deal)\s*+"', re.IGNORECASE)


@frozen
class Board:
    """One deal of a bridge file. North, East, South and West are seats 0 to 3.

    Attributes:
        hands: By seat, 13 cards each.
        dealer: The seat that deals.
        number: The board's number, if the file gives one.
    """

    hands: tuple[Hand, ...]
    dealer: int
    number: int | None


class _Tag(NamedTuple):
    value: str
    line: int


def read_pbn(text: str | bytes) -> tuple[Board, ...]:
    """The boards of a PBN file that have a full deal, in order, ready for `setup`.

    One hand left as ``-`` gets the cards that remain. A board is skipped if it has no deal, two
    or more hands left out, or only an ending. With no ``Dealer``, the board's number gives the
    dealer as in duplicate bridge, and failing that the first seat of its ``Deal`` does.

    Raises:
        NotationError: If a deal or dealer is wrong, as with a repeated or missing card, or it is
            not clear which board a tag belongs to.
        LimitError: If the file is too large.

    >>> (board,) = read_pbn('[Dealer "E"] [Deal "N:AKQJT98765432... .AKQJT98765432.. - '
    ...                     '...AKQJT98765432"]')
    >>> print(tt.setup(tt.Tootatoo(), board.hands, dealer=board.dealer).hands[2])
    AD KD QD JD 10D 9D 8D 7D 6D 5D 4D 3D 2D
    """
    tagged = _inherited(_tags_by_board(decode(text).translate(PLAIN_TYPE)))
    return tuple(board for tags in tagged if (board := _board(tags)))


def _tags(text: str) -> Iterator[tuple[str, _Tag] | None]:
    """Each of a board's own tags by name, and ``None`` for a blank line."""
    line, counted = 1, 0
    tagged, other = False, None
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        if kind in ("other", "damaged"):
            other = other or token[0]
        if kind == "gap":
            yield None
        elif kind in ("value", "damaged", "closed"):
            line, counted = line + text.count("\n", counted, token.start()), token.start()
            tagged = tagged or kind == "value"
            if kind == "closed":
                _check_comment(token[0], line)
            elif (named := _tag(token, line))[0] in _ONCE:
                yield named
    if other and not tagged:
        message = f'this is not PBN: it has {quote(other)} and no tag such as [Deal "..."]'
        raise NotationError(message, text=other)
    yield None


def _check_comment(comment: str, line: int) -> None:
    """Comments do not nest (3.8), so one left open runs to the end of the next, tags and all."""
    if not comment.endswith("}"):
        raise NotationError(f"line {line}: a comment opens with {{ and never ends", line=line)
    if tag := _READ_TAG.search(comment, 0, comment.rfind("{")):
        hidden = line + comment.count("\n", 0, tag.start())
        problem = f"a comment opens with {{ and is not closed before the tag on line {hidden}"
        raise NotationError(f"line {line}: {problem}", line=line)


def _tag(token: re.Match[str], line: int) -> tuple[str, _Tag]:
    if token["name"] is not None:
        name = token["name"].lower()
        value = token["value"] if name in _READ else ""
        # Every later board may inherit the value, and would pay for its length again.
        check(len(value), MAX_TAG, f"characters in the tag on line {line}")
        return name, _Tag(value.strip(), line)
    # A tag that is never read can do no harm, and a title may have brackets in it.
    name = token["damaged"].lower()
    starts_line = token.string[token.start() - 1 : token.start()] in "\n"
    is_tag = name == "dealer" or (starts_line and re.fullmatch(r"\[\s*\w+\s+\d+\s*", token[0]))
    if name in _READ and ('"' in token[0] or ":" in token[0] or (is_tag and name != "deal")):
        message = f'line {line}: cannot read {quote(token[0])} as a tag, such as [Dealer "N"]'
        raise NotationError(message, text=token[0], line=line)
    return "" if name in _READ else name, _Tag("", line)


def _paragraphs(text: str) -> Iterator[dict[str, _Tag]]:
    """The tags between blank lines, cut again where a second board plainly starts without one.

    The standard ignores a tag that comes again before the blank line. So what is cut off goes
    back, as repeats, unless it turns out to have a number or a deal of its own.
    """
    last: dict[str, _Tag] = {}
    tags: dict[str, _Tag] = {}
    doubled = False
    for named in _tags(text):
        if named is None or _starts_board(*named, tags):
            if last and not _is_another(tags, last):
                last |= {name: tag for name, tag in tags.items() if name not in last}
            else:
                _check_start(tags, last, doubled=doubled)
                yield last
                last = tags
            tags, doubled = {}, False
        if named is None:
            yield last
            last = {}
        else:
            name, tag = named
            differs = tags.setdefault(name, tag).value != tag.value
            doubled = doubled or (differs and name == next(iter(tags)))


def _starts_board(name: str, tag: _Tag, tags: dict[str, _Tag]) -> bool:
    if name not in tags:
        return False
    if "deal" in tags:
        return name in (*_READ, "event")
    return name == "board" and tag.value != tags[name].value


def _is_another(tags: dict[str, _Tag], last: dict[str, _Tag]) -> bool:
    def is_new(name: str) -> bool:
        return name in tags and (name not in last or tags[name].value != last[name].value)

    # The same deal may be played again, at another table.
    return is_new("board") or is_new("deal") or ("deal" in tags and next(iter(last)) in tags)


def _tags_by_board(text: str) -> Iterator[dict[str, _Tag]]:
    """A blank line ends a board only if a tag then comes again, so a stray one does no harm."""
    last: dict[str, _Tag] = {}
    board: dict[str, _Tag] = {}
    for tags in _paragraphs(text):
        if board.keys() & tags.keys():
            yield board
            last, board = board, {}
        if board and "deal" not in board:
            _check_start(board | tags, last)
        board |= tags
    yield board


def _check_start(tags: dict[str, _Tag], last: dict[str, _Tag], *, doubled: bool = False) -> None:
    """Refuse a board that no blank line marks out, if its first tag may be the last one's repeat.

    It may be if it is `doubled` with another value, or if the tags that follow it break the order
    that the last board had.
    """
    first, order = next(iter(tags), ""), list(last)
    if first not in ("dealer", "deal") or first not in last:
        return
    place = order.index(first)
    if doubled or (place and any(name in tags and name not in order[place:] for name in _READ)):
        line = tags[first].line
        raise NotationError(
            f"line {line}: it is not clear which board this {first.title()} belongs to. Give each"
            " tag once, with a blank line between boards and none inside one",
            line=line,
        )


def _inherited(boards: Iterator[dict[str, _Tag]]) -> Iterator[dict[str, _Tag]]:
    """``#`` is a tag's last value, and ``##`` carries one on to boards without the tag (4.8)."""
    latest: dict[str, _Tag] = {}
    carried: set[str] = set()
    for tags in boards:
        for name, (value, line) in tags.items():
            if value.startswith("##"):
                carried.add(name)
            if value != "#":
                latest[name] = _Tag(value.removeprefix("##").strip(), line)
        yield {
            name: tag
            for name, tag in latest.items()
            if (name in tags or name in carried) and tag.value.strip("?" + _DASHES)
        }


def _board(tags: dict[str, _Tag]) -> Board | None:
    if "deal" not in tags:
        return None
    with located(line=tags["deal"].line):
        first, hands = _deal(tags["deal"].value)
    if not hands:
        return None
    numbered = re.fullmatch("[0-9]{1,9}", tags["board"].value) if "board" in tags else None
    number = int(numbered[0]) if numbered else None
    if "dealer" not in tags:
        return Board(hands, (number - 1) % len(COMPASS) if number else first, number)
    with located(line=tags["dealer"].line):
        return Board(hands, _seat(tags["dealer"].value), number)


def _seat(text: str) -> int:
    seat = _SEATS.get(name_key(text))
    if seat is None:
        raise NotationError(f"{quote(text)} is not a seat: N, E, S or W", text=text)
    return seat


@lru_cache(maxsize=1)  # tournament files give each deal once for every table
def _deal(value: str) -> tuple[int, tuple[Hand, ...]]:
    """The first seat that the tag names, and the hands by seat; none if the deal is not full."""
    name, colon, rest = value.partition(":")
    texts = rest.split(maxsplit=len(COMPASS))
    if not colon or len(texts) != len(COMPASS):
        message = f"a deal is a seat, a colon and four hands, not {quote(value)}"
        raise NotationError(message, text=value)
    first = _seat(name)
    given = {
        (first + step) % len(COMPASS): _cards(text)
        for step, text in enumerate(texts)
        if text not in _DASHES
    }
    left = set(FRENCH_DECK)
    for card in (card for cards in given.values() for card in cards):
        if card not in left:
            raise NotationError(f"{card} is dealt twice, or is not a bridge card", text=str(card))
        left.remove(card)

    # In an ending, no hand has 13 cards (3.10).
    if len(given) < len(COMPASS) - 1 or max(map(len, given.values())) < _HAND_SIZE:
        return first, ()
    for seat, cards in given.items():
        if len(cards) != _HAND_SIZE:
            message = f"{COMPASS[seat].title()} has {len(cards)} cards, not {_HAND_SIZE}"
            raise NotationError(message, text=value)
    piles = (given.get(seat, left) for seat in range(len(COMPASS)))
    return first, tuple(map(FRENCH_DECK.hand, piles))


def _cards(text: str) -> list[Card]:
    """A hand as spades.hearts.diamonds.clubs, or with a symbol before each suit."""
    suits = [part.strip(_DASHES) for part in text.lower().replace("10", "t").split(".", 4)]
    if len(text) <= len(FRENCH_DECK) and len(suits) == len(_SUITS):
        named = [(mark, suit) for part, suit in zip(suits, _SUITS, strict=True) for mark in part]
        if all(mark in _RANKS for mark, _ in named):
            return [Card(_RANKS[mark], suit) for mark, suit in named]
    if isinstance(words_for(True).get(text[0].lower()), Suit):
        return list(read_cards(text, french=True))
    message = f"cannot read {quote(text)} as a hand, such as AK3.QT2..J987542"
    raise NotationError(message, text=text)
