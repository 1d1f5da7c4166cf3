"""The games that OpenSpiel also has, played move for move against its C++.

OpenSpiel deals, and both play the same random moves. Before each one they must agree on who moves
and on what is legal, and at the end on the score. ``OPENSPIEL_DEALS=1000`` plays more deals.
"""

import os
import random
import re

import pytest

import tricktaking as tt
from tests.sizes import seeds_up_to
from tricktaking import rules
from tricktaking.games import Bridge, Euchre, Hearts, OhHell, Spades, Whist

pyspiel = pytest.importorskip("pyspiel")

pytestmark = seeds_up_to(48, quick=int(os.environ.get("OPENSPIEL_DEALS", "10")))

BY_RANK = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]
BY_SUIT = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
STRAINS = (tt.Suit.CLUBS, tt.Suit.DIAMONDS, tt.Suit.HEARTS, tt.Suit.SPADES, None)
BRIDGE_BIDS = [f"bid-{level}{strain}" for level in range(1, 8) for strain in (*"CDHS", "NT")]
BRIDGE_ACTIONS = [*BY_RANK, "pass", "double", "redouble", *BRIDGE_BIDS]


def bids(most):
    return [f"bid-{number}" for number in range(most + 1)]


def started(name, rng, *chosen, **parameters):
    """OpenSpiel's state after the deal, and its chance actions after those that are chosen."""
    theirs = pyspiel.load_game(name, parameters).new_initial_state()
    for action in chosen:
        theirs.apply_action(action)
    while theirs.is_chance_node():
        theirs.apply_action(rng.choice(theirs.legal_actions()))
    return theirs, theirs.history()[len(chosen) :]


def hands(dealt, names, players, first=0):
    """By seat, the cards that were dealt one at a time from `first`."""
    return [
        [names[a] for a in dealt[(seat - first) % players :: players]] for seat in range(players)
    ]


def play_alike(theirs, ours, names, choose):
    """Play both to the end, and give our score."""
    moves = [tt.parse_move(ours.game, name) for name in names]
    while not ours.is_over:
        legal = {moves[action]: action for action in theirs.legal_actions()}
        assert theirs.current_player() == ours.actor, ours
        assert set(legal) == set(tt.legal_moves(ours)), ours
        move = choose(tt.legal_moves(ours))
        theirs.apply_action(legal[move])
        ours = tt.play(ours, move)
    assert theirs.is_terminal()
    return tt.score(ours)


def often_first(rng, share):
    """Random bids are wild and random players seldom pass, so favour the first legal move."""
    return lambda legal: legal[0] if rng.random() < share else rng.choice(legal)


def test_whist_plays_like_bridge_in_every_strain(seeds):
    for seed in seeds:
        rng, strain, declarer = random.Random(seed), seed % 5, seed % 4
        theirs, dealt = started("bridge", rng, use_double_dummy_result=False)
        ours = tt.setup(Whist(trump=STRAINS[strain]), hands(dealt, BY_RANK, 4), dealer=declarer)
        for call in [*["pass"] * declarer, BRIDGE_BIDS[strain], *["pass"] * 3]:
            theirs.apply_action(BRIDGE_ACTIONS.index(call))
        cards = [tt.parse_move(ours.game, name) for name in BY_RANK]
        while not ours.is_over:
            assert {cards[action] for action in theirs.legal_actions()} == {*tt.legal_moves(ours)}
            card = rng.choice(tt.legal_moves(ours))
            theirs.apply_action(cards.index(card))
            ours = tt.play(ours, card)
        tricks = int(re.search(r"Declarer tricks won: (\d+)", str(theirs))[1])
        assert tt.score(ours).points[declarer % 2] == tricks, seed


def test_hearts(seeds):
    for seed in seeds:
        rng, way, queen = random.Random(seed), seed % 4, seed % 8 < 4
        game = Hearts(passing=("hold", "left", "across", "right")[way], queen_breaks_hearts=queen)
        theirs, dealt = started("hearts", rng, way, qs_breaks_hearts=queen)
        ours = tt.setup(game, hands(dealt, BY_RANK, 4), dealer=3)
        score = play_alike(theirs, ours, BY_RANK, rng.choice)
        # OpenSpiel's return is 26 less the penalty.
        assert [26 + points for points in score.points] == theirs.returns(), seed


class OpenSpielSpades(Spades):
    """In OpenSpiel 2.0.2 nothing ever breaks spades."""

    def sheet(self):
        return rules.replace(super().sheet(), "not-broken", spades_are_never_broken)


@rules.requires("not-broken", tt.Phrase("Lead a spade only if you hold nothing else."))
def spades_are_never_broken(table):
    return table.deck.cards if table.led else table.deck.cards - table.deck.suit("spades")


def test_spades(seeds):
    for seed in seeds:
        rng = random.Random(seed)
        theirs, dealt = started("spades", rng)
        ours = tt.setup(OpenSpielSpades(), hands(dealt, BY_SUIT, 4), dealer=3)

        def choose(legal, rng=rng, modest=seed % 4):
            return rng.choice(legal[:5] if modest and isinstance(legal[0], tt.Bid) else legal)

        score = play_alike(theirs, ours, [*BY_SUIT, *bids(13)], choose)
        assert [*score.points, *score.points] == theirs.returns(), seed


def test_oh_hell(seeds):
    for seed in seeds:
        rng, players = random.Random(seed), 3 + seed % 5
        cards, dealer = rng.randint(1, 51 // players), rng.randrange(players)
        theirs, (*dealt, turn_up) = started("oh_hell", rng, cards, dealer, players=players)
        names = [rank + suit for rank in "23456789TJQKA" for suit in "CDSH"]
        game = OhHell(players=players, cards=cards)
        ours = tt.setup(game, hands(dealt, names, players), dealer=dealer, turn_up=names[turn_up])
        score = play_alike(theirs, ours, [*names, *bids(17)], often_first(rng, 0.2))
        assert list(score.points) == theirs.returns(), seed


def test_euchre(seeds):
    suits = [f"trump-{suit}" for suit in STRAINS[:4]]
    names = [*BY_RANK[-24:], "pass", *suits, "alone", "pass"]
    for seed in seeds:
        rng, dealer = random.Random(seed), seed % 4
        theirs, (*dealt, turn_up) = started("euchre", rng, dealer)
        held = hands(dealt, names, 4, first=dealer)
        ours = tt.setup(Euchre(), held, dealer=dealer, turn_up=names[turn_up])
        points = play_alike(theirs, ours, names, often_first(rng, 0.6)).points
        assert [points[seat % 2] - points[1 - seat % 2] for seat in range(4)] == theirs.returns()


def test_bridge(seeds):
    for seed in seeds:
        rng, ns, ew = random.Random(seed), seed % 2 == 1, seed % 4 > 1
        both = {"dealer_vul": ns, "non_dealer_vul": ew}
        theirs, dealt = started("bridge", rng, use_double_dummy_result=False, **both)
        game = Bridge(vulnerable=("none", "ns", "ew", "both")[seed % 4])

        def choose(legal, rng=rng):
            # Low contracts are the ones that random play can make.
            if isinstance(legal[0], tt.Card) or rng.random() < 0.05:
                return rng.choice(legal)
            others = [call for call in legal if not isinstance(call, tt.Bid)]
            return rng.choice([*others * 4, *legal[:4]])

        score = play_alike(theirs, tt.setup(game, hands(dealt, BY_RANK, 4)), BRIDGE_ACTIONS, choose)
        assert score.points[0] - score.points[1] == theirs.returns()[0], seed
