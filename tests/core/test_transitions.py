"""Playing, refusing and undoing moves."""

import json
import pickle

import pytest

import tricktaking as tt
from tests.catalogue import example, played

START = tt.position(tt.Tootatoo(), ["9S 2C", "AS AH", "3H 4C", "4H 6C"])


def test_a_trick_says_who_is_ahead_and_then_who_won():
    assert START.trick == tt.Trick(0, (), (), tt.Suit.HEARTS, None, None)
    states = tt.replay(played(START, "9S AS 3H 4H"))
    assert [state.trick.winning for state in states[1:4]] == [0, 1, 2]
    assert (states[3].trick.seats, states[3].trick.winner) == ((0, 1, 2), None)
    end = states[-1]
    assert end.tricks == (tt.Trick(0, end.history, (0, 1, 2, 3), tt.Suit.HEARTS, 3, 3),)
    assert (end.trick.leader, played(end, "6C 2C").trick.seats) == (3, (3, 0))


@pytest.mark.parametrize("card", ["AS", tt.Card(tt.Rank.ACE, tt.Suit.OROS)])
def test_a_card_that_is_not_held_is_refused(card):
    with pytest.raises(tt.IllegalMoveError, match=r"The ace of .* is not in the hand") as caught:
        tt.play(START, card)
    assert (caught.value.rule, caught.value.legal) == ("not-in-hand", tt.legal_moves(START))
    assert str(caught.value.move) == str(card)


@pytest.mark.parametrize("by", [None, 1, 9])
@pytest.mark.parametrize("move", ["9S", "AS", "nonsense"])
def test_anyone_but_the_actor_is_refused_before_the_move_is_looked_at(by, move):
    with pytest.raises(tt.IllegalMoveError) as caught:
        tt.play(START, move, by=by)
    assert (caught.value.rule, caught.value.legal, caught.value.move) == ("not-your-turn", (), move)
    assert str(caught.value) == "It is not your turn: Seat 0 is to move."


def test_a_legal_card_is_still_refused_from_the_wrong_seat():
    card = tt.legal_moves(START)[0]
    with pytest.raises(tt.IllegalMoveError):
        tt.play(START, card, by=None)
    assert tt.play(START, card, by=0) == tt.play(START, card)


@pytest.mark.parametrize("by", [{}, {"by": 0}, {"by": None}])
def test_no_move_follows_the_end(by):
    error = tt.why_not(example(), "AS", **by)
    assert (error.rule, error.legal, str(error)) == ("game-over", (), "The deal is over.")


def test_why_not_returns_the_error_for_unreadable_text():
    assert isinstance(tt.why_not(START, "nonsense"), tt.NotationError)


def test_a_returned_refusal_does_not_lead_back_to_the_state():
    assert tt.why_not(START, "AS", by=None).__traceback__ is None


def test_undo_at_the_start_is_an_error():
    with pytest.raises(tt.TrickTakingError, match="no move to undo"):
        tt.undo(START)


@pytest.mark.parametrize(
    "call",
    [
        lambda: tt.play(START, 3),
        lambda: tt.play(START, None),
        lambda: tt.play(START, "9S", by=False),
        lambda: tt.play(START, "9S", by="0"),
        lambda: tt.play(tt.view(START, 0), "9S"),
        lambda: tt.why_not(START, 3),
        lambda: tt.legal_moves(tt.Tute()),
        lambda: tt.score(None),
        lambda: tt.undo(None),
        lambda: tt.replay(None),
        lambda: tt.view(None, 0),
        lambda: tt.view(START, True),
    ],
)
def test_an_argument_of_the_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError, match="must be of type"):
        call()


@pytest.mark.parametrize(
    "error",
    [
        tt.why_not(played(START, "9S"), "AH"),
        tt.why_not(START, "nonsense"),
        tt.InvalidDealError("twice", card=tt.legal_moves(START)[0], seat=2),
        tt.LimitError("too long", limit=5),
        tt.TrickTakingError("no", value=5),
    ],
)
def test_errors_are_value_errors_that_pickle_with_their_facts(error):
    twin = pickle.loads(pickle.dumps(error))
    assert isinstance(twin, ValueError)
    assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


def test_a_state_prints_readably():
    assert repr(played(START, "9S")) == (
        "<State Tootatoo(), dealer 3, after 9S,"
        " seat 1 to move, trump hearts, hands 2C / AH AS / 3H 4C / 4H 6C>"
    )


def test_an_unreadable_move_is_sent_like_any_refusal():
    sent = json.loads(tt.to_json(tt.why_not(START, "zz")))
    assert [sent[key] for key in ("kind", "rule", "move", "legal")] == [
        "illegal-move",
        "unreadable-move",
        "zz",
        [],
    ]


def test_a_card_of_another_deck_is_not_in_hand_whatever_the_duties():
    foreign = tt.Card(tt.Rank.ACE, tt.Suit.OROS)
    assert tt.why_not(played(START, "9S"), foreign).rule == "not-in-hand"
