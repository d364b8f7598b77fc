"""Reading JSON that anyone may have sent."""

import json
from array import array
from itertools import accumulate, chain
from typing import Annotated

from fastapi import Depends, Request

from gamenight.core.errors import GamenightError
from gamenight.server import limits

_TOO_DEEP = f"JSON may be nested up to {limits.JSON_DEPTH} deep."
_UP_OR_DOWN = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ALL_BUT_MARKS = bytes(set(range(256)) - set(b'[{]}"'))


async def _raw(request: Request) -> bytes:
    return await request.body()


RawBody = Annotated[bytes, Depends(_raw)]


def check_depth(raw: bytes) -> None:
    unescaped = raw.replace(b"\\\\", b"").replace(b'\\"', b"")
    # Two quotes with no bracket between them change nothing, and most are such.
    marks = unescaped.translate(_UP_OR_DOWN, _ALL_BUT_MARKS).replace(b'""', b"")
    steps = array("b", bytes(chain.from_iterable(marks.split(b'"')[::2])))
    if max(accumulate(steps), default=0) > limits.JSON_DEPTH:
        raise GamenightError(_TOO_DEEP)


def parse_json(raw: bytes) -> object:
    """Strictly, so that what comes out can be stored and sent again: no NaN, no lone surrogate."""
    try:
        value = json.loads(raw)
        plain = json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except RecursionError:
        raise GamenightError(_TOO_DEEP) from None
    except UnicodeDecodeError:
        raise GamenightError("It is not text in UTF-8 or UTF-16.") from None
    except ValueError as error:
        raise GamenightError(f"It is not JSON: {error}.") from None
    check_depth(plain)
    return value
