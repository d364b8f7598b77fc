"""What stays the same as the base pack grows or is rearranged."""

import hashlib
import json
import pickle
from dataclasses import replace

import pytest

import gamenight
from gamenight import GamenightError, Match
from gamenight.games.nemesis import Nemesis, packs
from gamenight.games.nemesis.kit import DrawCards, Item, Pack, ids, registered
from gamenight.games.nemesis.text import reference
from tests.games.nemesis.cards.acting import act
from tests.games.nemesis.packs.swarm import BOTANIST, FLARE, GREENHOUSE
from tests.games.nemesis.story import aboard, scout


@pytest.fixture
def change_base(monkeypatch):
    def change(**fields):
        monkeypatch.setattr(packs, "BASE", replace(packs.BASE, **fields))
        packs.catalog_of.cache_clear()

    yield change
    packs.catalog_of.cache_clear()


def numbering(game):
    parts = game.observer().parts.items()
    return game.actions.texts, [(name, at, [list(it) for it in axes]) for name, (at, axes) in parts]


def test_the_released_action_ids_and_observations_are_unchanged():
    box = Nemesis({}, {}, saved=True)
    digest = hashlib.sha256(json.dumps(numbering(box)).encode())
    assert digest.hexdigest()[:16] == "b69fb76cf0252c18"
    (texts, parts), (now, parts_now) = numbering(box), numbering(gamenight.load("nemesis"))
    decisions = box.num_distinct_actions()
    assert (now[:decisions], parts_now[: len(parts)]) == (texts[:decisions], parts)
    assert [it for it in now if box.actions.find(it) is not None] == texts


def test_a_new_base_item_leaves_the_printed_box_and_its_page_alone(change_base):
    before = reference.page(Nemesis({}, {}, saved=True).ruleset)
    change_base(pieces=(FLARE, *packs.BASE.pieces))
    assert reference.page(Nemesis({}, {}, saved=True).ruleset) == before
    assert "`flare`" in reference.page(gamenight.load("nemesis").ruleset)


def test_a_new_items_story_needs_no_row_among_the_printed_terms():
    tea = Item("tea", "Tea", deck=ids.GREEN, cost=2, effect=DrawCards(1), text="Draw a card.")
    with registered(Pack("teas", pieces=(tea,))):
        game = act(aboard(scout(items=["tea"]), options={"packs": ["teas"]}), "use tea")
        assert (len(game.board()["hand"]), game["decks"]["green"]["discards"]) == (3, ["tea"])


def test_the_order_of_the_source_means_nothing(change_base):
    def played():
        match = Match(gamenight.load("nemesis"), ["casual", "random"], seed=5)
        match.play_bots()
        return numbering(match.game), match.log(0)

    before, species = played(), packs.BASE.species
    backwards = replace(species, pieces=species.pieces[::-1])
    change_base(pieces=packs.BASE.pieces[::-1], species=backwards)
    assert played() == before


def test_a_new_base_item_comes_last_and_an_older_save_goes_on_without_it(change_base):
    match = Match(Nemesis({"players": 1}, {}, saved=True), seed=1)
    match.play(match.state.legal_actions()[0])
    match.play("pass")
    old, record = match.game, json.loads(json.dumps(match.record()))
    change_base(pieces=(FLARE, BOTANIST, *packs.BASE.pieces))

    new, decisions = gamenight.load("nemesis", players=1), old.num_distinct_actions()
    assert new.actions.texts[:decisions] == old.actions.texts[:decisions]
    assert "flare" in new.new_initial_state().position()["decks"]["red"]["bag"]
    assert numbering(new)[1][: len(numbering(old)[1])] == numbering(old)[1]

    opened = Match.from_record(record)
    assert (opened.state, opened.game.rules) == (match.state, old.rules)
    assert opened.game.actions.texts == old.actions.texts
    assert pickle.loads(pickle.dumps(opened.state)) == match.state


def test_two_pieces_with_one_name_are_refused(change_base):
    change_base(pieces=(*packs.BASE.pieces, replace(GREENHOUSE, name="armory")))
    with pytest.raises(GamenightError, match="Two pieces of Nemesis are called 'armory'"):
        gamenight.load("nemesis")
