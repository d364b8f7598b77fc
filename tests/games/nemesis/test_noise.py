from tests.games.nemesis.story import aboard, covers, scout


@covers("3.4", "5.1", "5.2", "5.6")
def test_second_noise_in_a_corridor_brings_an_intruder():
    game = aboard(scout(room=11, hand=4), explored={6: "canteen"}, noise=["6-11"], met=False)
    game.play("move", "room 6", "pay search", "noise 2", "token adult-4", "keep destination-earth")
    assert game.intruders(6) == ["adult-1"]
    assert game.next_step == "attack"  # three cards against a 4: a surprise attack
