"""What the commands make of the streams that they are given, on every system."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tricktaking.cli.saves import loads


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def shown(run, monkeypatch):
    """What a command shows on a terminal of this encoding. `old` is the old console of Windows."""

    def shown(command, encoding="utf-8", old=False):
        terminal = Terminal(io.BytesIO(), encoding, newline="\n")
        with monkeypatch.context() as patch:
            patch.setattr("rich.console.detect_legacy_windows", lambda: old)
            patch.setattr(sys, "stdout", terminal)
            patch.setattr(sys, "stderr", terminal)
            assert run(command).status == 0
        return terminal.buffer.getvalue().decode(encoding)

    return shown


def test_a_terminal_gets_colour_unless_it_asks_for_none(shown, monkeypatch):
    assert "\x1b[31mcups" in shown("play tute --seed 1")
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in shown("play tute --seed 1")


def test_the_old_console_of_windows_gets_no_escape_codes_to_print(shown):
    assert "\x1b" not in shown("play tute --seed 1", old=True)
    assert "\x1b" not in shown("simulate --deals 1", old=True).partition("Duplicate")[2]


@pytest.mark.parametrize(("encoding", "clubs"), [("ascii", "treboles"), ("cp1252", "tréboles")])
def test_a_character_that_the_stream_lacks_gets_a_stand_in(shown, monkeypatch, encoding, clubs):
    monkeypatch.setenv("NO_COLOR", "1")
    told = shown("play --seed 1 --lang es --seat 2 --delay 0", encoding)
    assert clubs in told
    assert re.search(r"Este \(muerto\) .* H \w+", told)


def test_simulate_shows_a_bar_that_fills(shown, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    told = shown("simulate --deals 2", "ascii")
    assert f"{'#' * 40} 2/2" in told
    assert "| greedy |" in told


def test_bytes_that_are_not_text_are_just_an_unreadable_move(run):
    result = run("play", stdin=io.TextIOWrapper(io.BytesIO(b"\xff\xfe\n"), "utf-8"))
    assert (result.status, result.err) == (0, "")
    assert "That is no move" in result.out


@pytest.mark.parametrize(
    ("command", "unbuffered"),
    [
        ("play", ""),
        *(
            pytest.param(command, unbuffered, marks=pytest.mark.slow)
            for command in ("play", "demo", "simulate --deals 1")
            for unbuffered in ("", "1")
            if (command, unbuffered) != ("play", "")
        ),
    ],
)
def test_a_closed_pipe_ends_quietly_and_loses_no_game(monkeypatch, command, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    reading, writing = os.pipe()
    os.close(reading)
    arguments = [sys.executable, "-m", "tricktaking", *command.split()]
    done = subprocess.run(arguments, input="", stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert done.returncode == 141
    if command == "play":
        assert done.stderr == "Saved. To go on: tricktaking play --resume tricktaking-save.json\n"
        assert loads(Path("tricktaking-save.json").read_bytes()).match.current.history == ()
    else:
        assert done.stderr == ""
