"""What a view puts in each part. This defines the observation, and `from_state.py` must agree."""

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.catalog import Catalog
from gamenight.games.nemesis.engine.ids import NONE
from gamenight.games.nemesis.engine.names import Names
from gamenight.games.nemesis.engine.piles import bits
from gamenight.games.nemesis.engine.ship import CORRIDORS
from gamenight.games.nemesis.views.observation.parts import (
    ABOUT,
    PILES,
    SIDES,
    UNKNOWN,
    ObservationLayout,
    prompt_labels,
)


def values(view: Json, layout: ObservationLayout, catalog: Catalog) -> Json:
    """By the keys of the layout."""
    names = catalog.names
    kinds = {it: names.kinds[catalog.kind_of[at]] for at, it in enumerate(names.intruders)}
    tokens = {room: token.rsplit("-", 1) for room, token in view["tokens"].items()}
    declared = view["declared"]
    if view["step"] == "choose-noise":
        declared = careful_move(view["about"][1])
    found: Json = {
        **prompt_values(view["step"], view["about"], names),
        "engines": dict(enumerate(view["engines"], 1)),
        "engines_seen": dict(enumerate(view["engines_seen"], 1)),
        "tokens": {room: {effect: int(items)} for room, (effect, items) in tokens.items()},
        "intruders": [{room: kinds[name]} for name, room in view["lairs"].items()],
        "declared": {text: place for place, text in enumerate(declared, 1)},
        "traders": dict(zip(SIDES, view["traders"], strict=False)),
        "offers": dict(zip(SIDES, view["offers"] or [], strict=False)),
        **glimpse_values(view["glimpses"]),
        "deck_sizes": {name: deck["size"] for name, deck in view["decks"].items()},
    }
    for key in layout.ship:
        found[key] = view[key]
    for key in layout.crew:
        found[f"crew_{key}"] = {seat: board.get(key) for seat, board in enumerate(view["crew"])}
    for name, deck in view["decks"].items():
        found[f"deck_{name}"] = {it: [card or UNKNOWN for card in deck[it]] for it in PILES}
    return found


def careful_move(room: int) -> list[str]:
    """An environment id pins the kinds of step, so its noise is seen as this one's last target."""
    return ["careful-move", f"room {room}"]


def prompt_values(step: str, about: list[int], names: Names) -> Json:
    labels = prompt_labels(names)
    found: Json = {"step": "declare" if step == "choose-noise" else step}
    numbers = list(zip(ABOUT.get(step, "").split(), about[1:], strict=False))
    if step == "next-intruder":
        numbers += [("target", intruder) for intruder in about[2::2]]
        hurt = zip(about[2::2], about[3::2], strict=True)
        found["about_injuries"] = {labels["target"][it]: harm for it, harm in hurt}
    for name, number in numbers:
        if name == "switched":
            found["about_doors"] = [CORRIDORS[door] for door in bits(number)]
        elif name not in labels:
            found[f"about_{name}"] = number
        elif number != NONE:
            found.setdefault(f"about_{name}", []).append(labels[name][number])
    return found


def glimpse_values(glimpses: list[Json]) -> Json:
    return {
        "glimpses": [
            {it["seat"]: {it["other"]: "sure" if it["sure"] else "maybe"}} for it in glimpses
        ],
        "glimpsed": [{it["other"]: it["objective"]} for it in glimpses],
    }
