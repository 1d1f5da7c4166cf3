"""Decks, hands and layouts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tricktaking as tt
from tricktaking import FRENCH_DECK, SPANISH_DECK, Rank, Suit

card_sets = st.frozensets(st.sampled_from(list(SPANISH_DECK.without(Rank.TWO))))


def test_a_hand_iterates_by_suit_then_strongest_first():
    hand = SPANISH_DECK.hand("2-bastos 12-oros 3-oros 1-copas")
    assert str(hand) == "3-oros 12-oros 1-copas 2-bastos"
    assert str(hand.of(Suit.OROS)) == "3-oros 12-oros"
    assert [hand.has_suit(s) for s in (Suit.COPAS, Suit.ESPADAS, Suit.HEARTS)] == [
        True,
        False,
        False,
    ]


@given(
    card_sets,
    card_sets,
    st.sampled_from([frozenset, SPANISH_DECK.hand, tt.Tute(players=3).deck.hand]),
)
def test_a_hand_behaves_as_a_frozenset(first, second, kind):
    hand, other = SPANISH_DECK.hand(first), kind(second)
    assert (hand, hash(hand), len(hand)) == (first, hash(first), len(first))
    assert (hand & other, hand - other) == (first & second, first - second)
    assert (hand | other, hand ^ other) == (first | second, first ^ second)
    assert (hand == other, hand <= other) == (first == second, first <= second)
    assert (hand >= other, hand < other) == (first >= second, first < second)
    assert hand <= kind(first | second)


def test_in_takes_text_and_a_typing_slip_is_an_error():
    hand = FRENCH_DECK.hand("QD")
    assert [x in hand for x in ("Q♦", "KD", "1-oros", 7, tt.Pass())] == [True, *[False] * 4]
    with pytest.raises(tt.NotationError):
        assert "QX" not in hand


def test_a_deck_without_some_ranks_keeps_its_points():
    assert SPANISH_DECK.without(Rank.TWO) == tt.Tute(players=3).deck != SPANISH_DECK
    assert tt.Tute(players=3).card_points("1-oros") == 11


def test_a_deck_may_have_fewer_suits():
    deck = tt.Deck([Suit.SPADES, Suit.HEARTS], [Rank.TEN, Rank.ACE])
    assert str(deck.cards) == "10S AS 10H AH"


@pytest.mark.parametrize(
    ("suits", "ranks"),
    [
        ([], [Rank.ACE]),
        ([Suit.OROS], [Rank.ACE, Rank.ACE]),
        ([Suit.OROS, Suit.HEARTS], [Rank.ACE]),
        ([Suit.HEARTS, Suit.OROS], [Rank.ACE]),
    ],
)
def test_a_deck_at_fault_is_refused(suits, ranks):
    with pytest.raises(tt.TrickTakingError, match="a deck"):
        tt.Deck(suits, ranks)


ACE = tt.Card(Rank.ACE, Suit.SPADES)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"sides": [(0, 1, 2, 3)]}, "two or more sides"),
        ({"sides": [(0, 2), (1, 2)]}, "once each"),
        ({"sides": [(0, 2), (1, 3), ()]}, "once each"),
        ({"hand_size": 14}, "do not make 4 hands of 14"),
        ({"hand_size": 0}, "do not make 4 hands of 0"),
        ({"sides": [(0,), (1,), (2,)]}, "drawn evenly"),
        ({"dummy": True, "hand_size": 12}, "a dummy needs"),
        ({"dummy": True, "sides": [(0, 1), (2, 3)]}, "a dummy needs"),
        ({"dummy": True, "sides": [(0,), (1,), (2,), (3,)]}, "a dummy needs"),
        ({"opening_card": tt.Card(Rank.ACE, Suit.OROS)}, "not in the deck"),
        ({"opening_card": ACE, "hand_size": 12}, "cannot go with"),
        ({"opening_card": ACE, "dummy": True}, "cannot go with"),
    ],
)
def test_a_layout_that_cannot_be_played_is_refused(changes, message):
    usual = {"deck": FRENCH_DECK, "sides": [(0, 2), (1, 3)], "hand_size": 13}
    with pytest.raises(tt.TrickTakingError, match=message):
        tt.Layout(**usual | changes)


def test_a_seat_has_a_side():
    assert [tt.Tute().side_of(seat) for seat in range(4)] == [0, 1, 0, 1]
    with pytest.raises(tt.TrickTakingError, match="seat must be from 0 to 3, not -1"):
        tt.Tute().side_of(-1)
