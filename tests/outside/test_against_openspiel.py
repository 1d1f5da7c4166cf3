"""Whist and Hearts, played move for move against OpenSpiel's C++ games."""

import random
import re

import pytest

import tricktaking as tt
from hearts import Hearts
from whist import Whist

pyspiel = pytest.importorskip("pyspiel")

DEALS = 2000
# OpenSpiel numbers the cards by rank and then suit, and bridge's calls after them.
CARDS = [tt.parse_move(Whist(), rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]
ACTIONS = {card: action for action, card in enumerate(CARDS)}
PASS, ONE_CLUB = 52, 55
STRAINS = (tt.Suit.CLUBS, tt.Suit.DIAMONDS, tt.Suit.HEARTS, tt.Suit.SPADES, None)


def deal_alike(theirs, ours):
    """Give OpenSpiel our hands. It deals a card at a time, from seat 0."""
    for cards in zip(*ours.hands, strict=True):
        for card in cards:
            theirs.apply_action(ACTIONS[card])


def play_alike(theirs, ours, choose, plays_for):
    """Play both to the end, comparing who moves and the legal cards before each one."""
    while not ours.is_over:
        legal = tt.legal_moves(ours)
        assert theirs.current_player() == plays_for[ours.turn], ours
        assert theirs.legal_actions() == sorted(map(ACTIONS.get, legal)), ours
        card = choose(legal)
        theirs.apply_action(ACTIONS[card])
        ours = tt.play(ours, card)
    assert theirs.is_terminal()
    return ours


def test_whist_plays_like_bridge_in_every_strain():
    bridge = pyspiel.load_game("bridge", {"use_double_dummy_result": False})
    games = [Whist(trump=trump) for trump in STRAINS]
    rng = random.Random(0)
    for seed in range(DEALS):
        strain, declarer = seed % 5, seed % 4
        ours, theirs = tt.deal(games[strain], seed, dealer=declarer), bridge.new_initial_state()
        deal_alike(theirs, ours)
        for call in [*[PASS] * declarer, ONE_CLUB + strain, PASS, PASS, PASS]:
            theirs.apply_action(call)
        plays_for = [declarer if seat % 2 == declarer % 2 else seat for seat in range(4)]

        points = tt.score(play_alike(theirs, ours, rng.choice, plays_for)).points

        tricks = int(re.search(r"Declarer tricks won: (\d+)", str(theirs))[1])
        assert (points[declarer % 2], points[1 - declarer % 2]) == (tricks, 13 - tricks), seed


def test_hearts_plays_like_hearts_without_passing():
    off = dict.fromkeys(("pass_cards", "no_pts_on_first_trick", "qs_breaks_hearts"), False)
    hearts, game = pyspiel.load_game("hearts", off), Hearts()
    rng = random.Random(0)
    moons = 0
    for seed in range(DEALS):
        ours, theirs = tt.deal(game, seed, dealer=seed % 4), hearts.new_initial_state()
        theirs.apply_action(0)  # the direction of passing: none
        deal_alike(theirs, ours)

        points = tt.score(play_alike(theirs, ours, rng.choice, range(4))).points

        # OpenSpiel's return is 26 less the penalty.
        assert [26 + total for total in points] == theirs.returns(), seed
        moons += sum(points) == -78
    assert moons, "no deal tried the rule for shooting the moon"
