"""What is Schnapsen's own."""

import pytest

import tricktaking as tt
from tricktaking.games import Schnapsen

HANDS = ["KH QH JH AS 10S", "AH 10H KS QS JC"]
STOCK = "AD 10D KD QD JD AC 10C KC QC JS"


def dealt(stock=STOCK):
    return tt.setup(Schnapsen(), HANDS, dealer=1, stock=stock)


def moves(state):
    return " ".join(map(str, tt.legal_moves(state)))


def test_a_marriage_needs_no_trick_comes_last_and_is_led():
    assert moves(dealt()).startswith("close declare-hearts KH")
    state = tt.play(dealt(), "declare-hearts")
    assert moves(state) == "KH QH"


def test_a_marriage_counts_only_once_a_trick_is_won():
    state = tt.play_line(dealt(), "declare-hearts QH AH")
    assert tt.score(state).points == (0, 14)
    assert tt.score(tt.play_line(state, "QS AS")).points == (34, 14)


def test_the_jack_of_trumps_takes_the_face_up_card_before_a_lead():
    state = tt.position(Schnapsen(), ["JH AS", "KS JC"], stock="QD AH")
    after = tt.play(state, "exchange-J")
    assert (str(after.hands[0]), str(after.turn_up)) == ("AH AS", "JH")
    assert tt.why_not(tt.play(state, "close"), "exchange-J").rule == "not-now"
    state = tt.position(Schnapsen(), ["KS JC", "JH AS"], stock="QD AH")
    assert tt.why_not(tt.play(state, "KS"), "exchange-J").rule == "not-now"


def test_closing_ends_the_draws_and_starts_the_duties():
    assert len(tt.legal_moves(tt.play(dealt(), "JH"))) == 5
    state = tt.play_line(dealt(), "close JH")
    assert moves(state) == "AH 10H"
    state = tt.play(state, "AH")
    assert ([len(hand) for hand in state.hands], state.stock) == ([4, 4], ())


FIFTY_FOUR = "AD 10D AC 10C KD KC JD JC"


@pytest.mark.parametrize(("others", "award"), [("", 3), ("QD QC", 2), ("QD QC AH 10H KH JH", 1)])
def test_sixty_six_wins_at_once_by_how_little_the_other_has(others, award):
    state = tt.position(Schnapsen(), ["AS QS", "JS KS"], trump="spades", won=[FIFTY_FOUR, others])
    score = tt.score(tt.play_line(state, "AS JS"))
    assert (score.final, score.points[0], score.award) == (True, 67, (award, 0))


def test_a_marriage_can_end_the_deal():
    state = tt.position(Schnapsen(), ["KH QH", "JS KS"], trump="spades", won=[FIFTY_FOUR, ""])
    assert tt.score(tt.play(state, "declare-hearts")).award == (3, 0)


def test_the_others_tricks_count_as_they_stood_at_the_closing():
    state = tt.position(Schnapsen(), ["JH AS", "AH JS"], stock="QD QS", won=[FIFTY_FOUR, ""])
    assert tt.score(tt.play_line(state, "close JH AH JS AS")).award == (3, 0)


@pytest.mark.parametrize(("others", "award"), [("", 3), ("QD QC", 2)])
def test_a_closer_who_falls_short_loses(others, award):
    state = tt.position(Schnapsen(), ["KH", "JH"], stock="KS QS", won=["AD 10D", others])
    assert tt.score(tt.play_line(state, "close KH JH")).award == (0, award)


def test_otherwise_the_last_trick_wins_one():
    state = tt.position(Schnapsen(), ["JH", "KH"], trump="spades", won=[FIFTY_FOUR, ""])
    assert tt.score(tt.play_line(state, "JH KH")).award == (0, 1)
