"""The ``tricktaking`` command."""

import argparse
import random
from collections.abc import Sequence

import tricktaking as tt


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = argparse.ArgumentParser(prog="tricktaking")
    demo = parser.add_subparsers(required=True).add_parser("demo", help="narrate a match")
    demo.add_argument("game", nargs="?", choices=["tootatoo", "tute"], default="tootatoo")
    demo.add_argument("--players", type=int, choices=[2, 3, 4], default=4)
    demo.add_argument("--seed")
    args = parser.parse_args(argv)
    if args.game == "tootatoo" and args.players != 4:
        parser.error(f"Tootatoo is for 4 players, not {args.players}")
    match = tt.Match(tt.Tute(players=args.players) if args.game == "tute" else tt.Tootatoo())
    rng = random.Random(args.seed)
    while not match.is_over:
        state = tt.deal(match.game, rng.getrandbits(128), dealer=match.next_dealer)
        print(tt.explain(tt.TrumpChanged(state.trump)))
        while not state.is_over:
            state = tt.play(state, rng.choice(tt.legal_moves(state)))
        for event in tt.view(state, None).events:
            print(tt.explain(event))
        match = match.add(state)
        print(tt.explain(match))
    return 0
