"""The one door from a public value to the record behind it, and how a notebook shows a value.

A value that users hold keeps what only the library needs in ``_record``. Records have plain field
names, and are private by living in ``core``.
"""

from functools import singledispatch
from typing import Protocol, TypeVar

R_co = TypeVar("R_co", covariant=True)


class _Value(Protocol[R_co]):
    @property
    def _record(self) -> R_co: ...


def record_of(value: _Value[R_co]) -> R_co:
    """The record behind a public value."""
    return value._record  # noqa: SLF001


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
