"""Tute's rules about who wins a round, and what it counts toward the match."""

from collections.abc import Sequence

from attrs import frozen

from tricktaking.core import Phrase, Result, Rule, Table
from tricktaking.games.tute.calls import DeclareTute
from tricktaking.games.tute.declaring import PairsScore
from tricktaking.rules import every_card


def won_by(winner: int, rounds: int, sides: int, *, outright: bool = False) -> Result:
    """The result in which one side has so many rounds."""
    award = [rounds if side == winner else 0 for side in range(sides)]
    return Result(winner=winner, award=award, outright=outright)


class MostPointsWin(Rule):
    name = "most-points"
    sentence = Phrase(
        "Most points win the round, which counts 1; in a tie, the side that won a trick last.",
        "Gana la mano, que vale 1, quien tiene más puntos; en caso de empate, el último de ellos"
        " que hizo baza.",
    )
    decides_the_winner = True
    plain_cards = every_card

    def result(self, table: Table, points: Sequence[int], result: Result) -> Result:
        # Of sides that tie, `max` keeps the first: the one that won a trick most recently.
        winner = max(table.recent_winners, key=lambda side: points[side], default=None)
        return result if winner is None else won_by(winner, 1, len(points))


@frozen
class DoubleAbove(Rule):
    points: int
    leaving_out: PairsScore | None = None

    name = "double"
    sentence = Phrase(
        "A round won with more than {points} points{but} counts double.",
        "La mano ganada con más de {points} puntos{but} vale doble.",
    )
    plain_cards = every_card

    def describe(self) -> Phrase:
        but = Phrase(", leaving out declarations,", ", sin contar los cantes,")
        return super().describe().fill(but=but if self.leaving_out else "")

    def result(self, table: Table, points: Sequence[int], result: Result) -> Result:
        if (winner := result.winner) is None:
            return result
        left_out = self.leaving_out.items(table, (), ()) if self.leaving_out else ()
        counted = points[winner] - sum(item.points for item in left_out if item.side == winner)
        return won_by(winner, 2, len(points)) if counted > self.points else result


class ATuteWinsAtOnce(Rule):
    name = "tute"
    sentence = Phrase(
        "Four kings or four knights are a tute. Declared, it wins the round at once, for 1.",
        "Cuatro reyes o cuatro caballos son tute. Cantarlo gana la mano en el acto, y vale 1.",
    )
    concerns = (DeclareTute,)
    plain_cards = every_card

    def result(self, table: Table, points: Sequence[int], result: Result) -> Result:
        for called in table.new_calls:
            if isinstance(called.call, DeclareTute):
                return won_by(table.side_of(called.seat), 1, len(points), outright=True)
        return result
