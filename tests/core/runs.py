"""Parting a long test between the default run and the slow one, so that nothing is done twice."""

import pytest


def _few(items):
    """Every seventh item, which comes round to each seat, and the last."""
    return [*items[:-1:7], *items[-1:]]


def _the_rest(items):
    return [item for place, item in enumerate(items[:-1]) if place % 7]


#: Gives a test `part`, which picks this run's share of a sequence.
in_two_parts = pytest.mark.parametrize(
    "part",
    [pytest.param(_few, id="few"), pytest.param(_the_rest, id="rest", marks=pytest.mark.slow)],
)
