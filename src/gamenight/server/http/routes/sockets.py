"""Pushes each viewer its updates."""

import asyncio
from contextlib import suppress

import anyio
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.core.validation import parse
from gamenight.server import limits
from gamenight.server.http.auth import TheTable, device_in
from gamenight.server.http.bodies import parse_json
from gamenight.server.http.schema import Hello
from gamenight.server.refusals import status_of
from gamenight.server.tables.live_game import LiveGame
from gamenight.server.tables.table import Table

_HELLO_SECONDS = 10

router = APIRouter()


@router.websocket("/api/tables/{table_id}/socket")
async def watch(socket: WebSocket, table: TheTable) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):  # the client has gone
        try:
            await _Watcher(socket, table, await _hello(socket)).run()
        except GamenightError as error:
            await socket.send_json({"detail": str(error)})
            await socket.close(4000 + status_of(error))


async def _hello(socket: WebSocket) -> Hello:
    try:
        with anyio.fail_after(_HELLO_SECONDS):
            greeting = parse_json((await socket.receive_text()).encode())
    except (TimeoutError, ValueError, KeyError, AttributeError):
        raise GamenightError('The first message must be JSON: {"token": …, "since": …}.') from None
    return parse(Hello, greeting)


class _Watcher:
    """Nothing is queued for it: a slow client just gets fewer, later messages."""

    def __init__(self, socket: WebSocket, table: Table, hello: Hello) -> None:
        self._socket = socket
        self._table = table
        self._hello = hello
        self._woken = asyncio.Event()
        self._players = 0
        self._in_lobby = False
        self._sent: int | None = None  # a version
        self._present: Json | None = None  # as last sent
        self._stale = True  # whether the table may have changed

    async def run(self) -> None:
        seat, is_host = await run_in_threadpool(self._identify)
        with self._table.presence.joined(seat, is_host, self._wake):
            tasks = [asyncio.create_task(self._push()), asyncio.create_task(self._listen())]
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                ends = await asyncio.gather(*tasks, return_exceptions=True)
        for end in ends:
            if isinstance(end, Exception):
                raise end

    def _identify(self) -> tuple[int | None, bool]:
        with self._table.held() as live:
            seat = live.seating.seat_of(self._hello.token)
            return seat, live.seating.is_host(device_in(self._socket) or "", seat)

    def _wake(self, changed: bool) -> None:
        self._stale |= changed
        self._woken.set()

    async def _listen(self) -> None:
        throttle = limits.Throttle(limits.MESSAGES, "messages")
        while (await self._socket.receive())["type"] != "websocket.disconnect":
            throttle.spend()
            self._present = None  # so it is sent again, as a heartbeat
            self._woken.set()

    async def _push(self) -> None:
        while True:
            self._woken.clear()
            if self._stale:
                self._stale = False
                with self._table.if_free() as live:
                    update = live and self._update(live)
                if live is None:
                    update = await run_in_threadpool(self._update_when_free)
                del live  # or this would keep an idle table in memory
                if update:
                    await self._socket.send_text(update)
            if self._hello.presence:
                present = self._table.attendance(self._players, self._in_lobby)
                if present != self._present:
                    self._present = present
                    await self._socket.send_json({"presence": present})
            await self._woken.wait()

    def _update_when_free(self) -> str | None:
        with self._table.held() as live:
            return self._update(live)

    def _update(self, live: LiveGame) -> str | None:
        # The token is checked each time, since it can be revoked.
        seat = live.seating.seat_of(self._hello.token)
        if live.version(seat) == self._sent:
            return None
        since = self._hello.since if self._sent is None else self._sent
        self._sent, self._players = live.version(seat), live.match.game.players
        self._in_lobby = not live.seating.started
        return live.encoded(seat, since)
