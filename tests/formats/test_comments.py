import pytest

import tricktaking as tt
from tests.catalogue import ROOT, random_deal
from tricktaking.formats import read_comments

HEAD = "Game: Tootatoo\nN: AH 2S\nE: KH 3S\nS: QH 4S\nW: JH 5S\n"


def test_the_1911_example_keeps_its_teaching():
    found = read_comments((ROOT / "examples/tootatoo-1911.txt").read_bytes())
    assert found[0, 4] == ("B overtakes partner's queen, to lead trumps.",)
    assert found[0, 32] == ("Z ruffs with the last heart.", "Diamonds are trumps from here on.")
    assert found[0, 0][0].endswith("The play is one line that fits the printed account.")


def test_a_comment_in_braces_stands_between_two_moves():
    found = read_comments(HEAD + "Trick 1: 2S {a} three of spades {b,\nand c} 4S # d\n5S")
    assert found == {(0, 1): ("a",), (0, 2): ("b, and c",), (0, 3): ("d",)}


def test_a_comment_cannot_act_on_a_terminal():
    assert read_comments(HEAD + "2S # a\x1b[2Jb") == {(0, 1): ("a [2Jb",)}


def test_each_deal_of_a_match_has_its_own():
    game = tt.Tute(players=2)
    match = tt.deal(tt.Match(game, 5).add(random_deal(game, 0)), seed=1)
    assert read_comments(tt.to_record(match)) == {}
    assert read_comments(tt.to_record(match) + "# Now what?") == {(1, 0): ("Now what?",)}


def test_comments_that_open_two_lines_of_play_stay_with_their_moves():
    assert read_comments(HEAD + "{a} 2S\n{b} 3S\n# c") == {
        (0, 0): ("a",),
        (0, 1): ("b",),
        (0, 2): ("c",),
    }


def test_lines_of_comment_are_one_text_as_far_as_an_empty_one():
    found = read_comments(HEAD + "2S # a\n# b\n# c\n#\n# d\n# ----\n# e")
    assert found == {(0, 1): ("a", "b c", "d", "e")}


@pytest.mark.parametrize("end", ["\r\n", "\r", "\v", "\f", "\u2028", "\u2029", "\n\u200b"])
def test_a_comment_ends_with_its_line_however_that_ends_and_keeps_its_quotes(end):
    text = HEAD + "Trick #1: 2S # «a»\n3S 4S # b"
    assert read_comments(text.replace("\n", end)) == {(0, 1): ("«a»",), (0, 3): ("b",)}
