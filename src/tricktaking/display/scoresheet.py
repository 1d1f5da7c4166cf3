"""The score of a deal or a match as rows and columns, and those as SVG."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate

from attrs import frozen

from tricktaking.core import Match, MatchView, Phrase, Score, Seat, explain, view
from tricktaking.core.records import record_of
from tricktaking.display import wording
from tricktaking.display.emblems import BLACK
from tricktaking.display.lettering import ems
from tricktaking.display.markup import GREY, RULED, Drawing, box, label, paper, tag
from tricktaking.display.scene import short_name

SIZE, ROW, GAP = 15, 26, 16
MAX_ROWS = 10  # of deals


@frozen
class Scoresheet:
    """A heading, rows of figures and a total, with a column for each side; then the outcome."""

    rows: tuple[tuple[str, ...], ...]
    outcome: tuple[str, ...]
    in_words: str


def deal_sheet(
    score: Score, lang: str, names: Sequence[str] | None, hide_trump: bool
) -> Scoresheet:
    """A row for each thing that scored."""
    sides = record_of(score)[0] or [(side,) for side in range(len(score.points))]
    rows: dict[str, list[int]] = {}
    for item in score.items:
        words = record_of(item)
        what = dict(record_of(words[bool(hide_trump)]))["what"] if words else item.kind
        heading = explain(wording.FACT.fill(fact=what), lang)
        rows.setdefault(heading, [0] * len(sides))[item.side] += item.points
    short = [short_name(seat, lang, names) for seat in range(sum(map(len, sides)))]
    in_words = explain(score, lang, names=short, hide_trump=hide_trump)
    return Scoresheet(
        (
            _heading(wording.POINTS, sides, lang, short),
            *(_row(heading, points) for heading, points in rows.items()),
            _row(explain(wording.TOTAL, lang), score.points),
        ),
        tuple(in_words.splitlines()[len(score.items) + 1 :]),  # what follows the items and totals
        in_words,
    )


def match_sheet(match: Match | MatchView, lang: str, names: Sequence[str] | None) -> Scoresheet:
    """A row for each of the latest deals. In a long match the earlier ones share the first."""
    seen = view(match, None) if isinstance(match, Match) else match
    awards = [score.award for score in seen.scores]
    rows = [(wording.DEAL.fill(number=n), award) for n, award in enumerate(awards, start=1)]
    if len(rows) > MAX_ROWS:
        early = len(rows) - MAX_ROWS + 1
        sums = tuple(sum(side) for side in zip(*awards[:early], strict=True))
        rows[:early] = [(wording.DEALS_UP_TO.fill(number=early), sums)]
    corner = wording.MATCH_TO.fill(target=seen.target) if seen.target else wording.MATCH
    short = [short_name(seat, lang, names) for seat in range(seen.game.players)]
    in_words = explain(seen, lang, names=short)
    return Scoresheet(
        (
            _heading(corner, seen.game.sides, lang, short),
            *(_row(explain(heading, lang), award) for heading, award in rows),
            _row(explain(wording.TOTAL, lang), seen.totals),
        ),
        (in_words.splitlines()[-1],) if seen.is_over else (),
        in_words,
    )


def _heading(
    corner: Phrase, sides: Sequence[Sequence[int]], lang: str, names: Sequence[str]
) -> tuple[str, ...]:
    players = (wording.FACT.fill(fact=tuple(map(Seat, side))) for side in sides)
    return tuple(explain(phrase, lang, names=names) for phrase in (corner, *players))


def _row(heading: str, points: Iterable[int]) -> tuple[str, ...]:
    return heading, *map(str, points)


def draw_sheet(scores: Scoresheet) -> Drawing:
    """The sheet as a ruled table."""
    rows, outcome = scores.rows, scores.outcome
    widths = [max(map(ems, column)) * SIZE + GAP for column in zip(*rows, strict=True)]
    widths[0] += max(max(map(ems, outcome), default=0) * SIZE - sum(widths), 0)
    edges = list(accumulate(widths))
    width, height = edges[-1] + GAP, ROW * (len(rows) + len(outcome)) + GAP

    parts = [paper(width, height, 10)]
    for n, (heading, *figures) in enumerate(rows):
        y, last = ROW * (n + 1), n == len(rows) - 1
        cells = [label(heading, GAP, y, SIZE, BLACK)]
        for figure, x in zip(figures, edges[1:], strict=True):
            cells.append(label(figure, x, y, SIZE, GREY if figure == "0" else BLACK, "end"))
        parts.append(tag("g", *cells, font_weight="bold" if last or not n else "normal"))
        if last or n == 1:
            parts.append(box(GAP, y - ROW + 8, width - 2 * GAP, 1, fill=RULED))
    for n, line in enumerate(outcome, start=len(rows) + 1):
        parts.append(label(line, GAP, ROW * n, SIZE, BLACK))
    return Drawing("".join(parts), width, height, rows[0][0], " ".join(scores.in_words.split("\n")))
