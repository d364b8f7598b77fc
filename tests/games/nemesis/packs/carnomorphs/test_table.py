"""The Carnomorphs in whole games, and in words and pictures."""

import json
import re
from collections import Counter

import pytest

import gamenight
from gamenight import Match
from gamenight.games.nemesis import Nemesis
from gamenight.games.nemesis.engine.steps import step_kinds
from gamenight.games.nemesis.packs.pictures import pieces_by_sort
from gamenight.games.nemesis.text import reference
from gamenight.testing import Conformance
from gamenight.testing.cases import Case
from tests.games.nemesis.packs.carnomorphs.ship import aboard, mutant, mutate
from tests.games.nemesis.story import pilot, scout


def load(**options):
    return gamenight.load("nemesis", species="carnomorphs", **options)


@pytest.mark.parametrize("seats", [["expert"], ["casual", "expert", "random"]])
def test_bots_play_it_and_its_record_opens(seats):
    match = Match(load(players=len(seats)), seats, seed=3)
    match.play_bots()
    again = Match.from_record(json.loads(json.dumps(match.record())))
    assert again.log(0) == match.log(0)
    assert not re.search("larva|Queen|Creeper|Breeder|weakness", " ".join(match.log(0)))


def test_no_two_steps_share_a_name():
    load()
    names = Counter(
        it.__name__ for it in set(step_kinds()) if it.__module__.startswith("gamenight")
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_every_piece_has_a_picture_of_parts_that_exist():
    game = load()
    sprite = game.pictures()
    ids = re.findall(r' id="([^"]+)', sprite)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', sprite)) <= set(ids)
    for sort, pieces in pieces_by_sort(game.catalog).items():
        for piece in pieces:
            assert f'id="{sort}-{piece.name}"><use href="#{sort}-plain"' not in sprite


def test_the_reference_has_its_cards_and_no_word_of_the_intruders():
    page = reference.page(load().ruleset)
    for part in ("`gastronomical-revolution`", "`voracious`", "| retreat; Metagorger 2 |"):
        assert part in page
    assert not re.search("larva|Queen|weakness", page.replace("structural-weakness", ""))


def test_the_odds_of_a_shot_read_the_targets_own_endurance():
    def kills(foe):
        odds = aboard(scout(), intruders={foe: 11}).state.aids(0)["odds"]
        return next(it["kills"] for it in odds if it["steps"][0] == "shoot")

    assert kills("metagorger-1") == pytest.approx(4 / 6 * 9 / 20 + 1 / 6 * 13 / 20)
    assert kills("shambler-1") == 0


def test_the_odds_of_a_surprise_count_the_blue_tokens():
    game = aboard(scout(hand=1), explored={6: "cabins"}, noise=["6-11"])
    odds = next(it for it in game.state.aids(0)["odds"] if it["steps"] == ["move", "room 6"])
    assert odds["surprise"] == 5 / 6


def test_the_terminal_shows_a_mutation_only_to_its_owner():
    state = aboard(mutant("claw", markers=2), pilot(), adapted=("voracious", None)).state
    mine, theirs = (state.game.narrator().picture(state.view(it), ["Ann", "Bo"]) for it in (0, 1))
    assert ("Claw" in mine, "Claw" in theirs, "face down" in theirs) == (True, False, True)
    assert "Adaptation Voracious (corpse)" in theirs


def test_a_mutations_targets_have_odds_unless_it_rolls_nothing():
    def odds(mutation, scan, **ship):
        game = aboard(mutant(mutation), explored={6: "cabins"}, noise=["6-11"], **ship)
        return {it["steps"][0]: it for it in mutate(game, scan).state.aids(0)["odds"]}

    assert odds("contortionist", "clean")["room 6"]["encounter"] == pytest.approx(0.2)
    assert odds("contortionist", "infected") == {}
    clawed = odds("claw", "infected", intruders={"shambler-1": 11})["intruder shambler-1"]
    assert (clawed["injures"], clawed["kills"]) == (1, pytest.approx(1 / 6 * 2 / 20))


@pytest.mark.lengthy
class TestConformance(Conformance):
    game = Nemesis

    def _cases(self):
        for players, mode in ((1, "solo"), (3, "semi-coop")):
            fixed = {"players": players, "mode": mode, "species": "carnomorphs"}
            yield Case(Nemesis, fixed, ["open_hands", "intruder_player", "modules"], share=0.03)
