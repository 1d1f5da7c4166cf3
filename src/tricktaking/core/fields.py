"""What attrs and pickle see of a value's fields."""

import dataclasses
from collections.abc import Callable
from typing import TypeVar

import attrs

C = TypeVar("C", bound=type)


def public_fields(*names: str) -> Callable[[C], C]:
    """Show these attributes to ``attrs.asdict`` and the like, in place of the private fields."""

    def decorate(kind: C) -> C:
        own = attrs.fields_dict(kind)
        shown = attrs.make_class(kind.__name__, {n: attrs.field(init=n in own) for n in names})
        fields = attrs.fields(shown)
        setattr(kind, "__attrs_attrs__", type(fields)(own.get(f.name, f) for f in fields))  # noqa: B010
        return kind

    return decorate


def pickled_by_field(record: object) -> tuple[object, ...]:
    """A dataclass's ``__reduce__`` that is the same whether or not the class is compiled."""
    assert dataclasses.is_dataclass(record)
    values = {field.name: getattr(record, field.name) for field in dataclasses.fields(record)}
    return _unpickle, (type(record), values)


def _unpickle(kind: type, values: dict[str, object]) -> object:
    if vars(kind)["__dataclass_params__"].init:
        return kind(**values)
    record = kind()
    for name, value in values.items():
        setattr(record, name, value)
    return record
