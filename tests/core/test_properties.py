"""What holds in every state of every game, under every combination of options."""

import copy
import pickle

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import tricktaking as tt
from tests.catalogue import ALL_GAMES, each_game, random_deal
from tests.sizes import in_two_parts
from tricktaking import core
from tricktaking.core.engine.knowledge import ruled_out
from tricktaking.core.records import record_of
from tricktaking.core.sheet.duties import narrowed, wants_of


def snapshot(state):
    return state.hands, state.stock, state.history, state.trick, state.turn, tt.legal_moves(state)


def assert_each_card_is_in_one_place(state):
    piles = [*state.hands, state.stock, *(trick.cards for trick in (*state.tricks, state.trick))]
    piles.append(state.out_of_play)
    assert sorted(str(card) for pile in piles for card in pile) == sorted(map(str, state.game.deck))


def assert_only_legal_moves_are_accepted(state):
    legal = tt.legal_moves(state)
    assert bool(legal) != state.is_over
    for move in (*state.game.calls, *state.game.deck):
        refusal = tt.why_not(state, move)
        assert (refusal is None) == (move in legal)
        assert refusal is None or (refusal.move, refusal.legal) == (move, legal)


class Deal(RuleBasedStateMachine):
    """Wanders forward and back through a deal."""

    @initialize(
        game=st.sampled_from(ALL_GAMES), seed=st.integers(0, 10**6), start=st.integers(0, 60)
    )
    def deal(self, game, seed, start):
        states = tt.replay(random_deal(game, seed))
        self.state = states[min(start, len(states) - 1)]

    @precondition(lambda self: not self.state.is_over)
    @rule(data=st.data(), as_text=st.booleans())
    def play(self, data, as_text):
        before, facts = self.state, snapshot(self.state)
        move = data.draw(st.sampled_from(tt.legal_moves(before)))
        self.state = tt.play(before, str(move) if as_text else move)
        assert snapshot(before) == facts
        assert tt.undo(self.state) == before != self.state
        assert self.state.history == (*before.history, move)

    @rule(data=st.data())
    def try_an_illegal_move(self, data):
        game, legal, facts = self.state.game, tt.legal_moves(self.state), snapshot(self.state)
        move = data.draw(st.sampled_from([m for m in (*game.calls, *game.deck) if m not in legal]))
        with pytest.raises(tt.IllegalMoveError):
            tt.play(self.state, move)
        assert snapshot(self.state) == facts

    @precondition(lambda self: self.state.history)
    @rule()
    def undo(self):
        self.state = tt.undo(self.state)

    @rule()
    def pickle(self):
        loaded = pickle.loads(pickle.dumps(self.state))
        assert (loaded, hash(loaded)) == (self.state, hash(self.state))
        assert snapshot(loaded) == snapshot(self.state)
        self.state = loaded

    @invariant()
    def each_card_is_in_one_place(self):
        assert_each_card_is_in_one_place(self.state)

    @invariant()
    def items_sum_to_points(self):
        score = tt.score(self.state)
        for side, points in enumerate(score.points):
            assert points == sum(item.points for item in score.items if item.side == side)
        assert score.final == self.state.is_over
        assert score.final or (score.winner is None and not any(score.award))


@pytest.mark.parametrize("walks", [10, pytest.param(60, marks=pytest.mark.slow)])
def test_a_deal_stays_sound_through_any_moves_refusals_undoing_and_pickling(walks):
    run_state_machine_as_test(Deal, settings=settings(max_examples=walks, stateful_step_count=15))


@in_two_parts
def test_every_combination_of_options_plays_to_an_end(part):
    for seed, game in part([*enumerate(ALL_GAMES)]):
        states = tt.replay(random_deal(game, seed))
        assert [len(state.history) for state in states] == list(range(len(states)))
        assert len(states) <= len(game.deck) + 30
        assert_each_card_is_in_one_place(states[-1])
        assert_only_legal_moves_are_accepted(states[seed % len(states)])


@each_game
@in_two_parts
def test_a_move_is_accepted_if_and_only_if_it_is_legal(game, part):
    for state in part(tt.replay(random_deal(game, 1))):
        assert_only_legal_moves_are_accepted(state)


@each_game
def test_legal_moves_are_calls_then_cards_each_in_the_games_order(game):
    order = [*game.calls, *game.deck]
    for state in tt.replay(random_deal(game, 2)):
        assert list(tt.legal_moves(state)) == sorted(tt.legal_moves(state), key=order.index)


@in_two_parts
def test_a_tute_round_played_out_has_130_points_plus_declarations(part):
    games = [game for game in ALL_GAMES if isinstance(game, tt.Tute) and not game.to_101]
    for seed, game in part([*enumerate(games)]):
        state = random_deal(game, seed)
        declared = [move.suit for move in state.history if isinstance(move, tt.Declare)]
        bonus = sum(40 if suit is state.trump else 20 for suit in declared)
        assert any(state.hands) or sum(tt.score(state).points) == 130 + bonus


@in_two_parts
def test_a_tootatoo_deal_has_16_points(part):
    for seed in part(range(100)):
        assert sum(tt.score(random_deal(tt.Tootatoo(), seed)).points) == 16


@each_game
def test_values_are_frozen_and_survive_pickling_and_copying(game):
    end = random_deal(game, 3)
    state = tt.replay(end)[9]
    views = [tt.view(state, 0), tt.view(end, 1), tt.view(state, None)]
    values = [game, game.deck, state, state.hands[0], end.tricks[0], *game.calls, *views]
    values += [tt.score(end), tt.Match(game, first_dealer=end.dealer).add(end), *views[1].events]
    for value in [*values, *state.hands[0]]:
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
            assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
        name = next((field.name for field in attrs.fields(type(value))), "anything")
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, name, None)


@each_game
def test_a_pickle_holds_only_the_deal_and_the_moves(game):
    state = random_deal(game, 4)
    texts = [*map(str, state.history), *map(str, tt.replay(state)[0].stock)]
    assert len(pickle.dumps(state)) < 750 + len(" ".join(texts))


def test_states_that_reach_one_position_by_different_lines_differ():
    start = tt.position(tt.Tootatoo(), ["AS KS 2C", "2S 3S 3C", "4S 5S 4C", "6S 7S 5C"])
    states = [start, start]
    for n, line in enumerate(["AS 2S 4S 6S KS 3S 5S 7S", "KS 3S 5S 7S AS 2S 4S 6S"]):
        for move in line.split():
            states[n] = tt.play(states[n], move)
    assert states[0].hands == states[1].hands
    assert states[0] != states[1]


def test_states_differ_by_game_dealer_and_stock_order():
    game = tt.Tute(players=2)
    state = tt.deal(game, 1)
    first, second, *rest = state.stock
    assert state == tt.setup(game, state.hands, stock=state.stock)
    assert state != tt.setup(game, state.hands, stock=[second, first, *rest])
    assert state != tt.setup(game, state.hands[::-1], stock=state.stock)
    assert state != tt.setup(game, state.hands, stock=state.stock, dealer=1)
    assert state != tt.deal(tt.Tute(players=2, late_declarations=True), 1)


@each_game
def test_a_card_played_rules_out_exactly_the_cards_that_would_have_barred_it(game):
    for state, card in zip(tt.replay(end := random_deal(game, 8)), end.history, strict=False):
        if isinstance(card, tt.Card) and not state.transfer:
            book, facts = record_of(state).book, record_of(state).facts()
            bit, wants = book.ranking.bit, wants_of(book.duties(state.table), state.table)
            barring = [c for c in game.deck if not narrowed(bit[card] | bit[c], wants) & bit[card]]
            assert ruled_out(book, facts, bit[card]) == book.ranking.pack(barring)


@each_game
def test_asdict_gives_the_public_fields(game):
    end = random_deal(game, 1)
    state, match = tt.replay(end)[5], tt.Match(game, first_dealer=1).add(end)
    hand = {"cards": [{"rank": card.rank, "suit": card.suit} for card in state.hands[0]]}
    assert plain(state.hands[0]) == plain(state)["hands"][0] == hand
    assert (
        plain(tt.view(state, 0))["hand"] == plain(tt.CardsShown(0, state.hands[0]))["cards"] == hand
    )
    assert "'_" not in repr([plain(tt.view(match, 0)), *map(plain, tt.view(end, 0).events)])
    assert plain(match)["deals"] == [plain(end)]
    assert plain(state)["game"] == attrs.asdict(game)
    assert tt.Trick(**attrs.asdict(end.tricks[0], recurse=False)) == end.tricks[0]
    for value in state.table, state.holding, game.deck, tt.view(match, 0), *tt.view(end, 0).events:
        assert plain(value)


def plain(value):
    """`attrs.asdict`, with lists whichever release of attrs it is."""

    def lists(item):
        if isinstance(item, dict):
            return {key: lists(inner) for key, inner in item.items()}
        return [*map(lists, item)] if isinstance(item, (list, tuple)) else item

    return lists(attrs.asdict(value))


def test_the_package_exports_every_public_name_of_the_core():
    assert set(core.__all__) <= set(tt.__all__) <= set(vars(tt))


def test_a_repr_leaves_out_options_at_their_defaults():
    @attrs.frozen(kw_only=True)
    class Club(tt.Tute):
        stakes: int = 1

    assert [repr(tt.Tute()), repr(Club(players=2, stakes=5))] == [
        "Tute()",
        "Club(players=2, stakes=5)",
    ]
