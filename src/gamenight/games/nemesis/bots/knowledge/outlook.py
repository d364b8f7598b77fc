"""What a seat knows of the ship."""

from gamenight.games.nemesis.bots.knowledge.kit import foes_of, kit_of
from gamenight.games.nemesis.bots.knowledge.recollection import Pledge, Recollection
from gamenight.games.nemesis.bots.weights import SHIPPED, Weights
from gamenight.games.nemesis.engine import ids, moments
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.rules.weapons import weapons
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.engine.triggers import adjust
from gamenight.games.nemesis.views.view import Viewer


class Favour:
    """An errand for another, which is worth so many points. `why` follows "to" in a hint.

    `job` is a kind of errand that the planner is to do on arrival.
    """

    def __init__(self, room: int, cards: float, points: float, why: str, job: int = NONE) -> None:
        self.room = room
        self.cards = cards
        self.points = points
        self.why = why
        self.job = job


class Outlook:
    """The state is a resample, so every face-down piece is read through `viewer`.

    An `expert` looks ahead to the end of its turn. `temperament` may also be "gentle".
    """

    def __init__(
        self,
        s: GameState,
        seat: int,
        memory: Recollection,
        expert: bool,
        weights: Weights = SHIPPED,
        temperament: str = "loyal",
    ) -> None:
        self.w = weights
        self.favours: list[Favour] = []
        self.s = s
        self.seat = seat
        self.memory = memory
        self.temperament = temperament
        self.gentle = temperament == "gentle"  # it harms nobody
        self.honest = self.gentle or temperament == "loyal"
        self.trusts: list[float] = []  # by seat, once `trust` has weighed them
        self.standing: list[Pledge] | None = None  # once `pledges` has sifted them
        self.expert = expert
        self.me = s.crew[seat]
        self.here = self.me.room
        self.affliction = s.rules.species.affliction
        self.stage = self.affliction.stage(s, seat)
        self.larva = self.affliction.after_cure(self.stage) != self.stage  # or its like
        self.usual_kind = adjust(s, moments.KIND_MET, s.rules.common_kind, seat)  # that it meets
        self.foes = foes_of(s.rules.catalog)
        self.kit = kit_of(s.rules.catalog)
        self.viewer = Viewer(s, seat)
        self.cards = len(self.me.action_cards())
        self.clutter = len(self.me.hand) - self.cards
        self.turns = min(s.time, s.self_destruct or s.time)  # this one included
        self.others = [at for at, it in enumerate(s.crew) if at != seat and it.is_awake()]
        self.allies = self.others if s.rules.coop else []
        self.ammo = sum(s.ammo[weapon] for weapon in weapons(s, seat))
        self.items = len([it for it in self.me.belongings() if not s.rules.is_object[it]])
        self.rooms: dict[int, int] = {}  # by tile, of those seen or believed
        self.unseen = 0  # a mask of the rooms that could hold any tile of set 1
        for room in s.ship.rooms:
            if s.tiles_seen[room] & self.viewer.bit:
                self.rooms[s.tiles[room]] = room
            elif s.ship.slot[room] == 1:
                self.unseen |= 1 << room

    def of(self, seat: int) -> "Outlook":
        """Another seat's, as far as the resample has guessed it."""
        return Outlook(self.s, seat, Recollection(), self.expert, self.w)

    def find(self, tile: int) -> int:
        """The room where that tile is known to be, or 0."""
        return self.rooms.get(tile, 0)

    def queen_room(self) -> int:
        return 0 if self.foes.queen == NONE else self.s.lairs[self.foes.queen_miniature]

    def engine(self, engine: int) -> int:
        return self.s.engines[engine] if self.viewer.saw(self.s.engines_seen[engine]) else NONE

    def places(self) -> list[str]:
        """Where A, B, C and D lead. Empty until the coordinates have been seen."""
        seen = self.viewer.saw(self.s.coordinates_seen)
        return ids.COORDINATES[self.s.coordinates].split("-") if seen else []

    def holds(self, cards: tuple[int, ...]) -> bool:
        return any(card in cards for card in self.me.hand)

    def owns(self, items: tuple[int, ...]) -> bool:
        return any(item in items for item in self.me.inventory + self.me.held)

    def anyone(self, status: int) -> bool:
        return any(character.status == status for character in self.s.crew)
