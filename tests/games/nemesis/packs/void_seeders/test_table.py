"""The Void Seeders' secrets, odds, pictures and words."""

import re
from random import Random

import pytest

import gamenight
from gamenight import Match
from gamenight.games.nemesis.game import Nemesis
from gamenight.games.nemesis.packs.pictures import pieces_by_sort
from gamenight.testing import Conformance
from gamenight.testing.cases import Case
from tests.games.nemesis.packs.void_seeders.void import (
    SPECIES,
    event,
    meet,
    noisy_cabins,
    panic,
    shot,
    void,
)
from tests.games.nemesis.story import captain, pilot, scout, soldier
from tests.games.nemesis.test_aids import perils
from tests.games.nemesis.test_secrets import Twins

NAMES = ["Ann", "Bo"]


def crew(first, **ship):
    return void(first, captain(room=19), soldier(room=21), **ship)


TWINS = {
    "an Engine's token": Twins(
        lambda pick: crew(scout(items=["recon-drone"])),
        [
            "use recon-drone",
            "room 20",
            "pay search; exploration lair-2 | pay search; exploration fire-1",
        ],
    ),
    "an Engine's token that would be the ninth fire": Twins(
        lambda pick: crew(
            scout(room=18),
            explored={18: "armory"},
            fire=[*range(1, 9)],
            tokens={20: pick("fire-1", "door-2")},
            tokens_seen={20: [1]},
        ),
        ["move"],
        told=(1,),
    ),
    "a Lair under a token": Twins(
        lambda pick: crew(
            scout(),
            tiles={6: "cabins"},
            tiles_seen={6: [1]},
            tokens={6: pick("lair-2", "door-2")},
            tokens_seen={6: [1]},
        ),
        ["pass", "done"],
        told=(1,),
    ),
    "whether a bystander could stop a panic": Twins(
        lambda pick: void(
            scout(insanity=3), pilot(hand=[pick("interruption", "rest")]), noise=["6-11"], time=8
        ),
        [
            *("room-action", "pay search", "pay search"),
            *("decline; noise 2; token insanity-1; panic self-mutilation", "decline"),
        ],
        told=(1,),
    ),
    "what one who only calms down could have scanned": Twins(
        lambda pick: crew(
            scout(
                hand=["rest", pick("contamination", "search")],
                deck=pick([], ["contamination"]),
                insanity=2,
            )
        ),
        ["play rest", "way lower-insanity", "decline"],
    ),
    "whether a hand that Fear counts is contaminated": Twins(
        lambda pick: void(
            scout(
                hand=[pick("clean", "search")], deck=pick([], ["clean"]), insanity=2, passed=True
            ),
            pilot(),
            go=1,
        ),
        ["pass", "done; event fear-3a; bag insanity; whose 1; panic demotivation"],
    ),
}


@pytest.mark.parametrize("secret", TWINS)
def test_only_those_who_were_told_can_tell_twin_games_apart(secret, tmp_path):
    assert TWINS[secret].who_can_tell(tmp_path) == set(TWINS[secret].told)


def test_a_resample_keeps_an_engines_token_for_whoever_saw_it_and_varies_it_for_others():
    state = crew(scout(), tokens={20: "lair-2"}, tokens_seen={20: [1]}).state

    def tokens(seat):
        return {state.resample(seat, Random(it)).position()["tokens"]["20"] for it in range(30)}

    assert (tokens(1), len(tokens(0)) > 4) == ({"lair-2"}, True)


def test_one_who_is_about_to_scan_has_contamination_in_every_resample():
    game = void(scout(hand=["rest", "contamination"], insanity=2), pilot())
    game.play("play rest", "way keep-insanity", "accept")
    hands = [game.state.resample(1, Random(it)).position()["crew"][0]["hand"] for it in range(20)]
    assert (game.next_step, hands) == ("interrupt", [["contamination"]] * 20)


def test_half_a_rest_can_be_taken_back_and_walking_onto_an_engines_token_cannot():
    story = void(scout(room=18, insanity=2), explored={18: "armory"}, tokens={20: "lair-2"})
    match = Match(story.state.game, position=story.state.position(), seed=1)
    for text in ("play rest", "way lower-insanity"):
        match.play(text)
    assert match.can_undo(0)
    for text in ("decline", "move", "room 20", "pay search"):
        match.play(text)
    assert not match.can_undo(0)


def test_each_new_public_fact_changes_the_observation():
    changes = [
        ({}, {}),
        ({"insanity": 4}, {}),
        ({"token_removed": True}, {"bag": {"insanity": 0}}),
        ({}, {"lairs_destroyed": 1}),
        ({}, {"panic_discards": ["sabotage"]}),
        ({}, {"intruders": {"lair-1": 1}}),
        ({}, {"weaknesses": {"insanity": "reaction-to-danger"}}),
        ({}, {"weaknesses": {"insanity": "determination"}}),
    ]
    states = [void(scout(**board), **ship).state for board, ship in changes]
    observer = states[0].game.observer()
    assert len({bytes(observer.observe(it, 0)) for it in states}) == len(changes)


def odds(game, *steps):
    return next(it for it in game.state.aids(0)["odds"] if it["steps"] == [*steps])


def test_the_odds_of_a_move_allow_for_an_engines_token_and_for_tokens_that_bring_nobody():
    spent = {"tokens": {18: "door-1"}, "tokens_seen": {18: "all"}}
    game = void(scout(room=18, hand=3), explored={18: "armory"}, noise=["18-20"], **spent)
    found = odds(game, "move", "room 20")
    assert found["encounter"] == pytest.approx(13 / 18 * 0.4)
    assert found["surprise"] == pytest.approx(3 / 5 * 9 / 16)


def test_the_odds_of_a_fight_follow_each_kinds_check():
    game = void(scout(), intruders={"despoiler": 11, "lair-1": (11, 5)})
    at_lair = odds(game, "shoot", "item rifle", "intruder lair-1")
    assert (at_lair["kills"], at_lair["retreats"]) == (pytest.approx(2 / 6 * 17 * 16 / 380), 0)
    at_despoiler = odds(game, "shoot", "item rifle", "intruder despoiler")
    assert (at_despoiler["kills"], at_despoiler["retreats"]) == (0, pytest.approx(2 / 6 * 3 / 20))
    assert odds(game, "move", "room 6")["hit_by"] == {"despoiler": 0.9}


@pytest.mark.parametrize(
    ("card", "board", "words"),
    [
        ("defeatism", {"insanity": 5}, "At insanity 5"),
        ("bloodlust", {"dressed": ["leg"] * 3}, "You have three serious wounds"),
    ],
)
def test_a_bystander_is_warned_against_letting_a_panic_kill_them(card, board, words):
    game = panic(void(scout(insanity=3), pilot(hand=["interruption"], **board)), card)
    assert {step: it[: len(words)] for step, it in perils(game).items()} == {"decline": words}


def test_every_piece_has_a_picture_whose_parts_exist():
    game = gamenight.load("nemesis", **SPECIES)
    sprite = game.pictures()
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', sprite)) <= set(
        re.findall(r' id="([^"]+)', sprite)
    )
    assert not re.findall(r'<symbol id="([^"]+)"><use href="#[a-z-]+-plain"', sprite)
    assert len(pieces_by_sort(game.catalog)["faces"]) == 14


def test_nothing_in_the_reference_speaks_of_what_the_seeders_lack():
    almanac = gamenight.load("nemesis", **SPECIES).narrator().almanac()
    sorts = ("rooms", "cards", "items", "events", "attacks", "objectives", "weaknesses", "kinds")
    texts = [it["text"] for sort in sorts for it in almanac[sort].values()]
    texts += [it["text"] for it in almanac["rules"]]
    assert [it for it in texts if re.search("(?i)larva|queen|breeder|creeper|slime", it)] == []
    assert "panic" in almanac["cards"]["interruption"]["text"]


def test_the_terminal_shows_the_tracks_the_lairs_and_at_first_what_is_different():
    game = void(
        scout(insanity=4),
        pilot(),
        intruders={"lair-1": 6, "lurker-1": 6},
        lairs_destroyed=1,
        panic_discards=["sabotage"],
    )

    def picture():
        return " ".join(game.state.game.narrator().picture(game.state.view(0), NAMES).split())

    for words in (
        "What is different: Void Seeders",
        "Insanity 4 of 5",
        "Lairs down 1 of 3",
        "[OL ]",
    ):
        assert words in picture()
    assert "Past panics (Sabotage)" in picture()
    assert picture().count("face-down token") == 3
    game.do("play rest", "way lower-insanity", "decline")
    assert ("What is different" in picture(), "Insanity 3 of 5" in picture()) == (False, True)


def lines(game):
    told = game.state.game.narrator().tell(game.events, NAMES)
    return [it.story["line"] for it in told if "line" in it.story]


def story(game):
    return lines(game)[-1]


def details(game, kind):
    narrator = game.state.game.narrator()
    return [narrator.sentence(it, NAMES) for it in game.events if it.kind == kind]


def test_the_story_tells_a_panic_with_its_cause():
    game = meet(noisy_cabins(scout(hand=1, insanity=2)), "seeder-2", "panic pyromaniac")
    assert story(game).endswith(
        "a Whisperer appears! It takes Ann by surprise. Ann is contaminated, panics with"
        " Pyromaniac, resists it and sinks to insanity 3."
    )


def test_an_engine_is_entered_and_not_discovered():
    game = void(scout(room=18), explored={18: "armory"})
    game.do("move", "room 20", "exploration fire-1", "noise silence")
    assert story(game) == "Ann enters Engine 2. Fire breaks out in Engine 2. Silence."
    told = game.state.game.narrator().tell(event(game, "fear-3a", "bag blank").events, NAMES)
    assert [it.story["summary"][0] for it in told if "summary" in it.story] == [
        "Ann reaches Engine 2."
    ]


def test_the_victim_of_bloodlust_is_not_said_to_panic():
    game = void(scout(insanity=3), pilot(discards=["interruption"]))
    said = " ".join(lines(panic(game, "bloodlust", "serious leg")))
    assert "Bo takes a serious Leg wound at the hands of a crewmate." in said


def test_the_story_says_what_it_is_that_leaves_the_bag():
    game = void(scout(), pilot(status="hibernating"), time=8)
    event(game, "fire-wave", "bag insanity", "whose 2")
    assert story(game).endswith("Bo's insanity token can do no more harm, and leaves the bag.")


def test_the_details_name_no_kind_on_a_seeder_token_and_no_lair_that_fights():
    met = meet(noisy_cabins(scout(insanity=5), intruders={"despoiler": 1}), "seeder-2")
    assert details(met, "token") == [
        "The bag gives a Seeder token numbered 2, against Ann's hand of 4."
    ]
    hit = shot(void(scout(), intruders={"lair-1": 11}), "lair-1", "hit", "bite-2", "bite-3")
    assert details(hit, "endurance")[0].endswith("it holds.")


@pytest.mark.lengthy
class TestConformance(Conformance):
    game = Nemesis

    def _cases(self):
        for players, mode in ((1, "solo"), (3, "semi-coop")):
            fixed = {"players": players, "mode": mode, **SPECIES}
            yield Case(Nemesis, fixed, ["open_hands", "intruder_player", "modules"], share=0.02)


def test_a_turn_with_a_panic_is_not_summed_up_as_quiet():
    game = panic(void(scout()), "sabotage")
    told = game.state.game.narrator().tell(game.events, NAMES)
    assert [it.story["summary"][1] for it in told if "summary" in it.story] == [
        "Ann panics. Ann sinks to insanity 2."
    ]
