"""The ship in text: its tracks, its drawing, and what each room holds."""

from collections.abc import Sequence
from typing import Final

from gamenight.core.engine.narrator import counted
from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.box import Box
from gamenight.games.nemesis.components.ship import CORRIDORS, across, is_technical
from gamenight.games.nemesis.components.texts import title
from gamenight.games.nemesis.narration import naming
from gamenight.games.nemesis.narration.naming import hang, short_name
from gamenight.games.nemesis.narration.terminal import boards
from gamenight.games.nemesis.narration.terminal.boards import entry
from gamenight.games.nemesis.narration.terminal.schematic import LEGEND, marks, schematic

INKS: Final = {
    r"(?m)^(?:Turn \d+|Setting up|Weakness|[A-Z][a-z]+(?=  ))": "bold",
    r"\[\d+\?[^\]\n]*\]": "dim",
    r"@\d+": "bold cyan",
    r"!": "bold yellow",
    r"#": "bold blue",
    r"(?<=[\[ ])[QBACL]+(?=(?: F?M?)? *\])|\b(?:Adult|Breeder|Creeper|Larva) \d|the Queen": (
        "bold magenta"
    ),
    r"(?<=[\[ ])FM?(?= *\])|\bFIRE\b|\bAIRLOCK\b|SELF-DESTRUCT \d+": "bold red",
    r"(?<=[\[ F])M(?= *\])|\bMALFUNCTION\b": "yellow",
    r"\bslimed\b|Contamination": "green",
}
_NETWORKS: Final = {"technical": "T", "technical-red": "Tr", "technical-blue": "Tb"}


def picture(view: Json, names: Sequence[str], box: Box) -> str:
    """What matters most comes last, nearest to the prompt, since few screens hold it all."""
    parts = [
        _rooms(view, names, box),
        _stores(view, names, box) + boards.crew(view, names, box),
        [*_tracks(view, box), *schematic(view), *LEGEND],
        boards.own(view, names, box),
    ]
    return "\n\n".join(["\n".join(part) for part in parts if part])


def _tracks(view: Json, box: Box) -> list[str]:
    chambers = "open" if view["time"] <= box.hibernation else f"opens at {box.hibernation}"
    tracks = [
        f"Turn {view['turn']}" if view["turn"] else "Setting up",
        f"time {view['time']}",
        f"hibernation {chambers}",
        f"course {view['destination']}",
    ]
    if view["self_destruct"]:
        tracks.append(f"SELF-DESTRUCT {view['self_destruct']}")
    return hang("", " · ".join(tracks))


def _rooms(view: Json, names: Sequence[str], box: Box) -> list[str]:
    """Those of which anything is known. T is a technical corridor."""
    lines = [f"{'Room':<19}Exits 1 to 4 (T is technical)"]
    for room in box.ship.rooms:
        tile, contents = view["tiles"].get(str(room)), _contents(view, room, names, box)
        if contents or room in view["explored"]:
            exits = "".join([f"{_exit(view, room, it):<5}" for it in box.ship.exits[room]])
            name = short_name(tile) if room in view["explored"] else "unexplored"
            lines += hang(f"{room:>2} {name:<16}{exits} ", ", ".join(contents))
    return lines


def _exit(view: Json, room: int, corridor: int) -> str:
    name = CORRIDORS[corridor]
    if is_technical(corridor):
        return _NETWORKS[name] + marks(view, name)
    return f"{across(corridor, room)}{name.lstrip('0123456789-')}{marks(view, name)}"


def _contents(view: Json, room: int, names: Sequence[str], box: Box) -> list[str]:
    key, found = str(room), list[str]()
    for seat, character in enumerate(view["crew"]):
        if character["room"] == room and character["status"] == "awake" and not character["pod"]:
            found.append(names[seat])
    for intruder, lair in view["lairs"].items():
        if lair == room:
            hurt = view["injuries"].get(intruder)
            found.append(
                naming.intruder(intruder) + (f" ({naming.injuries(hurt)})" if hurt else "")
            )
    found += ["FIRE"] * (room in view["fire"]) + ["MALFUNCTION"] * (room in view["malfunctions"])
    found += ["AIRLOCK"] * (view["airlock"] == room)
    if room in view["explored"]:
        definition = box.rooms[n.TILES.index(view["tiles"][key])]
        if definition.colour != n.NONE:
            found.append(
                counted(view["counters"].get(key, 0), f"{n.COLOURS[definition.colour]} item")
            )
        found += ["computer"] * definition.computer
    return found + naming.tally([naming.item(it, names) for it in view["objects"].get(key, ())])


def _pod(view: Json, place: int, pod: int, names: Sequence[str]) -> str:
    lock = "unlocked" if pod in view["unlocked"] else "locked"
    aboard = [names[seat] for seat, it in enumerate(view["crew"]) if it["pod"] == pod]
    state = ", ".join(["launched" if pod in view["launched"] else lock, *aboard])
    return f"{pod} in {'AB'[place % 2]} ({state})"


def _stores(view: Json, names: Sequence[str], box: Box) -> list[str]:
    pods = [_pod(view, place, pod, names) for place, pod in enumerate(view["berths"])]
    bag = [f"{kind.title()} ×{count}" for kind, count in view["bag"].items()]
    ship = [
        f"fires {len(view['fire'])} of {box.fire}",
        f"malfunctions {len(view['malfunctions'])} of {box.malfunction}",
        f"eggs in the Nest {view['nest_eggs']}",
        *["Queen killed"] * view["queen_killed"],
    ]
    weaknesses = [f"{title(card)} ({sample})" for sample, card in view["weaknesses"].items()]
    return [
        *entry("Pods", pods),
        *entry("Bag", bag),
        *entry("Ship", ship),
        *entry("Weakness", weaknesses),
    ]
