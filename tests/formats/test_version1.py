"""Files of format version 1 load for ever. Never write the samples again: add new ones."""

from pathlib import Path

import pytest

import tricktaking as tt
from tests.catalogue import ROOT, example, played

SAMPLES = Path(__file__).parent / "version1"


def position():
    hands = ["1-oros 4-copas", "3-oros 2-copas"]
    return played(tt.position(tt.Tute(players=2), hands, leader=1, trump="copas"), "3-oros")


def with_stock():
    state = tt.deal(tt.Tute(players=2), 3, dealer=1)
    return played(state, "6-copas 2-oros / 6-espadas 2-bastos / 5-oros")


def match():
    return tt.Match(tt.Tootatoo(book=6), 25, 3).add(example(book=6))


def tute_round():
    return tt.from_record((ROOT / "examples" / "tute-round.txt").read_bytes())


EXPECTED = {
    "state.json": tute_round,
    "position.json": position,
    "view.json": lambda: tt.view(with_stock(), 0),
    "final-view.json": lambda: tt.view(example(), None),
    "match.json": match,
    "record.txt": with_stock,
    "position.txt": position,
    "match.txt": match,
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_version_1_file_still_loads(name):
    read = tt.from_json if name.endswith(".json") else tt.from_record
    assert read((SAMPLES / name).read_bytes()) == EXPECTED[name]()


def test_the_tootatoo_record_is_the_mended_example():
    state = tt.from_record((ROOT / "examples" / "tootatoo-1911.txt").read_bytes())
    assert state == example()
    assert tt.score(state).points == (7, 9)


def test_the_tute_record_has_a_20_and_the_40():
    score = tt.score(tute_round())
    assert [item.points for item in score.items if item.kind == "declaration"] == [20, 40]
    assert (score.points, score.winner) == ((98, 92), 0)
