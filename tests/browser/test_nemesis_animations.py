"""Events played out on the ship: the table keeps up with the engine, and every moment is drawn."""

import json

from playwright.sync_api import expect

import gamenight
from gamenight import Match
from gamenight.server.tables.changes import Changes
from tests.browser.bridge import Rigged, take
from tests.games.nemesis.story import aboard, scout

# Carries each go's view past its events, and gives what then differs from the next go's view.
_CARRIED = """async ([goes, almanac]) => {
  const { patch } = await import("/web/board/patch.js");
  const { POPUPS } = await import("/games/nemesis/animations/popups.js");
  const sorted = (it) => JSON.stringify(Array.isArray(it) ? [...new Set(it)].sort()
    : it && typeof it === "object" ? Object.entries(it).filter(([, value]) => value).sort() : it);
  const onTheShip = (view) => ({
    ...Object.fromEntries(["time", "self_destruct", "lairs", "injuries", "noise", "closed",
      "destroyed", "fire", "malfunctions", "explored", "unlocked", "launched"]
      .map((key) => [key, sorted(view[key])])),
    crew: JSON.stringify(view.crew.map((it) => [it.status, it.room, it.pod])),
  });
  const faults = [], drawn = new Set();
  for (const { view, events, next } of goes) {
    const seats = view.crew.map(() => ({ name: "Coral", pawn: "circle" }));
    for (const event of events) {
      patch(view, event.changes);
      const moment = POPUPS[event.kind]?.({ view, almanac, seats }, event.data);
      if (!moment) continue;
      drawn.add(event.kind);
      const words = [moment.title, ...moment.shown.map((it) => it.textContent)].join(" ");
      if (/undefined|null|NaN/.test(words)) faults.push(words);
    }
    if (!next) continue;
    const [ours, theirs] = [onTheShip(view), onTheShip(next)];
    faults.push(...Object.keys(ours).filter((key) => ours[key] !== theirs[key])
      .map((key) => `${key}: ${ours[key]} for ${theirs[key]}`));
  }
  return { faults, drawn: [...drawn] };
}"""
_STEP_AND_MOMENT = """() => [".phase [aria-current]", ".popup h2"]
  .map((it) => document.querySelector(it)?.textContent)"""


def goes_of(seed):
    match = Match(gamenight.load("nemesis", players=4, mode="coop"), ["casual"] * 4, seed=seed)
    match.play_bots()
    views = [match.game.state_from_position(go.position).view(0) for go in match.goes]
    changes = Changes(match)
    for number, (go, view, after) in enumerate(zip(match.goes, views, views[1:], strict=False)):
        events = list(enumerate(event for entry in go.entries for event in entry.events))
        sent = changes.of(events, 0, last_go=number)
        # The end sweeps the board without a word.
        following = None if after["step"] == "over" else after
        told = [{"kind": it.kind, "data": it.data, "changes": sent[str(n)]} for n, it in events]
        yield {"view": view, "events": told, "next": following}


def test_the_ship_changes_with_each_event_as_the_engine_does(visit):
    page = visit().page
    page.goto("/")
    almanac = gamenight.load("nemesis").narrator().almanac()
    goes = json.dumps([[go for seed in (1, 2) for go in goes_of(seed)], almanac])
    found = page.evaluate(f"(sent) => ({_CARRIED})(JSON.parse(sent))", goes)
    assert found["faults"] == []
    assert {"token", "attack-card", "event", "dies", "debrief"} <= set(found["drawn"])


def test_the_event_phase_plays_step_by_step(visit):
    visitor = visit(speed="normal")
    page = visitor.page
    start = aboard(scout(hand=0), intruders={"adult-1": 11}).state
    visitor.sit(Rigged(start, ["pass", "attack claw-3", "event regeneration", "bag blank"]))
    visitor.settle()
    page.emulate_media(reduced_motion="reduce")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    take(visitor, "pass")
    expect(page.locator(".prompt-text")).to_contain_text("passes")
    shown = []
    while page.locator(".table").get_attribute("data-state") == "playing":
        if (now := page.evaluate(_STEP_AND_MOMENT))[1] and now not in shown:
            shown.append(now)
            visitor.snap(f"nemesis-event-phase-{len(shown)}")
        page.clock.run_for(900)
    assert shown == [["Attacks", "Adult 1 hits"], ["Event", "Event"], ["Bag", "From the bag"]]
