"""The review around a replay, playing again, and my history."""

import re

import pytest
from playwright.sync_api import expect

from gamenight.core.players.seats import Seat
from tests.browser.sweep import resize
from tests.finished import finished

WREN = Seat("human", "Wren")


def open_review(visitor, match):
    """From the result. Gives the review's data, once the page has all of it."""
    table = visitor.sit(match)
    visitor.press(visitor.page.get_by_role("link", name="Review"))
    visitor.page.wait_for_selector('.review[data-progress="1"]', timeout=120_000)
    still(visitor)
    return visitor.server.http.get(f"/api/tables/{table.id}/review").json()["review"]


def still(visitor):
    visitor.state(".reviewed[data-state=paused]")


def part(visitor, title):
    return visitor.page.locator(f'.review [data-row="{title}"]')


@pytest.mark.parametrize(
    ("game", "rival", "seed"),
    [("fishy", "random", 1), pytest.param("nemo", "casual", 2, marks=pytest.mark.lengthy)],
)
def test_the_graph_a_turning_point_and_a_mistake_each_show_on_the_board(visit, game, rival, seed):
    visitor = visit("phone")
    page, review = visitor.page, open_review(visitor, finished(game, [WREN, rival], seed))
    graph = page.get_by_role("slider", name="Chances of winning")
    assert visitor.survey(f"review-{game}") == []

    visitor.press(graph)
    still(visitor)
    expect(page.locator(".stage")).to_be_visible()
    go = int(graph.get_attribute("aria-valuenow"))
    assert abs(go - len(review["points"]) / 2) <= 2
    # Only what is certain is 0% or 100%.
    chance = max(1, min(99, int(review["points"][go]["chances"][0] * 100 + 0.5)))
    expect(graph).to_have_attribute("aria-valuetext", re.compile(f"Wren {chance}%"))

    visitor.button("Review").tap()
    swing = review["turning_points"][0]
    swings = part(visitor, "Turning points").get_by_role("button")
    visitor.press(swings.filter(has_text=swing["text"]).first)
    still(visitor)
    assert int(graph.get_attribute("aria-valuenow")) == swing["go"] + 1

    visitor.button("Review").tap()
    mistake = next(it for it in review["mistakes"] if it["seat"] == 0)
    part(visitor, "Mistakes").get_by_role("button").first.tap()
    expect(page.locator(".hint-banner")).to_contain_text(mistake["why"])
    ringed = page.locator(".stage [aria-describedby=better-move]")
    expect(ringed).to_have_attribute("data-action", mistake["better"][0]["action"])
    expect(page.locator(".hint-rings > div").first).to_be_visible()
    assert visitor.survey(f"review-mistake-{game}") == []
    visitor.press(visitor.button("Step forward"))
    still(visitor)
    expect(page.locator(".hint-banner.given, .stage [data-action]")).to_have_count(0)


@pytest.mark.lengthy
def test_nemesis_is_reviewed_and_played_on_by_keyboard(visit):
    visitor, match = visit(), finished("nemesis", [WREN, "casual", "casual"])
    page, review = visitor.page, open_review(visitor, match)
    for seat in review["seats"]:
        expect(part(visitor, "Epilogue")).to_contain_text(seat["epilogue"])
        expect(part(visitor, "Luck and play")).to_contain_text(seat["text"])
    graph = page.get_by_role("slider", name="Chances of winning")
    visitor.page.locator(".review").get_by_role("link", name="Result").focus()
    page.keyboard.press("Tab")
    expect(graph).to_be_focused()
    page.keyboard.press("Home")
    seen = []
    for key in ["ArrowRight"] * 4 + ["ArrowLeft"]:
        page.keyboard.press(key)
        seen.append(int(graph.get_attribute("aria-valuenow")))
    assert seen[:4] == sorted(set(seen))
    assert seen[4] == seen[2]
    still(visitor)
    assert visitor.survey("review-nemesis") == []
    for size in [(320, 553), (667, 331)]:
        resize(page, *size)
        assert visitor.flaws() == []
    resize(page, 1440, 900)

    visitor.button("Play on from here").focus()
    page.keyboard.press("Enter")
    page.get_by_role("dialog").get_by_role("button", name=match.names()[1]).focus()
    assert visitor.survey("review-play-on") == []
    page.keyboard.press("Enter")
    page.wait_for_url("**/table/*")
    assert visitor.offered()
    expect(page.locator(".note")).to_contain_text("played on from")


@pytest.mark.lengthy
def test_a_child_sees_only_the_race_and_its_best_moment(visit):
    visitor = visit("tablet")
    review = open_review(visitor, finished("fishy", [WREN, "gentle"]))
    expect(visitor.page.locator(".review .moment")).to_contain_text([review["best_moment"]["text"]])
    assert not re.search("%|istake|Luck", visitor.page.locator(".table").inner_text())
    assert visitor.survey("review-child") == []
    visitor.page.get_by_label("For a child").tap()
    expect(part(visitor, "Mistakes")).to_be_visible()


@pytest.mark.lengthy
def test_the_same_ship_goes_to_a_friend_by_a_link(visit):
    host, friend = visit(), visit("phone", guest=True)
    host.sit(finished("nemesis", [WREN]))
    assert host.survey("result-nemesis") == []
    host.button("Same ship again").click()
    host.page.get_by_label("Hand the seat to a friend").check()
    host.page.get_by_role("dialog").get_by_role("button", name="Wren").click()
    friend.page.goto(host.page.get_by_label("The invitation", exact=True).input_value())
    host.snap("same-ship-link")
    friend.page.get_by_role("textbox").fill("Otter")
    friend.page.keyboard.press("Enter")
    assert friend.offered()


def test_my_history_is_fetched_when_it_is_opened_and_moves_nothing(visit, server):
    for seed, game in enumerate(["nemesis", "nemesis", "fishy"]):
        server.seat(finished(game, [WREN, "random"], seed))
    visitor = visit("phone")
    page, opener = visitor.page, visitor.button("My history")
    page.goto("/")
    expect(opener).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert [it for it in fetched if "history" in it or "review" in it] == []
    assert visitor.survey("home-finished") == []
    opener.scroll_into_view_if_needed()
    place = opener.bounding_box()
    opener.tap()
    history = page.get_by_role("dialog", name="My history")
    expect(history).to_contain_text("Nemesis 2 games, 0 wins")
    expect(history).to_contain_text("Not yet tried: Carnomorphs and Void Seeders.")
    expect(history.get_by_role("columnheader", name="How I died")).to_be_visible()
    assert opener.bounding_box() == place
    assert visitor.survey("history") == []
