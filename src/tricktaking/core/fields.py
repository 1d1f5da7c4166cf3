"""What ``attrs.fields``, and so ``attrs.asdict``, sees of a value that keeps a record."""

from collections.abc import Callable
from typing import TypeVar

import attrs

C = TypeVar("C", bound=type)


def public_fields(*names: str) -> Callable[[C], C]:
    """Show these attributes as a finished attrs class's fields, in place of its private ones."""

    def decorate(kind: C) -> C:
        own = attrs.fields_dict(kind)
        shown = attrs.make_class(kind.__name__, {n: attrs.field(init=n in own) for n in names})
        fields = attrs.fields(shown)
        setattr(kind, "__attrs_attrs__", type(fields)(own.get(f.name, f) for f in fields))  # noqa: B010
        return kind

    return decorate
