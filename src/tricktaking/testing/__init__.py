"""Test a game of your own: a conformance check, and Hypothesis strategies for its states."""

try:
    import hypothesis  # noqa: F401
except ModuleNotFoundError as error:
    raise ImportError(
        "tricktaking.testing needs Hypothesis. Install tricktaking with its 'testing' extra,"
        " or run: pip install hypothesis",
        name="hypothesis",
    ) from error

from tricktaking.testing.checking import check_game
from tricktaking.testing.strategies import deals, states

__all__ = ["check_game", "deals", "states"]
