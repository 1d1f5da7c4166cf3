"""Tootatoo's own words."""

from __future__ import annotations

from collections.abc import Iterator
from types import MappingProxyType
from typing import TYPE_CHECKING

from tricktaking.core import Phrase

if TYPE_CHECKING:
    from tricktaking.games.tootatoo import Tootatoo

_CODES = {
    "honor": Phrase("an honor, {about}", "un honor, {about}"),
    "revoke": Phrase("revokes", "renuncios"),
    "call-first": Phrase(
        "The first trump must be chosen before the lead.",
        "Hay que elegir el primer triunfo antes de salir.",
    ),
    "not-now.pass": Phrase(
        "Only a dealer who is asked for the first trump may pass.",
        "Solo puede pasar quien reparte, cuando le toca elegir el primer triunfo.",
    ),
    "not-now.trump": Phrase(
        "The order of trumps is already settled.", "El orden de los triunfos ya está fijado."
    ),
}
CODES = MappingProxyType(_CODES)

PLAYERS = Phrase(
    "Four play, as two pairs of partners, with 13 cards each from the 52-card deck, ace high."
    " The player after the dealer leads, and play goes clockwise.",
    "Juegan cuatro, en dos parejas, con 13 cartas cada uno de la baraja francesa; el as es la más"
    " alta. Sale quien sigue al que reparte, y se juega hacia la izquierda.",
)
DUMMY = Phrase(
    "The dealer's partner is the dummy: after the first lead that hand lies face up, and the"
    " dealer plays it.",
    "El compañero de quien reparte es el muerto: tras la primera salida descubre sus cartas, y"
    " las juega quien repartió.",
)
TRICKS = Phrase(
    "Follow suit if you can; otherwise play any card. The highest trump takes the trick or,"
    " failing one, the highest card of the suit led. The winner leads next.",
    "Hay que asistir al palo de salida; quien no puede juega cualquier carta. Gana la baza el"
    " triunfo más alto o, si no lo hay, la carta más alta del palo de salida. Sale quien la gana.",
)
FIXED_ORDER = Phrase(
    "Trumps run hearts, diamonds, clubs, spades.",
    "Los triunfos se suceden así: corazones, diamantes, tréboles y picas.",
)
CHOSEN_ORDER = Phrase(
    "The dealer chooses the first trump, or passes and the partner must. From that suit, trumps"
    " run round the cycle hearts, diamonds, clubs, spades.",
    "Quien reparte elige el primer triunfo, o pasa y lo elige su compañero. Desde ese palo, los"
    " triunfos siguen el ciclo de corazones, diamantes, tréboles y picas.",
)
CHANGE = Phrase(
    "When the trick with the last trump closes, the next suit that still has a card becomes"
    " trumps. Nobody may say which suit is trumps, or how many remain.",
    "Al cerrarse la baza en que cae el último triunfo, pasa a serlo el siguiente palo al que le"
    " queden cartas. Nadie puede decir cuál es el triunfo ni cuántos quedan.",
)
EVERY_TRICK = Phrase("Each trick scores a point.", "Cada baza vale un punto.")
BOOK = Phrase(
    "Each of a side's tricks beyond {book} scores a point.",
    "Cada baza de una pareja por encima de {book} vale un punto.",
)
HONORS = Phrase(
    "Every ace but that of the first trump is an honor, worth a point to the side that wins it"
    " in a trick.",
    "Los ases, salvo el del primer triunfo, son honores: cada uno da un punto a la pareja que se"
    " lo lleva en una baza.",
)
REVOKES = Phrase(
    "A failure to follow suit is not stopped, but when the deal ends each one hands three tricks"
    " to the other side.",
    "El renuncio no se impide, pero al acabar la mano cada uno cede tres bazas a la otra pareja.",
)
MATCH = Phrase(
    "Both sides add their points to the match, which usually goes to {target}. If both get there"
    " the higher total wins, and a tie is played off.",
    "Las dos parejas suman sus puntos a la partida, que suele jugarse a {target}. Si llegan ambas"
    " gana el total más alto, y un empate se deshace con otra mano.",
)


def rules(game: Tootatoo) -> Iterator[Phrase]:
    """The rules under this game's options."""
    yield from (PLAYERS, DUMMY, TRICKS, CHOSEN_ORDER if game.choose_trump else FIXED_ORDER, CHANGE)
    yield BOOK.fill(book=game.book) if game.book else EVERY_TRICK
    yield HONORS
    if game.allow_revokes:
        yield REVOKES
    yield MATCH.fill(target=game.target)
