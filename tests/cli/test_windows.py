"""What differs on Windows, by its documentation. The platform is simulated."""

import errno
import io
import os
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tricktaking.cli import play, simulate, workers  # noqa: F401  (loaded for the real platform)
from tricktaking.cli.screen import as_argument
from tricktaking.cli.storage import Files

needs_posix = pytest.mark.skipif(os.name != "posix", reason="Windows cannot pass for Linux")


@pytest.fixture
def _windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")


class ClosedPipe(io.StringIO):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.usefixtures("_windows")
def test_more_jobs_than_windows_allows_get_61_workers():
    with workers.workers(256) as pool:
        assert pool._max_workers == 61


@pytest.mark.parametrize(
    ("platform", "status"), [("win32", 141), pytest.param("linux", 1, marks=needs_posix)]
)
@pytest.mark.parametrize("command", ["demo", "play", "simulate --deals 1"])
def test_an_invalid_write_is_a_closed_pipe_only_on_windows(run, command, platform, status):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "stdout", ClosedPipe())
        assert run(command).status == status
    assert Path("tricktaking-save.json").exists() == (command == "play")


@pytest.mark.usefixtures("_windows")
@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("game.json", "game.json"),
        (r"C:\Users\José\game.json", r"C:\Users\José\game.json"),
        ("my game", '"my game"'),
        ("Ann's&Bob", '''"Ann's&Bob"'''),
        ("-game", "./-game"),
    ],
)
def test_the_command_that_resumes_a_game_is_quoted_for_cmd(name, typed):
    assert as_argument(name) == typed


@pytest.mark.usefixtures("_windows")
def test_ctrl_c_kills_a_worker_so_that_the_parent_stops_waiting_for_it(monkeypatch):
    handlers = {}
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    monkeypatch.setattr(workers, "_end_with_the_parent", lambda: None)
    workers._start_worker()
    assert handlers[signal.SIGINT] is signal.SIG_DFL


def refuse(monkeypatch, name, times):
    """Make a function of `os` fail so many times, as for a file that is in use. Give its calls."""
    real, calls = getattr(os, name), []

    def in_use(*args):
        calls.append(args)
        if len(calls) <= times:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(*args)

    monkeypatch.setattr(os, name, in_use)
    return calls


@pytest.mark.usefixtures("_windows")
def test_a_save_that_a_virus_scanner_has_open_is_waited_for(monkeypatch):
    files = Files()
    refuse(monkeypatch, "remove", 2)
    first = files.write(b"first")
    refuse(monkeypatch, "replace", 2)
    assert files.write(b"second") == first
    assert (os.listdir(), first.read_bytes()) == ([first.name], b"second")
    refuse(monkeypatch, "remove", 2)
    files.remove_spare()
    assert os.listdir() == []


@pytest.mark.usefixtures("_windows")
def test_a_save_that_stays_in_use_is_left_for_another_name(monkeypatch):
    files = Files()
    files.write(b"first", "a")
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    refuse(monkeypatch, "replace", 100)
    assert files.write(b"second").read_bytes() == b"second"
    assert Path("a").read_bytes() == b"first"


def test_a_folder_that_is_not_ours_is_tried_once_and_left_for_the_home_one(monkeypatch, tmp_path):
    os.mkdir("System32")
    os.chdir("System32")
    calls = refuse(monkeypatch, "open", 1)
    # On Windows `tempfile` takes a refusal for a name that is taken, and tries another.
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    assert Files().write(b"game").parent == tmp_path
    assert len(calls) == 2
