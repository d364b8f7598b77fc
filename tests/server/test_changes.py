"""What is sent with each event carries a view along, and holds only what its viewer may see."""

from copy import deepcopy
from functools import cache
from random import Random

import pytest

import gamenight
from gamenight import Match
from gamenight.core.chance import WAIT
from gamenight.core.errors import IllegalAction
from gamenight.core.records.record import Record
from gamenight.core.records.replay import opening, retake
from gamenight.server.tables.changes import GOES_KEPT, Changes
from tests.games.nemesis.story import aboard, character, scout

# The prompt, the action under way and the decks come only with a whole view.
LEFT_OUT = {
    *("step", "about", "asked", "go", "declared", "actions_taken", "tireless", "unwilling"),
    *("traders", "offers", "decks", "glimpses", "intruder_cards", "intruder_hand"),
}


@cache
def played(seed, bot="casual"):
    match = Match(gamenight.load("nemesis", players=3), [bot] * 3, seed=seed)
    match.play_bots()
    return match


def patched(view, changes):
    view = deepcopy(view)
    for path, value in [it for each in changes.values() for it in each.items()]:
        *keys, last = path.split(".")
        holder = view
        for key in keys:
            holder = holder[int(key) if isinstance(holder, list) else key]
        holder[int(last) if isinstance(holder, list) else last] = value
    return view


def board(view):
    return {key: it for key, it in view.items() if key not in LEFT_OUT}


def told(entries, seat):
    return list(enumerate(it for entry in entries for it in entry.events if it.reaches(seat)))


@pytest.mark.parametrize(("seed", "bot"), [(1, "casual"), (2, "casual"), (3, "random")])
def test_the_changes_of_a_go_lead_from_its_view_to_the_next(seed, bot):
    match = played(seed, bot)
    changes, states = Changes(match), [opening(match.game, go, 0) for go in match.goes]
    # The last go ends with every secret shown, which is no event's doing.
    for number, go in enumerate(match.goes[:-2]):
        for seat in (0, None):
            sent = changes.of(told(go.entries, seat), seat, last_go=number)
            before, after = states[number].view(seat), states[number + 1].view(seat)
            assert board(patched(before, sent)) == board(after)


def test_a_piece_has_moved_by_the_event_that_says_so():
    match, seen = played(1), set()
    changes = Changes(match)
    for number, go in enumerate(match.goes):
        events = told(go.entries, None)
        sent = changes.of(events, None, last_go=number)
        for n, event in events:
            now, data = sent[str(n)], event.data
            seen.add(event.kind)
            if event.kind == "enters":
                assert now[f"crew.{data['seat']}.room"] == data["room"]
            if event.kind in ("appears", "intruder-moves"):
                assert now["lairs"][data["intruder"]] == data["room"]
            if event.kind in ("intruder-dies", "vanishes", "infests"):
                assert data["intruder"] not in now["lairs"]
    assert {"enters", "appears", "intruder-dies"} <= seen


@pytest.mark.parametrize("every", [4, pytest.param(1, marks=pytest.mark.lengthy)])
def test_games_that_differ_only_in_secrets_have_the_same_changes(every):
    match, rng, compared = played(2), Random(0), 0
    for number, go in list(enumerate(match.goes))[1:-2:every]:
        seat = number % 3
        state = opening(match.game, go, number)
        twins = [
            Match(match.game, position=it.position(), chance=WAIT)
            for it in (state, state.resample(seat, rng))
        ]
        for entry in go.entries:
            try:
                retake(twins[1].state.clone(), entry)
            except IllegalAction:
                break
            for it in twins:
                it.play(entry.action, entry.seat)
            if twins[0].state.view(seat) != twins[1].state.view(seat):
                break
            for viewer in (seat, None):
                logs = [told(it.goes[0].entries, viewer) for it in twins]
                one, two = (
                    Changes(it).of(log, viewer) for it, log in zip(twins, logs, strict=True)
                )
                assert one == two
                compared += bool(one)
    assert compared > 100


def test_a_seat_is_sent_its_own_hand_and_the_others_only_its_size(sit):
    start = aboard(scout(), character("pilot")).state
    me, other, spectator = sit(Match(start.game, position=start.position()))
    versions = [it.read()["version"] for it in (me, other, spectator)]
    me.play("pass")
    card = me.read()["view"]["crew"][0]["hand"][0]
    me.play(f"discard {card}")
    mine, *others = (
        list(it.read(since=since)["changes"].values())[-1]
        for it, since in zip((me, other, spectator), versions, strict=True)
    )
    now = me.read()["view"]["crew"][0]
    public = {"crew.0.discards": now["discards"], "crew.0.hand_size": len(now["hand"])}
    public |= {"go": 0, "asked": [0]}
    assert (mine, others) == (public | {"crew.0.hand": now["hand"]}, [public, public])
    assert me.read()["changes"] == {}  # a page that has no view yet has nothing to change


@pytest.mark.parametrize("eyes", [{}, {"seat": 1}, {"seat": 1, "revealed": True}])
def test_a_replay_sends_them_from_frame_to_frame(sit, eyes):
    *_, spectator = sit(played(1))
    for number in (20, 21, 22, 23, 5, 24):
        before = spectator.get(f"/replay/{number - 1}", **eyes).json()
        after = spectator.get(f"/replay/{number}", since=number - 1, **eyes).json()
        assert list(after["changes"]) == [str(it["n"]) for it in after["events"]]
        ours, theirs = patched(before["view"], after["changes"]), after["view"]
        for key in ("noise", "tiles", "lairs", "explored"):
            assert ours[key] == theirs[key]
        assert [it["room"] for it in ours["crew"]] == [it["room"] for it in theirs["crew"]]


def test_only_the_last_goes_are_taken_again():
    match = played(1)
    recent = told([it for go in match.goes[-GOES_KEPT:] for it in go.entries], None)
    whole = told([it for go in match.goes for it in go.entries], None)
    assert len(Changes(match).of(whole, None)) == len(recent) < len(whole)


def test_what_an_event_changed_is_not_lost_if_an_older_record_lacks_it():
    record = played(1).record()
    number, step = next(
        (number, step)
        for number, go in enumerate(record["goes"])
        for step in go["steps"]
        if [it["kind"] for it in step["events"]][-1:] == ["enters"]
    )
    entered = step["events"].pop()["data"]
    match = Match.resume(Record.from_json(record))
    sent = Changes(match).of(told(match.goes[number].entries, None), None, last_go=number)
    assert entered["room"] in [it.get(f"crew.{entered['seat']}.room") for it in sent.values()]
