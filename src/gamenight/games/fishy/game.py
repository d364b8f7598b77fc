"""The class that the registry loads for Fishy Tactics."""

from collections.abc import Mapping
from typing import ClassVar

from gamenight.core.definition import options
from gamenight.core.definition.analyst import Analyst
from gamenight.core.definition.bot import Bot
from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import Observer
from gamenight.core.definition.options import Option
from gamenight.core.engine.narrator import Narrator
from gamenight.core.jsontypes import Json
from gamenight.games.fishy.bots.expert import Expert
from gamenight.games.fishy.bots.heuristic import Casual, Gentle
from gamenight.games.fishy.components import Pond, spelt_out
from gamenight.games.fishy.observation import FishyObserver
from gamenight.games.fishy.report import FishyAnalyst
from gamenight.games.fishy.rules import FishyState
from gamenight.games.fishy.text import FishyNarrator


class Fishy(Game):
    name: ClassVar[str] = "fishy"
    title: ClassVar[str] = "Fishy Tactics"
    blurb: ClassVar[str] = "Tow the best fish to your dock before the crocodile eats them."
    who_starts: ClassVar[str] = "Whoever last went fishing starts."
    pawns: ClassVar[tuple[str, ...]] = ("otter", "heron", "frog", "bear")
    default_bot: ClassVar[str] = "casual"
    offered_options: ClassVar[tuple[Option, ...]] = (options.players(2, 4), options.max_turns(5000))

    def __init__(self, options: Mapping[str, object], rules: Mapping[str, object]) -> None:
        super().__init__(options, rules)
        self.pond = Pond(self.rules, self.players, self.actions)

    def new_initial_state(self) -> FishyState:
        return FishyState(self, self.pond)

    def bots(self) -> dict[str, type[Bot]]:
        return {"gentle": Gentle, "casual": Casual, "expert": Expert}

    def analyst(self) -> Analyst:
        return FishyAnalyst()

    def narrator(self) -> Narrator:
        return FishyNarrator(self.rules)

    def observer(self) -> Observer:
        return FishyObserver(self)

    def most_decisions(self) -> int:
        # Each player picks a dock. A turn then has two decisions: a fish, and where it goes.
        return self.players + 2 * self.max_turns

    def is_half_made(self, view: Json) -> bool:
        return bool(view["step"] == "to")

    def tidy_rules(self, changes: Json) -> Json:
        spinner = changes.get("spinner")
        if not isinstance(spinner, list):
            return changes
        spinner = [spelt_out(it) if isinstance(it, str) else it for it in spinner]
        return {**changes, "spinner": spinner}

    def _check_rules(self) -> None:
        from gamenight.games.fishy import schema

        schema.check_rules(self.rules)

    def _restore(self, position: Json) -> FishyState:
        from gamenight.games.fishy import schema

        return schema.restore(self.new_initial_state(), position)
