"""What the pictures say of bids, contracts and roles, for games that they know nothing of."""

import re
from html import unescape

import pytest

import tricktaking as tt
from tests.catalogue import played, random_deal
from tricktaking import display, games
from tricktaking.display.lettering import cells

NAMES = ["North", "East", "South", "West"]
EUCHRE = ["JH AD JD 9H AS", "AH KH QH 10H KD", "QD 10D 9D AC KC", "QC JC 10C 9C KS"]


def lettered(x, **options):
    """The words that can be seen in the SVG."""
    return unescape(" / ".join(re.findall(r">([^<]+)</text>", display.svg(x, **options))))


def auction(calls):
    return played(tt.deal(games.Bridge(vulnerable="ew"), 1, dealer=0), calls)


@pytest.mark.parametrize("draw", [lettered, display.text])
class TestBothPictures:
    def test_each_seats_latest_call_shows_during_an_auction(self, draw):
        picture = draw(auction("bid-2H double pass"), names=NAMES)
        for said in "bid 2 hearts", "passed", "Highest bid: 2 hearts doubled.", "undecided":
            assert said in picture
        assert re.search(r"\bdouble\b(?!d)", picture.split("is to move")[0])

    def test_after_it_the_contract_shows_and_no_bid_that_was_outbid(self, draw):
        picture = draw(auction("bid-2H bid-3NT pass pass pass"), names=NAMES)
        assert "Contract: 3 no trumps, by East." in picture
        assert "Vulnerable: East and West." in picture
        assert not re.search("2 hearts|passed|undecided", picture)

    def test_every_bid_stands_beside_the_tricks_won_where_each_bids_once(self, draw):
        state = played(tt.deal(games.Spades(), 1, dealer=3), "bid-3 bid-0 bid-4 bid-5")
        for _ in range(4):
            state = tt.play(state, tt.legal_moves(state)[0])
        picture = draw(state)
        assert all(f"bid {number}" in picture for number in (3, 0, 4, 5))
        assert f"bid {(3, 0, 4, 5)[state.turn]}, 1 trick" in picture

    def test_a_dealer_who_is_dummy_is_both(self, draw):
        assert "dealer, dummy" in draw(auction("pass pass bid-1S pass pass pass"))


def test_a_jack_that_has_changed_suit_is_held_among_the_trumps():
    state = played(tt.setup(games.Euchre(), EUCHRE, dealer=3, turn_up="9S"), "pass " * 4)
    assert "♥ J 9\n" in display.text(state)
    state = played(state, "trump-diamonds pass")
    assert "♦ J* J♥* A*\n" in display.text(state)
    assert "♥ J* 9*\n" in display.text(state, hide_trump=True)
    hand = display.svg(tt.view(state, 0)).split("</desc>")[1]
    order = ["nine of hearts", "jack of diamonds", "jack of hearts", "ace of diamonds"]
    assert sorted(order, key=hand.index) == order


@pytest.mark.parametrize(
    "game", [*(game() for game in games.ALL_GAMES), games.OhHell(players=7)], ids=repr
)
def test_open_hands_and_long_names_fit_a_terminal(game):
    names = [letter * 30 for letter in "漢ABCDEF"]
    for state in tt.replay(random_deal(game, 3))[::3]:
        assert max(map(cells, display.text(state, "es", names=names).splitlines())) < 80
