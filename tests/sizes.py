"""Ways to run a test small by default, and in full under ``-m slow``."""

import pytest

from tests.catalogue import GAMES
from tricktaking import games

# Short deals, which among them have bids, undealt cards, a discard, a seat that sits out, top
# trumps, a stock, declarations and an early end.
SHORT_GAMES = (games.OhHell(players=5, cards=4), games.Euchre(), games.Schnapsen())


def slow(*values, **options):
    """A case that only the slow run has."""
    return pytest.param(*values, marks=pytest.mark.slow, **options)


def each_of(name, values, *, quick, ids=str):
    """A case for each value. All are slow but those in `quick`."""
    assert all(value in values for value in quick)
    cases = [(pytest.param if v in quick else slow)(v, id=ids(v)) for v in values]
    return pytest.mark.parametrize(name, cases)


def each_game_quick_in(*quick):
    """As `each_game`, where all but these games are slow."""
    return each_of("game", GAMES, quick=quick, ids=lambda g: f"{type(g).__name__}{GAMES.index(g)}")


def small_and_large(name, small, large):
    """One case for the default run, and one for the slow run."""
    return pytest.mark.parametrize(name, [pytest.param(small, id="small"), slow(large, id="large")])


def seeds_up_to(count, *, quick):
    """`seeds`: so many for the default run, and the rest for the slow run."""
    return small_and_large("seeds", range(quick), range(quick, count))


def _few(items):
    """Every seventh item, which comes round to each seat, and the last."""
    return [*items[:-1:7], *items[-1:]]


def _the_rest(items):
    return [item for place, item in enumerate(items[:-1]) if place % 7]


#: Gives a test `part`, which picks this run's share of a sequence.
in_two_parts = pytest.mark.parametrize(
    "part",
    [pytest.param(_few, id="few"), slow(_the_rest, id="rest")],
)
