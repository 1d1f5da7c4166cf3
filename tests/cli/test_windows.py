"""What differs on Windows, by its documentation. The platform is simulated."""

import errno
import io
import sys
from pathlib import Path

import pytest

from tricktaking.cli import play, simulate, workers  # noqa: F401  (loaded for the real platform)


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


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 1)])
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
def test_the_command_that_resumes_a_game_is_quoted_for_cmd(run, name, typed):
    assert run("play", f"save {name}").out.endswith(f" --resume {typed}\n")
