"""A web table for Tootatoo and Tute. Run ``python examples/web/server.py`` and open the address.

A seat's link ends in ``#token``. Browsers send that part to nobody, so it reaches no log and no
referrer; the page puts it in the Authorization header of each request.
"""

import argparse
import json
import multiprocessing
import signal
import socket
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from table import HOST, House, Player, Refusal, Table

import tricktaking as tt
from tricktaking import display

T = TypeVar("T")

GAMES: dict[str, tt.Game] = {
    "tootatoo": tt.Tootatoo(),
    "tute-2": tt.Tute(players=2),
    "tute-3": tt.Tute(players=3),
    "tute-4": tt.Tute(players=4),
}
MAX_TABLES = 100
MAX_BODY = 2048  # bytes
MAX_NAME = 20  # characters
MAX_TARGET = 100
IDLE_SECONDS = 3600
POLL_SECONDS = 25
WORKERS = 2


class Lobby:
    """The open tables, and the requests that reach them."""

    def __init__(self, house: House) -> None:
        self.house = house
        self.tables: list[Table] = []
        self.seats: dict[str, tuple[Table, int]] = {}  # by token

    async def open(self, request: Request, lang: str) -> object:
        """Open a table, and give the host's token. The host leads to the first trick."""
        body = await read_json(request)
        key, target = field(body, "game", str), field(body, "target", int)
        hide_trump = field(body, "hide_trump", bool)
        players = [
            Player(field(player, "name", str).strip(), field(player, "is_bot", bool))
            for player in field(body, "players", list)
        ]
        if key not in GAMES:
            raise Refusal(400, "unknown-game")
        if len(players) != GAMES[key].players or players[HOST].is_bot:
            raise Refusal(400, "bad-players")
        if any(len(player.name) > MAX_NAME for player in players) or abs(target) > MAX_TARGET:
            raise Refusal(400, "too-large")
        match = tt.Match(GAMES[key], target, first_dealer=len(players) - 1)

        self.close(idle_for=IDLE_SECONDS)
        if len(self.tables) >= MAX_TABLES:
            raise Refusal(503, "full")
        table = Table(self.house, key, match, players, hide_trump)
        self.tables.append(table)
        self.seats |= {token: (table, seat) for seat, token in table.tokens.items()}
        return {"token": table.tokens[HOST]}

    def close(self, idle_for: float = 0) -> None:
        """Close the tables where nobody has moved for so many seconds."""
        now = self.house.clock()
        for table in [table for table in self.tables if now - table.changed_at >= idle_for]:
            table.close()
            self.tables.remove(table)
            for token in table.tokens.values():
                del self.seats[token]

    async def look(self, request: Request, lang: str) -> object:
        """The table as a seat sees it. With ``?after=version``, wait for it to change."""
        table, seat = self.seat_of(request)
        if request.query_params.get("after") == str(table.version):
            await table.wait(POLL_SECONDS)
        return table.snapshot(seat, lang)

    async def move(self, request: Request, lang: str) -> object:
        """Play a card or make a call."""
        body = await read_json(request)
        table, seat = self.seat_of(request)
        try:
            table.play(seat, field(body, "version", int), field(body, "move", str))
        except tt.IllegalMoveError as error:
            why = tt.explain(error, lang, names=table.names(lang), hide_trump=table.hide_trump)
            raise Refusal(409, error.rule, why) from None
        return table.snapshot(seat, lang)

    async def hint(self, request: Request, lang: str) -> object:
        """Suggest a move."""
        body = await read_json(request)
        table, seat = self.seat_of(request)
        return {"move": await table.hint(seat, field(body, "version", int))}

    async def ready(self, request: Request, lang: str) -> object:
        """Ask for the next deal."""
        body = await read_json(request)
        table, seat = self.seat_of(request)
        table.ready(seat, field(body, "version", int))
        return table.snapshot(seat, lang)

    def seat_of(self, request: Request) -> tuple[Table, int]:
        """The table and the seat that a request's token stands for."""
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        if token not in self.seats:
            raise Refusal(404, "no-table")
        return self.seats[token]


async def games(request: Request, lang: str) -> object:
    """All that is the same at every table: each game's rules, and each move's name and picture."""
    cards = dict.fromkeys(card for game in GAMES.values() for card in game.deck)
    named: list[tt.Move | tt.Suit] = [*cards, *tt.Suit]
    named += [call for game in GAMES.values() for call in game.calls]
    return {
        "games": {
            key: {
                "players": game.players,
                "sides": game.sides,
                "target": game.target,
                "rules": tt.explain(game, lang).splitlines(),
            }
            for key, game in GAMES.items()
        },
        "names": {str(thing): tt.explain(thing, lang) for thing in named},
        "cards": {str(c): {"suit": str(c.suit), "svg": display.svg(c, lang)} for c in cards},
    }


async def read_json(request: Request) -> object:
    """The body of a request, read no further than `MAX_BODY`."""
    # Another site's page cannot send this type, so it cannot fill the server with tables.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise Refusal(415, "not-json")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY:
                raise Refusal(413, "too-large")
        return json.loads(body)
    except (ValueError, RecursionError, ClientDisconnect):
        raise Refusal(400, "not-json") from None


def field(body: object, name: str, kind: type[T]) -> T:
    """A field of a JSON object, which must be of exactly this type."""
    value = body.get(name) if isinstance(body, dict) else None
    if type(value) is not kind:
        raise Refusal(400, "bad-field", f"{name} must be of type {kind.__name__}")
    return value


def route(method: str, path: str, handler: Callable[[Request, str], Awaitable[object]]) -> Route:
    """Serve what `handler` returns, or its refusal, as JSON."""

    async def endpoint(request: Request) -> Response:
        try:
            lang = request.query_params.get("lang", "en")
            tt.explain(tt.Pass(), lang)  # refuses an unknown language before anything changes
            status, body = 200, await handler(request, lang)
        except Refusal as refusal:
            status, body = refusal.status, {"code": refusal.code, "message": refusal.message}
        except tt.TrickTakingError as error:
            status, body = 400, {"code": "bad-value", "message": str(error)}
        return Response(json.dumps(body), status, {"cache-control": "no-store"}, "application/json")

    return Route(path, endpoint, methods=[method])


def create_app(lobby: Lobby) -> Starlette:
    """The page and its API."""
    return Starlette(
        routes=[
            route("GET", "/api/games", games),
            route("POST", "/api/tables", lobby.open),
            route("GET", "/api/table", lobby.look),
            route("POST", "/api/move", lobby.move),
            route("POST", "/api/hint", lobby.hint),
            route("POST", "/api/ready", lobby.ready),
            Mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True)),
        ]
    )


class Server(uvicorn.Server):
    """Closes the tables first, or a shutdown would wait for every browser's long poll."""

    def __init__(self, lobby: Lobby, host: str, port: int) -> None:
        app = create_app(lobby)
        super().__init__(uvicorn.Config(app, host, port, http="h11", access_log=False))
        self.lobby = lobby

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.lobby.close()
        await super().shutdown(sockets)


def main() -> None:
    """Serve until Ctrl-C."""
    parser = argparse.ArgumentParser(description="A web table for Tootatoo and Tute.")
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    args = parser.parse_args()
    if args.port not in range(65536):
        parser.error(f"the port must be from 0 to 65535, not {args.port}")
    # Processes, since a search in a thread would take the GIL from every other table.
    # The workers ignore Ctrl-C, and leave it to the server to stop them.
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(WORKERS, spawn, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    # Uvicorn raises the signal again once it has stopped; a bare SIGTERM would orphan the workers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with pool, suppress(KeyboardInterrupt):
        Server(Lobby(House(pool=pool)), args.host, args.port).run()


if __name__ == "__main__":
    main()
