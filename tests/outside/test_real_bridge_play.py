"""Card play from real bridge tables, replayed through Whist."""

import tricktaking as tt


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
