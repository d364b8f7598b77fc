import pytest

from tests.games.nemesis.story import aboard, captain, covers, pilot, scout

THREE = ["body", "leg", "hand"]


def attacked(hero, card, *others, **ship):
    game = aboard(hero, *others, intruders={"adult-1": 11}, **ship)
    return game.all_pass().do(f"attack {card}")


@covers("7.1")
@pytest.mark.parametrize(("before", "after"), [(1, 0), (2, 1)])
def test_a_third_light_wound_turns_serious_and_the_next_starts_over(before, after):
    game = attacked(scout(light_wounds=before), "claw-3")
    sixteenths = {"body": 4, "leg": 3, "hand": 3, "arm": 3, "bleeding": 3}
    assert game.odds() == {f"serious {it}": count / 16 for it, count in sixteenths.items()}
    board = game.do("serious leg").board()
    assert (board["light_wounds"], board["wounds"]) == (after, ["leg"])


@covers("7.1")
@pytest.mark.parametrize(("state", "cards", "bled"), [("wounds", 4, 1), ("dressed", 5, 0)])
def test_equal_wounds_do_not_stack_and_dressing_ends_them(state, cards, bled):
    assert len(aboard(scout(hand=0, **{state: ["body"] * 2})).next_turn().board()["hand"]) == cards
    assert aboard(scout(**{state: ["bleeding"] * 2})).do("pass").board()["light_wounds"] == bled


@covers("7.1", "7.2")
def test_the_second_scratch_of_a_claw_kills_after_the_first_turns_serious():
    game = attacked(scout(light_wounds=2, dressed=["leg", "arm"]), "claw-3").do("serious body")
    assert game.board()["death"] == "attack"


@covers("7.2")
@pytest.mark.parametrize("state", ["wounds", "dressed"])
def test_any_wound_kills_after_three_serious_ones(state):
    assert aboard(scout(**{state: THREE}), fire=[11]).do("pass").board()["death"] == "fire"
    game = aboard(scout(**{state: THREE}), intruders={"adult-1": 11})
    assert game.do("melee", "intruder adult-1", "combat blank").board()["death"] == "melee"
    assert attacked(scout(**{state: THREE}), "slime-5").board()["status"] == "awake"


@covers("7.2")
def test_only_a_dressed_wound_heals_and_its_card_is_discarded():
    game = aboard(scout(room=2, wounds=["leg"], dressed=["arm"]), explored={2: "emergency-room"})
    assert game.do("room-action", "way heal").legal() == ["wound arm"]
    board = game.do("wound arm").board()
    assert (board["wounds"], board["dressed"]) == (["leg"], [])
    assert game["decks"]["wounds"]["discards"] == ["arm"]


@covers("7.3")
def test_the_dead_leave_a_corpse_and_their_objects_and_unlock_the_pods():
    hero = scout(dressed=["leg", "arm"], items=["egg", "medkit"])
    game = attacked(hero, "bite-4", pilot(room=1))
    assert game["objects"] == {"11": ["egg", "blue-corpse", "corpse-1"]}
    assert game.board()["held"] == game.board()["inventory"] == game.board()["quests"] == []
    assert (game["decks"]["green"]["discards"], game["unlocked"]) == ([], [1, 2])


@covers("7.3")
def test_a_second_death_unlocks_nothing():
    crew = scout(dressed=THREE), pilot(room=6), captain(room=1, dressed=THREE)
    game = aboard(*crew, explored={6: "hatch-control"}, fire=[1, 11])
    game.do("pass", "room-action", "pod 2", "pass", "pass")
    assert (game.board(2)["status"], game["unlocked"]) == ("dead", [1, 3])


@covers("7.4")
def test_a_scan_is_public_and_its_odds_follow_the_cards_already_known():
    game = aboard(scout(hand=["rest", "contamination", "contamination"]), pilot(room=1))
    assert game.do("play rest").odds() == {"scan clean": 20 / 27, "scan infected": 7 / 27}
    assert game.do("scan infected").odds() == {"scan clean": 20 / 26, "scan infected": 6 / 26}
    game.do("scan clean", "pass", "discard infected", "pass", "event regeneration", "bag blank")
    game.until_asked()
    known = game.state.view(1)["crew"][0]["contamination"]
    assert known == {"contamination": 0, "clean": 0, "infected": 1}


@covers("7.4")
def test_a_scanned_card_is_still_known_after_a_shuffle():
    game = aboard(scout(hand=["rest", "search", "search", "demolition"], deck=["infected"]))
    game.all_pass().do("event regeneration", "bag blank", "draw infected", "play rest")
    assert (game.next_step, game.board()["larva"]) == ("round", True)


@covers("7.5")
@pytest.mark.parametrize(
    ("scans", "had", "hand", "larva"),
    [
        (["clean", "clean"], False, [], False),
        (["clean", "clean"], True, [], True),
        (["clean", "infected"], False, ["infected"], True),
        (["infected", "infected"], False, ["infected", "infected"], True),
    ],
)
def test_a_hand_scan_removes_clean_cards_and_gives_one_larva(scans, had, hand, larva):
    hero = scout(hand=["rest", "contamination", "contamination"], deck=["contamination"], larva=had)
    game = aboard(hero).do("play rest", *(f"scan {it}" for it in scans))
    board = game.board()
    assert (board["hand"], board["larva"], board["status"]) == (hand, larva, "awake")
    assert ("contamination" in board["deck"], game["contamination"]) == (True, 24)


@covers("7.5")
def test_an_infected_card_kills_a_host_and_leaves_a_creeper():
    game = aboard(scout(hand=["rest", "contamination"], larva=True), pilot(room=1))
    game.do("play rest", "scan infected")
    assert (game.board()["death"], game.intruders(11)) == ("larva", ["creeper-1"])
    assert game["bag"]["creeper"] == 1


@covers("7.5", "5.5")
def test_a_host_dies_even_with_no_creeper_miniature_free():
    lairs = {f"creeper-{n}": 2 for n in (1, 2, 3)}
    game = aboard(scout(hand=["rest", "infected"], larva=True), pilot(room=1), intruders=lairs)
    assert (game.do("play rest").board()["death"], game["lairs"]) == ("larva", lairs)


@covers("8.8")
def test_with_no_contamination_left_none_is_gained():
    game = attacked(scout(), "scratch-2", pilot(room=1, deck=["contamination"] * 27))
    assert (game.board()["light_wounds"], game.board()["discards"]) == (1, [])


@covers("7.4")
@pytest.mark.parametrize(
    ("known", "count", "left"), [("infected", 7, "clean"), ("clean", 20, "infected")]
)
def test_the_last_cards_to_be_scanned_are_certain(known, count, left):
    game = aboard(scout(hand=["rest", "contamination"], deck=[known] * count)).do("play rest")
    assert game.odds() == {f"scan {left}": 1}
