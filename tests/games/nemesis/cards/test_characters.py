import pytest

from tests.games.nemesis.cards.acting import each
from tests.games.nemesis.story import aboard, character

COMMON = ["search", "search", "rest", "demolition", "interruption"]


@pytest.mark.parametrize(
    ("role", "cards", "weapon", "ammo", "quests"),
    each(
        "character",
        (
            "captain",
            "basic-repairs suppressive-fire reload order motivation",
            "six-shooter",
            6,
            {"log-key", "intercom"},
        ),
        (
            "pilot",
            "repairs computer-skills piloting knowledge-of-the-ship old-friend",
            "shotgun",
            2,
            {"evacuation-key", "orbital-maneuvering-system"},
        ),
        (
            "scientist",
            "repairs computer-skills intranet blocking-access risk-assessment",
            "pistol",
            3,
            {"laboratory-equipment", "holo-computer"},
        ),
        (
            "scout",
            "basic-repairs suppressive-fire reconnaissance scavenging adrenaline",
            "rifle",
            4,
            {"security-key", "motion-scanner"},
        ),
        (
            "soldier",
            "basic-repairs covering-fire taking-aim full-auto nerves-of-steel",
            "assault-rifle",
            5,
            {"autoloader", "armor"},
        ),
        (
            "mechanic",
            "fast-repairs computer-skills ingenuity pyrotechnics technical-corridors",
            "sawed-off-shotgun",
            2,
            {"plasma-torch", "flashlight"},
        ),
    ),
)
def test_what_each_character_wakes_with(role, cards, weapon, ammo, quests):
    game = aboard(character(role))
    board = game.board()
    assert sorted(board["hand"] + board["deck"]) == sorted(COMMON + cards.split())
    assert (board["held"], game["ammo"]) == ([weapon], {weapon: ammo})
    assert (set(board["quests"]), board["inventory"]) == (quests, [])
