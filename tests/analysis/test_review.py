"""`review` names exactly the moves that `solve` says cost something."""

import pickle

import pytest

import tricktaking as tt
from tests.analysis.endings import ending
from tests.catalogue import example, played, played_out
from tests.sizes import SHORT_GAMES, each_game_quick_in
from tricktaking.analysis import Mistake, Review, review, solve

DRAW_THE_TRUMP = tt.position(tt.Tootatoo(), ["KH KS", "QH 2C", "2D 3S", "3C 4S"])


def by_solving(state, start):
    """Each mistake's place, seat, move, cost and better moves, from a new search at every move."""
    for index, before in list(enumerate(tt.replay(state)[:-1]))[start:]:
        values, move = solve(before).values, state.history[index]
        best = max(values.values())
        if values[move] < best:
            better = tuple(other for other in values if values[other] == best)
            yield index, before.turn, move, best - values[move], better


@each_game_quick_in(*SHORT_GAMES)
def test_a_review_agrees_with_solving_each_position(game):
    state = played_out(ending(game, 1, 12))
    found = review(state, max_nodes=4_000)
    assert found.start <= len(state.history) - 4
    listed = [(m.index, m.seat, m.move, m.cost, m.better) for m in found]
    assert listed == list(by_solving(state, found.start))


def test_a_mistake_says_what_it_cost_and_what_was_better():
    # The spade is ruffed. After the king of hearts it would have won.
    king_of_spades, king_of_hearts = (tt.parse_move(tt.Tootatoo(), text) for text in ("KS", "KH"))
    mistake = Mistake(
        index=0, trick=1, seat=0, move=king_of_spades, cost=2, better=(king_of_hearts,), value=2
    )
    assert review(played(DRAW_THE_TRUMP, "KS")) == Review((mistake,), start=0)


def test_best_play_and_no_play_have_no_mistakes():
    best = tt.play_line(DRAW_THE_TRUMP, solve(DRAW_THE_TRUMP).line)
    assert review(best) == review(DRAW_THE_TRUMP) == Review((), start=0)


def test_a_forty_let_go_is_a_mistake():
    hands = ["12-oros 11-oros", "4-copas 5-copas", "6-copas 7-copas"]
    won = ["4-bastos 5-bastos 6-bastos", "", ""]
    state = tt.position(tt.Tute(players=3), hands, trump="oros", won=won)
    (mistake,) = review(played(state, "12-oros"))
    assert (mistake.trick, mistake.cost, mistake.better) == (2, 40, (tt.Declare(tt.Suit.OROS),))


def test_a_review_goes_back_as_far_as_its_budget_allows():
    starts = [review(example(), max_nodes=budget).start for budget in (200, 2_000)]
    assert 52 > starts[0] > starts[1] > 0
    unsolved = review(tt.replay(example())[1], max_nodes=500)
    assert (len(unsolved), unsolved.start) == (0, 1)


def test_a_review_is_an_immutable_sequence():
    found = review(played(DRAW_THE_TRUMP, "KS 2C"))
    copy = pickle.loads(pickle.dumps(found))
    assert (copy, hash(copy)) == (found, hash(found))
    assert [str(mistake.move) for mistake in found] == ["KS", "2C"]
    first, last = found
    assert (found[-1], found[:1]) == (last, (first,))
    assert repr(found) == f"Review(({first!r}, {last!r}), start=0)"
    with pytest.raises(AttributeError):
        found[0].cost = 0


def test_bad_arguments_are_refused():
    with pytest.raises(TypeError, match="State"):
        review(tt.view(example(), 0))
    with pytest.raises(tt.TrickTakingError, match="max_nodes"):
        review(example(), max_nodes=0)


def test_a_solution_and_a_review_are_put_into_words():
    state = tt.position(tt.Tootatoo(), ["KH KS", "QH 2C", "2D 3S", "3C 4S"])
    assert tt.explain(solve(state)).splitlines()[:3] == [
        "With best play, the deal is worth +2 to the side to move.",
        "The king of hearts: +2.",
        "The king of spades: 0.",
    ]
    assert tt.explain(review(tt.play(state, "KS")), names="Ann Bo Cy Di".split()) == (
        "In trick 1, Ann chose to play the king of spades, which leaves 0; to play the king of"
        " hearts keeps +2."
    )
    assert tt.explain(review(tt.play(state, "KH")), "es") == "Ninguna jugada comprobada costó nada."
    assert "The first 1 of" in tt.explain(review(tt.play(state, "KS"), max_nodes=1))
