"""Seats the Nemesis expert of release d51c234 in today's game, from a process of its own."""

import atexit
import json
import os
import sys
from functools import cache
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen
from typing import Any, Final

from gamenight import Bot, Perspective
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.bots.players import Casual

# This runs on the release. It answers null to a position that it cannot read.
_PROGRAM: Final = """
import json, sys, gamenight
game = gamenight.load("nemesis", players=4, mode="semi-coop")
for line in sys.stdin:
    method, position, seat, claims, seed = json.loads(line)
    try:
        known = gamenight.Perspective(game.state_from_position(position), seat, claims)
    except gamenight.GamenightError:
        reply = None
    else:
        bot = gamenight.make_bot("expert", seed)
        if method == "speak":
            reply = bot.speak(known)
        else:
            reply = known.action_to_string(bot.choose(known)) if known.legal_actions() else None
    print(json.dumps(reply), flush=True)
"""


@cache
def _process(checkout: Path) -> "Popen[str]":
    env = os.environ | {"PYTHONPATH": str(checkout / "src")}
    process = Popen([sys.executable, "-BPc", _PROGRAM], stdin=PIPE, stdout=PIPE, env=env, text=True)
    atexit.register(process.communicate)
    return process


class ReleasedExpert(Bot):
    """For four seats in semi-co-op. It makes claims, and gives no real answer to a question.

    Today's casual stands in at a prompt that the release lacks, such as for a Careful Move's noise.
    """

    def __init__(self, checkout: Path, rng: Random) -> None:
        super().__init__(rng)
        self.checkout = checkout
        self.choices = 0
        self.stood_in = 0

    def choose(self, perspective: Perspective) -> int:
        legal = {perspective.action_to_string(it): it for it in perspective.legal_actions()}
        if len(legal) == 1:
            return perspective.legal_actions()[0]
        self.choices += 1
        if (text := self._ask("choose", perspective)) in legal:
            return legal[text]
        self.stood_in += 1
        return Casual(self.rng).choose(perspective)

    def speak(self, perspective: Perspective) -> list[str]:
        return self._ask("speak", perspective) or []

    def _ask(self, method: str, perspective: Perspective) -> Any:
        position = _to_version_1(perspective.resample(self.rng).position())
        request = method, position, perspective.seat, perspective.claims(), self.rng.getrandbits(32)
        process = _process(self.checkout)
        assert process.stdout is not None
        print(json.dumps(request), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())


def _to_version_1(position: Json) -> Json:
    """The steps that wait behind the prompt have changed since, but the expert never reads them."""
    if pending := position["pending"]:
        del pending["former_rules"], pending["checksums"], pending["stack"][:-1]
    return position | {"version": 1}
