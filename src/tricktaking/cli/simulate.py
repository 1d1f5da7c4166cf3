"""``tricktaking simulate``: bots are compared, with a progress bar and a table."""

from __future__ import annotations

import multiprocessing
import secrets
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from rich import box, progress
from rich.table import Column, Table

import tricktaking as tt
from tricktaking.analysis import simulate
from tricktaking.cli import colours, wording
from tricktaking.cli.arguments import UsageError, game_of
from tricktaking.cli.ongoing import bot_named
from tricktaking.cli.screen import Screen, encoding_of, is_terminal
from tricktaking.cli.stopping import SIGNALS

P = ParamSpec("P")
T = TypeVar("T")


def run(args: Namespace) -> None:
    """Play the deals, and show each bot's share of the wins."""
    game, screen = game_of(args), Screen(args.lang or "en")
    sides = len(game.sides)
    names = args.bots or ["greedy", *["random"] * (sides - 1)]
    if len(names) != sides:
        raise UsageError(f"--bots needs {sides} names, one for each side, not {len(names)}")
    bots = [bot_named(name, args.budget) for name in names]
    seed = secrets.token_hex(4) if args.seed is None else args.seed
    with _workers(min(args.jobs, args.deals)) as executor, _bar(args.deals) as advance:
        results = simulate(
            game, bots, deals=args.deals, seed=seed, executor=executor, progress=advance
        )

    bot, *figures = map(screen.words, (wording.BOT, wording.WINS, wording.INTERVAL))
    columns = [Column(heading, justify="right") for heading in figures]
    table = Table(bot, *columns, box=box.ROUNDED if _has_unicode() else box.ASCII)
    for name, rate, (low, high) in zip(
        names, results.win_rates, results.confidence_intervals, strict=True
    ):
        table.add_row(name, f"{rate:.1%}", f"{low:.1%} - {high:.1%}")
    with (console := colours.console()).capture() as drawn:
        console.print(table)
    screen.say(wording.SIMULATED.fill(game=type(game).__name__, deals=args.deals, seed=seed))
    screen.show(drawn.get().rstrip("\n"))


def _has_unicode() -> bool:
    return encoding_of(sys.stdout).lower().startswith("utf")


@contextmanager
def _bar(deals: int) -> Iterator[Callable[[int, int], None] | None]:
    """A progress bar on standard error, if that is a terminal, and the callback that moves it."""
    if not is_terminal(sys.stderr):
        yield None
        return
    bar = progress.Progress(
        progress.BarColumn() if _has_unicode() else progress.TextColumn("{task.fields[hashes]}"),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=colours.console(stderr=True),
        auto_refresh=False,  # its thread must not be running when the workers are forked
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task, drawn_at = bar.add_task("", total=deals, hashes="-" * 40), 0.0

    def advance(done: int, total: int) -> None:
        nonlocal drawn_at
        bar.update(task, completed=done, hashes=("#" * (40 * done // total)).ljust(40, "-"))
        if time.monotonic() > drawn_at + 0.1:
            bar.refresh()
            drawn_at = time.monotonic()

    with bar:
        yield advance


class _Pool(ProcessPoolExecutor):
    """A pool that is stopped by killing its workers, and so never cancels work.

    In Python 3.11, a worker's death beside a cancelled future prints a traceback.
    """

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future = super().submit(fn, *args, **kwargs)
        vars(future)["cancel"] = lambda: False
        return future


@contextmanager
def _workers(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    others = set(multiprocessing.active_children())
    with _Pool(jobs, initializer=_leave_ctrl_c_to_the_parent) as pool:
        try:
            yield pool
        except BaseException as error:
            # Closing the pool would wait for the deals in hand, which can take minutes.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            if isinstance(error, BrokenExecutor):
                raise tt.TrickTakingError("a worker process was killed; try fewer --jobs") from None
            raise


def _leave_ctrl_c_to_the_parent() -> None:
    for number in SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, signal.SIG_IGN if number == signal.SIGINT else signal.SIG_DFL)
