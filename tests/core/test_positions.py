"""Positions with a stock, tricks won and calls made, and lines of play."""

import pickle

import pytest

import tricktaking as tt
from tests.catalogue import EXAMPLE_CLASSES, each_game, needs_trump, played_out, random_deal
from tricktaking import display
from tricktaking.analysis import sample, solve
from tricktaking.games import Bridge, Brisca, Euchre, Hearts, Schnapsen, Spades

TUTE = tt.Tute(players=2)
HANDS = ["12-copas 11-copas 7-oros", "3-oros 2-copas 4-bastos"]
STOCK = "5-copas 6-copas 2-bastos 1-oros"
WON = ["1-espadas 4-espadas", ""]
FOUR = ["AS 2H", "KS 3H", "QS 4H", "JS 5H"]
PAIRS = ["12o 11o 12c 11c", "4b 5b 6b 7b"]
BOTH_PAIRS = [(0, "declare-oros"), (0, "declare-copas")]
BIDS = [(0, "bid-2"), (1, "bid-1"), (2, "bid-0"), (3, "bid-1")]


def texts(moves):
    return [str(move) for move in moves]


def test_a_leader_with_a_trick_may_declare_or_exchange_before_a_short_stock():
    state = tt.position(TUTE, HANDS, stock=STOCK, won=WON)
    assert texts(tt.legal_moves(state))[:2] == ["declare-copas", "exchange-7"]
    assert (state.trump, str(state.turn_up)) == (tt.Suit.OROS, "1-oros")
    after = tt.play_line(state, "exchange-7 declare-copas 1-oros 4-bastos")
    assert texts(after.stock) == ["2-bastos", "7-oros"]
    assert tt.score(after).points == (11 + 20 + 11, 0)


def test_with_no_trick_won_neither_is_allowed():
    assert texts(tt.legal_moves(tt.position(TUTE, HANDS, stock=STOCK))) == [
        "7-oros",
        "12-copas",
        "11-copas",
    ]


def test_cards_won_and_declarations_score():
    won = [
        "1-oros 3-oros 12-oros 12-copas",
        "1-copas 3-copas 1-espadas 3-espadas 1-bastos 3-bastos 10-oros 2-oros",
    ]
    hands = ["11-copas 4-oros", "12-bastos 5-oros"]
    state = tt.position(TUTE, hands, trump="oros", won=won, calls=[(0, "declare-copas")])
    assert tt.score(state).points == (49, 65)
    assert state.tricks_won == (2, 4)
    assert texts(tt.view(state, 1).shown[0]) == ["11-copas"]


def test_a_spades_ending_starts_with_the_bids_made():
    state = tt.position(Spades(), FOUR, leader=1, won=["2C 3C 4C 5C", "2D 3D 4D 5D"], calls=BIDS)
    assert (state.dealer, state.turn) == (3, 1)
    assert texts(tt.legal_moves(state)) == ["3H"]  # spades are not broken
    assert tt.score(tt.play_line(state, "3H 4H 5H 2H JS AS KS QS")).points == (20 + 100, 20)


def test_tricks_may_be_given_by_seat():
    won = ["", "2D 3D 4D 5D", "2C 3C 4C 5C", ""]
    state = tt.position(Spades(), FOUR, leader=1, won=won, calls=BIDS)
    assert tt.score(tt.play_line(state, "3H 4H 5H 2H JS AS KS QS")).points == (20 - 100, 20)


def test_the_dummy_of_an_ending_is_face_up_and_may_lead():
    calls = [(2, "bid-1H"), (3, "pass"), (0, "pass"), (1, "pass")]
    state = tt.position(Bridge(), FOUR, won=["2C 3C 4C 5C", ""], calls=calls)
    assert (state.dealer, state.dummy, state.turn, state.actor) == (2, 0, 0, 2)
    assert state.trump is tt.Suit.HEARTS
    assert tt.view(state, 1).shown[0] == state.hands[0]


def test_the_dealer_of_an_ending_need_not_sit_before_the_leader():
    given = {"leader": 1, "won": ["", "2C 3C 4C 5C"]}
    assert tt.position(tt.Tootatoo(), FOUR, **given).dummy == 2
    assert tt.position(tt.Tootatoo(), FOUR, dealer=1, **given).dummy == 3


def test_no_cards_are_passed_once_a_trick_has_been_won():
    state = tt.position(Hearts(), FOUR, won=["2C 3C 4C 6H", "", "", ""])
    assert state.transfer is None
    assert tt.score(state).points == (-1, 0, 0, 0)


def test_a_call_that_fits_no_earlier_trick_has_used_this_ones_chance():
    state = tt.position(TUTE, PAIRS, stock="4o 5o", won=WON, calls=BOTH_PAIRS[:1])
    assert tt.why_not(state, "declare-copas").rule == "not-now"
    state = tt.position(TUTE, PAIRS, stock="4o 5o", won=["1e 2e 3e 4e", ""], calls=BOTH_PAIRS[:1])
    assert tt.why_not(state, "declare-copas") is None
    hands = ["1o 2o", "1e 2e", "12c 11c", "1b 2b"]
    state = tt.position(
        tt.Tute(), hands, trump="oros", won=["oros 4 5 6 7", ""], calls=[(2, "pass")]
    )
    assert state.turn == 0


def test_an_ending_need_not_list_every_trick_since_a_declaration():
    state = tt.position(TUTE, PAIRS, trump="oros", won=WON, calls=BOTH_PAIRS[:1])
    assert tt.score(state).points == (51, 0)


def test_a_marriage_whose_cards_are_both_held_is_still_to_be_led():
    given = {"trump": "clubs", "calls": [(0, "declare-hearts")]}
    state = tt.position(Schnapsen(), ["KH QH AC", "AD KD JC"], won=["AS KS", ""], **given)
    assert texts(tt.legal_moves(state)) == ["KH", "QH"]
    state = tt.position(Schnapsen(), ["KH AC", "AD KD"], won=["QH JH", ""], **given)
    assert texts(tt.legal_moves(state)) == ["KH", "AC"]


def test_trumps_may_have_been_named_in_euchres_second_round():
    calls = [*((seat, "pass") for seat in range(4)), (0, "trump-hearts"), (0, "pass")]
    assert tt.position(Euchre(), ["AH", "KH", "QH", "JH"], calls=calls).trump is tt.Suit.HEARTS


def taken_up(state):
    """The position that has the same cards, tricks and calls as a deal between two tricks."""
    won = [[] for _ in state.hands]
    for trick in state.tricks:
        won[trick.winner] += trick.cards
    size = len(state.hands[state.trick.leader])
    return tt.position(
        state.game,
        [list(hand)[:size] for hand in state.hands],
        leader=state.trick.leader,
        dealer=state.dealer,
        trump=state.trump if needs_trump(state.game) else None,
        stock=state.stock,
        won=won,
        calls=[(called.seat, called.call) for called in state.calls],
    )


def moments(game, seed):
    """An early, a middle and a late state, each just after a trick and with the stock open."""
    found = [
        state
        for state in tt.replay(random_deal(game, seed))[1:-1]
        if isinstance(state.history[-1], tt.Card)
        and state.tricks
        and not state.trick.cards
        and not any(called.call.closes_stock for called in state.calls)
    ]
    return found and [found[0], found[len(found) // 2], found[-2:][0]]


@each_game
def test_any_moment_of_a_deal_plays_and_scores_as_it_did(game):
    if isinstance(game, EXAMPLE_CLASSES) and game.layout().opening_card:
        game = Hearts()
    states = [state for seed in range(3) for state in moments(game, seed)]
    assert states
    for state in states:
        again = taken_up(state)
        assert (again.turn, again.actor, again.trump) == (state.turn, state.actor, state.trump)
        assert tt.score(again).points == tt.score(state).points
        # A position has no memory of a declaration that was let go, nor of the last draw.
        assert set(tt.legal_moves(state)) & set(game.deck) <= set(tt.legal_moves(again))
        assert set(tt.legal_moves(again)) & set(game.deck) <= set(tt.legal_moves(state))


@each_game
@pytest.mark.parametrize("moment", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (0, 2))])
def test_a_position_saves_draws_samples_and_solves(game, moment):
    games = [type(game)]
    start = taken_up(next(filter(None, (moments(game, seed) for seed in range(3))))[moment])
    end = played_out(start)
    for value in start, end:
        assert tt.from_json(tt.to_json(value), games=games) == value
        assert tt.from_record(tt.to_record(value), games=games) == value
        assert pickle.loads(pickle.dumps(value)) == value
        for seat in None, start.actor:
            seen = tt.view(value, seat)
            assert tt.from_json(tt.to_json(seen), games=games) == seen
            assert pickle.loads(pickle.dumps(seen)) == seen
            assert tt.view(sample(seen, seed=1), seat) == seen
    assert display.svg(start).startswith("<svg")
    last = tt.replay(end)[-4:][0]
    assert solve(last).values.keys() == set(tt.legal_moves(last))


@pytest.mark.parametrize(
    ("game", "hands", "given", "reason"),
    [
        (TUTE, HANDS, {"stock": "1-oros"}, "cannot be drawn by 2"),
        (TUTE, HANDS, {"stock": STOCK, "trump": "copas"}, "another suit trumps"),
        (TUTE, HANDS, {"stock": STOCK, "won": ["3-oros 2-oros", ""]}, "3-oros is dealt twice"),
        (TUTE, HANDS, {"stock": STOCK, "won": ["2-oros", ""]}, "a trick has 2"),
        (TUTE, HANDS, {"stock": STOCK, "won": WON, "leader": 1}, "must have won a trick"),
        (TUTE, HANDS, {"stock": STOCK, "won": WON[:1]}, "each of the 2 sides"),
        (TUTE, HANDS, {"stock": STOCK, "calls": [(0, "declare-copas")]}, "not-now"),
        (TUTE, HANDS, {"stock": STOCK, "won": WON, "calls": [(0, "declare-oros")]}, "must hold"),
        (
            TUTE,
            HANDS,
            {"stock": STOCK, "won": ["1e 2e 3e 4e", ""], "calls": [(0, "declare-copas")] * 2},
            "already",
        ),
        (TUTE, HANDS, {"stock": STOCK, "won": WON, "calls": [(0, "tute-kings")]}, "play it"),
        (TUTE, HANDS, {"stock": STOCK, "won": WON, "calls": [(0, "1-oros")]}, "not a call"),
        (TUTE, HANDS, {"stock": STOCK, "won": WON, "calls": [(2, "pass")]}, "a caller"),
        (TUTE, PAIRS, {"stock": "4o 5o", "won": WON, "calls": BOTH_PAIRS}, "once for each trick"),
        (TUTE, HANDS, {"stock": STOCK, "won": WON, "calls": [(1, "exchange-7")]}, "too-early"),
        (
            TUTE,
            HANDS,
            {"stock": STOCK, "won": WON, "calls": [(0, "exchange-7")]},
            "end with 7-oros",
        ),
        (
            TUTE,
            ["1o", "3o"],
            {"stock": "4c 7o", "won": WON, "calls": [(0, "exchange-7")] * 2},
            "hold",
        ),
        (Brisca(), ["oros 1 2 3 4", "copas 1 2 3 4"], {"stock": "4e 5e"}, "at most 3 cards"),
        (Spades(), FOUR, {"stock": "2C 3C 4C 5C"}, "no stock"),
        (Spades(), FOUR, {"won": ["2C 3C 4C 5C", ""]}, "call 1 must be seat 0's"),
        (Spades(), FOUR, {"calls": BIDS[::2]}, "call 2 must be seat 1's"),
        (Spades(), FOUR, {"calls": [(0, "bid-9")]}, "not so many tricks"),
        (Spades(), FOUR, {"calls": [*BIDS, (0, "bid-1")]}, "bidding is over"),
        (Spades(), FOUR, {"dealer": 1, "leader": 1}, "seat 2 leads the first"),
        (Spades(), FOUR, {"dealer": 1, "leader": 0}, "seat 2 leads the first"),
        (Bridge(), FOUR, {"calls": [(seat, "pass") for seat in range(4)]}, "would have ended"),
        (
            Euchre(),
            ["AS", "KS", "QS", "JS"],
            {"won": ["", "", "9C 10C JC", ""], "calls": [(0, "trump-clubs"), (0, "alone")]},
            "seat 2 sits out",
        ),
        (
            Schnapsen(),
            ["JS", "QS"],
            {"trump": "spades", "won": ["AH 10H AC 10C AD 10D KH KC", ""]},
            "would have ended",
        ),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(game, hands, given, reason):
    with pytest.raises(tt.InvalidDealError, match=reason):
        tt.position(game, hands, **given)


@pytest.mark.parametrize("given", [{"won": "2C"}, {"calls": "pass"}, {"calls": ["pass"]}])
def test_arguments_of_the_wrong_shape_are_named(given):
    with pytest.raises(TypeError, match=next(iter(given))):
        tt.position(Spades(), FOUR, **given)


def test_a_line_is_a_list_or_one_text_in_any_spelling():
    state = tt.position(TUTE, HANDS, stock=STOCK, won=WON)
    moves = ["declare-copas", "12-copas", "2-copas"]
    after = tt.play_line(state, moves)
    assert texts(after.history) == moves
    assert tt.play_line(state, "veinte en copas, rey de copas /\n2 of cups!") == after
    assert tt.play_line(state, iter(after.history)) == after
    assert tt.play_line(state, "") == state


def test_a_bad_move_of_a_line_is_numbered():
    with pytest.raises(tt.IllegalMoveError) as caught:
        tt.play_line(tt.position(tt.Tootatoo(), FOUR), "AS KS 4H")
    assert caught.value.rule == "follow-suit"
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert error.__notes__ == ["That was move 3 of the line."]
