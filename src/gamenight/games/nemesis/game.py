"""What the registry loads: Nemesis, with its packs, options and house rules settled."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Final

from gamenight.core.definition import components
from gamenight.core.definition.analyst import Analyst
from gamenight.core.definition.bot import Bot
from gamenight.core.definition.components import Doubt, differences
from gamenight.core.definition.game import Game
from gamenight.core.definition.lesson import Lesson
from gamenight.core.definition.observation import Observer
from gamenight.core.definition.phrasebook import Phrasebook
from gamenight.core.definition.preferences import Preference
from gamenight.core.engine.narrator import Narrator
from gamenight.core.errors import listed
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis import lesson
from gamenight.games.nemesis.bots.players import Casual, Expert, Gentle
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.position import restore
from gamenight.games.nemesis.engine.rule_keys import pieces_missing_from, with_piece_tables
from gamenight.games.nemesis.engine.rules.setup import set_up
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.house_rules import cards, elsewhere, loops, presets, values
from gamenight.games.nemesis.migrations import from_version_1
from gamenight.games.nemesis.observer import NemesisObserver
from gamenight.games.nemesis.options import OfferedOptions, check_against, packs_of, settle
from gamenight.games.nemesis.packs import catalog_of, load_pack
from gamenight.games.nemesis.packs.pictures import sprite
from gamenight.games.nemesis.report import NemesisAnalyst
from gamenight.games.nemesis.state import NemesisState
from gamenight.games.nemesis.text import claims
from gamenight.games.nemesis.text.aids import reactions
from gamenight.games.nemesis.text.narrator import NemesisNarrator

_OWN_HEADINGS: Final = (*cards.SORTS, presets.HEADING)


class Nemesis(Game):
    name: ClassVar[str] = "nemesis"
    title: ClassVar[str] = "Nemesis"
    blurb: ClassVar[str] = "Wake on a failing ship, survive its intruders, and trust nobody."
    default_bot: ClassVar[str] = "casual"
    has_secrets: ClassVar[bool] = True
    offered_options: ClassVar[Any] = OfferedOptions()
    position_migrations: ClassVar[tuple[Callable[[Json], Json], ...]] = (from_version_1,)

    def __init__(
        self, options: Mapping[str, object], rules: Mapping[str, object], saved: bool = False
    ) -> None:
        """The rules of a `saved` game are whole: a piece that they do not list is left out."""
        settled = settle(options)
        packs = tuple(load_pack(name) for name in packs_of(settled))
        self._doubts: list[Doubt] = []
        if own := cards.tables_in(rules):
            own_pack, self._doubts = cards.pack_of(own, catalog_of(packs), saved)
            packs += (own_pack,)
        if presets.HEADING in rules:
            own[presets.HEADING] = values.tidied(rules[presets.HEADING], presets.HEADING)
        self.catalog = catalog_of(packs)
        if saved and (newer := pieces_missing_from(rules, self.catalog)):
            self.catalog = catalog_of(packs, newer)
        super().__init__(settled, self._components(rules))
        self.options = settled
        self.rules |= {heading: table for heading, table in own.items() if table != {}}
        check_against(settled, self.catalog)
        self.actions = self.catalog.notation.actions
        preset = presets.preset_of(settled, own.get(presets.HEADING, {}), self.catalog)
        self.ruleset = Ruleset(self.catalog, self.options, self.rules, preset)
        presets.check(preset, self.ruleset)
        loops.check(self.ruleset)
        self._start = NemesisState(self, self.ruleset)
        set_up(self._start)
        self._start.settle()

    def _components(self, rules: Mapping[str, object]) -> Json:
        """Those of the rules that change what this game has."""
        changes = {key: it for key, it in rules.items() if key not in _OWN_HEADINGS}
        if not changes:
            return {}
        changes, idle = elsewhere.sift(changes, self.default_rules(), self._other_defaults)
        if idle:
            message = f"Ignored, as only for another species or a module: {listed(idle, 5)}."
            self._doubts = [*self._doubts, Doubt(message, (idle[0],))]
        return changes

    def _other_defaults(self) -> list[Json]:
        return [components.parsed(_default_text(self.folder(), it)) for it in elsewhere.catalogs()]

    @classmethod
    def from_saved(cls, options: Mapping[str, object], rules: Mapping[str, object]) -> Game:
        return cls(options, rules, saved=True)

    def default_text(self) -> str:
        return _default_text(self.folder(), self.catalog)

    def new_initial_state(self) -> NemesisState:
        return self._start.clone()

    def bots(self) -> dict[str, type[Bot]]:
        return {"gentle": Gentle, "casual": Casual, "expert": Expert}

    def analyst(self) -> Analyst:
        return self._analyst

    @cached_property
    def _analyst(self) -> Analyst:
        """A simulation asks for it several times a game."""
        return NemesisAnalyst(self.ruleset)

    def narrator(self) -> Narrator:
        return self._narrator

    @cached_property
    def _narrator(self) -> Narrator:
        """A table asks for it several times a move."""
        return NemesisNarrator(self.ruleset)

    def pictures(self) -> str:
        return sprite(self.catalog)

    def observer(self) -> Observer:
        return NemesisObserver(self)

    def is_cooperative(self) -> bool:
        return self.ruleset.solo or self.ruleset.coop

    def lesson(self) -> Lesson:
        return lesson.lesson(Nemesis(lesson.OPTIONS, {}))

    def preferences(self) -> list[Preference]:
        return reactions.preferences(self.ruleset)

    def standing_answer(self, view: Json, preferences: Mapping[str, str]) -> str | None:
        return reactions.standing_answer(view, preferences[reactions.INTERRUPTIONS], self.ruleset)

    def still_playing(self, view: Json, seat: int) -> bool:
        awake = view["crew"][seat]["status"] == "awake"
        return awake or seat == view["intruder_player"] or seat in view["asked"]

    def is_half_made(self, view: Json) -> bool:
        return view["step"] in ("declare", "pay", "discard-any")

    def phrasebook(self) -> Phrasebook:
        return self._phrasebook

    @cached_property
    def _phrasebook(self) -> Phrasebook:
        return claims.phrasebook(self, self.ruleset)

    def rule_doubts(self) -> list[Doubt]:
        return self._doubts + self._edition_doubts()

    def _edition_doubts(self) -> list[Doubt]:
        changed = [it["key"] for it in differences(self.default_rules(), self.rules)]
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

        schema.check_rules(self.rules, self.catalog)

    def _restore(self, position: Json) -> NemesisState:
        state = self.new_initial_state()
        restore(state, position)
        return state


@lru_cache(32)
def _default_text(folder: Path, catalog: Catalog) -> str:
    return with_piece_tables(components.default_text(folder), catalog)
