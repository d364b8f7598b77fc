"""How long a bot that searches may think, so that nobody waits long for its go."""

from gamenight.core.definition.budget import Budget

GO_MS = 1500  # for all of a seat's steps in one go
STEP_MS = 400
PACED_MS = 100  # within the pause over a private prompt, which hides whether there was a choice
UNATTENDED_MS = 50  # once no person is playing, so that skipping to the end stays quick


def most(attended: bool, paced: bool) -> int:
    """The most milliseconds that a bot may think about one step."""
    return PACED_MS if paced else STEP_MS if attended else UNATTENDED_MS


class TimeBudget:
    """A step gets at most half of what is left, so any number of them fit.

    Steps are charged what they were given, since the time that they took might rest on a secret.
    """

    def __init__(self) -> None:
        self._go = -1
        self._left: dict[int, int] = {}

    def grant(self, go: int, seat: int, most: int) -> Budget:
        if go != self._go:
            self._go, self._left = go, {}
        left = self._left.get(seat, GO_MS)
        ms = min(most, left // 2)
        self._left[seat] = left - ms
        return Budget(ms=ms) if ms else Budget(playouts=1)
