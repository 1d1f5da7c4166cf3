"""Sampling: every sample fits the view, and every deal that fits is as likely as any other."""

import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import factorial, inf

import pytest
from attrs import asdict, evolve, frozen

import tricktaking as tt
from tests.catalogue import EXAMPLE_HANDS, example, played, played_out, random_deal
from tests.released.brisca import Brisca
from tests.released.hearts import Hearts
from tests.sizes import SHORT_GAMES, each_game_quick_in, each_of, slow
from tricktaking.analysis import sample
from tricktaking.analysis.sampling import partitions
from tricktaking.analysis.sampling.sampler import Sampler
from tricktaking.core.records import record_of


def small(game, suits, ranks, hand_size):
    """The same rules with so few cards that every deal can be listed."""
    deck = game.deck
    kept = [deck.ranks[place] for place in ranks]
    points = {rank: game.card_points(tt.Card(rank, deck.suits[0])) for rank in kept}
    layout = evolve(
        game.layout(), deck=tt.Deck(deck.suits[:suits], kept, points), hand_size=hand_size
    )

    @frozen(kw_only=True)
    class Small(type(game)):
        def layout(self):
            return layout

    return Small(**asdict(game))


@frozen(kw_only=True)
class StrictBrisca(Brisca):
    """Duties that hold while the stock lasts, so a void lasts only until the next draw."""

    def duties(self, table):
        return (tt.FOLLOW_SUIT, tt.HEAD_TRICK)


@frozen(kw_only=True)
class BlindBrisca(StrictBrisca):
    """A stock with no card face up."""

    def layout(self):
        return evolve(super().layout(), turn_up=False)


# Places in the Spanish deck: the 1, the king, the knight, the 7 and the 2.
ACE, KING, KNIGHT, SEVEN, TWO = 0, 2, 3, 5, 9
SMALL_TUTE = small(tt.Tute(players=2), 3, (KING, KNIGHT, SEVEN, TWO), 4)
SMALL_GAMES = {
    "dummy": small(tt.Tootatoo(), 2, (0, 1, 2, 3), 2),
    "chosen-trump": small(tt.Tootatoo(choose_trump=True), 4, (0, 1), 2),
    "revokes": small(tt.Tootatoo(allow_revokes=True), 2, (0, 1, 2, 3), 2),
    "opening-card": small(Hearts(), 4, (2, 12), 2),
    "tute-2": small(tt.Tute(players=2), 2, (KING, KNIGHT, SEVEN, TWO), 2),
    "tute-3": small(tt.Tute(players=3), 3, (ACE, KING, KNIGHT), 3),
    "tute-4": small(tt.Tute(must_undertrump=True), 2, (ACE, KING, KNIGHT, TWO), 2),
    "duties-with-stock": small(StrictBrisca(), 2, (ACE, KING, SEVEN, TWO), 2),
    "no-turn-up": small(BlindBrisca(), 2, (ACE, KING, SEVEN), 2),
}
each_small_game = each_of("name", SMALL_GAMES, quick=["dummy", "tute-2", "duties-with-stock"])


def splits(cards, sizes):
    if not sizes:
        yield ()
        return
    for pile in combinations(cards, sizes[0]):
        for rest in splits([card for card in cards if card not in pile], sizes[1:]):
            yield (pile, *rest)


def rearranged(first, kept):
    """Every deal like `first` in which the `kept` cards stay where they were dealt."""
    game, seats = first.game, first.game.players
    piles = [*first.hands, *([card] for card in first.stock)]
    stay = [[card for card in pile if card in kept] for pile in piles]
    loose = [card for pile in piles for card in pile if card not in kept]
    for split in splits(loose, [len(a) - len(b) for a, b in zip(piles, stay, strict=True)]):
        new = [[*a, *b] for a, b in zip(stay, split, strict=True)]
        stock = [card for (card,) in new[seats:]]
        yield tt.setup(game, new[:seats], dealer=first.dealer, stock=stock, turn_up=first.turn_up)


def fitting(state, seat, firsts):
    """By brute force, the states that these deals lead to and that give the same view."""
    view, found = tt.view(state, seat), []
    for other in firsts:
        for move in state.history:
            if move not in tt.legal_moves(other):
                break
            other = tt.play(other, move)
        else:
            if tt.view(other, seat) == view:
                found.append(other)
    return found


def all_deals(state, seat):
    """Every deal with the same turn-up and, for a seat, the same cards dealt to it."""
    first = tt.replay(state)[0]
    return list(rearranged(first, {first.turn_up, *(() if seat is None else first.hands[seat])}))


def is_uniform(view, states, each=12):
    """Pearson's test, which a fair sampler fails about three times in a million."""
    sampler, rng = Sampler(view), random.Random(0)
    counts = Counter(sampler.draw(rng) for _ in range(each * len(states)))
    assert set(counts) <= set(states)
    freedom = len(states) - 1
    if not freedom:
        return True
    statistic = sum((counts[state] - each) ** 2 / each for state in states)
    spread = 2 / (9 * freedom)  # of the cube root, which is near to normal (Wilson and Hilferty)
    return (statistic / freedom) ** (1 / 3) < 1 - spread + 4.5 * spread**0.5


@each_game_quick_in(*SHORT_GAMES, tt.Tootatoo(), tt.Tute(players=2))
def test_a_sample_gives_the_view_to_any_seat_at_any_time(game):
    for number, state in enumerate(tt.replay(random_deal(game, 3))):
        for seat in (None, number % game.players):
            view = tt.view(state, seat)
            assert tt.view(sample(view, number), seat) == view


@each_small_game
@pytest.mark.parametrize("seat", [slow(None), 1])
def test_the_deals_that_fit_are_equally_likely(name, seat):
    end = random_deal(SMALL_GAMES[name], 2)
    firsts = all_deals(end, seat)
    for state in tt.replay(end):
        states = fitting(state, seat, firsts)
        firsts = [tt.replay(other)[0] for other in states]
        if len(states) <= 200:  # the exact count below covers the early moves
            assert is_uniform(tt.view(state, seat), states)


@each_small_game
def test_until_a_declaration_the_proposals_are_exactly_the_deals_that_fit(name):
    for seed in range(8):
        end, seat = random_deal(SMALL_GAMES[name], seed), seed % 2
        firsts = all_deals(end, seat)
        for state in tt.replay(end):
            if any(isinstance(move, tt.Declare) for move in state.history):
                break
            # A proposal leaves the face-down cards to be shuffled.
            orders = factorial(len([card for card in state.stock if card != state.turn_up]))
            states = fitting(state, seat, firsts)
            firsts = [tt.replay(other)[0] for other in states]
            assert Sampler(tt.view(state, seat))._proposals.count * orders == len(states)


@pytest.mark.parametrize("game", [tt.Tootatoo(), tt.Tute(players=3), tt.Tute(), slow(Hearts())])
@each_of("seed", range(3), quick=[1])
def test_the_endings_of_full_deals_are_equally_likely(game, seed):
    states = tt.replay(random_deal(game, seed))
    state = next(s for s in states if len(tt.view(s, 0).unseen) <= 6)
    view = tt.view(state, 0)
    firsts = rearranged(states[0], game.deck.cards - view.unseen)
    assert is_uniform(view, fitting(state, 0, firsts))


def twenty_in_copas():
    """Oros are trumps. Seat 1 wins a trick and declares 20, with the 40 still unseen."""
    hands = ["7-copas 2-copas 7-espadas 2-espadas", "12-copas 11-copas 12-espadas 12-oros"]
    first = tt.setup(SMALL_TUTE, hands, stock="11-espadas 7-oros 11-oros 2-oros")
    return played(first, "12-espadas 2-espadas declare-copas")


def test_a_declaration_keeps_the_rest_equally_likely():
    state = twenty_in_copas()
    states = fitting(state, 0, all_deals(state, 0))
    # Seat 0 has drawn the 7. Seat 1 was dealt the pair, as a card just drawn does not count,
    # so its other card, its draw and the stock's are any order of the remaining three.
    assert len(states) == 6
    assert is_uniform(tt.view(state, 0), states, each=100)


def test_a_pair_declared_after_a_lead_cannot_have_been_dealt_whole():
    game = small(tt.Tute(players=2), 3, (KING, KNIGHT, SEVEN, TWO), 3)
    hands = ["7-espadas 2-espadas 2-copas", "12-espadas 11-espadas 12-copas"]
    first = tt.setup(game, hands, stock="11-copas 7-copas 12-oros 11-oros 7-oros 2-oros")
    state = played(first, "12-espadas 2-espadas / 11-espadas 7-espadas / declare-copas")
    states = fitting(state, 0, rearranged(first, {*first.hands[0], *first.stock[1::2]}))
    # The first draw was the king or the knight, and the second either of two unseen cards.
    assert len(states) == 4
    assert is_uniform(tt.view(state, 0), states, each=50)


def test_the_test_of_uniformity_catches_a_sampler_that_weighs_its_cases_wrongly(monkeypatch):
    hands = ["12-copas 11-copas 7-copas 2-copas", "12-oros 11-oros 7-oros 12-espadas"]
    first = tt.setup(SMALL_TUTE, hands, stock="11-espadas 7-espadas 2-oros 2-espadas")
    state = played(first, "12-oros 2-copas 11-oros")
    view, states = tt.view(state, 0), fitting(state, 0, all_deals(state, 0))
    assert is_uniform(view, states, each=40)
    # This one still gives every deal that fits and no other, but some too often.
    monkeypatch.setattr(partitions, "comb", lambda size, count: 1)
    assert not is_uniform(view, states, each=40)


@pytest.mark.parametrize("players", [3, 4])
def test_a_twenty_rules_out_the_forty(players):
    game = tt.Tute(players=players)
    hands = [
        "1-espadas 12-copas 11-copas 4-bastos 5-bastos",
        "4-espadas 12-oros 4-copas 6-bastos 7-bastos",
        "5-espadas 11-oros 5-copas 10-bastos 11-bastos",
        "6-espadas 4-oros 6-copas 1-bastos 3-bastos",
    ][:players]
    trick = "1-espadas 4-espadas 5-espadas" + " 6-espadas pass" * (players == 4)
    before = played(tt.position(game, hands, trump="oros"), trick)
    forty = game.deck.hand("12-oros 11-oros")

    def holders(state):
        sampler, rng = Sampler(tt.view(state, None)), random.Random(0)
        hands = (sampler.draw(rng).hands for _ in range(250))
        return {seat for held in hands for seat, hand in enumerate(held) if forty <= hand}

    assert holders(before) == set(range(players))
    assert holders(tt.play(before, "declare-copas")) == set(range(1, players))


def test_a_failure_to_head_the_trick_shows_that_nothing_higher_is_held():
    hands = ["12-copas 4-oros", "4-copas 5-oros", "1-copas 5-copas"]
    state = played(tt.position(tt.Tute(players=3), hands, trump="bastos"), "12-copas 4-copas")
    kept = {str(sample(tt.view(state, 0), seed).hands[1]) for seed in range(40)}
    assert kept == {"5-oros", "5-copas"}


def test_the_dummy_is_unknown_before_the_lead_and_known_after():
    first = tt.setup(tt.Tootatoo(), EXAMPLE_HANDS, dealer=3)
    assert sample(tt.view(first, 3), 1).hands[1] != first.hands[1]
    assert sample(tt.view(tt.play(first, "QD"), 3), 1).hands[1] == first.hands[1]


@pytest.mark.parametrize("seat", [None, 2])
def test_a_finished_deal_without_a_stock_is_its_own_only_sample(seat):
    revoked = played_out(tt.deal(tt.Tootatoo(allow_revokes=True), 1))
    assert any(item.kind == "revoke" for item in tt.score(revoked).items)
    for end in (example(), revoked):
        assert sample(tt.view(end, seat)) == end


def test_a_spectator_of_four_hands_with_duties_and_a_stock_needs_one_try():
    for state in tt.replay(random_deal(StrictBrisca(players=4), 1))[::3]:
        view = tt.view(state, None)
        assert tt.view(sample(view, 1, max_tries=1), None) == view


def test_a_seed_fixes_the_sample_and_none_draws_afresh():
    view, before = tt.view(tt.deal(tt.Tute(players=2), 1), 0), random.getstate()
    assert sample(view, 5) == sample(pickle.loads(pickle.dumps(view)), "5")
    assert len({sample(view, 5), sample(view, -5), sample(view, "\ud800")}) == 3
    assert sample(view) != sample(view)
    assert random.getstate() == before


def test_a_seed_gives_the_same_sample_in_another_process(capsys):
    program = """if True:
        import tricktaking as tt
        from tricktaking.analysis import sample
        for game in tt.Tootatoo(), tt.Tute(players=2), tt.Tute():
            state = tt.deal(game, 1)
            for _ in range(15):
                state = tt.play(state, tt.legal_moves(state)[0])
            first = tt.replay(sample(tt.view(state, 0), "seed"))[0]
            print(first.hands, first.stock)
    """
    exec(program, {})
    other_hashes = os.environ | {"PYTHONHASHSEED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=other_hashes, text=True)
    assert printed == capsys.readouterr().out


def test_a_view_whose_cards_cannot_be_placed_is_refused_at_once():
    view = tt.view(tt.deal(tt.Tootatoo(), 1), 0)
    sight = record_of(view)
    with pytest.raises(tt.LimitError, match="cannot all be placed"):
        sample(tt.View(replace(sight, hand=sight.hand & (sight.hand - 1)), (), None))


def test_a_view_that_no_replay_gives_is_refused_past_the_budget():
    view = tt.view(tt.deal(tt.Tootatoo(), 1), 1)
    with pytest.raises(tt.LimitError, match="max_tries=30") as caught:
        sample(tt.View(record_of(view), view.legal_moves[1:], None), max_tries=30)
    assert caught.value.limit == 30


def test_bad_arguments_are_named():
    state = tt.deal(tt.Tootatoo(), 1)
    view = tt.view(state, 0)
    with pytest.raises(TypeError, match="view must be of type View, not State"):
        sample(state)
    with pytest.raises(TypeError, match="seed"):
        sample(view, 1.5)
    with pytest.raises(TypeError, match="max_tries"):
        sample(view, max_tries=True)
    with pytest.raises(tt.TrickTakingError, match="at least 1, not 0"):
        sample(view, max_tries=0)


@frozen(kw_only=True)
class PassOne(tt.Game):
    """Three players with two cards each pass one on. Two cards are undealt."""

    def layout(self):
        deck = tt.Deck(tt.FRENCH_DECK.suits[:2], tt.FRENCH_DECK.ranks[:4])
        return tt.Layout(deck=deck, sides=[(0,), (1,), (2,)], hand_size=2, stock=False)

    def sheet(self):
        return PassToTheLeft(), tt.rules.must(tt.FOLLOW_SUIT), tt.rules.APointATrick()


class PassToTheLeft(tt.Rule):
    name, sentence = "pass", tt.Phrase("Pass a card.")

    def transfers(self, table):
        return [] if table.transfers else [tt.Transfer(seat, (seat + 1) % 3) for seat in range(3)]


@pytest.mark.parametrize(("seat", "most"), [(0, 50), *(slow(seat, inf) for seat in range(3))])
def test_deals_and_secret_choices_together_are_equally_likely(seat, most):
    line = tt.replay(random_deal(PassOne(), seat))
    own, dealer = line[0].hands[seat], line[0].dealer
    states = [
        tt.setup(PassOne(), [*others[:seat], own, *others[seat:]], dealer=dealer)
        for others in splits([*PassOne().deck.cards - own], [2, 2])
    ]
    for state in line:
        view = tt.view(state, seat)
        states = [other for other in states if tt.view(other, seat) == view]
        assert len(states) > most or is_uniform(view, states, each=8)
        states = [tt.play(other, move) for other in states for move in tt.legal_moves(other)]


def test_a_sample_puts_my_passed_cards_where_i_sent_them():
    start = tt.setup(tt.games.Hearts(passing="across"), EXAMPLE_HANDS, dealer=3)
    state = played(start, "JH 8H QS  10H 6H 3H  AH KH QH  9H 7H 5H")
    samples = [sample(tt.view(state, 0), seed) for seed in range(8)]
    for other in samples:
        assert all(card in other.hands[2] for card in ("JH", "8H", "QS"))
        assert all(card in tt.replay(other)[0].hands[2] for card in ("AH", "KH", "QH"))
    assert len({other.history for other in samples}) == len(samples)
