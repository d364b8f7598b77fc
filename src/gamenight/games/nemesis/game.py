"""The box: what the registry loads."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from gamenight.core.definition import options
from gamenight.core.definition.analyst import Analyst
from gamenight.core.definition.bot import Bot
from gamenight.core.definition.components import Doubt, differences
from gamenight.core.definition.game import Game
from gamenight.core.definition.lesson import Lesson
from gamenight.core.definition.observation import Observer
from gamenight.core.definition.options import Choice, Distinct, Option
from gamenight.core.definition.phrasebook import Phrasebook
from gamenight.core.definition.preferences import Preference
from gamenight.core.engine.narrator import Narrator
from gamenight.core.errors import GamenightError
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis import lesson
from gamenight.games.nemesis.aids import reactions
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.names import CHARACTERS, MOST_PLAYERS
from gamenight.games.nemesis.components.words import ACTIONS
from gamenight.games.nemesis.narration import claims
from gamenight.games.nemesis.narration.narrator import NemesisNarrator
from gamenight.games.nemesis.observation.observer import NemesisObserver
from gamenight.games.nemesis.positions.position import from_version_1, restore
from gamenight.games.nemesis.report import NemesisAnalyst
from gamenight.games.nemesis.rules.setup import set_up
from gamenight.games.nemesis.state import NemesisState
from gamenight.games.nemesis.strategy.bots import Casual, Expert


class Nemesis(Game):
    name: ClassVar[str] = "nemesis"
    title: ClassVar[str] = "Nemesis"
    blurb: ClassVar[str] = "Wake on a failing ship, survive its intruders, and trust nobody."
    default_bot: ClassVar[str] = "casual"
    has_secrets: ClassVar[bool] = True
    offered_options: ClassVar[tuple[Option, ...]] = (
        options.players(1, MOST_PLAYERS, default=2),
        Choice("mode", "Mode (one player is always solo)", ("semi-coop", "coop", "solo")),
        Choice("board", "Side of the board", ("basic", "alternative")),
        Choice("intruder_player", "The first to die may play the intruders", (False, True)),
        Choice("edition", "Follow the rulebook, or a summary of it", ("rulebook", "summary")),
        Choice("death_objectives", "Objectives may ask for a player's death", (True, False)),
        Choice("open_hands", "In co-op, all know what one knows", (True, False)),
        Distinct("characters", "Characters by seat, in place of the draft", CHARACTERS),
        options.max_turns(100),
    )
    position_migrations: ClassVar[tuple[Callable[[Json], Json], ...]] = (from_version_1,)

    def __init__(self, options: Mapping[str, object], rules: Mapping[str, object]) -> None:
        alone = {"players": 1} if str(options.get("mode")).lower() == "solo" else {}
        super().__init__({**alone, **options}, rules)
        _reconcile(self.options, options)
        self.players = self.options["players"]
        self.actions = ACTIONS
        self.box = Box(self.options, self.rules)

    def new_initial_state(self) -> NemesisState:
        state = NemesisState(self, self.box)
        set_up(state)
        state.settle()
        return state

    def bots(self) -> dict[str, type[Bot]]:
        return {"casual": Casual, "expert": Expert}

    def analyst(self) -> Analyst:
        return NemesisAnalyst()

    def narrator(self) -> Narrator:
        return NemesisNarrator(self.box)

    def observer(self) -> Observer:
        return NemesisObserver(self)

    def is_cooperative(self) -> bool:
        return self.box.solo or self.box.coop

    def lesson(self) -> Lesson:
        return lesson.lesson(Nemesis(lesson.OPTIONS, {}))

    def preferences(self) -> list[Preference]:
        return reactions.preferences(self.box)

    def standing_answer(self, view: Json, preferences: Mapping[str, str]) -> str | None:
        return reactions.standing_answer(view, preferences[reactions.INTERRUPTIONS])

    def still_playing(self, view: Json, seat: int) -> bool:
        awake = view["crew"][seat]["status"] == "awake"
        return awake or seat == view["intruder_player"] or seat in view["asked"]

    def is_half_made(self, view: Json) -> bool:
        return view["step"] in ("declare", "pay", "discard-any")

    def phrasebook(self) -> Phrasebook:
        return claims.phrasebook(self.box)

    def rule_doubts(self) -> list[Doubt]:
        changed = [it["key"] for it in differences(self.folder(), self.rules)]
        if self.options["edition"] != "summary":
            return [
                Doubt(f"{key} does nothing without edition=summary.", (key,))
                for key in changed
                if key.startswith("summary.") and key.removeprefix("summary.") not in changed
            ]
        return [
            Doubt(f"{key} does nothing with edition=summary. Set summary.{key}.", (key,))
            for key in ("noise_die", "test_everyone")
            if key in changed
            and f"summary.{key}" not in changed
            and self.rules[key] != self.rules["summary"][key]
        ]

    def _check_rules(self) -> None:
        from gamenight.games.nemesis import schema

        schema.check_rules(self.rules)

    def _restore(self, position: Json) -> NemesisState:
        state = self.new_initial_state()
        restore(state, position)
        return state


def _reconcile(settled: Json, given: Mapping[str, object]) -> None:
    """Some defaults depend on other options, and some values rule each other out."""
    if settled["characters"] and "players" not in given and settled["mode"] != "solo":
        settled["players"] = min(len(settled["characters"]), MOST_PLAYERS)
    players = settled["players"]
    if players == 1 and "mode" not in given:
        settled["mode"] = "solo"
    mode = settled["mode"]
    if mode != "coop" and "open_hands" not in given:
        settled["open_hands"] = False
    if (mode == "solo") != (players == 1):
        raise GamenightError("Solo is for 1 player; semi-coop and coop are for 2 to 5.")
    if settled["open_hands"] and mode != "coop":
        raise GamenightError("open_hands is only for mode=coop.")
    if settled["intruder_player"] and mode != "semi-coop":
        raise GamenightError("intruder_player is only for mode=semi-coop.")
    if settled["characters"] is not None and len(settled["characters"]) != players:
        raise GamenightError(f"characters needs one name for each of the {players} players.")
