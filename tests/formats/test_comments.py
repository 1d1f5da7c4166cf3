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
