"""What is Spades' own."""

import pytest

import tricktaking as tt
from tests.catalogue import played_out
from tricktaking.games import Spades

# Seat 3 holds every spade, and so wins every trick.
SUITS = [tt.FRENCH_DECK.suit(suit) for suit in tt.FRENCH_DECK.suits]


def after_bids(*numbers, **options):
    return tt.play_line(tt.setup(Spades(**options), SUITS, dealer=3), map(tt.Bid, numbers))


def test_everyone_bids_once_from_the_dealers_left():
    assert [after_bids(*[1] * count).turn for count in range(5)] == [0, 1, 2, 3, 0]
    assert tt.why_not(after_bids(1), "AD").rule == "call-first"
    assert tt.why_not(after_bids(1, 1, 1, 1), "bid-1").rule == "not-now"


def test_partners_may_not_bid_more_than_thirteen_together():
    refusal = tt.why_not(after_bids(5, 1), "bid-9")
    assert refusal.rule == "partners-overbid"
    assert str(refusal).endswith("You may bid from 0 to 8.")


def test_a_spade_is_not_led_until_one_has_been_played():
    hands, bids = ["AS 2H 3D", "KS 3H 4D", "QS 4C 5D", "JS 5H 6D"], [(n, "bid-1") for n in range(4)]
    state = tt.position(Spades(), hands, calls=bids)
    assert tt.why_not(state, "AS").rule == "not-broken"
    assert tt.why_not(tt.play_line(state, "2H 3H QS 5H / 5D 6D 3D 4D"), "JS") is None


@pytest.mark.parametrize(
    ("bids", "points"),
    [
        ((1, 6, 2, 7), (-30, 130)),
        ((1, 1, 1, 9), (-20, 103)),
        ((0, 0, 3, 12), (-30 + 100, 121 + 100)),
        ((0, 13, 0, 0), (200, 130 - 100)),
        ((1, 1, 1, 1), (-20, 31 - 100)),
    ],
)
def test_contracts_bags_and_nils_score(bids, points):
    assert tt.score(played_out(after_bids(*bids))).points == points


def test_bags_carry_and_the_tenth_costs_100():
    end = played_out(after_bids(1, 1, 1, 9, bags_1=8))
    assert tt.score(end).points == (-20, 3)
    assert tt.Match(end.game, first_dealer=3).add(end).next_game == Spades(bags_1=1)


def test_minus_350_ends_a_match():
    match = tt.Match(Spades(), first_dealer=3)
    for _ in range(3):
        assert not match.is_over
        state = tt.setup(match.next_game, SUITS, dealer=match.next_dealer)
        for _ in range(4):
            state = tt.play(state, tt.Bid(6))
        match = match.add(played_out(state))
    assert (match.totals, match.winner) == ((-360, 363), 1)
