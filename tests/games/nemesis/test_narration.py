"""Nemesis in words: the log, prompts, labels, odds and the picture."""

import ast
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

import gamenight
from gamenight.core.engine.events import Event
from gamenight.games import nemesis
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.rules.follow_up import FollowUp
from gamenight.games.nemesis.engine.ship import CORRIDORS
from gamenight.games.nemesis.engine.steps import Choice
from gamenight.games.nemesis.packs import load_pack
from gamenight.games.nemesis.packs.base.boards import SHIPS
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES
from gamenight.games.nemesis.text.log import sentences
from gamenight.games.nemesis.text.log import templates as wording
from gamenight.games.nemesis.text.terminal.schematic import schematic
from tests.games.nemesis.base_game import NAMING

from .story import aboard, captain, mechanic, pilot, scientist, scout, soldier

NAMES = [f"Player {seat}" for seat in range(1, 6)]
# Hyphens that belong to English or to a title. Any other is a slug showing through.
HYPHENATED = re.compile(r"(?i)self-\w+|six-shooter|sawed-off|post-mortem|clean-up|small-intruder")


def narrator(game):
    return game.state.game.narrator()


def log(game, seat=0):
    return [narrator(game).sentence(it, NAMES) for it in game.events if it.reaches(seat)]


def prompt(game, seat=None):
    return narrator(game).prompt(game.state.view(seat), NAMES)


def label(game, text):
    return narrator(game).label(text, game.state.view(game.asked[0]), NAMES)


def advice(game, text):
    return narrator(game).advice(text, game.state.aids(0), game.state.view(0))


def picture(game, seat=0):
    """With its wrapping and padding taken out."""
    return " ".join(narrator(game).picture(game.state.view(seat), NAMES).split())


def is_plain(text):
    return not re.search(r"[a-z]-[a-z]|[{}_]|\bNone\b|\.\.", HYPHENATED.sub("", text))


@cache
def told_by_the_rules():
    """Each call that reports an event: its kind, and the keys of its data."""
    told = []
    for path in Path(nemesis.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            verb = isinstance(call, ast.Call) and getattr(call.func, "attr", None)
            if verb in ("tell", "confide", "whisper") and getattr(call.func.value, "id", "") == "s":
                keys = {it.arg for it in call.keywords} | ({"seat"} if verb == "confide" else set())
                told.append((call.args[verb != "tell"].value, keys))
    return told


def test_the_kinds_with_a_sentence_are_those_that_the_rules_tell():
    of_packs = {kind for name in SPECIES | MODULES for kind in load_pack(name).sentences}
    assert {kind for kind, _ in told_by_the_rules()} == sentences.KINDS | of_packs


def test_each_template_asks_only_for_what_its_event_holds():
    templates = {kind: f"{{{key}}} {yes} {no}" for kind, (key, yes, no) in wording.EITHER.items()}
    templates |= wording.PLAIN
    for kind, keys in told_by_the_rules():
        wanted = set(
            re.findall(r"{(\w+)}", templates.get(kind, "").replace("{kind}", "{intruder}"))
        )
        assert wanted <= keys, kind


def test_an_unknown_kind_is_an_error():
    with pytest.raises(KeyError):
        gamenight.load("nemesis").narrator().sentence(Event("tea-break", {}), NAMES)


def test_every_kind_of_step_has_a_prompt():
    def descendants(step):
        return [it for child in step.__subclasses__() for it in (child, *descendants(child))]

    packs = [load_pack(it) for it in SPECIES | MODULES]  # their steps exist only once loaded
    game = aboard(scout(), pilot())
    view = game.state.view(0) | {"about": [0, 1, 0, 0, 0], "declared": ["move"], "traders": [0, 1]}
    for step in [it for it in descendants(Choice) if it.__module__.startswith("gamenight.")]:
        name = re.sub("(?<=.)([A-Z])", r"-\1", step.__name__).lower()
        if ".packs." in step.__module__ and ".packs.base." not in step.__module__:
            assert step.__subclasses__() or any(name in it.prompts for it in packs), name
            continue
        if step is FollowUp:  # only its subclasses ask
            continue
        said = narrator(game).prompt(view | {"step": name}, NAMES)
        assert said.startswith("Player 1 ")
        assert is_plain(said), said


def test_every_action_has_a_plain_label():
    game = aboard(scout())
    actions = game.state.game.actions
    view, words = game.state.view(0), narrator(game)
    for text in actions.texts[: actions.decisions]:
        said = words.label(text, view, NAMES)
        assert said[0].isupper(), text
        assert is_plain(said), said


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 2, "mode": "coop", "board": "alternative"},
        {"players": 2, "intruder_player": True},
    ],
)
def test_random_play_is_put_into_plain_words_that_fit(options):
    game, rng = gamenight.load("nemesis", max_turns=4, **options), Random(1)
    state, words, names, events = game.new_initial_state(), game.narrator(), NAMES, []
    steps = 0
    while not state.is_terminal():
        state.events, steps = events, steps + 1
        if steps < 4 or steps % 40 == 0:
            for view in (state.view(), state.view(0)):
                drawn = f"{words.picture(view, names)}\n{words.reference(view, names)}"
                assert max(map(len, drawn.splitlines())) < 80
                assert is_plain(drawn), drawn
        if state.is_chance_node():
            state.apply_action(state.sample_chance(rng))
            continue
        view, legal = state.view(state.current_player()), state.legal_actions()
        assert words.prompt(view, names).startswith(f"{names[view['seat']]} ")
        assert all(names[seat] in words.prompt(state.view(), names) for seat in view["asked"])
        labels = {words.label(state.action_to_string(it), view, names) for it in legal}
        assert len(labels) == len(legal)
        state.apply_action(rng.choice(legal))
    for event in events:
        said = words.sentence(event, names)
        assert re.fullmatch(r"[A-Z].*[.!]", said)
        assert is_plain(said), said


def test_the_log_gives_the_causes_of_an_encounter():
    game = aboard(scout(room=11, hand=4), explored={6: "canteen"}, noise=["6-11"])
    game.play("move", "room 6", "pay search", "noise 2", "token adult-4", "attack tail-2")
    assert log(game) == [
        "Player 1 heads for the Canteen.",
        "Player 1 pays with Search.",
        "Player 1 moves from the Hibernatorium to the Canteen.",
        "Player 1 rolls 2 for noise.",
        "There was noise in the corridor between the upper forward room and the Hibernatorium"
        " already: something is coming.",
        "Player 1 has an encounter in the Canteen, and the noise around it is cleared.",
        "The bag gives an Adult, numbered 4; Player 1 holds 3 cards.",
        "Adult 1 appears in the Canteen!",
        "Adult 1 makes a surprise attack, since Player 1 holds too few cards.",
        "The attack card is Tail Attack, which an Adult cannot use: it misses.",
    ]


def test_a_look_is_told_to_all_but_its_face_only_to_the_looker():
    game = aboard(scout(items=["recon-drone"]), pilot(room=1))
    game.play("use recon-drone", "room 5", "pay search", "tile nest", "exploration fire-2")
    assert "Player 1 looks at the tile and token of the top forward room." in log(game, 1)
    assert "the top forward room is the Nest" in log(game, 0)[-1]
    seen = "Seen the top forward room (5) is the Nest; token Fire 2 in the top forward room (5)"
    assert seen in picture(game, 0)
    for seat in (1, None):
        assert "Nest" not in " ".join(log(game, seat))
        assert "(Nest)" not in picture(game, seat)
        assert "5?Nest" not in picture(game, seat)


def test_an_event_never_names_a_tile_that_is_face_down():
    game = aboard(scout(items=["recon-drone"]))
    game.play("use recon-drone", "room 6", "pay search", "tile canteen", "exploration fire-2")
    game.play("move", "room 6", "pay search")
    assert "tile" not in game.told("looks-at-room")[0] | game.told("enters")[0]


def test_prompts_follow_an_action_step_by_step():
    game = aboard(scout(), pilot())
    assert prompt(game) == "Player 1 to take action 1 of 2, or pass."
    assert prompt(game.play("careful-move")) == "Player 1 to choose where to go, for Careful move."
    assert "to discard 2 Action cards" in prompt(game.play("room 6"))
    game.play("pay search", "pay search")
    assert (
        prompt(game) == "Player 2 may interrupt Player 1's Careful move (the upper forward room)."
    )
    game.play("decline", "tile canteen", "exploration fire-1")
    assert prompt(game) == ("Player 1 to put noise in a corridor of the Canteen, for Careful move.")


def test_of_several_who_are_asked_each_sees_only_their_own_name():
    game = aboard(scout(), pilot(room=1), explored={6: "canteen"}, noise=["6-11"], met=False)
    state = game.do("move", "room 6", "noise 2", "token adult-2").state
    words = state.game.narrator()
    asked = [words.prompt(state.view(it), NAMES).split(" to keep")[0] for it in (0, 1, None)]
    assert asked == ["Player 1", "Player 2", "Player 1 and Player 2"]


def test_a_prompt_shows_an_offer_only_to_the_traders():
    game = aboard(scout(items=["medkit"]), pilot(hand=0), captain(room=1))
    game.play("trade", "pay search", "give medkit", "done")
    assert prompt(game, 1) == "Player 2 to list what to give Player 1: Player 1 would give Medkit."
    assert prompt(game, 2) == "Player 2 to list what to give Player 1."


@pytest.mark.parametrize(
    ("text", "rest", "opening"),
    [
        ("move", ["room 6"], "Escape (cost 2)"),
        ("use grenade", ["intruder adult-1"], "Use Grenade (cost 2)"),
        ("shoot", ["item rifle", "intruder adult-1"], "Shoot (cost 1)"),
    ],
)
def test_a_label_gives_the_cost_that_is_then_asked(text, rest, opening):
    game = aboard(scout(items=["grenade"], wounds=["leg", "hand"]), intruders={"adult-1": 11})
    assert label(game, text).startswith(opening)
    assert f"to discard {opening[-2]} Action card" in prompt(game.play(text, *rest))


def test_the_same_step_is_labelled_by_what_it_would_do():
    breaking = aboard(mechanic(room=19, hand=["demolition"])).play("play demolition")
    mending = aboard(mechanic(room=19, hand=["fast-repairs"]), malfunctions=[19])
    assert label(breaking, "way malfunction") == "Cause a malfunction"
    assert label(mending.play("play fast-repairs"), "way malfunction") == "Remove the malfunction"
    doors = aboard(scientist(hand=["computer-skills"]), closed=["6-11"])
    doors.play("play computer-skills", "way door")
    assert label(doors, "corridor 6-11") == "Open the door to the upper forward room"
    assert label(doors, "corridor 8-11") == "Close the door to the lower forward room"


def test_a_blast_in_the_nest_is_put_into_words_choice_by_choice():
    ship = {"objects": {2: ["egg"]}, "intruders": {"queen": 2, "adult-1": (2, 1)}}
    game = aboard(scout(room=1, items=["grenade"]), explored={2: "nest"}, **ship)
    game.do("use grenade", "intruder queen")
    assert prompt(game) == "Player 1 to choose which egg breaks, with 2 eggs to break in the Nest."
    assert [label(game, it) for it in game.legal()] == [
        "One of the Nest's own: It has 5, and is destroyed with the last.",
        "A dropped egg: The floor has 1.",
    ]
    assert log(game.play("item egg"))[-2:] == [
        "The Nest loses 1 dropped egg.",
        "The Nest loses 1 egg.",
    ]
    assert prompt(game) == "Player 1 to choose which intruder is checked next."
    assert label(game, "intruder adult-1") == "Adult 1: the Nest, 1 injury, about to take 1"
    older = Event("eggs-destroyed", {"room": 2, "count": 2})
    assert narrator(game).sentence(older, NAMES) == "The upper bow room loses 2 eggs."


def test_odds_are_given_once_an_action_settles_them():
    game = aboard(scout(), explored={6: "canteen"}, noise=["6-7"])
    assert advice(game, "move") == advice(game, "pass") == ""
    assert advice(game.play("move"), "room 6").startswith("20% encounter")
    fight = aboard(soldier(), intruders={"larva-1": 11})
    assert advice(fight, "shoot").startswith("83% to injure, 83% to kill")
    assert advice(fight, "move").startswith("100% that Larva 1 hits")


def test_the_picture_shows_a_room_and_a_board():
    game = aboard(
        scout(room=6, hand=["rest"], items=["medkit"], wounds=["leg"], slimed=True),
        pilot(),
        explored={6: ("canteen", 3)},
        intruders={"adult-1": (6, 2)},
        fire=[6],
        malfunctions=[6],
        noise=["6-7"],
        closed=["6-11"],
        destroyed=["5-6"],
    )
    mine, theirs = picture(game, 0), picture(game, 1)
    room = "6 Canteen 7! 11# 5x 2 Player 1, Adult 1 (2 injuries), FIRE, MALFUNCTION, 3 green items"
    for shown in (room, "[@1 A FM ]", "Leg wound; slimed; holds Rifle (4 ammo)"):
        assert shown in mine
        assert shown in theirs
    assert "Hand Rest Items Medkit Quests Security Key (activate in the Cockpit)" in mine
    assert "has 1 green item" in theirs
    assert "Medkit" not in theirs


@pytest.mark.parametrize("board", SHIPS)
def test_each_corridor_has_a_place_of_its_own_in_the_drawing(board):
    view = aboard(scout(), options={"board": board}).state.view()
    doors = [CORRIDORS[it] for it in SHIPS[board].all_doors]
    drawn = "\n".join(schematic(view | {"noise": doors, "closed": doors}, NAMING))
    assert drawn.count("!#") == len(doors)
    assert sorted(map(int, re.findall(r"\[(\d+)", drawn))) == SHIPS[board].rooms


@pytest.mark.parametrize(
    ("objective", "engines", "result"),
    [
        (
            "destination-earth",
            "working",
            "The ship reached Earth. Player 1 survived and won!",
        ),
        (
            "special-delivery",
            "working",
            "The ship reached Earth. Player 1 survived."
            " No survivor met an objective, so nobody won.",
        ),
        (
            "destination-earth",
            "damaged",
            "The ship was destroyed: too few engines worked for the jump."
            " Nobody survived. Nobody won.",
        ),
    ],
)
def test_the_result_gives_the_fate_the_survivors_and_the_winners(objective, engines, result):
    game = aboard(scout(objectives=[objective, "clean-up-crew"]), time=8)
    game.play("room-action", "pay search", "pay search", "noise silence")
    game.until_asked(f"engine {engines}", f"coordinates {ids.COORDINATES[2]}")
    assert narrator(game).result(game.state.outcome(), game.state.view(), NAMES) == result
