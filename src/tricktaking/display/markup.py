"""Writing SVG elements. Nothing has an id, so any number of pictures can share a page."""

from __future__ import annotations

from html import escape

FONT = "Helvetica,Arial,sans-serif"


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


def document(
    width: float, height: float, *children: str, title: str, description: str = "", lang: str
) -> Svg:
    """A whole picture, with its text alternatives."""
    markup = tag(
        "svg",
        words("title", title),
        words("desc", description) if description else "",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_value(width)} {_value(height)}",
        width=width,
        height=height,
        role="img",
        aria_label=title,
        lang=lang,
        direction="ltr",
        font_family=FONT,
    )
    # As character references, accents survive whatever encoding the file is saved in.
    return Svg(markup.encode("ascii", "xmlcharrefreplace").decode())
