"""Running the server: finding a port, saying where it is, and opening the browser."""

import gc
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from gamenight.core.signals import on_stop
from gamenight.server import limits
from gamenight.server.network.addresses import Addresses, checked_public_url, listen, listen_near
from gamenight.server.network.owner import Owner
from gamenight.server.refusals import Refusal
from gamenight.server.storage.data_folder import data_folder, note_address, sole_use
from gamenight.server.storage.database import is_full
from gamenight.server.table_registry import TableRegistry

DEFAULT_PORT = 8642


def serve(
    host: str,
    port: int | None,
    data: Path | None,
    browser: bool,
    lan: bool = False,
    public_url: str | None = None,
) -> None:
    folder = data_folder(data)
    public = None if public_url is None else checked_public_url(public_url)
    with _stopped_by_signals(), ExitStack() as stack:
        stack.enter_context(sole_use(folder))
        first = listen_near(host, DEFAULT_PORT) if port is None else listen(host, port)
        listeners = [stack.enter_context(first)]
        taken = first.getsockname()[1]
        addresses = Addresses(host, taken, public, port_is_named=port is not None)
        url = addresses.local_url
        note_address(folder, url)
        tables = stack.enter_context(closing(TableRegistry(folder)))
        owner = Owner(folder)
        if lan:
            with suppress(Refusal):
                listeners += map(stack.enter_context, addresses.listen_on_lan())
        if port is None and taken != DEFAULT_PORT:
            print(f"Port {DEFAULT_PORT} is taken, so port {taken} is used.")
        print(f"gamenight is at {url}")
        if lan and not addresses.lan_urls:
            print("This computer is on no local network, so no other device can join yet.")
        _invite(addresses)
        if sys.stdout.isatty():
            print(f"The owner's link, for you alone: {owner.link(url)}")
        else:  # it may be a log
            print(f"The owner's link is {url}#owner=KEY, with the key in {owner.file}")
        if is_full(folder):
            print("The disk is full. Games can be looked at, but not played until there is room.")
        print(f"Games are kept in {folder}. Ctrl-C stops it.", flush=True)
        if browser:
            # The socket already listens, so the browser's first request just waits its turn.
            link = owner.single_use_link(url)
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        _allow_open_files()
        # Loading makes many objects and next to no garbage, so collecting only slows it.
        gc.disable()
        try:
            # Most of a start is spent on this import, and the browser can be opening meanwhile.
            from gamenight.server.http.listening import Server

            server = Server(tables, addresses, owner)
            gc.freeze()
            # A full collection stops every table, and little here is garbage, so make them rare.
            gc.set_threshold(10_000)
        finally:
            gc.enable()
        server.run(listeners)


def _invite(addresses: Addresses) -> None:
    if shared := addresses.shared_url():
        from gamenight.server.network import qr

        print(f"Other devices join at {shared}")
        coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.name != "nt"
        code = "\n".join(qr.lines(shared, coloured))
        with suppress(UnicodeEncodeError):  # the home page has the code too
            code.encode(sys.stdout.encoding or "ascii")
            print(code)
        if others := [url for url in addresses.lan_urls if url != shared]:
            print(f"If that does not open, try {' or '.join(others)}")


@contextmanager
def _stopped_by_signals() -> Iterator[None]:
    """Any stop signal closes the server in order. All but Ctrl-C then exit with 128 + N."""
    statuses: list[int] = []

    def stop(status: int) -> None:
        if status == 128 + signal.SIGINT:
            raise KeyboardInterrupt
        statuses.append(status)
        signal.raise_signal(signal.SIGINT)  # which Uvicorn handles while it runs

    with suppress(KeyboardInterrupt), on_stop(stop):
        yield
    if statuses:
        sys.exit(statuses[0])


def _allow_open_files() -> None:
    """The usual limit is 256 or 1,024, and each connection takes one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        needed = 2 * limits.CONNECTIONS
        if 0 <= soft < needed:
            with suppress(ValueError, OSError):
                most = needed if hard < 0 else min(needed, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
