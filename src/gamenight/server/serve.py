"""Running the server: finding a port, saying where it is, and opening the browser."""

import errno
import gc
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from gamenight.core.errors import GamenightError, quote
from gamenight.server.hall import Hall

if TYPE_CHECKING:
    import uvicorn

DEFAULT_PORT = 8642
_NEIGHBOURS = 20
_ANY_PORT = 0


def serve(host: str, port: int | None, data: Path | None, browser: bool) -> None:
    wanted = DEFAULT_PORT if port is None else port
    folder = data or user_data_path("gamenight", appauthor=False)
    with listen(host, wanted) as listener, closing(Hall(folder)) as hall:
        taken = listener.getsockname()[1]
        name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://[{name}]:{taken}/" if ":" in name else f"http://{name}:{taken}/"
        if wanted not in (taken, _ANY_PORT):
            print(f"Port {wanted} is taken, so port {taken} is used.")
        print(f"gamenight is at {url}\nGames are kept in {folder}. Ctrl-C stops it.", flush=True)
        if browser:
            # The socket already listens, so the browser's first request just waits its turn.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            # Loading makes many objects and next to no garbage, so collecting only slows it.
            gc.disable()
            try:
                server = build_server(hall, host)
                gc.freeze()
            finally:
                gc.enable()
            server.run([listener])


def build_server(hall: Hall, host: str) -> "uvicorn.Server":
    # Most of a start is spent on these, and the browser can be opening meanwhile.
    import uvicorn

    from gamenight.server.app import create_app
    from gamenight.server.guards import LARGEST_BODY

    config = uvicorn.Config(
        create_app(hall, host),
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=LARGEST_BODY,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int) -> socket.socket:
    """A listening socket on that port or, if it is taken, on a near one or any."""
    if not 0 <= port <= 65535:
        raise GamenightError(f"--port must be a whole number from 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*range(port, min(port + _NEIGHBOURS, 65536)), _ANY_PORT]:
        try:
            listener = socket.create_server((host, candidate), family=family)
        except (OSError, TypeError) as error:
            # Windows says EACCES for a port that it has reserved.
            if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
                continue
            raise GamenightError(
                f"Cannot listen on {quote(host)}. --host takes an address of this computer,"
                " such as 127.0.0.1."
            ) from None
        # Accepted sockets inherit this. Without it, each small reply waits 40 ms for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    raise GamenightError(f"No port on {quote(host)} is free.")
