"""A secret never reaches a seat that may not know it."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import gamenight
from gamenight import Match
from tests.smugglers import dealt

pytestmark = pytest.mark.usefixtures("smugglers")


def traffic(client):
    """The bytes of every way out: join, update, error and export."""
    version = client.read()["version"]
    replies = [
        client.get(),
        client.get(since=version - 1),
        client.get("/record"),
        client.get("/replay/0", revealed=True),
        client.get("/phrasebook"),
        client.page("/game"),
        client.post("/actions", version=version, action="load veto"),
        client.post("/actions", version=0, action="allow"),
        client.post("/undo", version=0),
        client.server.http.get(f"/api/_page/tables/{client.id}/opening", headers=client.headers),
    ]
    with client.socket() as socket:
        pushed = client.greet(socket)
    return [it.text.replace(client.id, "") for it in replies], {**pushed, "id": ""}


def test_games_that_differ_only_in_secrets_send_the_same_bytes(sit, server):
    one = sit(dealt("gold gem", "gem veto", "gold gold", goals=False))
    two = sit(dealt("gem veto", "gem gem", "gold gold", goals=False))

    def both(seat, *texts):
        one[seat].play(texts[0])
        two[seat].play(texts[-1])
        for outsider in (2, -1):
            assert traffic(one[outsider]) == traffic(two[outsider])

    both(1, "goal gold", "goal gem")
    both(2, "goal gold")
    both(0, "goal gem", "goal gold")
    both(0, "ship")
    # In one game only, the first player dithers in private.
    one[0].post("/undo", version=one[0].play("load gem")["version"]).raise_for_status()
    both(0, "load gold", "load veto")
    server.restart()
    both(0, "seal")
    both(1, "allow")


def test_so_do_two_games_of_nemesis(sit):
    match, rng = Match(gamenight.load("nemesis", players=3), seed=2), Random(2)
    while match.state.turn < 2 or not match.state.at_rest():
        seat = match.state.asked_seats()[0]
        match.play(rng.choice(match.state.legal_actions(seat)), seat)

    def served(state):
        return sit(Match(state.game, ["human"] * 3, position=state.position()))

    real = served(match.state)
    for seat in range(3):
        twin, neighbour = served(match.state.resample(seat, rng)), (seat + 1) % 3
        assert twin[neighbour].read()["view"] != real[neighbour].read()["view"]
        for viewer in (seat, -1):
            assert traffic(twin[viewer]) == traffic(real[viewer])


def test_no_payload_or_record_holds_a_seed(sit):
    match = Match(gamenight.load("fishy"), ["human", "casual"], seed=987654321)
    me, _, spectator = sit(match)
    me.play("dock south")
    me.awaited()
    for text in (me.get().text, spectator.get().text, me.get("/record").text):
        assert "seed" not in text
        assert "987654321" not in text


def test_a_home_page_does_not_tell_of_private_steps(sit):
    first, _, host = sit(dealt("gold gem", "gem veto"))
    first.play("ship")
    before = host.home()
    first.play("load gold")
    assert host.home() == before
    first.play("seal")
    assert host.home()[0]["updated"] > before[0]["updated"]


def test_being_host_shows_no_more_than_a_stranger_sees(sit):
    *_, host = sit(dealt("gold gem", "gem veto"))
    assert traffic(host) == traffic(host.stranger())


def test_a_page_arrives_to_the_payloads_of_its_own_seats_alone(server):
    table = {"game": "nemesis", "seats": ["human", "casual"], "options": {"players": 2}}
    path = f"/api/_page/tables/{server.http.post('/api/tables', json=table).json()['id']}/arrival"
    own = server.http.get(path).json()
    server.http.cookies.clear()
    other = server.http.get(path).json()
    assert [it["seat"] for it in own["access"]["seats"]] == [0]
    assert [it["seat"] for it in own["payloads"]] == [0]
    assert other["access"]["seats"] == []
    assert [it["seat"] for it in other["payloads"]] == [None]


def test_a_private_step_wakes_no_other_socket(sit):
    first, second, _ = sit(dealt("gold gem", "gem veto"))
    first.play("ship")
    with second.socket() as socket:
        version = second.greet(socket)["version"]
        first.play("load gold", "seal")
        assert f'"version":{version + 1},' in socket.recv(30)
    assert "Player 1: seal." in str(second.read(since=version))


def test_the_record_is_given_only_once_the_game_is_over(sit):
    first, second, spectator = sit(dealt("gold gem", "gem veto"))
    for seat in (first, second, first, second):
        assert seat.get("/record").status_code == spectator.get("/record").status_code == 403
        seat.play("peek")
    assert spectator.get("/record").json()["game"] == "smugglers"


def test_all_who_answer_together_succeed(sit):
    *seats, spectator = sit(dealt("gold gem", "gem veto", "gold gold", goals=False))
    versions = [seat.read()["version"] for seat in seats]
    with ThreadPoolExecutor(3) as players:
        replies = players.map(
            lambda seat, version: seat.post("/actions", version=version, action="goal gem"),
            seats,
            versions,
        )
        assert [reply.status_code for reply in replies] == [200] * 3
    assert spectator.read()["view"]["asked"] == [0]


def test_a_bot_answers_while_a_person_thinks(sit):
    match = dealt("gold gem", "gem veto", goals=False, seats=["human", "random"])
    me, _, _ = sit(match)
    with me.socket() as socket:
        update = me.greet(socket)
        assert update["view"]["asked"] == [0] or '"asked":[0]' in socket.recv(30)
    assert me.post("/actions", version=1, action="goal gem").status_code == 200
