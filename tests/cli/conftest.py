import io
import sys
from types import SimpleNamespace

import pytest

from tricktaking.cli import main


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr("os.fsync", lambda handle: None)  # no test waits for the disk
    for name in "NO_COLOR", "FORCE_COLOR", "PYTHONUTF8", "PYTHONUNBUFFERED", "COLUMNS":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command in this process, with these lines as its input."""

    def run(command, *typed, stdin=None):
        stdin = stdin or io.StringIO("".join(f"{line}\n" for line in typed))
        monkeypatch.setattr(sys, "stdin", stdin)
        status = main(command.split())
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
