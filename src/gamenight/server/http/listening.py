"""Uvicorn, with limits on connections, and able to listen in more places while it runs."""

import json
import socket
import sys
from typing import Any

import uvicorn
from starlette.concurrency import run_in_threadpool
from uvicorn.protocols.http.h11_impl import H11Protocol

from gamenight.server import limits
from gamenight.server.http.app import create_app
from gamenight.server.network.addresses import Addresses, is_loopback
from gamenight.server.network.owner import Owner
from gamenight.server.table_registry import TableRegistry

_TICKS_PER_SWEEP = 300  # a tick is 0.1 s
_CONNECTIONS_ON_WINDOWS = 480  # its select() takes 512 sockets, with those that listen


class Server(uvicorn.Server):
    def __init__(self, tables: TableRegistry, addresses: Addresses, owner: Owner) -> None:
        config = uvicorn.Config(
            create_app(tables, addresses, owner),
            log_config=None,  # its own closes every log handler in the process
            log_level="warning",
            access_log=False,
            lifespan="off",
            # Windows' usual loop stops listening for good if a client resets while it is accepted.
            loop="asyncio:SelectorEventLoop",
            http=_Connection,
            ws="websockets-sansio",
            ws_max_size=limits.BODY_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._tables = tables
        addresses.adopt = self._adopt

    async def _adopt(self, listeners: list[socket.socket]) -> None:
        earlier = self.servers
        await self.startup(listeners)
        self.servers += earlier

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_PER_SWEEP == _TICKS_PER_SWEEP - 1:
            await run_in_threadpool(self._tables.sweep)
        return await super().on_tick(counter)


class _Connection(H11Protocol):
    """Refuses a connection too many, and drops one that has stalled."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._watchdog = self.loop.call_later(limits.REQUEST_SECONDS, self._watch, None)
        if objection := self._objection():
            body = json.dumps({"detail": objection})
            head = f"Content-Type: application/json\r\nContent-Length: {len(body)}"
            reply = f"HTTP/1.1 503 Service Unavailable\r\n{head}\r\nConnection: close\r\n\r\n{body}"
            transport.write(reply.encode())
            transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchdog.cancel()
        super().connection_lost(exc)

    def _objection(self) -> str | None:
        most = limits.CONNECTIONS
        if sys.platform == "win32":
            most = min(most, _CONNECTIONS_ON_WINDOWS)
        if len(self.connections) > most:
            return f"This server takes up to {most:,} connections."
        # Behind a local proxy everyone has the loopback address.
        address = self.client[0] if self.client else ""
        if not is_loopback(address):
            peers = [getattr(it, "client", None) or ("",) for it in self.connections]
            if sum(peer[0] == address for peer in peers) > limits.CONNECTIONS_PER_GUEST:
                return f"One address may have up to {limits.CONNECTIONS_PER_GUEST} connections."
        return None

    def _watch(self, earlier: object) -> None:
        if self not in self.connections:  # it has become a WebSocket, which has its own pings
            return
        if self.cycle is earlier:
            self.transport.abort()
        else:
            self._watchdog = self.loop.call_later(limits.REQUEST_SECONDS, self._watch, self.cycle)
