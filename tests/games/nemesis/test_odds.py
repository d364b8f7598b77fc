"""The odds shown to a seat are those of the real rolls, so far as it can know them."""

from collections import Counter

import pytest

from tests.games.nemesis.story import Story, aboard, captain, scout, soldier


def shown(game, *steps):
    odds = game.state.aids(game.state.current_player())["odds"]
    return next(it for it in odds if it["steps"] == list(steps))


def enumerated(game, stop_at):
    """The chance of each event being told, by playing out every roll up to a kind of step."""
    chances = Counter()

    def follow(state, chance, events):
        if not state.is_chance_node() or Story(state).next_step in stop_at:
            for event in {
                (it.kind, it.data.get("surprise"), it.data.get("result")) for it in events
            }:
                chances[" ".join(str(part) for part in event if part)] += chance
            return
        for action, odds in state.chance_outcomes():
            after = state.clone()
            after.events = list(events)
            after.apply_action(action)
            follow(after, chance * odds, after.events)

    follow(game.state, 1.0, [])
    return chances


@pytest.mark.parametrize("slimed", [False, True])
@pytest.mark.parametrize("explored", [{}, {6: "cabins"}, {6: "slime-room"}])
def test_a_moves_odds_are_those_of_playing_it(slimed, explored):
    game = aboard(scout(hand=4, slimed=slimed), explored=explored, noise=["6-11", "5-6"])
    odds = shown(game, "move", "room 6")
    real = enumerated(game.play("move", "room 6", "pay search"), stop_at=["attack"])
    assert odds["encounter"] == pytest.approx(real["encounter"])
    assert odds["danger"] == pytest.approx(real["danger"])
    assert odds["surprise"] * odds["encounter"] == pytest.approx(real["attacks True"])
    assert odds["encounter"] > 0


def test_the_odds_of_a_known_room():
    odds = shown(aboard(scout(hand=4), explored={6: "cabins"}, noise=["6-11"]), "move", "room 6")
    # Three cards are too few for the Queen and for a quarter of the 4 Adults, in a bag of 11.
    assert (odds["encounter"], odds["surprise"]) == pytest.approx((0.2, 2 / 11))


def test_a_look_sharpens_only_the_lookers_odds():
    game = aboard(
        scout(items=["recon-drone"]), captain(hand=["interruption"], room=11), noise=["6-7"]
    )
    before = shown(game, "move", "room 6")
    game.play("use recon-drone", "room 6", "pay search", "decline")
    game.play("tile cabins", "exploration danger-2")
    after = shown(game, "move", "room 6")
    assert (after["encounter"], after["danger"]) == (0, 1)
    others = shown(game.play("pass", "done"), "move", "room 6")
    assert (others["encounter"], others["danger"]) == (before["encounter"], before["danger"])


@pytest.mark.parametrize("target", ["larva-1", "creeper-1", "adult-1", "queen"])
@pytest.mark.parametrize(
    "steps", [["shoot", "item assault-rifle"], ["play full-auto", "item assault-rifle"], ["melee"]]
)
def test_an_attacks_odds_are_those_of_making_it(steps, target):
    game = aboard(
        soldier(hand=["full-auto", "search"]),
        intruders={target: (11, 0 if target == "larva-1" else 2)},
        weaknesses={"egg": "vital-places"},
    )
    steps = [*steps, f"intruder {target}"]
    odds = shown(game, *steps)
    game.play(*steps, *["pay search"] * (steps[0] != "play full-auto"))
    real = enumerated(game, stop_at=["event", "serious"])
    assert odds["injures"] == pytest.approx(real["injured"])
    assert odds["kills"] == pytest.approx(real["intruder-dies"])
    assert odds["retreats"] == pytest.approx(real["endurance retreats"])
    assert odds.get("backfires", 0) == pytest.approx(real["misses"] if steps[0] == "melee" else 0)


def test_a_melee_attack_says_when_a_miss_would_kill():
    game = aboard(scout(wounds=["leg", "arm", "body"]), intruders={"adult-1": 11})
    assert shown(game, "melee", "intruder adult-1")["fatal"] == 0.5


def test_a_grenades_odds_are_those_of_throwing_it():
    game = aboard(scout(items=["grenade"]), intruders={"adult-1": (6, 1)})
    odds = shown(game, "use grenade", "intruder adult-1")
    real = enumerated(game.play("use grenade", "intruder adult-1", "pay search"), stop_at=["event"])
    assert (odds["injures"], odds["kills"]) == pytest.approx((1, real["intruder-dies"]))


def test_a_roll_that_may_be_rerolled_says_what_it_would_deal():
    game = aboard(soldier(hand=["taking-aim"]), intruders={"adult-1": 11})
    game.play("play taking-aim", "item assault-rifle", "intruder adult-1", "combat adult")
    assert game.state.aids(0)["dealt"] == 2


def test_an_escape_shows_the_chance_of_each_attack_hitting():
    game = aboard(scout(), intruders={"adult-1": 11, "larva-1": 11})
    assert shown(game, "move", "room 6")["hit_by"] == {"adult-1": 13 / 20, "larva-1": 1}


def test_every_action_that_a_seat_has_is_legal_or_has_a_reason():
    game = aboard(scout(hand=["search", "contamination"], items=["medkit"]))
    reasons = {game.state.action_to_string(a): why for a, why in game.state.refusals(0).items()}
    assert reasons["careful-move"] == "Needs 2 cards to pay; you have 1."
    assert reasons["play search"] == "This room cannot be searched."
    basic = "move careful-move shoot melee pick-up trade craft activate room-action"
    has = {*basic.split(" "), "play search", "use medkit", "use rifle"}
    assert set(reasons) == has - set(game.legal())
