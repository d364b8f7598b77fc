"""What a simulation counts: who lives, who wins, how the rest die, and the ship's fate."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import ClassVar, Final

from gamenight.core.definition.analyst import (
    COURSE,
    Analyst,
    Chart,
    Piece,
    Rate,
    Sort,
    Split,
    Spread,
    Usage,
)
from gamenight.core.engine.outcome import TURN_LIMIT
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.search import Find
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.cards import DrawCard
from gamenight.games.nemesis.engine.rules.face_down import SettleEngine, SettleTile, SettleToken
from gamenight.games.nemesis.engine.rules.noise import RollNoise
from gamenight.games.nemesis.engine.rules.objectives import ChooseObjectives, arrival
from gamenight.games.nemesis.engine.rules.setup import ChooseRole
from gamenight.games.nemesis.engine.ruleset import Ruleset
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.packs import catalog_of, load_pack
from gamenight.games.nemesis.packs.shipped import CHARACTERS, SPECIES
from gamenight.games.nemesis.text.phrases import PLACES
from gamenight.games.nemesis.text.usage import Pieces

_WRECKS: Final = {
    "fire": "destroyed by fire",
    "malfunction": "destroyed by malfunctions",
    "self-destruct": "self-destructed",
    "engines": "engines failed",
}
_UNDECIDED: Final = "none chosen"


class NemesisAnalyst(Analyst):
    columns: ClassVar[tuple[str, ...]] = ("ship", "survivors")
    seat_columns: ClassVar[tuple[str, ...]] = (
        "character",
        "objective",
        "survived",
        "status",
        "death",
        "death_turn",
    )
    omits: ClassVar[tuple[str, ...]] = ("reason",)
    has_tastes: ClassVar[bool] = True

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    @cached_property
    def _pieces(self) -> Pieces:
        return Pieces(self._rules)

    def charts(self) -> dict[str, list[Chart]]:
        played = "Of those who played each character, the share who"
        kept = "Of those who kept each objective, the share who"
        died = "When characters died. The final checks count as the last turn."
        rules = self._rules
        cast = [*rules.cast, *rules.drafted] if NONE in rules.cast else rules.cast
        roles = [rules.characters[it].title for it in cast if it != NONE]
        decks = [rules.objective_decks[deck] for decks in rules.dealt_from for deck in decks]
        goals = [rules.objectives[card].title for deck in decks for card in deck]
        by_role = partial(Rate, by="character", expected=roles)
        by_goal = partial(Rate, by="objective", expected=goals)
        return {
            COURSE: [
                Split("The ship's fate", "The share of games that ended each way.", of="ship"),
                Split("The crew's fate", "Where each character was at the end.", of="status"),
            ],
            "Characters": [
                by_role("Survival by character", f"{played} survived.", of="survived"),
                by_role("Wins by character", f"{played} won.", of="won"),
            ],
            "Objectives": [
                by_goal("Survival by objective", f"{kept} survived.", of="survived"),
                by_goal("Wins by objective", f"{kept} won.", of="won"),
            ],
            "Deaths": [
                Spread("Turns of death", died, of="death_turn", unit="turn"),
                Split("Causes of death", "Each cause's share of all deaths.", of="death"),
            ],
        }

    def facts(self, state: State, steps: list[tuple[int, int]]) -> Json:
        assert isinstance(state, GameState)
        return {"ship": _fate(state), "survivors": sum(it.has_left() for it in state.crew)}

    def seat_facts(self, state: State, steps: list[tuple[int, int]], seat: int) -> Json:
        assert isinstance(state, GameState)
        character = state.crew[seat]
        objectives = character.live_objectives()
        causes = {it.name: it.title for it in state.rules.catalog.causes}
        cause = causes.get(character.death) if character.status == ids.DEAD else None
        return {
            "character": state.rules.characters[character.role].title,
            "objective": state.rules.objectives[objectives[0]].title
            if len(objectives) == 1
            else _UNDECIDED,
            "survived": character.has_left(),
            "status": ids.STATUSES[character.status],
            "death": cause,
            "death_turn": None if cause is None else character.death_turn,
        }

    def history(self, state: State, seat: int) -> dict[str, str]:
        assert isinstance(state, GameState)
        facts = self.seat_facts(state, [], seat)
        labels = {
            "Character": facts["character"],
            "Objective": facts["objective"],
            "Species": state.rules.catalog.species.title,
            "How I died": facts["death"],
        }
        return {topic: it for topic, it in labels.items() if it not in (None, _UNDECIDED)}

    def to_try(self) -> dict[str, list[str]]:
        base = catalog_of()
        crew = catalog_of(tuple(map(load_pack, CHARACTERS.values()))).characters
        species = [base, *(catalog_of((load_pack(it),)) for it in SPECIES)]
        return {
            "Character": [it.title for it in crew],
            "Objective": list(dict.fromkeys(it.title for it in base.objectives)),
            "Species": [it.species.title for it in species],
        }

    def sorts(self) -> list[Sort]:
        return self._pieces.sorts

    def usage(self, state: State, steps: list[tuple[int, int]]) -> Mapping[Piece, Usage]:
        start = state.game.new_initial_state()
        assert isinstance(start, GameState)
        return self._pieces.follow(start, steps)

    def stream(self, state: State) -> str:
        return stream(state)

    def is_left_to_taste(self, state: State) -> bool:
        assert isinstance(state, GameState)
        return isinstance(state.stack[-1], ChooseRole | ChooseObjectives)


def stream(state: State) -> str:
    """Which kind of chance is next. A room's luck stays with it, whenever it is entered."""
    assert isinstance(state, GameState)
    step = state.stack[-1]
    if isinstance(step, RollNoise):
        return f"noise {step.seat} {state.crew[step.seat].room}"
    if isinstance(step, DrawCard):
        return f"card {step.seat} {state.turn}"
    if isinstance(step, SettleTile | SettleToken | SettleEngine | Find):
        return f"{type(step).__name__} {step.values()}"
    return f"{type(step).__name__} {getattr(step, 'seat', '')}"


def _fate(s: GameState) -> str:
    if s.fate == NONE:
        return TURN_LIMIT
    place = arrival(s)
    return f"reached {PLACES[place]}" if place else _WRECKS[ids.FATES[s.fate]]
