"""The story at the prompt and in a replay."""

import gamenight

SOLO = "play nemesis -o characters=scout --seed 1 --save game.json"


def test_log_folds_past_turns_and_opens_one_on_its_details(cli):
    ran = cli(SOLO, ["pass", "done", "log", "log 1", "log 9"])
    *_, folded, opened, _, _ = ran.out.split("Player 1> ")
    first = gamenight.Match.load("game.json").story(0).chapters[1]
    assert "Turn 1\n  {}\n  {}\nTurn 2\n  14 turns to the jump.\n".format(*first.summary) in folded
    assert "Player 1 passes.\n    Player 1 passes.\n" in opened
    assert "    Player 1 draws 5 cards.\n" in opened
    assert "draws 5 cards" not in ran.out.replace(opened, "")
    assert "It has waking, 1 and 2." in ran.err


def test_a_save_that_began_before_the_draft_keeps_the_bots_names(cli):
    cli("play nemesis --seats human,casual --seed 1 --save game.json", ["1", "why"])
    match = gamenight.Match.load("game.json")
    assert (
        match.record()["seats"][1]["name"] == f"The {match.state.view()['crew'][1]['role'].title()}"
    )


def test_a_replay_tells_the_story_and_its_details_on_request(cli):
    match = gamenight.Match(gamenight.load("nemesis", max_turns=2), ["casual"] * 2, seed=1)
    match.play_bots()
    match.save("game.json")
    brief, full = cli("replay game.json").out, cli("replay game.json --details").out
    assert "-- Turn 2 --\n" in brief
    assert " pays with " not in brief
    assert all(f"    {it}" in full for it in match.log(0))
    assert f"(Told to the {match.names()[0][4:]}.)" in full
