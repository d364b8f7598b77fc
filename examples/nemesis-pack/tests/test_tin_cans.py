"""These need the package installed, since the game finds a pack by its entry point."""

import gamenight


def test_a_can_makes_noise():
    game = gamenight.load("nemesis", packs=["tin-cans"], characters=["scout"])
    position = gamenight.Match(game, seed=1).state.position()
    position["decks"]["yellow"]["bag"].remove("tin-can")
    position["crew"][0]["inventory"].append("tin-can")

    match = gamenight.Match(game, position=position)
    match.play("use tin-can")
    match.play("corridor 6-11")
    assert match.state.view(0)["noise"] == ["6-11"]
    assert any("uses Tin Can to make noise" in line for line in match.log(0))


def test_the_can_has_its_picture():
    assert "#d9a633" in gamenight.load("nemesis", packs=["tin-cans"]).pictures()
