"""Card play from real bridge tables, replayed through the Whist example."""

import re

import pytest

import tricktaking as tt
from tests.catalogue import outside_data
from whist import Whist

TRUMPS = (tt.Suit.SPADES, tt.Suit.HEARTS, tt.Suit.DIAMONDS, tt.Suit.CLUBS, None)
BOARD = re.compile(
    r'^PBN \d \d (\d) (\d) "([NESW]):(.*?)".*?^PLAY (\d+) "(.*?)".*?^TRACE \d+ ([\d ]+)',
    re.M | re.S,
)


@pytest.fixture(scope="module")
def boards():
    """Each board's first state, its cards in order, and the declaring side's possible tricks."""
    found = []
    text = outside_data("dds/list100.txt").read_text(encoding="ascii")
    for trump, leader, first, diagram, count, line, trace in BOARD.findall(text):
        hands = [
            [
                rank + suit
                for suit, ranks in zip("SHDC", hand.split("."), strict=True)
                for rank in ranks
            ]
            for hand in diagram.split()
        ]
        by_seat = [hands[(seat - "NESW".index(first)) % 4] for seat in range(4)]
        start = tt.setup(Whist(trump=TRUMPS[int(trump)]), by_seat, dealer=(int(leader) + 3) % 4)
        cards = re.findall("..", line)
        assert len(cards) == int(count)
        found.append((start, cards, [int(value) for value in trace.split()]))
    assert len(found) == 100
    return found


def test_every_card_played_at_a_real_table_is_legal_and_in_turn(boards):
    for state, cards, _ in boards:
        for card in cards:
            (holder,) = (seat for seat, hand in enumerate(state.hands) if card in hand)
            state = tt.play(state, card, by=holder)
        assert state.is_over == (len(cards) == 52)


def test_a_board_played_to_the_end_gives_the_declarer_the_recorded_tricks(boards):
    finished = [board for board in boards if len(board[1]) == 52]
    assert finished
    for state, cards, trace in finished:
        for card in cards:
            state = tt.play(state, card)
        # The last value is taken with one trick left, when nobody has a choice.
        assert tt.score(state).points[state.game.side_of(state.dealer)] == trace[-1]
