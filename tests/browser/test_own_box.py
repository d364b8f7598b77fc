"""The owner of a box sets its components by picture, loses no work, and keeps the result."""

from pathlib import Path

from playwright.sync_api import expect

import gamenight
from tests.browser.gestures import Hand, middle
from tests.serving import Server

USUAL_BOARD = gamenight.load("nemo").rules["board"]


def open_pictures(visitor, game):
    visitor.page.goto(f"/new/{game}")
    visitor.press(visitor.page.locator(".house-rules > summary"))


def press(visitor, *names):
    """Buttons, and the radio buttons that pick a part or a piece."""
    for name in names:
        radio = visitor.page.get_by_role("radio", name=name, exact=True)
        visitor.press(visitor.button(name).or_(radio))


def chosen(within):
    return within.get_by_label("Play by").locator("option:checked")


def rules_at_the_table(visitor):
    visitor.page.wait_for_selector(".table[data-state]")
    table = visitor.page.url.rpartition("/")[2].partition("?")[0]
    differences = visitor.server.http.get(f"/api/tables/{table}/rules").json()["differences"]
    return {it["key"]: it["value"] for it in differences}


def test_nemo_is_set_by_picture_saved_and_played_from_the_home_page_at_another_port(visit, server):
    visitor = visit("tablet")
    page = visitor.page
    open_pictures(visitor, "nemo")
    expect(chosen(page)).to_have_text("The usual rules")
    press(visitor, "Cross", "a8: gap")
    assert visitor.survey("box-board") == []
    press(visitor, "Tiles", "More cross tiles", "Fewer tiles in a hand")
    assert visitor.survey("box-tiles") == []
    press(visitor, "Dice", "Raise face 2 of the Tile die", "More faces on the Move die")
    assert visitor.survey("box-dice") == []
    expect(chosen(page)).to_have_text("Unsaved rules")
    expect(page.get_by_label("House rules, in TOML")).to_be_hidden()

    press(visitor, "Save")
    page.get_by_label("Name of these rules").fill("<b>Oma</b>")
    assert visitor.survey("box-name") == []
    page.keyboard.press("Enter")
    expect(chosen(page)).to_have_text("<b>Oma</b>")

    elsewhere = Server(server.folder)
    try:
        page.goto(elsewhere.url)
        box = page.locator(".box[data-game=nemo]")
        expect(chosen(box)).to_have_text("<b>Oma</b>")
        expect(page.locator(".box[data-game=fishy]")).to_contain_text("By the usual rules")
        assert visitor.survey("box-home") == []
        box.get_by_role("button", name="Play a bot").tap()
        visitor.server = elsewhere
        assert rules_at_the_table(visitor) == {
            "board": USUAL_BOARD.replace(".┴┘", "┼┴┘"),
            "tile_die": ["0", "2", "1", "2", "X", "1/X"],
            "move_die": [0, 1, 2, 2, 3, 4, 4],
            "hand": 2,
            "tiles.cross": 7,
        }
        page.goto("about:blank")
    finally:
        elsewhere.close()


def test_fishy_is_set_by_picture_and_goes_out_and_in_as_a_house_rule_file(visit):
    visitor = visit("phone")
    page = visitor.page
    open_pictures(visitor, "fishy")
    press(visitor, "North dock at e5", "West dock at a2")
    assert visitor.survey("box-pond") == []
    press(visitor, "Fewer rows", "Fish")
    expect(page.locator("#rule-trouble")).to_have_text(
        "A 5 × 4 pond needs 19 fish, and you have 24. Take away 5, or change the pond."
    )
    press(visitor, *["Fewer blue fish"] * 5, "More points for red")
    assert visitor.survey("box-fish") == []
    press(visitor, "Die", "Lower face 5 of the die", "Steal on a lower number")
    assert visitor.survey("box-die") == []
    press(visitor, "Spinner", "Fewer slices for west", "More slices for northeast")
    assert visitor.survey("box-spinner") == []
    wanted = {
        "spinner": ["north", "northeast", "east", "south"],
        "die": [1, 2, 3, 4, 4, 6],
        "steal_on": 5,
        "pond": {"height": 4},
        "docks": {"west": "a2", "north": "e4"},
        "fish": {"blue": 4},
        "points": {"red": 6},
    }
    with page.expect_download() as download:
        press(visitor, "Download")
    file = Path(download.value.path())
    assert gamenight.load("fishy", rules=file) == gamenight.load("fishy", rules=wanted)

    press(visitor, "Clear", "Replace")
    expect(chosen(page)).to_have_text("The usual rules")
    upload = {"name": "Lake.toml", "mimeType": "text/plain", "buffer": file.read_bytes()}
    page.locator("[type=file]").set_input_files(upload)
    expect(chosen(page)).to_have_text("Unsaved: Lake")
    expect(page.locator(".fishy-compass > svg text")).to_have_text(["N", "NE", "E", "S"])


def test_controls_stay_under_the_finger_and_every_change_is_undone(visit):
    visitor = visit("phone", guarded=True)
    page = visitor.page
    open_pictures(visitor, "nemo")
    spaces = page.locator(".nemo-canvas > button")
    for name, taps, rows in (("Fewer rows", 6, 4), ("More rows", 3, 7)):
        # At the foot of the page, which a shorter board would pull up.
        visitor.button(name).wait_for()
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        spot, hand = middle(visitor.button(name)), Hand(visitor)
        for _ in range(taps):
            hand.tap(spot).wait(0.15)
        expect(spaces).to_have_count(7 * rows)
        assert middle(visitor.button(name)) == spot

    press(visitor, "No pipes", *["Undo"] * 10)
    expect(chosen(page)).to_have_text("The usual rules")
    expect(visitor.button("Undo")).to_be_disabled()
    press(visitor, "Redo")
    expect(spaces).to_have_count(7 * 9)


def test_a_board_with_no_start_is_painted_on_by_keyboard_after_a_reload(visit):
    # As the released version kept it.
    visitor = visit(rules={"nemo": 'board = """\n~H~\n...\n...\n"""\n'})
    page = visitor.page
    page.goto("/")
    box = page.locator(".box[data-game=nemo]")
    expect(chosen(box)).to_have_text("Unsaved rules")
    box.get_by_role("button", name="Play a bot").click()
    expect(box.get_by_role("alert")).to_contain_text("These house rules need a fix.")
    visitor.forgive("422")

    open_pictures(visitor, "nemo")
    fault = page.locator("#rule-trouble")
    expect(fault).to_have_text("The board needs a START for each of 2 players, and has 0.")
    press(visitor, "START", "a1: gap")
    open_pictures(visitor, "nemo")
    expect(fault).to_contain_text("and has 1.")
    press(visitor, "Undo")
    expect(fault).to_contain_text("and has 0.")
    press(visitor, "Redo", "START")
    for key in ("Tab", "ArrowDown", "ArrowDown", "ArrowRight", "Space", "Control+z"):
        page.keyboard.press(key)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    press(visitor, "Start the game")
    assert rules_at_the_table(visitor) == {"board": "~H~\n...\nS.S\n"}


def test_saved_rules_never_displace_a_draft_unasked_and_a_deletion_is_undone(visit, server):
    body = {"game": "nemo", "name": "Ours", "text": "hand = 5"}
    server.http.post("/api/_page/saved-rules", json=body, headers=server.as_owner())
    visitor = visit(rules={"nemo": "hand = 1"})
    page = visitor.page
    open_pictures(visitor, "nemo")
    hand = page.locator(".stepper output").last
    page.get_by_label("Play by").select_option("Ours")
    press(visitor, "Tiles")
    expect(hand).to_have_text("5")
    press(visitor, "More tiles in a hand", "Cancel", "Delete these rules", "Delete")
    expect(page.get_by_label("Play by").locator("option")).to_have_text(
        ["The usual rules", "Unsaved rules"]
    )
    press(visitor, "Undo")
    expect(chosen(page)).to_have_text("Unsaved: Ours")
    expect(hand).to_have_text("5")
    press(visitor, "Undo")
    expect(hand).to_have_text("1")
