"""What the browser and the terminal show of the Carnomorphs."""

from dataclasses import replace
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.engine.display import Display, Face, Marker, Slots
from gamenight.games.nemesis.packs.carnomorphs.adaptations import FACE_UP
from gamenight.games.nemesis.packs.carnomorphs.mutations import (
    DECK,
    FATAL_MARKERS,
    MARKERS,
    MUTATION,
    MUTATIONS,
    OFFERED,
    WHEN,
)
from gamenight.games.nemesis.packs.carnomorphs.placing import FLESHBEAST, METAGORGER

_FACES: Final = tuple(Face(it.name, it.title, it.text) for it in MUTATIONS)
_TIMES: Final = {"any": "Any time", "in": "In combat", "out": "Out of combat"}


def _with_its_time(face: Face, rulings: Json) -> Face:
    time = _TIMES[rulings[WHEN[face.name].name]] if face.name in WHEN else "Reaction"
    return replace(face, text=f"{time}. {face.text}")


_TOPICS: Final = {
    "Combat die": "The Small face injures only a Metagorger, the Adult face a Shambler too, and a"
    " Hit anything. A Double deals two injuries. In melee you take contamination, and a serious"
    " wound if you miss.",
    "Killing an intruder": "Each time a Carnomorph is hurt it draws one attack card, and dies if"
    " its injuries reach the endurance there. Metagorgers read a number of their own. An arrow"
    " makes it retreat. A dead Fleshbeast leaves a Shambler, and the Butcher two.",
    "Intruder attacks and escaping": "An attack card hits if it names the attacker's kind. A"
    " Metagorger needs none: it gives a mutation, a contamination card and a light wound, and then"
    " leaves, to come back from the bag as a Shambler. In the Event Phase Carnomorphs go for the"
    " smallest hand in their room, and each attacks anyone who moves out of it.",
    "The Event Phase": "Time moves on. Carnomorphs that are not in combat feed, the others attack,"
    " and fire burns them and the eggs. An event card moves some, and has its effect. Last, a token"
    " from the bag brings more Metagorgers, the Butcher, or a noise roll for everyone.",
    "Feeding": "A Carnomorph that is not in combat eats one thing in its room each turn: a crew"
    " member's corpse, an egg, a carcass, a Metagorger or the blue corpse, in that order. It heals"
    " fully and grows: Metagorger, Shambler, Fleshbeast, Butcher. What you carry is safe, but draws"
    " Metagorgers to you.",
    "The Nest and weaknesses": "The Nest is destroyed when it has no eggs. They can be taken, shot,"
    " burnt or eaten. The Carnomorphs have no weaknesses: see Adaptations.",
    "Adaptations": "The first Shambler, the first Fleshbeast and the Butcher each turn up an"
    " adaptation, which helps every Carnomorph. Once it is face up, studying its object in the"
    " Laboratory removes it: as printed, a corpse, a carcass and an egg, in that order.",
    "The intruder player": "",
    "Contamination and larvae": "",
    "Contamination and mutation": "Scanning your hand removes clean cards. An infected one gives"
    " you a mutation card or, if you have one, a marker. The fourth marker kills. Surgery or an"
    " Antidote takes away the mutation card and every infected card, but no marker.",
    "Using a mutation": "Mutate is an action that costs no cards. Turn your mutation face up, and"
    " scan a contamination card from your hand: an infected one is discarded, and a clean one is"
    " swapped for a fresh one. Take a marker, and then carry out the mutation for that result.",
    "Technical corridors": "These ducts have no doors, and characters need a card to use them. A"
    " Carnomorph that goes in leaves the board, loses its injuries, and puts a token back in the"
    " bag. The Butcher is too big to go in.",
    "The end": "The ship jumps after time 1, or once nobody is awake. The jump kills the awake."
    " Then engines, course and mutation are checked: a survivor with a mutation card or an infected"
    " card draws four cards, takes a marker for each that is contamination, and dies at four.",
}

DISPLAY: Final = Display(
    title="The Carnomorphs",
    differences=(
        "They eat corpses, eggs, carcasses and each other. Each meal heals and grows the eater.",
        "Objects draw Metagorgers, even in your hands. A Metagorger strikes once and never misses.",
        "Its bite gives you a mutation: a secret power. Each use is a marker, and four kill you.",
        "Each bigger kind brings an adaptation that helps them all. The Laboratory can remove it.",
        "A dead Fleshbeast leaves a Shambler behind, and the Butcher leaves two.",
    ),
    markers=(
        Marker(
            MUTATION, "Mutation", faces=_FACES,
            text="Using it takes a contamination card in hand, and brings a marker.",
        ),
        Marker(
            MARKERS, "Markers", alarm=FATAL_MARKERS - 1,
            text="They are never lost, and the fourth kills. At the end, one who has a mutation"
            " card draws four cards, and takes a marker for each that is contamination.",
        ),
        *(Marker(it, "Keep one mutation", faces=_FACES, prompt="keep-mutation") for it in OFFERED),
        Marker(
            DECK.discards, "Shed", faces=_FACES,
            text="Discarded mutations lie face up, until their deck runs short.",
        ),
    ),
    reword=_with_its_time,
    topics=_TOPICS,
    phases={
        "feeding": "Feeding", "attacks": "Attacks", "fire-harms": "Fire", "event": "Event",
        "bag": "Bag",
    },
    grave=("adapts", "mutates", "marked", "airlock-glitch"),
    minor=("drew-mutation", "mutations-reshuffled", "out-of-miniatures", "token-put-away"),
    results=("uses-mutation", "adaptation-removed"),
    news={"adaptation-removed": "{seat} puts an end to {weakness}"},
    slots=Slots(
        "Adaptations", "Adaptation", studied="removed", rule="While face up", topic="Adaptations",
        unknown="Face down, until its kind of Carnomorph first appears.", face_up=FACE_UP,
    ),
    letters={METAGORGER: "G", FLESHBEAST: "L"},  # M and F are the marks of a room
)  # fmt: skip
