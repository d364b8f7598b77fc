"""One table with several pages open on it: a second tab, or a spectator."""

from playwright.sync_api import expect

import gamenight
from gamenight import Match


def play_elsewhere(table, seat, action=None):
    """Takes a step, by default the first that is offered, as another page would."""
    payload = table.payload(seat, 0)
    table.act(seat, payload["version"], action or payload["actions"][0]["action"])


def test_a_roll_that_another_tab_has_played_waits_for_no_tap(visit):
    visitor, match = visit(), Match(gamenight.load("fishy"), seed=1)
    table = visitor.sit(match)
    visitor.take("dock south", "dock north")
    assert visitor.settle() == "rolling"
    while match.state.turn < 4 or not match.state.view()["picked"]:
        play_elsewhere(table, match.state.current_player())
    expect(visitor.page.locator(".log li")).to_have_text(match.log())
    expect(visitor.page.locator(".prompt-text")).to_have_text(table.payload(None, 0)["prompt"])


def test_a_lone_option_that_another_tab_took_first_is_no_news(visit):
    visitor = visit()
    table = visitor.sit(Match(gamenight.load("fishy", players=4), seed=1))

    def come_first(route):
        if route.request.post_data_json["action"] == "dock north":
            play_elsewhere(table, 3)
        route.continue_()

    visitor.page.route("**/actions", come_first)
    visitor.take("dock west", "dock south", "dock east")
    assert visitor.offered() == ["roll"]
    assert visitor.page.locator(".note").text_content() == ""
    visitor.forgive("409")


def test_a_spectators_skip_lasts_only_until_a_person_is_asked(visit):
    visitor = visit(speed="slow")
    visitor.context.clear_cookies()
    table, page = visitor.sit(Match(gamenight.load("fishy"), seed=1)), visitor.page
    expect(page.locator(".prompt-text")).to_have_text("Player 1 is away.")
    assert page.locator("[data-action]").count() == 0
    # With the page's timers stopped, a move plays until it is skipped.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    for seat, action in enumerate(["dock south", "dock north"]):
        play_elsewhere(table, seat, action)
        visitor.press(visitor.button("Skip"))
        expect(page.locator(".prompt-text")).to_have_text(f"Player {2 - seat} is away.")
