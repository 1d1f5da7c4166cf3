"""Matches."""

import pickle

import attrs
import pytest

import tricktaking as tt
from tests.catalogue import EXAMPLE_HANDS, each_game, example, played_out
from tests.released.hearts import Hearts

GAME = tt.Tootatoo()


@each_game
def test_the_deal_passes_on_until_one_side_leads_with_the_target_reached(game):
    match = tt.Match(game, game.target * 2, first_dealer=1)
    while not match.is_over:
        assert (match.next_dealer, match.winner) == ((1 + len(match.deals)) % game.players, None)
        match = match.add(played_out(tt.deal(game, len(match.deals), dealer=match.next_dealer)))
    awards = [tt.score(state).award for state in match.deals]
    assert match.totals == tuple(map(sum, zip(*awards, strict=True)))
    assert max(map(abs, match.totals)) >= abs(match.target)
    assert sorted(match.totals)[-2] < match.totals[match.winner]


def test_a_total_that_just_reaches_the_target_wins():
    assert [tt.Match(GAME, target, 3).add(example()).winner for target in (9, 10)] == [1, None]


def test_a_negative_target_is_reached_from_above():
    deals = (played_out(tt.deal(Hearts(), seed)) for seed in range(20))
    state = next(state for state in deals if tt.score(state).winner is not None)
    lowest = min(tt.score(state).award)
    assert [tt.Match(Hearts(), t).add(state).is_over for t in (lowest, lowest - 1)] == [True, False]


def test_adding_leaves_the_match_as_it_was():
    match = tt.Match(GAME, first_dealer=3)
    assert match.add(example()) != match == tt.Match(GAME, 10, 3)
    assert (match.deals, match.totals) == ((), (0, 0))


@pytest.mark.parametrize(
    ("match", "state", "message"),
    [
        (tt.Match(GAME, first_dealer=3), tt.undo(example()), "not finished"),
        (tt.Match(GAME, first_dealer=3), example(book=6), "book=6"),
        (tt.Match(GAME), example(), "next dealer is seat 0, not seat 3"),
        (tt.Match(GAME, 1, 3).add(example()), example(), "match is over"),
        (tt.Match(GAME, first_dealer=3), played_out(tt.position(GAME, EXAMPLE_HANDS)), "position"),
    ],
)
def test_a_deal_that_does_not_belong_is_refused(match, state, message):
    with pytest.raises(tt.TrickTakingError, match=message):
        match.add(state)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((GAME, 0), "target must be above 0, not 0"),
        ((GAME, -5), "target must be above 0, not -5"),
        ((Hearts(), 100), "target must be below 0, not 100"),
        ((GAME, None, 4), "first_dealer must be from 0 to 3, not 4"),
    ],
)
def test_a_target_or_dealer_out_of_range_is_named(arguments, message):
    with pytest.raises(tt.TrickTakingError, match=message):
        tt.Match(*arguments)


def test_a_pickled_match_keeps_its_target():
    match = tt.Match(GAME, 30, 3).add(example())
    assert pickle.loads(pickle.dumps(match)) == match


def test_evolving_a_match_keeps_its_deals():
    won = tt.Match(GAME, 9, 3).add(example())
    assert attrs.evolve(won, target=30) == tt.Match(GAME, 30, 3).add(example())
    assert attrs.evolve(won, target=30).totals == (7, 9)
    with pytest.raises(tt.TrickTakingError, match="next dealer"):
        attrs.evolve(won, first_dealer=0)
