"""The ship in text: its tracks, its drawing, and what each room holds."""

import re
from typing import Final

from gamenight.core.engine.narrator import counted
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.ship import CORRIDORS, across, is_technical
from gamenight.games.nemesis.text.naming import Naming
from gamenight.games.nemesis.text.phrases import hang, injuries, tally
from gamenight.games.nemesis.text.terminal import boards, markers
from gamenight.games.nemesis.text.terminal.boards import entry
from gamenight.games.nemesis.text.terminal.schematic import legend, marks, schematic
from gamenight.games.nemesis.text.terminal.small_print import at_work, differences

_INKS: Final = {
    r"(?m)^(?:Turn \d+|Setting up|Weakness|[A-Z][a-z]+(?=  ))": "bold",
    r"\[\d+\?[^\]\n]*\]": "dim",
    r"@\d+": "bold cyan",
    r"!": "bold yellow",
    r"#": "bold blue",
    r"(?<=[\[ ])FM?(?= *\])|\bFIRE\b|\bAIRLOCK\b|SELF-DESTRUCT \d+": "bold red",
    r"(?<=[\[ F])M(?= *\])|\bMALFUNCTION\b": "yellow",
    r"\bslimed\b|Contamination": "green",
}
_NETWORKS: Final = {"technical": "T", "technical-red": "Tr", "technical-blue": "Tb"}


def inks(naming: Naming) -> dict[str, str]:
    letters = re.escape("".join(naming.shown.letters.values()))
    kinds = [naming.kinds[it] for it in naming.shown.letters]
    named = [
        f"the {re.escape(it.title)}" if it.miniatures == 1 else rf"\b{re.escape(it.title)} \d"
        for it in kinds
    ]
    drawn = rf"(?<=[\[ ])[{letters}]+(?=(?: F?M?)? *\])"
    return {"|".join([drawn, *named]): "bold magenta"} | _INKS


def picture(view: Json, naming: Naming) -> str:
    """What matters most comes last, nearest to the prompt, since few screens hold it all."""
    parts = [
        differences(naming) if _is_first_sight(view) else [],
        _rooms(view, naming),
        _stores(view, naming) + boards.crew(view, naming),
        [*_tracks(view, naming), *schematic(view, naming), *legend(naming)],
        boards.own(view, naming),
    ]
    return "\n\n".join(["\n".join(part) for part in parts if part])


def _is_first_sight(view: Json) -> bool:
    me = {} if view["seat"] is None else view["crew"][view["seat"]]
    return bool(view["turn"] == 1 and not me.get("discards"))


def _tracks(view: Json, naming: Naming) -> list[str]:
    chambers = (
        "open"
        if view["time"] <= naming.rules.hibernation
        else f"opens at {naming.rules.hibernation}"
    )
    tracks = [
        f"Turn {view['turn']}" if view["turn"] else "Setting up",
        f"time {view['time']}",
        f"hibernation {chambers}",
        f"course {view['destination']}",
    ]
    if view["self_destruct"]:
        tracks.append(f"SELF-DESTRUCT {view['self_destruct']}")
    return hang("", " · ".join(tracks))


def _rooms(view: Json, naming: Naming) -> list[str]:
    """Those of which anything is known. T is a technical corridor."""
    lines = [f"{'Room':<19}Exits 1 to 4 (T is technical)"]
    for room in naming.rules.ship.rooms:
        tile, contents = view["tiles"].get(str(room)), _contents(view, room, naming)
        if contents or room in view["explored"]:
            exits = "".join([f"{_exit(view, room, it):<5}" for it in naming.rules.ship.exits[room]])
            name = naming.short_name(tile) if room in view["explored"] else "unexplored"
            lines += hang(f"{room:>2} {name:<16}{exits} ", ", ".join(contents))
    return lines


def _exit(view: Json, room: int, corridor: int) -> str:
    name = CORRIDORS[corridor]
    if is_technical(corridor):
        return _NETWORKS[name] + marks(view, name)
    return f"{across(corridor, room)}{name.lstrip('0123456789-')}{marks(view, name)}"


def _contents(view: Json, room: int, naming: Naming) -> list[str]:
    key, found = str(room), list[str]()
    for seat, character in enumerate(view["crew"]):
        if character["room"] == room and character["status"] == "awake" and not character["pod"]:
            found.append(naming.players[seat])
    for intruder, lair in view["lairs"].items():
        if lair == room:
            hurt = view["injuries"].get(intruder)
            found.append(naming.intruder(intruder) + (f" ({injuries(hurt)})" if hurt else ""))
    found += ["FIRE"] * (room in view["fire"]) + ["MALFUNCTION"] * (room in view["malfunctions"])
    found += ["AIRLOCK"] * (view["airlock"] == room)
    if room in view["explored"]:
        definition = naming.rooms[view["tiles"][key]]
        if definition.colour != NONE:
            found.append(
                counted(view["counters"].get(key, 0), f"{ids.COLOURS[definition.colour]} item")
            )
        found += ["computer"] * definition.computer
        found += ["face-down token"] * (definition.token and view["tokens_seen"].get(key) != "all")
    found += markers.of_room(view, room, naming)
    return found + tally([naming.item(it) for it in view["objects"].get(key, ())])


def _pod(view: Json, place: int, pod: int, naming: Naming) -> str:
    lock = "unlocked" if pod in view["unlocked"] else "locked"
    aboard = [naming.players[seat] for seat, it in enumerate(view["crew"]) if it["pod"] == pod]
    state = ", ".join(["launched" if pod in view["launched"] else lock, *aboard])
    return f"{pod} in {'AB'[place % 2]} ({state})"


def _stores(view: Json, naming: Naming) -> list[str]:
    pods = [_pod(view, place, pod, naming) for place, pod in enumerate(view["berths"])]
    bag = [f"{naming.title(kind)} ×{count}" for kind, count in view["bag"].items()]
    ship = [
        f"fires {len(view['fire'])} of {naming.rules.fire}",
        f"malfunctions {len(view['malfunctions'])} of {naming.rules.malfunction}",
        f"eggs in the Nest {view['nest_eggs']}",
        *[naming.shown.great_kill] * view["queen_killed"],
        *markers.of_ship(view, naming),
    ]
    slots, working = naming.shown.slots, at_work(view, naming)
    weaknesses = [f"{naming.title(card)} ({sample})" for sample, card in working.items()]
    if slots.face_up:
        ship += [f"{naming.title(it)} {slots.studied}" for it in view["weaknesses"].values()]
    return [
        *entry("Pods", pods),
        *entry("Bag", bag),
        *entry("Ship", ship),
        *entry(slots.card, weaknesses),
    ]
