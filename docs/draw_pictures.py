"""Draws the manual's pictures. Run it after changing `tricktaking.display`; a test insists."""

from pathlib import Path

import tricktaking as tt
from tricktaking import display
from tricktaking.analysis import solve

DOCS = Path(__file__).parent


def pictures() -> dict[str, str]:
    """Each picture by the name of its file."""
    record = (DOCS.parent / "examples" / "tootatoo-1911.txt").read_bytes()
    example, letters = tt.replay(tt.from_record(record, expect=tt.State)), ["A", "Y", "B", "Z"]

    tutorial = tt.play(tt.deal(tt.Tootatoo(), seed=7, dealer=3), "QS")

    tute = tt.deal(tt.Tute(), seed=7)
    while len(tute.tricks) < 2 or len(tute.trick.cards) < 2:
        tute = tt.play(tute, tt.legal_moves(tute)[-1])

    duel = tt.Tute(players=2)
    hands = [
        "12-oros 7-oros 1-copas 3-copas 1-espadas 3-espadas 1-bastos 3-bastos",
        "2-copas 4-copas 5-copas 6-copas 2-espadas 4-espadas 5-espadas 6-espadas",
    ]
    rest = duel.deck.cards - duel.deck.hand(" ".join([*hands, "11-oros"]))
    exchange = tt.setup(duel, hands, dealer=1, stock=[*rest, "11-oros"])
    exchange = tt.play(tt.play(exchange, "1-copas"), "2-espadas")

    puzzle = tt.position(tt.Tootatoo(), ["5H QS", "AC 6S", "3C 8C", "7D AD"])

    return {
        "tutorial.svg": display.svg(tt.view(tutorial, 2)),
        "tootatoo-deal.svg": display.svg(example[0], names=letters),
        "tootatoo-ending.svg": display.svg(example[32], names=letters),
        "tute-view.svg": display.svg(
            tt.view(tute, tute.actor), names=["Ana", "Luis", "Eva", "Teo"]
        ),
        "tute-suit.svg": display.svg(tt.SPANISH_DECK.suit(tt.Suit.COPAS)),
        "teaching-values.svg": display.svg(
            puzzle, labels=solve(puzzle).values, highlight="5H", caption="The last heart can wait."
        ),
        "teaching-line.svg": display.svg(example[-1].tricks[7:9], names=letters),
        "tute-exchange.svg": display.svg(tt.view(exchange, 0)),
    }


if __name__ == "__main__":
    for name, picture in pictures().items():
        (DOCS / "pictures" / name).write_text(picture + "\n", encoding="utf-8")
