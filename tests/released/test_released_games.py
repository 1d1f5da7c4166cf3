"""Games written against 0.1.0 play as they did then. Nothing in this folder is ever changed."""

from pathlib import Path

import pytest

import tricktaking as tt
from tests.released.transcripts import CLASSES, digest

DIGESTS = dict(map(str.split, Path(__file__).with_name("digests.txt").read_text().splitlines()))

WORDED_CODES = {
    tt.Tootatoo: "honor revoke call-first not-now.pass not-now.trump",
    tt.Tute: """declaration last-trick play-trump call-first not-now.declare not-now.tute
        not-now.pass not-now.exchange exchange-too-early exchange-too-late wrong-exchange
        already-declared just-drawn declaration-lost tute-after-declaration forty-first""",
}


@pytest.mark.parametrize("name", DIGESTS)
def test_moves_turns_refusals_events_and_scores_are_those_of_0_1_0(name):
    assert digest(CLASSES[name]) == DIGESTS[name], "see transcripts.py for how to find the line"


@pytest.mark.parametrize("kind", WORDED_CODES)
def test_a_games_wording_can_be_read_from_its_class(kind):
    for code in WORDED_CODES[kind].split():
        assert isinstance(kind.wording[code], tt.Phrase)
