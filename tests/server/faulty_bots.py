"""Bots that go wrong, and a long task. A worker process imports them from here."""

import os
import time

from gamenight import Bot
from gamenight.server.bots import workers


class Raising(Bot):
    def choose(self, perspective):
        return 1 // 0


class Telling(Bot):
    def choose(self, perspective):
        return -os.getpid()


class Dying(Bot):
    def choose(self, perspective):
        os._exit(1)


class Dreaming(Bot):
    def choose(self, perspective):
        time.sleep(3600)


def in_three_pieces():
    time.sleep(2 * workers.PIECE_SECONDS)
    workers.pause()
    workers.pause(0.5)
    return os.getpid()
