"""The commands `hint` and `claim`, and what bots claim."""

import re

import pytest

from gamenight.games.fishy import Fishy
from gamenight.games.nemesis import Nemesis
from tests.talkers import Echo, Thinker

CREW = "play nemesis -o characters=scout,pilot --seed 1 --seats"


@pytest.fixture(autouse=True)
def _small_bots(monkeypatch):
    fishers = Fishy({}, {}).bots()
    monkeypatch.setattr(Fishy, "bots", lambda _: {**fishers, "expert": Thinker})
    monkeypatch.setattr(Nemesis, "bots", lambda _: {"casual": Echo})


def test_a_hint_names_a_whole_move_and_why_and_disturbs_nothing(cli, chosen):
    command = "play fishy --seats human,casual --seed 4 --save"
    ran = cli(f"{command} one.json", ["1", "hint", "HINT", "1", "1"])
    first, second = re.findall(r"Hint: (\d+)\) (pick ..), then (to \w+)\.\n(.*)", ran.out)
    number, pick, _, why = first
    assert first == second
    assert f"{number}) {pick}" in ran.out.partition("Hint")[0]
    assert why == f"After 7 playouts: {pick}."
    cli(f"{command} two.json", ["1", "1", "1"])
    assert chosen("one.json", 1) == chosen("two.json", 1)
    assert chosen("one.json", None) == chosen("two.json", None)


def test_a_bots_claims_are_told_once_and_in_their_place(cli):
    out = cli(f"{CREW} human,casual", ["claim Engine 2 damaged", "pass", "done"]).out
    assert re.findall(r"(?m)^(?:Player 1|The Pilot) (?:claims.*|passes|and the Pilot pass)", out)[
        :5
    ] == [
        'Player 1 claims: "Engine 2 is damaged."',
        "Player 1 passes",
        'The Pilot claims: "I am exploring."',
        'The Pilot claims: "Engine 2 is damaged."',
        "Player 1 and the Pilot pass",
    ]
    assert out.count("The Pilot claims") == 2


def test_claim_lists_what_stands_and_what_can_be_said(cli):
    ran = cli(
        f"{CREW} human,human", ["", "claim course mars", "claim", "claim course", "claim cars"]
    )
    assert re.search(r'Turn 1\. Player . claims: "The ship is headed for Mars\."', ran.out)
    assert "Topics: engine 1, engine 2," in ran.out
    assert "type one of: earth, mars, venus, space." in ran.out
    assert "There is no claim 'cars'." in ran.err


def test_a_game_without_claims_says_so_and_does_not_offer_them(cli):
    ran = cli("play fishy", ["claim", "help"])
    assert "Fishy Tactics has nothing to claim." in ran.err
    assert ("  hint " in ran.out, "  claim " in ran.out) == (True, False)
