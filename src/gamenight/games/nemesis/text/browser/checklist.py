"""Objectives as checklists, ticked from what the viewer knows.

A line's `met` is true, false, or None where the viewer cannot know.
"""

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects import goals
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.effect import Goal
from gamenight.games.nemesis.engine.ship import ROOMS
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import PLACES, a, objectives


def checklists(view: Json, naming: Naming) -> list[Json]:
    """For each objective in view: the `lines` that it needs, and then any one of its `ways`."""
    lists = []
    for seat, character in enumerate(view["crew"]):
        for slug in objectives(character):
            objective, check = naming.objectives[slug], _Check(view, naming, seat)
            lines = [check.survival(), *[check.signal()] * objective.signal]
            goal = objective.goal
            either = list(goal.goals) if isinstance(goal, goals.AnyOf) else [goal]
            ways = [check.lines(it) for it in either if not _is_own_death(it, seat)]
            lines += ways.pop() if len(ways) == 1 else []
            lists.append({"seat": seat, "objective": slug, "lines": lines, "ways": ways})
    return lists


def _is_own_death(goal: Goal, seat: int) -> bool:
    return isinstance(goal, goals.PlayerDies) and goal.victim == seat


def _line(text: str, met: bool | None) -> Json:
    return {"text": text, "met": met}


def _has_left(character: Json) -> bool:
    return character["status"] in ("escaped", "hibernating")


class _Check:
    def __init__(self, view: Json, naming: Naming, seat: int) -> None:
        self.view, self.naming = view, naming
        self.coop: bool = view["options"]["mode"] == "coop"
        crew: list[Json] = view["crew"]
        self.owner = crew[seat]
        self.others = [it for at, it in enumerate(crew) if at != seat]
        self.doers = crew if self.coop else [self.owner]  # 13.2: anyone may meet it
        self.wrecked = view["fate"] not in (None, "jump")

    def survival(self) -> Json:
        text = "Somebody gets away" if self.coop else "Get away alive"
        return _line(f"{text}, by pod or in hibernation", any(_has_left(it) for it in self.doers))

    def signal(self) -> Json:
        if not self.coop:
            return _line("Send the Signal from the Comms Room", self.owner["signal"])
        cards = [card for it in self.doers for card in it["objectives"]]
        wanted = sum(self.naming.objectives[card].signal for card in cards)
        sent = sum(it["signal"] for it in self.doers)
        return _line(f"Signals sent from the Comms Room: {sent} of {wanted}", sent >= wanted)

    def lines(self, goal: Goal) -> list[Json]:
        if isinstance(goal, goals.AllOf):
            return [line for part in goal.goals for line in self.lines(part)]
        if isinstance(goal, goals.ShipReaches):
            return self._voyage(goal.place)
        return [self._line(goal)]

    def _voyage(self, place: str) -> list[Json]:
        view = self.view
        engines, course = view["engines"], None
        sound = True if engines.count("working") > 1 else None
        if engines.count("damaged") > 1 or self.wrecked:
            sound = False
        if view["coordinates"]:
            course = ids.leads_to(view["coordinates"], view["destination"]) == place
        return [
            _line("The ship survives, with two engines working", sound),
            _line(f"The course leads to {PLACES[place]}", course),
        ]

    def _line(self, goal: Goal) -> Json:
        view = self.view
        if isinstance(goal, goals.SoleSurvivor):
            return _line("Nobody else survives", all(it["status"] == "dead" for it in self.others))
        if isinstance(goal, goals.AnotherSurvives):
            return _line("Somebody else gets away too", any(_has_left(it) for it in self.others))
        if isinstance(goal, goals.PlayerDies):
            dead = view["crew"][goal.victim]["status"] == "dead"
            return _line(
                f"Player {goal.victim + 1}, {self.naming.players[goal.victim]}, dies", dead
            )
        if isinstance(goal, goals.NestDestroyed):
            left = f"{view['nest_eggs']} left"
            done = not view["nest_eggs"] or self.wrecked
            return _line(f"The Nest loses all its eggs ({left}), or the ship is destroyed", done)
        if isinstance(goal, goals.QueenKilled):
            done = view["queen_killed"] or self.wrecked
            return _line(f"{self.naming.shown.great_kill}, or the ship destroyed", done)
        if isinstance(goal, goals.LeaveWith):
            thing = goal.thing
            held = any(thing in it["held"] for it in self.doers if it["status"] != "dead")
            return _line(f"Leave carrying {self.naming.item(thing)}", held)
        if isinstance(goal, goals.Hoard):
            things = self.owner["held"] + self.owner["items"]
            count = sum(it not in self.naming.rules.names.objects for it in things)
            done = count >= goal.items and self.owner["status"] != "hibernating"
            now = f" ({count} now)" * (self.owner["status"] == "awake")
            return _line(f"Leave by pod with {goal.items} items{now}", done)
        if isinstance(goal, goals.AllExplored):
            dark = ROOMS - len(view["explored"])
            return _line(f"Every room is explored ({dark} to go)", not dark)
        if isinstance(goal, goals.WeaknessOf):
            sample = self.naming.rules.names.samples[goal.sample]
            text = f"{a(sample).capitalize()} is studied in the Laboratory"
            return _line(text, sample in view["weaknesses"])
        if isinstance(goal, goals.Weaknesses):
            found = len(view["weaknesses"])
            slots = self.naming.shown.slots
            text = f"{slots.title} {slots.studied} in the Laboratory: {found} of {goal.count}"
            return _line(text, found >= goal.count)
        if not isinstance(goal, goals.CorpseInSurgery):
            return _line("Do what the card says", None)
        surgery = [room for room, tile in view["tiles"].items() if tile == "surgery"]
        lying = any("blue-corpse" in view["objects"].get(room, ()) for room in surgery)
        return _line("The blue corpse lies on the floor of the Surgery", lying)
