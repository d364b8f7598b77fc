"""Choosing a species, modules, fixed pieces and cards of one's own in the set-up."""

from pathlib import Path

from playwright.sync_api import expect

from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES
from tests.browser.bridge import Rigged, raw_ids, take, uncover
from tests.browser.sweep import resized
from tests.games.nemesis.own.drawn import WORDS
from tests.games.nemesis.story import aboard, scout

EXAMPLE = Path(__file__).parents[2] / "examples" / "nemesis_cards.toml"


def started(visitor):
    """The new table's options."""
    page = visitor.page
    visitor.press(page.get_by_role("button", name="Start the game"))
    page.wait_for_selector(".nemesis-table")
    return visitor.server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()["options"]


def test_every_shipped_pack_can_be_chosen_and_a_barred_mix_says_why(visit):
    visitor = visit("phone")
    page = visitor.page
    page.goto("/new/nemesis")
    page.get_by_label("may play the intruders").check()
    species = page.get_by_role("group", name="Species").get_by_role("radio")
    expect(species).to_have_count(1 + len(SPECIES))
    species.last.check()
    expect(page.get_by_label("have no cards for it")).to_be_disabled()
    for module in page.get_by_role("group", name="Modules").get_by_role("checkbox").all():
        module.check()
    page.get_by_label("Draft the characters").uncheck()
    page.get_by_label("Character", exact=True).first.select_option("medic")
    assert visitor.survey("nemesis-setup-packs") == []
    options = started(visitor)
    assert (options["species"], options["modules"]) == ([*SPECIES][-1], [*MODULES])
    assert "medic" in options["characters"]
    assert not options["intruder_player"]


def test_objectives_characters_and_rooms_can_be_fixed_or_left_out(visit):
    visitor = visit("phone")
    page = visitor.page
    page.goto("/new/nemesis")
    page.get_by_label("Solo").check()
    page.get_by_text("Choose objectives, characters and rooms").click()
    page.get_by_label("Your objective").select_option("ab-ovo")
    page.get_by_label("Captain").uncheck()
    page.get_by_label("Canteen").select_option("aboard")
    page.get_by_label("Slime Room").select_option("without")
    page.get_by_label("Shower Room").select_option("without")
    expect(page.locator(".presets summary")).to_contain_text("5 changes")
    assert visitor.survey("nemesis-setup-presets") == []
    options = started(visitor)
    assert (options["objectives"], options["rooms_aboard"]) == (["ab-ovo"], ["canteen"])
    assert options["without"] == ["captain", "shower-room", "slime-room"]


def test_a_file_with_cards_is_opened_and_played(visit):
    visitor = visit()
    page = visitor.page
    page.goto("/new/nemesis")
    page.get_by_label("Solo").check()
    page.get_by_label("Carnomorphs").check()
    page.get_by_text("House rules", exact=False).first.click()
    page.locator(".rule-sources input[type=file]").set_input_files(EXAMPLE)
    expect(page.locator(".differences")).to_contain_text("New itemCoffee Draw a card")
    visitor.snap("nemesis-setup-cards")
    started(visitor)
    expect(page.locator("body")).to_contain_text("Shore Leave")


def test_a_card_s_words_stay_text_and_it_has_a_plain_picture(visit):
    rules = {
        "item": {"mine": WORDS | {"deck": "red", "effect": {"draw-cards": 1}}},
        "objective": {"aim": WORDS | {"deck": "personal", "goal": "all-explored"}},
        "setup": {"objectives": ["aim"]},
    }
    match, visitor = Rigged(aboard(scout(items=["mine"]), rules=rules).state, []), visit()
    visitor.sit(match)
    uncover(visitor)
    page = visitor.page
    expect(page.locator('[data-piece="item mine"]')).to_contain_text(WORDS["title"])
    expect(page.locator("#items-mine > use")).to_have_attribute("href", "#items-plain")
    expect(page.locator("#items-plain")).to_be_attached()
    visitor.snap("nemesis-own-card")
    take(visitor, "use mine")
    expect(page.locator("body")).to_contain_text(f"uses {WORDS['title']}")
    expect(page.locator("img[src=x]")).to_have_count(0)
    assert raw_ids(visitor) == []


def test_a_seat_has_room_for_its_pawns_and_its_fields(visit):
    page = visit().page
    page.goto("/new/nemesis")
    seat, temperament = page.locator(".seat").last, page.get_by_label("Temperament").last
    expect(temperament).to_be_visible()
    for size in resized(page, [(320, 553), (1024, 768)]):
        assert seat.evaluate("(it) => it.scrollWidth <= it.clientWidth"), size
        assert temperament.bounding_box()["width"] > 240, size
