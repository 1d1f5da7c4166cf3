import pickle
import re
from contextlib import suppress
from itertools import permutations

import pytest

import tricktaking as tt
from tests.catalogue import EXAMPLE_HANDS, outside_data
from tricktaking.formats import Board, read_pbn

N, E, S, W = "QJ72.J8.QJT5.KJ7", "AKT6.T632.4.A982", "953.AKQ.AK63.T63", "84.9754.9872.Q54"
DEAL = f'[Deal "N:{N} {E} {S} {W}"]'
HANDS = tuple(map(tt.FRENCH_DECK.hand, EXAMPLE_HANDS))
OTHER = f'[Deal "E:{N} {E} {S} {W}"]'
TURNED = (HANDS[3], *HANDS[:3])


@pytest.mark.parametrize(
    "deal",
    [
        DEAL,
        f'[Deal "S:{S} {W} {N} {E}"]',
        f'[Deal "E:{E} - {W} {N}"]',
        f'[Deal "W:\u2013 {N} {E} {S}"]',
        f'[ deal\n\t" n: 27jq.j8.qj105.kj7  {E}\t{S} {W} " ]',
        f"[Deal “N:♠QJ72♥J8♦QJ105♣KJ7 {E} {S} {W}”]",
    ],
)
def test_hands_run_clockwise_from_the_first_seat(deal):
    assert read_pbn(f'[Board "7"]\n[Dealer "W"]\n{deal}') == (Board(HANDS, 3, 7),)


def test_a_void_is_an_empty_suit():
    (board,) = read_pbn('[Deal "N:AKQJT98765432... .AKQJT98765432.-. ..AKQJT98765432. -"]')
    suits = tt.Suit.SPADES, tt.Suit.HEARTS, tt.Suit.DIAMONDS, tt.Suit.CLUBS
    assert board.hands == tuple(map(tt.FRENCH_DECK.suit, suits))


@pytest.mark.parametrize(
    "aside",
    [
        f"{{ {OTHER}\n\n% ; \n{OTHER} }}",
        f"; {OTHER} {{",
        f"% {OTHER} {{",
        r'[Note "a \"{\" ; b \\"]',
        '[Site "The "Big" Hall"]',
        '[ScoreTable "a;b"]\n1 "{" 50%',
        "\n \n",
    ],
)
def test_comments_other_tags_and_stray_blank_lines_change_nothing(aside):
    text = f'Club night [draft]\n[Dealer "S"]\n{aside}\n{DEAL}'
    assert read_pbn(text) == (Board(HANDS, 2, None),)


@pytest.mark.parametrize("gap", ["", "\n", "\n\n", "\n\t\n\n"])
def test_boards_are_told_apart_with_or_without_blank_lines(gap):
    tags = ['[Board "1"]', '[Dealer "W"]', DEAL, '[Board "2"]', '[Dealer "N"]']
    tags += ['[Board "3"]', OTHER, '[Dealer "E"]']
    assert read_pbn(gap.join(tags)) == (Board(HANDS, 3, 1), Board(TURNED, 1, 3))


def test_a_hash_inherits_from_the_nearest_board_with_the_tag():
    text = f'[Dealer "W"]{DEAL}\n\n[Dealer "S"][Deal "?"]\n\n[Dealer "#"]{OTHER}\n\n[Deal "#"]'
    assert read_pbn(text)[1:] == (Board(TURNED, 2, None), Board(TURNED, 1, None))


def test_two_hashes_carry_a_value_on():
    assert [board.dealer for board in read_pbn(f'[Dealer "##W"]{DEAL}\n\n{OTHER}')] == [3, 3]


def test_a_missing_dealer_follows_from_the_number_or_else_the_first_seat():
    text = f'[Dealer "N"]{DEAL}\n\n[Board "7"][Dealer "?"]{DEAL}\n\n{OTHER}'
    assert [board.dealer for board in read_pbn(text)] == [0, 2, 1]


@pytest.mark.parametrize(
    "value", ["", "?", "#", f"N:{N} - {S} -", "N:- - - -", "N:A... K... Q... -"]
)
def test_a_board_with_no_full_deal_is_skipped(value):
    text = f'[Dealer "E"][Deal "{value}"]\n\n[Dealer "S"]{DEAL}'
    assert read_pbn(text) == (Board(HANDS, 2, None),)


def test_a_file_with_only_comments_has_no_boards():
    assert read_pbn("% PBN 2.1\n{ none yet }\n") == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DEAL.replace("QJ72", "QJ7"), "North has 12 cards"),
        (DEAL.replace("QJ72", "QJ7").replace(W, "-"), "North has 12 cards"),
        (DEAL.replace("QJ72", "QJ7A"), "AS is dealt twice"),
        (DEAL.replace("QJ72", "QJxx"), "cannot read 'QJxx"),
        (DEAL.replace("QJ72.", "QJ72"), "cannot read 'QJ72J8"),
        (DEAL.replace("N:", "X:"), "'X' is not a seat"),
        (DEAL.replace(f" {W}", ""), "four hands"),
        (DEAL[:30], "as a tag"),
        (DEAL[1:], "as a tag"),
        ("[Dealer W]" + DEAL, "as a tag"),
        ('[Dealer "Q"]' + DEAL, "'Q' is not a seat"),
        ("{ " + DEAL, "never ends"),
        ("{ " + DEAL + " {x}", "not closed"),
        ("[Board 2]" + DEAL, "as a tag"),
    ],
)
def test_a_wrong_deal_is_refused_with_its_line(text, message):
    with pytest.raises(tt.NotationError, match=f"line 3: .*{message}") as caught:
        read_pbn(f'{{\n}}[Event "x"]\n{text}')
    assert caught.value.line == 3


@pytest.mark.parametrize("text", ["Game: Tute", "[[1, 2]]"])
def test_a_file_of_another_kind_is_refused(text):
    with pytest.raises(tt.NotationError, match="not PBN"):
        read_pbn(text)


@pytest.mark.parametrize(
    ("name", "count"),
    [("example1.pbn", 2), pytest.param("example2.pbn", 299, marks=pytest.mark.slow)],
)
def test_real_tournament_boards_can_be_played_as_tootatoo(name, count):
    data = outside_data(f"pbn/{name}").read_bytes()
    boards = read_pbn(data)
    printed = re.findall(r'Dealer "(.)"\]\n.*\n\[Deal "N:([^.]*)', data.decode("latin-1"))
    assert len(boards) == count
    for board, (dealer, spades) in zip(boards, printed, strict=True):
        state = tt.setup(tt.Tootatoo(), board.hands, dealer=board.dealer)
        assert state.dealer == "NESW".index(dealer)
        assert state.hands[0].of(tt.Suit.SPADES) == tt.FRENCH_DECK.hand(f"♠{spades}")


@pytest.mark.parametrize("gap", ["", "\n", "\n\n"])
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_repeated_tag_never_goes_to_another_board(order, gap):
    def tags(number, dealer, deal):
        return [(f'[Board "{number}"]', f'[Dealer "{dealer}"]', deal)[n] for n in order]

    first, second = tags(1, "S", DEAL), tags(2, "N", OTHER)
    right = (Board(HANDS, 2, 1), Board(TURNED, 0, 2))
    for repeat in ('[Dealer "W"]', '[Board "1"]', '[Event "x"][Event "y"]'):
        assert read_pbn("\n".join([*first, repeat, "", *second])) == right
    with suppress(tt.NotationError):
        assert read_pbn(gap.join([*first, '[Dealer "W"]', *second])) == right


def test_a_tag_that_may_be_either_boards_is_refused():
    with pytest.raises(tt.NotationError, match="line 2: it is not clear which board this Dealer"):
        read_pbn(f'[Board "1"]{DEAL}[Dealer "S"]\n[Dealer "W"][Board "2"]{OTHER}')


def test_a_deal_given_twice_is_one_board_unless_the_board_is_too():
    assert len(read_pbn(f'[Board "1"]{DEAL}{DEAL}')) == 1
    assert len(read_pbn(f'[Board "1"]{DEAL}' * 2)) == 2


ONE_SUIT_EACH = '[Dealer "E"]\n[Deal "N:AKQJT98765432... .AKQJT98765432.. - ...AKQJT98765432"]\n'
AUCTION = '[Auction "E"]\n1H =1= Pass 2H! X $2 {why not}\nXX AP\n[Note "1: long"]\n'


def test_a_board_has_its_vulnerability_its_calls_and_its_cards_in_the_order_played():
    play = '[Play "S"]\nD2 C2 S2 HA\nD3 - - HK\n*\n'
    (board,) = read_pbn(f'{ONE_SUIT_EACH}[Vulnerable "All"]\n{AUCTION}{play}')
    assert (board.vulnerable, board.errors) == ("both", ())
    assert " ".join(map(str, board.calls)) == "bid-1H pass bid-2H double redouble pass pass pass"
    assert " ".join(map(str, board.cards)) == "2D 2C 2S AH KH 3D"


@pytest.mark.parametrize(
    ("more", "moves", "fault"),
    [
        ('[Auction "E"]\n1H 1C', 1, "line 3, the auction: move 2, 'bid-1c', is refused"),
        ('[Auction "E"]\n1H oops', 1, "line 3, the auction: move 2"),
        ('[Auction "N"]\n1H', 0, "does not start with the dealer"),
        ("[Auction E]\n1H", 0, "is not a seat"),
        ('[Vulnerable "Some"]', 0, "line 3: 'Some' is not None, NS, EW or All"),
        ('[Play "S"]\nD2', 0, "without a whole auction"),
        (AUCTION + '[Play "S"]\nD2 S2', 9, "line 7, the play: move 10"),
        (AUCTION + '[Play "S"]\nD2 - S2', 9, "'S2' comes after a missing card"),
    ],
)
def test_a_bad_auction_or_play_is_told_and_costs_no_deal(more, moves, fault):
    first, second = read_pbn(f"{ONE_SUIT_EACH}{more}\n\n{ONE_SUIT_EACH}")
    assert (first, len(first.calls + first.cards)) == (second, moves)
    assert fault in str(first.errors[0])
    assert (second.calls, second.cards, second.errors) == ((), (), ())


def test_a_boards_errors_have_their_line_and_rule_and_pickle_with_it():
    (board,) = read_pbn(f'{ONE_SUIT_EACH}[Vulnerable "Some"]\n{AUCTION}[Play "S"]\nD2 S2')
    errors = pickle.loads(pickle.dumps(board)).errors
    found = [(error.line, error.move_number, error.rule) for error in errors]
    assert found == [(3, None, None), (8, 10, "not-in-hand")]


def test_an_auction_may_leave_the_places_before_the_dealer_empty():
    (board,) = read_pbn(ONE_SUIT_EACH + '[Vulnerable "-"]\n[Auction "W"]\n- - 1N p')
    assert (board.vulnerable, [*map(str, board.calls)]) == ("none", ["bid-1NT", "pass"])
