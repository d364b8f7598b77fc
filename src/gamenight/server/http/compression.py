"""Compressed replies. Only what anyone may see is sent so, since a size can tell of a secret."""

import gzip
from functools import lru_cache
from hashlib import sha256

from fastapi import Request, Response


def compressed(request: Request, text: str, media_type: str) -> Response:
    return _reply(request, text, _zipped(text), media_type, {})


def compressed_file(request: Request, text: str, media_type: str) -> Response:
    """For one of few texts, which the server and the browser both keep."""
    tag, zipped = _tagged_and_zipped(text)
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers={"ETag": tag, "Vary": "Accept-Encoding"})
    return _reply(request, text, zipped, media_type, {"ETag": tag})


def _reply(
    request: Request, text: str, zipped: bytes, media_type: str, headers: dict[str, str]
) -> Response:
    headers |= {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(zipped, 200, headers | {"Content-Encoding": "gzip"}, media_type)
    return Response(text, 200, headers, media_type)


def _zipped(text: str) -> bytes:
    return gzip.compress(text.encode(), 6)


@lru_cache(64)
def _tagged_and_zipped(text: str) -> tuple[str, bytes]:
    return f'W/"{sha256(text.encode()).hexdigest()[:16]}"', _zipped(text)
