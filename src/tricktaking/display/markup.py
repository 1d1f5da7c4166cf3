"""Writing SVG elements. Nothing has an id, so any number of pictures can share a page."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape

from attrs import evolve, frozen

from tricktaking.display.lettering import ems, fitted, shorten

FONT = "Helvetica,Arial,sans-serif"
PAPER, GREY, RULED = "#fffdf7", "#666b73", "#c5c8ce"


class Svg(str):
    """SVG markup, which a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def tag(name: str, *children: str, **attributes: str | float) -> str:
    """An element. Its children are markup already; ``stroke_width`` is ``stroke-width``."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def _value(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 2):g}"


def words(name: str, content: str, **attributes: str | float) -> str:
    """An element that holds text."""
    return tag(name, escape(content, quote=False), **attributes)


def path(outline: str, fill: str, **attributes: str | float) -> str:
    """A filled shape."""
    return tag("path", d=outline, fill=fill, **attributes)


def box(x: float, y: float, width: float, height: float, **attributes: str | float) -> str:
    """A rectangle."""
    return tag("rect", x=x, y=y, width=width, height=height, **attributes)


def moved(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    """A drawing with its origin at this point, scaled and turned about it."""
    steps = f"translate({_value(x)} {_value(y)})"
    steps += f" scale({scale:g})" * (scale != 1) + f" rotate({turn:g})" * (turn != 0)
    return tag("g", *children, transform=steps)


def label(text: str, x: float, y: float, size: float, fill: str, anchor: str = "start") -> str:
    """A line of text, with its baseline at `y`."""
    return words("text", text, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor)


def player(text: str, x: float, y: float, room: float, fill: str, *, centred: bool = False) -> str:
    """A user's text, on a line centred at `y`. It is shrunk, shortened and clipped to its room."""
    size, height = max(16, fitted(text, room, 23)), 40
    text, anchor = shorten(text, room / size + 0.01, ems), "middle" if centred else "start"
    line = label(text, room / 2 * centred, height / 2 + size * 0.35, size, fill, anchor)
    return tag("svg", line, x=x, y=y - height / 2, width=room, height=height, font_weight="bold")


def paper(width: float, height: float, radius: float) -> str:
    """Paper to draw on."""
    return box(1, 1, width - 2, height - 2, rx=radius, fill="#fff", stroke=RULED)


@frozen
class Drawing:
    """Markup with its top left corner at the origin, and its text alternatives."""

    markup: str
    width: float
    height: float
    title: str
    description: str = ""

    def scaled(self, scale: float) -> Drawing:
        """The same at another size."""
        markup = moved(0, 0, self.markup, scale=scale)
        return evolve(self, markup=markup, width=self.width * scale, height=self.height * scale)


def stacked(drawings: Sequence[Drawing], remarks: Iterable[str]) -> Drawing:
    """Drawings centred one below another, under the first one's title."""
    first, gap = drawings[0], 6
    described = " ".join(filter(None, [*(each.description for each in drawings), *remarks]))
    if len(drawings) == 1:
        return evolve(first, description=described)
    markup, width, y = "", max(each.width for each in drawings), 0.0
    for each in drawings:
        markup += moved((width - each.width) / 2, y, each.markup)
        y += each.height + gap
    return Drawing(markup, width, y - gap, first.title, described)


def document(drawing: Drawing, lang: str, width: float | None) -> Svg:
    """A whole picture, shown at this width or else at a pixel to the unit."""
    width = width or drawing.width
    markup = tag(
        "svg",
        words("title", drawing.title),
        words("desc", drawing.description) if drawing.description else "",
        drawing.markup,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_value(drawing.width)} {_value(drawing.height)}",
        width=width,
        height=drawing.height * width / drawing.width,
        role="img",
        aria_label=drawing.title,
        lang=lang,
        direction="ltr",
        font_family=FONT,
    )
    # As character references, accents survive whatever encoding the file is saved in.
    return Svg(markup.encode("ascii", "xmlcharrefreplace").decode())
