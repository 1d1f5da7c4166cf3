"""The solver against plain alpha-beta, and the longest ending that it solves in ten seconds.

Run with ``python tests/benchmarks/solver_speed.py [baseline|longest]``. Times are CPU times.
An ending is what random play leaves of a seeded deal, at the start of a trick.
"""

import argparse
import math
import random
import signal
import statistics
import sys
import time
from pathlib import Path

import tricktaking as tt
from tricktaking.analysis import solve
from tricktaking.analysis.solver.search import Search
from tricktaking.core.engine.scores import worth_at
from tricktaking.core.engine.transition import advance
from tricktaking.core.records import record_of

SECONDS = 10


def ending(game, tricks, seed):
    rng, state = random.Random(seed), tt.deal(game, seed)
    while sum(map(len, state.hands)) + len(state.stock) > tricks * game.players:
        state = tt.play(state, rng.choice(tt.legal_moves(state)))
        if state.is_over:
            state = tt.deal(game, rng.getrandbits(32))
    return state


class PlainSearch:
    """Fail-soft alpha-beta over the same transition, with a table of bounds between tricks.

    Its key holds raw values and, like the solver's, ignores who won the plain cards. It lacks the
    solver's move ordering, merging of cards, relative ranks and null windows.
    """

    def __init__(self, root):
        self.root, self.nodes, self.known = root, 0, {}
        self.game = root.book.game
        self.side = self.game.side_of(root.situation.turn)
        self.ours = self.game.sides[self.side]
        self.special = ~root.book.plain(root.facts())

    def values(self, moves):
        return {move: self.value(advance(self.root, move), -math.inf, math.inf) for move in moves}

    def value(self, position, alpha, beta):
        self.nodes += 1
        trick, key = position.situation, None
        if not position.cards:
            now, secrets = position.progress, position.secrets
            key = (
                (position.unplayed, trick.turn, trick.trump, now.leader, now.calls),
                (now.tricks_won, now.recent_winners, secrets.received, secrets.notes),
                *[cards & self.special for cards in now.won],
            )
            low, high = self.known.get(key, (-math.inf, math.inf))
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high
            alpha, beta = max(alpha, low), min(beta, high)
        if not position.legal:
            best = worth_at(self.game, position.facts(), position.secrets)[self.side]
            self.known[key] = best, best
            return best
        if trick.turn in self.ours:
            best = -math.inf
            for move in position.legal:
                best = max(best, self.value(advance(position, move), max(alpha, best), beta))
                if best >= beta:
                    break
        else:
            best = math.inf
            for move in position.legal:
                best = min(best, self.value(advance(position, move), alpha, min(beta, best)))
                if best <= alpha:
                    break
        if key:
            self.known[key] = (best if best > alpha else low, best if best < beta else high)
        return best


def timed(search, root):
    started = time.process_time()
    values = search.values(root.legal)
    return values, search.nodes, time.process_time() - started


def baseline(endings):
    """Both find the value of every legal move, and must agree."""
    rows = []
    for seed in range(endings):
        root = record_of(ending(tt.Tootatoo(), 7, seed))
        values, *ours = timed(Search(root, sys.maxsize), root)
        expected, *plain = timed(PlainSearch(root), root)
        assert values == expected, seed
        rows.append((ours, plain))
    print(f"{endings} Tootatoo endings of 7 tricks")
    for column, unit in enumerate(("nodes", "seconds")):
        ours, plain = ([row[who][column] for row in rows] for who in (0, 1))
        ratios = [b / a for a, b in zip(ours, plain, strict=True)]
        print(
            f"{unit:8} solver {sum(ours):12,.1f}  plain {sum(plain):12,.1f}"
            f"  {sum(plain) / sum(ours):.1f}x in all"
            f"  median {statistics.median(ratios):.1f}x  least {min(ratios):.1f}x"
        )


def out_of_time(*_):
    raise TimeoutError


def seconds_to_solve(state):
    """Infinite past the limit. The timer needs Unix."""
    started = time.process_time()
    signal.signal(signal.SIGPROF, out_of_time)
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        solve(state, max_nodes=sys.maxsize)
        signal.setitimer(signal.ITIMER_PROF, 0)
    except TimeoutError:
        return math.inf
    return time.process_time() - started


def longest(game, endings):
    """Lengthen the endings until the median passes the limit."""
    found = "none"
    for tricks in range(3, len(game.deck) // game.players + 1):
        times = []
        for seed in range(endings):
            times.append(seconds_to_solve(ending(game, tricks, seed)))
            if sum(seconds > SECONDS for seconds in times) > endings // 2:
                return found
        found = f"{tricks} tricks, median {statistics.median(times):.1f} s"
    return found


def main():
    sys.path.append(str(Path(__file__).parents[2] / "examples"))
    from brisca import Brisca
    from hearts import Hearts
    from whist import Whist

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("baseline", "longest"))
    parser.add_argument("--endings", type=int, help="by default 20 and 5, for the two parts")
    args = parser.parse_args()
    if args.part != "longest":
        baseline(args.endings or 20)
    if args.part != "baseline":
        games = {"Tootatoo": tt.Tootatoo()}
        games |= {f"Tute, {n} players": tt.Tute(players=n) for n in (2, 3, 4)}
        games |= {"Whist": Whist(trump=tt.Suit.SPADES), "Brisca": Brisca(), "Hearts": Hearts()}
        for name, game in games.items():
            print(f"{name:16} {longest(game, args.endings or 5)}", flush=True)


if __name__ == "__main__":
    main()
