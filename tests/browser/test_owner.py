"""The owner's link, and the choice of an address for other devices."""

from playwright.sync_api import expect

from tests.serving import LAN

SHARE = "Play on a tablet or phone"


def test_the_link_makes_an_owner_who_can_choose_the_address(visit, server):
    server.lan += ["127.0.0.3"]
    me = visit(guest=True)
    page = me.page
    page.goto(server.owner.single_use_link("/"))
    expect(me.button(SHARE)).to_be_visible()
    assert page.url == f"{server.url}/"

    server.restart()
    page.goto("/")
    me.button(SHARE).click()
    expect(page.get_by_role("textbox")).to_have_value(f"http://{LAN}:{server.port}/")
    code = page.get_by_role("img", name="QR code")
    first = code.inner_html()
    page.get_by_label("If it does not open").select_option("127.0.0.3")
    expect(page.get_by_role("textbox")).to_have_value(f"http://127.0.0.3:{server.port}/")
    assert code.inner_html() != first
    assert me.survey("lan-addresses") == []


def test_without_the_key_one_is_told_why_and_can_still_play(visit):
    me = visit(guest=True)
    page = me.page
    page.goto("/#owner=stale")
    expect(page.get_by_text("You can still play")).to_be_visible()
    me.forgive("403")
    me.button(SHARE).click()
    expect(page.get_by_role("dialog")).to_contain_text("shows in its terminal")
    me.snap("not-the-owner")
    page.keyboard.press("Escape")
    page.locator("[data-game=fishy]").get_by_role("button", name="Play a bot").click()
    page.wait_for_selector(".table[data-state]")


def test_the_owner_deletes_the_house_rules_that_guests_keep(visit, server):
    for name in ("<b>One</b>", "Two", "Three"):
        body = {"game": "nemo", "name": name, "text": "hand = 2"}
        guest = {"Cookie": f"gamenight_device={'b' * 32}"}
        server.http.post("/api/_page/saved-rules", json=body, headers=guest).raise_for_status()
    me = visit()
    me.page.goto("/")
    heading = me.page.get_by_text("House rules that guests keep here")
    heading.click()
    assert me.survey("guest-rules") == []
    me.button("Delete <b>One</b>").click()
    me.press(me.button("Delete"))
    expect(heading).to_contain_text("(2)")
    me.press(me.button("Delete them all"))
    me.press(me.button("Delete"))
    expect(heading).to_have_count(0)
    assert server.tables.saved_rules.of_guests() == []
