"""Pushes each viewer its updates."""

import asyncio
import json
from contextlib import suppress

import anyio
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from gamenight.core.errors import GamenightError
from gamenight.core.schema import parse
from gamenight.server.refusals import status_of
from gamenight.server.schema import Hello
from gamenight.server.table import Table
from gamenight.server.visitors import TheHall

_HELLO_SECONDS = 10

router = APIRouter()


@router.websocket("/api/tables/{table_id}/socket")
async def watch(socket: WebSocket, table_id: str, hall: TheHall) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            table = await run_in_threadpool(hall.table, table_id)
            seat = await run_in_threadpool(table.seat_of, hello.token)
        except GamenightError as error:
            await _refuse(socket, error)
            return
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_push, socket, table, seat, hello.since)
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
            tasks.cancel_scope.cancel()


async def _hello(socket: WebSocket) -> Hello:
    try:
        with anyio.fail_after(_HELLO_SECONDS):
            greeting = json.loads(await socket.receive_text())
    except (TimeoutError, ValueError, KeyError, TypeError, RecursionError):
        raise GamenightError('The first message must be JSON: {"token": …, "since": …}.') from None
    return parse(Hello, greeting)


async def _refuse(socket: WebSocket, error: GamenightError) -> None:
    await socket.send_json({"detail": str(error)})
    await socket.close(4000 + status_of(error))


async def _push(socket: WebSocket, table: Table, seat: int | None, since: int) -> None:
    """Send the state at once, then whenever it changes. A slow client just gets fewer messages."""
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def listener() -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(changed.set)

    table.listeners.add(listener)
    sent = None
    try:
        with suppress(WebSocketDisconnect, RuntimeError):  # the client has gone
            try:
                while True:
                    update = await run_in_threadpool(table.payload, seat, since)
                    if update["version"] != sent:
                        await socket.send_json(update)
                        sent = since = update["version"]
                    await changed.wait()
                    changed.clear()
            except GamenightError as error:
                await _refuse(socket, error)
    finally:
        table.listeners.discard(listener)
