"""Starts the ``tricktaking`` command.

Most of the start-up is ``import tricktaking``, which must leave a host program's signals alone.
So the code that has to run before it lives outside the package.
"""

import os
import signal


def exit_on_ctrl_c() -> None:
    """Make Ctrl-C end the process in silence, until the command has something to tidy up."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        # An exception would not do: one raised during an import may be discarded or wrapped.
        signal.signal(signal.SIGINT, lambda number, frame: os._exit(128 + number))


def main() -> int:
    """Run the command, and return its exit status."""
    exit_on_ctrl_c()
    from tricktaking import cli

    return cli.main()
