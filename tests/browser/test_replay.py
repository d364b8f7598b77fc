"""The replay viewer, and records going out and coming in."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight import Match
from tests.browser.bridge import raw_ids
from tests.browser.sweep import resize
from tests.games.nemesis.base_game import title


def finished(game, seats, **options):
    match = Match(gamenight.load(game, players=len(seats), **options), seats, seed=2)
    match.play_bots()
    return match


def resting(visitor):
    """Waits until the replay stands still, and gives its frame and its log."""
    visitor.state(".replay[data-state=paused]")
    frame = int(visitor.page.get_by_role("slider").input_value())
    return frame, visitor.page.locator(".log li").all_text_contents()


def told(server, table, frame, **eyes):
    reply = server.http.get(f"/api/tables/{table.id}/replay/{frame}", params=eyes)
    return frame, [it["sentence"] for it in reply.json()["events"]]


@pytest.mark.parametrize("game", ["fishy", "nemo"])
def test_a_game_is_stepped_scrubbed_and_played_to_its_end(visit, server, game):
    visitor, match = visit("tablet"), finished(game, ["casual", "gentle"])
    table, page = visitor.sit(match), visitor.page
    reel = server.http.get(f"/api/tables/{table.id}/replay").json()
    starts, last = {it["turn"]: it["frame"] for it in reel["turns"]}, reel["frames"] - 1
    page.get_by_role("link", name="Replay").tap()
    assert resting(visitor) == (0, [])
    opening = page.locator(".stage").aria_snapshot()
    for _ in range(3):
        visitor.press(visitor.button("Step forward"))
    assert resting(visitor) == told(server, table, 3)
    page.get_by_label("Jump to").select_option("Turn 10")
    visitor.button("Next turn").tap()
    page.keyboard.press("ArrowLeft")
    assert resting(visitor) == told(server, table, starts[11] - 1)
    assert visitor.survey(f"replay-{game}") == []
    visitor.press(visitor.button("Previous turn"))
    assert resting(visitor)[0] == max(it for it in starts.values() if it < starts[11] - 1)

    page.get_by_role("slider").fill(str(last - 3))
    visitor.press(visitor.button("Play"))
    assert resting(visitor) == (last, match.log())
    expect(page.locator(".prompt-text")).to_have_text(match.result())
    page.keyboard.press("Home")
    assert resting(visitor) == (0, [])
    assert page.locator(".stage").aria_snapshot() == opening


def test_nemesis_is_replayed_as_a_seat_saw_it_or_with_all_revealed(visit, server):
    match = finished("nemesis", ["casual"] * 3, rules={"tracks": {"time": 4}})
    visitor, table = visit(), server.seat(match)
    page, path = visitor.page, f"/api/tables/{table.id}/replay"
    frame = server.http.get(path).json()["turns"][1]["frame"] + 2
    crew = server.http.get(f"{path}/{frame}?revealed=true").json()["view"]["crew"]
    page.goto(f"/replay/{table.id}")
    page.get_by_role("slider").fill(str(frame - 1))
    resting(visitor)
    visitor.button("Step forward").click()
    assert resting(visitor) == told(server, table, frame, seat=0, revealed=True)
    assert visitor.survey("replay-nemesis") == []
    resize(page, 844, 390)
    ship, controls = (
        page.locator(it).bounding_box() for it in (".ship-viewport", ".replay-controls")
    )
    assert ship["height"] > 390 * 0.6
    assert ship["y"] + ship["height"] <= controls["y"] <= 390 - controls["height"]
    resize(page, 1440, 900)

    page.get_by_label("Seen as").select_option(f"As the {crew[1]['role'].title()}")
    assert resting(visitor) == told(server, table, frame, seat=1)
    for seat, character in enumerate(crew):
        for objective in map(title, character["objectives"]):
            assert (objective in page.locator(".table").text_content()) == (seat == 1)
    page.get_by_label("Seen as").select_option("As a spectator")
    assert resting(visitor) == told(server, table, frame)
    assert raw_ids(visitor) == []


def test_a_pause_stops_a_replay_that_is_playing(visit, server):
    visitor = visit(speed="slow")
    table = server.seat(finished("fishy", ["casual", "gentle"]))
    visitor.page.goto(f"/replay/{table.id}")
    resting(visitor)
    # With the page's timers stopped, it cannot reach the end first.
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(3600)
    visitor.button("Play").click()
    visitor.press(visitor.button("Pause"))
    frame, log = resting(visitor)
    assert frame > 0
    assert (frame, log) == told(server, table, frame)


@pytest.mark.lengthy
def test_a_record_is_downloaded_and_opened_in_another_browser(visit, server, tmp_path):
    match = finished("nemo", ["casual", "gentle"])
    server.seat(match)
    server.seat(Match(gamenight.load("fishy"), ["human", "casual"]))
    host, guest = visit(), visit("phone", guest=True)

    def upload(path):
        guest.page.goto("/")
        with guest.page.expect_file_chooser() as chooser:
            guest.button("Open a record").tap()
        chooser.value.set_files(path)

    host.page.goto("/")
    saved = []
    for n in range(2):
        with host.page.expect_download() as download:
            host.page.get_by_role("link", name="Download the record").nth(n).click()
        saved.append(tmp_path / download.value.suggested_filename)
        download.value.save_as(saved[-1])

    upload(saved[0])
    assert len(guest.offered()) == 4
    upload(saved[1])
    resting(guest)
    guest.page.keyboard.press("End")
    assert resting(guest)[1] == match.log()
    upload({"name": "notes.json", "mimeType": "application/json", "buffer": b"<b>no</b>"})
    expect(guest.page.locator(".site-page > header .error-line")).to_contain_text("JSON")
    expect(guest.page.locator(".tables li")).to_have_count(2)
    assert guest.survey("home-tables") == []
    guest.forgive("422")
