"""Short output from IPython's and Hypothesis's pretty-printers."""

from typing import Protocol


class _Printer(Protocol):
    def text(self, text: str, /) -> object: ...


def print_as_repr(value: object, printer: _Printer, cycle: bool) -> None:
    """A ``_repr_pretty_``. Without one, private fields and lookup tables are printed in full."""
    printer.text(repr(value))
