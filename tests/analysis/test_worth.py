"""What a deal is worth, where that is not a margin of points."""

import random

from attrs import frozen

import tricktaking as tt
from tests.released.whist import Whist
from tricktaking.analysis import GreedyBot, RandomBot, SearchBot, simulate, solve


@frozen(kw_only=True)
class Misere(Whist):
    """Tricks score as in whist, and the side with fewest wins."""

    def result(self, table, points):
        winner = None if points[0] == points[1] else points.index(min(points))
        return tt.Result(winner=winner, award=[int(side == winner) for side in (0, 1)])


# Seat 0 can lose both tricks by leading the two. The ace would win one.
ENDING = tt.position(Misere(), ["AH 2S", "3S 4S", "2H 2C", "3C 4C"])


def test_the_solver_plays_to_win_where_fewest_points_do():
    solution = solve(ENDING)
    assert {str(move): value for move, value in solution.values.items()} == {"AH": 0, "2S": 2}
    assert tt.score(tt.play_line(ENDING, solution.line)).winner == 0


def test_so_do_the_bots():
    view = tt.view(ENDING, 0)
    assert str(SearchBot()(view, random.Random(0))) == "2S"
    results = simulate(Misere(), [GreedyBot(), RandomBot()], deals=12, seed=1)
    assert results.win_rates[0] > 0.6
