"""An int too long for Python to write is refused with one of the library's own errors."""

import pytest

import tricktaking as tt
from tricktaking.analysis import sample

GAME = tt.Tute()
STATE = tt.deal(GAME, 1)
USES = {
    "seed": lambda n: tt.deal(GAME, n),
    "seed of a sample": lambda n: sample(tt.view(STATE, 0), n),
    "dealer": lambda n: tt.deal(GAME, dealer=n),
    "leader": lambda n: tt.position(GAME, STATE.hands, leader=n),
    "seat": lambda n: tt.view(STATE, n),
    "target": lambda n: tt.Match(GAME, n),
    "first dealer": lambda n: tt.Match(GAME, first_dealer=n),
    "count": lambda n: sample(tt.view(STATE, 0), max_tries=n),
    "fact": lambda n: tt.explain(tt.Phrase("{n}").fill(n=n)),
    "seat of an event": lambda n: tt.explain(tt.Called(n, tt.Pass())),
}


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("use", USES)
def test_an_int_has_at_most_4300_digits(use, sign):
    with pytest.raises(tt.LimitError, match="too many digits") as caught:
        USES[use](sign * 10**4300)
    assert caught.value.limit == 4300


def test_the_longest_seed_is_still_its_text():
    assert tt.deal(GAME, 10**4300 - 1) == tt.deal(GAME, "9" * 4300)


def test_a_huge_int_in_the_wrong_place_is_not_echoed():
    with pytest.raises(tt.TrickTakingError, match="2, 3 or 4, not a huge number"):
        tt.Tute(players=10**5000)
    with pytest.raises(TypeError, match="not a huge number"):
        tt.play(STATE, 10**5000)
