"""The library's games beside a user's own of the same name."""

import pytest

import tricktaking as tt
from tests.catalogue import random_deal
from tests.released import hearts, whist
from tricktaking import games


@pytest.mark.parametrize("own", [hearts.Hearts, whist.Whist])
@pytest.mark.parametrize(
    ("write", "read"), [(tt.to_json, tt.from_json), (tt.to_record, tt.from_record)]
)
def test_a_users_class_and_the_librarys_of_one_name_each_load_as_themselves(own, write, read):
    theirs, ours = random_deal(own(), 1), random_deal(getattr(games, own.__name__)(), 1)
    assert "built" not in write(theirs)
    assert read(write(theirs), games=[own]) == theirs
    assert read(write(ours), games=[own]) == read(write(ours)) == ours
    with pytest.raises(tt.NotationError, match="Pass its class in games="):
        read(write(theirs))


def test_a_typed_record_means_the_librarys_game_unless_the_reader_has_its_own():
    text = "Game: whist\nN: AH\nE: KH\nS: QH\nW: JH"
    assert type(tt.from_record(text).game) is games.Whist
    assert type(tt.from_record(text, games=[whist.Whist]).game) is whist.Whist
