"""The Carnomorphs at the Nemesis table."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from tests.browser.bridge import Rigged, raw_ids, take, thing, uncover
from tests.browser.test_nemesis import play_to_the_debrief
from tests.games.nemesis.packs.carnomorphs.ship import aboard
from tests.games.nemesis.story import scout

LEARNT = {"learnt": ["nemesis", "nemesis:carnomorphs"]}


def show(visitor, pane):
    if visitor.size == "phone":
        visitor.press(thing(visitor, f"pane {pane}"))


@pytest.mark.parametrize("size", ["phone", pytest.param("desktop", marks=pytest.mark.lengthy)])
def test_a_mutation_is_gained_and_used(visit, size):
    me = scout(hand=["rest", "search", "infected", "contamination"], markers=1)
    foes = {"fleshbeast-1": 6, "metagorger-1": 6, "butcher": 8, "shambler-1": (14, 2)}
    ship = {"explored": {6: "cabins", 8: "canteen"}, "objects": {6: ["carcass"]}}
    start = aboard(me, intruders=foes, adapted=("voracious", None), **ship).state
    script = ["scan clean", "mutation contortionist", "mutation claw", "tile shower-room"]
    match, visitor = Rigged(start, script), visit(size, **LEARNT)
    visitor.sit(match)
    uncover(visitor)
    show(visitor, "board")
    take(visitor, "play rest")
    uncover(visitor)
    expect(visitor.page.locator("body")).to_contain_text("even past a shut door")
    visitor.snap("carnomorphs-keep")
    take(visitor, "keep-mutation contortionist")
    uncover(visitor)
    visitor.snap("carnomorphs-mutant")
    assert visitor.flaws() == []
    for step in ("mutate", "card infected", "room 15"):
        if step in visitor.offered():  # a step with one option takes itself
            show(visitor, "ship" if step.startswith("room") else "board")
            take(visitor, step)
        uncover(visitor)
        visitor.snap(f"carnomorphs-{step}")
    me = match.state.view(0)["crew"][0]
    assert (me["room"], me["markers"], me["mutation_seen"]) == (15, 2, "all")
    show(visitor, "ship")
    visitor.press(thing(visitor, "track weakness"))
    for words in ("Voracious", "Face down", "has been removed"):
        expect(visitor.page.locator(".sheet")).to_contain_text(words)
    visitor.snap("carnomorphs-adaptations")
    assert raw_ids(visitor) == []


@pytest.mark.lengthy
def test_a_solo_game_is_played_to_the_debrief(visit):
    match = Match(gamenight.load("nemesis", species="carnomorphs", mode="solo"), seed=2)
    visitor = visit(**LEARNT)
    play_to_the_debrief(visitor, match)
    visitor.snap("carnomorphs-debrief")
