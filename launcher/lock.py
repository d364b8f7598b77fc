"""Locks between processes, which the system frees however their holder ends."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _share(descriptor: int) -> None:
        """Windows deletes no file that is open."""

    def _remove(path: Path) -> None:
        path.unlink()

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _share(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_SH)
        os.set_inheritable(descriptor, True)

    def _remove(path: Path) -> None:
        with path.open("r+b") as file:
            _lock(file.fileno())
            path.unlink()


def _is_held_elsewhere(descriptor: int) -> bool:
    try:
        _lock(descriptor)
    except OSError as error:
        # Any other error means a file system without locks, where it is best to go on.
        return error.errno in (errno.EAGAIN, errno.EACCES)
    return False


@contextmanager
def locked(path: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    with path.open("ab") as file:
        if _is_held_elsewhere(file.fileno()):
            on_wait()
            while _is_held_elsewhere(file.fileno()):
                time.sleep(0.2)
        yield


def hold(path: Path) -> None:
    """Keep a file from `remove_unless_held` until this process, or what it becomes, ends."""
    _share(os.open(path, os.O_RDONLY))
    path.stat()  # it may have been removed while we waited


def remove_unless_held(path: Path) -> bool:
    """Whether it is gone."""
    try:
        _remove(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True
