"""`solve` against plain minimax, against published double-dummy values, and at its limits."""

import pickle
import random
import sys
from itertools import count

import pytest
from attrs import frozen

import tootatoo_ending
import tricktaking as tt
from tests.catalogue import ALL_GAMES, each_game, example, needs_trump, played, random_deal
from tests.released.whist import Whist
from tricktaking.analysis import Solution, solve
from tricktaking.games import ContractBid


def minimax(state, side):
    if state.is_over:
        return tt.score(state).worth[side]
    choose = max if state.game.side_of(state.turn) == side else min
    return choose(minimax(tt.play(state, move), side) for move in tt.legal_moves(state))


def check_against_minimax(state):
    side, solution = state.game.side_of(state.turn), solve(state)
    expected = {move: minimax(tt.play(state, move), side) for move in tt.legal_moves(state)}
    assert list(solution.values.items()) == list(expected.items())
    assert solution.value == max(expected.values())
    assert solution.line[0] == max(expected, key=expected.get)
    for move in solution.line:
        state = tt.play(state, move)
        assert minimax(state, side) == solution.value
    assert state.is_over


def ending(game, seed, cards):
    """The first state with so few cards left, in the first random deal that lasts that long."""
    states = (s for n in count(seed, 100) for s in tt.replay(random_deal(game, n))[:-1])
    return next(s for s in states if sum(map(len, s.hands)) + len(s.stock) <= cards)


def small_position(game, seed, size):
    """High cards only, so that honors, neighbours, pairs and short trumps all come up."""
    rng, deck = random.Random(seed), game.deck
    high = [card for card in deck if card.rank in deck.ranks[:6] and card.suit in deck.suits[:3]]
    cards = rng.sample(high, size * game.players)
    trump = rng.choice(deck.suits) if needs_trump(game) else None
    hands = [cards[seat :: game.players] for seat in range(game.players)]
    return tt.position(game, hands, trump=trump, leader=seed % game.players)


def by_text(solution):
    return {str(move): value for move, value in solution.values.items()}


@each_game
def test_endings_agree_with_minimax(game):
    for seed in range(4):
        check_against_minimax(ending(game, seed, 6 + seed))


@each_game
def test_positions_agree_with_minimax(game):
    first = small_position(game, 0, 2)
    if not isinstance(tt.legal_moves(first)[-1], ContractBid):  # an auction has no end of lines
        check_against_minimax(first)
    for seed in range(1, 3):
        state = small_position(game, seed, 4 if game.players == 2 else 3)
        # After the lead, so that a choice of trumps does not multiply the work.
        while not state.trick.cards:
            state = tt.play(state, tt.legal_moves(state)[-1])
        check_against_minimax(state)


def test_every_combination_of_options_agrees_with_minimax():
    for seed, game in enumerate(ALL_GAMES):
        check_against_minimax(ending(game, seed, 6 if game.players == 2 else 8))


@frozen(kw_only=True)
class ShortTute(tt.Tute):
    """Twelve cards, so that minimax can reach a stock, exchanges and declarations."""

    plain_cards = tt.Tute.plain_cards

    def layout(self):
        ranks = [
            tt.Rank.KING,
            tt.Rank.KNIGHT,
            tt.Rank.SEVEN,
            tt.Rank.SIX,
            tt.Rank.FIVE,
            tt.Rank.TWO,
        ]
        deck = tt.Deck(tt.SPANISH_DECK.suits[:2], ranks, {tt.Rank.KING: 4, tt.Rank.KNIGHT: 3})
        return tt.Layout(deck=deck, sides=[(0,), (1,)], hand_size=3, turn_up=True)


def test_endings_with_a_stock_and_calls_agree_with_minimax():
    states = [ending(ShortTute(players=2), seed, 10) for seed in range(10)]
    assert {tt.Declare, tt.Exchange} <= {type(m) for s in states for m in tt.legal_moves(s)}
    for state in states:
        check_against_minimax(state)


@pytest.mark.parametrize(
    "game",
    [tt.Tootatoo(), tt.Tootatoo(book=6), Whist(), *(tt.Tute(players=n) for n in (2, 3, 4))],
    ids=range(6),
)
def test_plain_cards_change_no_value_in_longer_endings(game, monkeypatch):
    states = [ending(game, seed, 16) for seed in range(4)]
    solutions = [solve(state).values for state in states]
    monkeypatch.setattr(type(game), "plain_cards", tt.Game.plain_cards)
    assert [solve(state).values for state in states] == solutions


def test_whist_agrees_with_double_dummy_values_with_six_tricks_or_fewer_left(boards):
    checked = 0
    for start, cards, declarers_tricks in boards:
        state, declarers = start, start.game.side_of(start.dealer)
        for number, tricks in enumerate(declarers_tricks):
            if number >= 28:
                sign = 1 if state.game.side_of(state.turn) == declarers else -1
                assert solve(state).value == sign * (2 * tricks - 13), (start, number)
                checked += 1
            if number < len(cards):
                state = tt.play(state, cards[number])
    assert checked > 1000


def test_an_honor_is_not_merged_with_the_king_below_it():
    # One diamond falls under the last heart, and the other, a trump by then, wins a trick.
    state = played(tt.position(tt.Tootatoo(), ["2H 2C", "AD KD", "3C 4C", "5C 6C"]), "2H")
    assert by_text(solve(state)) == {"AD": -1, "KD": 1}


def test_neighbours_are_not_merged_across_a_card_in_the_trick():
    state = played(tt.position(Whist(), ["QS 2S", "KS JS", "3S 4S", "5S 6S"]), "QS")
    assert by_text(solve(state)) == {"KS": 2, "JS": 0}


def test_a_game_that_names_no_plain_cards_may_single_out_any_card():
    @frozen(kw_only=True)
    class LuckyThree(Whist):
        plain_cards = tt.Game.plain_cards

        def items(self, table, notes):
            return [tt.ScoreItem(n, "three", "3S" in won) for n, won in enumerate(table.won)]

    state = played(tt.position(LuckyThree(), ["AS 4S", "3S 2S", "5S 6S", "KS QS"]), "AS")
    assert by_text(solve(state)) == {"3S": -1, "2S": 1}


def test_a_tute_is_worth_an_outright_win():
    hands = [
        "1-oros 12-oros 12-copas 12-espadas 12-bastos",
        "4-oros 5-oros 4-copas 4-espadas 4-bastos",
        "6-oros 7-oros 5-copas 5-espadas 5-bastos",
    ]
    state = played(tt.position(tt.Tute(players=3), hands, trump="oros"), "1-oros 4-oros 6-oros")
    solution = solve(state)
    assert (solution.value, solution.line) == (1000, (tt.DeclareTute(tt.Rank.KING),))


def test_the_example_shows_where_a_choice_mattered(capsys):
    tootatoo_ending.main()
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Trick 10, A plays KC; no choice matters: -2 for JD KC JC QS"
    assert any(line.startswith("Trick 9, Y plays 10S; the choice matters") for line in lines)


def test_a_finished_deal_has_its_margin_and_no_moves():
    # A takes the last trick, and that side has 7 points to 9.
    assert solve(example()) == Solution(-2, {}, ())


def test_a_solution_is_an_immutable_value():
    solution = solve(tt.replay(example())[36])
    copy = pickle.loads(pickle.dumps(solution))
    assert (copy, hash(copy)) == (solution, hash(solution))
    assert solution.values == dict(solution.values)
    with pytest.raises(TypeError):
        solution.values[solution.line[0]] = 0


def test_a_search_past_its_budget_raises():
    with pytest.raises(tt.LimitError, match="max_nodes=500") as caught:
        solve(tt.deal(tt.Tootatoo(), 1), max_nodes=500)
    assert caught.value.limit == 500


@pytest.mark.parametrize(
    ("max_nodes", "error"), [(0, tt.TrickTakingError), (1e6, TypeError), (True, TypeError)]
)
def test_a_bad_budget_is_refused(max_nodes, error):
    with pytest.raises(error, match="max_nodes"):
        solve(example(), max_nodes=max_nodes)


def test_a_view_cannot_be_solved():
    with pytest.raises(TypeError, match="State"):
        solve(tt.view(example(), 0))


@frozen(kw_only=True)
class Dithering(Whist):
    """Seat 0 must pass so many times before the first lead."""

    passes: int
    calls = (tt.Pass(),)

    def asked(self, table):
        return 0 if len(table.calls) < self.passes else None

    def offered(self, table):
        return (tt.Pass,) if len(table.calls) < self.passes else ()


def test_a_line_may_be_longer_than_the_recursion_limit():
    passes = sys.getrecursionlimit() + 50
    solution = solve(tt.position(Dithering(passes=passes), ["AS", "2S", "3S", "4S"]))
    assert (solution.value, len(solution.line)) == (1, passes + 4)


def test_a_deal_that_never_ends_is_a_limit_error(monkeypatch):
    monkeypatch.setattr("tricktaking.analysis.solver.search.MAX_DEPTH", 100)
    with pytest.raises(tt.LimitError, match="past 100 moves"):
        solve(tt.position(Dithering(passes=10**9), ["AS", "2S", "3S", "4S"]))
