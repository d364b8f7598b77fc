def _never():
    raise AssertionError("a replay asked for input")


def test_a_replay_has_every_sentence_a_board_per_go_and_the_result(cli, saved):
    match = saved(goes=1000)
    ran = cli("replay game.json", [_never])
    story = set(match.log())
    assert [line for line in ran.out.splitlines() if line in story] == match.log()
    assert ran.out.count("CROC") == len(match.goes) - 1
    assert (ran.status, ran.out.splitlines()[-1]) == (0, match.result())


def test_an_unfinished_game_says_so(cli, saved):
    saved(goes=1)
    out = cli("replay game.json", [_never]).out
    assert "CROC" in out
    assert out.endswith("The game is unfinished.\n")


def test_a_go_that_breaks_todays_rules_is_noted_and_passed(cli, saved):
    match = saved(lambda record: record["goes"][1]["steps"][0].update(action="pass"), goes=1000)
    out = cli("replay game.json").out
    assert "Go 2 does not follow today's rules: the move 'pass' is not legal in it." in out
    assert out.endswith(f"{match.result()}\n")


def test_control_characters_in_a_file_never_reach_the_screen(cli, saved):
    def plant(record):
        record["goes"][0]["steps"][0]["events"][0]["data"]["dock"] = "\x1b[2J\n\ud800\u202e"

    saved(plant)
    assert "Player 1 takes the ?[2J??? dock." in cli("replay game.json").out
