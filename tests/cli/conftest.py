import io
import os
import sys
from types import SimpleNamespace

import pexpect
import pytest

from tricktaking.cli import main


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in "NO_COLOR", "FORCE_COLOR", "PYTHONUTF8", "PYTHONUNBUFFERED", "COLUMNS":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command in this process, with these lines as its input."""

    def run(command, *typed):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = main(command.split())
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def terminal():
    """Start a command in a pseudo-terminal. Its `logfile_read` gathers the output."""
    children = []

    def start(command, **variables):
        env = {name: value for name, value in (os.environ | variables).items() if value}
        args = ["-m", "tricktaking", *command.split()]
        child = pexpect.spawn(sys.executable, args, env=env, encoding="utf-8", timeout=60)
        child.delaybeforesend = None
        child.logfile_read = io.StringIO()
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)
