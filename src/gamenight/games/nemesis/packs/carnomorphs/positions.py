"""What a position must get right about the Carnomorphs, besides what the engine counts."""

from gamenight.core.errors import require
from gamenight.games.nemesis.effects.goals import QUEEN_KILLED
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.piles import EVERYONE
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.packs.base.intruders.larvae import LARVA
from gamenight.games.nemesis.packs.carnomorphs.adaptations import face_up
from gamenight.games.nemesis.packs.carnomorphs.mutations import FATAL_MARKERS, MARKERS, MUTATION
from gamenight.games.nemesis.packs.carnomorphs.placing import BUTCHER, of_kind


def check(s: GameState) -> None:
    turned = [it for it in (*face_up(s), *s.weaknesses) if it != NONE]
    require(len(set(turned)) == len(turned), "An adaptation is in two slots.")
    slots_fit = all(NONE in it for it in zip(face_up(s), s.weaknesses, strict=True))
    require(slots_fit, "A slot has both a face-up adaptation and a removed one.")
    butchers = len(of_kind(s, s.intruders(), BUTCHER)) + s.bag[s.rules.kind_ids[BUTCHER]]
    require(
        butchers + QUEEN_KILLED.get(s) <= 1, "The Butcher is on the board, in the bag or dead: one."
    )
    for seat, character in enumerate(s.crew):
        require(not LARVA.get(s, seat), "Nobody has a larva among the Carnomorphs.")
        require(
            MARKERS.get(s, seat) < FATAL_MARKERS or character.status == ids.DEAD,
            f"Nobody lives with {FATAL_MARKERS} mutation markers.",
        )
        require(
            MUTATION.seen.get(s, seat) in (0, s.circle(seat), EVERYONE),
            "A mutation is seen by its owner, or else by all.",
        )
