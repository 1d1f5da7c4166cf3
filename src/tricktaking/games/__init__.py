"""The games that come with the library. Each uses only what a user's own game can."""

from tricktaking.games.tootatoo.game import Tootatoo
from tricktaking.games.tute.game import Tute

__all__ = ["Tootatoo", "Tute"]
