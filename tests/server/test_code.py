"""The browser's code, at addresses that carry its version."""

import re
import shutil

import gamenight
from gamenight.core.definition.options import Number
from gamenight.server.http import code, first_screen


def links(server, path="/"):
    return re.findall(r'"(/code/[^"]+)"', server.http.get(path).raise_for_status().text)


def test_all_that_a_page_names_is_compressed_kept_for_good_and_of_one_version(server):
    named = links(server, "/new/nemesis")
    assert any(it.endswith("/games/nemesis/index.js") for it in named)
    for address in named:
        reply = server.http.get(address).raise_for_status()
        assert reply.headers["cache-control"] == "max-age=31536000, immutable"
        assert reply.headers["content-encoding"] == "gzip"
        assert not re.search(r'from "/web/|@import url', reply.text), address


def test_a_table_needs_no_more_code_files_than_a_browser_fetches_at_once(server):
    table = server.http.post("/api/tables", json={"game": "nemo", "seats": ["human"] * 2}).json()
    assert len(links(server, f"/table/{table['id']}")) == 6


def test_a_stylesheet_keeps_its_pictures(server):
    (style,) = [it for it in links(server, "/new/fishy") if it.endswith("fishy/style.css")]
    assert 'url("/games/fishy/art/meadow.svg")' in server.http.get(style).text


def test_an_edit_changes_the_version_and_the_old_address_is_not_kept(server, tmp_path, monkeypatch):
    monkeypatch.setattr(code, "WEB", shutil.copytree(code.WEB, tmp_path / "web"))
    (old,) = [it for it in links(server) if it.endswith("/main.js")]
    with (code.WEB / "main.js").open("a") as script:
        script.write("edited();")
    (new,) = [it for it in links(server) if it.endswith("/main.js")]
    assert new != old
    assert server.http.get(new).text.count("edited();") == 1
    assert server.http.get(old).headers["cache-control"] == "no-cache"


def test_nothing_but_code_is_there(server):
    for path in ("web/index.html", "games/fishy/%2e%2e/rules.py", "web/none.js"):
        assert server.http.get(f"/code/any/{path}").status_code == 404


def test_what_is_kept_for_good_is_what_its_version_was_made_of(server, tmp_path, monkeypatch):
    """An upgrade may land between a page and its scripts, and later be rolled back."""
    monkeypatch.setattr(code, "WEB", shutil.copytree(code.WEB, tmp_path / "web"))
    (code.WEB / "main.js").write_text("before();")
    named = links(server)
    (code.WEB / "main.js").write_text("after();")
    (code.WEB / "style.css").unlink()
    sent = {it.rpartition("/web/")[2]: server.http.get(it) for it in named}
    assert "before();" in sent["main.js"].text
    assert sent["style.css"].status_code == 200


def test_what_an_editor_leaves_behind_does_no_harm(server, tmp_path, monkeypatch):
    monkeypatch.setattr(code, "WEB", shutil.copytree(code.WEB, tmp_path / "web"))
    (code.WEB / ".#main.js").symlink_to("nowhere")  # Emacs's lock
    (code.WEB / "style.css").write_text('p {}\n@import url("marked.css");')
    (code.WEB / "marked.css").write_text("b {}", "utf-8-sig")
    (style,) = [it for it in links(server) if it.endswith("/style.css")]
    assert server.http.get(style).text == "p {}\nb {}"


def test_a_game_for_one_number_of_players_shows_no_range(monkeypatch):
    game = gamenight.load("nemesis")
    assert "<small>1–5 players</small>" in first_screen._box(game)
    monkeypatch.setattr(type(game), "lesson", lambda _: None)  # which would need the other options
    monkeypatch.setattr(type(game), "offered_options", (Number("players", "", 2, 2, 2),))
    assert "<small>2 players</small>" in first_screen._box(game)
