"""Getting friends to a table: the network, the invitation, and the lobby."""

import re

from playwright.sync_api import expect

import gamenight
from gamenight import Match
from gamenight.core.chance import WAIT
from gamenight.server.seats import lobby
from tests.serving import DEVICE, LAN

WITHOUT_CLIPBOARD = """delete Navigator.prototype.clipboard
  addEventListener("copy", () => { copied = document.activeElement.value })"""


def test_the_home_page_opens_the_server_to_the_network(visit, server):
    host = visit()
    page = host.page
    page.add_init_script(WITHOUT_CLIPBOARD)
    page.goto("/")
    host.button("Play on a tablet or phone").click()
    address = f"http://{LAN}:{server.port}/"
    expect(page.get_by_role("textbox")).to_have_value(address)
    expect(page.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
    assert host.survey("lan") == []
    host.linger(2500)
    host.button("Copy").click()
    expect(host.button("Copied")).to_be_visible()
    assert page.evaluate("copied") == address
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)

    server.seat(Match(gamenight.load("nemo")))
    page.goto(address)  # where the host's cookie does not reach
    expect(page.locator("main:not([aria-busy]) h1")).to_have_text("What shall we play?")
    expect(page.locator(".tables li")).to_have_count(0)
    expect(host.button("Play on a tablet or phone")).to_have_count(0)


def test_friends_gather_in_the_lobby_and_bots_take_the_rest(visit):
    host, guest = visit(), visit("phone", guest=True)
    host.page.goto("/new/fishy")
    for _ in range(2):
        host.button("Add a player").click()
    for n in (2, 3, 4):
        kind = host.page.get_by_role("group", name=f"Player {n}").get_by_label("Played by")
        kind.select_option("An invited friend")
    assert host.survey("setup-friends") == []
    host.button("Invite friends").click()
    expect(host.page.get_by_text("works only on this computer")).to_be_visible()
    host.snap("lobby-closed")
    host.button("Play on a tablet or phone").click()
    invitation = host.page.get_by_role("textbox", name="Invitation link")
    expect(invitation).to_have_value(re.compile(f"//{LAN}:"))

    guest.page.goto(invitation.input_value())
    guest.page.get_by_label("Your name").fill("<b>Wren</b>")
    assert guest.survey("lobby-guest") == []
    my_name = host.page.get_by_role("textbox", name="Name", exact=True)
    my_name.fill("Ree")
    guest.button("Take a seat").tap()
    rows = host.page.locator(".roster li")
    expect(rows.nth(1)).to_have_text("<b>Wren</b>Here")
    host.page.keyboard.type("d\n")  # the guest's arrival left the half-typed name alone
    expect(guest.page.locator(".roster strong").first).to_have_text("Reed")

    guest.button("Add a player here").first.tap()
    expect(guest.button("Leave this seat")).to_have_count(2)
    guest.button("Leave this seat").first.tap()
    expect(rows.nth(1)).to_contain_text("Open seat")
    rows.nth(1).get_by_label("Played by").select_option("Gentle bot")
    guest.page.get_by_label("Message").fill("Ready!")
    guest.button("Send").tap()
    expect(host.page.get_by_role("log")).to_contain_text("Ready!")
    expect(guest.button("Start the game")).to_have_count(0)
    assert host.survey("lobby-host") == []
    guest.snap("lobby-seated")

    host.button("Start the game").click()
    expect(guest.page.locator(".prompt-text")).to_have_text("Waiting for Reed.")
    expect(host.button("Chat")).to_be_visible()  # with nothing unread
    assert "/table/" in guest.page.url
    assert "#" not in guest.page.url
    host.page.locator('[data-action="dock south"]').click()
    assert len(guest.offered()) == 2
    table = host.server.http.get(f"/api/tables/{host.page.url.rpartition('/')[2]}").json()
    assert [it["player"] for it in table["seats"]] == ["human", "gentle", "human", "casual"]
    assert [it["name"] for it in table["seats"]] == ["Reed", "Robo-Heron", "Frog", "Robo-Bear"]


def test_a_seat_that_was_taken_in_another_tab_is_played_in_both(visit, server):
    match = Match(gamenight.load("nemo"), chance=WAIT)
    table, invitation = server.tables.open(match, DEVICE, unclaimed=[0], started=False)
    guest = visit(guest=True)
    guest.page.goto(f"/join/{table.id}#{invitation}")
    expect(guest.button("Sit here")).to_be_visible()
    guest.page.request.post(f"/api/tables/{table.id}/claims", data={"invitation": invitation})
    lobby.start(table, None)
    assert len(guest.offered()) == 4


def test_a_guest_is_told_of_a_wrong_invitation_a_removal_and_a_late_arrival(visit, server):
    match = Match(gamenight.load("nemo"), chance=WAIT)
    table, invitation = server.tables.open(match, DEVICE, unclaimed=[1], started=False)
    host, guest = visit(), visit(guest=True)
    host.page.goto(f"/table/{table.id}")
    guest.page.goto(f"/join/{table.id}#wrong")
    guest.button("Sit here").click()
    expect(guest.page.get_by_text("not this table's invitation")).to_be_visible()
    guest.forgive("403")

    with guest.page.expect_event("load"):
        guest.page.goto(f"/join/{table.id}#{invitation}")
    guest.page.get_by_label("Your name").fill("Wren")
    guest.page.keyboard.press("Enter")
    host.button("Remove Wren").click()
    host.button("Remove").click()
    expect(guest.button("Take a seat")).to_be_visible()
    expect(guest.page.locator(".banners")).to_have_text("The host has removed you from your seat.")
    assert guest.survey("removed") == []
    guest.linger()
    host.button("Start the game").click()
    expect(guest.page.locator(".note")).to_contain_text("you are watching")
    assert len(host.offered()) == 4
    assert guest.page.locator("[data-action]").count() == 0
