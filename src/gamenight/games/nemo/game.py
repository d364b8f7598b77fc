"""The class that the registry loads for Finding Nemo."""

from collections.abc import Mapping
from typing import ClassVar

from gamenight.core.definition import options
from gamenight.core.definition.analyst import Analyst
from gamenight.core.definition.bot import Bot
from gamenight.core.definition.components import Doubt
from gamenight.core.definition.game import Game
from gamenight.core.definition.observation import Observer
from gamenight.core.definition.options import Option
from gamenight.core.engine.narrator import Narrator
from gamenight.core.jsontypes import Json
from gamenight.games.nemo import drawing, endings
from gamenight.games.nemo.bots.expert import Expert
from gamenight.games.nemo.bots.heuristic import Casual, Gentle
from gamenight.games.nemo.components import Board
from gamenight.games.nemo.observation import NemoObserver
from gamenight.games.nemo.report import NemoAnalyst
from gamenight.games.nemo.rules import NemoState
from gamenight.games.nemo.text import NemoNarrator


class Nemo(Game):
    name: ClassVar[str] = "nemo"
    title: ClassVar[str] = "Finding Nemo"
    blurb: ClassVar[str] = "Mend the broken pipes and be the first to swim home to the ocean."
    who_starts: ClassVar[str] = "The youngest player starts."
    pawns: ClassVar[tuple[str, ...]] = ("seahorse", "turtle", "crab", "octopus")
    default_bot: ClassVar[str] = "gentle"
    offered_options: ClassVar[tuple[Option, ...]] = (
        options.players(2, 4),
        options.max_turns(100_000),
    )

    def __init__(self, options: Mapping[str, object], rules: Mapping[str, object]) -> None:
        super().__init__(options, rules)
        self.board = Board(self.rules, self.actions)

    def new_initial_state(self) -> NemoState:
        return NemoState(self, self.board)

    def bots(self) -> dict[str, type[Bot]]:
        return {"gentle": Gentle, "casual": Casual, "expert": Expert}

    def analyst(self) -> Analyst:
        return NemoAnalyst(self.board)

    def narrator(self) -> Narrator:
        return NemoNarrator(self.rules)

    def observer(self) -> Observer:
        return NemoObserver(self)

    def most_decisions(self) -> int:
        # Each player picks a START. A turn has at most two tiles, their spaces and a swim.
        return self.players + 5 * self.max_turns

    def is_half_made(self, view: Json) -> bool:
        return bool(view["step"] == "at")

    def tidy_rules(self, changes: Json) -> Json:
        board = changes.get("board")
        return {**changes, "board": drawing.tidy(board)} if isinstance(board, str) else changes

    def spelling_doubts(self, changes: Json) -> list[Doubt]:
        board = changes.get("board")
        return drawing.doubts(board) if isinstance(board, str) else []

    def rules_in_ascii(self, text: str) -> str:
        return text.translate(str.maketrans(drawing.KEYS))

    def rule_doubts(self) -> list[Doubt]:
        return endings.doubts(self.board, self.players)

    def _check_rules(self) -> None:
        from gamenight.games.nemo import schema

        schema.check_rules(self.rules, self.players)

    def _restore(self, position: Json) -> NemoState:
        from gamenight.games.nemo import schema

        return schema.restore(self.new_initial_state(), position)
