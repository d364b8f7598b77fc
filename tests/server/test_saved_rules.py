"""Named house rules on the server: who sees, changes and deletes them, and how many are kept."""

import time

import pytest

from gamenight.server import limits
from gamenight.server.http.auth import DEVICE_COOKIE

PATH = "/api/_page/saved-rules"


class Browser:
    def __init__(self, server, letter, is_owner=False):
        headers = {"Cookie": f"{DEVICE_COOKIE}={letter * 32}"}
        self.http, self.headers = server.http, server.as_owner(headers) if is_owner else headers

    def save(self, name, text="hand = 2", **more):
        body = {"game": "nemo", "name": name, "text": text, **more}
        return self.http.post(PATH, json=body, headers=self.headers)

    def delete(self, saved):
        return self.http.delete(f"{PATH}/{saved.json()['id']}", headers=self.headers)

    def sees(self):
        saved = self.http.get(PATH, headers=self.headers).json()["saved"]
        return sorted((it["name"], it["text"], it["mine"]) for it in saved)


def test_a_guests_rules_are_its_own_and_outlast_the_server(server):
    ann, bo, owner = Browser(server, "a"), Browser(server, "b"), Browser(server, "c", True)
    first = ann.save("Box")
    assert ann.save(" Box ", "not even TOML").json()["id"] == first.json()["id"]
    bo.save("Box", "hand = 4")
    assert [it.delete(first).status_code for it in (bo, owner)] == [404, 404]
    assert ann.save("All", shared=True).status_code == 403
    server.restart()
    assert ann.sees() == [("Box", "not even TOML", True)]
    assert owner.sees() == []
    assert ann.delete(first).json()["saved"] == []
    assert bo.sees() == [("Box", "hand = 4", True)]


def test_the_owners_are_in_each_of_its_browsers_and_guests_only_read_those_shared(server):
    owner, guest = Browser(server, "a", True), Browser(server, "b")
    owner.save("Secret")
    shared = owner.save("Family", shared=True)
    assert guest.sees() == [("Family", "hand = 2", False)]
    assert guest.delete(shared).status_code == 404
    guest.save("Family", "hand = 6")
    assert Browser(server, "c", True).sees() == [
        ("Family", "hand = 2", True),
        ("Secret", "hand = 2", True),
    ]


def test_the_owner_alone_lists_and_deletes_what_guests_keep(server):
    ann, bo, owner = Browser(server, "a"), Browser(server, "b"), Browser(server, "c", True)
    first, own = ann.save("One").json()["id"], owner.save("Own").json()["id"]
    ann.save("Two")
    bo.save("Three")

    def ask(who, method, path=""):
        return server.http.request(method, f"/api/_page/guest-rules{path}", headers=who.headers)

    tries = [ask(bo, "GET"), ask(bo, "DELETE"), ask(bo, "DELETE", f"/{first}")]
    assert [it.status_code for it in tries] == [403] * 3
    listed = ask(owner, "GET").json()
    assert sorted(it["name"] for it in listed) == ["One", "Three", "Two"]
    assert set(listed[0]) == {"id", "game", "name", "updated"}
    assert listed[0]["updated"] == pytest.approx(time.time(), abs=3600)
    assert len(ask(owner, "DELETE", f"/{own}").json()) == 3
    assert len(ask(owner, "DELETE", f"/{first}").json()) == 2
    assert ann.sees() == [("Two", "hand = 2", True)]
    assert ask(owner, "DELETE").json() == []
    assert (bo.sees(), owner.sees()) == ([], [("Own", "hand = 2", True)])


def test_guests_have_limits_that_stop_neither_a_change_nor_the_owner(server, monkeypatch):
    monkeypatch.setattr(limits, "SAVED_RULES_PER_GUEST", 2)
    monkeypatch.setattr(limits, "SAVED_RULES", 3)
    ann, bo, owner = Browser(server, "a"), Browser(server, "b"), Browser(server, "c", True)
    assert [ann.save(it).status_code for it in "1232"] == [200, 200, 409, 200]
    assert [bo.save(it).status_code for it in "12"] == [200, 503]
    assert [owner.save(it).status_code for it in "123"] == [200] * 3


def test_a_guest_from_elsewhere_cannot_save_without_pause(server):
    guest = Browser(server, "a")
    guest.headers["X-Forwarded-For"] = "192.0.2.7"
    server.tables.saved_rules.throttle = limits.Throttle(limits.Rate(2, 1e-6), "saves")
    assert [guest.save("Box").status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize(
    "wrong", [{"name": " \u200b"}, {"name": "x" * 25}, {"text": ""}, {"game": "chess"}]
)
def test_bad_input_is_refused_and_stores_nothing(server, wrong):
    guest = Browser(server, "a")
    assert guest.save(**{"name": "Box", **wrong}).status_code == 422
    assert guest.sees() == []


@pytest.mark.parametrize(
    ("game", "text", "can_be_drawn"),
    [
        ("nemo", 'board = "~H~ ..."', True),
        ("nemo", 'board = "~~~ S.S"', True),
        ("nemo", 'board = "~H~ S.S"\nmove_die = [0]', True),
        ("nemo", 'tile_die = ["0"]', True),
        ("nemo", 'board = "~?~ ..."', False),
        ("nemo", 'board = "~H~ ..."\nhand = "many"', False),
        ("fishy", "fish.red = 0", True),
        ("fishy", "die = [6]", True),
        ("fishy", 'fish.red = 0\ndocks.west = "e1"', False),
        ("fishy", "die = ", False),
    ],
)
def test_unfinished_rules_are_given_to_draw_but_unsound_ones_are_not(
    server, game, text, can_be_drawn
):
    body = {"game": game, "options": {}, "rules": text}
    found = server.http.post("/api/_page/rule-check", json=body).json()
    assert found["fault"].startswith("Line ")
    assert (found["rules"] is not None) == can_be_drawn
