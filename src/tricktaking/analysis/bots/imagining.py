"""Imagined ends of a deal, with which to ask a game's scoring what an outcome would be worth.

No deal need reach such a table, so a game is within its rights to fail on one.
"""

from __future__ import annotations

from collections.abc import Sequence

from tricktaking.core import Suit
from tricktaking.core.engine.flow import first_progress
from tricktaking.core.engine.rulebook import Rulebook
from tricktaking.core.sheet.facts import Facts, Opening, Progress, between_tricks


def imagined_end(was: Progress, trump: Suit | None, tricks: Sequence[int]) -> Facts:
    """The deal finished with so many tricks to each seat, and as many cards as those hold."""
    now, size = was.copy(), was.opening.players - len(was.arranged.out)
    by_side, won = [0] * len(was.tricks_won), []
    for side, count in zip(was.opening.side_of, tricks, strict=True):
        # Each side's cards start from the top of the deck, so that none is favoured.
        won.append(((1 << count * size) - 1) << by_side[side] * size & was.opening.ranking.all)
        by_side[side] += count
    now.won, now.tricks_won = tuple(won), tuple(by_side)
    now.recent_winners = tuple(side for side, count in enumerate(by_side) if count)
    now.hand_size = now.stock_size = now.unwon = 0
    now.over = True
    return between_tricks(now, trump)


def tricks_in(opening: Opening) -> int:
    """How many tricks the whole deal has, with any that a position starts with."""
    past = sum(first_progress(opening).tricks_won)
    return past + opening.hand_size + opening.stock_size // opening.players


def counts_by_seat(book: Rulebook) -> bool:
    """Whether it can matter which seat of a side wins a trick."""
    alone = len(book.layout.sides) == book.layout.players
    return alone or book.sheet.tells_partners_apart
