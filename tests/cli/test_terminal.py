"""The commands as real processes, mostly in a pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from tricktaking.cli.saves import loads

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs pseudo-terminals and signals")

PROMPT = "Your move> "
COMMAND = [sys.executable, "-m", "tricktaking"]


def ending(child):
    child.expect(pexpect.EOF)
    child.wait()
    output = child.logfile_read.getvalue()
    assert "Traceback" not in output
    return child.exitstatus, output


def moves_saved():
    return len(loads(Path("tricktaking-save.json").read_bytes()).match.current.history)


def test_a_whole_match_is_played_in_colour_within_80_columns(terminal):
    child = terminal("play tute --seed 1 --delay 0")
    while child.expect([PROMPT, "The match goes to"]) == 0:
        child.sendline("1")
    status, output = ending(child)
    assert status == 0
    assert "\x1b[31mcups" in output
    assert max(map(len, re.sub(r"\x1b\[[\d;]*m", "", output).splitlines())) < 80


@pytest.mark.parametrize(
    ("leave", "expected"),
    [
        (pexpect.spawn.sendintr, 130),
        (pexpect.spawn.sendeof, 0),
        (lambda child: child.kill(signal.SIGTERM), 143),
        (lambda child: child.kill(signal.SIGHUP), 129),
    ],
    ids=["ctrl-c", "ctrl-d", "sigterm", "sighup"],
)
def test_leaving_at_the_prompt_saves_and_says_how_to_go_on(terminal, leave, expected):
    child = terminal("play --seed 1 --delay 0")
    child.expect(PROMPT)
    child.sendline("1")
    child.expect(PROMPT)
    leave(child)
    status, output = ending(child)
    assert status == expected
    assert "tricktaking play --resume tricktaking-save.json" in output
    assert moves_saved() == output.count(" plays the ") >= 4


def test_ctrl_c_held_down_while_a_bot_thinks_keeps_the_move_before(terminal):
    child = terminal("play --seed 1 --bots search --budget 1000000000")
    child.expect(PROMPT)
    child.sendline("1")
    child.expect("South plays")
    for _ in range(20):
        child.kill(signal.SIGINT)
    ending(child)
    assert moves_saved() == 1


def test_a_killed_game_has_kept_every_move(terminal):
    child = terminal("play --seed 1 --delay 0")
    child.expect("saved after each move, in tricktaking-save.json")
    child.expect(PROMPT)
    child.sendline("1")
    child.expect(PROMPT)
    child.kill(signal.SIGKILL)
    _, output = ending(child)
    assert moves_saved() == output.count(" plays the ") >= 4
    assert os.listdir() == ["tricktaking-save.json"]


def test_closing_the_window_saves(terminal):
    child = terminal("play --seed 1")
    child.expect(PROMPT)
    child.ptyproc.fileobj.close()
    child.wait()
    assert moves_saved() == 0


@pytest.mark.parametrize("unbuffered", ["", "1"], ids=["buffered", "unbuffered"])
@pytest.mark.parametrize("command", ["play", "demo", "simulate --deals 1"])
def test_a_closed_pipe_ends_quietly_and_loses_no_game(monkeypatch, command, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    reading, writing = os.pipe()
    os.close(reading)
    arguments = [*COMMAND, *command.split()]
    done = subprocess.run(arguments, input=b"", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.returncode == 141
    if command == "play":
        assert done.stderr == b"Saved. To go on: tricktaking play --resume tricktaking-save.json\n"
        assert moves_saved() == 0
    else:
        assert done.stderr == b""


@pytest.mark.parametrize("plain", [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C"}], ids=str)
def test_a_terminal_without_colour_or_unicode_gets_neither(terminal, plain):
    child = terminal(
        "play --seed 1 --lang es --seat 2 --delay 0",
        NO_COLOR="1",
        **{"PYTHONIOENCODING": ""} | plain,
    )
    child.expect("Tu jugada> ")
    child.sendline("salir")
    _, output = ending(child)
    assert output.isascii()
    assert "\x1b" not in output
    assert "treboles" in output
    assert re.search(r"Este \(muerto\) .* H \w+", output)


def test_bytes_that_are_not_text_are_just_an_unreadable_move():
    done = subprocess.run([*COMMAND, "play"], input=b"\xff\xfe\n", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"That is no move" in done.stdout


def test_simulate_shows_a_bar_that_fills(terminal):
    status, output = ending(terminal("simulate --deals 8", NO_COLOR="1", PYTHONIOENCODING="ascii"))
    assert status == 0
    assert f"{'#' * 40} 8/8" in output
    assert "| greedy |" in output


def test_ctrl_c_stops_a_simulation_and_its_workers(terminal):
    child = terminal("simulate --deals 1000000 --bots random random --jobs 2")
    child.expect(" 100/1000000")
    child.sendintr()
    # The output ends only when every process that shares the terminal has.
    assert ending(child)[0] == 130
