"""An effect within another is asked all that it would be asked alone."""

import pytest

from gamenight.games.nemesis import kit
from tests.games.nemesis.story import aboard, pilot, scout

COMMITTED = kit.Variable("committed")


class Favour(kit.Effect):
    """It is free, and seat 1 must be willing."""

    def commit(self, s, seat, plan):
        COMMITTED.set(s, plan == ())

    def is_free(self, s, plan):
        return plan == ()

    def needs_consent(self, s, seat, plan):
        return 1 if plan == () else kit.ids.NONE

    def resolve(self, s, seat, plan):
        pass


@pytest.mark.parametrize(
    ("effect", "targets"),
    [
        (Favour(), []),
        (kit.ThenDraw(Favour()), []),
        (kit.Either(ask=Favour(), draw=kit.DrawCards(1)), ["way ask"]),
        (kit.ThenPass(kit.ForPatient(kit.Either(ask=Favour()))), ["player 1", "way ask"]),
    ],
)
def test_it_needs_consent_is_free_and_is_committed(effect, targets):
    item = kit.Item("favour", "Favour", deck=kit.ids.GREEN, cost=1, effect=effect, text="Ask.")
    with kit.registered(kit.Pack("favours", pieces=(item,), variables=(COMMITTED,))):
        game = aboard(scout(items=["favour"]), pilot(), options={"packs": ["favours"]}, rules={})
        game.play("use favour", *targets)
        assert game.legal(1) == ["accept", "decline"]
        assert not game["committed"]
        game.play("accept")
        assert game["committed"]
        assert game.state.view()["step"] != "pay"
