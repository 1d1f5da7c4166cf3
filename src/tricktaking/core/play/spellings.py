"""The ways to type each call, worked out from the words that the call has for itself.

A spelling is what is left of a text without its case, spacing and small words, and with one word
for each suit and rank. What was typed is spelt in the same way, and looked up.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from tricktaking.core.cards.card import Suit
from tricktaking.core.cards.names import LANGUAGES
from tricktaking.core.cards.notation import FILLERS, fold, words_for
from tricktaking.core.engine.rulebook import MAX_RULEBOOKS, Rulebook
from tricktaking.core.sheet.calls import Call
from tricktaking.core.words.phrases import Phrase, say
from tricktaking.core.words.vocabulary import SYNONYMS

#: By trump, the calls that a spelling stands for.
Meanings = dict[Suit | None, list[Call]]

_FILLERS = {*FILLERS, "in", "with", "como", "en", "con", "los", "las"}
_WORD = re.compile(r"\d+|[^\W\d_]+|[^\w\s.,:\-]")


def spelling(folded: str, french: bool) -> str:
    """The key under which a call typed like this is found."""
    return "".join(_words(folded, french))


def _words(folded: str, french: bool) -> list[str]:
    named = words_for(french)
    words = _WORD.findall(folded)
    kept = [word for word in words if word not in _FILLERS] or words
    return [
        str(named.get(word) or SYNONYMS.get(word, word))
        for word, following in pairwise([*kept, ""])
        # "As" is a small word in "hearts as trumps", but an ace before a suit or at the end.
        if word != "as" or not following or following in named
    ]


def _said(phrase: Phrase, book: Rulebook) -> list[list[str]]:
    """The phrase's words in each language, with nobody's name."""
    texts = (say(phrase.fill(who=""), lang) for lang in LANGUAGES)
    return [_words(fold(text), book.ranking.french) for text in texts]


@lru_cache(maxsize=MAX_RULEBOOKS)
def described(book: Rulebook) -> dict[str, list[Call]]:
    """The calls by the spellings of their text and their description."""
    table = defaultdict(list)
    for call in book.game.calls:
        own = spelling(fold(str(call)), book.ranking.french)
        for key in {own, *map("".join, _said(call.describe(), book))}:
            table[key].append(call)
    return dict(table)


@lru_cache(maxsize=MAX_RULEBOOKS)
def announced(book: Rulebook) -> dict[str, Meanings]:
    """The calls by the spellings of their announcements, which may depend on the trump."""
    table: dict[str, Meanings] = defaultdict(dict)
    for call in book.game.calls:
        hidden = call.announce(None)
        plain = _said(hidden, book)
        for trump in book.ranking.suits:
            keys = set(map("".join, plain))
            if (phrase := call.announce(trump)) != hidden:
                verbs = {verb for words in _said(call.describe(), book) for verb in words[:1]}
                for words, usual in zip(_said(phrase, book), plain, strict=True):
                    keys.update(_names(words, usual, verbs))
            for key in keys:
                table[key].setdefault(trump, []).append(call)
    return dict(table)


def _names(words: list[str], usual: list[str], verbs: set[str]) -> Iterator[str]:
    """The spellings of an announcement that the trump changes, such as "declares the forty".

    The words that the trump brings in are a name for the call. A player says that name with any
    form of the verb or with none, and may add what the usual announcement says: "forty in cups".
    """
    yield "".join(words)
    if name := [word for word in words[1:] if word not in usual]:
        for verb in {"", words[0], *verbs}:
            for rest in (words[1:], name + usual[1:], usual[1:] + name):
                yield verb + "".join(rest)
