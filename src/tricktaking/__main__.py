"""Runs the command line as ``python -m tricktaking``."""

import sys

from tricktaking.cli import main

if __name__ == "__main__":
    sys.exit(main())
