"""Ctrl-C, a closed terminal and a polite kill, turned into one exception."""

import signal
import threading
from types import FrameType
from typing import Any, Final, Self

_NAMES: Final = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class Stopped(BaseException):
    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.status = 128 + number  # as a shell reports it


class SignalTrap:
    """Raises Stopped once at most, so that a second Ctrl-C cannot cut short the saving."""

    def __init__(self) -> None:
        self.armed = True
        self._before: dict[int, Any] = {}

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            for name in _NAMES:
                number = getattr(signal, name, None)
                under_nohup = name == "SIGHUP" and number and _is_ignored(number)
                if number is not None and not under_nohup:
                    self._before[number] = signal.signal(number, self._stop)
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)

    def _stop(self, number: int, _: FrameType | None) -> None:
        if self.armed:
            self.armed = False
            raise Stopped(number)


def _is_ignored(number: int) -> bool:
    return signal.getsignal(number) == signal.SIG_IGN
