"""How the bots fare against each other and OpenSpiel's IS-MCTS, over duplicate deals.

Run with ``python tests/benchmarks/bot_strength.py [greedy|search|ismcts|time]``. Each line gives
the first bot's win rate and its 95% interval. With three players an even share is 33%.
"""

import argparse
import importlib.util
import random
import statistics
import sys
import time
from pathlib import Path

import tricktaking as tt
from tricktaking.analysis import GreedyBot, RandomBot, SearchBot, simulate
from tricktaking.analysis.sampling.sampler import Sampler

# By the names that examples/openspiel_games.py registers.
GAMES = {"tootatoo": tt.Tootatoo()} | {f"tute_{n}p": tt.Tute(players=n) for n in (2, 3, 4)}


class Timed:
    """A bot, and the CPU time of each of its moves that was not forced."""

    def __init__(self, bot):
        self.bot, self.seconds = bot, []

    def __call__(self, view, rng):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        started = time.process_time()
        move = self.bot(view, rng)
        self.seconds.append(time.process_time() - started)
        return move

    @property
    def mean(self):
        return statistics.fmean(self.seconds)


def ismcts_bot(name, simulations):
    """OpenSpiel's Python IS-MCTS, with random rollouts and the same sampler as `SearchBot`."""
    import numpy as np
    import pyspiel
    from open_spiel.python.algorithms import ismcts, mcts

    from openspiel_games import Shared

    game = pyspiel.load_game(name)

    def bot(view, rng):
        sampler = Sampler(view)

        def world(*_):
            # This skips the chance moves of the deal, which would cost IS-MCTS most of its time.
            state = game.new_initial_state()
            state.now = Shared(view.game, (), sampler.draw(rng))
            return state

        luck = np.random.RandomState(rng.getrandbits(32))
        rollouts = mcts.RandomRolloutEvaluator(1, luck)
        search = ismcts.ISMCTSBot(game, rollouts, 1.4, simulations, random_state=luck)
        search.set_resampler(world)
        return game.moves[search.step(world())]

    return bot


def duel(name, bot, opponent, deals, seed):
    game = GAMES[name]
    results = simulate(game, [bot] + [opponent] * (len(game.sides) - 1), deals=deals, seed=seed)
    low, high = results.confidence_intervals[0]
    return f"{results.win_rates[0]:.1%} ({low:.1%} to {high:.1%}) over {deals} deals"


def greedy(name, args):
    bot = Timed(GreedyBot())
    outcome = duel(name, bot, RandomBot(), args.deals or 2000, args.seed)
    return f"GreedyBot v RandomBot: {outcome}, {bot.mean * 1e6:.0f} us a move"


def search(name, args):
    bot = Timed(SearchBot(budget=args.budget))
    outcome = duel(name, bot, GreedyBot(), args.deals or 100, args.seed)
    return f"{bot.bot} v GreedyBot: {outcome}, {bot.mean * 1e3:.0f} ms a move"


def ismcts(name, args):
    if not importlib.util.find_spec("pyspiel"):
        return "OpenSpiel is not installed"
    trial = 30
    ours, theirs = Timed(SearchBot(budget=args.budget)), Timed(ismcts_bot(name, trial))
    duel(name, ours, theirs, 2, "calibration")
    simulations = max(round(trial * ours.mean / theirs.mean), 2)
    ours, theirs = Timed(ours.bot), Timed(ismcts_bot(name, simulations))
    outcome = duel(name, ours, theirs, args.deals or 40, args.seed)
    return (
        f"{ours.bot} v IS-MCTS with {simulations} simulations: {outcome},"
        f" {ours.mean * 1e3:.0f} v {theirs.mean * 1e3:.0f} ms a move"
    )


def default_time(name, args):
    bot, rng = Timed(SearchBot()), random.Random(args.seed)
    for number in range(args.deals or 1):
        state = tt.deal(GAMES[name], f"{args.seed}/{number}")
        while not state.is_over:
            state = tt.play(state, bot(tt.view(state, state.actor), rng))
    return f"{bot.bot}: mean {bot.mean:.2f} s, worst {max(bot.seconds):.2f} s a move"


def main():
    sys.path.append(str(Path(__file__).parents[2] / "examples"))
    parts = {"greedy": greedy, "search": search, "ismcts": ismcts, "time": default_time}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--deals", type=int, help="by default 2000, 100, 40 and 1, by part")
    parser.add_argument("--budget", type=int, default=2000)
    parser.add_argument("--seed", default="benchmark")
    args = parser.parse_args()
    for part in [args.part] if args.part else parts:
        for name in args.games:
            print(f"{name:9} {parts[part](name, args)}", flush=True)


if __name__ == "__main__":
    main()
