"""Playing with people on other devices: talk, presence, stand-ins, the line, and a rematch."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from tests.browser.friends import HOSTILE, LISTEN, TAP_THE_LINES, TURN_CHIME, WHILE_DOWN, Friend
from tests.serving import eventually
from tests.smugglers import dealt


def test_chat_is_text_counts_what_is_unread_and_leaves_the_board_alone(visit, server):
    host, friend = visit("phone"), Friend(server, Match(gamenight.load("fishy"), seed=1), 1)
    page = friend.meet(host)
    host.settle()
    dock = page.locator('[data-action="dock south"]')
    dock.focus()
    page.evaluate("""() => {
      redraws = 0
      new MutationObserver(() => redraws++).observe(
        document.querySelector(".stage"), {subtree: true, childList: true, attributes: true})
    }""")
    host.linger()
    friend.post("talk", text="Good luck!")
    friend.post("talk", text=HOSTILE)
    expect(page.locator(".chat-toasts .said p")).to_have_text(["Good luck!", HOSTILE])
    expect(page).to_have_title("(2) Your turn · Fishy Tactics · gamenight")
    expect(dock).to_be_focused()
    assert page.evaluate("redraws") == 0
    assert host.survey("overheard") == []

    page.reload()
    host.button("Chat, 2 unread").tap()
    page.get_by_label("Message").fill("  You too ")
    host.button("Send").tap()
    expect(page.locator(".chat .said p")).to_have_text(["Good luck!", HOSTILE, "You too"])
    assert page.locator(".chat img, .chat script").count() == 0
    assert host.survey("chat") == []
    page.get_by_label("Message").fill("a \a bell")
    host.button("Send").tap()
    expect(page.locator(".chat .error-line")).to_contain_text("printable")
    expect(page.get_by_label("Message")).to_have_value("a \a bell")
    host.forgive("422")
    page.reload()
    expect(host.button("Chat")).to_be_visible()


@pytest.mark.lengthy
def test_an_absent_player_is_stood_in_for_and_takes_the_seat_back(visit, server):
    host, guest = visit(tapToRoll=False), visit("phone", guest=True)
    friend = Friend(server, Match(gamenight.load("fishy"), seed=1), 1)
    page, prompt = friend.meet(host), host.page.locator(".prompt-text")
    guest.page.goto(friend.url)
    host.settle()
    page.locator('[data-action="dock south"]').click()
    expect(prompt).to_have_text("Waiting for Wren.")
    guest.page.close()
    expect(prompt).to_have_text("Wren is away.")
    assert host.survey("away") == []
    host.button("Let a bot play for Wren").click()
    assert host.settle() == "asking"

    guest.open_tab()
    guest.page.goto("/")  # the link has put the table on this browser's home page
    expect(guest.button("Delete")).to_have_count(0)
    guest.page.locator(".tables .summary").tap()
    expect(guest.page.get_by_text("A bot is playing for you.")).to_be_visible()
    assert guest.survey("stood-in") == []
    host.linger()
    guest.button("Take back").tap()
    expect(page.locator(".chat-toasts")).to_contain_text("Wren is back.")
    assert friend.table.payload(None, 0)["stand_ins"] == [None, None]

    page.get_by_role("button", name="Chat").click()
    page.get_by_role("button", name="Players").click()
    wren = page.locator(".roster li").nth(1)
    expect(wren).to_contain_text("Here")
    wren.get_by_role("button", name="Let a bot play").click()
    expect(page.locator(".panel .error-line")).to_contain_text("Wren is still connected")
    host.forgive("409")
    assert host.survey("players") == []
    expect(wren.get_by_role("button", name="Private link")).to_have_count(0)


def test_a_spectator_is_counted_and_reads_but_cannot_talk(visit, server):
    host, onlooker = visit(), visit(guest=True)
    friend = Friend(server, Match(gamenight.load("nemo"), seed=1), 1)
    page = friend.meet(host)
    host.button("Chat").click()
    page.keyboard.type("Hello\n")
    page.get_by_role("button", name="Players").click()
    host.button("Link to watch").click()
    onlooker.page.goto(page.get_by_role("textbox", name="Link to watch").input_value())
    expect(page.locator(".panel")).to_contain_text("1 watching")
    onlooker.button("Chat, 1 unread").click()
    expect(onlooker.page.locator(".chat .said p")).to_have_text("Hello")
    expect(onlooker.page.get_by_label("Message")).to_be_hidden()

    page.goto("/")
    host.button("Delete").click()
    assert host.survey("delete") == []
    host.button("Cancel").click()
    host.button("Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".tables li")).to_have_count(0)
    expect(onlooker.page.locator("h1")).to_have_text("This table is gone")


def test_a_dead_line_is_noticed_and_my_turn_calls_me(visit, server):
    host, friend = visit(), Friend(server, Match(gamenight.load("nemo"), seed=1), 1)
    page, unanswered = host.page, []

    def let_pass(seconds):
        """The page's clock moves only here, and never while a live line owes it an answer."""
        for _ in range(seconds // 4):
            eventually(lambda: page.evaluate("lines.at(-1).dead || !lines.at(-1).unanswered"))
            page.clock.run_for(4000)

    page.add_init_script(TAP_THE_LINES)
    page.add_init_script(LISTEN)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    friend.meet(host)
    page.route("**/actions", lambda route: unanswered.append(route), times=1)
    page.locator('[data-action="start a1"]').click()
    eventually(lambda: page.title() and unanswered)
    let_pass(20)
    expect(page.locator(".note")).to_contain_text("does not answer")
    unanswered[0].abort()  # or Playwright would log its abandoned task during some later test
    page.locator('[data-action="start a1"]').click()
    expect(page.locator(".prompt-text")).to_have_text("Wren is away.")
    expect(page).to_have_title("Finding Nemo · gamenight")
    sent = page.evaluate("lines[0].sent")
    eventually(lambda: let_pass(4) or page.evaluate("lines[0].sent") > sent)  # a heartbeat
    let_pass(12)
    assert page.evaluate("lines.length") == 1

    page.evaluate("lines[0].dead = true")  # as when a phone changes network
    friend.act("start c1")
    assert TURN_CHIME not in page.evaluate("notes")
    let_pass(24)
    assert host.offered() == ["roll"]
    assert page.evaluate("lines.length") == 2
    expect(page).to_have_title("Your turn · Finding Nemo · gamenight")
    expect(page.locator(".offline")).to_be_empty()
    assert page.evaluate("notes").count(TURN_CHIME) == 1


def test_an_open_page_goes_back_to_a_restored_backup(visit, server):
    host, backup = visit(), sqlite3.connect(":memory:")
    host.sit(Match(gamenight.load("nemo"), seed=1))
    offered = host.offered()
    with closing(sqlite3.connect(server.folder / "gamenight.sqlite3")) as games, closing(backup):
        games.backup(backup)
        host.take("start a1")
        expect(host.page.locator('[data-action="start a1"]')).to_have_count(0)
        server.stop()
        backup.backup(games)
    server.start()
    expect(host.page.locator('[data-action="start a1"]')).to_be_visible()
    assert host.offered() == offered
    host.forgive(*WHILE_DOWN)


def test_a_rematch_leads_everyone_to_the_new_table(visit, server):
    match = Match(gamenight.load("nemo", max_turns=2), seed=1)
    friend = Friend(server, match, 1)
    while not match.state.is_terminal():
        payload = friend.table.payload(seat := match.state.current_player(), 0)
        friend.table.act(seat, payload["version"], payload["actions"][0]["action"])
    host, guest = visit(), visit("phone", guest=True)
    friend.meet(host)
    guest.page.goto(friend.url)
    guest.button("See the board").tap()
    with host.page.expect_navigation():
        host.button("Rematch").click()
    expect(guest.page.locator(".prompt-text")).to_have_text("A rematch has begun.")
    assert guest.survey("rematch") == []
    with guest.page.expect_navigation():  # the old table has settled too
        guest.button("Join the rematch").tap()
    host.page.locator('[data-action="start a1"]').click()
    assert guest.offered() == ["start c1", "start e1", "start g1"]
    assert guest.page.url == host.page.url
    assert friend.table.id not in guest.page.url


def test_one_person_with_bots_sees_no_chat_but_can_move_to_another_device(visit):
    visitor, phone = visit(), visit("phone", guest=True)
    visitor.sit(Match(gamenight.load("nemo"), ["human", "gentle"], seed=1))
    expect(visitor.button("Mute")).to_be_visible()
    expect(visitor.button("Chat")).to_be_hidden()
    for name in ("Settings", "Players and links", "Private link", "Play on a tablet or phone"):
        visitor.button(name).click()
    expect(visitor.page.get_by_role("img", name="QR code")).to_be_visible()
    assert visitor.survey("private-link") == []
    phone.page.goto(visitor.page.get_by_role("textbox", name="Private link").input_value())
    assert phone.offered() == visitor.offered()
    assert "#" not in phone.page.url


def test_the_cover_leaves_no_link_and_no_draft_in_the_page(visit, server, smugglers):
    visitor = visit()
    friend = Friend(server, dealt("gold gold", "veto veto", "gold veto"), 2)
    page = friend.meet(visitor)
    mine = page.request.get(f"/api/_page/tables/{friend.table.id}/mine").json()
    tokens = [it["token"] for it in mine["seats"]]
    visitor.button("I am Player 1").click()
    visitor.take("ship")
    visitor.button("Chat").click()
    page.get_by_label("Message").fill("a draft")
    page.get_by_role("button", name="Players").click()
    visitor.button("Private link").click()  # there is only the one
    expect(page.get_by_role("textbox", name="Private link")).to_have_value(re.compile(tokens[0]))
    assert tokens[1] not in page.content()

    friend.table.act(0, friend.table.payload(0, 0)["version"], "load gold")
    expect(visitor.button("I am Player 2")).to_be_visible()
    assert not any(token in page.content() for token in tokens)
    visitor.button("Chat").click()
    expect(page.get_by_label("Message")).to_be_hidden()
    page.get_by_role("button", name="Players").click()
    expect(visitor.button("Private link")).to_have_count(0)
    visitor.button("I am Player 2").click()
    visitor.button("Chat").click()
    expect(page.get_by_placeholder("as Player 2")).to_have_value("")
