"""What each language calls the suits, ranks and cards."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tricktaking.core.cards import FRENCH_SUITS, Card, Rank, Suit

LANGUAGES = ("en", "es")

_SUITS = {
    "en": "hearts diamonds clubs spades coins cups swords clubs",
    "es": "corazones diamantes tréboles picas oros copas espadas bastos",
}
_RANKS = {
    "en": "ace two three four five six seven eight nine ten jack knight queen king",
    "es": "as dos tres cuatro cinco seis siete ocho nueve diez sota caballo reina rey",
}
SUIT_NAMES = {lang: dict(zip(Suit, _SUITS[lang].split(), strict=True)) for lang in LANGUAGES}
RANK_NAMES = {lang: dict(zip(Rank, _RANKS[lang].split(), strict=True)) for lang in LANGUAGES}

# Other words that people type in a call, each with the one that the calls themselves use.
SYNONYMS = {
    "paso": "pasar",
    "canto": "cantar",
    "cambio": "cambiar",
    "reyes": "kings",
    "caballos": "knights",
}

SEAT = {"en": "Seat", "es": "Jugador"}


def listed(items: Sequence[str], lang: str, *, either: bool) -> str:
    """Such as "a, b and c" or, with `either`, "a, b or c"."""
    if len(items) < 2:
        return "".join(items)
    *first, last = items
    if lang == "en":
        joint = "or" if either else "and"
    elif either:
        joint = "u" if re.match("h?[oó]", last.lower()) else "o"
    else:
        joint = "e" if re.match("h?[ií](?![aeo])", last.lower()) else "y"
    return f"{', '.join(first)} {joint} {last}"


def card_name(card: Card, lang: str) -> str:
    """Such as "jack of cups" or "sota de copas"."""
    rank, suit = RANK_NAMES[lang][card.rank], SUIT_NAMES[lang][card.suit]
    if lang == "en":
        return f"{rank} of {suit}"
    if card.rank is Rank.JACK and card.suit in FRENCH_SUITS:
        rank = "jota"
    return f"{rank} de {suit}"


def the_card(card: Card, lang: str) -> str:
    """Such as "the jack of cups" or "la sota de copas"."""
    feminine = card.rank in (Rank.JACK, Rank.QUEEN)
    article = "the" if lang == "en" else "la" if feminine else "el"
    return f"{article} {card_name(card, lang)}"
