import pytest

from tests.games.nemesis.story import (
    aboard,
    captain,
    covers,
    pilot,
    scout,
    soldier,
)

ARMORY = {2: "armory"}


def trading(*crew, **ship):
    return aboard(*crew, **ship).do("trade")


@covers("8.1")
def test_others_see_hands_and_quests_but_only_an_inventorys_colours():
    items = ["fire-extinguisher", "medkit", "grenade", "grenade", "security-key"]
    seen = aboard(scout(items=items), pilot()).state.view(1)["crew"][0]
    assert (seen["held"], seen["quests"]) == (["fire-extinguisher", "rifle"], ["motion-scanner"])
    assert seen["items"] == ["green", "red", "red", "security-key"]
    assert "grenade" not in str(seen)


@covers("8.1", "8.2", "8.3")
def test_picking_up_with_full_hands_means_dropping_something():
    game = aboard(scout(items=["carcass"])).do("pick-up", "item blue-corpse")
    assert game.legal() == ["drop rifle", "drop carcass", "drop blue-corpse"]
    assert game.do("drop carcass").board()["held"] == ["rifle", "blue-corpse"]
    assert game["objects"] == {"11": ["carcass"]}


@covers("8.1")
def test_an_inactive_quest_item_is_neither_dropped_nor_traded():
    game = aboard(scout(items=["security-key"]), pilot())
    assert [it for it in game.legal() if "drop" in it] == ["drop rifle", "drop security-key"]
    assert game.do("trade").legal() == ["give rifle", "give security-key", "done", "decline"]


@covers("8.1", "8.5")
def test_a_magazine_goes_wherever_its_weapon_does():
    game = aboard(scout(items=["extended-magazine"]), pilot())
    game.do("use extended-magazine", "item rifle", "trade", "give rifle")
    assert game.legal() == ["done", "decline"]
    game.do("done", "done", "accept", "decline")
    assert (game.board(1)["held"], game["ammo"]["rifle"]) == (["shotgun", "rifle"], 6)
    game.do("drop rifle")
    assert (game["magazine"], game["decks"]["red"]["discards"]) == (None, ["extended-magazine"])


@covers("8.1")
def test_an_autoloader_is_lost_with_its_rifle():
    game = aboard(soldier(room=2), explored=ARMORY).do("activate", "item autoloader", "accept")
    assert "drop autoloader" not in game.legal()
    assert game.do("drop assault-rifle")["scrapped"] == ["assault-rifle", "autoloader"]


@covers("8.1")
def test_taped_items_share_a_hand_and_stay_two():
    game = aboard(scout(items=["duct-tape", "fire-extinguisher"]), intruders={"adult-1": 6})
    game.do("use duct-tape", "way tape", "item fire-extinguisher", "item rifle")
    game.do("pick-up", "item blue-corpse", "move", "room 6", "tile canteen", "exploration fire-1")
    assert game.board()["held"] == ["fire-extinguisher", "rifle", "blue-corpse"]
    assert {"shoot", "use fire-extinguisher"} <= {*game.legal()}
    game.do("use fire-extinguisher", "way extinguish")
    assert (game.board()["held"], game.board()["taped"]) == (["rifle", "blue-corpse"], [])


@covers("8.2")
def test_the_nests_own_eggs_cannot_be_picked_up():
    assert "pick-up" not in aboard(scout(room=2), explored={2: "nest"}).legal()
    game = aboard(scout(room=2), explored={2: "nest"}, objects={2: ["egg", "egg"]})
    game.do("pick-up", "item egg")
    assert (game["objects"]["2"], game["nest_eggs"], game.next_step) == (["egg"], 5, "round")


@covers("8.3")
def test_a_dropped_object_stays_and_a_dropped_item_is_discarded():
    game = aboard(scout(items=["medkit", "egg"]), pilot(room=1))
    game.do("drop medkit", "play demolition", "way malfunction", "drop egg")
    assert (game["objects"]["11"], game.asked) == (["egg", "blue-corpse"], [0])
    assert game["decks"]["green"]["discards"] == ["medkit"]


@covers("8.4")
@pytest.mark.parametrize(
    ("tile", "deck", "kept", "other"),
    [
        ("armory", "red", "grenade", "decoy"),
        ("generator", "yellow", "tools", "chemicals"),
        ("surgery", "green", "medkit", "alcohol"),
    ],
)
def test_a_search_keeps_one_of_two_and_buries_the_other(tile, deck, kept, other):
    game = aboard(scout(room=2), pilot(), explored={2: (tile, 1)}).do("play search")
    assert set(game.legal()) == {f"find {it}" for it in game["decks"][deck]["bag"]}
    game.do(f"find {kept}", f"find {other}")
    assert set(game.legal()) == {f"keep {kept}", f"keep {other}"}
    assert (game.do(f"keep {kept}").board()["inventory"], game["counters"]) == ([kept], {})
    assert [game.state.view(it)["decks"][deck]["under"] for it in (0, 1)] == [[other], [None]]
    assert "play search" not in game.legal()


@covers("8.4")
def test_a_white_room_offers_every_deck():
    game = aboard(scout(room=6), explored={6: "cabins"}).do("play search")
    assert game.legal() == ["deck red", "deck yellow", "deck green"]
    assert "find medkit" in game.do("deck green").legal()


@covers("8.4")
@pytest.mark.parametrize("room", [1, 2, 6, 11, 20])
def test_colourless_rooms_cannot_even_be_scavenged(room):
    hero = scout(room=room, hand=["search", "scavenging", "rest"])
    game = aboard(hero, explored={2: "nest", 6: "slime-room"})
    assert not {"play search", "play scavenging"} & {*game.legal()}


@covers("8.4")
def test_a_found_weapon_has_one_ammo_and_none_overfills():
    game = aboard(scout(room=2, ammo={"rifle": 3}), explored=ARMORY)
    game.do("play search", "find prototype-rifle", "find decoy", "keep prototype-rifle")
    assert game.do("room-action", "item rifle")["ammo"] == {"prototype-rifle": 1, "rifle": 4}


@covers("8.4", "8.8")
def test_a_buried_item_comes_up_before_the_discards_are_shuffled():
    game = aboard(scout(room=2), explored=ARMORY).thin("red", "grenade", "decoy")
    game.do("play search", "find grenade", "find decoy", "keep grenade", "play search")
    assert game.odds() == {"find decoy": 1}
    assert game.do("find decoy").odds()["find grenade"] == 3 / 28
    assert game.do("find grenade")["decks"]["red"]["discards"] == []


@covers("8.8", "2.7")
def test_an_item_deck_can_run_dry():
    game = aboard(scout(room=2), explored=ARMORY).thin("red", "decoy", rest="removed")
    assert game.do("play search", "find decoy").legal() == ["keep decoy"]
    assert "play search" not in game.do("keep decoy").legal()
    game = aboard(scout(room=6), explored={6: "cabins"}).thin("red", rest="removed")
    assert game.do("play search").legal() == ["deck yellow", "deck green"]


@covers("8.8")
def test_empty_attack_wound_and_event_decks_are_rebuilt():
    game = aboard(scout(), intruders={"adult-1": 11}).thin("attacks").thin("wounds").thin("events")
    game.all_pass().do("attack bite-4", "serious leg", "event regeneration")
    decks = [game["decks"][it] for it in ("attacks", "wounds", "events")]
    assert [(len(it["bag"]), len(it["discards"])) for it in decks] == [(19, 1), (15, 0), (19, 1)]


@covers("8.8", "6.3")
def test_a_check_that_empties_the_deck_cannot_draw_its_card_twice():
    game = aboard(scout(), intruders={"queen": 11}).thin("attacks", "tail-2")
    game.do("shoot", "item rifle", "intruder queen", "combat hit", "attack tail-2")
    assert "attack tail-2" not in game.legal()
    assert game.odds()["attack tail-5"] == 1 / 19


@covers("8.8")
def test_with_no_wound_card_left_none_is_drawn():
    game = aboard(scout(), intruders={"adult-1": 11}).thin("wounds", rest="removed")
    game.all_pass().do("attack bite-4")
    assert (game.board()["wounds"], game.next_step) == ([], "event")


@covers("8.5")
def test_a_deal_is_offered_answered_and_confirmed_in_private():
    game = trading(scout(items=["medkit", "egg"]), pilot(items=["grenade"]), captain())
    game.do("give medkit", "give egg", "done", "give grenade", "done")
    offers = [game.state.view(seat)["offers"] for seat in range(3)]
    assert offers == [[["medkit", "egg"], ["grenade"]]] * 2 + [None]
    assert (game.asked, game.board()["inventory"]) == ([0], ["medkit"])
    game.do("accept")
    assert [it["inventory"] for it in game["crew"]] == [["grenade"], ["medkit"], []]
    assert game.board(1)["held"] == ["shotgun", "egg"]
    assert [len(it["hand"]) for it in game["crew"]] == [4, 5, 5]


@covers("8.5")
@pytest.mark.parametrize(
    ("answers", "owner"), [(["decline"], 0), (["done", "decline"], 0), (["done", "accept"], 1)]
)
def test_a_gift_needs_both_to_agree(answers, owner):
    game = trading(scout(items=["medkit"]), pilot()).do("give medkit", "done", *answers)
    assert [it["inventory"] == ["medkit"] for it in game["crew"]] == [owner == 0, owner == 1]


@covers("8.5")
def test_from_the_starter_on_each_makes_one_offer_to_each_other():
    game, deals = trading(scout(), pilot(), captain(), soldier(room=1), go=1), []
    while game.next_step == "offer":
        deals.append(game.state.view(0)["traders"])
        game.do("decline")
    assert deals == [[1, 2], [1, 0], [2, 0], [2, 1], [0, 1], [0, 2]]


@covers("8.5", "8.1")
def test_a_gift_into_full_hands_means_dropping_something():
    game = trading(scout(), pilot(items=["egg"])).do("give rifle", "done", "done", "accept")
    assert (game.asked, game.legal()) == ([1], ["drop shotgun", "drop rifle", "drop egg"])


@covers("8.5", "8.1")
def test_an_offerer_whose_hands_are_full_must_drop_something_too():
    game = trading(scout(items=["egg"]), pilot()).do("done", "give shotgun", "done", "accept")
    assert (game.asked, game.legal()) == ([0], ["drop shotgun", "drop rifle", "drop egg"])


@covers("8.6")
def test_crafting_discards_its_ingredients_and_the_product_never_returns():
    game = aboard(scout(items=["chemicals", "medkit", "grenade"])).do("craft")
    assert game.legal() == ["make antidote"]
    game.do("make antidote", "item chemicals", "item medkit")
    assert game.board()["inventory"] == ["grenade", "antidote"]
    assert [game["decks"][it]["discards"] for it in ("yellow", "green")] == [
        ["chemicals"],
        ["medkit"],
    ]
    assert game.do("use antidote")["workshop"].count("antidote") == 2


@covers("8.6")
def test_crafting_needs_both_icons_and_a_copy():
    assert "craft" not in aboard(scout(items=["chemicals", "alcohol"])).legal()
    for taken in (2, 3):
        game = aboard(scout(items=["chemicals", "medkit"]), pilot(items=["antidote"] * taken))
        assert ("craft" in game.legal()) == (taken == 2)


@covers("8.7")
def test_a_quest_needs_its_condition_works_in_a_broken_room_and_yields_an_item():
    assert "activate" not in aboard(scout()).legal()
    game = aboard(scout(room=1), malfunctions=[1])
    assert "use security-key" not in game.legal()
    game.do("activate", "item security-key")
    assert {"use security-key", "drop security-key"} <= {*game.legal()}
    assert game.board()["quests"] == ["motion-scanner"]


@covers("8.1", "8.3")
@pytest.mark.parametrize("dropped", ["rifle", "prototype-pistol"])
def test_dropping_a_taped_item_parts_only_its_own_pair(dropped):
    pairs = [["prototype-pistol", "prototype-rifle"], ["fire-extinguisher", "rifle"]]
    hero = scout(items=["prototype-pistol", "prototype-rifle", "fire-extinguisher"], taped=pairs)
    game = aboard(hero).do(f"drop {dropped}")
    assert game.board()["taped"] == [it for it in pairs if dropped not in it]


@covers("8.7", "item armor")
def test_no_other_quest_brings_the_autoloader():
    game = aboard(soldier(items=["tools"])).do("activate", "item armor", "item tools")
    assert (game.next_step, game["autoloader"]) == ("round", False)
