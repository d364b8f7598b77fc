"""The guided first game: three turns as the Pilot, from waking to a win."""

from typing import Final

from gamenight.core.definition.game import Game
from gamenight.core.definition.lesson import Beat, Lesson

OPTIONS: Final[dict[str, object]] = {"mode": "solo", "characters": ["pilot"]}
_LATE_START: Final = 10  # so that the hibernation chambers open in the third turn


def _steps(text: str) -> list[str]:
    return text.split(", ")


_SET_UP: Final = _steps(
    "berth 1, berth 2, deal destination-earth, deal no-man-left-behind, draw search, draw rest, "
    "draw piloting, draw demolition, draw interruption"
)

_BEATS: Final = (
    (
        "Moving and paying",
        "You wake alone on a ship that is about to jump. Tap the glowing room, then Move. Most"
        " actions cost cards from your hand: this one costs 1, and the table suggests which.",
        "move, room 6, pay interruption, tile engine-control, exploration slime-4, noise 1",
    ),
    (
        "Exploring",
        "You found the Engine Control Room. Its token slimed you, and left 2 items to find. Play"
        " the Search card from your hand, and keep whichever item you like.",
        "play search, find tools, find yellow-clothes, keep tools|keep yellow-clothes",
    ),
    (
        "Where are we going?",
        "Sleepers wake only if the ship reaches Earth, and the course is set to B. Play Piloting,"
        " and look at the coordinates. What you see goes into your notebook.",
        "play piloting, way look-at-coordinates, coordinates space-earth-venus-mars",
    ),
    (
        "The Event Phase",
        "B is Earth. Now Pass, discard Rest to draw a better card, and keep the other. Once all"
        " have passed, time moves on and the ship has its turn: watch it go step by step.",
        "pass, discard rest, done, event noise-in-technical-corridors, bag adult, noise 2, "
        "draw repairs, draw computer-skills, draw knowledge-of-the-ship, draw old-friend",
    ),
    (
        "Using a room",
        "A new turn, and a full hand. Two of the three engines must work. This room can check"
        " them all: tap it and take its action, for 2 cards.",
        "room-action, pay demolition, pay repairs, engine working, engine damaged, engine working",
    ),
    (
        "Noise",
        "Two work, so head back. Entering an empty room rolls a die for noise. Amber corridors"
        " are noisy already, and noise on noise brings an intruder: see the odds as you move.",
        "move, room 11, pay computer-skills, noise 2, token adult-3",
    ),
    (
        "Your objective",
        "An encounter! With the first intruder, you keep one of your two objectives. Keep"
        " Destination Earth: the ship is already on its way there.",
        "keep destination-earth, attack scratch-3",
    ),
    (
        "Combat",
        "You held 2 cards against its token of 3, so it struck first: a light wound, and a useless"
        " contamination card on your discards. Tap the intruder, and Shoot.",
        "shoot, item shotgun, intruder adult-1, pay knowledge-of-the-ship, combat adult, "
        "attack claw-5",
    ),
    (
        "Finish it",
        "After each hit, a card is drawn for its endurance. It drew 5, and has only 2 injuries."
        " You have one shell left, and one card to pay with. Shoot again.",
        "shoot, item shotgun, intruder adult-1, pay old-friend, combat hit, attack bite-4",
    ),
    (
        "Catch your breath",
        "It is dead, and just in time: it would have attacked in every Event Phase. Your hand is"
        " empty, so Pass. The hibernation chambers open at time 8.",
        "pass, event bulkheads-open, bag larva, draw search, draw rest, draw piloting, "
        "draw demolition, draw contamination",
    ),
    (
        "Leaving",
        "Take this room's action to hibernate. Then the engines, the course and your contamination"
        " are checked. A real game lasts up to 15 turns, and nothing in it is arranged.",
        "room-action, pay search, pay demolition, noise 4, scan clean",
    ),
)


def lesson(game: Game) -> Lesson:
    """`game` was loaded with `OPTIONS`."""
    state = game.new_initial_state()
    for text in _SET_UP:
        state.apply_action(state.string_to_action(text))
    beats = [Beat(title, text, _steps(steps)) for title, text, steps in _BEATS]
    return Lesson(OPTIONS, {}, state.position() | {"time": _LATE_START}, beats)
