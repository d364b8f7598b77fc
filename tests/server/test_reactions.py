"""Reactions do not nag, and do not tell."""

import pytest

import gamenight
from gamenight import Match
from gamenight.games.nemesis.text.aids import reactions
from tests.games.nemesis.story import aboard, captain, mechanic, pilot, scientist, scout
from tests.serving import eventually
from tests.smugglers import dealt

HARMLESS = ("pick-up", "item blue-corpse", "pay search")
HARMFUL = ("play demolition", "way malfunction")


def together(hand, seats=None, **options):
    state = aboard(scout(), pilot(hand=hand), options=options).state
    return Match(state.game, seats, position=state.position(), seed=0)


@pytest.mark.parametrize(
    ("setting", "steps", "asked"),
    [
        ("harmful", HARMLESS, 0),
        ("harmful", HARMFUL, 1),
        ("always", HARMLESS, 1),
        ("never", HARMFUL, 0),
    ],
)
def test_the_setting_and_never_the_hand_decides_who_is_asked(sit, setting, steps, asked):
    seen = []
    for hand in (["interruption"], ["rest"]):
        actor, other, spectator = sit(together(hand))
        other.post("/preferences", name="interruptions", value=setting).raise_for_status()
        assert actor.read()["version"] == 1
        assert actor.play(*steps)["view"]["asked"] == [asked]
        assert not other.read()["can_undo"]
        seen.append([{**it.read(), "id": ""} for it in (actor, spectator)])
    assert seen[0] == seen[1]


def test_a_preference_is_private_stored_and_applies_at_once(sit, server):
    actor, other, spectator = sit(together(["interruption"]))
    actor.play(*HARMFUL)
    assert other.post("/preferences", name="interruptions", value="seldom").status_code == 422
    assert other.post("/preferences", name="colour", value="never").status_code == 422
    assert spectator.post("/preferences", name="interruptions", value="never").status_code == 401
    changed = other.post("/preferences", name="interruptions", value="never").json()
    assert changed["view"]["asked"] == [0]
    server.restart()
    values = [
        [it["value"] for it in one.read()["preferences"]] for one in (actor, other, spectator)
    ]
    assert values == [["harmful"], ["never"], []]


def test_defaults(sit):
    assert gamenight.load("nemesis", players=1).preferences() == []
    assert gamenight.load("nemesis", mode="coop").preferences()[0].default == "never"
    actor, _, _ = sit(together(["interruption"], ["human", "random"]))
    assert actor.play(*HARMLESS)["view"]["asked"] == [0]


@pytest.mark.parametrize(
    ("hero", "tile", "steps", "hurts"),
    [
        (scout(5), "generator", ["room-action"], True),
        (scout(5), "comms-room", ["room-action"], False),
        (scout(5), "generator", ["play search"], False),
        (scout(5, items=["taser"]), "armory", ["use taser", "player 2"], True),
        (scout(5, items=["tools"]), "armory", ["use tools", "way door", "corridor 5-6"], True),
        (captain(5, ["motivation"]), "armory", ["play motivation"], False),
        (scientist(5, ["intranet", "rest"]), "generator", ["play intranet", "room 5"], True),
        (scientist(5, ["intranet", "rest"]), "comms-room", ["play intranet", "room 5"], False),
        (
            scientist(5, ["blocking-access"]),
            "comms-room",
            ["play blocking-access", "way malfunction", "room 5"],
            True,
        ),
        (
            mechanic(5, ["computer-skills"]),
            "generator",
            ["play computer-skills", "way room-action"],
            True,
        ),
    ],
)
def test_what_counts_as_harmful(hero, tile, steps, hurts):
    game = aboard(hero, pilot(5, ["interruption"]), explored={5: tile}).play(*steps)
    while game.next_step == "pay":
        game.play(game.legal()[0])
    assert game.next_step == "interrupt"
    assert (
        reactions.standing_answer(game.state.view(1), "harmful", game.state.rules) is None
    ) == hurts
    if hero["hand"] == 5:  # an Interruption of one's own action always counts
        game.play("play interruption")
        assert reactions.standing_answer(game.state.view(0), "harmful", game.state.rules) is None


def test_every_harmful_way_exists():
    game = gamenight.load("nemesis")
    assert set(game.actions.texts) >= {*reactions._HARMFUL_WAYS, *reactions.ROOM_ACTIONS}


@pytest.mark.parametrize("hand", ["gem veto", "gem gem"])
def test_a_bot_pauses_at_a_private_prompt_and_holds_up_no_other_table(sit, server, smugglers, hand):
    server.bot_pause = 3600
    server.restart()
    me, _, _ = sit(dealt("gold gem", hand, seats=["human", "random"]))
    me.play("ship", "load gold", "seal")
    unwatched = sit(dealt("gold gem", hand, seats=["random", "random"]))[-1]
    eventually(lambda: unwatched.read()["outcome"])
    assert me.read()["view"]["asked"] == [1]
