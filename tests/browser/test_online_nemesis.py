"""Nemesis with each player on a device of their own."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from gamenight.core.chance import WAIT
from tests.browser.bridge import caught_up, take, thing
from tests.browser.friends import WHILE_DOWN
from tests.games.nemesis.base_game import title
from tests.games.nemesis.story import aboard, scout, soldier
from tests.serving import DEVICE, eventually

QUICKEST = ("pass", "done", "decline")


@pytest.mark.lengthy
def test_three_browsers_finish_a_game_across_a_reload_and_a_restart(visit, server):
    game = gamenight.load("nemesis", players=3, rules={"tracks": {"time": 2}})
    table, invitation = server.tables.open(Match(game, seed=1, chance=WAIT), DEVICE, [1, 2], False)
    crew = [visit(), visit("tablet", guest=True), visit("phone", guest=True)]
    host, sky, jade = crew

    def payload(seat=None):
        return server.tables.table(table.id).payload(seat, 0)

    def play_until(enough):
        while not enough(public := payload()):
            seat = public["view"]["asked"][0]
            asked = payload(seat)
            if asked["actions"] and not asked["forced"]:
                steps = [it["action"] for it in asked["actions"]]
                caught_up(crew[seat], asked)
                take(crew[seat], next((it for it in QUICKEST if it in steps), steps[0]))
            eventually(lambda: moved_on(seat, asked))  # noqa: B023

    def moved_on(seat, asked):
        return not asked["actions"] or payload(seat)["version"] > asked["version"]

    host.page.goto(f"/table/{table.id}")
    for guest, name in ((sky, "Sky"), (jade, "Jade")):
        guest.page.goto(f"/join/{table.id}#{invitation}")
        guest.page.get_by_label("Your name").fill(name)
        guest.press(guest.button("Take a seat"))
        expect(host.page.locator(".roster")).to_contain_text(name)
    expect(jade.page.locator(".lobby-seats")).to_contain_text("Semi-co-op · Basic side")
    host.button("Start the game").click()
    host.settle()
    play_until(lambda it: it["view"]["turn"] == 1 and it["view"]["asked"] == [1])

    offered, story = sky.offered(), sky.page.locator(".log li").all_text_contents()
    sky.page.reload()
    assert (sky.offered(), sky.page.locator(".log li").all_text_contents()) == (offered, story)
    for seat, visitor in enumerate(crew):
        for owner in range(3):
            for objective in payload(owner)["view"]["crew"][owner]["objectives"]:
                assert owner == seat or title(objective) not in visitor.page.content()

    host.linger()
    sky.linger()
    thing(sky, "room 6").tap()
    thing(host, "room 1").click()
    thing(host, "say room 1").click()
    for visitor in (host, sky):
        expect(visitor.page.locator(".chat-toasts")).to_contain_text("Look at the Cockpit")
    server.stop()
    for visitor in crew:
        expect(visitor.page.locator(".offline")).to_contain_text("cannot be reached")
    server.start()
    for visitor in crew:
        expect(visitor.page.locator(".offline")).to_be_empty()
        visitor.forgive(*WHILE_DOWN)
    expect(sky.page.locator(".sheet")).to_be_visible()  # through the talk and the restart
    sky.page.keyboard.press("Escape")
    assert sky.offered() == offered

    play_until(lambda it: it["outcome"])
    for seat, visitor in enumerate(crew):
        verdict = visitor.page.locator("[data-outcome] h2")
        expect(verdict).to_have_text(payload(seat)["outcome"]["sentence"])
        own = payload(seat)["seats"][seat]["name"]
        expect(visitor.page.locator(".result > ol > li").first).to_contain_text(f"{own}, the")
        told = [it["sentence"] for it in payload(seat)["events"]]
        assert visitor.page.locator(".log li").all_text_contents() == told
    expect(jade.button("Rematch")).to_be_in_viewport()
    jade.snap("debrief-online")


def test_once_no_person_is_playing_the_rest_can_be_skipped(visit, server):
    server.tables.bots.close()
    ship = aboard(scout(status="dead", passed=True), soldier(), go=1, time=2).state
    visitor = visit(speed="slow")
    visitor.sit(Match(ship.game, ["human", "casual"], position=ship.position(), seed=1))
    visitor.button("Skip to the end").click()
    server.restart()  # with its bots
    expect(visitor.page.locator("[data-outcome]")).to_be_visible()
    visitor.forgive(*WHILE_DOWN)
