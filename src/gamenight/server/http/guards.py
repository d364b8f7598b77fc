"""What every request passes through: Host and Origin checks, limits, and safe headers."""

from collections.abc import Callable
from ipaddress import ip_address
from math import inf
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, cookie_parser
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gamenight.core.errors import GamenightError
from gamenight.server import limits
from gamenight.server.http.bodies import check_depth
from gamenight.server.network.addresses import Addresses, is_loopback
from gamenight.server.network.owner import Owner
from gamenight.server.refusals import Refusal, reply_to

UPLOAD = "/api/records"

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
        " object-src 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_SAFE_HEADERS = Headers(_HEADERS).raw
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
_SIGNS_OF_A_PROXY = ("forwarded", "x-forwarded-", "via", "x-real-ip", "cf-connecting-ip")


def host_name(headers: Headers) -> str:
    try:
        return urlsplit(f"//{headers.get('host', '')}").hostname or ""
    except ValueError:
        return ""


def _names_our_port(scope: Scope, headers: Headers) -> bool:
    """The far end of a tunnel mostly has another."""
    port = headers["host"].rpartition(":")[2]
    return (port if port.isdecimal() else "80") == str(scope["server"][1])


class Guards:
    """Adds these to the scope.

    - `body`
    - `loopback`: whether the request seems to come from this computer, as a bare tunnel's does too
    - `guest`: the asker's address, or None for the server's owner
    - `throttled`: whether a guest's rates apply
    """

    def __init__(
        self, app: ASGIApp, addresses: Addresses, owner: Owner, note_play: Callable[[], None]
    ) -> None:
        self._app = app
        self._note_play = note_play  # as early as can be, so that reviews make way for a move
        self._owner = owner
        self._public_url = addresses.public_url
        self._names = {"localhost", addresses.host.lower(), urlsplit(self._public_url).hostname}
        self._requests = limits.Throttle(limits.REQUESTS, "requests")
        self._uploads = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            try:
                self._admit(scope)
            except Refusal:
                await send({"type": "websocket.close"})
            else:
                await self._app(scope, receive, send)
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_SAFE_HEADERS]
                # A file with no version in its address is revalidated, so that it is never stale.
                caching = "no-store" if "/api/" in scope["path"] else "no-cache"
                MutableHeaders(scope=message).setdefault("Cache-Control", caching)
            await send(message)

        upload = scope["path"] == UPLOAD
        self._uploads += upload
        try:
            self._admit(scope)
            if scope["method"] == "POST":
                self._note_play()
            if upload and self._uploads > limits.UPLOADS_AT_ONCE:
                raise Refusal(429, "Too many records are being opened. Try again in 5 s.", 5)
            body = await _body(scope, receive)
            if not upload:  # an upload is checked outside the event loop
                check_depth(body)
        except ClientDisconnect:
            pass
        except GamenightError as error:
            await reply_to(error)(scope, receive, with_headers)
        else:
            scope["body"] = body
            await self._app(scope, _again(body, receive), with_headers)
        finally:
            self._uploads -= upload

    def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        name, origin = host_name(headers), headers.get("origin")
        if not self._is_ours(name):
            raise Refusal(
                403,
                "This server answers only to its IP address, localhost, its --host name"
                " or its --public-url.",
            )
        own = origin is None or origin.partition("://")[2].lower() == headers["host"].lower()
        if not own and origin != self._public_url:
            raise Refusal(403, "Requests from other sites' pages are refused.")
        address = scope["client"][0] if scope.get("client") else ""
        proxied = any(it.startswith(_SIGNS_OF_A_PROXY) for it in headers)
        loopback = is_loopback(address) and name in _THIS_COMPUTER and not proxied
        owner = loopback and self._has_owners_key(headers)
        # Programs on this computer have no key, and may be quick. That gives them no other right.
        direct = loopback and not self._public_url and _names_our_port(scope, headers)
        scope["loopback"] = loopback
        scope["guest"] = None if owner else address
        scope["throttled"] = not (owner or direct)
        if scope["throttled"]:
            self._requests.spend(address)

    def _has_owners_key(self, headers: Headers) -> bool:
        """The header is for a browser that blocks cookies."""
        cookie = cookie_parser(headers.get("cookie", "")).get(self._owner.cookie_name, "")
        return self._owner.is_key(cookie) or self._owner.is_key(headers.get("gamenight-owner", ""))

    def _is_ours(self, name: str) -> bool:
        """Another site can point its own name at us, but never an IP address or localhost."""
        try:
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False


async def _body(scope: Scope, receive: Receive) -> bytes:
    upload = scope["path"] == UPLOAD
    record_bytes = inf if scope["guest"] is None else limits.RECORD_BYTES
    most = record_bytes if upload else limits.BODY_BYTES
    body, declared = bytearray(), int(Headers(scope=scope).get("content-length", 0))
    while max(declared, len(body)) <= most:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= most:
            return bytes(body)
    if upload:
        raise Refusal(
            413,
            f"That file is too large. A record may be up to {limits.RECORD_BYTES >> 20} MiB."
            " The server's owner can open a larger one.",
        )
    raise Refusal(413, f"This request's body may be up to {limits.BODY_BYTES >> 10} KiB.")


def _again(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
