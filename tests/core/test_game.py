"""The `Game` interface: what an author may do, and what each slip is told."""

import pytest
from attrs import frozen

import tricktaking as tt
from tests.catalogue import played, played_out
from tricktaking.analysis import solve
from whist import Whist

HANDS = ["AH 7S 7C", "KH 8S 8C", "QH 9S 9C", "JH 10S 10C"]


class Bid(tt.Call):
    """Lacks ``@frozen``, so it inherits an equality that ignores `tricks`."""

    def __init__(self, tricks):
        self.__dict__["tricks"] = tricks

    def __str__(self):
        return f"bid-{self.tricks}"


@frozen
class Shout(tt.Call):
    text: str

    def __str__(self):
        return self.text


def returning(value):
    return lambda self, *facts: value


def whist(**members):
    return type("Variant", (Whist,), members)()


@pytest.mark.parametrize(
    ("members", "error", "message"),
    [
        ({"deck": tt.SPANISH_DECK}, TypeError, "must not define deck"),
        ({"sides": ((0,), (1,))}, TypeError, "must not define sides"),
        ({"strength": returning(0)}, TypeError, "must not define strength"),
        ({"players": 3}, tt.TrickTakingError, "players=3, but its layout.. seats 4"),
        ({"bonus": tt.option(5, (5, 10))}, TypeError, "needs attrs' @frozen"),
        ({"target": 0}, tt.TrickTakingError, "above or below 0"),
        ({"wording": {"tricks": "tricks"}}, TypeError, "must be of type Phrase"),
        ({"layout": returning(None)}, TypeError, "must be of type Layout"),
        ({"calls": (tt.Pass,)}, TypeError, "instances of Call"),
        ({"calls": (Bid(1), Bid(2))}, TypeError, "are equal"),
        ({"calls": (Shout("two words"),)}, tt.TrickTakingError, "one word"),
        ({"calls": (Shout("AS"),)}, tt.TrickTakingError, "unlike any other move"),
        ({"trump_for": returning("hearts")}, tt.TrickTakingError, "'hearts', not a suit"),
        ({"trump_for": returning(tt.Suit.OROS)}, tt.TrickTakingError, "not a suit of the deck"),
        ({"asked": returning(4)}, tt.TrickTakingError, r"asked\(\) must be from 0 to 3, not 4"),
        ({"asked": returning(False)}, TypeError, r"asked\(\) must be of type int"),
        ({"offered": returning([tt.Pass()])}, TypeError, "classes of call"),
        ({"remember": returning("lost")}, TypeError, "a list of notes"),
        ({"items": returning([tt.ScoreItem(2, "x", 1)])}, tt.TrickTakingError, "has 2 sides"),
    ],
)
def test_a_slip_in_a_definition_is_named(members, error, message):
    with pytest.raises(error, match=message):
        tt.score(played_out(tt.deal(whist(**members), 1)))


def test_a_default_must_be_among_the_choices():
    with pytest.raises(tt.TrickTakingError, match="default 1 is not among"):
        tt.option(1, (2, 3))


def test_a_duty_may_join_hands_and_take_them_from_another_deck():
    piquet = tt.Deck(tt.FRENCH_DECK.suits, tt.FRENCH_DECK.ranks[:8])
    black = tt.FRENCH_DECK.suit(tt.Suit.CLUBS) | tt.FRENCH_DECK.suit(tt.Suit.SPADES)
    game = whist(
        layout=returning(tt.Layout(deck=piquet, sides=[(0, 2), (1, 3)], hand_size=8)),
        duties=returning((tt.Duty("black", lambda table: black),)),
    )
    assert " ".join(map(str, tt.legal_moves(tt.position(game, HANDS)))) == "7C 7S"


def test_a_house_rule_adds_to_its_parents_wording():
    class Renamed(tt.Tootatoo):
        wording = {"tricks": tt.Phrase("books")}

    state = played(tt.position(Renamed(), ["AS", "2S", "3S", "4S"]), "AS 2S 3S 4S")
    assert [tt.explain(item) for item in tt.score(state).items if item.side == 0] == [
        "Seat 0 and Seat 2: 1 for books.",
        "Seat 0 and Seat 2: 1 for an honor, the ace of spades.",
    ]


def test_a_margin_of_a_thousand_points_is_not_told_as_an_outright_win():
    game = whist(items=returning([tt.ScoreItem(0, "tricks", 1000)]))
    text = tt.explain(tt.score(played_out(tt.position(game, HANDS))))
    assert text.endswith("The deal goes to Seat 0 and Seat 2.")


def test_a_decks_tables_do_not_record_what_is_held():
    sizes = set()
    for seed in range(3):
        played_out(tt.deal(tt.Tute(), seed))
        sizes.add(len(tt.SPANISH_DECK._unpacked))
    assert sizes == {4 * (2**10 - 1) + 1}


def test_play_trump_binds_only_once_the_trick_is_led():
    game = whist(duties=returning((tt.PLAY_TRUMP,)), trump_for=returning(tt.Suit.CLUBS))
    state = tt.position(game, HANDS)
    assert len(tt.legal_moves(state)) == 3
    assert str(tt.why_not(tt.play(state, "AH"), "KH")) == (
        "Clubs are trumps, and here you must play one, to win the trick if you can."
        " You may play the eight of clubs."
    )


def test_a_call_with_no_words_of_its_own_is_told_by_its_text():
    call = Shout("hurrah")
    assert (tt.explain(call), tt.explain(tt.Called(1, call))) == (
        "call hurrah",
        "Seat 1 calls hurrah.",
    )


def test_a_house_rule_does_not_inherit_the_promise_of_plain_cards():
    class Renamed(tt.Tute):
        wording = {}

    class LuckySeven(Renamed):
        def items(self, table, notes):
            yield from super().items(table, notes)
            for side, won in enumerate(table.won):
                yield tt.ScoreItem(side, "seven", 7 * ("7-copas" in won))

    hands = ["7-copas 6-copas", "1-copas 2-copas"]
    table = tt.position(Renamed(players=2), hands, trump="oros")._table
    assert "7-copas" in Renamed(players=2)._plain(table)
    # The ace must take the first trick, so the card kept back wins the last ten.
    values = solve(tt.position(LuckySeven(players=2), hands, trump="oros")).values
    assert list(values.values()) == [10 - 11 - 7, 10 + 7 - 11]
