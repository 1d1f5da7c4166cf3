"""Comparing bots over duplicate deals, on one core or on many."""

from __future__ import annotations

import math
import traceback
import uuid
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from contextlib import closing
from itertools import islice
from statistics import NormalDist

from attrs import frozen

from tricktaking.analysis.bots.players import Bot, require_bot
from tricktaking.analysis.simulation.duplicate import BotError, Duplicate, Shares
from tricktaking.core import Game, TrickTakingError
from tricktaking.core.errors import require_count, wrong_type
from tricktaking.core.play.dealing import seed_text
from tricktaking.core.sheet.game import require_game

LARGEST_CHUNK = 100
CHUNKS_IN_FLIGHT = 128
Z_95 = NormalDist().inv_cdf(0.975)

# How many deals ended in each way. The ways are few, and exact counts add up in any order.
Tally = Counter[Shares]


@frozen
class Results:
    """How the bots of a simulation fared, in the order that they were given.

    Attributes:
        deals: The number of deals. Each was played once for each bot.
        win_rates: By bot, its share of the wins, with a draw shared. They sum to 1.
        confidence_intervals: By bot, the bounds of a 95% interval for its win rate.
    """

    deals: int
    win_rates: tuple[float, ...]
    confidence_intervals: tuple[tuple[float, float], ...]


def simulate(
    game: Game,
    bots: Iterable[Bot],
    *,
    deals: int,
    seed: int | str,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Results:
    """Play each of so many deals once per rotation of the bots, so that all get the same cards.

    The results are the same on any executor, provided that a bot's move depends only on its
    view and its generator. Memory does not grow with `deals`.

    Args:
        game: The game to play.
        bots: One for each side. To run in other processes, they and the game must pickle.
        deals: How many deals to play. The dealer moves on one seat each time.
        seed: Fixes the deals and the bots' generators.
        executor: Plays the deals, in chunks, and is left running. By default they are played here.
        progress: Called in this thread with the deals done so far and the total.

    Raises:
        BotError: For the first deal in which a bot raises or makes an illegal move.

    >>> def first(view, rng):
    ...     return view.legal_moves[0]
    >>> simulate(tt.Tootatoo(), [first, first], deals=4, seed=1).win_rates
    (0.5, 0.5)
    """
    duplicate = Duplicate(require_game(game), _one_per_side(game, bots), seed_text(seed))
    require_count(deals, "deals")
    if isinstance(executor, type) or not (executor is None or hasattr(executor, "submit")):
        raise wrong_type(executor, "concurrent.futures.Executor", "executor")
    if progress is not None and not callable(progress):
        raise wrong_type(progress, "callable", "progress")

    tally = Tally()
    with closing(_tallies(duplicate, deals, executor)) as parts:
        for part in parts:
            tally += part
            if progress is not None:
                progress(tally.total(), deals)
    rates, intervals = zip(*(_estimate(tally, bot) for bot in range(len(game.sides))), strict=True)
    return Results(deals, rates, intervals)


def _one_per_side(game: Game, bots: Iterable[Bot]) -> tuple[Bot, ...]:
    if not isinstance(bots, Iterable):
        raise wrong_type(bots, "list, with one bot for each side", "bots")
    sides = len(game.sides)
    given = tuple(map(require_bot, islice(bots, sides + 1)))
    if len(given) != sides:
        count = len(given) if len(given) < sides else "more"
        message = f"this game needs {sides} bots, one for each side, not {count}"
        raise TrickTakingError(message, value=len(given))
    return given


def _tallies(
    duplicate: Duplicate, deals: int, executor: Executor | None
) -> Generator[Tally, None, None]:
    """The outcomes, part by part and in order, so that any executor meets the same error first."""
    if executor is None:
        yield from (Tally([duplicate.play(number)]) for number in range(deals))
        return
    # The root makes both the chunks and their number grow: less overhead, and work for more cores.
    size = min(math.isqrt(deals) // 2 + 1, LARGEST_CHUNK)
    chunks = (range(start, min(start + size, deals)) for start in range(0, deals, size))
    pending: deque[Future[Tally | BotError]] = deque()
    # Dask makes one task of equal calls, so cancelling ours would cancel an identical run's too.
    run = uuid.uuid4().hex
    try:
        while True:
            for chunk in islice(chunks, CHUNKS_IN_FLIGHT - len(pending)):
                pending.append(executor.submit(_play_chunk, duplicate, chunk, run))
            if not pending:
                return
            outcome = pending[0].result()
            if isinstance(outcome, BotError):
                raise outcome
            pending.popleft()
            yield outcome
    finally:
        for future in pending:
            future.cancel()


def _play_chunk(duplicate: Duplicate, numbers: range, run: str) -> Tally | BotError:
    """The outcomes of some deals. `run` only tells this call from those of other runs."""
    try:
        return Tally(map(duplicate.play, numbers))
    except BotError as error:
        # The bot's own exception may not pickle, so it travels as text.
        if error.__cause__ is not None:
            error.add_note("".join(traceback.format_exception(error.__cause__)).rstrip())
        error.__cause__ = error.__context__ = None
        return error.with_traceback(None)


def _estimate(tally: Tally, bot: int) -> tuple[float, tuple[float, float]]:
    """A bot's win rate, and a 95% interval for it.

    The plays of one deal are not independent, so each deal is one observation: the bot's share
    of it. As in Agresti and Coull's interval, a few made-up wins and losses are added, which
    keeps it honest for short runs and for rates near 0 or 1.
    """
    deals = tally.total()
    total = sum(count * shares[bot] for shares, count in tally.items())
    squares = sum(count * shares[bot] ** 2 for shares, count in tally.items())
    added = Z_95**2 / 2
    size = deals + 2 * added
    middle = (total + added) / size
    spread = Z_95 * math.sqrt(((squares + added) / size - middle**2) / size)
    return float(total / deals), (max(middle - spread, 0.0), min(middle + spread, 1.0))
