"""What a simulation counts: who lives, who wins, how the rest die, and the ship's fate."""

from typing import ClassVar, Final

from gamenight.core.definition.analyst import COURSE, Analyst, Chart, Rate, Split, Spread
from gamenight.core.engine.outcome import TURN_LIMIT
from gamenight.core.engine.state import State
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration.naming import PLACES
from gamenight.games.nemesis.pieces import Pieces
from gamenight.games.nemesis.rules.goals import arrival

_DEATHS: Final = {
    "attack": "intruder attack",
    "melee": "failed melee attack",
    "larva": "larva bursting out",
    "airlock": "vented room",
    "jump": "awake for the jump",
    "explosion": "lost with the ship",
    "course": "asleep, far from Earth",
}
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

    def charts(self) -> dict[str, list[Chart]]:
        played = "Of those who played each character, the share who"
        kept = "Of those who kept each objective, the share who"
        died = "When characters died. The final checks count as the last turn."
        return {
            COURSE: [
                Split("The ship's fate", "The share of games that ended each way.", of="ship"),
                Split("The crew's fate", "Where each character was at the end.", of="status"),
            ],
            "Characters": [
                Rate("Survival by character", f"{played} survived.", of="survived", by="character"),
                Rate("Wins by character", f"{played} won.", of="won", by="character"),
            ],
            "Objectives": [
                Rate("Survival by objective", f"{kept} survived.", of="survived", by="objective"),
                Rate("Wins by objective", f"{kept} won.", of="won", by="objective"),
            ],
            "Deaths": [
                Spread("Turns of death", died, of="death_turn", unit="turn"),
                Split("Causes of death", "Each cause's share of all deaths.", of="death"),
            ],
        }

    def facts(self, state: State, steps: list[tuple[int, int]]) -> Json:
        assert isinstance(state, Pieces)
        return {"ship": _fate(state), "survivors": sum(it.has_left() for it in state.crew)}

    def seat_facts(self, state: State, steps: list[tuple[int, int]], seat: int) -> Json:
        assert isinstance(state, Pieces)
        character = state.crew[seat]
        objectives = character.live_objectives()
        cause = n.CAUSES[character.death] if character.status == n.DEAD else None
        return {
            "character": title(n.CHARACTERS[character.role]),
            "objective": title(n.OBJECTIVES[objectives[0]]) if len(objectives) == 1 else _UNDECIDED,
            "survived": character.has_left(),
            "status": n.STATUSES[character.status],
            "death": None if cause is None else _DEATHS.get(cause, cause),
            "death_turn": None if cause is None else character.death_turn,
        }


def _fate(s: Pieces) -> str:
    if s.fate == n.NONE:
        return TURN_LIMIT
    place = arrival(s)
    return f"reached {PLACES[place]}" if place else _WRECKS[n.FATES[s.fate]]
