import pytest

import tricktaking as tt
from tests.catalogue import each_game, example, played, random_deal
from tests.display.reading import START
from tricktaking import display
from tricktaking.cli import wording as command_wording
from tricktaking.display import wording


def test_the_dealer_sees_their_hand_the_dummy_and_what_it_may_play():
    assert display.text(tt.view(played(START, "QD"), 3), names=list("AYBZ")) == (
        """\
Trumps: hearts. Points: 0 for A and B; 0 for Y and Z.

                          > Y (dummy)
                            ♥ 10 6 3 2
                            ♦ 4*
                            ♣ A 9 8 2
                            ♠ A K 10 6

  A                                               B
  12 cards          [Q♦]                          13 cards

                            Z (dealer)
                            ♥ 9 7 5 4
                            ♦ 9 8 7 2
                            ♣ Q 5 4
                            ♠ 8 4

Z is to play from the dummy. (* may be played)"""
    )


def test_the_end_shows_the_last_trick_the_points_and_the_winner():
    end = display.text(example(), "es", names=list("AYBZ"))
    assert end.startswith("Triunfo: diamantes. Puntos: 7 para A y B; 9 para Y y Z.")
    assert all(card in end for card in ("(6♦)", "(8♦)", "(J♦)", "(9♣)"))
    assert end.endswith("La mano es para Y y Z.")


def test_a_stock_is_counted_and_its_turn_up_named():
    state = tt.deal(tt.Tute(players=2), 1)
    assert f"Turn-up: {tt.explain(state.turn_up)}. Stock: 24 cards." in display.text(state)


def test_the_calls_that_are_open_are_told_to_the_actor_alone():
    state = tt.deal(tt.Tootatoo(choose_trump=True), 1)
    assert "pass, choose hearts as trumps" in display.text(tt.view(state, 0))
    assert "pass" not in display.text(tt.view(state, 1))


@each_game
def test_a_view_fits_a_terminal_and_has_a_star_for_each_legal_card(game):
    for state in tt.replay(random_deal(game, 2))[:-1:5]:
        seen = tt.view(state, state.actor)
        *table, _ = display.text(seen, "es").split("\n\n")
        table = "\n".join(table)
        assert max(map(len, table.splitlines())) < 80
        assert table.count("*") == sum(isinstance(move, tt.Card) for move in seen.legal_moves)


def test_names_cannot_act_on_a_terminal_or_push_the_columns_apart():
    picture = display.text(START, names=["\x1b[2J\n", "漢" * 99, "B", "Z"])
    assert "\x1b" not in picture
    row = next(n for n, line in enumerate(picture.splitlines()) if "Z (dealer)" in line)
    titles, hearts = picture.replace("漢", "##").splitlines()[row : row + 2]
    assert titles.index("Z (dealer)") == hearts.index("♥ 9 7 5 4") < 65


@pytest.mark.parametrize("module", [wording, command_wording])
def test_every_phrase_is_in_spanish_too(module):
    phrases = [value for value in vars(module).values() if isinstance(value, tt.Phrase)]
    assert phrases
    assert all(phrase.es for phrase in phrases)
