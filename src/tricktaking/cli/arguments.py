"""The command line's flags, and the game that they ask for."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable, Sequence
from typing import NoReturn

import tricktaking as tt
from tricktaking.cli.ongoing import BOTS
from tricktaking.core.cards.names import LANGUAGES
from tricktaking.core.errors import quote
from tricktaking.core.sheet.options import about_option, choices_of
from tricktaking.games import ALL_GAMES

GAMES: dict[str, type[tt.Game]] = {kind.__name__.lower(): kind for kind in ALL_GAMES}


def options_of(kind: type[tt.Game]) -> list[str]:
    """A game's options, less those that it only carries from deal to deal and does not describe."""
    return [option for option in choices_of(kind) if about_option(kind, option).en]


HOUSE_RULES = list(dict.fromkeys(option for kind in GAMES.values() for option in options_of(kind)))


class UsageError(tt.TrickTakingError):
    """A flag that is wrong, or that does not go with the others."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """The flags given. Those of a game that were left out are ``None``."""
    parser = _Parser(
        prog="tricktaking", description="Play, watch and study Tootatoo, Tute and more."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {tt.__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        added.add_argument("--lang", choices=LANGUAGES, help="the language (default: en)")
        return added

    demo = command("demo", "watch bots play a match")
    _add_game(demo)

    play = command("play", "play a match against bots")
    _add_game(play)
    play.add_argument("--bots", choices=BOTS, help="their strength (default: greedy)")
    play.add_argument("--seat", type=int, metavar="N", help="yours; 0, the default, leads first")
    play.add_argument("--resume", metavar="FILE", help="go on from a save")
    play.add_argument("--save", metavar="FILE", help="where to save, also once the match is over")
    play.add_argument(
        "--delay",
        type=_number(float, 0, 60),
        metavar="SECONDS",
        help="the least time that a bot takes (default: 0.5 in a terminal, else 0)",
    )

    replay = command("replay", "narrate a record, a JSON file or a save")
    replay.add_argument("file", metavar="FILE")
    replay.add_argument(
        "--analyse", "--analyze", action="store_true", help="mark the ending's costly moves"
    )
    replay.add_argument(
        "--max-nodes",
        type=_COUNT,
        default=50_000,
        metavar="N",
        help="the work that --analyse may spend on a move (default: %(default)s)",
    )

    simulate = command("simulate", "compare bots over duplicate deals")
    _add_game(simulate)
    simulate.add_argument(
        "--bots", nargs="+", choices=BOTS, help="one for each side (default: greedy, then random)"
    )
    simulate.add_argument(
        "--deals", type=_COUNT, default=200, metavar="N", help="(default: %(default)s)"
    )
    simulate.add_argument(
        "--jobs", type=_number(int, 1, 256), default=1, metavar="N", help="processes (default: 1)"
    )

    for each in (demo, play):
        each.add_argument(
            "--target",
            type=_number(int, -(10**9), 10**9),
            metavar="N",
            help="the total that ends a match",
        )
    for each in (play, replay):
        each.add_argument(
            "--hide-trump",
            action=argparse.BooleanOptionalAction,
            help="leave it to you to keep track of the trump",
        )
    for each in (play, simulate):
        each.add_argument(
            "--budget", type=_COUNT, metavar="N", help="the work that search may spend on a move"
        )
    return parser.parse_args(argv)


def _number(kind: Callable[[str], float], least: int, most: int) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}, not {value}")
        return value

    return number


_COUNT = _number(int, 1, 10**9)


def flag(option: str) -> str:
    """An option's name on the command line."""
    return "--" + option.replace("_", "-")


def _add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", type=_game_name, choices=GAMES, help="(default: tootatoo)"
    )
    parser.add_argument("--seed", help="any text; the same one gives the same deals")
    group = parser.add_argument_group("house rules")
    for option in HOUSE_RULES:
        kinds = {name: kind for name, kind in GAMES.items() if option in options_of(kind)}
        text = " ".join(
            f"{name}: {tt.explain(about_option(kind, option))} (default: {getattr(kind(), option)})"
            for name, kind in kinds.items()
        )
        first = choices_of(next(iter(kinds.values())))[option][0]
        if isinstance(first, bool):
            group.add_argument(flag(option), action=argparse.BooleanOptionalAction, help=text)
        elif isinstance(first, int):
            group.add_argument(flag(option), type=int, metavar="N", help=text)
        else:
            group.add_argument(flag(option), metavar="WORD", help=text)


def _game_name(text: str) -> str:
    return re.sub(r"[\s_-]", "", text.lower())


def _choice(kind: type[tt.Game], option: str, given: object) -> object:
    """The value that a flag gives an option. A word may stand for a suit, or for none."""
    if not isinstance(given, str):
        return given
    choices = {str(choice).lower(): choice for choice in choices_of(kind)[option]}
    if given.lower() not in choices:
        raise UsageError(f"{flag(option)} takes {', '.join(choices)}, not {quote(given)}")
    return choices[given.lower()]


def match_of(args: argparse.Namespace) -> tt.Match:
    """The new match that the flags ask for. The last seat deals, so that seat 0 leads."""
    game = game_of(args)
    try:
        return tt.Match(game, args.target, first_dealer=game.players - 1)
    except tt.TrickTakingError as error:
        raise UsageError(f"--{error}") from None


def game_of(args: argparse.Namespace) -> tt.Game:
    """The game that the flags ask for. Raises `UsageError` for a rule that it does not have."""
    name = args.game or next(iter(GAMES))
    kind = GAMES[name]
    given = {rule: value for rule in HOUSE_RULES if (value := getattr(args, rule)) is not None}
    if "players" not in choices_of(kind):
        players = kind().players
        if (asked := given.pop("players", players)) != players:
            raise UsageError(f"{name} is for {players} players, not {asked}")
    for rule in given:
        if rule not in choices_of(kind):
            raise UsageError(f"{flag(rule)} is not a rule of {name}")
    try:
        return kind(**{rule: _choice(kind, rule, value) for rule, value in given.items()})
    except tt.TrickTakingError as error:
        raise UsageError(str(error)) from None
