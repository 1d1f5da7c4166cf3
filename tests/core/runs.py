"""Parting a long test between the default run and the slow one, so that nothing is done twice."""

import pytest

from tests.catalogue import GAMES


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


def each_game_but_slow_unless(is_quick):
    """Like `each_game`, with only some games in the default run."""
    games = [
        pytest.param(g, id=f"{type(g).__name__}{n}", marks=() if is_quick(g) else pytest.mark.slow)
        for n, g in enumerate(GAMES)
    ]
    return pytest.mark.parametrize("game", games)
