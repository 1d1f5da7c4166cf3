"""The one door from a public value to the record behind it.

A value that users hold keeps what only the library needs in ``_record``. Records have plain field
names, and are private by living in ``core``.
"""

from typing import Protocol, TypeVar

R_co = TypeVar("R_co", covariant=True)


class _Value(Protocol[R_co]):
    @property
    def _record(self) -> R_co: ...


def record_of(value: _Value[R_co]) -> R_co:
    """The record behind a public value."""
    return value._record  # noqa: SLF001
