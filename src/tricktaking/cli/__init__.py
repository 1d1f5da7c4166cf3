"""The ``tricktaking`` command."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Sequence

import tricktaking as tt
from tricktaking.cli.arguments import UsageError, parse
from tricktaking.cli.screen import complain, drop_output
from tricktaking.cli.stopping import Stopped, stop_signals, uninterrupted

__all__ = ["main"]

_NEED_RICH = ("play", "simulate")
_CLOSED_PIPE = 141  # what a shell reports for a program that SIGPIPE ended


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status.

    That is 0 for success, 1 for a bad file, 2 for a bad flag, and 128 more than the number of a
    signal that stopped it.
    """
    try:
        with stop_signals():
            args = parse(argv)
            if args.command in _NEED_RICH and importlib.util.find_spec("rich") is None:
                raise tt.TrickTakingError(
                    f"{args.command} needs rich, which comes with the extra tricktaking[cli];"
                    " install it with: python -m pip install rich"
                )
            # Each command is a module, loaded late so that the others work without rich.
            with uninterrupted():
                command = importlib.import_module(f"{__name__}.{args.command}")
            command.run(args)
    except Stopped as stop:
        return 128 + stop.signal
    except BrokenPipeError:
        return _CLOSED_PIPE
    except (tt.TrickTakingError, OSError) as error:
        complain(f"tricktaking: error: {error}")
        return 2 if isinstance(error, UsageError) else 1
    finally:
        drop_output()
    return 0
