import pytest

from tests.games.nemesis.cards.acting import act, all_pass, harm, inside, refused
from tests.games.nemesis.story import aboard, covers, scout, soldier

ADULT = {"adult-1": 11}


def cases(wound, open_, dressed):
    """One such wound, two of them, which do not stack, and a dressed one."""
    return [
        pytest.param({"wounds": [wound]}, open_, id="one"),
        pytest.param({"wounds": [wound, wound]}, open_, id="two"),
        pytest.param({"dressed": [wound]}, dressed, id="dressed"),
    ]


@covers("wound body")
@pytest.mark.parametrize(("hurt", "cards"), cases("body", 4, 5))
def test_a_body_wound_shrinks_the_hand(hurt, cards):
    game = all_pass(aboard(scout(hand=1, **hurt))).until_asked("event regeneration", "bag blank")
    assert (game["turn"], len(game.board()["hand"])) == (2, cards)


@covers("wound leg")
@pytest.mark.parametrize(("hurt", "cost"), cases("leg", 2, 1))
def test_a_leg_wound_makes_an_escape_dearer(hurt, cost):
    game = act(aboard(scout(**hurt), intruders=ADULT), "move", "room 6", cost=cost)
    assert len(game.board()["hand"]) == 5 - cost


def test_a_leg_wound_spares_walking_and_adrenaline():
    assert act(aboard(scout(wounds=["leg"])), "move", "room 6").board()["room"] == 6
    game = aboard(scout(hand=["adrenaline", "rest"], wounds=["leg"]), intruders=ADULT)
    assert refused(aboard(scout(hand=1, wounds=["leg"]), intruders=ADULT), "move")
    assert act(game, "play adrenaline", "way escape", "room 6").board()["hand"] == ["rest"]


@covers("wound hand")
@pytest.mark.parametrize(("hurt", "extra"), cases("hand", 1, 0))
def test_a_hand_wound_makes_items_dearer(hurt, extra):
    game = aboard(scout(items=["tools", "extended-magazine"], **hurt))
    act(game, "use tools", "way door", "corridor 6-11", cost=1 + extra)
    act(game, "use extended-magazine", "item rifle", cost=extra)
    assert len(game.board()["hand"]) == 4 - 2 * extra


def test_a_hand_wound_spares_shooting_and_reactions():
    game = aboard(soldier(items=["armor"], wounds=["hand"]), intruders=ADULT)
    act(game, "shoot", "item assault-rifle", "intruder adult-1").play("combat blank")
    all_pass(game).play("attack claw-3", "use armor")
    assert (len(game.board()["hand"]), game.next_step) == (4, "event")
    game = inside("nest", scout(items=["motion-scanner"], wounds=["hand"]))
    act(game, "melee", "eggs").play("combat blank", "noise 1", "pay rest")
    assert game.next_step == "noise"


@covers("wound arm")
@pytest.mark.parametrize(("hurt", "step"), cases("arm", "make-room", "round"))
def test_an_arm_wound_leaves_one_hand(hurt, step):
    game = aboard(scout(**hurt)).play("pick-up", "item blue-corpse", "pay search")
    assert game.next_step == step


def test_a_new_arm_wound_drops_the_excess_at_once():
    game = all_pass(aboard(scout(items=["egg"]), intruders=ADULT))
    game.play("attack bite-4", "serious arm")
    assert set(game.legal()) == {"drop rifle", "drop egg"}
    game.play("drop egg")
    assert (game.board()["held"], game["objects"]["11"]) == (["rifle"], ["egg", "blue-corpse"])


@covers("wound bleeding")
@pytest.mark.parametrize(("hurt", "light"), cases("bleeding", 1, 0))
def test_bleeding_wounds_on_a_pass_and_not_after_other_rounds(hurt, light):
    game = aboard(scout(items=["tools", "tools"], **hurt))
    for _ in range(2):
        act(game, "use tools", "way door", "corridor 6-11")
    assert harm(game)[0] == 0
    assert harm(all_pass(game))[0] == light
