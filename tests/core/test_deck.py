"""Decks, hands and layouts."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tricktaking as tt
from tests.released.whist import Whist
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
        ([Suit.OROS], [Rank.TEN]),
        ([Suit.OROS], [Rank.ACE, Rank.ACE]),
        ([Suit.OROS, Suit.HEARTS], [Rank.ACE]),
        ([Suit.HEARTS, Suit.OROS], [Rank.ACE]),
    ],
)
def test_a_deck_at_fault_is_refused(suits, ranks):
    with pytest.raises(tt.TrickTakingError, match="a deck"):
        tt.Deck(suits, ranks)


@pytest.mark.parametrize("given", [{"points": [11]}, {"top_trumps": "AH"}])
def test_a_decks_points_and_top_trumps_are_dicts(given):
    with pytest.raises(TypeError, match=f"^{next(iter(given))} must be of type dict"):
        tt.Deck([Suit.HEARTS], [Rank.ACE], **given)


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


def test_in_a_new_deck_the_highest_trump_wins_or_else_the_highest_card_of_the_suit_led():
    deck = tt.Deck(FRENCH_DECK.suits, [Rank.TEN, Rank.ACE, Rank.KING])

    class Duel(Whist):
        def layout(self):
            return tt.Layout(deck=deck, sides=[(0,), (1,)], hand_size=1)

    for trump in (None, *deck.suits):
        game = Duel(trump=trump)
        for lead, reply in permutations(deck, 2):
            state = tt.play(tt.play(tt.position(game, [[lead], [reply]]), lead), reply)
            higher = deck.ranks.index(reply.rank) < deck.ranks.index(lead.rank)
            assert state.tricks[0].winner == (
                higher if reply.suit is lead.suit else reply.suit is trump
            )


def test_a_deck_of_one_suit_has_no_card_of_another():
    deck = tt.Deck([Suit.COPAS], [Rank.ACE, Rank.KING])
    assert (deck.suit(Suit.OROS), deck.suit(None), deck.suit(Suit.COPAS)) == (
        set(),
        set(),
        set(deck),
    )
    assert [repr(deck.hand(text)) for text in ("", "12-copas")] == [
        "<Hand empty>",
        "<Hand 12-copas>",
    ]


def test_a_union_is_a_hand_unless_it_brings_in_another_decks_cards():
    hand = FRENCH_DECK.hand("QD")
    assert str(hand | FRENCH_DECK.hand("AH")) == "AH QD"
    assert hand | SPANISH_DECK.hand("1-oros") == {*hand, tt.Card(Rank.ACE, Suit.OROS)}


def test_hands_and_decks_take_cards_and_suits_as_text():
    hand = FRENCH_DECK.hand("8H QD")
    assert [str(h) for h in (hand & {"8h"}, hand - {"8h"}, hand | {"A♥"}, hand.of("♦"))] == [
        "8H",
        "QD",
        "AH 8H QD",
        "QD",
    ]
    assert (hand.has_suit("hearts"), len(SPANISH_DECK.suit("clubs"))) == (True, 10)
    for slip in (lambda: FRENCH_DECK.suit(5), lambda: SPANISH_DECK.without(2)):
        with pytest.raises(TypeError):
            slip()
