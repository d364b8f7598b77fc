"""Reading and writing users' files, with plain messages and no half-written saves."""

import os
from pathlib import Path

from gamenight.core.errors import GamenightError


def encode(text: str) -> bytes:
    # JSON can spell a lone surrogate, and UTF-8 cannot. This spells it as JSON does.
    return text.encode(errors="backslashreplace")


def read_bytes(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise GamenightError(f"Cannot read {path}: {error.strerror or error}.") from None


def write_text(path: Path, text: str) -> None:
    write_bytes(path, encode(text))


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file whole, or leave it as it was. A pipe or a device is only written to."""
    target = path.resolve()
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)
            return
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path | str, error: OSError) -> GamenightError:
    return GamenightError(f"Cannot write {path}: {error.strerror or error}.")


def unused(path: Path) -> Path:
    """`path`, or the first free one of `name-2.ext`, `name-3.ext` …"""
    free, number = path, 1
    while free.exists():
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    return free


def is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
