"""The rules of Fishy Tactics. F1 to F12 are numbered as in docs/fishy.md."""

from __future__ import annotations

from typing import Final

from gamenight.core.definition.game import Game
from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.engine.state import CHANCE, TERMINAL, State
from gamenight.core.jsontypes import Json
from gamenight.games.fishy import position, view
from gamenight.games.fishy.components import COLOURS, SIDES, Pond
from gamenight.games.fishy.steps import DOCK, OVER, PICK, ROLL, SPIN, STEAL, STOCK, STOLEN, TO

KINDS: Final = 4  # of fish


class FishyState(State):
    def __init__(self, game: Game, pond: Pond) -> None:
        super().__init__(game)
        self.pond = pond
        self.step = DOCK
        self.fisher = 0  # whose turn it is
        self.docks: list[int] = []  # by seat; replaced, never changed, so clones share it
        self.box = pond.box  # the `fish` outcomes yet to be stocked; likewise
        self.crocodile = pond.middle  # F1
        self.piles: list[tuple[int, ...]] = [()] * pond.grid.size  # colours, top last
        self.swimming = 0  # fish in the pond
        # KINDS counts per seat, then the crocodile's.
        self.hauls = [0] * (KINDS * (game.players + 1))
        self.roll = 0
        self.picked = 0
        self.victim = 0

    def clone(self) -> FishyState:
        twin = FishyState(self.game, self.pond)
        twin.turn = self.turn
        twin.actor = self.actor
        twin.step = self.step
        twin.fisher = self.fisher
        twin.docks = self.docks
        twin.box = self.box
        twin.crocodile = self.crocodile
        twin.piles = self.piles.copy()
        twin.swimming = self.swimming
        twin.hauls = self.hauls.copy()
        twin.roll = self.roll
        twin.picked = self.picked
        twin.victim = self.victim
        return twin

    def haul(self, owner: int) -> list[int]:
        """Fish by colour. The owner after the last seat is the crocodile."""
        return self.hauls[owner * KINDS : (owner + 1) * KINDS]

    def score(self, owner: int) -> int:
        return sum(self.hauls[owner * KINDS + c] * self.pond.points[c] for c in range(KINDS))

    def victims(self) -> list[int]:
        """F10: the other players who have fish."""
        seats = range(self.game.players)
        return [seat for seat in seats if seat != self.fisher and any(self.haul(seat))]

    def can_land(self, square: int) -> bool:
        return self.pond.steps_to_dock(square, self.docks[self.fisher]) <= self.roll

    def enter(self, step: int) -> None:
        self.step = step
        self.actor = self.fisher if step in (DOCK, PICK, TO, STEAL) else CHANCE

    def await_turn(self) -> None:
        if self.swimming == 0 or self.turn >= self.game.max_turns:  # F11
            self.step, self.actor = OVER, TERMINAL
        else:
            self.enter(SPIN)

    def _options(self, seat: int) -> list[int]:
        pond, step = self.pond, self.step
        if step == SPIN:
            return pond.spinner
        if step == ROLL:
            return pond.die
        if step == PICK:  # F7
            picks = [pond.pick_id + square for square, pile in enumerate(self.piles) if pile]
            picks.append(pond.pass_id)
            return picks
        if step == TO:
            reach = pond.reach[self.roll][self.picked]
            return [*reach, pond.land_id] if self.can_land(self.picked) else reach
        if step == STEAL:
            return [pond.steal_id + victim for victim in self.victims()]
        if step == STOLEN:
            haul = self.haul(self.victim)
            return [pond.stolen_id + c for c in range(KINDS) for _ in range(haul[c])]
        if step == STOCK:
            return self.box
        return [pond.dock_id + dock for dock in range(len(SIDES)) if dock not in self.docks]

    def _apply(self, action: int, seat: int) -> None:
        pond, step = self.pond, self.step
        if step == SPIN:
            self._spin(action - pond.spin_id)
        elif step == ROLL:
            self._roll(pond.faces[action - pond.roll_id])
        elif action == pond.pass_id:
            self.tell("pass", seat=seat)
            self._end_turn()
        elif step == PICK:
            self.picked = action - pond.pick_id
            self.step = TO
        elif action == pond.land_id:
            self._land()
        elif step == TO:
            self._swim(action - pond.to_id)
        elif step == STEAL:
            self.victim = action - pond.steal_id
            self.tell("steal", seat=seat, victim=self.victim)
            self.enter(STOLEN)
        elif step == STOLEN:
            self._steal(action - pond.stolen_id)
        elif step == STOCK:
            self._stock(action)
        else:
            self._take_dock(action - pond.dock_id)

    def _take_dock(self, dock: int) -> None:
        """F2, and F4: once all have docks, the turn is back with player 1."""
        self.tell("dock", seat=self.fisher, dock=SIDES[dock])
        self.docks = [*self.docks, dock]
        self.fisher = len(self.docks) % self.game.players
        self.enter(DOCK if self.fisher else STOCK)

    def _stock(self, action: int) -> None:
        """F3."""
        self.box = self.box.copy()
        self.box.remove(action)
        self.piles[self.pond.stock_order[self.swimming]] = (action - self.pond.fish_id,)
        self.swimming += 1
        if not self.box:
            if self.events is not None:
                self.tell("stock", piles=position.piles(self))
            self.await_turn()

    def _spin(self, heading: int) -> None:
        """F5 and F6."""
        pond, start = self.pond, self.crocodile
        self.turn += 1
        self.crocodile = square = pond.prowl[heading][start]
        meal = self.piles[square]
        for colour in meal:
            self.hauls[self.game.players * KINDS + colour] += 1
        self.piles[square] = ()
        self.swimming -= len(meal)
        if self.events is not None:
            self.tell(
                "spin",
                seat=self.fisher,
                heading=pond.headings[heading],
                start=pond.grid.names[start],
                end=pond.grid.names[square],
                eaten=[COLOURS[colour] for colour in meal],
            )
        if self.swimming:
            self.step = ROLL
        else:
            self._end_turn()

    def _roll(self, roll: int) -> None:
        """F7 and F10."""
        self.roll = roll
        steals = roll == self.pond.steal_on
        if self.events is not None:
            self.tell("roll", seat=self.fisher, roll=roll, steals=steals)
        if not steals:
            self.enter(PICK)
        elif self.victims():
            self.enter(STEAL)
        else:
            self.tell("no-victim", seat=self.fisher)
            self._end_turn()

    def _lift(self) -> int:
        """F8: only the top fish moves."""
        pile = self.piles[self.picked]
        self.piles[self.picked] = pile[:-1]
        return pile[-1]

    def _swim(self, square: int) -> None:
        """F8."""
        colour = self._lift()
        eaten = square == self.crocodile
        if self.events is not None:
            path = self.pond.path(self.picked, square)
            kind = "feed" if eaten else "swim"
            onto = len(self.piles[square])
            self.tell(kind, seat=self.fisher, fish=COLOURS[colour], path=path, onto=onto)
        if eaten:
            self._catch(self.game.players, colour)
        else:
            self.piles[square] += (colour,)
        self._end_turn()

    def _land(self) -> None:
        """F9."""
        pond, colour = self.pond, self._lift()
        self._catch(self.fisher, colour)
        if self.events is not None:
            path = pond.path(self.picked, pond.dock_squares[self.docks[self.fisher]])
            points = pond.points[colour]
            self.tell("land", seat=self.fisher, fish=COLOURS[colour], path=path, points=points)
        self._end_turn()

    def _catch(self, owner: int, colour: int) -> None:
        self.hauls[owner * KINDS + colour] += 1
        self.swimming -= 1

    def _steal(self, colour: int) -> None:
        """F10."""
        self.hauls[self.victim * KINDS + colour] -= 1
        self.hauls[self.fisher * KINDS + colour] += 1
        self.tell("stolen", seat=self.fisher, victim=self.victim, fish=COLOURS[colour])
        self._end_turn()

    def _end_turn(self) -> None:
        self.fisher = self.turn % self.game.players  # F4
        self.await_turn()

    def _outcome(self) -> Outcome:
        """F12."""
        seats = range(self.game.players)
        scores = tuple(self.score(seat) for seat in seats)
        if self.swimming:
            return Outcome((), scores, TURN_LIMIT)
        crocodile = self.score(self.game.players)
        best = max(crocodile, *scores)
        winners = tuple(seat for seat in seats if scores[seat] == best)
        if crocodile < best:
            return Outcome(winners, scores, "best haul")
        return Outcome(winners, scores, "tie with the crocodile" if winners else "crocodile")

    def at_rest(self) -> bool:
        return self.step in (SPIN, OVER) or not self.docks

    def refusals(self, seat: int) -> dict[int, str]:
        return view.refusals(self)

    def aids(self, seat: int) -> Json:
        return view.aids(self)

    def _view(self, seat: int | None) -> Json:
        return view.table(self)

    def _views(self, viewers: list[int | None]) -> list[Json]:
        return [view.table(self)] * len(viewers)

    def _position(self) -> Json:
        return position.dump(self)
