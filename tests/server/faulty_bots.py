"""Bots that go wrong. A worker process imports them from here."""

import os
import time

from gamenight import Bot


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
