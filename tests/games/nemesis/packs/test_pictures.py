"""A pack's picture files become one sprite, with a symbol for each piece."""

import re
from xml.etree import ElementTree

import pytest

import gamenight
from gamenight import GamenightError
from gamenight.games.nemesis.engine.pieces import Item, Pack
from gamenight.games.nemesis.packs import registered
from gamenight.games.nemesis.packs.pictures import pieces_by_sort
from tests.games.nemesis.base_game import BOX

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 5">{}</svg>'
AS_AN_EDITOR_SAVES_IT = """\ufeff<?xml version="1.0" encoding="UTF-8"?>\r
<!-- Made with an editor -->\r
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
  xmlns:editor="urn:editor" width="80mm" height="50mm" viewBox="0 0 8 5"><title>Mug</title>
<editor:view zoom="2"/><path id="a" editor:label="Mug" style="fill: red;-x-font:y"/>
<use xlink:href="#a"/></svg>"""


def symbols(**options):
    sprite = ElementTree.fromstring(gamenight.load("nemesis", **options).pictures())
    return {it.get("id"): it for it in sprite.iterfind(".//{*}symbol")}


def galley(folder, **files):
    (folder / "items").mkdir(parents=True)
    for name, text in files.items():
        (folder / "items" / f"{name}.svg").write_bytes(text.encode())
    items = Item("mug", "Mug"), Item("tea-2", "Tea"), Item("spoon", "Spoon"), Item("mug-2", "Cup")
    with registered(Pack("galley", pieces=items, pictures=folder)):
        return symbols(packs=["galley"])


def shapes(symbol):
    return [(it.tag.rpartition("}")[2], it.attrib) for it in symbol.iter()]


def test_every_printed_piece_has_a_picture_and_every_sort_a_plain_one():
    found = symbols()
    for sort, pieces in pieces_by_sort(BOX.catalog).items():
        plain = [("use", {"href": f"#{sort}-plain"})]
        assert [it.name for it in pieces if shapes(found[f"{sort}-{it.name}"])[1:] == plain] == []
        assert f"{sort}-plain" in found


def test_the_base_games_pictures_use_only_parts_that_exist_and_no_filter():
    sprite = gamenight.load("nemesis").pictures()
    ids = re.findall(r' id="([^"]+)', sprite)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', sprite)) <= set(ids)
    assert "filter" not in sprite


def test_a_picture_is_found_by_name_title_or_unnumbered_name_and_is_else_plain(tmp_path):
    found = galley(tmp_path, mug=SVG.format("<circle/>"), tea=SVG.format("<rect/>"))
    assert shapes(found["items-mug"])[1:] == [("circle", {})]
    assert shapes(found["items-tea-2"])[1:] == [("use", {"href": "#items-tea"})]
    assert shapes(found["items-mug-2"])[1:] == [("use", {"href": "#items-mug"})]
    assert shapes(found["items-spoon"])[1:] == [("use", {"href": "#items-plain"})]


def test_a_pack_can_redraw_a_piece_of_the_base_game(tmp_path):
    found = galley(tmp_path, grenade=SVG.format("<circle/>"))
    assert shapes(found["items-grenade"])[1:] == [("circle", {})]


def test_two_files_can_use_the_same_id_and_still_reach_shared_parts(tmp_path):
    text = SVG.format('<linearGradient id="a"/><path fill="url(#a)"/><use href="#flame"/>')
    found = galley(tmp_path, mug=text, spoon=text)
    for name in ("items-mug", "items-spoon"):
        assert [it for _, it in shapes(found[name])[1:]] == [
            {"id": f"{name}.a"},
            {"fill": f"url(#{name}.a)"},
            {"href": "#flame"},
        ]


def test_a_file_from_a_drawing_program_is_as_good_as_a_clean_one(tmp_path):
    clean = galley(tmp_path / "a", mug=SVG.format('<path id="a" fill="red"/><use href="#a"/>'))
    saved = galley(tmp_path / "b", mug=AS_AN_EDITOR_SAVES_IT, **{"._mug": "\0\5"})
    assert shapes(saved["items-mug"]) == shapes(clean["items-mug"])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (SVG.format("<path>"), "is not valid SVG: mismatched tag"),
        ("<svg/>", "must begin with <svg xmlns="),
        (SVG.replace("viewBox", "class"), "needs a viewBox"),
        (SVG.format("<g><script/></g>"), "has a <script>"),
        (SVG.format("<style/>"), "has a <style>"),
    ],
)
def test_a_file_that_would_not_show_is_named(tmp_path, text, fault):
    with pytest.raises(GamenightError, match=f"The picture mug.svg in items {fault}"):
        galley(tmp_path, mug=text)


def test_each_drawing_has_a_line_to_itself_that_begins_with_its_id():
    """The page parses only the lines that it shows."""
    sprite = gamenight.load("nemesis").pictures()
    drawings = [it.get("id") for it in ElementTree.fromstring(sprite)[0]]
    lines = sprite.split("\n")[1:-1]
    assert [ElementTree.fromstring(it).get("id") for it in lines] == drawings
    assert [it.split(' id="')[1].split('"')[0] for it in lines] == drawings
