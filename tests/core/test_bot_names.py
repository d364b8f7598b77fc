"""A bot's name may carry a budget, and never imports anything."""

import pickle
import sys
from random import Random

import pytest

import gamenight
from gamenight import GamenightError, Match, make_bot
from gamenight.core.definition.bot import Searcher
from gamenight.core.players.bot_spec import bot_spec
from gamenight.games.fishy import Fishy
from tests.lab.bench import Run, job_of


class Counting(Searcher):
    playouts = 7

    def choose(self, perspective):
        return perspective.legal_actions()[0]

    def explain(self, perspective, action):
        return f"{self.budget.playouts} playouts, {self.budget.ms} ms"

    def speak(self, perspective):
        return ["hello"]


@pytest.fixture(autouse=True)
def game(monkeypatch):
    bots = gamenight.load("fishy").bots()
    monkeypatch.setattr(Fishy, "bots", lambda _: {**bots, "counting": Counting})
    return gamenight.load("fishy")


MAKERS = {
    "make_bot": lambda _, name: pickle.loads(pickle.dumps(make_bot(name))),
    "match": lambda game, name: Match(game, [name, "human"]).bot(0),
    "record": lambda game, name: Match.from_record(Match(game, [name, "human"]).record()).bot(0),
    "bot_spec": lambda game, name: pickle.loads(pickle.dumps(bot_spec(game, name))).make(Random()),
}
every_way = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@every_way
@pytest.mark.parametrize(
    ("name", "budget"),
    [
        ("counting", "7 playouts, 0 ms"),
        ("counting:playouts=500", "500 playouts, 0 ms"),
        ("counting:ms=200", "0 playouts, 200 ms"),
    ],
)
def test_a_name_carries_its_budget(game, make, name, budget):
    bot, seen = make(game, name), game.new_initial_state().perspective(0)
    assert bot.explain(seen, bot.choose(seen)) == budget
    assert bot.speak(seen) == ["hello"]


@every_way
@pytest.mark.parametrize(
    "budget",
    ["", "fast", "ms", "ms=", "ms=0", "ms=-5", "ms=1.5", "ms=٣", "s=1", "ms=1:playouts=1"],
)
def test_a_bad_budget_is_refused(game, make, budget):
    with pytest.raises(GamenightError, match="A budget is ms=N or playouts=N"):
        make(game, f"counting:{budget}")


@every_way
@pytest.mark.parametrize("name", ["casual", "random"])
def test_only_a_search_takes_a_budget(game, make, name):
    with pytest.raises(GamenightError, match=f"The {name} bot does not search"):
        make(game, f"{name}:ms=200")


@every_way
def test_a_class_path_is_no_name(game, make, tmp_path, monkeypatch):
    (tmp_path / "stowaway.py").write_text("from gamenight import Bot\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(GamenightError, match=r"There is no .* 'stowaway"):
        make(game, "stowaway:Bot")
    assert "stowaway" not in sys.modules


class Lucky(gamenight.Bot):
    def choose(self, perspective):
        return self.rng.choice(perspective.legal_actions())


def test_a_match_seats_a_bot_or_its_class_and_records_its_name(game):
    mine = Lucky(Random(1))
    match = Match(game, [mine, make_bot("counting:ms=5")])
    assert match.bot(0) is mine
    assert [it["player"] for it in match.record()["seats"]] == [
        f"{__name__}:Lucky",
        "counting:ms=5",
    ]


def test_a_bot_of_ones_own_keeps_its_seat_in_a_game_that_begins_from_a_finished_one(game):
    match = Match(game, [Lucky, Lucky(Random(1))], seed=1)
    match.play_bots()
    again, on = match.same_ship(seed=2), match.play_on(2, 0, seed=2)
    assert again.seats == match.seats
    assert [it.player for it in on.seats] == ["human", f"{__name__}:Lucky"]
    assert (type(again.bot(0)), on.bot(1)) == (Lucky, match.bot(1))


def test_a_seed_fixes_a_class_as_it_does_in_a_simulation(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (row,) = Run(job_of("fishy", f"{__name__}:Lucky,casual", 1)).rows
    match = Match(game, [Lucky, "casual"], seed=int(row["seed"]))
    match.play_bots()
    scores = (int(row["seat1_score"]), int(row["seat2_score"]))
    assert (match.state.turn, match.state.outcome().scores) == (int(row["turns"]), scores)


def test_the_commonest_slips_are_told_what_to_pass(game):
    with pytest.raises(GamenightError, match=r"needs what gamenight\.load gives, not 'fishy'"):
        Match("fishy")
    with pytest.raises(GamenightError, match=r"takes state\.perspective\(seat\), not <fishy state"):
        make_bot("casual").choose(game.new_initial_state())
