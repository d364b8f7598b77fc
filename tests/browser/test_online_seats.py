"""A seat is never lost, and a table never waits for ever."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from gamenight.core.chance import WAIT
from gamenight.server.seats import lobby, stand_ins
from tests.browser.friends import Friend
from tests.serving import DEVICE
from tests.smugglers import dealt

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""


def fishy(*players, **more):
    return Match(gamenight.load("fishy", players=len(players) or 2), players or None, **more)


def block_cookies(visitor):
    def without(route):
        # Another request's reply may have put a cookie in the jar for a moment.
        reply = route.fetch(headers={**route.request.headers, "cookie": ""})
        visitor.context.clear_cookies()
        headers = {key: it for key, it in reply.headers.items() if key != "set-cookie"}
        route.fulfill(status=reply.status, headers=headers, body=reply.body())

    visitor.page.route("**/api/**", without)


def lose_a_reply(visitor, route):
    visitor.page.route(f"**/{route}", lambda it: (it.fetch(), it.abort()), times=1)


@contextmanager
def health_checks_held(visitor):
    """The page soon finds that the server is there after all, which would end its complaint."""
    held, is_holding = [], True
    visitor.page.route("**/health", lambda it: held.append(it) if is_holding else it.continue_())
    yield
    is_holding = False
    for route in held:
        route.continue_()


def open_private_link(visitor):
    for name in ("Settings", "Players and links", "Private link"):
        visitor.press(visitor.button(name))
    return visitor.page.get_by_role("textbox", name="Private link").input_value()


def test_a_guest_puts_in_a_bot_for_the_host_and_stand_ins_alone_wait(visit, server):
    guest, friend = visit("phone", guest=True), Friend(server, fishy(seed=1), 1)
    page, prompt = guest.page, guest.page.locator(".prompt-text")
    page.goto(friend.url)
    expect(prompt).to_have_text("Player 1 is away.")
    guest.button("Let a bot play for Player 1").tap()
    assert guest.settle() == "asking"
    friend.post("seats/1/stand-in")
    expect(prompt).to_have_text("Only bots are left, so the game waits.")
    assert guest.survey("paused") == []
    guest.button("Let bots finish").tap()
    guest.button("Finish").tap()
    expect(page.locator("[data-outcome]")).to_be_visible(timeout=60_000)


def test_a_long_wait_for_a_connected_player_offers_a_bot_and_a_start(visit, server, monkeypatch):
    monkeypatch.setattr(lobby, "HOST_AWAY", 0)
    monkeypatch.setattr(stand_ins, "PATIENCE", 0)
    match = fishy(seed=1, chance=WAIT)
    table, invitation = server.tables.open(match, DEVICE, [1], started=False)
    host, guest = visit(), visit("phone", guest=True)
    guest.page.add_init_script("""const later = setTimeout
      setTimeout = (then, ms) => ms >= 30000 ? (overdue = then, 0) : later(then, ms)""")
    guest.page.goto(f"/join/{table.id}#{invitation}")
    guest.button("Take a seat").tap()
    expect(guest.page.get_by_text("The host is away.")).to_be_visible()
    guest.page.evaluate("overdue()")
    assert guest.survey("host-away") == []
    guest.button("Start without the host").tap()
    host.page.goto(f"/table/{table.id}")
    expect(guest.page.locator(".prompt-text")).to_have_text("Waiting for Player 1.")
    expect(guest.button("Let a bot play for Player 1")).to_have_count(0)
    guest.page.evaluate("overdue()")
    guest.button("Let a bot play for Player 1").tap()
    expect(host.page.get_by_text("A bot is playing for you.")).to_be_visible()


def test_a_shared_device_is_not_kept_for_somebody_who_has_gone(visit, smugglers):
    visitor = visit()
    visitor.sit(dealt("gold gem", "gem veto"))
    expect(visitor.button("I am Player 1")).to_be_visible()
    for name in ("Settings", "Players and links"):
        visitor.button(name).click()
    visitor.button("Let a bot play").first.click()
    visitor.button("I am Player 2").click()
    assert visitor.settle() == "asking"
    banners = visitor.page.locator(".banners")
    expect(banners).to_contain_text("A bot is playing for Player 1.")
    banners.get_by_role("button", name="Dismiss").click()
    expect(banners).to_be_empty()


def test_a_visitor_without_cookies_is_refused_and_then_let_in(visit, server, smugglers):
    host, guest = visit(), visit("phone", guest=True)
    friend = Friend(server, dealt("gold gold", "veto gem"), 1)
    friend.meet(host)
    block_cookies(guest)
    guest.page.add_init_script(NO_STORAGE)
    page = friend.meet(guest)
    for answer in ("Refuse", "Let in"):
        guest.button("Ask for a seat").tap()
        expect(guest.button("This is me")).to_be_visible()
        is_last = answer == "Let in"  # the screens are the same each time
        assert not is_last or guest.survey("ask") == []
        guest.button("This is me").tap()
        expect(page.locator(".banners")).to_contain_text("Your number")
        number = re.search(r"\d{4}", page.locator(".banners").text_content())[0]
        expect(host.button("Answer")).to_be_visible()
        assert not is_last or guest.survey("asked") + host.survey("request") == []
        host.button("Answer").click()
        expect(host.page.get_by_role("dialog")).to_contain_text(number)
        assert not is_last or host.survey("answer") == []
        assert "veto" not in page.locator(".stage").text_content()
        host.button(answer).click()
        if answer == "Refuse":
            expect(page.locator(".banners")).to_contain_text("not been let in")
    expect(page.locator(".stage")).to_contain_text("veto")
    expect(page.locator(".banners")).to_contain_text("has let a new device into Wren's seat")
    expect(host.button("Chat, 1 unread")).to_be_visible()
    page.get_by_role("link", name="Home").tap()
    page.locator(".tables .summary").tap()
    expect(page.locator(".stage")).to_contain_text("veto")
    assert "#" not in page.url


def test_a_late_friend_takes_a_bots_seat(visit, server):
    host, guest = visit(), visit("phone", guest=True)
    table = host.sit(fishy("human", "casual", seed=1))
    guest.page.goto(f"/table/{table.id}")
    guest.button("Ask for a seat").tap()
    guest.page.get_by_label("Your name").fill("Wren")
    assert guest.survey("ask-late") == []
    guest.button("Sit here").tap()
    expect(host.page.locator(".banners")).to_contain_text("Wren asks for Robo-Heron")
    host.snap("request-late")
    host.button("Answer").click()
    host.button("Let in").click()
    host.page.locator('[data-action="dock south"]').click()
    assert guest.settle() == "asking"
    expect(guest.page.locator(".prompt-text")).to_contain_text("Wren")


@pytest.mark.parametrize("cookies", [True, False])
def test_the_owner_gets_their_seat_back_at_another_address(visit, server, cookies):
    friend, owner = Friend(server, fishy(seed=1), 1), visit("phone", guest=True)
    if not cookies:
        block_cookies(owner)
    owner.page.goto(server.owner.link(f"http://localhost:{server.port}/"))
    expect(owner.page.locator(".other-tables")).to_contain_text("Player 1, Wren")
    assert owner.survey("other-tables") == []
    owner.page.locator(".other-tables .summary").tap()
    owner.button("Choose a seat").tap()
    owner.button("This is me").first.tap()
    assert len(owner.offered()) == 4
    assert friend.table.payload(1, 0)["talk"][0]["admitted"]


def test_a_borrowed_laptop_forgets_a_seat_or_loses_it(visit, server, smugglers):
    phone, laptop = visit("phone"), visit(guest=True)
    Friend(server, dealt("gold gem", "veto veto"), 1).meet(phone)
    link = open_private_link(phone)
    assert phone.survey("private-link") == []
    laptop.page.goto(link)
    open_private_link(laptop)
    laptop.button("Forget on this device").click()
    laptop.button("Forget").click()
    expect(laptop.page.locator(".banners")).to_contain_text("has forgotten the seat")
    laptop.page.goto("/")
    expect(laptop.page.locator("main:not([aria-busy]) h1")).to_have_text("What shall we play?")
    expect(laptop.page.locator(".tables li")).to_have_count(0)

    laptop.page.goto(link)
    assert laptop.offered()
    phone.button("Withdraw all links").tap()
    assert phone.survey("withdraw") == []
    phone.button("Withdraw").tap()
    expect(laptop.page.locator(".banners")).to_contain_text("no longer has its seat")
    expect(laptop.page.locator("[data-action]")).to_have_count(0)
    laptop.page.goto("/")
    laptop.page.goto(link)
    expect(laptop.page.locator(".banners")).to_contain_text("holds no seat")
    laptop.forgive("403")
    phone.page.keyboard.press("Escape")
    phone.take("ship")
    phone.page.goto("/")
    expect(phone.button("Forget on this device")).to_be_visible()
    assert phone.survey("home-forget") == []
    phone.button("Forget on this device").tap()
    phone.button("Forget").tap()
    expect(phone.page.locator(".table-list > .tables li")).to_have_count(0)


def test_a_tap_that_is_repeated_after_a_lost_reply_applies_once(visit, server):
    match = fishy(*["human"] * 3, chance=WAIT)
    table, invitation = server.tables.open(match, DEVICE, [1, 2], started=False)
    guest = visit(guest=True)
    page = guest.page
    page.goto(f"/join/{table.id}#{invitation}")
    lose_a_reply(guest, "claims")
    guest.button("Take a seat").click()
    expect(guest.button("Leave this seat")).to_have_count(1)
    expect(guest.button("Take a seat")).to_be_hidden()
    expect(page.get_by_text("does not answer")).to_have_count(0)

    lose_a_reply(guest, "talk")
    page.get_by_label("Message").fill("Ready!")
    with health_checks_held(guest):
        guest.button("Send").click()
        expect(page.get_by_text("does not answer")).to_be_visible()
    expect(page.get_by_text("does not answer")).to_have_count(0)
    for _ in range(2):  # the repeat, and then the same words once more
        page.get_by_label("Message").fill("Ready!")
        with page.expect_response("**/talk"):
            guest.button("Send").click()
    assert [it["text"] for it in table.payload(None, 0)["talk"]] == ["Ready!"] * 2
    guest.forgive("ERR_FAILED")


def test_the_table_stops_saying_that_the_server_does_not_answer(visit):
    visitor = visit()
    visitor.sit(fishy(seed=1))
    lose_a_reply(visitor, "actions")
    with health_checks_held(visitor):
        visitor.page.locator('[data-action="dock south"]').click()
        expect(visitor.page.locator(".note")).to_contain_text("does not answer")
    expect(visitor.page.locator(".note")).to_be_empty()
    assert "dock south" not in visitor.offered()
    visitor.forgive("ERR_FAILED")
