import pytest

from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    pilot,
    scout,
)

EARTH, MARS, VENUS = "venus-earth-space-mars", "earth-mars-venus-space", "mars-venus-earth-space"
SOUND = ["working"] * 3
HOME, RIVALS = "salvaging-the-prime-asset", "greener-pastures"
COOP = {"mode": "coop"}


def asleep(role=scout, **board):
    return role(status="hibernating", **board)


def away(role=scout, **board):
    return role(status="escaped", pod=1, **board)


def jump(*crew, course=EARTH, engines=SOUND, **ship):
    """The last seat is awake, and passes at time 1."""
    game = aboard(*crew, time=1, go=len(crew) - 1, engines=engines, coordinates=course, **ship)
    return game.all_pass()


def deaths(game):
    return [it["death"] for it in game["crew"]]


@covers("11.1", "10.1")
def test_the_jump_comes_before_any_attack_and_kills_the_awake_only():
    game = jump(asleep(), away(pilot), captain(), intruders={"adult-1": 11})
    assert (deaths(game), game["lairs"]) == ([None, None, "jump"], {"adult-1": 11})
    assert game.outcome.reason == "reached earth"
    assert aboard(scout(), time=2).all_pass().next_step == "event"


@covers("11.1", "9.6")
def test_waiting_in_a_pod_is_no_shelter_from_the_jump():
    game = jump(scout(room=3, pod=1, passed=True), pilot(), explored={3: "evacuation-a"})
    assert deaths(game) == ["jump", "jump"]


@covers("11.1", "9.7")
@pytest.mark.parametrize(("time", "count"), [(1, 6), (9, 1)])
def test_the_self_destruct_kills_all_aboard_when_either_track_ends(time, count):
    crew = asleep(), away(pilot), captain()
    game = aboard(*crew, go=2, time=time, self_destruct=count, intruders={"queen": 2}).all_pass()
    assert (deaths(game), game["lairs"]) == (["explosion", None, "explosion"], {})
    assert game.outcome.reason == "destroyed by self-destruct"


@covers("11.1")
@pytest.mark.parametrize(
    ("count", "reason"), [(None, "reached earth"), (6, "destroyed by self-destruct")]
)
@pytest.mark.parametrize(
    ("hero", "steps"),
    [
        (scout(), ["room-action", "noise 1"]),
        (scout(room=3, pod=1), ["launch"]),
        (scout(dressed=["leg", "arm", "body"]), ["pass"]),
    ],
)
def test_the_game_ends_when_nobody_is_awake(hero, steps, count, reason):
    ship = {"time": 8, "fire": [11], "unlocked": [1], "engines": SOUND, "coordinates": EARTH}
    game = aboard(hero, self_destruct=count, explored={3: "evacuation-a"}, **ship)
    assert game.do(*steps).outcome.reason == reason


@covers("11.2", "4.6")
@pytest.mark.parametrize("damaged", range(4))
def test_two_damaged_engines_destroy_the_ship(damaged):
    game = jump(asleep(), pilot(), engines=[None] * 3, malfunctions=[11, 19, 20, 21])
    game.do(*["engine working"] * (3 - damaged), *["engine damaged"] * damaged)
    assert game.outcome.reason == ("reached earth" if damaged < 2 else "destroyed by engines")
    assert deaths(game)[0] == (None if damaged < 2 else "explosion")


@covers("11.3")
@pytest.mark.parametrize(
    ("destination", "place", "lost"),
    [("A", "venus", [1, 1]), ("B", "earth", [0, 0]), ("C", "space", [1, 1]), ("D", "mars", [1, 0])],
)
def test_sleepers_die_away_from_earth_except_in_quarantine_at_mars(destination, place, lost):
    crew = asleep(objectives=[HOME]), asleep(pilot, objectives=["quarantine"]), captain()
    game = jump(*crew, destination=destination)
    assert deaths(game)[:2] == ["course" if it else None for it in lost]
    assert game.outcome.reason == f"reached {place}"


@covers("11.3", "5.6")
def test_a_discarded_quarantine_saves_nobody():
    game = jump(asleep(objectives=["ab-ovo", "quarantine"]), pilot(), course=MARS)
    assert deaths(game)[0] == "course"


@covers("11.3", "11.5")
def test_a_pod_gets_home_but_that_is_not_the_ship_arriving():
    game = jump(away(objectives=[HOME]), away(pilot), captain(), course=VENUS)
    assert (deaths(game), game.outcome.winners) == ([None, None, "jump"], ())


@covers("11.4")
@pytest.mark.parametrize("place", [asleep, away])
def test_a_survivor_scans_hand_deck_and_discards(place):
    one = ["contamination"]
    game = jump(place(hand=one, deck=one, discards=one), pilot(deck=one))
    assert (game.do(*["scan clean"] * 3).next_step, deaths(game)[0]) == ("over", None)


@covers("11.4")
@pytest.mark.parametrize(
    ("cards", "larva", "fourth", "death"),
    [
        (["infected", "clean"], False, "interruption", None),
        (["infected", "clean"], False, "clean", "infection"),
        (["infected", "clean"], False, "infected", "infection"),
        (["clean", "clean"], True, "clean", "infection"),
        (["clean", "clean"], True, "interruption", None),
    ],
)
def test_the_infected_draw_four_and_any_contamination_kills(cards, larva, fourth, death):
    game = jump(asleep(discards=cards, larva=larva, objectives=[HOME]), pilot())
    assert game.odds()["draw rest"] == 1 / 12
    game.do("draw search", "draw search", "draw rest", f"draw {fourth}")
    assert (deaths(game)[0], game.outcome.winners) == (death, () if death else (0,))


@covers("15", "11.4")
@pytest.mark.parametrize(
    ("options", "rules", "then"),
    [
        ({}, {}, "over"),
        ({"edition": "summary"}, {}, "draw"),
        ({}, {"test_everyone": True}, "draw"),
        ({"edition": "summary"}, {"summary": {"test_everyone": False}}, "over"),
    ],
)
def test_the_summary_edition_tests_every_survivor(options, rules, then):
    assert jump(asleep(deck=["clean"]), pilot(), options=options, rules=rules).next_step == then


@covers("11.5")
def test_several_may_win_and_the_dead_never_do():
    crew = asleep(objectives=[HOME]), away(pilot, objectives=["an-old-feud"])
    assert jump(*crew, captain(objectives=["the-oldest-friend"])).outcome.winners == (0, 1)


@covers("11.5")
@pytest.mark.parametrize(("course", "winners"), [(EARTH, ()), (VENUS, (0,))])
def test_deaths_in_the_final_checks_count(course, winners):
    crew = away(objectives=[RIVALS]), asleep(pilot, objectives=["hoarder"])
    assert jump(*crew, captain(), course=course).outcome.winners == winners


@covers("11.5")
@pytest.mark.parametrize(
    "objective", ["cutting-off-the-head", "clean-up-crew", "destination-earth"]
)
@pytest.mark.parametrize("engine", ["working", "damaged"])
def test_a_destroyed_ship_ends_queen_and_nest_and_reaches_nowhere(objective, engine):
    hero = scout(room=3, pod=1, signal=True, objectives=[objective])
    game = aboard(hero, unlocked=[1], engines=[engine] * 3, coordinates=EARTH).do("launch")
    won = (engine == "working") == (objective == "destination-earth")
    assert game.outcome.winners == ((0,) if won else ())


@covers("11.5")
@pytest.mark.parametrize("signal", [True, False])
def test_a_signal_counts_for_its_sender_and_a_weakness_for_anyone(signal):
    crew = asleep(objectives=["necroscopy"], signal=signal), pilot(signal=True)
    game = jump(*crew, weaknesses={"carcass": "vital-places"})
    assert game.outcome.winners == ((0,) if signal else ())


@covers("5.6")
@pytest.mark.parametrize(("met", "winners"), [(True, ()), (False, (0,))])
def test_with_no_intruder_ever_seen_either_objective_wins(met, winners):
    assert jump(asleep(objectives=["hoarder", RIVALS]), pilot(), met=met).outcome.winners == winners


@covers("13.2")
@pytest.mark.parametrize(
    ("survivor", "course", "winners"),
    [
        (away(items=["egg"]), EARTH, (0, 1)),
        (away(items=["egg"]), MARS, ()),
        (away(), EARTH, ()),
        (scout(items=["egg"]), EARTH, ()),
    ],
)
def test_coop_wins_together_if_anyone_meets_each_objective(survivor, course, winners):
    crew = survivor | {"objectives": ["destination-earth"]}, pilot(objectives=["special-delivery"])
    assert jump(*crew, course=course, options=COOP).outcome.winners == winners


@covers("13.2")
def test_coop_needs_a_survivor():
    crew = scout(objectives=["destination-earth"]), pilot(objectives=["first-contact-protocol"])
    known = {"egg": "vital-places", "corpse": "the-way-of-moving"}
    assert jump(*crew, options=COOP, weaknesses=known).outcome.winners == ()


@covers("13.2")
@pytest.mark.parametrize(("second", "winners"), [(True, (0, 1)), (False, ())])
def test_coop_needs_a_sender_per_signal_dead_or_alive(second, winners):
    crew = (
        away(objectives=["clean-up-crew"], signal=True),
        pilot(objectives=["cutting-off-the-head"], signal=second),
    )
    assert jump(*crew, options=COOP, self_destruct=2).outcome.winners == winners


@covers("options")
def test_the_turn_limit_ends_the_game_with_no_winner():
    outcome = aboard(scout(), options={"max_turns": 1}).next_turn().outcome
    assert (outcome.reason, outcome.winners) == ("turn limit", ())


@covers("11.5")
def test_a_score_is_one_for_surviving_and_one_for_winning():
    crew = asleep(objectives=[HOME, "ab-ovo"]), asleep(pilot, objectives=["hoarder", "necroscopy"])
    game = jump(*crew, captain())
    assert (game.outcome.winners, game.outcome.scores) == ((0,), (2, 1, 0))
    assert (game.next_step, game.outcome.reason) == ("over", "reached earth")
