"""A house rule: Tute with a bonus for winning every trick, and no need to sing the forty first."""

from collections.abc import Iterable

import tricktaking as tt
from tricktaking import rules


@rules.scores(
    "capote",
    tt.Phrase("Winning every trick scores 50.", es="Hacer todas las bazas vale 50."),
    item=tt.Phrase("every trick", es="capote"),
)
def capote(table: tt.Table) -> Iterable[tuple[int, int]]:
    if not table.unplayed and len(table.recent_winners) == 1:
        yield table.recent_winners[0], 50


class OurTute(tt.Tute):
    def sheet(self) -> Iterable[tt.Rule]:
        return rules.add(rules.drop(super().sheet(), "forty-first"), capote)


if __name__ == "__main__":
    state = tt.position(OurTute(players=2), ["1-oros", "3-oros"], trump="copas")
    print(tt.explain(tt.score(tt.play(tt.play(state, "1-oros"), "3-oros"))))
