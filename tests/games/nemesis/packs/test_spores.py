"""A pack's secret cards are kept as well as the base game's, with no code of its own for that."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import gamenight
from gamenight import GamenightError, Match
from gamenight.core.chance import WAIT
from gamenight.games.nemesis import Nemesis
from gamenight.games.nemesis.engine.rules.wounds import Die
from gamenight.games.nemesis.kit import Action, Effect, Pack, registered
from gamenight.games.nemesis.text import reference
from gamenight.server.tables.changes import Changes
from gamenight.testing import Conformance
from gamenight.testing.cases import Case
from tests.games.nemesis.packs.installing import install
from tests.games.nemesis.packs.spores import DECK, SPORE, Inhale
from tests.games.nemesis.story import aboard, character, scout

SPORES = {"packs": ["spores"]}
INHALE = ("inhale", "spore claws", "spore tail")


@pytest.fixture(autouse=True)
def spores(monkeypatch):
    install(monkeypatch, "spores", "tests.games.nemesis.packs.spores:SPORES")


def played(*steps):
    start = aboard(scout(), character("pilot", room=1), options=SPORES).state
    match = Match(start.game, position=start.position(), chance=WAIT)
    for step in steps:
        match.play(step)
    return match


def spore_of(view):
    return view["crew"][0]["spore"], view["crew"][0]["spore_seen"]


def test_only_those_who_have_seen_a_card_have_it_in_their_view():
    match = played(*INHALE)
    offered = [(it["first_spore"], it["second_spore"]) for it in match.state.views()]
    assert offered == [("claws", "tail"), (None, None), (None, None)]
    narrator = match.game.narrator()
    assert narrator.label("grow tail", match.state.view(0), match.names()) == "Grow tail"
    match.play("grow tail")
    assert [*map(spore_of, match.state.views())] == [("tail", [0]), (None, [0]), (None, [0])]
    assert spore_of(match.state.revealed(1)) == ("tail", [0])
    match.play("sprout")
    assert [*map(spore_of, match.state.views())] == [("tail", "all")] * 3


def test_twins_give_the_same_observation_and_changes_to_all_but_the_owner():
    twins = [played(*INHALE, f"grow {it}") for it in ("claws", "tail")]
    observer = twins[0].game.observer()

    def shown(match, seat):
        events = list(enumerate(it for it in match.events if it.reaches(seat)))
        return observer.observe(match.state, seat), Changes(match).of(events, seat)

    assert shown(twins[0], 1) == shown(twins[1], 1)
    (row, changes), (other_row, _) = shown(twins[0], 0), shown(twins[1], 0)
    assert row != other_row
    assert list(changes.values())[-1]["crew.0.spore"] == "claws"


def test_a_resample_deals_an_unseen_card_from_those_that_it_could_be():
    state = played(*INHALE, "grow tail", "sprout", "inhale", "spore gills", "spore wings").state
    state.apply_action(state.string_to_action("grow wings"))
    dealt = Counter(
        state.resample(0, Random(seed)).position()["crew"][1]["spore"] for seed in range(200)
    )
    assert set(dealt) == {"claws", "gills", "scales", "spines", "wings"}
    assert dealt.most_common(1)[0][0] == "gills"
    assert state.resample(1, Random(0)).position()["crew"][1]["spore"] == "wings"


def test_a_warning_of_death_does_not_rest_on_an_unseen_card(monkeypatch):
    def warned(card):
        state = played(*INHALE, f"grow {card}", "pass", "done").state
        state.time = 1  # so that each choice is tried

        def resolve(self, s, seat, plan):
            if DECK.faces[SPORE.get(s, 0)] == "claws":
                s.push(Die(seat, "attack"))

        with monkeypatch.context() as deadly:
            deadly.setattr(Inhale, "resolve", resolve)
            return state.aids(1)["perils"]

    assert warned("claws") == warned("tail") != []


def test_turning_a_card_up_cannot_be_undone():
    assert not played(*INHALE, "grow tail", "sprout").can_undo(0)


class Cough(Effect):
    """It turns on a face-down card, and moves none."""

    def resolve(self, s, seat, plan):
        s.crew[seat].slimed = DECK.faces[SPORE.get(s, seat)] == "tail"


def test_no_undo_is_offered_after_a_step_that_only_reads_a_secret_card():
    with registered(Pack("coughs", pieces=(Action("cough", "Cough", effect=Cough()),))):
        options = {"packs": ["spores", "coughs"]}
        start = aboard(scout(), character("pilot", room=1), options=options).state
        match = Match(start.game, position=start.position(), chance=WAIT)
        for step in (*INHALE, "grow tail", "cough"):
            match.play(step)
        assert match.state.view(1)["crew"][0]["slimed"]
        assert not match.can_undo(0)


def test_an_empty_deck_is_rebuilt_from_its_discards():
    discards = ["claws", "gills", "gills", "scales", "spines", "tail"]
    game = aboard(scout(), spore_discards=discards, options=SPORES).play("inhale")
    assert game.odds() == {"spore wings": 1}
    assert game.play("spore wings").odds()["spore gills"] == pytest.approx(1 / 3)
    assert game.play("spore tail")["spore_discards"] == []


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ({"spore_discards": ["tail"]}, "a spore too many"),
        ({"first_spore": "claws"}, "first_spore and first_spore_seen must be empty together"),
    ],
)
def test_a_position_keeps_the_cards_and_counts_them(edit, complaint):
    state = played(*INHALE, "grow tail", "sprout").state
    assert state.game.state_from_position(state.position()).view(0) == state.view(0)
    with pytest.raises(GamenightError, match=complaint):
        state.game.state_from_position(state.position() | edit)


def test_a_trait_is_for_one_character_or_for_all():
    match = Match(gamenight.load("nemesis", characters=["scout", "pilot"], **SPORES), seed=1)
    assert [it["hand_size"] for it in match.state.view()["crew"]] == [4, 6]
    assert "| Lungs `lungs` | Pilot |" in reference.page(match.game.ruleset)


def test_a_piece_that_it_removes_is_never_dealt():
    odds = aboard(scout(), options=SPORES).do("move", "room 6").odds()
    assert (len(odds), "tile slime-room" in odds) == (8, False)


def test_bots_play_it():
    match = Match(gamenight.load("nemesis", **SPORES), ["casual", "random"], seed=1)
    match.play_bots()
    assert any(it.kind == "keeps-spore" for it in match.events)
    assert Match.from_record(match.record()).log(1) == match.log(1)


@pytest.mark.parametrize(
    "file", ["swarm.py", "spores.py", "../../../../docs/designers/nemesis-packs.md"]
)
def test_a_pack_needs_only_the_kit(file):
    text = (Path(__file__).parent / file).read_text("utf-8")
    assert set(re.findall(r"from (gamenight\S+) import", text)) == {"gamenight.games.nemesis.kit"}


class TestConformance(Conformance):
    game = Nemesis

    def _cases(self):
        fixed = {"players": 3, "mode": "semi-coop", **SPORES}
        yield Case(Nemesis, fixed, ["open_hands", "species", "modules"], share=0.02)
