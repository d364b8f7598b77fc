"""Unguessable ids and seat tokens. The server stores only their hashes."""

import hashlib
import hmac
import secrets


def fresh() -> str:
    return secrets.token_hex(16)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def token(device: str, table_id: str, seat: int | str) -> str:
    """Derived from the browser's own key, so that the browser can ask for it again.

    Page storage would not do: it is lost whenever the server has to take another port.
    """
    return hmac.new(device.encode(), f"{table_id}/{seat}".encode(), "sha256").hexdigest()[:32]
