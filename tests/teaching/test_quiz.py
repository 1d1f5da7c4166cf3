"""The printable quiz."""

import re
import subprocess
import sys
from html import unescape

import pytest

import quiz
import tricktaking as tt
from house_rule import OurTute
from tests.catalogue import ROOT
from tricktaking import games


def run(*arguments):
    command = [sys.executable, ROOT / "examples" / "quiz.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("game", [*games.ALL_GAMES, OurTute])
def test_any_game_gets_questions_that_give_nothing_away_and_an_answer_to_each(game, monkeypatch):
    monkeypatch.setattr(quiz, "DEALS", 3)
    asked, key = quiz.quiz(game(), seed=2, count=7).split('id="key"')
    assert asked.count("<li>") == key.count("<li>") == 7
    assert not re.search('class="(highlight|label|legal)"|wins it|is winning', asked)
    for question, answer in zip(asked.split("<li>")[1:], key.split("<li>")[1:], strict=True):
        assert ("wins the trick" if "Who wins" in question else "Highlighted") in answer


def test_the_key_ticks_the_legal_cards_and_says_why_the_others_are_not():
    hands = ["11-oros 2-espadas", "12-oros 4-oros", "2-copas 4-copas", "5-copas 6-copas"]
    state = tt.play(tt.position(tt.Tute(), hands, trump="copas"), "11-oros")
    asked, answer = quiz.which_cards(tt.view(state, 1), "en")
    assert "trick 1 so far" in asked
    assert "Your partner is Seat 3." in asked
    assert "Highlighted: the king of coins." in answer
    assert str(tt.why_not(state, "4-oros")).partition(" You may")[0] in answer


@pytest.mark.slow
def test_a_seed_gives_one_quiz_in_any_process():
    page = run("Tute", "--seed", "7", "players=2", "late_declarations=true", "--lang", "es").stdout
    game = tt.Tute(players=2, late_declarations=True)
    expected = quiz.quiz(game, 7, lang="es")
    assert page.strip() == expected.encode("ascii", "xmlcharrefreplace").decode()


def test_the_command_prints_the_quiz_of_its_seed_in_ascii(monkeypatch, capsys):
    monkeypatch.setattr(quiz, "DEALS", 3)
    monkeypatch.setattr(sys, "argv", "quiz.py Tute --seed 7 players=2 --lang es".split())
    quiz.main()
    page, game = capsys.readouterr().out, tt.Tute(players=2)
    assert page.isascii()
    assert "Cartas en el mazo" in page
    assert unescape(page.strip()) == unescape(quiz.quiz(game, 7, lang="es"))
    other = quiz.quiz(game, 8, lang="es")
    assert unescape(other.partition("<ol>")[2]) not in unescape(page)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("poker", "tootatoo"),
        ("tute players=9", "players must be"),
        ("tute colour=red", "colour"),
        ("tute players", "option=value"),
        ("tute --questions 0", "from 1 to 50"),
    ],
)
def test_a_bad_argument_is_named(arguments, message, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["quiz.py", *arguments.split()])
    with pytest.raises(SystemExit):
        quiz.main()
    assert message in capsys.readouterr().err.splitlines()[-1]
