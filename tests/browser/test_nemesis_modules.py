"""The modules at the Nemesis table."""

import pytest
from playwright.sync_api import expect

from tests.browser.bridge import Rigged, raw_ids, take, thing, uncover
from tests.games.nemesis.packs.modules.staging import medic, staged
from tests.games.nemesis.story import captain, pilot, scientist, scout, soldier

MODULES = ["medic", "traits", "turrets", "rooms", "crafting"]
LEARNT = ["nemesis", *[f"nemesis:{it}" for it in MODULES]]


@pytest.fixture
def table(visit):
    def sit(*crew, script=(), size="desktop", **ship):
        match = Rigged(staged(" ".join(MODULES), *crew, **ship).state, script)
        visitor = visit(size, learnt=LEARNT)
        visitor.sit(match)
        uncover(visitor)
        return match, visitor

    return sit


def play(visitor, *steps):
    for step in steps:
        take(visitor, step)
        uncover(visitor)
    assert raw_ids(visitor) == []


def pay(visitor):
    visitor.press(thing(visitor, "payment"))
    uncover(visitor)


def test_a_turret_is_set_in_secret_and_shown_only_to_whoever_set_it(table):
    explored = {6: "cabins", 7: "turret-room", 8: "alarm-room", 14: "server-room", 15: "canteen"}
    turrets = {6: "inactive", 8: "target-intruders", 14: "target-all"}
    match, visitor = table(scientist(room=7), captain(), explored=explored, turrets=turrets)
    play(visitor, "room-action", "room 6")
    pay(visitor)
    play(visitor, "status target-all")
    assert "Turret: Target all" in thing(visitor, "room 6").get_attribute("aria-label")
    play(visitor, "pass", "done")
    assert match.state.go == 1
    assert "Turret: face down" in thing(visitor, "room 6").get_attribute("aria-label")
    play(visitor, "move")
    assert "You will be shot" in thing(visitor, "room 14").get_attribute("aria-label")
    assert "You will be shot" not in thing(visitor, "room 6").get_attribute("aria-label")
    assert visitor.survey("modules-turrets") == []


def test_only_the_soldier_has_rush_among_his_actions(table):
    match, visitor = table(soldier(items=["combat-drone", "enviro-suit"]), scout(room=1))
    assert visitor.survey("modules-rush") == []
    play(visitor, "rush")
    assert match.state.view(0)["extra_actions"] == 1
    play(visitor, "pass", "done")
    expect(thing(visitor, "basic rush")).to_have_count(0)
    visitor.press(thing(visitor, "trait"))
    expect(visitor.page.locator(".sheet")).to_contain_text("one item of each colour")
    visitor.snap("modules-trait")


def test_the_medic_treats_two_on_a_phone(table):
    crew = medic(hand=["field-dressing", "er", "pharmacist"]), scout(light_wounds=2)
    match, visitor = table(*crew, pilot(wounds=["leg"]), size="phone", options={"mode": "coop"})
    visitor.press(thing(visitor, "pane board"))
    visitor.snap("modules-medic")
    play(visitor, "play field-dressing", "player 2")
    visitor.snap("modules-patient")
    play(visitor, "player 3")
    pay(visitor)
    assert [(it["light_wounds"], it["dressed"]) for it in match.state.view(0)["crew"][1:]] == [
        (0, []),
        (0, ["leg"]),
    ]


def test_the_captain_fires_again_and_the_pilot_works_a_far_door(table):
    script = ["combat hit", "combat hit", "attack scratch-2"]
    match, visitor = table(captain(), pilot(room=1), intruders={"adult-1": 11}, script=script)
    play(visitor, "shoot")
    pay(visitor)
    expect(visitor.page.locator(".prompt")).to_contain_text("Injuries so far: 1")
    play(visitor, "accept", "decline", "pass", "done", "room-action", "way look-at-coordinates")
    pay(visitor)
    play(visitor, "corridor 6-11")
    assert (match.state.view(0)["lairs"], match.state.view(0)["closed"]) == ({}, ["6-11"])


def test_a_laser_pointer_is_made_and_fitted(table):
    maker = scout(room=6, items=["red-energy-charge"])
    _, visitor = table(maker, explored={6: "crafting-room"})
    play(visitor, "craft")
    pay(visitor)
    visitor.snap("modules-fit")
    play(visitor, "item rifle")
    visitor.press(visitor.page.locator('[data-piece="item rifle"]'))
    expect(visitor.page.locator(".sheet")).to_contain_text("The Laser Pointer is fitted.")
