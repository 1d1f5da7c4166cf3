"""How a notebook shows a value."""

from functools import singledispatch
from typing import Protocol


class _Printer(Protocol):
    def text(self, text: str, /) -> object: ...


def print_as_repr(value: object, printer: _Printer, cycle: bool) -> None:
    """A ``_repr_pretty_``. Without one, IPython and Hypothesis print the record in full."""
    printer.text(repr(value))


@singledispatch
def as_picture(value: object) -> str | None:
    """A ``_repr_svg_``. The core cannot draw, so `tricktaking.display` registers what does."""
    return None


class Text(str):
    """Text that a notebook shows as it would be printed, not in quotes on one line."""

    __slots__ = ()

    def _repr_pretty_(self, printer: _Printer, cycle: bool) -> None:
        inside_another_value = len(getattr(printer, "stack", ())) > 1
        printer.text(repr(self) if inside_another_value else str(self))

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)
