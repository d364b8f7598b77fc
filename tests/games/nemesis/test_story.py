"""The story: a line for each action and what came of it, and two for each turn."""

import re
from functools import cache
from random import Random

import pytest

import gamenight
from gamenight import Match
from gamenight.core.engine.events import Event
from gamenight.core.engine.story import Chapters
from gamenight.games.nemesis.views.places import place
from tests.games.nemesis.packs.installing import swarm  # noqa: F401

from .story import NAMES, aboard, captain, scout, soldier

GAMES = {
    "casual 1": ("casual", 1, {}),
    "casual 2": ("casual", 2, {"board": "alternative"}),
    "casual 3": ("casual", 3, {"mode": "coop"}),
    "random 1": ("random", 1, {"intruder_player": True}),
    "random 2": ("random", 2, {"mode": "coop", "board": "alternative"}),
}


@cache
def whole(name):
    bot, seed, options = GAMES[name]
    match = Match(gamenight.load("nemesis", players=4, **options), [bot] * 4, seed=seed)
    match.play_bots()
    return match


def chapters(game, seat=0):
    log = [it for it in game.events if it.reaches(seat)]
    return Chapters(game.state.game.narrator().tell(log, NAMES)).chapters


def lines(game, seat=0):
    return [line.text for it in chapters(game, seat) for line in it.lines]


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_reads_in_under_600_lines_with_nothing_by_number(name):
    match = whole(name)
    story = match.story(0).chapters
    rows = [row for it in story for row in (it.title, *it.summary, *[x.text for x in it.lines])]
    assert len(rows) < 600
    turns = [f"Turn {n}" for n in range(1, match.state.turn + 1)]
    assert [it.title for it in story] == ["Waking", *turns, "The end"]
    assert [len(it.summary) for it in story] == [2] * (len(story) - 1) + [0]
    assert [told for it in story for line in it.lines for told in line.details] == match.log(0)
    for text in [*rows, *match.log(0), match.result()]:
        assert not re.search(r"(?i)\b(room|corridor|bot) \d", text), text
        assert re.fullmatch(r"[A-Z\d][^{}_]*", text), text
        assert not re.search(r"[a-z,] The (Pilot|Scout|Soldier|Captain)|[.!] the ", text), text


@pytest.mark.parametrize("name", ["casual 1", "random 1"])
def test_the_story_is_the_same_however_the_log_arrives(name):
    match, rng = whole(name), Random(1)
    narrator, names = match.game.narrator(), match.names()
    log = [it for it in match.events if it.reaches(1)]
    pieces, start = [], 0
    while start < len(log):
        end = start + rng.randint(1, 4)
        pieces += narrator.tell(log[:end], names, start)
        start = end
    assert pieces == narrator.tell(log, names)


@pytest.mark.parametrize("species", ["intruders", "carnomorphs", "void-seeders"])
def test_a_teller_that_keeps_its_place_tells_what_a_new_one_would(species):
    game, rng = gamenight.load("nemesis", players=3, species=species), Random(1)
    match = Match(game, ["random"] * 3, seed=1)
    match.play_bots()
    narrator, names = game.narrator(), match.names()
    log = [it for it in match.events if it.reaches(1)]
    teller, start = narrator.teller(names), 0
    while start < len(log):
        end = start + rng.randint(0, 4)
        assert teller(log[:end], start) == narrator.tell(log[:end], names, start)
        # Now and then it is asked again, as after an undo, or is not asked.
        start = max(0, end + rng.choice([0, 0, 0, 0, -2, 2]))


def test_a_teller_forgets_an_event_that_another_has_replaced():
    game = aboard(scout(), captain())
    narrator = game.state.game.narrator()
    passes = [Event("passes", {"seat": seat}) for seat in (0, 1, 0)]
    teller = narrator.teller(NAMES)
    teller(passes[:1], 0)
    assert teller(passes[1:], 1) == narrator.tell(passes[1:], NAMES, 1)


def test_a_line_grows_with_its_action():
    game = aboard(scout(hand=2), noise=["6-11"]).play("move", "room 6")
    assert lines(game) == ["Ann heads for the upper forward room."]
    game.do("tile canteen", "exploration fire-1")
    assert lines(game) == ["Ann discovers the Canteen, in flames."]
    game.play("noise 2", "token adult-4", "attack bite-4", "serious leg")
    (line,) = chapters(game)[0].lines
    assert line.text == (
        "Ann discovers the Canteen, in flames. Noise again towards the Hibernatorium: an Adult"
        " appears! It takes Ann by surprise with Bite. Ann takes a serious Leg wound."
    )
    assert "Ann pays with Search." in line.details


def test_an_undo_takes_its_line_back():
    state = aboard(scout()).state
    match = Match(state.game, position=state.position(), seed=1)
    match.play("move")
    match.play("room 6")
    assert str(match.story(0)) == "-- Aboard --\nPlayer 1 heads for the upper forward room."
    match.undo(0)
    assert str(match.story(0)) == ""


def test_a_card_opens_on_its_text_and_its_line_gives_only_the_result():
    game = aboard(captain(hand=["basic-repairs", "rest", "search"]), malfunctions=[11])
    (line,) = chapters(game.do("play basic-repairs", "way malfunction"))[0].lines
    assert line.text == "Ann plays Basic Repairs and repairs the Hibernatorium."
    text = game.state.game.narrator().almanac()["cards"]["basic-repairs"]["text"]
    assert line.rule == f"Basic Repairs: {text}"


def test_twin_games_differ_only_for_the_one_who_looked():
    twins = [
        aboard(scout(room=19), soldier()).do("room-action", f"engine {it}").all_pass()
        for it in ("working", "damaged")
    ]
    assert [lines(it)[0] for it in twins] == [
        "Ann checks engine 3 (working).",
        "Ann checks engine 3 (damaged).",
    ]
    for other in (1, None):
        assert chapters(twins[0], other) == chapters(twins[1], other)
        assert lines(twins[0], other)[:2] == ["Ann checks engine 3.", "Ann and Bo pass."]


def test_in_the_event_phase_each_roll_that_stirs_something_has_its_own_line():
    game = aboard(scout(slimed=True), soldier(room=19), noise=["13-19"]).all_pass()
    game.play("event regeneration", "bag adult", "noise silence", "noise 2", "token adult-2")
    assert lines(game)[-4:-1] == [
        "Something stirs in the walls.",
        "The slime gives Ann away. Danger in the Hibernatorium: noise on every side.",
        "Noise again near Bo: an Adult appears in Engine 3!",
    ]


def test_a_turn_is_summed_up_once_it_is_over():
    game = aboard(scout(), soldier(room=19), intruders={"adult-1": 7})
    game.do("move", "room 6", "tile canteen", "exploration fire-1", "noise silence").all_pass()
    assert chapters(game)[0].summary == []
    game.play("event regeneration", "bag blank").until_asked()
    assert chapters(game)[0].summary == [
        "Ann finds the Canteen.",
        "Fire breaks out in the Canteen.",
    ]


def test_a_record_whose_story_cannot_be_told_is_refused():
    record = whole("casual 1").record()
    events = [it for go in record["goes"] for step in go["steps"] for it in step.get("events", [])]
    next(it for it in events if it["kind"] == "explores")["data"]["room"] = []
    with pytest.raises(gamenight.GamenightError, match="has an unreadable 'explores' event"):
        Match.from_record(record)


@pytest.mark.usefixtures("swarm")
def test_a_new_packs_pieces_and_events_are_in_the_story():
    options = {"packs": ["swarm"]}
    game = aboard(scout(), explored={6: "greenhouse"}, fruit=2, options=options)
    game.do("move", "room 6", "noise silence", "room-action").play("accept")
    assert lines(game) == [
        "Ann enters the Greenhouse. Silence.",
        "Ann uses the Greenhouse to pick fruit and eats 2 fruit.",
    ]
    game = aboard(scout(), intruders={"brood-mother": 11}, options=options).all_pass()
    assert lines(game.play("attack nip"))[2].startswith("The Brood Mother attacks Ann")


@pytest.mark.parametrize("board", ["basic", "alternative"])
def test_no_two_unexplored_rooms_have_one_name(board):
    ship = gamenight.load("nemesis", board=board).ruleset.ship
    places = [place(ship, room) for room in ship.rooms if ship.slot[room]]
    assert len(set(places)) == len(places)


@pytest.mark.parametrize(("dropped", "told"), [("blue-corpse", "it"), ("carcass", "a carcass")])
def test_a_thing_that_was_just_named_is_not_named_again(dropped, told):
    game = aboard(scout(items=["carcass"])).do("pick-up", "item blue-corpse", f"drop {dropped}")
    assert f" and drops {told}" in lines(game)[-1]
