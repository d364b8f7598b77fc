"""What mypyc gets wrong unless the engine takes care. CI runs this on both builds."""

import ast
import copy
import pickle
import subprocess
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, ClassVar

import pytest

import gamenight
from builder import hot
from gamenight import Bot, Game, GamenightError, IllegalAction, Match, Outcome, Perspective
from gamenight.core import registry
from gamenight.core.definition import options
from gamenight.core.definition.options import Option
from gamenight.core.engine.narrator import Narrator
from gamenight.core.engine.steps import StackState, Step
from gamenight.core.jsontypes import Json

every_game = pytest.mark.parametrize("name", registry.game_names())
every_copier = pytest.mark.parametrize(
    "copier",
    [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))],
    ids=["deep", "pickle"],
)


class Index:
    """As a NumPy integer is: usable as an int, but not one."""

    def __init__(self, number: int) -> None:
        self.number = number

    def __index__(self) -> int:
        return self.number


class Bid(Step["AuctionState"]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def asks(self, state: "AuctionState") -> list[int]:
        return [self.seat]

    def offer(self, state: "AuctionState", seat: int) -> list[int]:
        return [0, 1, 2]

    def choose(self, state: "AuctionState", seat: int, action: int) -> None:
        state.bids[seat] = action
        state.tell("bid", seat=seat)


class AuctionState(StackState):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.bids = [0, 0]
        self.push(Bid(0), Bid(1))

    def clone(self) -> "AuctionState":
        return self.game.state_from_position(self.position())

    def at_rest(self) -> bool:
        return True

    def _view(self, seat: int | None) -> Json:
        return {"bids": self.bids}

    def _position(self) -> Json:
        return {"bids": list(self.bids), "stack": self.stack_to_json()}

    def _outcome(self) -> Outcome:
        return Outcome((self.bids.index(max(self.bids)),), tuple(self.bids), "highest bid")


class Loud(Narrator):
    def sentence(self, event: Any, names: Any) -> str:
        return super().sentence(event, names).upper()


class Bidder(Bot):
    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.bid = 2

    def choose(self, perspective: Perspective) -> Any:
        return Index(self.bid if perspective.seat else 0)


class Auction(Game):
    """A game from another package, which is never compiled."""

    name: ClassVar[str] = "auction"
    pawns: ClassVar[tuple[str, ...]] = ("hat", "boot")
    offered_options: ClassVar[tuple[Option, ...]] = (options.players(2, 2), options.max_turns(9))

    def __init__(self, options: Mapping[str, object], rules: Mapping[str, object]) -> None:
        super().__init__(options, rules)
        self.actions.decision("bid", range(3))

    def new_initial_state(self) -> AuctionState:
        return AuctionState(self)

    def bots(self) -> dict[str, type[Bot]]:
        return {"bidder": Bidder}

    def narrator(self) -> Narrator:
        return Loud()

    def _restore(self, position: Json) -> AuctionState:
        state = AuctionState(self)
        state.bids = list(position["bids"])
        state.stack_from_json(position["stack"], [Bid])
        return state


def test_every_cold_name_is_still_that_of_a_file_or_folder() -> None:
    package = Path(gamenight.__file__).parent
    paths = [*package.glob("games/**/*"), *package.glob("bots/*")]
    assert {path.stem for path in paths} >= hot.COLD


def test_the_hot_modules_are_compiled_if_the_build_says_so_and_no_others() -> None:
    package = Path(gamenight.__file__).parent
    wanted = hot.modules(package)
    assert all(path.exists() and path.name != "schema.py" for path in wanted)
    for folder in ("core", "games", "bots"):
        for path in (package / folder).rglob("[!_]*.py"):
            name = ".".join(path.relative_to(package.parent).with_suffix("").parts)
            is_compiled = not str(import_module(name).__file__).endswith(".py")
            assert is_compiled == (gamenight.compiled and path in wanted), name


def test_uncompiled_classes_extend_only_compiled_ones_that_allow_it() -> None:
    """Compiled, the others fail only when one is made."""
    package = Path(gamenight.__file__).parent

    def name(path):
        return ".".join(path.relative_to(package.parent).with_suffix("").parts)

    closed = {
        (name(path), node.name)
        for path in hot.modules(package)
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef)
        and "allow_interpreted" not in " ".join(map(ast.unparse, node.decorator_list))
    }
    cold = set(package.glob("games/**/[!_]*.py")) - set(hot.modules(package))
    classes = [
        it
        for module in map(name, cold)
        for it in vars(import_module(module)).values()
        if isinstance(it, type) and it.__module__ == module
    ]
    assert closed
    assert classes
    assert [
        (it, base)
        for it in classes
        for base in it.__mro__
        if (base.__module__, base.__name__) in closed
    ] == []


def test_playing_loads_no_web_plotting_or_array_library() -> None:
    script = """
import sys, gamenight
for name in gamenight.core.registry.game_names():
    game = gamenight.load(name, **{"max_turns": 1} if name == "nemesis" else {})
    gamenight.Match(game, [game.default_bot] * game.players).play_bots()
print(*sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    loaded = ran.stdout.split()
    heavy = {"fastapi", "starlette", "uvicorn", "websockets", "matplotlib", "jinja2", "numpy"}
    assert "gamenight.games.nemesis.state" in loaded
    assert not (heavy | {"pydantic", "rich", "scipy", "typer"}) & set(loaded)


def test_an_interpreted_game_plays() -> None:
    match = Match(Auction({}, {}), ["bidder", "bidder"])
    match.play_bots()
    assert match.result() == "Bot 2 won: highest bid."
    assert match.log() == ["BOT 1: BID.", "BOT 2: BID."]
    assert [seat.pawn for seat in match.seats] == ["hat", "boot"]
    assert match.game.folder() == Path(sys.modules[__name__].__file__ or "").parent


@every_copier
def test_interpreted_subclasses_keep_their_attributes(copier: Callable[[Any], Any]) -> None:
    bot, state = Bidder(Random(1)), Auction({}, {}).new_initial_state()
    bot.bid = 1
    state.apply_action(2)
    assert (copier(bot).bid, copier(bot).rng.random()) == (1, Random(1).random())
    assert copier(state) == state


@every_game
@every_copier
def test_a_copied_match_plays_on_alike(name: str, copier: Callable[[Any], Any]) -> None:
    game = gamenight.load(name, max_turns=3 if name == "nemesis" else 20)
    match = Match(game, [game.default_bot] * game.players, seed=1)
    seat = match.state.current_player()
    match.play(match.bot(seat).choose(match.state.perspective(seat)))
    twin = copier(match)
    match.play_bots()
    twin.play_bots()
    assert twin.record() == match.record()
    assert copier(match.state.outcome()) == match.state.outcome()


@every_game
def test_numpy_like_integers_are_accepted(name: str) -> None:
    game = gamenight.load(name, max_turns=Index(50))
    match = Match(game, ["random"] * game.players, seed=Index(1))
    state, seat = match.state, Index(match.state.current_player())
    action = Index(state.legal_actions(seat)[0])
    assert state.string_to_action(state.action_to_string(action), seat) == action.number
    assert state.view(seat) == state.resample(seat, Random(1)).view(seat)
    assert match.bot(seat) is match.bot(seat.number)
    assert match.is_forced(seat) == match.is_forced(seat.number)
    match.play(action, seat)


@every_game
@pytest.mark.parametrize("wrong", [None, 1.5, [], 2**70])
def test_data_of_the_wrong_type_gets_a_plain_error(name: str, wrong: Any) -> None:
    match = Match(gamenight.load(name))
    for read in (match.state.apply_action, match.state.string_to_action, match.play):
        with pytest.raises(IllegalAction):
            read(wrong)
    for read in (match.game.state_from_position, match.state.perspective, Match.from_record):
        with pytest.raises(GamenightError):
            read(wrong)
