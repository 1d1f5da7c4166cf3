"""A line of play as SVG: a column for each seat, and a row for each trick."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tricktaking.core import Seat, Trick, explain
from tricktaking.display import wording
from tricktaking.display.emblems import BLACK, EMBLEMS
from tricktaking.display.faces import HEIGHT, WIDTH
from tricktaking.display.marks import Annotations, led, marked
from tricktaking.display.markup import GREY, RULED, Drawing, box, label, moved, paper, player, tag
from tricktaking.display.scene import short_name

MARGIN = 20
HEADING = 52
COLUMN, ROW = WIDTH + 44, HEIGHT + 34


def draw_tricks(
    tricks: Sequence[Trick],
    lang: str,
    names: Sequence[str] | None,
    notes: Annotations,
    *,
    hide_trump: bool,
    marks: bool,
) -> Drawing:
    """The tricks from the top down. The columns are in the first trick's order of play."""
    playing = {seat for trick in tricks for seat in (trick.leader, *trick.seats)}
    seats = sorted(playing, key=lambda seat: (seat < tricks[0].leader, seat))
    left = MARGIN + (0 if hide_trump else COLUMN - 20)
    width, height = left + COLUMN * len(seats) + MARGIN, HEADING + ROW * len(tricks) + MARGIN

    parts = [paper(width, height, 16)]
    if not hide_trump:
        parts.append(label(explain(wording.TRUMPS, lang), left / 2 + 8, 40, 22, GREY, "middle"))
    for n, seat in enumerate(seats):
        who = short_name(seat, lang, names)
        parts.append(player(who, left + n * COLUMN + 4, 32, COLUMN - 8, BLACK, centred=True))
    told: list[str] = []
    for n, trick in enumerate(tricks):
        best = None if not marks else trick.winner if hide_trump else trick.winning
        row = [] if hide_trump else [moved(left / 2 + 8, HEIGHT / 2, _trump(trick, lang))]
        for column, seat in enumerate(seats):
            x = left + column * COLUMN + (COLUMN - WIDTH) / 2
            row.append(moved(x, 0, played(trick, seat, lang, notes, gold=seat == best)))
        parts.append(tag("g", moved(0, HEADING + n * ROW + 22, *row), class_="trick"))
        told += _description(trick, best, lang, names, hide_trump)
    title = explain(wording.TRICK if len(tricks) == 1 else wording.LINE_OF_PLAY, lang)
    scale = 0.8 if len(tricks) == 1 else 0.55
    return Drawing("".join(parts), width, height, title, " ".join(told)).scaled(scale)


def played(trick: Trick, seat: int, lang: str, notes: Annotations, *, gold: bool) -> str:
    """A seat's card in a trick, or the outline of one."""
    if seat not in trick.seats:
        return box(0, 0, WIDTH, HEIGHT, rx=8, fill="none", stroke=RULED, stroke_width=2)
    card = marked(trick.cards[trick.seats.index(seat)], lang, notes, gold=gold)
    return card + (led(lang) if seat == trick.leader else "")


def _trump(trick: Trick, lang: str) -> str:
    emblem = moved(0, -14, EMBLEMS[trick.trump], scale=0.45) if trick.trump else ""
    return emblem + label(explain(trick.trump or wording.NONE, lang), 0, 44, 21, GREY, "middle")


def _description(
    trick: Trick, best: int | None, lang: str, names: Sequence[str] | None, hide_trump: bool
) -> Iterator[str]:
    trumps = wording.LABELLED.fill(label=wording.TRUMPS, facts=trick.trump or wording.NONE)
    phrases = [] if hide_trump else [trumps]
    phrases.append(wording.LABELLED.fill(label=wording.TRICK, facts=wording.plays(trick)))
    if best is not None:
        outcome = wording.IS_WINNING if trick.winner is None else wording.WINS
        phrases.append(outcome.fill(who=Seat(best)))
    return (explain(phrase, lang, names=names) for phrase in phrases)
