"""How the bots fare against each other, 0.1.0's and OpenSpiel's IS-MCTS, over duplicate deals.

Run with ``python -m tests.benchmarks.bot_strength PART``. Each line gives the first bot's win rate
and its 95% interval, against the second in every other side. The parts with 0.1.0's bots need
``--released FOLDER``, after ``pip install --no-deps --target FOLDER tricktaking==0.1.0``.
"""

import argparse
import importlib.util
import statistics
import sys
import time
from pathlib import Path

import tricktaking as tt
from tests.benchmarks import released_bots
from tricktaking import games
from tricktaking.analysis import GreedyBot, RandomBot, SearchBot, play_out, simulate
from tricktaking.analysis.sampling.sampler import Sampler

# By the names that examples/openspiel_games.py registers.
FIRST_GAMES = {"tootatoo": tt.Tootatoo()} | {f"tute_{n}p": tt.Tute(players=n) for n in (2, 3, 4)}
FAMILY = ("Whist", "Brisca", "Hearts", "Spades", "OhHell", "Euchre", "Bridge", "Schnapsen")
GAMES = FIRST_GAMES | {name.lower(): getattr(games, name)() for name in FAMILY}
# Whist, Brisca and Hearts as 0.1.0 had them, for its bots to play.
OLD_GAMES = released_bots.games_of(tt)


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

    def __str__(self):
        return f"{self.mean * 1e3:.3g} ms a move, {max(self.seconds) * 1e3:.0f} at worst"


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


def duel(game, bot, opponent, deals, seed, progress=None):
    bots = [bot] + [opponent] * (len(game.sides) - 1)
    results = simulate(game, bots, deals=deals, seed=seed, progress=progress)
    low, high = results.confidence_intervals[0]
    return (
        f"{results.win_rates[0]:.1%} ({low:.1%} to {high:.1%}; even is {1 / len(bots):.0%})"
        f" over {deals} deals"
    )


def greedy(name, args):
    bot = Timed(GreedyBot())
    outcome = duel(GAMES[name], bot, RandomBot(), args.deals or 500, args.seed)
    return f"GreedyBot v RandomBot: {outcome}, {bot}"


def search(name, args):
    bot = Timed(SearchBot(budget=args.budget))
    outcome = duel(GAMES[name], bot, GreedyBot(), args.deals or 100, args.seed)
    return f"{bot.bot} v GreedyBot: {outcome}, {bot}"


def against_released(name, args, kind, deals, **options):
    library, old_games = released_bots.load(args.released)
    ours = Timed(kind(**options))
    theirs = Timed(getattr(library.analysis, kind.__name__)(**options))
    peer = released_bots.Peer(library, old_games[name], theirs, args.seed)
    outcome = duel(OLD_GAMES[name], ours, peer, args.deals or deals, args.seed, peer.next_deal)
    return f"{ours.bot} v that of {library.__version__}: {outcome}, {ours}, v {theirs}"


def old_greedy(name, args):
    return against_released(name, args, GreedyBot, 1000)


def old_search(name, args):
    return against_released(name, args, SearchBot, 20, budget=args.budget)


def ismcts(name, args):
    if not importlib.util.find_spec("pyspiel"):
        return "OpenSpiel is not installed"
    trial, game = 30, GAMES[name]
    ours, theirs = Timed(SearchBot(budget=args.budget)), Timed(ismcts_bot(name, trial))
    duel(game, ours, theirs, 2, "calibration")
    simulations = max(round(trial * ours.mean / theirs.mean), 2)
    ours, theirs = Timed(ours.bot), Timed(ismcts_bot(name, simulations))
    outcome = duel(game, ours, theirs, args.deals or 40, args.seed)
    return f"{ours.bot} v IS-MCTS with {simulations} simulations: {outcome}, {ours}, v {theirs}"


def move_time(name, args):
    bot, game = Timed(SearchBot(budget=args.budget)), GAMES[name]
    for number in range(args.deals or 1):
        list(play_out(tt.deal(game, f"{args.seed}/{number}"), [bot] * game.players, args.seed))
    return f"{bot.bot}: {bot}"


# By part: what measures it, and in which games.
PARTS = {
    "greedy": (greedy, GAMES),
    "search": (search, GAMES),
    "old-greedy": (old_greedy, OLD_GAMES),
    "old-search": (old_search, OLD_GAMES),
    "ismcts": (ismcts, FIRST_GAMES),
    "time": (move_time, GAMES),
}


def main():
    sys.path.append(str(Path(__file__).parents[2] / "examples"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--games", nargs="+", choices=GAMES)
    parser.add_argument("--deals", type=int, help="by default from 1 to 1000, by part")
    parser.add_argument("--budget", type=int, default=SearchBot().budget)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--released", help="a folder that holds release 0.1.0")
    args = parser.parse_args()
    measure, possible = PARTS[args.part]
    if args.part.startswith("old") and not args.released:
        parser.error(f"{args.part} needs --released")
    if not set(args.games or ()) <= set(possible):
        parser.error(f"{args.part} is only for {', '.join(possible)}")
    for name in args.games or possible:
        print(f"{name:9} {measure(name, args)}", flush=True)


if __name__ == "__main__":
    main()
