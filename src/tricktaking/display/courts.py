"""The figures on the court cards, each standing on the origin and about 90 units tall."""

from collections.abc import Callable

from tricktaking.core import Rank
from tricktaking.display.emblems import GOLD, INK, PALE_GOLD, RED
from tricktaking.display.markup import path, tag

SKIN, WHITE, BROWN = "#fbdcb9", "#fffdf7", "#8a5226"

_SHOULDERS = "M-27 0V-14Q-26-31-8-34H8Q26-31 27-14V0Z"
_FACE = tag("ellipse", cy=-47, rx=11, ry=13, fill=SKIN) + path(
    "M-4.5-49v.6M4.5-49v.6", "none", stroke_width=2.2
)
_SMILE = path("M-3-41Q0-39 3-41", "none")


def _king(robe: str) -> list[str]:
    """A bearded man with a tall crown and an ermine collar."""
    return [
        path(_SHOULDERS, robe),
        path("M-5-26H5V0H-5Z", GOLD),
        path("M-25-23Q-20-33-8-34H8Q20-33 25-23Q0-8-25-23Z", WHITE),
        path("M-17-26v2M-10-22v2M10-22v2M17-26v2", "none", stroke_width=1.8),
        path("M-12-57Q-19-42-14-36H14Q19-42 12-57Z", "#d9d9de"),
        _FACE,
        path("M-11-45Q-6-41 0-44Q6-41 11-45Q13-29 0-21Q-13-29-11-45Z", "#ececf0"),
        path("M-3-38H3", "none"),
        path("M-13-56-18-78-8-68 0-83 8-68 18-78 13-56Z", GOLD),
        path("M-13-56-14-61H14L13-56Z", RED),
        *(tag("circle", cx=x, cy=y, r=2.3, fill=RED) for x, y in ((-18, -79), (0, -84), (18, -79))),
    ]


def _queen(robe: str) -> list[str]:
    """A woman with long hair, a low crown and a necklace."""
    return [
        path("M0-64C-20-64-15-44-22-28H22C15-44 20-64 0-64Z", "#e0922f"),
        path("M-25 0Q-27-28-9-32H9Q27-28 25 0Z", robe),
        path("M-8 0 0-17 8 0Z", GOLD),
        path("M-4-38V-33L-13-30Q0-9 13-30L4-33V-38Z", SKIN),
        path("M-6-31Q0-23 6-31", "none", stroke=RED, stroke_width=1.8),
        _FACE,
        path("M-3-41Q0-38 3-41Z", RED, stroke=RED),
        path("M0-57Q-4-51-12-49Q-12-63 0-63Q12-63 12-49Q4-51 0-57Z", "#e0922f"),
        path("M-10-60-13-71Q-6-64-5-69L0-75 5-69Q6-64 13-71L10-60Q0-64-10-60Z", GOLD),
        tag("circle", cy=-76, r=2.2, fill=WHITE),
    ]


def _jack(robe: str) -> list[str]:
    """A page with a feathered cap and a sash."""
    return [
        path(_SHOULDERS, robe),
        path("M-21-28-14-32 22 0H10Z", GOLD),
        path("M-11-57Q-19-44-14-37H14Q19-44 11-57Z", BROWN),
        path("M-9-36-13-27-3-28 0-32 3-28 13-27 9-36Z", WHITE),
        _FACE,
        _SMILE,
        path("M-2-64Q-8-82-25-79Q-20-64-2-64Z", PALE_GOLD),
        path("M-13-55Q-21-64-5-68Q22-73 19-60L12-54Z", robe),
        path("M-13-54V-58Q0-61 13-57V-53Q0-57-13-54Z", GOLD),
    ]


def _knight(robe: str) -> list[str]:
    """A bridled horse, as the Spanish card is named."""
    return [
        path("M-3-72Q18-74 22-60L19-59Q29-50 27-40L24-41Q31-28 28-14H10Z", INK),
        path(
            "M-17-8Q-17-26-2-41Q-9-42-17-34Q-24-31-28-37Q-30-42-26-46L-14-64Q-11-68-7-69L-6-80"
            " 2-70C22-64 22-34 22-8Z",
            "#c98a4b",
        ),
        path("M-22-51-15-37M-19-45 3-64M-17-41Q-2-24 20-30", "none", stroke=robe, stroke_width=2.4),
        path("M-10-59v.6M-25-41v.2", "none", stroke_width=2.4),
        path("M-23 0-18-18Q2-10 25-20L27 0Z", robe),
        path("M-18-18Q2-10 25-20V-15Q2-5-19-13Z", GOLD),
    ]


#: For each court rank, its shapes given the colour of the robe.
FIGURES: dict[Rank, Callable[[str], list[str]]] = {
    Rank.KING: _king,
    Rank.QUEEN: _queen,
    Rank.KNIGHT: _knight,
    Rank.JACK: _jack,
}
