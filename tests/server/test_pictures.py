"""The sprite of a game's pieces."""

import pytest

from tests.games.nemesis.packs.installing import swarm  # noqa: F401

SPRITE = "/games/nemesis/pictures.svg"


def test_it_is_compressed_for_those_who_ask_and_sent_only_once(server):
    packed = server.http.get(SPRITE)
    plain = server.http.get(SPRITE, headers={"Accept-Encoding": "identity"})
    assert packed.headers["content-type"] == "image/svg+xml"
    assert packed.text == plain.text
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
    again = server.http.get(SPRITE, headers={"If-None-Match": packed.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.usefixtures("swarm")
def test_it_has_the_pictures_of_the_packs_that_are_asked_for(server):
    base = server.http.get(SPRITE)
    more = server.http.get(f"{SPRITE}?packs=swarm", headers={"If-None-Match": base.headers["etag"]})
    assert ["intruders-mite" in it.text for it in (base, more)] == [False, True]


def test_what_is_not_there_is_refused(server):
    assert server.http.get("/games/fishy/pictures.svg").status_code == 404
    assert "not installed" in server.http.get(f"{SPRITE}?packs=../x").json()["detail"]
