"""In whole games at random, each public change has a line in the log."""

from random import Random

import pytest

import gamenight

from .story import NAMES

# For each public field, the kinds of event that may change it.
SHIP = {
    "time": "time",
    "self_destruct": "self-destruct countdown self-destruct-stopped",
    "destination": "sets-destination",
    "fate": "time nobody-awake no-marker destroyed",
    "explored": "explores",
    "counters": "explores searches items-burnt",
    "objects": "picks-up drops remains intruder-dies eggs-destroyed revived",
    "fire": "fire fire-out",
    "malfunctions": "malfunction repaired",
    "noise": "noise noise-around encounter",
    "closed": "door-opened door-closed door-destroyed",
    "destroyed": "door-opened door-closed door-destroyed",
    "airlock": "airlock airlock-foiled vented",
    "unlocked": "pod-lock pods-unlock",
    "launched": "pod-launches",
    "lairs": "appears intruder-moves intruder-dies vanishes infests destroyed",
    "injuries": "injured intruder-heals intruder-dies vanishes transforms destroyed",
    "bag": "token bag token-added",
    "nest_eggs": "takes-egg egg-laid egg-hatches eggs-destroyed",
    "weaknesses": "weakness",
    "ammo": "wakes shoots spends-ammo loads keeps crafts drops remains fire no-marker",
    "magazine": "fits drops remains fire no-marker",
    "autoloader": "fits drops remains fire no-marker",
    "contamination": "contaminated",
    "cleansed": "cleansed",
}
CHARACTER = {
    "status": "dies revived hibernates pod-launches",
    "room": "wakes enters revived",
    "pod": "boards steps-out pulled-out dies",
    "light_wounds": "light-wound light-healed revived",
    "wounds": "serious-wound dressed",
    "dressed": "dressed serious-healed",
    "larva": "larva larva-removed revived",
    "slimed": "slimed washed",
    "signal": "signal",
    "quests": "wakes activates remains",
    "discards": "declares consent pays discards interrupts shrugs-off scanner contaminated"
    " reshuffles shuffles discards-shown final-scan pulls-through dies",
}
RESHUFFLES = {"rebuilds", "event-leaves"}


def unexplained(before, after, kinds):
    pairs = [(SHIP, before, after)]
    pairs += [(CHARACTER, *it) for it in zip(before["crew"], after["crew"], strict=True)]
    found = [
        field
        for causes, old, new in pairs
        for field, tellers in causes.items()
        if old[field] != new[field] and kinds.isdisjoint(tellers.split())
    ]
    for deck, old in before["decks"].items():
        if len(after["decks"][deck]["discards"]) < len(old["discards"]) and not kinds & RESHUFFLES:
            found.append(deck)
    return found


def audit(seed, **options):
    """Plays at random, but seldom drops or passes, so that more happens."""
    game, rng = gamenight.load("nemesis", **options), Random(seed)
    state, narrator = game.new_initial_state(), game.narrator()
    before = state.view()
    while not state.is_terminal():
        if state.is_chance_node():
            action = state.sample_chance(rng)
        else:
            legal = state.legal_actions()
            idle = [state.action_to_string(it).startswith(("drop", "pass")) for it in legal]
            action = rng.choices(legal, [1 if it else 20 for it in idle])[0]
        state.events = events = []
        state.apply_action(action)
        after = state.view()
        assert not unexplained(before, after, {it.kind for it in events if it.reaches(None)})
        assert all(narrator.sentence(it, NAMES) for it in events)
        before = after


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "mode": "coop", "board": "alternative"},
        {"players": 3, "intruder_player": True, "edition": "summary"},
    ],
)
def test_no_public_change_goes_untold(options):
    audit(1, **options)
