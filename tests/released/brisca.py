"""Brisca: a stock, no duties, and one call."""

from collections.abc import Hashable, Iterable, Sequence
from collections.abc import Set as AbstractSet

from attrs import frozen

import tricktaking as tt

WRONG_EXCHANGE = tt.Phrase(
    "The seven takes a face-up card that is worth points, and the two takes any other.",
    es="El siete se cambia por una pinta que valga puntos, y el dos por las demás.",
)


@frozen(kw_only=True)
class Brisca(tt.Game):
    """Hold three cards, play any of them, and win the most card points."""

    players: int = tt.option(2, (2, 4))

    calls = (tt.Exchange(tt.Rank.SEVEN), tt.Exchange(tt.Rank.TWO))
    wording = {"wrong-exchange": WRONG_EXCHANGE}

    def layout(self) -> tt.Layout:
        sides = [range(first, self.players, 2) for first in (0, 1)]
        return tt.Layout(
            deck=tt.SPANISH_DECK, sides=sides, hand_size=3, turn_up=True, clockwise=False
        )

    def offered(self, table: tt.Table) -> tuple[type[tt.Call], ...]:
        """A player may exchange once their side has won a trick."""
        return (tt.Exchange,) if table.tricks_won[table.side_of(table.turn)] else ()

    def why_not_call(self, table: tt.Table, holding: tt.Holding, call: tt.Call) -> str | None:
        worth_points = table.turn_up is not None and self.card_points(table.turn_up) > 0
        taker = tt.Rank.SEVEN if worth_points else tt.Rank.TWO
        return None if call == tt.Exchange(taker) else "wrong-exchange"

    def items(
        self, table: tt.Table, notes: Sequence[AbstractSet[Hashable]]
    ) -> Iterable[tt.ScoreItem]:
        for side, cards in enumerate(table.won):
            yield tt.ScoreItem(side, "cards", sum(map(self.card_points, cards)))

    def result(self, table: tt.Table, points: Sequence[int]) -> tt.Result:
        """A deal won counts one toward the match; 60 each is a draw."""
        winner = super().result(table, points).winner
        return tt.Result(winner=winner, award=[int(side == winner) for side in (0, 1)])
