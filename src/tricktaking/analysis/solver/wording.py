"""What `explain` says of a solution and of a review."""

from tricktaking.core import Phrase
from tricktaking.core.sheet.scoring import OUTRIGHT

WORTH = Phrase(
    "With best play, the deal is worth {value} to the side to move.",
    "Con el mejor juego, la mano vale {value} para el bando al que le toca.",
)
OUTRIGHT_WIN = Phrase("an outright win", "la victoria directa")
OUTRIGHT_LOSS = Phrase("an outright loss", "la derrota directa")
MOVE_WORTH = Phrase("{move}: {value}.", "{move}: {value}.")
LINE = Phrase("A best line: {moves}.", "Una línea óptima: {moves}.")
MISTAKE = Phrase(
    "In trick {trick}, {who} chose to {move}, which leaves {got}; to {better:or} keeps {value}.",
    "En la baza {trick}, {who} eligió {move}, que deja {got}; con {better:or} quedaba {value}.",
)
NO_MISTAKE = Phrase(
    "No move that was checked cost anything.", "Ninguna jugada comprobada costó nada."
)
UNCHECKED = Phrase(
    "The first {count} of the moves could not be checked within the budget.",
    "El presupuesto no alcanzó para comprobar las primeras jugadas: faltan {count}.",
)


def signed(value: int) -> Phrase | str:
    """A deal's worth, such as +3."""
    outright = {OUTRIGHT: OUTRIGHT_WIN, -OUTRIGHT: OUTRIGHT_LOSS}
    return outright.get(value) or (f"{value:+}" if value else "0")
