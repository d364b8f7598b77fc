"""Every kind of prompt, and every kind of target, has a control of its own."""

import re

import pytest

from gamenight.games.nemesis.engine.steps import Choice
from tests.browser.bridge import Rigged, raw_ids, take, uncover
from tests.games.nemesis.base_game import RULES
from tests.games.nemesis.scenes import intruding, scenes
from tests.games.nemesis.story import aboard, captain, mechanic, pilot, scout, soldier
from tests.games.nemesis.test_resample import asking_kinds

# A prompt that the table does not know would get bare buttons in the dock, which is not `fitting`.
_PLACED = """() => ({
  steps: [...document.querySelectorAll("[data-action]")].map((it) => it.dataset.action),
  items: [...document.querySelectorAll(".chip")].map((it) => it.dataset.piece?.slice(5)),
  fitting: Boolean(document.querySelector(".dialog, .basics, .guidance")),
})"""


def targeting():
    """Scenes in which the kinds of target that `scenes` never has to choose between are chosen."""
    rich = ["chemicals", "medkit", "tools", "duct-tape", "red-energy-charge"]
    maker = mechanic(room=2, items=rich, wounds=["leg", "arm"])
    yield (
        aboard(maker, explored={2: "storage"}).state,
        [
            *[
                "use medkit",
                "player 1",
                "way dress",
                "wound leg",
                "pay search",
                "room-action",
                "deck green",
            ],
            *["pay search", "pay rest", "find alcohol", "find alcohol", "keep alcohol"],
            *["craft", "make taser"],
        ],
    )
    yield (
        aboard(scout(room=1), pilot(room=1, hand=0)).state,
        ["room-action", "way set-destination", "destination A", "pay search", "pay search"],
    )
    yield (
        aboard(scout(room=6), explored={6: "hatch-control"}).state,
        ["room-action", "pod 2", "pay search", "pay search"],
    )
    shut = {"closed": ["1-2", "1-3"], "rules": {"supplies": {"doors": 2}}}
    yield (
        aboard(scout(items=["tools"]), **shut).state,
        ["use tools", "way door", "corridor 6-11", "pay search", "corridor 1-3"],
    )
    twins = aboard(soldier(room=8), options={"board": "alternative"})
    yield twins.state, ["move", "room 5", "through 5-8b", "pay search"]
    nest = {"explored": {2: "nest"}, "intruders": {"larva-1": 2}}
    yield aboard(scout(room=2), **nest).state, ["melee", "eggs"]
    sick = scout(hand=["search", "contamination", "clean"], items=["alcohol"])
    yield aboard(sick).state, ["use alcohol", "card clean"]
    waiting = aboard(scout(room=2, pod=1), explored={2: "evacuation-a"}, unlocked=[1])
    yield waiting.state, ["step-out"]
    game, start = intruding("pursuit-any")
    yield game.state, [*start, "way move", "intruder adult-1", "exit 2"]
    yield aboard(captain(hand=["order"]), scout(hand=0), pilot(hand=0)).state, ["play order"]


def prompt_kinds():
    """Those of the base game."""
    return {re.sub("(?<=.)([A-Z])", r"-\1", it).lower() for it in asking_kinds(Choice)}


@pytest.mark.lengthy
def test_every_kind_of_prompt_and_step_has_its_control(visit):
    visitor, kinds, verbs = visit(), set(), set()
    for start, script in [*scenes(), *targeting()]:
        match = Rigged(start, script)
        visitor.sit(match)
        while uncover(visitor) != "over":
            state = match.state
            step = state.view(state.current_player())["step"]
            legal = {state.action_to_string(it) for it in state.legal_actions()}
            shown = visitor.page.evaluate(_PLACED)
            carried = {f"{verb} {it}" for verb in ("use", "drop") for it in shown["items"]}
            assert legal - carried <= set(shown["steps"]) <= legal, step
            assert shown["fitting"] or step == "declare", step
            if step not in kinds or not verbs.issuperset(it.split()[0] for it in legal):
                assert raw_ids(visitor) == [], step
                visitor.snap(f"nemesis-prompt-{step}-{min(legal).split()[0]}")
            kinds.add(step)
            verbs.update(it.split()[0] for it in legal)
            if not match.script:
                break
            take(visitor, match.script[0])
        assert match.script == []
    assert kinds == prompt_kinds() | {"choose-objectives"}
    assert verbs == {
        it.split()[0] for it in RULES.notation.actions.texts[: RULES.notation.actions.decisions]
    }
