"""One agent that talks, with bots in the other seats."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

from gamenight.adapters.gymnasium import Observation, _AgainstBots  # first: it checks the extra

# isort: split
import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from gamenight.adapters.talk.environment import TalkEnvironment, games_with_talk, talk_id
from gamenight.adapters.talk.observer import TalkObserver
from gamenight.core.engine.state import action_id
from gamenight.core.errors import quote, require
from gamenight.core.jsontypes import Json
from gamenight.core.players.seats import HUMAN

__all__ = ["env"]

_ENTRY_POINT = f"{__name__}:_TalkingWithBots"


def env(name: str, **settings: Any) -> gymnasium.Env[Observation, Any]:
    """As `gymnasium.make` gives it, but with no wrapper."""
    made = _TalkingWithBots(name, **settings)
    made.spec = EnvSpec(talk_id(name), _ENTRY_POINT, kwargs={"name": name, **settings})
    return made


class _TalkingWithBots(_AgainstBots, TalkEnvironment):
    _settings = ("temperaments", *_AgainstBots._settings)
    _observer: TalkObserver

    def __init__(
        self, name: str, *, temperaments: Sequence[str | None] | None = None, **settings: Any
    ) -> None:
        super().__init__(name, **settings)
        others = self.game.players - 1
        self._temperaments = [None] * others if temperaments is None else temperaments
        require(
            isinstance(self._temperaments, list | tuple) and len(self._temperaments) == others,
            f"temperaments is a list with one for each opponent, not {quote(temperaments)}.",
        )

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Json]:
        """An illegal action changes nothing, and sets `illegal_action` in the info."""
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No game is under way; call reset() first.")
        if legal := action_id(action) in self._legal():
            self._act(action)
            self._playing = not self.game_state.is_terminal()
        earned = self._rewards.collect(self.game_state, self.seat)
        observation, info = self._report(earned, illegal=not legal)
        return observation, sum(earned.values()), *self._ending(), info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._mask(self.seat).view(np.bool_)

    def claims(self) -> list[Json]:
        """Each seat's latest claim on each topic, oldest first."""
        return self.match.claims()

    def _let_bots_play(self) -> None:
        """Only a reset comes here."""
        seat, bots, temperaments = self.seat, self._opponents, self._temperaments
        self._begin(
            [*bots[:seat], HUMAN, *bots[seat:]], [*temperaments[:seat], None, *temperaments[seat:]]
        )

    def _report(self, earned: dict[str, float], illegal: bool) -> tuple[Observation, Json]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self._mask(self.seat), "illegal_action": illegal}
        return self._observation(self.seat), info | self._info(earned)


for _name in games_with_talk():
    gymnasium.register(talk_id(_name), _ENTRY_POINT, kwargs={"name": _name})
