"""Each story ends a game in which one seat holds the objective, and asks whether that seat won."""

import pytest

from tests.games.nemesis.cards.acting import each
from tests.games.nemesis.cards.printed import ROOMS
from tests.games.nemesis.story import aboard, character

ROLES = ("scout", "pilot", "soldier", "captain", "mechanic")
# With the marker on B.
COURSES = {
    "earth": "space-earth-venus-mars",
    "mars": "earth-mars-venus-space",
    "venus": "mars-venus-earth-space",
}
SLOTS = {1: (2, 3, 4, 5, 9, 10, 12, 13, 16, 17, 18), 2: (6, 7, 8, 14, 15)}
EVERY_ROOM = {
    room: tile
    for number, slots in SLOTS.items()
    for room, tile in zip(slots, [row[0] for row in ROOMS if row[1] == number], strict=False)
}
ALL_BUT_ONE = {room: tile for room, tile in EVERY_ROOM.items() if room != 18}
SIX_ITEMS = ["grenade", "grenade", "medkit", "tools", "decoy", "fire-extinguisher"]
TWO_WEAKNESSES = {"corpse": "vital-places", "carcass": "reaction-to-danger"}


def wins(objective, seat=0, players=2, dead=(), ship="venus", asleep=False, me=None, **position):
    """The holder is the last one awake, and leaves by pod or hibernates. Others escaped or died."""
    crew = [
        character(role, status="dead" if other in dead else "escaped")
        for other, role in enumerate(ROLES[:players])
    ]
    place = {} if asleep else {"room": 5, "pod": 1}
    crew[seat] = character(ROLES[seat], objectives=[objective], **place, **(me or {}))
    explored = {5: "evacuation-a", **position.pop("explored", {})}
    game = aboard(*crew, explored=explored, go=seat, time=8, unlocked=[1], **position)
    game.play(
        *["room-action", "pay search", "pay search", "noise silence"] if asleep else ["launch"]
    )
    engines = "engine damaged" if ship == "destroyed" else "engine working"
    game.until_asked(engines, f"coordinates {COURSES.get(ship)}")
    assert game.board(seat)["status"] == ("hibernating" if asleep else "escaped")
    return seat in game.state.outcome().winners


def signalled(objective, me=None, **story):
    """Whether it is won with a Signal. Without one, it must not be."""
    won = wins(objective, me={**(me or {}), "signal": True}, **story)
    assert not (won and wins(objective, me=me, **story))
    return won


@pytest.mark.parametrize(
    ("objective", "players"),
    each("objective", ("salvaging-the-prime-asset", 2), ("the-oldest-friend", 3)),
)
def test_bringing_the_ship_home_or_surviving_alone(objective, players):
    assert wins(objective, players=players, ship="earth")
    assert wins(objective, players=players, dead=range(1, players))
    assert not wins(objective, players=players, dead=range(2, players), ship="mars")
    assert not wins(objective, players=players, ship="destroyed")


@pytest.mark.parametrize("objective", each("objective", "destination-earth"))
def test_destination_earth(objective):
    assert wins(objective, players=1, ship="earth")
    assert not wins(objective, players=1, ship="mars")


@pytest.mark.parametrize("objective", each("objective", "quarantine"))
def test_quarantine(objective):
    assert wins(objective, ship="mars", asleep=True)
    assert wins(objective, ship="earth", nest_eggs=0)
    assert not wins(objective, ship="earth", nest_eggs=1)
    assert not wins(objective, ship="venus", nest_eggs=0)
    assert not wins(objective, ship="destroyed")


@pytest.mark.parametrize(
    ("objective", "players"), each("objective", ("the-great-hunt", 2), ("cutting-off-the-head", 1))
)
def test_killing_the_queen_or_the_ship(objective, players):
    assert signalled(objective, players=players, queen_killed=True)
    assert signalled(objective, players=players, ship="destroyed")
    assert not signalled(objective, players=players, nest_eggs=0)


@pytest.mark.parametrize(
    ("objective", "players"), each("objective", ("aliens-on-a-spaceship", 5), ("clean-up-crew", 1))
)
def test_destroying_the_nest_or_the_ship(objective, players):
    assert signalled(objective, players=players, nest_eggs=0)
    assert signalled(objective, players=players, ship="destroyed")
    assert not signalled(objective, players=players, nest_eggs=1, queen_killed=True)


@pytest.mark.parametrize(
    ("objective", "thing", "other"),
    each("objective", ("a-proper-burial", "blue-corpse", "egg"), ("my-precious", "egg", "carcass")),
)
def test_leaving_with_an_object(objective, thing, other):
    assert signalled(objective, me={"items": [thing]})
    assert signalled(objective, me={"items": [thing]}, asleep=True, ship="earth")
    assert not signalled(objective, me={"items": [other]})


@pytest.mark.parametrize("objective", each("objective", "special-delivery"))
def test_special_delivery(objective):
    assert wins(objective, players=1, me={"items": ["egg"]})
    assert not wins(objective, players=1, objects={5: ["egg"]})


@pytest.mark.parametrize("objective", each("objective", "hoarder"))
def test_hoarder_counts_the_weapon_and_active_quests_but_no_object(objective):
    five = SIX_ITEMS[:5]
    assert wins(objective, me={"items": SIX_ITEMS})
    assert wins(objective, me={"items": [*five, "security-key"]})
    assert not wins(objective, me={"items": [*five, "egg"]})
    assert not wins(objective, me={"items": SIX_ITEMS}, asleep=True, ship="earth")


@pytest.mark.parametrize(
    ("objective", "players"),
    each("objective", ("relentless-investigator", 2), ("no-man-left-behind", 1)),
)
def test_exploring_every_room(objective, players):
    assert signalled(objective, players=players, explored=EVERY_ROOM)
    assert not signalled(objective, players=players, explored=ALL_BUT_ONE)


@pytest.mark.parametrize("objective", each("objective", "best-friends-forever"))
def test_best_friends_forever(objective):
    assert wins(objective, players=4, dead=[1, 2])
    assert not wins(objective, players=4, dead=[1, 2, 3])


@pytest.mark.parametrize("objective", each("objective", "necroscopy"))
def test_necroscopy(objective):
    assert signalled(objective, weaknesses={"carcass": "vital-places"})
    assert not signalled(
        objective, weaknesses={"corpse": "vital-places", "egg": "reaction-to-danger"}
    )


@pytest.mark.parametrize("objective", each("objective", "ab-ovo"))
def test_ab_ovo(objective):
    assert wins(objective, weaknesses={"egg": "vital-places"})
    assert not wins(objective, weaknesses=TWO_WEAKNESSES)


@pytest.mark.parametrize(
    ("objective", "players"),
    each("objective", ("extreme-field-biology", 2), ("first-contact-protocol", 1)),
)
def test_revealing_two_weaknesses(objective, players):
    assert wins(objective, players=players, weaknesses=TWO_WEAKNESSES)
    assert not wins(objective, players=players, weaknesses={"egg": "vital-places"})


@pytest.mark.parametrize(
    ("objective", "victim"),
    each(
        "objective",
        ("the-right-moment-to-strike", 0),
        ("greener-pastures", 1),
        ("an-old-feud", 2),
        ("hostile-takeover", 3),
        ("the-final-enlightenment", 4),
    ),
)
def test_outliving_a_named_player_or_everyone(objective, victim):
    holder, others = (victim + 1) % 5, [seat for seat in range(5) if seat != victim]
    assert wins(objective, holder, players=5, dead=[victim])
    assert not wins(objective, holder, players=5, dead=others)
    assert wins(objective, victim, players=5, dead=others)
    assert not wins(objective, victim, players=5, dead=others[1:])


@pytest.mark.parametrize("objective", each("objective", "emergency-post-mortem"))
def test_emergency_post_mortem(objective):
    story = {"players": 1, "explored": {3: "surgery", 4: "laboratory"}}
    assert wins(objective, objects={11: [], 3: ["blue-corpse"]}, **story)
    assert not wins(objective, objects={11: [], 3: ["carcass"], 4: ["blue-corpse"]}, **story)
