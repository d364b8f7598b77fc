"""House rules in the set-up, in the lobby and at the table."""

from pathlib import Path

from playwright.sync_api import expect

import gamenight
from gamenight.core.definition import components

SLIP = "# Für Oma\r\n[Points]\r\nred = 9\r\nbleu = 2\r\n"


def labels(locator):
    return locator.evaluate_all("all => all.map((it) => it.ariaLabel)")


def open_editor(visitor, game):
    visitor.page.goto(f"/new/{game}")
    visitor.press(visitor.page.locator(".house-rules > summary"))
    visitor.press(visitor.page.get_by_text("Edit as text"))
    return visitor.page.get_by_label("House rules, in TOML")


def test_a_file_is_mended_in_place_and_the_table_says_what_differs(visit):
    visitor = visit()
    page, text = visitor.page, open_editor(visitor, "fishy")
    page.get_by_role("group", name="Player 1").get_by_label("Name").fill("Coral")
    file = {"name": "house.toml", "mimeType": "text/plain", "buffer": SLIP.encode("utf-16")}
    page.locator("[type=file]").set_input_files(file)
    fault = page.locator("#rule-trouble")
    expect(fault).to_contain_text("Line 4: There is no house rule 'points.bleu'. Did you mean")

    page.locator(".house-rules > summary").click()
    visitor.button("Start the game").click()
    expect(text).to_be_focused()
    expect(text).to_have_value(SLIP.replace("\r", ""))
    assert text.evaluate("it => it.value.slice(it.selectionStart, it.selectionEnd)") == "bleu = 2"
    assert visitor.survey("rules-fault") == []

    page.keyboard.insert_text("blue = 2")
    expect(page.locator(".house-rules > summary")).to_have_text("House rules 2 changes")
    expect(fault).to_be_empty()
    visitor.button("Start the game").click()
    visitor.settle()
    expect(page.locator(".prompt")).to_contain_text("Coral")
    expect(page.locator(".note")).to_have_text("House rules are in force at this table.")
    visitor.button("House rules").click()
    expect(page.locator(".differences > div")).to_have_text(
        ["Points › blue2 usually 1", "Points › red9 usually 5"]  # noqa: RUF001
    )
    assert visitor.survey("rules-in-force") == []


def test_examples_and_defaults_are_offered_and_typed_rules_are_not_lost(visit):
    visitor = visit("phone")
    page, text = visitor.page, open_editor(visitor, "nemo")
    folder = gamenight.load("nemo").folder()
    with page.expect_download() as download:
        visitor.button("Download").tap()
    saved = Path(download.value.path())
    assert saved.read_text(encoding="utf-8") == components.default_text(folder)

    text.fill('tile_die = ["1", "2"]')
    expect(page.locator(".warning")).to_contain_text("Line 1: No face of tile_die removes a tile.")
    page.reload()
    page.get_by_text("1 change").tap()
    page.get_by_text("Edit as text").tap()
    page.get_by_label("Start from").select_option(index=2)
    visitor.button("Cancel").tap()
    expect(text).to_have_value('tile_die = ["1", "2"]')
    page.get_by_label("Start from").select_option(index=2)
    visitor.button("Replace").tap()
    expect(text).to_have_value(components.examples(folder)["short"])
    expect(page.locator(".differences pre")).to_contain_text("S.S.S.S")
    assert visitor.survey("rules-example") == []

    friend = page.get_by_role("group", name="Player 2").get_by_label("Played by")
    friend.select_option("An invited friend")
    visitor.button("Invite friends").tap()
    page.locator(".lobby").get_by_text("House rules: 2 changes").tap()
    expect(page.locator(".differences")).to_contain_text("usually 0, 1, 2, 2, 3, 4")
    assert visitor.survey("rules-lobby") == []


def test_a_board_is_copied_by_tapping_and_typing_in_turn(visit):
    visitor = visit("tablet")
    page, text = visitor.page, open_editor(visitor, "nemo")
    expect(visitor.button("c3: straight NS")).to_be_visible()

    def paint(piece, *spaces):
        page.get_by_role("radio", name=piece, exact=True).tap()
        for space in spaces:
            page.locator(f'.nemo-canvas [aria-label^="{space}:"]').tap()

    text.fill("hand = 2 # mine\nBoard = \u201c~H~ .l. S.S\u201d\n[tiles]\ncross = 1")
    expect(page.locator(".warning")).to_contain_text("Line 2: The board has a small l at row 2")
    expect(visitor.button("b2: bend NE")).to_be_visible()
    paint("Straight", "b2")
    visitor.button("More columns").tap()
    visitor.button("More rows").tap()
    paint("Tee", "d3", "d3")
    paint("HOME", "d4")
    board = "~~~H\n...┤\n.│..\nS.S.\n"
    expect(text).to_have_value(
        f'# mine\n\nboard = """\n{board}"""\nhand = 2\n\n[tiles]\ncross = 1\n'
    )
    expect(page.locator(".warning")).to_have_count(0)

    paint("Gap", "a1")
    expect(page.locator("#rule-trouble")).to_contain_text("needs an S for each of 2 players")
    paint("START", "a1")
    expect(page.locator("#rule-trouble")).to_be_empty()
    assert visitor.survey("rules-painter") == []

    painted = text.input_value()
    text.fill(painted.replace("...", "..?"))
    expect(page.locator(".rule-pictures")).to_have_attribute("inert", "")
    text.fill(painted)
    visitor.button("Start the game").tap()
    visitor.settle()
    table = visitor.server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}/rules").json()
    assert (table["rules"]["board"], table["rules"]["hand"]) == (board, 2)


def test_a_pond_is_shown_as_it_is_typed(visit):
    visitor = visit("phone")
    page, text = visitor.page, open_editor(visitor, "fishy")
    fish = "[fish]\nblue = 0\nyellow = 0\norange = 0"
    text.fill('spinner = ["N", "SE"]\npond = {width = 2, height = 2}\n' + fish)
    expect(page.locator(".stepper output")).to_have_text(["2 wide", "2 high"])
    assert labels(page.locator(".fishy-plan [aria-pressed=true]")) == [
        "South dock at b1",
        "West dock at a2",
        "North dock at b2",
        "East dock at b2",
    ]
    page.get_by_role("radio", name="Spinner").tap()
    expect(page.locator(".fishy-compass > svg text")).to_have_text(["N", "SE"])
    page.get_by_role("radio", name="Fish", exact=True).tap()
    expect(page.locator(".stepper output")).to_have_text([*"0003", *"1235"])
    assert visitor.survey("rules-pond") == []


def test_the_how_to_leaves_out_what_the_dice_cannot_roll(visit):
    game = gamenight.load("nemo", rules={"tile_die": ["2"], "move_die": [9]})
    visitor = visit(learnt=[])
    visitor.sit(gamenight.Match(game, seed=1))
    how_to = visitor.page.locator(".how-to")
    expect(how_to.locator("li").nth(1).locator("text")).to_have_text(["9"])
    expect(how_to).not_to_contain_text("red cross")
