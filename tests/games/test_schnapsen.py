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


FIFTY_TWO = "AD 10D AC 10C QD QC JD JC"


@pytest.mark.parametrize(("card", "points", "over"), [("JS", 65, False), ("QS", 66, True)])
def test_the_deal_ends_at_66_and_not_at_65(card, points, over):
    state = tt.position(Schnapsen(), ["AS KH", f"{card} JH"], trump="spades", won=[FIFTY_TWO, ""])
    score = tt.score(tt.play_line(state, ["AS", card]))
    assert (score.points[0], score.final) == (points, over)


@pytest.mark.parametrize(("card", "award"), [("JS", 1), ("QS", 3)])
def test_the_last_trick_wins_only_one_at_65_but_in_full_at_66(card, award):
    state = tt.position(Schnapsen(), ["AS", card], trump="spades", won=[FIFTY_TWO, ""])
    score = tt.score(tt.play_line(state, ["AS", card]))
    assert score.award == (award, 0)
    assert ("the last trick decides" in tt.explain(score)) == (award == 1)


@pytest.mark.parametrize(("card", "award"), [("JS", (0, 3)), ("QS", (3, 0))])
def test_a_closer_loses_with_65_and_wins_with_66(card, award):
    state = tt.position(Schnapsen(), ["AS", card], stock="KH QH", won=[FIFTY_TWO, ""])
    score = tt.score(tt.play_line(state, ["close", "AS", card]))
    assert score.award == award
    assert ("The closer did not reach 66" in tt.explain(score)) == (award == (0, 3))


def test_32_is_under_33():
    won = [FIFTY_FOUR, "AH 10H QH QD QC JH"]
    state = tt.position(Schnapsen(), ["AS QS", "JS KS"], trump="spades", won=won)
    score = tt.score(tt.play_line(state, "AS JS"))
    assert (score.points, score.award) == ((67, 32), (2, 0))


@pytest.mark.parametrize(("hands", "worth"), [(["KH", "JH"], (1, -1)), (["JH", "KH"], (-1, 1))])
def test_a_deal_is_worth_its_award_whatever_the_points(hands, worth):
    state = tt.position(Schnapsen(), hands, trump="spades", won=[FIFTY_FOUR, ""])
    assert tt.score(tt.play_line(state, hands)).worth == worth


def test_a_marriage_in_trumps_is_forty():
    state = tt.position(Schnapsen(), ["KS QS", "JS AH"], trump="spades", won=["JD JC", ""])
    assert tt.score(tt.play(state, "declare-spades")).points == (4 + 40, 0)


def test_a_marriage_may_follow_an_exchange_and_a_closing():
    state = tt.position(Schnapsen(), ["JH KS QS", "AS AD AC"], stock="QD AH")
    assert moves(tt.play_line(state, "exchange-J close declare-spades")) == "KS QS"


@pytest.mark.parametrize(("lead", "legal"), [("KH", "AH"), ("KD", "JS")])
def test_without_a_stock_a_trick_must_be_headed_or_trumped(lead, legal):
    state = tt.position(Schnapsen(), ["KH KD KC", "AH JH JS"], trump="spades")
    assert moves(tt.play(state, lead)) == legal


def test_the_table_is_told_who_closed():
    state = tt.play_line(dealt(), "JH AH close")
    said = [rule.summary(state.table) for rule in state.game.sheet()]
    assert [tt.explain(phrase) for phrase in said if phrase] == ["Seat 1 closed the stock."]
