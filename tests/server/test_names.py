"""What bots are called, from the lobby to the rematch; and the story that a client is sent."""

import re

import gamenight
from gamenight import Match, Seat
from gamenight.core.engine.story import Chapters, Told

CAST = ["scout", "pilot", "soldier"]


def names(client):
    return [it["name"] for it in client.read()["seats"]]


def nemesis(*seats, **options):
    return Match(gamenight.load("nemesis", players=len(seats), **options), seats, seed=1)


def test_a_nemesis_bot_takes_its_characters_name_unless_it_was_given_one():
    match = nemesis("human", "casual", Seat("casual", "Hal"))
    assert match.names() == ["Player 1", "The second sleeper", "Hal"]
    match = Match.from_record(match.record(), seed=1)
    match.play(match.state.legal_actions()[0])
    match.play_bots()
    role = match.state.view()["crew"][1]["role"].title()
    assert match.names() == ["Player 1", f"The {role}", "Hal"]
    assert f"The second sleeper wakes as the {role}." in str(match.story())


def test_a_persons_name_keeps_its_capitals_and_a_bots_title_does_not():
    match = nemesis("casual", "casual", "casual", characters=CAST)
    match.play_bots()
    record = match.record()
    record["seats"][0] |= {"player": "human", "name": "The Captain"}
    match = Match.from_record(record)
    told = " ".join([*match.log(0), str(match.story())])
    assert "the Captain" not in told
    assert re.search(r"[a-z] The Captain", told)
    assert re.search(r"[a-z] the Pilot", told)
    assert not re.search(r"[a-z] The Pilot", told)


def test_names_stay_distinct_and_a_stored_bot_keeps_its_own():
    match = nemesis(Seat("human", "the pilot"), "casual", "casual", characters=CAST)
    assert match.names() == ["the pilot", "The Pilot 2", "The Soldier"]
    record = nemesis("human", "casual").record()
    record["seats"][1]["name"] = "Bot 2"
    match = Match.from_record(record, seed=1)
    match.play(match.state.legal_actions()[0])
    match.play_bots()
    assert match.names() == ["Player 1", "Bot 2"]


def test_a_rematch_names_its_bots_afresh(sit):
    match = nemesis("human", "random", Seat("random", "Hal"), max_turns=1)
    while not match.state.is_terminal():
        if not match.step_bots():
            match.play(match.state.legal_actions(0)[-1], 0)
    me = sit(match)[0]
    assert "sleeper" not in names(me)[1]
    sequel = me.at(me.post("/rematch").json()["id"])
    assert names(sequel) == ["Player 1", "The second sleeper", "Hal"]


def test_a_person_who_takes_a_bots_seat_does_not_take_its_name(sit):
    me, *_ = sit(nemesis("human", "casual", "casual", characters=CAST))
    asked = me.stranger().post("/requests", seat=1).json()
    now = me.post(f"/requests/{asked['request']}", admit=True).json()
    assert names(me) == ["Player 1", "Player 2", "The Soldier"]
    assert now["talk"][-1]["text"].endswith("a new player into the Pilot's seat.")


def test_the_story_survives_an_undo_and_a_restart(sit, server):
    me, _ = sit(nemesis("human", characters=["scout"]))
    log = me.read()["events"]

    def after(route, **body):
        now = me.post(route, version=me.read()["version"], **body).raise_for_status().json()
        log[now["logged"] - len(now["events"]) :] = now["events"]
        return str(Chapters(Told(it["sentence"], it["story"]) for it in log)).splitlines()[-1]

    opening = after("/actions", action="move")
    assert after("/actions", action="room 6") == "Player 1 heads for the upper forward room."
    assert after("/undo") == opening == "15 turns to the jump."
    assert after("/actions", action="room 8") == "Player 1 heads for the lower forward room."
    assert "discovers" in after("/actions", action=me.offered()[0])
    server.restart()
    assert me.read()["events"] == log
