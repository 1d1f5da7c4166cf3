"""What a rule is handed, what it may answer, and the slips in a game that are refused."""

import pickle

import attrs
import pytest

import tricktaking as tt
from tests.catalogue import played_out
from tests.rules.houses import SAID, TWELVE_CARDS, Knock, moves, rule, small, with_rules
from tricktaking import games, rules

HANDS = ["AH KH QD", "QH AD KD", "AC KC QC", "AS KS QS"]
START = tt.setup(small(), HANDS, dealer=3)
KNOCKING = rule("knocking", offered=lambda self, table: (Knock,))


def test_a_rules_hooks_leave_things_as_they_are_by_default():
    table, plain, given = START.table, rule(), object()
    assert plain.trump_for(table, given) is plain.duties(table, given) is given
    assert plain.items(table, (), given) is plain.result(table, (), given) is given
    assert plain.roles(table, given) is given
    assert plain.offered(table) == plain.transfers(table) == ()
    assert plain.remember(table, START.holding, Knock()) == ()
    assert (plain.ends(table), plain.next_options(table, None, 1)) == (False, {})
    assert plain.plain_cards(table) == table.deck.hand()


def test_a_games_hooks_follow_its_sheet():
    assert games.Whist(trump=tt.Suit.CLUBS).trump_for(START.table) is tt.Suit.CLUBS
    state = tt.deal(games.Spades(), 1)
    assert state.game.why_not_call(state.table, state.holding, games.ContractBid(14, None))
    assert state.game.why_not_call(state.table, state.holding, tt.Bid(13)) is None


def test_a_hook_that_asks_for_calls_takes_the_place_of_the_sheets():
    game = type("Unbid", (games.Spades,), {"asked": staticmethod(lambda table: None)})()
    assert isinstance(tt.legal_moves(tt.deal(game, 1))[-1], tt.Card)


def test_the_table_lists_each_side_once_from_the_latest_to_win():
    start = tt.setup(START.game, ["AH KH QD", "QH AD QS", "AC KC AS", "KD QC KS"], dealer=3)
    states = tt.replay(tt.play_line(start, "AH QH AC QC / QD AD KC KD / QS AS KS KH"))
    assert [state.table.recent_winners for state in states[::4]] == [(), (0,), (1, 0), (0, 1)]
    again = tt.position(
        small(), ["AH", "AD", "AC", "AS"], won=["KH KD KC KS", "QH QD QC QS"], leader=1
    )
    assert again.table.recent_winners == (1, 0)
    assert tt.play_line(again, "AD AC AS AH").table.recent_winners == (1, 0)


def test_the_table_has_the_trick_and_every_call_since_the_last():
    state = tt.setup(small(KNOCKING, calls=[Knock()]), HANDS, dealer=3)
    table = tt.play_line(state, "knock AH knock").table
    assert table.new_calls == (tt.Called(0, Knock()), tt.Called(1, Knock()))
    assert (table.trick.seats, table.turn) == ((0,), 1)


def test_a_call_is_equal_to_one_made_by_hand_whatever_the_trump():
    assert tt.play(tt.deal(games.Spades(), 1), "bid-1").calls == (tt.Called(1, tt.Bid(1)),)


def test_a_table_allows_no_call_that_is_not_ready():
    assert not START.table.allows(START.holding, Knock())


def test_a_table_hashes_and_pickles_and_a_holding_hashes():
    state = tt.play(tt.deal(games.Spades(), 1), "bid-1")
    assert {pickle.loads(pickle.dumps(state.table))} == {state.table}
    assert {state.holding} == {tt.play(tt.undo(state), "bid-1").holding}


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (tt.Called, "seat call"),
        (tt.Holding, "hand drawn ready"),
        (tt.Table, "dealer turn trump turn_up stock_size trick won calls"),
        (tt.Score, "points items final winner award margins worth winners"),
        (tt.State, "game dealer turn trump turn_up hands stock trick history"),
    ],
)
def test_attrs_sees_a_values_public_fields(kind, names):
    assert [field.name for field in attrs.fields(kind)] == names.split()


def test_the_words_that_a_value_carries_are_no_part_of_its_equality():
    score = tt.score(played_out(START))
    fields = attrs.asdict(score, recurse=False)
    assert tt.Score(**fields) == score
    assert tt.explain(tt.Score(**fields)).startswith("Seat 0")
    assert tt.Result(winner=0, award=(1, 0), reason=SAID) == tt.Result(winner=0, award=(1, 0))
    trick = tt.position(
        games.Euchre(), ["JH", "9S", "9D", "9C"], calls=[(0, "trump-hearts"), (0, "pass")]
    ).trick
    assert trick == tt.Trick(0, (), (), tt.Suit.HEARTS, None, None)


@pytest.mark.parametrize(
    "make",
    [
        lambda: tt.Transfer(0, None, 1, True),
        lambda: tt.Roles(0),
        lambda: rules.PairsScore(40, 20, tt.Rank.QUEEN),
        lambda: rules.NotLedUntilBroken(tt.Suit.HEARTS, None),
        lambda: tt.Result(0, (1, 0)),
        lambda: tt.Layout(TWELVE_CARDS, [(0,), (1,)], 6),
        lambda: tt.Score((0, 0), (), False, None, (0, 0), (0, 0), (0, 0)),
    ],
)
def test_fields_that_may_be_added_to_are_given_only_by_name(make):
    with pytest.raises(TypeError, match="positional"):
        make()


def test_a_duty_may_want_any_collection_of_cards():
    kings = tt.Duty(
        "kings", lambda table: {card for card in table.deck if card.rank is tt.Rank.KING}
    )
    game = small(rule(duties=lambda self, table, duties: (kings,)))
    assert moves(tt.setup(game, HANDS, dealer=3)) == "KH"


def test_a_hook_that_has_no_duties_or_notes_may_give_none():
    parent = with_rules(tt.Tute, rule(remember=lambda self, table, holding, move: None))
    game = type("Free", (parent,), {"duties": lambda self, table: None})(players=3)
    won = ["1-oros 4-oros 5-oros", "12-copas 11-copas 6-oros", ""]
    hands = ["1-copas 4-copas", "3-copas 4-bastos", "5-copas 6-copas"]
    state = tt.position(game, hands, trump="oros", won=won, calls=[(1, "declare-copas")])
    assert moves(tt.play(state, "4-copas")) == "3-copas 4-bastos"


def test_a_rule_that_concerns_a_call_takes_notes_only_while_one_is_ready():
    concerned = rule("concerned", concerns=(Knock,), remember=lambda *arguments: ["concerned"])
    always = rule("always", remember=lambda *arguments: ["always"])
    state = tt.setup(small(concerned, always, calls=[Knock()]), HANDS, dealer=3)
    assert tt.play_line(state, "AH QH AC AS").holding.notes == {"always"}


class Watchful(games.Whist):
    def remember(self, table, holding, move):
        return [list(holding.hand).index(move)]


def test_a_view_is_unpickled_without_the_hooks_that_read_a_hand():
    seen = tt.view(played_out(tt.deal(Watchful(), 1)), 0)
    assert pickle.loads(pickle.dumps(seen)) == seen


def test_a_stock_is_closed_only_before_a_lead_whatever_is_offered():
    closing = rule(offered=lambda self, table: (games.Close,))
    state = tt.deal(small(closing, calls=[games.Close()], hand_size=2), 1)
    assert tt.why_not(state, "close") is None
    assert tt.why_not(tt.play(state, tt.legal_moves(state)[-1]), "close").rule == "not-now"


def test_a_call_that_shows_a_card_from_outside_the_deck_is_never_open():
    declaring = rule(offered=lambda self, table: (tt.Declare,))
    assert (
        moves(tt.setup(small(declaring, calls=[tt.Declare(tt.Suit.OROS)]), HANDS, dealer=3))
        == HANDS[0]
    )


def test_a_call_must_say_how_it_is_written():
    with pytest.raises(NotImplementedError, match="Mute must define __str__"):
        str(type("Mute", (tt.Call,), {})())


def test_an_exchange_of_a_spanish_court_card_is_written_by_name():
    assert str(tt.Exchange(tt.Rank.KNIGHT)) == "exchange-knight"


def test_a_suit_given_as_text_is_refused_under_postponed_annotations_too():
    @attrs.frozen
    class Name(Knock):
        suit: "Suit | None"  # noqa: F821

    with pytest.raises(TypeError, match="suit"):
        Name("hearts")


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"clockwise": False}, "must not define clockwise"),
        ({"side_of": lambda self, seat: 0}, "must not define side_of"),
        ({"target": 1.5}, r"Slip\.target"),
        ({"wording": {"code": "text"}}, r"Slip\.wording"),
        ({"sheet": lambda self: [rule(wording={"code": "text"})]}, r"Own\.wording"),
        ({"sheet": lambda self: [rule(name=1)]}, r"Own\.name"),
        ({"sheet": lambda self: [rule(sentence="text")]}, r"Own\.sentence"),
    ],
)
def test_a_slip_in_a_games_class_is_named(members, message):
    with pytest.raises(TypeError, match=message):
        tt.deal(type("Slip", (games.Whist,), members)(), 1)


@pytest.mark.parametrize("slip", [{"deck": list(TWELVE_CARDS)}, {"hand_size": 3.0}])
def test_a_layouts_field_of_the_wrong_type_is_named(slip):
    with pytest.raises(TypeError, match=next(iter(slip))):
        attrs.evolve(START.game.layout(), **slip)


def test_a_layouts_flags_become_bools():
    layout = attrs.evolve(START.game.layout(), turn_up=1, dummy=1)
    assert layout.turn_up is layout.dummy is True


def test_the_last_seat_cannot_have_the_first_as_its_dummy():
    with pytest.raises(tt.TrickTakingError, match="seated apart"):
        tt.Layout(deck=TWELVE_CARDS, sides=[(0, 5), (1, 3), (2, 4)], hand_size=2, dummy=True)


def test_a_card_from_another_deck_has_no_points_to_ask_for():
    with pytest.raises(tt.NotationError):
        START.game.card_points(tt.Card(tt.Rank.TWO, tt.Suit.CLUBS))


@attrs.frozen(kw_only=True)
class Derived(games.Whist):
    worked_out: int = attrs.field(default=1, init=False)


def test_a_field_that_is_no_argument_is_no_option():
    game = Derived()
    assert tt.from_json(tt.to_json(tt.deal(game, 1)), games=[Derived]).game == game
    assert pickle.loads(pickle.dumps(game)) == game
