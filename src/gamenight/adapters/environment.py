"""What the PettingZoo and Gymnasium environments have in common."""

import sys
from collections.abc import Mapping
from difflib import get_close_matches
from random import Random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray

from gamenight.adapters import tensors
from gamenight.adapters.rewards import Rewards, Shaping
from gamenight.core import registry
from gamenight.core.engine.narrator import numbered
from gamenight.core.engine.outcome import TURN_LIMIT
from gamenight.core.engine.state import CHANCE, State
from gamenight.core.errors import GamenightError, quote, unknown
from gamenight.core.jsontypes import Json

RENDER_MODES = ["ansi", "human"]
BYTE = np.dtype(np.uint8)
FLAG = np.dtype(np.int8)  # what Discrete.sample takes as a mask


def versioned_id(name: str) -> str:
    return f"gamenight/{name}-v{registry.load(name).observer().version}"


def _is_misspelt(key: object) -> bool:
    """Whether a reset option looks like a misspelt `position`, or a key inside one."""
    near = get_close_matches(str(key).lower(), ["position"], cutoff=0.8)
    return key == "game" or (bool(near) and key != "position")


class Environment:
    """A game that takes its own chance steps. `game_state` holds every secret."""

    _settings: ClassVar[tuple[str, ...]] = ("rules", "shaped", "auto_pay", "render_mode")

    def __init__(
        self,
        name: str,
        *,
        render_mode: str | None = None,
        shaped: Shaping = False,
        auto_pay: bool = False,
        **options: object,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise unknown("render_mode", render_mode, RENDER_MODES)
        if not isinstance(auto_pay, bool):
            raise GamenightError(f"auto_pay is True or False, not {quote(auto_pay)}.")
        # The game would refuse these too, but offer only its own options in their place.
        known = [it.name for it in registry.game_class(name).offered_options] + [*self._settings]
        for key in options:
            if key not in known:
                raise unknown("option", key, known)
        self.render_mode = render_mode
        self.game = registry.load(name, **options)
        self.game_state = self.game.new_initial_state()
        self._observer = self.game.observer()
        self._rewards = Rewards(self._observer, shaped)
        self._auto_pay = auto_pay
        self._dice = Random()
        self._is_seeded = False

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Copies are handed to workers, which would otherwise all play the same games."""
        self.__dict__.update(state)
        if not self._is_seeded:
            self._reseed()

    def _reseed(self) -> None:
        self._dice = Random()

    @property
    def observation_slices(self) -> dict[str, slice]:
        return tensors.slices(self._observer)

    @property
    def observation_labels(self) -> list[str]:
        return tensors.labels(self._observer)

    @property
    def action_labels(self) -> list[str]:
        return self.game.actions.texts[: self.game.num_distinct_actions()]

    def split(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """An observation, or a batch of them, as its parts in their own shapes."""
        return tensors.split(self._observer, observation)

    def _observation_box(self) -> spaces.Space[Any]:
        return spaces.Box(0, np.array(self._observer.most, BYTE), dtype=np.uint8)

    def _start_state(self, options: Mapping[str, Any] | None) -> State:
        """Where a reset with these options starts."""
        # PettingZoo wants other unknown options ignored.
        if options is not None and (
            not isinstance(options, Mapping) or any(map(_is_misspelt, options))
        ):
            raise GamenightError('To start from a position, pass options={"position": …}.')
        if options is None or options.get("position") is None:
            return self.game.new_initial_state()
        state = self.game.state_from_position(options["position"])
        if state.is_terminal():
            raise GamenightError("The game is over in that position, so no episode starts there.")
        return state

    def _advance(self) -> None:
        """Take chance steps and automatic payments, until a seat must decide."""
        state = self.game_state
        while True:
            if state.actor == CHANCE:
                self._take(state.sample_chance(self._dice))
            elif self._auto_pay and (payment := self._payment()) is not None:
                self._take(payment)
            else:
                return

    def _take(self, action: SupportsIndex) -> None:
        self.game_state.apply_action(action)

    def _payment(self) -> int | None:
        return self._observer.payment(self.game_state)

    def _ending(self) -> tuple[bool, bool]:
        """Whether the episode is terminated, and whether it is truncated."""
        outcome = self.game_state.outcome()
        if outcome is None:
            return False, False
        return outcome.reason != TURN_LIMIT, outcome.reason == TURN_LIMIT

    def _info(self, reward_parts: dict[str, float]) -> Json:
        info: Json = {"reward_parts": reward_parts} if self._rewards.shaped else {}
        if outcome := self.game_state.outcome():
            info["outcome"] = outcome.to_json()
        return info

    def _render(self, seat: int | None) -> str | None:
        if self.render_mode is None:
            logger.warn('Nothing is rendered. Make the environment with render_mode="ansi".')
            return None
        narrator, view = self.game.narrator(), self.game_state.view(seat)
        names = numbered(self.game.players)
        lines = [narrator.picture(view, names)]
        if outcome := self.game_state.outcome():
            lines.append(narrator.result(outcome, view, names))
        elif view["asked"]:
            lines.append(narrator.prompt(view, names))
        if self.render_mode == "ansi":
            return "\n".join(lines)
        # Redirected output on Windows has no box-drawing letters.
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        print("\n".join(lines).encode(encoding, "replace").decode(encoding), end="\n\n")
        return None
