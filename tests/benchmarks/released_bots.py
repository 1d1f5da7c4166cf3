"""An earlier release of the library, imported beside this one, so that its bots can be peers."""

import runpy
import sys
from pathlib import Path

RELEASED_GAMES = Path(__file__).parents[1] / "released"


def load(source):
    """The `tricktaking` in a folder, and by name the games that it can play."""

    def take_out():
        names = [name for name in sys.modules if name.partition(".")[0] == "tricktaking"]
        return {name: sys.modules.pop(name) for name in names}

    if not Path(source, "tricktaking", "__init__.py").is_file():
        raise SystemExit(f"{source} holds no tricktaking package")
    ours = take_out()
    sys.path.insert(0, str(source))
    try:
        import tricktaking
        import tricktaking.analysis

        return tricktaking, games_of(tricktaking)
    finally:
        take_out()
        sys.path.pop(0)
        sys.modules.update(ours)


def games_of(library):
    """The games that 0.1.0 had or gave as examples, for the library that is now imported."""

    def example(name):
        return runpy.run_path(str(RELEASED_GAMES / f"{name.lower()}.py"))[name]

    return {
        "tootatoo": library.Tootatoo(),
        **{f"tute_{n}p": library.Tute(players=n) for n in (2, 3, 4)},
        "whist": example("Whist")(trump=library.Suit.SPADES),
        "brisca": example("Brisca")(players=2),
        "hearts": example("Hearts")(),
    }


class Peer:
    """A released bot in a run of `simulate`, which must be given `progress=peer.next_deal`.

    It follows each deal in its own library, where the same seed gives the same cards, and its
    bot gets that library's view.
    """

    def __init__(self, library, game, bot, seed):
        self.library, self.game, self.bot, self.seed = library, game, bot, seed
        self.next_deal(0, None)

    def next_deal(self, number, _total):
        dealer = number % self.game.players
        self.first = self.library.deal(self.game, f"{self.seed}/{number}", dealer=dealer)
        self.state, self.moves = self.first, []

    def __call__(self, view, rng):
        moves = list(map(str, view.history))
        if moves[: len(self.moves)] != self.moves:
            self.state, self.moves = self.first, []
        for text in moves[len(self.moves) :]:
            legal = self.library.legal_moves(self.state)
            self.state = self.library.play(self.state, next(m for m in legal if str(m) == text))
        self.moves = moves
        own = self.library.view(self.state, view.seat)
        assert str(own.hand) == str(view.hand)
        text = str(self.bot(own, rng))
        return next(move for move in view.legal_moves if str(move) == text)
