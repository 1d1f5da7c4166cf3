"""Turning Ctrl-C, a hang-up or a request to end into one exception, raised once."""

from __future__ import annotations

import signal
from collections.abc import Iterator
from contextlib import contextmanager

SIGNALS = [signal.Signals[n] for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


class Stopped(BaseException):
    """A signal asked the program to end."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.signal = number


@contextmanager
def stop_signals() -> Iterator[None]:
    """Within this, the first signal raises `Stopped`, unless it is ignored, as under nohup."""
    before = {number: signal.getsignal(number) for number in SIGNALS}
    try:
        for number, handler in before.items():
            if handler is not signal.SIG_IGN:
                signal.signal(number, _stop)
        yield
    except Stopped:
        before.clear()  # the program is ending, and a second Ctrl-C must not spoil that
        raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def ignore_signals() -> None:
    """Let nothing interrupt what is left to do, such as saving a game."""
    for number in SIGNALS:
        # Not SIG_IGN, under which Python complains of a signal that was already on its way.
        signal.signal(number, lambda number, frame: None)


def _stop(number: int, frame: object) -> None:
    ignore_signals()
    raise Stopped(number)
