"""The shipped conformance suite, on each of our games and on the test game with secrets."""

import tomllib
from pathlib import Path

import pytest

from gamenight.games.fishy import Fishy
from gamenight.games.nemesis import Nemesis
from gamenight.games.nemo import Nemo
from gamenight.testing import Conformance
from gamenight.testing.cases import Case
from tests.conformance import cases
from tests.smugglers import Smugglers, census


class Counted(Conformance):
    def _check_pieces(self, state):
        found, boxed = self.census(state.game, state.position())
        assert found == boxed


class Family(Counted):
    _playouts = 60  # enough for a search to compare two moves a turn deep
    _searched = 0.3


class TestFishy(Family):
    game = Fishy
    house_rules = cases.HOUSE_RULES["fishy"]
    census = staticmethod(cases.fish)


class TestNemo(Family):
    game = Nemo
    house_rules = cases.HOUSE_RULES["nemo"]
    census = staticmethod(cases.tiles)


class TestNemesis(Counted):
    game = Nemesis
    house_rules = cases.HOUSE_RULES["nemesis"]
    census = staticmethod(cases.cards)
    # Each number of players, mode and board is here. Their other combinations are lengthy.
    quick = (
        (1, "solo", "alternative"),
        (2, "semi-coop", "basic"),
        (3, "coop", "basic"),
        (4, "coop", "alternative"),
        (5, "semi-coop", "alternative"),
    )

    def _cases(self):
        only_in = {"open_hands": "coop", "intruder_player": "semi-coop"}
        for case in super()._cases():
            for mode in ("solo",) if case.fixed["players"] == 1 else ("semi-coop", "coop"):
                left_out = [option for option in only_in if only_in[option] != mode]
                left_out += ["species", "modules"]
                for board in ("basic", "alternative"):
                    fixed = case.fixed | {"mode": mode, "board": board}
                    marks = [] if tuple(fixed.values()) in self.quick else [pytest.mark.lengthy]
                    yield Case(Nemesis, fixed, left_out, share=0.03, marks=marks)


@pytest.mark.usefixtures("smugglers")
class TestSmugglers(Counted):
    game = Smugglers

    def census(self, game, position):
        return census(position), {0: 4, 1: 4, 2: 3}


def test_each_of_our_games_has_its_suite():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    tested = {it.game.name for name, it in globals().items() if name.startswith("Test")}
    assert tested >= project["project"]["entry-points"]["gamenight.games"].keys()
