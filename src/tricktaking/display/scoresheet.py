"""The score of a deal or a match as rows and columns, and those as SVG."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate

from attrs import frozen

from tricktaking.core import Phrase, Score, explain
from tricktaking.core.records import record_of
from tricktaking.display import wording
from tricktaking.display.emblems import BLACK
from tricktaking.display.lettering import ems
from tricktaking.display.markup import GREY, RULED, Drawing, box, label, sheet, tag
from tricktaking.display.scene import short_name

SIZE, ROW, GAP = 15, 26, 16


@frozen
class Scoresheet:
    """A heading, rows of figures and a total, with a column for each side; then the outcome."""

    rows: tuple[tuple[str, ...], ...]
    outcome: str
    in_words: str


def deal_sheet(score: Score, lang: str, names: Sequence[str] | None) -> Scoresheet:
    """A row for each thing that scored."""
    sides = record_of(score)[0] or [(side,) for side in range(len(score.points))]
    rows: dict[str, list[int]] = {}
    for item in score.items:
        words = record_of(item)
        what = dict(record_of(words))["what"] if words else item.kind
        heading = explain(wording.FACT.fill(fact=what), lang)
        rows.setdefault(heading, [0] * len(sides))[item.side] += item.points
    in_words = explain(score, lang, names=names)
    return Scoresheet(
        (
            _heading(wording.POINTS, sides, lang, names),
            *(_row(heading, points) for heading, points in rows.items()),
            _row(explain(wording.TOTAL, lang), score.points),
        ),
        in_words.splitlines()[-1] if score.final else "",
        in_words,
    )


def _heading(
    corner: Phrase, sides: Sequence[Sequence[int]], lang: str, names: Sequence[str] | None
) -> tuple[str, ...]:
    players = (tuple(short_name(seat, lang, names) for seat in side) for side in sides)
    return explain(corner, lang), *(explain(wording.FACT.fill(fact=p), lang) for p in players)


def _row(heading: str, points: Iterable[int]) -> tuple[str, ...]:
    return heading, *map(str, points)


def draw_sheet(scores: Scoresheet) -> Drawing:
    """The sheet as a ruled table."""
    rows, outcome = scores.rows, scores.outcome
    widths = [max(map(ems, column)) * SIZE + GAP for column in zip(*rows, strict=True)]
    widths[0] += max(ems(outcome) * SIZE - sum(widths), 0)
    edges = list(accumulate(widths))
    width, height = edges[-1] + GAP, ROW * (len(rows) + bool(outcome)) + GAP

    parts = [sheet(width, height, 10)]
    for n, (heading, *figures) in enumerate(rows):
        y, last = ROW * (n + 1), n == len(rows) - 1
        cells = [label(heading, GAP, y, SIZE, BLACK)]
        for figure, x in zip(figures, edges[1:], strict=True):
            cells.append(label(figure, x, y, SIZE, GREY if figure == "0" else BLACK, "end"))
        parts.append(tag("g", *cells, font_weight="bold" if last or not n else "normal"))
        if last or n == 1:
            parts.append(box(GAP, y - ROW + 8, width - 2 * GAP, 1, fill=RULED))
    if outcome:
        parts.append(label(outcome, GAP, ROW * (len(rows) + 1), SIZE, BLACK))
    return Drawing("".join(parts), width, height, rows[0][0], " ".join(scores.in_words.split("\n")))
