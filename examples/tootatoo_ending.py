"""What was the 1911 example of Tootatoo worth, and who went wrong? Solve it with open cards."""

from pathlib import Path

import tricktaking as tt
from tricktaking.analysis import review, solve

NAMES = ("A", "Y", "B", "Z")


def main() -> None:
    record = Path(__file__).with_name("tootatoo-1911.txt").read_bytes()
    end = tt.from_record(record, expect=tt.State)
    states = tt.replay(end)

    best = solve(states[0], all_moves=False)
    print(f"With best play the deal is worth {best.value:+d} to A and B, as after:", *best.line[:4])
    print(f"As it was played, it was worth {tt.score(end).worth[0]:+d}.")

    for mistake in review(end):
        played = f"Trick {mistake.trick}: {NAMES[mistake.seat]} plays {mistake.move}"
        print(f"{played}, which costs {mistake.cost}. Better:", *mistake.better)

    # The account dwells on A's lead to the tenth trick.
    values = solve(states[4 * 9]).values
    print("A's choices at trick 10:", ", ".join(f"{m} {value:+d}" for m, value in values.items()))


if __name__ == "__main__":
    main()
