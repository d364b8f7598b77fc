"""The guided first game fits the rules, and its words fit what happens."""

import pytest

import gamenight
from gamenight import Match
from gamenight.core.script import Script, cue_of


@pytest.mark.parametrize("alternative", [0, -1])
def test_the_script_leads_from_waking_to_a_win(alternative):
    lesson = gamenight.load("nemesis").lesson()
    game = gamenight.load("nemesis", **lesson.options)
    match, views = Match(game, position=lesson.position, chance=Script(lesson)), {}
    while not match.state.is_terminal():
        page = lesson.page(cue_of(match).place, match.state)
        views.setdefault(page["title"], match.state.view(0))
        match.play(cue_of(match).actions[alternative])

    assert sum(len(go.entries) for go in match.goes) == len(lesson.steps)
    assert list(views) == [beat.title for beat in lesson.beats]
    assert match.state.outcome().winners == (0,)
    assert views["Exploring"]["counters"] == {"6": 2}
    assert views["Noise"]["engines"].count("working") == 2
    assert views["Combat"]["crew"][0]["light_wounds"] == 1
    assert (views["Finish it"]["injuries"], views["Finish it"]["ammo"]) == (
        {"adult-1": 2},
        {"shotgun": 1},
    )
    assert views["Catch your breath"]["lairs"] == {}
    assert views["Leaving"]["time"] == 8
