"""`play_out`: bots play by seat, until the end or until a person is to move."""

from itertools import islice

import pytest

import tricktaking as tt
from tests.catalogue import each_game
from tricktaking.analysis import RandomBot, play_out
from tricktaking.games import OhHell

BOT = RandomBot()
TUTE = tt.Tute(players=2)


@each_game
def test_the_steps_are_every_later_state_of_the_deal(game):
    first = tt.deal(game, 1)
    steps = list(play_out(first, [BOT] * game.players, seed=1))
    assert steps[-1].is_over
    assert (first, *steps) == tt.replay(steps[-1])
    assert list(play_out(steps[-1], [BOT] * game.players)) == []


def test_it_stops_when_a_person_is_to_move():
    *_, state = play_out(tt.deal(tt.Tute(), 1), [None, BOT, BOT, BOT])
    assert (state.actor, len(state.history)) == (0, 3)
    assert list(play_out(state, [None, BOT, BOT, BOT])) == []


def test_the_dummy_is_played_by_its_partners_bot_from_the_partners_view():
    asked = set()

    def dealer(view, rng):
        asked.add((view.seat, view.turn))
        return str(view.legal_moves[0])

    *_, state = play_out(tt.deal(tt.Tootatoo(), 1), [dealer, BOT, None, BOT])
    assert state.is_over
    assert asked == {(0, 0), (0, 2)}


def test_bots_alone_deal_and_play_a_match_to_its_end():
    match = tt.Match(OhHell(cards=3))
    steps = list(play_out(match, [BOT] * 4, seed=5))
    assert steps[0] == tt.deal(match, 5)
    assert steps[-1].is_over
    assert [len(step.deals) for step in steps if step.current is None] == [1, 2, 3]
    assert len(steps) == sum(1 + len(state.history) for state in steps[-1].deals)
    assert list(play_out(steps[-1], [BOT] * 4)) == []


def test_with_a_person_at_the_table_it_never_deals():
    match, bots = tt.Match(OhHell(cards=2)), [None, BOT, BOT, BOT]
    assert list(play_out(match, bots)) == []
    match = tt.deal(match, 1)
    while match.current:
        *_, match = match, *play_out(match, bots, seed=1)
        if match.current:
            match = tt.play(match, tt.legal_moves(match)[0])
    assert (len(match.deals), match.is_over) == (1, False)
    assert list(play_out(match, bots)) == []


@pytest.mark.parametrize("start", [tt.deal(TUTE, 1), tt.Match(TUTE, 2)], ids=["deal", "match"])
def test_a_seed_fixes_the_play_wherever_it_is_resumed(start):
    steps = list(play_out(start, [BOT, BOT], seed=3))
    assert list(play_out(steps[10], [BOT, BOT], seed=3)) == steps[11:]
    assert list(play_out(steps[10], [BOT, BOT], seed=4)) != steps[11:]


def test_an_illegal_move_is_raised_after_the_steps_before_it():
    steps = play_out(tt.deal(TUTE, 1), [lambda view, rng: "pass", BOT], seed=1)
    assert len(list(islice(steps, 1))) == 1
    with pytest.raises(tt.IllegalMoveError):
        next(steps)


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        ({"state": TUTE}, TypeError, "State or Match"),
        ({"bots": BOT}, TypeError, "for each seat"),
        ({"bots": {0: BOT, 1: BOT}}, TypeError, "for each seat"),
        ({"bots": [RandomBot, None]}, TypeError, r"such as RandomBot\(\)"),
        ({"bots": ["greedy", None]}, TypeError, "each bot must be"),
        ({"bots": [BOT]}, tt.TrickTakingError, "2 seats, not 1"),
        ({"bots": iter(RandomBot, None)}, tt.TrickTakingError, "2 seats, not more"),
        ({"seed": 0.5}, TypeError, "seed"),
    ],
)
def test_bad_arguments_are_refused_before_any_step_is_asked_for(change, error, words):
    with pytest.raises(error, match=words):
        play_out(**{"state": tt.deal(TUTE, 1), "bots": [BOT, BOT]} | change)
