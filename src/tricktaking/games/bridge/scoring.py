"""Duplicate scoring, as in Law 77, and a match of four deals."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from attrs import frozen

from tricktaking import core as tt
from tricktaking import rules
from tricktaking.games.bridge.auction import Contract, contract

VULNERABLE = {"none": (), "ns": (0,), "ew": (1,), "both": (0, 1)}


@frozen
class DuplicateScoring(tt.Rule):
    vulnerable: tuple[int, ...]

    name = "duplicate-scoring"
    sentence = tt.Phrase(
        "A contract made scores, for each trick bid, 20 in clubs or diamonds and otherwise 30, with"
        " 10 more in no trumps; twice that doubled, and four times redoubled. It adds 50, or 300 if"
        " that came to 100; 500 or 1000 for a bid of 6 or 7; and 50 if doubled. An overtrick scores"
        " as a trick bid, or 100 doubled. If it fails, the other side scores 50 a trick, or if"
        " doubled 100, 200, 200 and then 300 each. For a vulnerable declarer, 300 is 500, slams"
        " are half as much again, a doubled overtrick is 200, and undertricks are 100, or if"
        " doubled 200 and then 300 each. Redoubling makes each doubled figure twice as much.",
        "Un contrato cumplido vale, por baza apostada, 20 en tréboles o diamantes y si no 30, con"
        " 10 más sin triunfo; el doble si está doblado, y el cuádruple redoblado. Suma 50, o 300 si"
        " eso llega a 100; 500 o 1000 por apostar 6 o 7; y 50 si está doblado. Cada baza de más"
        " vale como una apostada, o 100 doblado. Si falla, el otro bando gana 50 por baza, o"
        " doblado 100, 200, 200 y luego 300 cada una. Para un declarante vulnerable, 300 son 500,"
        " los slams valen la mitad más, la baza de más doblada vale 200, y las multas son de 100, o"
        " doblado 200 y luego 300. Redoblar duplica cada cifra doblada.",
    )
    wording = {
        "contract": tt.Phrase("the tricks bid", "las bazas apostadas"),
        "game": tt.Phrase("a game", "la manga"),
        "part-score": tt.Phrase("a part-score", "un parcial"),
        "slam": tt.Phrase("a slam", "un slam"),
        "doubled": tt.Phrase("making a doubled contract", "cumplir un contrato doblado"),
        "overtricks": tt.Phrase("overtricks", "bazas de más"),
        "undertricks": tt.Phrase("undertricks", "multas"),
    }
    adds_up = True
    plain_cards = rules.every_card

    def items(
        self, table: tt.Table, notes: tt.Notes, items: Sequence[tt.ScoreItem]
    ) -> Iterable[tt.ScoreItem]:
        yield from items
        if table.is_over and (final := contract(table)):
            side = table.side_of(final.declarer)
            # In a position, the tricks that are not played count for declarer.
            over = 13 - table.tricks_won[1 - side] - 6 - final.bid.number
            if over < 0:
                yield tt.ScoreItem(
                    1 - side, "undertricks", down(final, -over, side in self.vulnerable)
                )
            else:
                scored = made(final, over, side in self.vulnerable)
                yield from (tt.ScoreItem(side, kind, points) for kind, points in scored if points)

    def summary(self, table: tt.Table) -> tt.Phrase | None:
        seats = tuple(tt.Seat(seat) for seat in range(4) if table.side_of(seat) in self.vulnerable)
        said = tt.Phrase("Vulnerable: {who}.", "Vulnerables: {who}.")
        return (
            said.fill(who=tt.Phrase("all", "todos") if len(seats) == 4 else seats)
            if seats
            else None
        )


def made(final: Contract, overtricks: int, vulnerable: bool) -> Iterator[tuple[str, int]]:
    bid, doubled = final.bid, final.doubling // 2  # 1 if doubled, and 2 if redoubled
    each = 20 if bid.suit in (tt.Suit.CLUBS, tt.Suit.DIAMONDS) else 30
    tricks = (each * bid.number + (10 if bid.suit is None else 0)) * final.doubling
    yield "contract", tricks
    yield ("game", 500 if vulnerable else 300) if tricks >= 100 else ("part-score", 50)
    yield "slam", max(bid.number - 5, 0) * (750 if vulnerable else 500)
    yield "doubled", 50 * doubled
    yield "overtricks", overtricks * ((200 if vulnerable else 100) * doubled or each)


def down(final: Contract, undertricks: int, vulnerable: bool) -> int:
    if final.doubling == 1:
        return undertricks * (100 if vulnerable else 50)
    first = [200] if vulnerable else [100, 200, 200]
    return sum([*first, *[300] * undertricks][:undertricks]) * final.doubling // 2


class FourDeals(tt.Rule):
    name = "four-deals"
    sentence = tt.Phrase(
        "A match is four deals. The dealer's side alone is vulnerable in the second and third, and"
        " both are in the fourth. The higher total wins, and level totals draw.",
        "Una partida son cuatro manos. En la segunda y la tercera solo es vulnerable el bando que"
        " reparte, y en la cuarta los dos. Gana el total más alto, o hay empate.",
    )

    def next_options(self, table: tt.Table, score: tt.Score, played: int) -> Mapping[str, object]:
        return {"vulnerable": "both" if played == 3 else ("ns", "ew")[(table.dealer + 1) % 2]}

    def ends_match(self, table: tt.Table, totals: Sequence[int], played: int) -> bool:
        return played == 4
