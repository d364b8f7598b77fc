"""Every game as a Gymnasium environment: one agent, with bots in the other seats.

See docs/researchers/ai.md.
"""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from numbers import Integral
from operator import index
from random import Random
from typing import Any, SupportsIndex

from gamenight.core.extras import require_extra

# ruff: noqa: E402
require_extra("rl", "The Gymnasium adapter", "gymnasium", "numpy")

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from gamenight.adapters.batch import Batch
from gamenight.adapters.environment import BYTE, FLAG, RENDER_MODES, Environment, versioned_id
from gamenight.core import registry
from gamenight.core.definition.bot import Bot, ask
from gamenight.core.definition.game import Game
from gamenight.core.engine.state import TERMINAL, action_id
from gamenight.core.errors import GamenightError, quote, unknown
from gamenight.core.jsontypes import Json
from gamenight.core.players.bot_spec import BotSpec, bot_spec, name_of
from gamenight.core.talk.conversation import Conversation, words

__all__ = ["env", "vector_env"]

Observation = NDArray[np.uint8]
Opponent = str | Bot | type[Bot]
_ENTRY_POINT = f"{__name__}:_AgainstBots"
_TRIES = 100  # tries at an episode that lasts until the agent's first decision
_OWN_GENERATOR = -1  # Gymnasium's seed once the user has set `np_random`


def env(name: str, **settings: Any) -> gymnasium.Env[Observation, Any]:
    """The game's newest environment, as `gymnasium.make` gives it but with no wrapper."""
    made = _AgainstBots(name, **settings)
    made.spec = EnvSpec(versioned_id(name), _ENTRY_POINT, kwargs={"name": name, **settings})
    return made


def vector_env(
    name: str,
    num_envs: int,
    *,
    copy: bool = True,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **settings: Any,
) -> Batch:
    """Several of the game's newest environment, which step together."""
    # It is no `vector_entry_point`, since `make_vec` would then refuse wrappers by default.
    if not isinstance(num_envs, Integral) or num_envs < 1:
        raise GamenightError(f"num_envs is a whole number from 1, not {quote(num_envs)}.")
    modes = [it.value for it in AutoresetMode]
    if not isinstance(autoreset_mode, AutoresetMode) and autoreset_mode not in modes:
        raise unknown("autoreset_mode", autoreset_mode, modes)
    make = partial(gymnasium.make, versioned_id(name), **{"disable_env_checker": True} | settings)
    return Batch([make] * num_envs, copy, AutoresetMode(autoreset_mode))


class _AgainstBots(Environment, gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012
    _settings = ("seat", "opponents", *Environment._settings)

    def __init__(
        self,
        name: str,
        *,
        opponents: Opponent | Sequence[Opponent] | None = None,
        seat: SupportsIndex | None = 0,
        **settings: Any,
    ) -> None:
        super().__init__(name, **settings)
        self.observation_space = self._observation_box()
        self.action_space = gymnasium.spaces.Discrete(len(self.action_labels))
        self._opponents = _lineup(self.game, opponents)
        self._draws_seat = seat is None
        self.seat = 0 if seat is None else self.game_state._seat(seat)
        self._bots: dict[int, Bot] = {}
        self._talk = Conversation(self.game, [])
        self._playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Json]:
        start = self._start_state(options)
        super().reset(seed=None if seed is None else index(seed))
        self._is_seeded |= seed is not None
        self._playing = False
        self._dice = self._generator()
        if self._draws_seat:
            self.seat = int(self.np_random.integers(self.game.players))
        others = [seat for seat in range(self.game.players) if seat != self.seat]
        self._bots = {
            seat: it.make(self._generator()) if isinstance(it, BotSpec) else it
            for seat, it in zip(others, self._opponents, strict=True)
        }
        for _ in range(_TRIES):
            self.game_state = start.clone()
            self._talk = Conversation(self.game, [])
            if self.game_state.at_rest():
                self._talk.pause(self.game_state)
            self._let_bots_play()
            if self.game_state.actor != TERMINAL:
                self._playing = True
                self._rewards.start(self.game_state, self.seat)
                return self._report(self._rewards.nothing(), illegal=False)
        raise GamenightError(
            f"In {_TRIES} tries, the game ended before seat {self.seat} had a decision."
            " Choose another seat or position, or a higher max_turns."
        )

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Json]:
        """An illegal action changes nothing, and sets `illegal_action` in the info."""
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No game is under way; call reset() first.")
        state = self.game_state
        legal = action_id(action) in state.legal_actions()
        if legal:
            self._take(action)
            self._let_bots_play()
            self._playing = state.actor != TERMINAL
        earned = self._rewards.collect(state, self.seat)
        observation, info = self._report(earned, illegal=not legal)
        return observation, sum(earned.values()), *self._ending(), info

    def action_masks(self) -> NDArray[np.bool_]:
        return np.frombuffer(self._observer.mask(self.game_state, self.seat), np.bool_)

    def claims(self) -> list[Json]:
        """Each bot's latest claim on each topic, oldest first."""
        return deepcopy(self._talk.hearsay.for_bots())

    def render(self) -> Any:
        """What the agent's seat sees."""
        return self._render(self.seat)

    def _reseed(self) -> None:
        if self._np_random_seed == _OWN_GENERATOR:
            return
        super()._reseed()
        self._np_random = self._np_random_seed = None  # Gymnasium draws a seed when it needs one
        for bot, opponent in zip(self._bots.values(), self._opponents, strict=False):
            if isinstance(opponent, BotSpec):
                bot.rng.seed()

    def _generator(self) -> Random:
        return Random(int(self.np_random.integers(2**63)))

    def _let_bots_play(self) -> None:
        state = self.game_state
        while True:
            self._advance()
            self._hear_bots()
            if state.actor in (self.seat, TERMINAL):
                return
            self._take(ask(self._bots[state.actor], self._talk.perspective(state, state.actor)))

    def _hear_bots(self) -> None:
        talk, state = self._talk, self.game_state
        while self._bots and (cue := talk.next_cue(state, self._bots)):
            for say in words(self._bots[cue.seat], talk.perspective(state, cue.seat), cue):
                talk.say(say, cue.seat, "", state.turn)

    def _take(self, action: SupportsIndex) -> None:
        actor = self.game_state.actor
        self.game_state.events = self._talk.events if self._talk.needs_events else None
        super()._take(action)
        self.game_state.events = None
        self._talk.follow(actor, self.game_state)

    def _payment(self) -> int | None:
        # Bots pay as they see fit.
        return super()._payment() if self.game_state.actor == self.seat else None

    def _report(self, earned: dict[str, float], illegal: bool) -> tuple[Observation, Json]:
        observer, state = self._observer, self.game_state
        if self.render_mode == "human":
            self.render()
        mask = np.frombuffer(observer.mask(state, self.seat), FLAG)
        info = {"action_mask": mask, "illegal_action": illegal, **self._info(earned)}
        return np.frombuffer(observer.observe(state, self.seat), BYTE), info


def _lineup(game: Game, opponents: object) -> list[BotSpec | Bot]:
    """An opponent for each other seat, in seat order."""
    wanted = game.default_bot if opponents is None else opponents
    others = game.players - 1
    if not isinstance(wanted, list | tuple):
        return [_opponent(game, wanted)] * others
    if len(wanted) != others:
        raise GamenightError(
            f"With {game.players} players, opponents is one bot or a list of {others},"
            f" not of {len(wanted)}."
        )
    return [_opponent(game, it) for it in wanted]


def _opponent(game: Game, wanted: object) -> BotSpec | Bot:
    if isinstance(wanted, Bot):
        return wanted
    if isinstance(wanted, type) and issubclass(wanted, Bot):
        return BotSpec(name_of(wanted), wanted)
    if not isinstance(wanted, str):
        raise GamenightError(f"An opponent is a bot's name or a Bot, not {quote(wanted)}.")
    return bot_spec(game, wanted)


for _name in [game.name for game in registry.playable()]:
    gymnasium.register(versioned_id(_name), _ENTRY_POINT, kwargs={"name": _name})
