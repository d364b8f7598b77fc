"""Where the server listens, and where others reach it."""

import errno
import re
import socket
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from gamenight.core.errors import GamenightError, quote
from gamenight.server.network.lan import lan_addresses
from gamenight.server.refusals import Refusal

ANY_PORT = 0
_NEIGHBOURS = 20
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_WHY_TAKEN = {
    errno.EADDRINUSE: "is taken by another program. Stop that program, or name",
    errno.EACCES: "is reserved by the system. Name",
}


class PortTaken(GamenightError):
    pass


@lru_cache(1024)  # every request asks
def is_loopback(name: str) -> bool:
    try:
        return name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        return False


def checked_public_url(text: str) -> str:
    """The URL, spelt as a browser would send it in `Origin`."""
    with suppress(ValueError):
        url = urlsplit(text)
        name = (url.hostname or "").encode("idna").decode()
        whole = url.path in ("", "/") and not (url.query or url.fragment or "@" in url.netloc)
        if url.scheme in ("http", "https") and re.fullmatch(r"[\w.:-]+", name) and whole:
            usual = url.port in (None, 443 if url.scheme == "https" else 80)
            return f"{url.scheme}://{_bracketed(name)}" + ("" if usual else f":{url.port}")
    raise GamenightError(
        f"--public-url takes an address with no path, such as https://games.example.org,"
        f" not {quote(text)}."
    )


def _bracketed(name: str) -> str:
    return f"[{name}]" if ":" in name else name


class Addresses:
    def __init__(
        self,
        host: str,
        port: int,
        public_url: str | None = None,
        find_lan: Callable[[], list[str]] | None = None,
        port_is_named: bool = False,
    ) -> None:
        self.host = host
        self.public_url = public_url
        self.local_url = f"http://{_bracketed(_EVERY_ADDRESS.get(host, host))}:{port}/"
        self.lan_urls: list[str] = []
        # Set by the running server: starts answering on more sockets.
        self.adopt: Callable[[list[socket.socket]], Awaitable[None]] | None = None
        self._port = port
        self._listen = listen if port_is_named else listen_near
        self._find_lan = find_lan or lan_addresses
        if host in _EVERY_ADDRESS:
            self.lan_urls = [f"http://{address}:{port}/" for address in self._find_lan()]
        elif not is_loopback(host):
            self.lan_urls = [self.local_url]

    def shared_url(self) -> str | None:
        """Where other devices reach the server, if they can."""
        return f"{self.public_url}/" if self.public_url else next(iter(self.lan_urls), None)

    def listen_on_lan(self) -> list[socket.socket]:
        """Listens on private addresses only, so that a computer's public address stays closed."""
        listeners = []
        with ExitStack() as on_failure:
            for address in self._find_lan():
                try:
                    listeners.append(on_failure.enter_context(self._listen(address, self._port)))
                except PortTaken:
                    raise
                except GamenightError:  # an adapter that is still coming up, say
                    continue
            on_failure.pop_all()
        if not listeners:
            raise Refusal(409, "This computer is on no local network. Connect it, and try again.")
        self.lan_urls = ["http://{}:{}/".format(*it.getsockname()) for it in listeners]
        return listeners

    def prefer(self, url: str) -> None:
        if url not in self.lan_urls:
            raise Refusal(409, "The server does not listen at that address. Reload the page.")
        self.lan_urls.sort(key=lambda it: it != url)

    async def open_to_lan(self) -> None:
        if not self.lan_urls and self.adopt:
            await self.adopt(self.listen_on_lan())


def listen(host: str, port: int) -> socket.socket:
    """A listening socket on just that port, since a tunnel or a bookmark may lead there."""
    if not 0 <= port <= 65535:
        raise GamenightError(f"--port must be a whole number from 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if cause := _WHY_TAKEN.get(getattr(error, "errno", 0)):
            raise PortTaken(f"Port {port} on {host} {cause} another port with --port.") from None
        raise GamenightError(
            f"Cannot listen on {quote(host)}. --host takes an address of this computer,"
            " such as 127.0.0.1."
        ) from None
    # Accepted sockets inherit this. Without it, each small reply waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_near(host: str, port: int) -> socket.socket:
    """Listens on that port or, if it is taken, on a nearby one or else any free one."""
    for candidate in range(port, min(port + _NEIGHBOURS, 65536)):
        with suppress(PortTaken):
            return listen(host, candidate)
    return listen(host, ANY_PORT)
