"""The auction and the play of a board, replayed as `Bridge` to put the cards in order."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from tricktaking.core import NotationError, Pass, State
from tricktaking.core.errors import quote
from tricktaking.core.play.positions import MAX_CALLS
from tricktaking.formats.deals import located, play_saved
from tricktaking.formats.pbn.tags import Tag, seat_named

# Notes such as =1= and $3, and praise or blame, are no part of a call or a card.
_WORD = re.compile(r"=[0-9]*+=|\$[0-9]*+|([^\s=$!?]++)")
_CALLS = {"pass": "pass", "p": "pass", "x": "double", "xx": "redouble"}
_CALLS |= {"dbl": "double", "rdbl": "redouble"}
_UNKNOWN, _ENDS = "-", ("*", "+")


def auction(state: State, tag: Tag) -> Iterator[State]:
    """The state after each call. Raises `NotationError` at one that cannot be made."""
    with located("the auction", tag.line):
        seat, words = seat_named(tag.value), _words(tag, MAX_CALLS)
        while words[:1] == [_UNKNOWN]:  # the places before the dealer's
            seat, words = (seat + 1) % len(state.hands), words[1:]
        if words and seat != state.dealer:
            raise NotationError("it does not start with the dealer")
        for word in words:
            bid = "bid-" + re.sub("n$", "nt", word)
            text = _CALLS.get(word, bid if word[0].isdigit() else word)
            if word != "ap":
                yield (state := play_saved(state, text, len(state.history) + 1))
            while word == "ap" and _is_bidding(state):  # all pass
                yield (state := play_saved(state, str(Pass()), len(state.history) + 1))


def _is_bidding(state: State) -> bool:
    return state.dummy is None and not state.is_over


def cardplay(state: State, tag: Tag) -> Iterator[State]:
    """The state after each card. A row is a trick, in seat order from the tag's seat."""
    with located("the play", tag.line):
        first, players = seat_named(tag.value), len(state.hands)
        words = _words(tag, len(state.game.deck))
        left = {place: word for place, word in enumerate(words) if word != _UNKNOWN}
        if left and _is_bidding(state):
            raise NotationError("it cannot be put in order without a whole auction")
        while state.turn is not None:
            place = sum(state.tricks_won) * players + (state.turn - first) % players
            if (word := left.pop(place, None)) is None:
                break
            yield (state := play_saved(state, word[1:] + word[0], len(state.history) + 1))
        if left:
            raise NotationError(f"{quote(left[min(left)].upper())} comes after a missing card")


def _words(tag: Tag, most: int) -> list[str]:
    """The words of a tag's section, up to its end mark, and at most one too many."""
    found = (word[1].lower() for text in tag.section for word in _WORD.finditer(text) if word[1])
    words = list(islice(found, most + 1))
    return words[: next((place for place, w in enumerate(words) if w in _ENDS), None)]
