"""What views and events tell. What they must not is in test_secrecy.py."""

import re
from itertools import pairwise

import pytest

import tricktaking as tt
from tests.catalogue import each_game, example, played, random_deal
from tests.sizes import in_two_parts

PUBLIC = [
    "game",
    "dealer",
    "dummy",
    "turn",
    "actor",
    "trump",
    "turn_up",
    "trick",
    "tricks",
    "calls",
    "tricks_won",
    "tricks_by_seat",
    "sitting_out",
    "transfer",
    "is_over",
]


@each_game
@in_two_parts
def test_a_view_agrees_with_its_state(game, part):
    line = tt.replay(random_deal(game, 5))
    witnesses = [state.turn if state.transfer else "all" for state in line]
    for state in part(line)[::-1]:
        for seat in (None, *range(game.players)):
            view = tt.view(state, seat)
            assert [getattr(view, f) for f in PUBLIC] == [getattr(state, f) for f in PUBLIC]
            assert (view.seat, view.hand) == (seat, set() if seat is None else state.hands[seat])
            assert view.hand_sizes == tuple(map(len, state.hands))
            assert (view.stock_size, view.score) == (len(state.stock), tt.score(state))
            assert view.legal_moves == (tt.legal_moves(state) if seat == state.actor else ())
            assert all(seen <= hand for seen, hand in zip(view.shown, state.hands, strict=True))
            placed = {state.turn_up} if state.stock or state.out_of_play else set()
            assert view.history == tuple(
                move if seen_by in ("all", seat) else tt.HiddenCard()
                for seen_by, move in zip(witnesses, state.history, strict=False)
            )
            hidden = {*state.stock, *state.out_of_play}.union(*state.hands)
            assert view.unseen == hidden - placed.union(view.history, view.hand, *view.shown)


@each_game
def test_later_views_only_append_events(game):
    states = tt.replay(random_deal(game, 6))
    for seat in (None, 0):
        for before, after in pairwise(tt.view(state, seat).events for state in states):
            assert after[: len(before)] == before != after
        assert after[-1] == tt.DealEnded(tt.score(states[-1]))


def test_events_tell_the_dummy_the_tricks_and_the_change_of_trump():
    state = example()
    events = tt.view(state, None).events
    assert events[:3] == (
        tt.CardPlayed(0, state.history[0]),
        tt.CardsShown(1, tt.replay(state)[0].hands[1]),
        tt.CardPlayed(1, state.history[1]),
    )
    assert [type(event) for event in events].count(tt.CardsShown) == 1
    change = events.index(tt.TrumpChanged(tt.Suit.DIAMONDS))
    assert events[change - 1] == tt.TrickWon(state.tricks[7])
    assert len(events) == 52 + 1 + 13 + 1 + 1


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_a_drawn_card_is_told_to_its_owner_alone_unless_it_lay_face_up(seat):
    state = tt.deal(tt.Tute(players=2), 1)
    stock = state.stock
    while state.stock:
        state = tt.play(state, tt.legal_moves(state)[-1])
    drawers = [who for trick in state.tricks for who in (trick.winner, 1 - trick.winner)]
    assert [e for e in tt.view(state, seat).events if isinstance(e, tt.CardDrawn)] == [
        tt.CardDrawn(who, card if who == seat or card is stock[-1] else None)
        for who, card in zip(drawers, stock, strict=True)
    ]


def test_a_declaration_is_a_call_and_a_showing():
    hands = ["1-oros 12-copas 11-copas", "4-oros 4-copas 5-copas", "5-oros 6-copas 7-copas"]
    state = tt.position(tt.Tute(players=3), hands, trump="oros")
    state = played(state, "1-oros 4-oros 5-oros declare-copas")
    assert tt.view(state, 1).events[-2:] == (
        tt.Called(0, tt.Declare(tt.Suit.COPAS)),
        tt.CardsShown(0, state.hands[0]),
    )
    assert str(tt.view(played(state, "12-copas"), 1).shown[0]) == "11-copas"


def test_views_differ_when_the_seat_can_tell_the_states_apart():
    game = tt.Tootatoo()
    first, second = (tt.position(game, ["2S", a, b, "3S"]) for a, b in [("AS", "KS"), ("KS", "AS")])
    assert tt.view(first, 0) == tt.view(second, 0) != tt.view(first, 3)
    assert tt.view(first, 1) != tt.view(second, 1)
    assert tt.view(played(first, "2S"), 0) != tt.view(played(second, "2S"), 0)


def test_a_seat_out_of_range_has_no_view():
    with pytest.raises(tt.TrickTakingError, match="seat must be from 0 to 3, not 4"):
        tt.view(example(), 4)


def test_a_view_prints_its_seat_and_hand():
    state = tt.position(tt.Tootatoo(), ["2S", "AS", "KS", "3S"])
    assert re.fullmatch("<View for seat 1 of Tootatoo.*, hand AS>", repr(tt.view(state, 1)))
    assert re.fullmatch("<View for a spectator of .*, hand empty>", repr(tt.view(state, None)))
