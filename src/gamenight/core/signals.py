"""Ctrl-C, a closed terminal and a polite kill."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Final

_NAMES: Final = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@contextmanager
def on_stop(handler: Callable[[int], object]) -> Iterator[None]:
    """Within the block, those signals call the handler with a shell's exit status for them."""
    with ExitStack() as restore:
        for name in _NAMES if threading.current_thread() is threading.main_thread() else ():
            number = getattr(signal, name, None)
            # Under nohup, SIGHUP is ignored and must stay so.
            if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
                before = signal.signal(number, lambda it, _: handler(128 + it))
                restore.callback(signal.signal, number, before)
        yield
