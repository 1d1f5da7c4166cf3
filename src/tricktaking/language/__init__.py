"""Putting the library's values into words."""

from tricktaking.language.explaining import explain

__all__ = ["explain"]
