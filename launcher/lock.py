"""A lock between processes, which the system frees however its holder ends."""

import errno
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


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
