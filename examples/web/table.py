"""One match in progress: who sits where, when the bots move, and what each seat is told."""

import asyncio
import json
import logging
import random
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial

from attrs import frozen

import tricktaking as tt
from tricktaking.analysis import Bot, GreedyBot, SearchBot

HOST = 0  # the seat of whoever opens the table
THINK_SECONDS = 0.9
TRICK_SECONDS = 1.6


class Refusal(Exception):
    """A request that changes nothing. Without a `message`, the page words the `code`."""

    def __init__(self, status: int, code: str, message: str = "") -> None:
        self.status, self.code, self.message = status, code, message


@frozen(kw_only=True)
class House:
    """What all the tables share. Tests bring their own pace, clock and deals."""

    pool: Executor
    bot: Bot = SearchBot(budget=20_000)
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    clock: Callable[[], float] = time.monotonic
    deal: Callable[..., tt.State] = tt.deal

    async def choose(self, view: tt.View) -> tt.Move | str:
        """A move for a bot or a hint, after exactly `THINK_SECONDS`.

        A quick answer would give away a forced move, and a slow one a real choice. So a search
        that is late, as on a busy server, is dropped for the greedy move.
        """
        greedy = asyncio.create_task(asyncio.to_thread(GreedyBot(), view, random.Random()))
        search = asyncio.create_task(self._search(view))
        try:
            await self.sleep(THINK_SECONDS)
            return (search.done() and search.result()) or await greedy
        finally:
            search.cancel()

    async def _search(self, view: tt.View) -> tt.Move | str | None:
        try:
            return await asyncio.wrap_future(self.pool.submit(self.bot, view, random.Random()))
        except Exception:
            logging.exception("The search failed, so the greedy move is played")
            return None


@frozen
class Player:
    """A person or a bot. The name may be empty."""

    name: str
    is_bot: bool


class Table:
    """A match and its players. Only the event loop touches it, so it needs no lock."""

    def __init__(
        self, house: House, key: str, match: tt.Match, players: Sequence[Player], hide_trump: bool
    ) -> None:
        self.house, self.key, self.match = house, key, match
        self.players, self.hide_trump = players, hide_trump
        #: By person's seat, the secret in their link.
        self.tokens = {n: secrets.token_urlsafe() for n, p in enumerate(players) if not p.is_bot}
        self.state = house.deal(match.game, dealer=match.next_dealer)
        self.version = 0
        self.changed_at = house.clock()
        self._paused = False  # while a finished trick stays on the table
        self._ready: set[int] = set()  # for the next deal
        self._hint: asyncio.Task[tt.Move | str] | None = None
        self._changed = asyncio.Event()
        self._runner = asyncio.create_task(self._run())

    # What a person may ask for, given the version of the table that they saw.

    def play(self, seat: int, version: int, move: str) -> None:
        """Make a move. The library refuses one that is out of turn or illegal."""
        self._check(version)
        self._advance(tt.play(self.state, move, by=seat))

    async def hint(self, seat: int, version: int) -> str:
        """What a bot would do in this seat. Asking again starts no more work."""
        self._check(version)
        if seat != self.state.actor:
            raise Refusal(409, "not-your-turn")
        if self._hint is None:
            self._hint = asyncio.create_task(self.house.choose(tt.view(self.state, seat)))
        return str(await asyncio.shield(self._hint))

    def ready(self, seat: int, version: int) -> None:
        """Ask for the next deal, which starts once every person has read the score."""
        self._check(version)
        if not self.state.is_over or self.match.is_over:
            raise Refusal(409, "no-next-deal")
        self._ready.add(seat)
        if self._ready == set(self.tokens):
            self._ready.clear()
            self._advance(self.house.deal(self.match.game, dealer=self.match.next_dealer))

    async def wait(self, seconds: float) -> None:
        """Return when the table changes, or after `seconds`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    def close(self) -> None:
        """Stop the bots, and answer everyone who is waiting."""
        self._runner.cancel()
        self._changed.set()

    # What a person is told.

    def names(self, lang: str) -> list[str]:
        """By seat, with a stand-in where none was given."""
        person = tt.explain(tt.Phrase("Player", "Jugador"), lang)
        return [
            player.name or f"{'Bot' if player.is_bot else person} {n}"
            for n, player in enumerate(self.players, 1)
        ]

    def snapshot(self, seat: int, lang: str) -> dict[str, object]:
        """All that a browser gets. Whatever concerns the cards comes from the seat's view."""
        view, match, names = tt.view(self.state, seat), self.match, self.names(lang)
        say = partial(tt.explain, lang=lang, names=names, hide_trump=self.hide_trump)
        return {
            "version": self.version,
            "game": self.key,
            "names": names,
            "hide_trump": self.hide_trump,
            "paused": self._paused,
            "ready": seat in self._ready,
            "invitations": {n: t for n, t in self.tokens.items() if seat == HOST and n != HOST},
            "view": json.loads(tt.to_json(view)),
            "events": [say(event) for event in view.events],
            "score": say(view.score).splitlines(),
            "match": {
                "target": match.target,
                "totals": match.totals,
                "is_over": match.is_over,
                "words": say(match).splitlines(),
            },
        }

    # What happens by itself.

    async def _run(self) -> None:
        while True:
            actor = self.state.actor
            if self._paused:
                await self.house.sleep(TRICK_SECONDS)
                self._advance(self.state)
            elif actor is not None and self.players[actor].is_bot:
                move = await self.house.choose(tt.view(self.state, actor))
                self._advance(tt.play(self.state, move, by=actor))
            else:
                await self._changed.wait()

    def _check(self, version: int) -> None:
        if version != self.version:
            raise Refusal(409, "stale")
        if self._paused:
            raise Refusal(409, "paused")

    def _advance(self, state: tt.State) -> None:
        if state.is_over and not self.state.is_over:
            self.match = self.match.add(state)
        self._paused = len(state.tricks) > len(self.state.tricks)
        self.state, self._hint = state, None
        self.version += 1
        self.changed_at = self.house.clock()
        self._changed.set()
        self._changed = asyncio.Event()
