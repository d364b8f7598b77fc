"""The plain table and set-up page, which a game gets if it brings none of its own."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from gamenight.games.nemesis import Nemesis


@pytest.fixture
def _plain_nemesis(monkeypatch):
    monkeypatch.setattr(Nemesis, "has_table", lambda _: False)


@pytest.mark.usefixtures("liars")
def test_the_example_game_is_taught_and_played_to_its_result(visit):
    visitor = visit()
    page = visitor.page
    visitor.sit(Match(gamenight.load("liars", rules={"dice": 2}), ["human", "random"], seed=1))
    expect(page.locator(".how-to")).to_contain_text("Everyone rolls their dice in secret.")
    visitor.snap("liars-help")
    page.locator(".how-to button").click()
    expect(page.locator("pre")).to_contain_text("Bot 2     [?] [?]")
    assert visitor.survey("liars") == []
    visitor.take("bid 2x6")
    expect(page.locator(".plain-news")).to_contain_text("Player 1 bids 2 × 6.")
    while visitor.settle() != "over":
        visitor.take(visitor.offered()[-1])
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", "last with dice")
    visitor.snap("liars-over")


@pytest.mark.usefixtures("_plain_nemesis")
def test_nemesis_is_set_up_with_options_of_every_kind(visit):
    visitor = visit()
    page = visitor.page
    page.goto("/new/nemesis")
    page.get_by_text("Options").click()
    page.get_by_label("Mode").select_option("coop")
    page.get_by_label("In co-op, all know").select_option("No")
    page.get_by_label("in place of the draft").fill("scout, pilot")
    visitor.snap("plain-setup")
    page.get_by_role("button", name="Start the game").click()
    assert "move" in visitor.offered()
    options = visitor.server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()[
        "options"
    ]
    assert (options["mode"], options["open_hands"]) == ("coop", False)
    assert options["characters"] == ["scout", "pilot"]


@pytest.mark.lengthy
@pytest.mark.usefixtures("_plain_nemesis")
def test_nemesis_is_played_to_its_result(visit):
    visitor = visit()
    game = gamenight.load("nemesis", mode="solo", rules={"tracks": {"time": 2}})
    visitor.sit(Match(game, seed=1))
    visitor.take(visitor.offered()[0], "move", "room 6")
    expect(visitor.page.locator("pre")).to_contain_text("Hibernatorium")
    visitor.snap("plain")
    assert visitor.flaws() == []
    while visitor.settle() != "over":
        offered = visitor.offered()
        visitor.take(next((it for it in ("pass", "done") if it in offered), offered[0]))
    expect(visitor.page.locator("[data-outcome]")).to_be_visible()
