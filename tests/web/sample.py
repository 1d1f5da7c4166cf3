"""The tables that 0.2.0 kept. Never regenerate them: every later release must open them whole."""

import sqlite3
from contextlib import closing
from pathlib import Path


def restored(folder):
    """The name of a new SQLite file that holds the sample."""
    with closing(sqlite3.connect(folder / "tables.sqlite")) as db:
        db.executescript(Path(__file__).with_name("tables-0.2.0.sql").read_text("utf-8"))
    return str(folder / "tables.sqlite")


def token(word):
    """The sample's links are words, padded to the length of a real one."""
    return word.ljust(43, "0")
