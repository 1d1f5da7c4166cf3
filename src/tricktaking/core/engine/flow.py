"""How the public facts move on: what a call or a trick changes, and who moves between tricks.

Nothing here is handed a hidden card, so nothing that it decides can give one away.
"""

from functools import lru_cache

from tricktaking.core.cards.card import Suit
from tricktaking.core.engine.rulebook import Rulebook
from tricktaking.core.engine.situations import Situation
from tricktaking.core.errors import TrickTakingError
from tricktaking.core.sheet.calls import Call, Called
from tricktaking.core.sheet.facts import Opening, Progress, between_tricks
from tricktaking.core.sheet.layout import check_seat
from tricktaking.core.sheet.table import Table

Counts = tuple[int, ...]


def first_progress(opening: Opening) -> Progress:
    """Nothing won, and nothing called."""
    now = Progress()
    now.opening, now.leader, now.turn_up = opening, opening.leader, opening.turn_up
    now.stock_size = opening.stock_size
    now.hand_size = (opening.cards.bit_count() - opening.stock_size) // opening.players
    now.won = now.tricks_won = (0,) * len(opening.layout.sides)
    now.recent_winners = now.calls = now.new_calls = ()
    now.over = False
    return now


def after_call(was: Progress, seat: int, call: Call, trump: Suit | None) -> Progress:
    """Add a seat's call."""
    now, called = was.copy(), (Called(seat, call, trump=trump),)
    now.calls += called
    now.new_calls += called
    now.over = call.ends_deal
    if call.takes_turn_up:
        (now.turn_up,) = call.shows(was.opening.deck, trump)
    return now


def after_trick(was: Progress, unplayed: int, winner: int) -> Progress:
    """Give a full trick to its winner, who leads next. If there is a stock, everyone draws."""
    opening, stock_size = was.opening, was.stock_size
    side, won = opening.side_of[winner], list(was.won)
    won[side] += opening.cards - unplayed - sum(won)
    now = Progress()
    now.opening = opening
    now.leader = winner
    now.hand_size = was.hand_size if stock_size else was.hand_size - 1
    now.won = tuple(won)
    now.tricks_won, now.recent_winners = _one_more(side, was.tricks_won, was.recent_winners)
    now.stock_size = stock_size and stock_size - opening.players
    now.turn_up = None if stock_size == opening.players else was.turn_up
    now.calls = was.calls
    now.new_calls = ()
    now.over = not unplayed
    return now


@lru_cache(maxsize=4096)
def _one_more(side: int, tricks: Counts, recent: Counts) -> tuple[Counts, Counts]:
    """The tricks won, and the recent winners, once a side has taken another."""
    counted = (*tricks[:side], tricks[side] + 1, *tricks[side + 1 :])
    return counted, (side, *(other for other in recent if other != side))


def before_lead(
    book: Rulebook, now: Progress, trump: Suit | None, unplayed: int, settled: bool = False
) -> Situation:
    """Between tricks, and only then, the game may change the trump or ask for a call."""
    seat = table = None
    if book.trump_for and not settled and not now.over:
        table = Table(between_tricks(now, trump, unplayed))
        if (chosen := book.trump_for(table)) is not trump:
            if chosen is not None and chosen not in now.opening.deck.suits:
                raise TrickTakingError(f"trump_for() gave {chosen!r}, not a suit of the deck")
            trump, table = chosen, None
    if book.asked and not now.over:
        seat = book.asked(table or Table(between_tricks(now, trump, unplayed)))
        if seat is not None:
            check_seat(seat, now.opening.players, "the result of asked()")
    return book.situations.before_lead(now, trump, seat)
