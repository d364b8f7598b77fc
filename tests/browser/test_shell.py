"""What every game shares in the browser: home, set-up, one device, resuming, and the end."""

import re

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match, Seat
from gamenight.core.definition.bot import ask
from tests.browser.friends import WHILE_DOWN
from tests.browser.visitor import SIZES
from tests.serving import eventually
from tests.smugglers import dealt

# In seconds. Styles are read too, since an animation that has ended is no longer listed.
_LONGEST_ANIMATION = """() => Math.max(
  ...document.getAnimations().map((it) => it.effect.getComputedTiming().endTime / 1000),
  ...[...document.querySelectorAll("*")]
    .flatMap((it) => [null, "::before", "::after"].map((part) => getComputedStyle(it, part)))
    .filter((it) => it.animationName !== "none")
    .map((it) => parseFloat(it.animationDuration) * it.animationIterationCount))"""


def finished(game="fishy", seats=("casual", "gentle")):
    match = Match(gamenight.load(game), seats, seed=2)
    match.play_bots()
    return match


def served(visitor):
    """The table on the visitor's screen, as a spectator is sent it."""
    table_id = visitor.page.url.rpartition("/")[2].partition("?")[0]
    return visitor.server.http.get(f"/api/tables/{table_id}").json()


@pytest.mark.parametrize("size", SIZES)
def test_home_and_set_up_are_flawless(visit, server, size):
    visitor = visit(size)
    names = [Seat(name="W" * 24), Seat("gentle"), Seat("gentle"), Seat("casual")]
    server.seat(Match(gamenight.load("nemo", players=4), names))
    server.seat(finished())
    page = visitor.page
    page.goto("/")
    expect(page.locator("section h2")).to_have_text(["Games in progress", "Finished games"])
    visitor.snap("home")
    assert visitor.flaws() == []
    visitor.press(page.locator("[data-game=nemo]").get_by_role("link", name="Set up a game"))
    for _ in range(2):
        visitor.press(page.get_by_role("button", name="Add a player"))
    expect(page.get_by_role("button", name="Add a player")).to_be_hidden()
    visitor.snap("setup")
    assert visitor.flaws() == []


@pytest.mark.parametrize(("game", "opponent"), [("fishy", "casual"), ("nemo", "gentle")])
def test_one_click_starts_a_game_and_the_first_has_a_how_to(visit, game, opponent):
    visitor = visit(learnt=[])
    page = visitor.page
    page.goto("/")
    page.locator(f"[data-game={game}]").get_by_role("button", name="Play a bot").click()
    assert len(visitor.offered()) == 4
    assert [seat["player"] for seat in served(visitor)["seats"]] == ["human", opponent]
    page.get_by_role("button", name="Let\u2019s play").click()
    page.reload()
    visitor.settle()
    expect(page.locator(".how-to")).to_be_hidden()


def test_set_up_settles_names_pawns_players_the_starter_and_options(visit):
    visitor = visit()
    page = visitor.page
    page.goto("/new/fishy")
    expect(page.get_by_text("Whoever last went fishing starts.")).to_be_visible()
    page.get_by_role("button", name="Add a player").click()
    first, second, third = (page.get_by_role("group", name=f"Player {n}") for n in (1, 2, 3))
    first.get_by_label("Name").fill("<b>Reed</b>")
    first.get_by_label("Heron").check()
    second.get_by_label("Played by").select_option("Gentle bot")
    third.get_by_label("Played by").select_option("Person")
    third.get_by_label("Starts").check()
    page.get_by_text("Options").click()
    page.get_by_label("Stop with no winner").fill("50")
    page.get_by_role("button", name="Start the game").click()
    visitor.take("dock south")
    expect(page.locator(".prompt-text")).to_have_text("<b>Reed</b>, choose a dock.")
    table = served(visitor)
    assert [(it["name"], it["pawn"], it["player"]) for it in table["seats"]] == [
        ("Frog", "frog", "human"),
        ("<b>Reed</b>", "heron", "human"),
        ("Robo-Otter", "otter", "gentle"),
    ]
    assert table["options"] == {"players": 3, "max_turns": 50}

    page.goto("/new/fishy")
    expect(second.get_by_label("Name")).to_have_value("<b>Reed</b>")
    expect(second.get_by_label("Heron")).to_be_checked()
    expect(third.get_by_label("Played by")).to_have_value("gentle")


def test_a_bad_value_in_the_folded_options_is_pointed_out(visit):
    page = visit().page
    page.goto("/new/fishy")
    limit, options = page.get_by_label("Stop with no winner"), page.get_by_text("Options")
    options.click()
    limit.fill("-3")
    options.click()
    expect(limit).to_be_hidden()
    page.get_by_role("button", name="Start the game").click()
    expect(limit).to_be_focused()


def test_the_latest_games_in_progress_come_before_the_boxes(visit, server):
    for _ in range(3):
        server.seat(Match(gamenight.load("nemo")))
    visitor = visit("tablet")
    visitor.page.goto("/")
    rows = visitor.page.locator(".summary:visible")
    expect(rows).to_have_count(2)
    expect(rows.last).to_be_in_viewport()
    plays = visitor.button("Play a bot").all()[:3]
    assert len({it.bounding_box()["y"] for it in plays}) == 1
    expect(plays[0]).to_be_in_viewport()
    visitor.page.get_by_text("1 more").tap()
    expect(rows).to_have_count(3)


def test_one_device_takes_turns_undoes_and_takes_a_lone_option_itself(visit):
    visitor = visit()
    table = visitor.sit(Match(gamenight.load("fishy", players=4), seed=1))
    prompt = visitor.page.locator(".prompt-text")
    visitor.take("dock south")
    expect(prompt).to_have_text("Player 2, choose a dock.")
    visitor.page.get_by_role("button", name="Undo").click()
    expect(prompt).to_have_text("Player 1, choose a dock.")
    expect(visitor.page.locator(".log li")).to_have_count(0)
    visitor.take("dock west", "dock south", "dock east")
    assert visitor.offered() == ["roll"]
    assert table.payload(None, 0)["view"]["docks"] == ["west", "south", "east", "north"]


def test_a_reload_and_a_restart_resume_the_game(visit, server):
    visitor = visit(tapToRoll=False)
    visitor.sit(Match(gamenight.load("fishy"), seed=1))
    visitor.take("dock south", "dock north", "pick a1")
    page, offered = visitor.page, visitor.offered()
    story = page.locator(".log li").all_text_contents()
    page.reload()
    assert (visitor.offered(), page.locator(".log li").all_text_contents()) == (offered, story)

    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.locator('[data-action="to a2"]').click()
    expect(page.locator(".note")).to_contain_text("does not answer")
    server.start()
    expect(page.get_by_role("alert")).to_be_empty()
    visitor.take("to a2")
    expect(page.locator(".log")).to_contain_text("from a1 to a2")
    visitor.forgive(*WHILE_DOWN)


def test_a_seats_link_plays_that_seat_in_another_browser(visit, server):
    table = server.http.post("/api/tables", json={"game": "nemo", "seats": ["human"] * 2}).json()
    first, second = visit(), visit("phone")
    first.page.goto(table["seats"][0]["url"])
    second.page.goto(table["seats"][1]["url"])
    expect(second.page.locator(".prompt-text")).to_have_text("Waiting for Player 1.")
    first.press(first.page.locator('[data-action="start c1"]'))
    assert second.offered() == ["start a1", "start e1", "start g1"]


def test_bots_play_one_by_one_until_the_viewer_skips_to_the_end(visit):
    page = visit(speed="slow").page
    # With the page's timers stopped, the pause after the first move lasts until it is skipped.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto("/new/fishy")
    page.get_by_role("group", name="Player 1").get_by_label("Played by").select_option("Casual bot")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".log li")).to_have_text([re.compile("Otter takes the")])
    expect(page.locator("[data-outcome]")).to_have_count(0)
    page.get_by_role("button", name="Skip to the end").click()
    expect(page.locator("[data-outcome]")).to_contain_text("win")


def test_a_new_game_is_not_drawn_before_its_opening_has_come(visit, server):
    visitor, held = visit(speed="slow"), []
    page, table = visitor.page, server.seat(Match(gamenight.load("fishy"), seed=1))
    page.route("**/opening", lambda route: held.append(route))
    with page.expect_websocket() as opened, page.expect_request("**/opening"):
        page.goto(f"/table/{table.id}?new")
    with opened.value.expect_event("framereceived", lambda sent: "south dock" in sent):
        table.act(0, table.payload(0, 0)["version"], "dock south")
    assert page.locator(".table[data-state]").count() == 0
    eventually(lambda: page.evaluate("true") and held)[0].continue_()
    expect(page.locator(".log li")).to_have_count(1)


def test_nothing_is_drawn_on_the_way_to_the_end(visit, server):
    server.tables.bots.close()
    visitor, match = visit(), Match(gamenight.load("fishy"), ["casual", "gentle"], seed=2)
    table, page = visitor.sit(match), visitor.page

    def step():
        turn = table.bot_turn()
        table.move_bot(turn, ask(match.bot(turn.perspective.seat), turn.perspective))

    step()
    expect(page.locator(".prompt-text")).to_have_text("Skipping to the end…")
    expect(page.locator(".log li")).to_have_count(0)
    while table.has_bot_to_move():
        step()
    expect(page.locator("[data-outcome] h2")).to_have_text(match.result())
    expect(page.locator(".log li")).to_have_text(match.log())


def test_the_result_offers_a_rematch(visit):
    visitor, match = visit(), finished()
    table = visitor.sit(match)
    page = visitor.page
    expect(page.locator("[data-outcome] h2")).to_have_text(match.result())
    with page.expect_navigation():
        page.get_by_role("button", name="Rematch").click()
    assert table.id not in page.url
    assert served(visitor)["seats"] == table.payload(None, 0)["seats"]


def test_settings_are_kept_and_prompts_can_be_spoken(visit):
    visitor = visit("phone")
    page = visitor.page
    page.add_init_script("said = []; speechSynthesis.speak = (it) => said.push(it.text)")
    visitor.sit(Match(gamenight.load("nemo")))
    page.get_by_role("button", name="Mute").tap()
    page.get_by_role("button", name="Settings").tap()
    visitor.press(page.get_by_label("Say each prompt aloud"))
    assert visitor.flaws() == []
    page.reload()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    visitor.take("start a1")
    assert page.evaluate("said")[-1] == "Player 2, choose where to start."


def test_a_child_hears_out_why_a_turn_went_by(visit):
    visitor = visit("tablet", learnt=[])
    page = visitor.page
    page.add_init_script(
        "said = []; speechSynthesis.speak = (it) => said.push(it.text);"
        "speechSynthesis.cancel = () => said.push('cut')"
    )
    game = gamenight.load("nemo", {"tile_die": ["X"]}, max_turns=9)
    visitor.sit(Match(game, seed=1))
    visitor.settle()
    visitor.press(page.get_by_label("Say each prompt aloud"))
    assert page.evaluate("said") == ["cut", "Player 1, choose where to start."]
    visitor.take("start a1", "start c1")
    page.evaluate("said.length = 0")
    visitor.press(page.locator(".nemo-dice"))
    assert visitor.settle() == "asking"
    news, prompt = "There is no tile that Player 1 can remove.", page.locator(".prompt-text")
    assert page.evaluate("said") == ["cut", news, prompt.inner_text()]


def test_nothing_moves_under_reduced_motion(visit):
    visitor = visit(speed="fast")
    page = visitor.page
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script("Element.prototype.animate = () => { throw Error('it moved') }")
    visitor.sit(Match(gamenight.load("fishy"), seed=1))
    visitor.take("dock south", "dock north", "roll")
    assert page.evaluate("document.getAnimations().length") == 0
    expect(page.get_by_role("log")).to_contain_text("Player 1 rolls")


@pytest.mark.parametrize(
    ("game", "opening"),
    [("fishy", ["dock south", "dock north"]), ("nemo", ["start a1", "start c1"])],
)
def test_a_table_that_waits_comes_to_rest(visit, game, opening):
    visitor = visit()
    visitor.sit(Match(gamenight.load(game), seed=1))
    visitor.take(*opening)
    visitor.page.emulate_media(reduced_motion="no-preference")
    assert 0 < visitor.page.evaluate(_LONGEST_ANIMATION) <= 15
    visitor.take("roll")
    assert 0 < visitor.page.evaluate(_LONGEST_ANIMATION) <= 15


def test_the_turn_limit_ends_a_game_with_no_winner(visit):
    visitor = visit("phone")
    for game in ("fishy", "nemo"):
        match = Match(gamenight.load(game, max_turns=2), ["casual", "gentle"], seed=1)
        match.play_bots()
        visitor.sit(match)
        result = visitor.page.locator('[data-outcome="turn limit"]')
        expect(result.locator("h2")).to_have_text(match.result())
        expect(result.locator(".won")).to_have_count(0)
        visitor.snap(f"{game}-limit")


def test_the_cover_leaves_no_secret_in_the_page(visit, smugglers):
    visitor = visit()
    page = visitor.page
    visitor.sit(dealt("gold gold", "veto veto"))
    page.get_by_role("button", name="I am Player 1").click()
    visitor.take("ship")
    assert "veto" not in page.content()
    assert visitor.flaws() == []
    page.locator('[data-action="load gold"]').click()
    pass_on = page.get_by_role("button", name="I am Player 2")
    expect(pass_on).to_be_visible()
    assert "gold" not in page.content()
    assert "veto" not in page.content()
    pass_on.click()
    assert visitor.offered() == ["allow", "veto"]
    assert "Load" not in page.content()


def test_a_shared_device_says_whose_secrets_it_shows(visit, smugglers):
    visitor = visit()
    holder = visitor.page.locator(".prompt-holder")
    visitor.sit(dealt("gold gold", "veto veto"))
    visitor.press(visitor.button("I am Player 1"))
    expect(holder).to_have_text("Only for Player 1")
    visitor.take("ship")
    visitor.page.locator('[data-action="load gold"]').click()
    expect(holder).to_be_hidden()
    visitor.press(visitor.button("I am Player 2"))
    expect(holder).to_have_text("Only for Player 2")


def test_a_wrong_link_says_so(visit):
    visitor = visit()
    visitor.page.goto("/table/nowhere")
    expect(visitor.page.get_by_role("alert")).to_contain_text("no such table")
    visitor.forgive("404")
