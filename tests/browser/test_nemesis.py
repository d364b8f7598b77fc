"""The Nemesis table: whole games, acting on the map, and what helps a player to decide."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match, Seat
from tests.browser.bridge import Rigged, raw_ids, take, thing, uncover
from tests.browser.sweep import next_frames, out_of_reach
from tests.games.nemesis.base_game import NAMING, title
from tests.games.nemesis.story import aboard, pilot, scout
from tests.serving import eventually

NO_PICTURE = "M12 4l8 8-8 8-8-8z"


def play_to_the_debrief(visitor, match):
    """A bot makes up the people's minds, and they click."""
    adviser = gamenight.make_bot("casual", seed=1)
    table = visitor.sit(match)

    def only_people_are_asked():
        public = table.payload(None, 0)
        return all(public["seats"][it]["player"] == "human" for it in public["view"]["asked"])

    while uncover(visitor) != "over":
        if not only_people_are_asked():  # the state is about to change
            eventually(only_people_are_asked)
            continue
        state = match.state
        # Both may be asked for an objective, and either may hold the device.
        shown = set(visitor.offered())
        seat = next(
            it
            for it in state.asked_seats()
            if shown & {state.action_to_string(action) for action in state.legal_actions(it)}
        )
        take(visitor, state.action_to_string(adviser.choose(state.perspective(seat))))
    result = visitor.page.locator("[data-outcome]")
    expect(result.locator("h2")).to_have_text(match.result())
    for character in match.state.view()["crew"]:
        for objective in [character["kept"]] if character["kept"] else character["objectives"]:
            expect(result).to_contain_text(title(objective))
    assert raw_ids(visitor) == []


@pytest.mark.parametrize(
    "rules",
    [{"tracks": {"time": 4, "hibernation": 2}}, pytest.param({}, marks=pytest.mark.lengthy)],
    ids=["short", "usual"],
)
def test_a_solo_game_is_played_to_the_debrief(visit, rules):
    match = Match(gamenight.load("nemesis", mode="solo", rules=rules), seed=115)
    visitor = visit("tablet")
    play_to_the_debrief(visitor, match)
    assert visitor.flaws() == []


@pytest.mark.lengthy
def test_two_people_on_one_device_and_a_bot_play_to_the_debrief(visit):
    rules = {"tracks": {"time": 3, "hibernation": 2}}
    game = gamenight.load("nemesis", players=3, board="alternative", rules=rules)
    visitor = visit()
    seats = [Seat("human", "Coral"), Seat("casual", "Sky"), Seat("human", "Jade")]
    play_to_the_debrief(visitor, Match(game, seats, seed=1))
    assert visitor.flaws() == []


def test_the_guided_game_is_won_by_following_the_glow(visit):
    visitor = visit("phone")
    page = visitor.page
    page.goto("/")
    page.get_by_role("button", name="Learn in a guided game").tap()
    visitor.settle()
    titles = []
    while uncover(visitor) != "over":
        titles.append(page.locator(".lesson-text strong").text_content())
        if page.locator(".objective-choice").count():
            expect(page.locator(".objective-choice .card")).to_have_count(2)
        visitor.press(page.locator("[data-action]:visible").first)
    assert len(set(titles)) == len(gamenight.load("nemesis").lesson().beats)
    expect(page.locator("[data-outcome] h2")).to_contain_text("won!")


def test_a_move_takes_three_clicks_and_shows_its_odds_first(visit):
    visitor, start = visit(), aboard(scout(), explored={6: "cabins"}, noise=["6-11"]).state
    page, match = visitor.page, Rigged(start, [])
    visitor.sit(match)
    thing(visitor, "room 1").click()
    expect(page.locator(".sheet")).to_contain_text("It is not next to your room.")
    page.keyboard.press("Escape")

    thing(visitor, "room 6").click()
    move = page.locator('.sheet [data-action="move"]')
    expect(move).to_contain_text("Encounter 20%. Danger 10%.")
    move.click()
    expect(page.locator(".suggested")).to_contain_text("Interruption")
    page.get_by_role("button", name="Cancel").click()
    assert "move" in visitor.offered()
    assert match.state == start

    visitor.take("move", "room 6")
    thing(visitor, "payment").click()
    visitor.settle()
    assert (match.state.view(0)["crew"][0]["room"], match.state.view(0)["crew"][0]["discards"]) == (
        6,
        ["interruption"],
    )


def test_an_intruder_is_fought_from_its_room_and_a_refusal_says_why(visit):
    visitor = visit("tablet")
    page, match = visitor.page, Rigged(aboard(scout(), intruders={"adult-1": (11, 1)}).state, [])
    visitor.sit(match)
    visitor.linger()
    thing(visitor, "hand 0").tap()
    expect(page.locator(".note")).to_contain_text("with an intruder in your room")
    thing(visitor, "room 11").tap()
    expect(page.locator(".sheet")).to_contain_text("Adult 1: 1 injury")
    shoot = page.locator('.sheet [data-action="shoot"]')
    expect(shoot).to_contain_text("Injures 50%")
    visitor.snap("nemesis-combat")
    assert visitor.flaws() == []
    visitor.press(shoot)
    visitor.settle()
    assert match.state.view()["declared"] == ["shoot", "item rifle", "intruder adult-1"]


def test_a_fatal_pass_asks_first(visit):
    visitor, match = visit(), Rigged(aboard(scout(hand=0), time=1).state, [])
    page = visitor.page
    visitor.sit(match)
    visitor.take("pass")
    expect(page.locator(".sheet")).to_contain_text("the jump kills")
    page.get_by_role("button", name="Think again").click()
    assert not match.state.is_terminal()
    take(visitor, "pass")
    expect(page.locator("[data-outcome]")).to_contain_text("from being awake for the jump")


def test_a_card_that_one_tap_would_show_to_all_asks_first(visit):
    visitor, start = visit(), aboard(scout(room=2), explored={2: "armory"}).state
    page, match = visitor.page, Rigged(start, [])
    visitor.sit(match)
    visitor.take("play search")
    expect(page.locator(".sheet")).to_contain_text(NAMING.cards["search"].text)
    page.keyboard.press("Escape")
    expect(thing(visitor, "hand 0")).to_be_focused()
    assert match.state == start
    take(visitor, "play search")
    expect(page.locator(".hand > .card")).to_have_count(4)


def test_a_careful_move_turns_up_the_room_before_its_corridor_is_chosen(visit):
    visitor = visit("phone")
    steps = ["careful-move", "room 14", "pay search", "pay search"]
    match = Rigged(aboard(scout()).state, [*steps, "tile cabins", "exploration fire-1"])
    visitor.sit(match)
    for step in steps:
        uncover(visitor)
        visitor.press(thing(visitor, "pane board" if step.startswith("pay") else "pane ship"))
        take(visitor, step)
    uncover(visitor)
    expect(thing(visitor, "room 14")).to_contain_text("Cabins")
    expect(visitor.page.locator(".dock")).to_have_text("Tap the corridor to put your noise in.")
    next_frames(visitor.page)
    assert out_of_reach(visitor.page, ".sign[data-action]") == []
    visitor.press(thing(visitor, "technical 14"))
    expect(thing(visitor, "technical 14")).to_contain_class("noisy")


def test_a_move_is_made_by_keyboard_alone(visit):
    visitor, match = visit(), Rigged(aboard(scout()).state, [])
    page = visitor.page
    visitor.sit(match)
    visitor.settle()
    page.keyboard.press("Tab")
    thing(visitor, "basic move").focus()
    for focused in ("room 6", "payment"):
        page.keyboard.press("Enter")
        expect(thing(visitor, focused)).to_be_focused()
    page.keyboard.press("Enter")
    expect(thing(visitor, "room 6")).to_contain_class("here")


def test_the_notebook_and_the_recap_fill_themselves(visit):
    visitor = visit("tablet")
    start = aboard(scout(room=19), pilot(hand=2), options={"mode": "coop"}).state
    steps = ["room-action", "pay search", "pay search", "engine damaged", "pass", "done"]
    steps += ["move", "room 6", "pay search", "tile cabins", "exploration fire-1", "noise 1"]
    match = Rigged(start, [*steps, "pass", "done", "event regeneration", "bag blank"])
    visitor.sit(match)
    # With open hands, one person plays both and no cover comes between them.
    while match.script:
        assert uncover(visitor) == "asking"
        if match.script:
            take(visitor, match.script[0])
            uncover(visitor)
    thing(visitor, "tab notebook").tap()
    expect(visitor.page.locator(".sheet")).to_contain_text("Engine 3 is damaged.")
    thing(visitor, "tab time").tap()
    expect(visitor.page.locator(".sheet")).to_contain_text("Event: Regeneration.")


def test_the_reference_finds_rooms_cards_and_rules_under_house_rules(visit):
    visitor = visit()
    page = visitor.page
    visitor.sit(Rigged(aboard(scout(), rules={"supplies": {"fire": 5}}).state, []))
    page.get_by_role("button", name="Reference").click()
    page.keyboard.type("armory")
    expect(page.locator(".findings .card").first).to_contain_text(NAMING.rooms["armory"].text)
    page.get_by_label("Search", exact=True).fill("FIRE markers")
    expect(page.locator(".findings")).to_contain_text("There are 5 fire markers")
    page.get_by_label("Search", exact=True).fill("")
    assert raw_ids(visitor) == []
    assert page.locator(f'.findings .card:has([d="{NO_PICTURE}"])').all_text_contents() == []


def test_every_mode_and_board_can_be_set_up(visit):
    visitor = visit("phone")
    page = visitor.page

    def started(*choices):
        page.goto("/new/nemesis")
        for choice in choices:
            page.get_by_label(choice).first.click()
        visitor.snap("nemesis-setup")
        page.get_by_role("button", name="Start the game").tap()
        page.wait_for_selector(".nemesis-table")
        options = visitor.server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()
        return {key: it for key, it in options["options"].items() if it not in (False, None)}

    assert {"players": 1, "board": "alternative"}.items() <= started("Solo", "Alternative").items()
    assert started("may play the intruders")["intruder_player"]
    together = started("All win or lose", "Draft the characters")
    assert (together["mode"], together["open_hands"]) == ("coop", True)
    assert sorted(together["characters"]) == ["captain", "pilot"]


def test_a_player_who_asks_to_be_is_offered_every_interruption(visit):
    visitor = visit()
    start = aboard(scout(), pilot(hand=["interruption"]), options={"mode": "coop"}).state
    match = Rigged(start, [])
    visitor.sit(match)
    visitor.take("pass", "done")
    visitor.button("Settings").click()
    with visitor.page.expect_response("**/preferences"):
        visitor.page.get_by_label("Always").check()
    visitor.button("Settings").click()
    visitor.take("pass", "done")
    while match.state.current_player() != 0:
        visitor.take("pass", "done")
    visitor.take("move", "room 6")
    thing(visitor, "payment").click()
    assert visitor.offered() == ["decline", "play interruption"]


def test_a_revived_character_plays_on(visit):
    visitor = visit()
    bearer = scout(room=2, hand=0)
    dead = pilot(room=2, status="dead", death="attack", death_turn=1, hand=0)
    ship = {"explored": {2: "emergency-room"}, "objects": {2: ["corpse-2"]}, "first_dead": 1}
    start = aboard(bearer, dead, options={"mode": "coop"}, **ship).state
    visitor.sit(Rigged(start, ["pass", "event regeneration", "bag blank"]))
    visitor.take("pass")
    expect(visitor.page.locator(".prompt-text")).to_contain_text("Sky to take action 1")
    expect(thing(visitor, "room 2").locator(".avatar")).to_have_count(2)
    expect(visitor.page.locator(".hand > .card")).to_have_count(5)
