"""Secrets that a few fresh deals would miss still bar undo."""

import pytest

from gamenight import CHANCE, Match
from gamenight.kit import SimpleGame, SimpleState
from tests.games.nemesis.story import aboard, captain, pilot, scientist, scout, soldier

CELLS = range(40)


class Minefield(SimpleState):
    mine: int

    def set_up(self):
        self.mine = -1
        self.start_turn(CHANCE)

    def moves(self, seat):
        return [f"{'hide' if seat == CHANCE else 'probe'} {cell}" for cell in CELLS]

    def play(self, move, seat):
        cell = int(move.split()[1])
        if seat == CHANCE:
            self.mine = cell
            self.ask(0)
        else:
            self.tell_only(seat, "probe", hit=cell == self.mine)

    def seen_by(self, seat):
        return {}

    def redeal(self, seat, rng):
        self.mine = rng.choice(CELLS)


class Mines(SimpleGame):
    name = title = "mines"
    has_secrets = True
    state_class = Minefield

    def all_moves(self):
        return [f"probe {cell}" for cell in CELLS]

    def all_chances(self):
        return [f"hide {cell}" for cell in CELLS]


def test_a_private_answer_that_is_nearly_always_the_same_is_for_good():
    match = Match(Mines({}, {}), seed=1)
    for cell in CELLS:
        match.play(f"probe {cell}")
        assert not match.can_undo(0)


@pytest.mark.parametrize("room", [19, 20, 21])
def test_letting_one_of_five_look_at_an_engine_is_for_good(room):
    others = [it(room=11) for it in (scientist, scout, soldier)]
    state = aboard(captain(room=room), pilot(room=room), *others).state
    position = state.position() | {"engines": ["working"] * 3, "engines_seen": [[2]] * 3}
    match = Match(state.game, position=position, seed=1)
    match.play("room-action")
    while match.state.actor == 0:
        match.play(match.state.legal_actions()[0])
    match.play("decline")
    assert match.events[-1].kind == "saw-engine"
    assert not match.can_undo(1)


def test_a_go_that_todays_rules_refuse_is_not_undone_into():
    state = aboard(scout(room=11), soldier(room=1)).state
    match = Match(state.game, position=state.position(), seed=1)
    match.play("pass")
    match.play("done")
    assert match.can_undo(0)
    record = match.record()
    record["goes"][0]["steps"][0]["action"] = "shoot"
    assert not Match.from_record(record).can_undo(0)
