"""Where did a choice matter in the 1911 example of Tootatoo? Solve its ending with open cards."""

from pathlib import Path

import tricktaking as tt
from tricktaking.analysis import solve

NAMES = ("A", "Y", "B", "Z")
FIRST_TRICK = 7


def describe(state: tt.State, played: tt.Move) -> str:
    """A choice, with the margin that each move gives the mover's side."""
    assert state.turn is not None
    values = solve(state).values
    by_value = {
        value: " ".join(str(move) for move in values if values[move] == value)
        for value in sorted(set(values.values()), reverse=True)
    }
    verdict = "no choice matters" if len(by_value) == 1 else "the choice matters"
    if lost := max(by_value) - values[played]:
        verdict = f"that loses {lost}"
    worth = ", ".join(f"{value:+d} for {moves}" for value, moves in by_value.items())
    return f"Trick {len(state.tricks) + 1}, {NAMES[state.turn]} plays {played}; {verdict}: {worth}"


def main() -> None:
    record = Path(__file__).with_name("tootatoo-1911.txt").read_bytes()
    end = tt.from_record(record, expect=tt.State)
    states = tt.replay(end)

    tenth = 4 * 9
    print(describe(states[tenth], end.history[tenth]))
    print("Best play from there:", *solve(states[tenth]).line)

    print(f"\nEvery choice from trick {FIRST_TRICK} until then:")
    for number in range(4 * (FIRST_TRICK - 1), tenth):
        if len(tt.legal_moves(states[number])) > 1:
            print(describe(states[number], end.history[number]))


if __name__ == "__main__":
    main()
