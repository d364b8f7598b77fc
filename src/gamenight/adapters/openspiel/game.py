"""A game, as OpenSpiel describes one."""

from typing import Any, ClassVar

import pyspiel

from gamenight.adapters.openspiel import parameters
from gamenight.adapters.openspiel.observers import InformationState, Observation
from gamenight.adapters.openspiel.recall import Recall
from gamenight.adapters.openspiel.state import SpielState
from gamenight.core.definition.game import Game
from gamenight.core.definition.options import player_option
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json

_Type = pyspiel.GameType
# OpenSpiel adds the decisions to the chance steps in 32 bits.
_LONGEST = 2**30 - 1
_CHANCE_STEPS_PER_TURN = 1000  # more than any turn has, or any set-up


def register(game_class: type[Game]) -> None:
    # A class, since OpenSpiel would crash on freeing a function after Python has ended.
    maker = type(game_class.__name__, (SpielGame,), {"game_class": game_class})
    pyspiel.register_game(_game_type(game_class, cooperative=False), maker)


def _game_type(game_class: type[Game], cooperative: bool) -> Any:
    players = player_option(game_class.offered_options)
    known = _Type.Information
    return _Type(
        short_name=f"gamenight_{game_class.name}",
        long_name=game_class.title,
        # Seats that are asked together answer lowest first, and learn nothing by waiting.
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=known.IMPERFECT_INFORMATION
        if game_class.has_secrets
        else known.PERFECT_INFORMATION,
        # No game has a constant sum, since the turn limit leaves no winner.
        utility=_Type.Utility.IDENTICAL if cooperative else _Type.Utility.GENERAL_SUM,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=players.most,
        min_num_players=players.least,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters.defaults(game_class),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game_class: ClassVar[type[Game]]

    def __init__(self, given: Json) -> None:
        game, settled = parameters.load(self.game_class, given)
        info = pyspiel.GameInfo(
            num_distinct_actions=game.num_distinct_actions(),
            # Outcomes keep the engine's ids, which follow the seats' actions.
            max_chance_outcomes=len(game.actions.texts),
            num_players=game.players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=min(game.most_decisions(), _LONGEST),
        )
        super().__init__(_game_type(self.game_class, game.is_cooperative()), info, settled)
        self.engine = game
        self._start = Recall(game.new_initial_state())

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self._start)

    def state_from_position(self, position: Json) -> SpielState:
        return SpielState(self, Recall(self.engine.state_from_position(position)))

    def max_chance_nodes_in_history(self) -> int:
        return min((self.engine.max_turns + 1) * _CHANCE_STEPS_PER_TURN, _LONGEST)

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Json | None = None
    ) -> Observation | InformationState | None:
        if isinstance(iig_obs_type, dict):  # how C++ calls, when it names no type
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise GamenightError("An observer takes no parameters.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        as_a_seat = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not kind.public_info or (self.engine.has_secrets and not as_a_seat):
            return None  # OpenSpiel's word for a kind that a game does not offer
        return InformationState() if kind.perfect_recall else Observation(self.engine)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own way would rebuild only the C++ half.
        return _load, (str(self),)


def _load(text: str) -> Any:
    return pyspiel.load_game(text)
