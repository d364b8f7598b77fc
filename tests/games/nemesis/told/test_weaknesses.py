"""The log names a weakness whenever it makes a difference."""

import pytest

from tests.games.nemesis.packs.carnomorphs import ship as carnomorphs
from tests.games.nemesis.story import aboard, covers, scout

pytestmark = covers("14")
MEET = "move, room 6, noise 2"
NOISY = {"explored": {6: "cabins"}, "noise": ["6-11"]}
ADULT = {"intruders": {"adult-1": 11}}
SEEDERS = {"options": {"species": "void-seeders"}}
HOME = "engine working, engine working, engine working, coordinates space-earth-venus-mars"
SCENES = [
    ("vulnerability-to-fire", scout(room=1), ADULT | {"fire": [11]}, "pass"),
    (
        "vulnerability-to-fire",
        scout(room=6, items=["molotov-cocktail"]),
        ADULT | {"explored": {6: "cabins"}},
        "use molotov-cocktail, room 11",
    ),
    (
        "the-way-of-moving",
        scout(room=1),
        ADULT | {"closed": ["11-15"]},
        "pass, event bulkheads-open",
    ),
    ("the-way-of-fighting", scout(), ADULT, "pass, attack bite-4"),
    (
        "susceptibility-to-phosphates",
        scout(items=["fire-extinguisher"]),
        ADULT,
        "use fire-extinguisher, way drive-off, intruder adult-1",
    ),
    ("blurred-visions", scout(insanity=2), SEEDERS | NOISY, f"{MEET}, token seeder-1"),
    ("rational-thinking", scout(hand=1), SEEDERS | NOISY, f"{MEET}, token seeder-1"),
    ("reaction-to-danger", scout(hand=3), SEEDERS | NOISY, f"{MEET}, token seeder-3"),
    (
        "solid-bulkheads",
        scout(),
        SEEDERS | {"explored": {6: "cabins"}, "closed": ["6-7"], "intruders": {"lurker-1": 7}},
        "move, room 6, noise danger",
    ),
    (
        "mental-resilience",
        scout(insanity=5),
        SEEDERS | {"time": 8},
        f"room-action, noise silence, {HOME}",
    ),
]


@pytest.mark.parametrize(("weakness", "who", "ship", "steps"), SCENES, ids=[it[0] for it in SCENES])
def test_it_is_named_once(weakness, who, ship, steps):
    game = aboard(who, weaknesses={"egg": weakness}, **ship).do(*steps.split(", "))
    assert game.told("exploits") == [{"weakness": weakness}]


@pytest.mark.parametrize(("hand", "named"), [(2, 0), (3, 1), (4, 0)])
def test_quickening_is_named_only_for_the_surprise_that_it_causes(hand, named):
    game = carnomorphs.aboard(scout(hand=hand), adapted=("quickening",), **NOISY)
    game.do(*MEET.split(", "), "token metagorger-2")
    assert game.told("adaptation-applies") == [{"weakness": "quickening"}] * named
