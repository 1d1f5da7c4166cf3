"""Reading cards and suits as people type them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from tricktaking.core.cards.card import (
    FRENCH_INDEX,
    FRENCH_SUITS,
    SPANISH_INDEX,
    SPANISH_SUITS,
    Card,
    Rank,
    Suit,
)
from tricktaking.core.cards.names import LANGUAGES, RANK_NAMES, SUIT_NAMES
from tricktaking.core.errors import NotationError, quote, wrong_type

MAX_TEXT = 2000
FILLERS = ("of", "the", "and", "de", "el", "la", "y")

_SYMBOLS = dict(zip(FRENCH_SUITS, ("♥♡❤", "♦♢◆", "♣♧", "♠♤"), strict=True))
_SEPARATORS = r"[\s,.:;_\-\u2010-\u2015\u2212]"
# "AS" is the ace of spades, unless a suit follows as in "as de picas".
_SPANISH_ACE = re.compile(rf"\bas(?={_SEPARATORS}*(de|corazon|diamante|trebol|pica))")
_SPANISH_TEN = {"ten": Rank.JACK, "diez": Rank.JACK}

Token = Rank | Suit


def fold(text: str) -> str:
    """The text in lower case, without accents, variation selectors or invisible marks."""
    if len(text) > MAX_TEXT:
        raise NotationError(
            f"cannot read {quote(text)}: it is over {MAX_TEXT} characters long", text=text
        )
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


@cache
def words_for(french: bool) -> dict[str, Token]:
    """Every word, letter and symbol that names a rank or a suit in one kind of pack."""
    words: dict[str, Token] = {}
    for lang in LANGUAGES:
        words |= {name: rank for rank, name in RANK_NAMES[lang].items()}
        for suit in FRENCH_SUITS if french else SPANISH_SUITS:
            name = fold(SUIT_NAMES[lang][suit])
            words |= dict.fromkeys((name, re.sub("(?<=[ln])es$|s$", "", name)), suit)
    words |= {"deuce": Rank.TWO, "knave": Rank.JACK, "jota": Rank.JACK, "dama": Rank.QUEEN}
    words |= {"a": Rank.ACE, "j": Rank.JACK, "q": Rank.QUEEN, "k": Rank.KING}
    if not french:
        # No suit goes by its initial here: coins, cups and clubs would all be "c".
        return words | {index: rank for rank, index in SPANISH_INDEX.items()} | _SPANISH_TEN
    del words["as"]
    words |= {index.lower(): rank for rank, index in FRENCH_INDEX.items()} | {"t": Rank.TEN}
    return words | {mark: suit for suit in FRENCH_SUITS for mark in str(suit)[0] + _SYMBOLS[suit]}


@cache
def _scanner(french: bool) -> re.Pattern[str]:
    known = sorted([*words_for(french), *FILLERS], key=len, reverse=True)
    # A Spanish number is read whole, so that 13 is an error and not a 1 and a 3.
    return re.compile("|".join([*([] if french else [r"\d+"]), *known, f"(?!{_SEPARATORS})."]))


def tokens_of(folded: str, french: bool) -> list[Token] | None:
    """The ranks and suits that the text names, or ``None`` if it has any other word."""
    words = words_for(french)
    found = _scanner(french).findall(_SPANISH_ACE.sub("ace", folded))
    named = [word for word in found if word not in FILLERS]
    return [words[word] for word in named] if all(word in words for word in named) else None


def _group(tokens: Sequence[Token]) -> list[Card] | None:
    """Pair ranks with their suit, which stands either before them all or after them all."""
    if tokens and isinstance(tokens[0], Rank):
        cards = _group(tokens[::-1]) if isinstance(tokens[-1], Suit) else None
        return None if cards is None else cards[::-1]
    cards = []
    for token in tokens:
        if isinstance(token, Suit):
            suit = token
        else:
            cards.append(Card(token, suit))
    return cards


def _cards(folded: str, french: bool) -> list[Card] | None:
    # Cards written one to a word may each have their suit on either side.
    singles = []
    for word in folded.replace(",", " ").split():
        tokens = tokens_of(word, french)
        if not (tokens and len(tokens) == 2 and (card := _group(tokens))):
            break
        singles += card
    else:
        return singles
    tokens = tokens_of(folded, french)
    return None if tokens is None else _group(tokens)


def _either_pack(folded: str, french: bool) -> list[Card] | None:
    cards = _cards(folded, french)
    return _cards(folded, not french) if cards is None else cards


def read_card(card: Card | str, french: bool) -> Card:
    """One card. A name that only the other kind of pack has is read too, so it can be named."""
    if isinstance(card, Card):
        return card
    if not isinstance(card, str):
        raise wrong_type(card, "Card or str", "a card")
    folded = fold(card)
    for pack in (french, not french):
        tokens = tokens_of(folded, pack)
        if tokens and len(tokens) == 2 and (cards := _group(tokens)):
            return cards[0]
    example = "QD or queen of diamonds" if french else "12-oros or king of coins"
    raise NotationError(f"cannot read {quote(card)} as a card, such as {example}", text=card)


def read_cards(cards: Iterable[Card | str] | str, french: bool) -> Iterable[Card]:
    """Cards in the order given: one by one, as "QD 10H", or as a diagram such as "♠ A K ♥ 7"."""
    if not isinstance(cards, str):
        if isinstance(cards, (bytes, bytearray)) or not isinstance(cards, Iterable):
            raise wrong_type(cards, "str or an iterable of cards", "cards")
        return (read_card(card, french) for card in cards)
    found = _either_pack(fold(cards), french)
    if found is not None:
        return found
    # Word by word, the error can name the one at fault.
    words = cards.replace(",", " ").split()
    unknown = [word for word in words if tokens_of(fold(word), french) is None]
    for word in unknown:
        read_card(word, french)
    return [read_card(word, french) for word in words]


def read_suit(suit: Suit | str, french: bool) -> Suit:
    """One suit, by name, letter or symbol."""
    if isinstance(suit, Suit):
        return suit
    if not isinstance(suit, str):
        raise wrong_type(suit, "Suit or str", "a suit")
    for pack in (french, not french):
        match tokens_of(fold(suit), pack):
            case [Suit() as found]:
                return found
    raise NotationError(f"cannot read {quote(suit)} as a suit", text=suit)
