"""The rules of Fishy Tactics. F1 to F12 are numbered as in docs/players/fishy.md."""

from __future__ import annotations

from gamenight.core.engine.outcome import TURN_LIMIT, Outcome
from gamenight.core.engine.state import CHANCE, TERMINAL
from gamenight.games.fishy.components import COLOURS, SIDES
from gamenight.games.fishy.state import KINDS, PondState
from gamenight.games.fishy.steps import DOCK, OVER, PICK, ROLL, SPIN, STEAL, STOCK, STOLEN, TO


class FishyState(PondState):
    def clone(self) -> FishyState:
        twin = FishyState(self.game, self.pond)
        twin.turn = self.turn
        twin.actor = self.actor
        twin.step = self.step
        twin.player = self.player
        twin.docks = self.docks
        twin.box = self.box
        twin.crocodile = self.crocodile
        twin.piles = self.piles.copy()
        twin.fish_left = self.fish_left
        twin.hauls = self.hauls.copy()
        twin.roll = self.roll
        twin.picked = self.picked
        twin.victim = self.victim
        return twin

    def enter(self, step: int) -> None:
        self.step = step
        self.actor = self.player if step in (DOCK, PICK, TO, STEAL) else CHANCE

    def await_turn(self) -> None:
        if self.fish_left == 0 or self.turn >= self.game.max_turns:  # F11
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
        """F2. Once every player has a dock, player 1 begins (F4)."""
        self.tell("dock", seat=self.player, dock=SIDES[dock])
        self.docks = [*self.docks, dock]
        self.player = len(self.docks) % self.game.players
        self.enter(DOCK if self.player else STOCK)

    def _stock(self, action: int) -> None:
        """F3."""
        self.box = self.box.copy()
        self.box.remove(action)
        self.piles[self.pond.stock_order[self.fish_left]] = (action - self.pond.fish_id,)
        self.fish_left += 1
        if not self.box:
            if self.events is not None:
                self.tell("stock", piles=self._named_piles())
            self.await_turn()

    def _spin(self, heading: int) -> None:
        """F5 and F6."""
        pond, start = self.pond, self.crocodile
        self.turn += 1
        self.crocodile = square = pond.crocodile_to[heading][start]
        meal = self.piles[square]
        for colour in meal:
            self.hauls[self.game.players * KINDS + colour] += 1
        self.piles[square] = ()
        self.fish_left -= len(meal)
        if self.events is not None:
            self.tell(
                "spin",
                seat=self.player,
                heading=pond.headings[heading],
                start=pond.grid.names[start],
                end=pond.grid.names[square],
                eaten=[COLOURS[colour] for colour in meal],
            )
        if self.fish_left:
            self.step = ROLL
        else:
            self._end_turn()

    def _roll(self, roll: int) -> None:
        """F7 and F10."""
        self.roll = roll
        steals = roll == self.pond.steal_on
        if self.events is not None:
            self.tell("roll", seat=self.player, roll=roll, steals=steals)
        if not steals:
            self.enter(PICK)
        elif self.victims():
            self.enter(STEAL)
        else:
            self.tell("no-victim", seat=self.player)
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
            self.tell(kind, seat=self.player, fish=COLOURS[colour], path=path, onto=onto)
        if eaten:
            self._catch(self.game.players, colour)
        else:
            self.piles[square] += (colour,)
        self._end_turn()

    def _land(self) -> None:
        """F9."""
        pond, colour = self.pond, self._lift()
        self._catch(self.player, colour)
        if self.events is not None:
            path = pond.path(self.picked, pond.dock_squares[self.docks[self.player]])
            points = pond.points[colour]
            self.tell("land", seat=self.player, fish=COLOURS[colour], path=path, points=points)
        self._end_turn()

    def _catch(self, owner: int, colour: int) -> None:
        self.hauls[owner * KINDS + colour] += 1
        self.fish_left -= 1

    def _steal(self, colour: int) -> None:
        """F10."""
        self.hauls[self.victim * KINDS + colour] -= 1
        self.hauls[self.player * KINDS + colour] += 1
        self.tell("stolen", seat=self.player, victim=self.victim, fish=COLOURS[colour])
        self._end_turn()

    def _end_turn(self) -> None:
        self.player = self.turn % self.game.players  # F4
        self.await_turn()

    def _outcome(self) -> Outcome:
        """F12."""
        seats = range(self.game.players)
        scores = tuple(self.score(seat) for seat in seats)
        if self.fish_left:
            return Outcome((), scores, TURN_LIMIT)
        crocodile = self.score(self.game.players)
        best = max(crocodile, *scores)
        winners = tuple(seat for seat in seats if scores[seat] == best)
        if crocodile < best:
            return Outcome(winners, scores, "best haul")
        return Outcome(winners, scores, "tie with the crocodile" if winners else "crocodile")
