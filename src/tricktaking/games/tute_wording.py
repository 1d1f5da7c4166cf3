"""Tute's own words."""

from __future__ import annotations

from collections.abc import Iterator
from types import MappingProxyType
from typing import TYPE_CHECKING

from tricktaking.core import Phrase, Rank

if TYPE_CHECKING:
    from tricktaking.games.tute import Tute

_NO_CHANCE = Phrase(
    "You may declare only just after your side wins a trick, once for each trick, and with two"
    " players only while the stock lasts.",
    "Solo se canta justo después de ganar baza, una vez por baza, y entre dos jugadores solo"
    " mientras quede mazo.",
)
_CODES = {
    "declaration": Phrase("a declaration", "un cante"),
    "last-trick": Phrase("the last trick", "las diez de últimas"),
    "play-trump": Phrase(
        "You have no {led} and {trump} are trumps, so you must trump, to win if you can.",
        "No tienes {led} y el triunfo es {trump}: hay que fallar, y ganar la baza si puedes.",
    ),
    "call-first": Phrase(
        "Your partner won the trick: declare or pass before they lead.",
        "Tu compañero ha ganado la baza: canta o pasa antes de que salga.",
    ),
    "not-now.declare": _NO_CHANCE,
    "not-now.tute": _NO_CHANCE,
    "not-now.pass": Phrase(
        "Nobody has asked you to declare, so you cannot pass.",
        "No te toca hablar, así que no puedes pasar.",
    ),
    "not-now.exchange": Phrase(
        "There is no stock, and so no face-up card to take.",
        "No hay mazo, así que no hay pinta que cambiar.",
    ),
    "exchange-too-early": Phrase(
        "You may exchange only once you have won a trick.",
        "Solo puedes cambiar la pinta después de ganar una baza.",
    ),
    "exchange-too-late": Phrase(
        "You may exchange only until you win a trick.",
        "Solo puedes cambiar la pinta hasta que ganas una baza.",
    ),
    "wrong-exchange": Phrase(
        "The seven of trumps takes a face-up card that is worth points, and the two takes any"
        " other.",
        "El siete de triunfo se cambia por una pinta que valga puntos, y el dos por las demás.",
    ),
    "already-declared": Phrase(
        "That suit has been declared already.", "Ese palo ya se ha cantado."
    ),
    "just-drawn": Phrase(
        "The card that you have just drawn cannot be declared yet.",
        "La carta que acabas de robar todavía no sirve para cantar.",
    ),
    "declaration-lost": Phrase(
        "You held those cards when you let a chance to declare go, so they no longer count.",
        "Ya tenías esas cartas cuando dejaste pasar la ocasión de cantar, y el cante se perdió.",
    ),
    "tute-after-declaration": Phrase(
        "A player who has made a declaration cannot call tute.",
        "Quien ya ha cantado no puede cantar tute.",
    ),
    "forty-first": Phrase(
        "You can declare the forty in {trump}, and that comes before any twenty.",
        "Puedes cantar las cuarenta en {trump}, y van antes que las veinte.",
    ),
}
CODES = MappingProxyType(_CODES)

DECLARE = Phrase("declare {suit}", "cantar en {suit}")
DECLARED = Phrase("{who} declares {suit}.", "{who} canta en {suit}.")
DECLARED_20 = Phrase("{who} declares twenty in {suit}.", "{who} canta veinte en {suit}.")
DECLARED_40 = Phrase("{who} declares the forty.", "{who} canta las cuarenta.")
CALL_TUTE = Phrase("declare a tute of {four}", "cantar tute de {four}")
CALLED_TUTE = Phrase("{who} declares a tute of {four}.", "{who} canta tute de {four}.")
KINGS = Phrase("kings", "reyes")
KNIGHTS = Phrase("knights", "caballos")


def four_of(rank: Rank) -> Phrase | Rank:
    """A rank in the plural, for those that make a tute."""
    return {Rank.KING: KINGS, Rank.KNIGHT: KNIGHTS}.get(rank, rank)


CARDS = Phrase(
    "Each suit ranks ace, three, king, knight, jack, seven, six, five, four, two. The first five"
    " are worth 11, 10, 4, 3 and 2 points. Play goes anticlockwise.",
    "El orden de cada palo es as, tres, rey, caballo, sota, siete, seis, cinco, cuatro y dos. Las"
    " cinco primeras valen 11, 10, 4, 3 y 2 puntos. Se juega hacia la derecha.",
)
DEALS = {
    2: Phrase(
        "Two play, with 8 cards each. The bottom card of the stock lies face up and marks trumps."
        " After each trick the winner draws, then the loser.",
        "Juegan dos, con 8 cartas cada uno. La última carta del mazo, la pinta, queda descubierta"
        " y marca el triunfo. Tras cada baza roba primero quien la gana.",
    ),
    3: Phrase(
        "Three play, each alone, with 12 cards each and the twos taken out. The dealer's last"
        " card is shown and marks trumps.",
        "Juegan tres, cada uno para sí, con 12 cartas y sin los doses. Quien reparte enseña su"
        " última carta, que marca el triunfo.",
    ),
    4: Phrase(
        "Four play, as two pairs of partners, with 10 cards each. The dealer's last card is shown"
        " and marks trumps.",
        "Juegan cuatro, en dos parejas, con 10 cartas cada uno. Quien reparte enseña su última"
        " carta, que marca el triunfo.",
    ),
}
TRICKS = Phrase(
    "The highest trump takes the trick or, failing one, the highest card of the suit led. The"
    " winner leads next.",
    "Gana la baza el triunfo más alto o, si no lo hay, la carta más alta del palo de salida. Sale"
    " quien la gana.",
)
DUTIES = Phrase(
    "Follow suit, with a card that wins the trick so far if you have one. If you cannot follow,"
    " play a trump that does.",
    "Hay que asistir al palo, y montar si con ello se va ganando la baza. Quien no puede asistir"
    " debe fallar con un triunfo que la vaya ganando.",
)
DISCARD = Phrase("Failing that, play any card.", "Si tampoco puede, juega cualquier carta.")
UNDERTRUMP = Phrase(
    "Failing that, you must still play a trump if you hold one.",
    "Si tampoco puede, debe jugar triunfo igualmente, si lo tiene.",
)
SPARE_PARTNER = Phrase(
    "While your partner is winning the trick, you need only follow suit.",
    "Mientras la baza sea del compañero, basta con asistir.",
)
FREE_PLAY = Phrase(
    "None of this binds while the stock has cards.", "Nada de esto obliga mientras quede mazo."
)
DECLARING = Phrase(
    "After each trick that your side wins you may make one declaration: the king and knight of a"
    " suit, for 40 in trumps or 20 otherwise, the forty first. Four kings or four knights are a"
    " tute, which wins the round at once if you have not declared before.",
    "Tras cada baza que gana tu bando puedes hacer un cante: el rey y el caballo de un palo, que"
    " son las cuarenta en triunfo y veinte en los demás, siempre las cuarenta primero. Los cuatro"
    " reyes o los cuatro caballos son tute, que gana la mano en el acto si no habías cantado.",
)
USE_OR_LOSE = Phrase(
    "If you let a chance to declare go, you lose every pair and tute that you then held.",
    "Si dejas pasar la ocasión de cantar, pierdes todos los cantes que tenías entonces.",
)
DECLARE_LATE = Phrase(
    "A declaration may be kept for a later trick.", "Un cante se puede guardar para otra baza."
)
DECLARE_WITH_STOCK = Phrase(
    "Declarations end when the stock does, and cannot use the card just drawn.",
    "Solo se canta mientras quede mazo, y nunca con la carta recién robada.",
)
EXCHANGING = Phrase(
    "{when}, you may swap the seven of trumps for a face-up card that is worth points, or the two"
    " for any other.",
    "{when}, puedes cambiar el siete de triunfo por una pinta que valga puntos, o el dos por"
    " cualquier otra.",
)
AFTER_A_WIN = Phrase("Once you have won a trick", "Después de ganar una baza")
UNTIL_A_WIN = Phrase("Until you win a trick", "Hasta que ganes una baza")
SCORING = Phrase(
    "A side scores its cards, its declarations and 10 for the last trick. Most points win the"
    " round; in a tie, the side that won a trick last.",
    "Cada bando suma sus cartas, sus cantes y las diez de últimas. Gana la mano quien tiene más"
    " puntos; en caso de empate, el último de ellos que hizo baza.",
)
DOUBLE = Phrase(
    "A round won with more than 120 points counts double.",
    "La mano ganada con más de 120 puntos vale doble.",
)
DOUBLE_ON_CARDS = Phrase(
    "A round won with more than 120 points, leaving out declarations, counts double.",
    "La mano ganada con más de 120 puntos, sin contar los cantes, vale doble.",
)


def rules(game: Tute) -> Iterator[Phrase]:
    """The rules under this game's options."""
    yield from (DEALS[game.players], CARDS, TRICKS, DUTIES)
    yield UNDERTRUMP if game.must_undertrump else DISCARD
    if game.players == 4 and not game.must_beat_partner:
        yield SPARE_PARTNER
    if game.players == 2:
        yield FREE_PLAY
    yield from (DECLARING, DECLARE_LATE if game.late_declarations else USE_OR_LOSE)
    if game.players == 2:
        yield DECLARE_WITH_STOCK
        yield EXCHANGING.fill(when=UNTIL_A_WIN if game.exchange_until_first_win else AFTER_A_WIN)
    yield from (SCORING, DOUBLE if game.declarations_count_for_double else DOUBLE_ON_CARDS)
