"""The eight suits as shapes, each about 100 units across and centred on the origin."""

from tricktaking.core import Suit
from tricktaking.display.markup import path, tag

RED, BLACK, GOLD, PALE_GOLD, INK = "#c8202f", "#1c1f26", "#f0b929", "#fde58f", "#3b2a1a"
BLUE, STEEL, GREEN, LEAF = "#1f5aa6", "#cfe3f5", "#2b7a34", "#8cc152"

#: The colour of each suit's indices, and of its courts' robes.
COLOURS = {
    Suit.HEARTS: RED,
    Suit.DIAMONDS: RED,
    Suit.CLUBS: BLACK,
    Suit.SPADES: BLACK,
    Suit.OROS: "#a8650a",
    Suit.COPAS: RED,
    Suit.ESPADAS: BLUE,
    Suit.BASTOS: GREEN,
}


def outlined(*shapes: str, width: float = 3) -> str:
    """Shapes with an ink line round each, as in a woodcut."""
    return tag(
        "g",
        *shapes,
        stroke=INK,
        stroke_width=width,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


_HEART = "M0 46C-10 30-46 8-46-18C-46-52-8-54 0-25C8-54 46-52 46-18C46 8 10 30 0 46Z"
_DIAMOND = "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z"
_CLUB = "M-14-8A23 23 0 1 1 14-8A23 23 0 1 1 4 19Q5 39 17 48H-17Q-5 39-4 19A23 23 0 1 1-14-8Z"
_SPADE = (
    "M0-50C10-32 44-12 44 12C44 37 14 39 4 21Q5 39 17 48H-17Q-5 39-4 21"
    "C-14 39-44 37-44 12C-44-12-10-32 0-50Z"
)

_COIN = outlined(
    tag("circle", r=46, fill=GOLD),
    tag("circle", r=35, fill=PALE_GOLD, stroke_width=2),
    path(
        "M0-31 6-15 22-22 15-6 31 0 15 6 22 22 6 15 0 31-6 15-22 22-15 6-31 0-15-6-22-22-6-15Z",
        "#dd7f14",
        stroke="none",
    ),
    tag("circle", r=8, fill=RED, stroke_width=2),
)
_CUP = outlined(
    path("M-6 4H6V28Q9 41 28 45V53H-28V45Q-9 41-6 28Z", GOLD),
    path("M-37-42H37C38-10 22 9 0 10C-22 9-38-10-37-42Z", RED),
    path("M-27-32Q-25-13-14-4", "none", stroke="#f59a93", stroke_width=5),
    path("M-41-52H41L38-40H-38Z", GOLD),
    tag("ellipse", cy=21, rx=13, ry=7, fill=RED),
)
_SWORD = outlined(
    path("M0-70 12-48 10 26H-10L-12-48Z", STEEL),
    path("M0-67 10-47 9 26H0Z", "#4c8fd6", stroke="none"),
    path("M-5 34H5L6 56H-6Z", RED),
    path("M-31 16Q-22 27 0 23Q22 27 31 16Q36 37 0 37Q-36 37-31 16Z", GOLD),
    tag("circle", cy=61, r=8, fill=GOLD),
)
_CUDGEL = outlined(
    path("M8 14Q16-6 35-4Q32 15 8 14Z", LEAF),
    path(
        "M-7 64Q-6 36-11 14L-22 3-16-5-13-2Q-15-16-19-28C-29-54-16-68 1-68C18-68 25-55 20-38"
        "L29-44 33-35 16-21Q7 18 7 64Q0 71-7 64Z",
        "#3f9b45",
    ),
    path("M-11-53Q-13-42-7-27M-4-10-1 24", "none", stroke=LEAF, stroke_width=5),
    path("M6-48Q12-42 6-34M4-18V-10", "none", stroke_width=2.5),
    path("M-7 48H7V64Q0 71-7 64Z", "#b5651d"),
)

EMBLEMS = {
    Suit.HEARTS: path(_HEART, RED),
    Suit.DIAMONDS: path(_DIAMOND, RED),
    Suit.CLUBS: path(_CLUB, BLACK),
    Suit.SPADES: path(_SPADE, BLACK),
    Suit.OROS: _COIN,
    Suit.COPAS: _CUP,
    Suit.ESPADAS: _SWORD,
    Suit.BASTOS: _CUDGEL,
}
