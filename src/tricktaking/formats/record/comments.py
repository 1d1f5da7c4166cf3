"""A record's comments, each at its move."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping

from tricktaking.core import Game
from tricktaking.core.play.lines import DECORATION
from tricktaking.core.words.phrases import printable
from tricktaking.formats.decoding import decode
from tricktaking.formats.record.deals import DealSheet
from tricktaking.formats.record.lines import Comment, comments_of
from tricktaking.formats.record.reading import read_record

_OUR_OWN = re.compile("won by seat [0-9]+")


def read_comments(
    text: str | bytes, *, games: Iterable[type[Game]] = ()
) -> Mapping[tuple[int, int], tuple[str, ...]]:
    """A record's comments, by the index of their deal and the number of moves made before them.

    Lines of comment that follow one another are one text. The notes of who won each trick that
    `~tricktaking.to_record` writes are left out. The arguments and errors are those of
    `~tricktaking.from_record`.

    >>> record = tt.to_record(tt.position(tt.Tootatoo(), ["AH", "KH", "QH", "JH"]))
    >>> read_comments(record + "AH {The only lead.} KH")
    {(0, 1): ('The only lead.',)}
    """
    sheets: list[DealSheet] = []
    read_record(text := decode(text), games, sheets)
    starts = [sheet.first_line for sheet in sheets]
    found: dict[tuple[int, int], tuple[str, ...]] = {}
    for comment in _joined(comments_of(text)):
        words = printable(" ".join(comment.text.split()))
        if words.strip(DECORATION) and not _OUR_OWN.fullmatch(words):
            index = max(bisect_right(starts, comment.line) - 1, 0)
            place = index, sheets[index].moves_before(comment) if sheets else 0
            found[place] = (*found.get(place, ()), words)
    return found


def _joined(comments: Iterable[Comment]) -> Iterator[Comment]:
    run: list[Comment] = []
    for comment in [*comments, None]:
        alone = comment is not None and not comment.after.strip()
        if run and not (comment and alone and comment.line == run[-1].line + 1):
            yield Comment(" ".join(each.text for each in run), run[0].line, "")
            run = []
        if comment and alone:
            run.append(comment)
        elif comment:
            yield comment
