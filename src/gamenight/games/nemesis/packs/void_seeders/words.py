"""What the table says of the Void Seeders: its markers, rules at hand, prompts and log."""

from typing import Final

from gamenight.games.nemesis.engine.display import Display, Marker
from gamenight.games.nemesis.packs.void_seeders.bag import TOKEN_REMOVED
from gamenight.games.nemesis.packs.void_seeders.insanity import INSANITY, MAD
from gamenight.games.nemesis.packs.void_seeders.panic import PANIC_CARDS, PANIC_DECK
from gamenight.games.nemesis.packs.void_seeders.seeders import LAIRS_DESTROYED

_FACES: Final = tuple([it.face for it in PANIC_CARDS])
_INSANITY: Final = (
    "It decides what you meet: a Lurker at 1, a Whisperer at 2 or 3, the Stalker at 4 and the"
    " Despoiler at 5. Rest lowers it, but never from 3. If it must rise from 5, you die."
)
_PANIC: Final = (
    "To panic, draw a panic card. If your insanity has reached its level, it happens, unless a"
    " crewmate in the room plays Interruption. If not, or if it cannot happen, your insanity rises."
)
_LAIRS: Final = (
    "Three exploration tokens are Lairs. A Lair never moves or attacks, but its room is in combat,"
    " and you roll for noise if you end a round there. Destroying all three kills the Despoiler."
)

DISPLAY: Final = Display(
    title="Void Seeders",
    differences=(
        "Everyone has insanity, from 1 to 5. The higher it is, the worse the Seeder that you meet."
        " Past 5, you die.",
        "Surprise attacks, events and the bag make you panic: a card takes hold of you, or else"
        " your insanity rises. Rest lowers it, but never from 3.",
        "Three Lairs lie under exploration tokens, perhaps in the Engines. A Lair shuts its room"
        " down until it is destroyed.",
        "Seeders walk through closed doors, and melt away when nobody is near.",
        "There is no larva or slime. At the end, each contamination card adds to your insanity,"
        " and at 5 those cards can kill.",
    ),
    markers=(
        Marker(INSANITY, "Insanity", _INSANITY, alarm=MAD),
        Marker(TOKEN_REMOVED, "Token removed", "Their insanity token is no longer in the bag."),
        Marker(LAIRS_DESTROYED, "Lairs down", f"These have been destroyed. {_LAIRS}"),
        Marker(PANIC_DECK.face_up, "Panic", faces=_FACES, prompt="interrupt-panic"),
        Marker(PANIC_DECK.discards, "Past panics", f"These are discarded. {_PANIC}", _FACES),
    ),
    topics={
        "Insanity": f"It starts at 1. {_INSANITY}",
        "Panic": _PANIC,
        "Lairs": _LAIRS,
        "Exploring": "The first to enter a room turns up its tile and a token. The token sets how"
        " often the room can be searched, and brings Danger, fire, a malfunction, a closing door or"
        " a Lair. Each Engine has a token too.",
        "Danger": "Seeders next door that are not fighting come to your room, even through a closed"
        " door. If there are none, noise fills all its corridors.",
        "Encounters and surprise attacks": "The noise around your room is cleared, and a token is"
        " drawn. An insanity token makes you panic. A Seeder token brings the kind for your"
        " insanity, and if you hold fewer cards than its number, you are contaminated and panic.",
        "Combat die": "Small injures a Lurker, Adult a Whisperer too, Hit anything, and Double"
        " deals two injuries. In melee you take contamination, and a serious wound if you miss.",
        "Killing an intruder": "Each injury draws attack cards for endurance: the lower of two for"
        " a Lurker, one for a Whisperer, the higher of two for the Stalker or a Lair. An arrow"
        " makes a Seeder retreat, and saves a Lair. The Despoiler can only be driven off.",
        "Intruder attacks and escaping": "An attack card hits if it names the attacker's kind. In"
        " the Event Phase Seeders go for the smallest hand in their room, and each attacks anyone"
        " who moves out of it. A Lair never attacks.",
        "The Event Phase": "Time moves on, Seeders in combat attack, and fire burns. An event card"
        " moves Seeders and has its effect. Those with nobody in or next to their room then leave,"
        " with noise behind them. Last, a token from the bag makes all roll noise, or one panic.",
        "The Nest and weaknesses": "The Nest is destroyed when it has no eggs, and gains none. The"
        " Laboratory finds one weakness in an egg, one in a Lair's carcass, and one in a character"
        " whose insanity is 3 or more.",
        "Contamination": "Scanning your hand removes clean cards, but an infected one sets your"
        " insanity to 5. Surgery or an Antidote removes infected cards, and brings it back to 3.",
        "Doors": "You cannot pass a closed door, but Seeders can. Noise carries through.",
        "The end": "The ship jumps after time 1, or once nobody is awake. The jump kills the awake."
        " Engines and course are checked. Each survivor then adds their contamination cards to"
        " their insanity, and at 5 draws four cards, and dies if any is contamination.",
        "Contamination and larvae": "",
        "Slime": "",
        "The intruder player": "",
    },
    phases={
        "attacks": "Attacks",
        "fire-harms": "Fire",
        "event": "Event",
        "lurking": "Lurking",
        "bag": "Bag",
    },
    grave=("panics", "insanity-token", "last-lair"),
    minor=("exit-drawn",),
    results=("insanity-falls",),
    news={"last-lair": "the last Lair falls"},
    bad_news={"panics": "{seat} panics", "insanity-rises": "{seat} sinks to insanity {level}"},
    letters={"lair": "O"},
    great_kill="All three Lairs are destroyed",
)

PROMPTS: Final = {
    "interrupt-panic": "may play Interruption against the panic",
    "lose-heart": "to discard an Action card, because of Demotivation",
    "rip-dressing": "to choose the wound that loses its dressing",
    "fire-at-shadows": "to choose the weapon that loses its ammo",
    "smash-item": "to choose the item to smash",
    "forget-card": "to choose the card that leaves the game",
}

LABELS: Final = {
    "interrupt-panic: decline": "Let it happen",
    "lose-heart: decline": "Discard nothing: you hold no Action card",
}

SENTENCES: Final = {
    "insanity-rises": "{seat} sinks to insanity {level}.",
    "insanity-falls": "{seat} calms down to insanity {level}.",
    "token": "The bag gives a Seeder token numbered {number}, against {seat}'s hand of {cards}.",
    "insanity-token": "Nothing comes but an insanity token.",
    "token-removed": "{seat}'s insanity token can do no more harm, and leaves the bag.",
    "panics": "{seat} panics with {shown}.",
    "panic-passes": "{seat} resists it.",
    "panic-fizzles": "{seat} cannot act on it.",
    "panic-stopped": "{seat} is talked out of it.",
    "exit-drawn": "The event drawn, {event}, shows exit {exit}.",
    "ransacks": "{seat} wrecks all that was left to find in {room}.",
    "undressed": "{seat} tears the dressing off the {wound} wound.",
    "empties": "{seat} empties the {item} into the shadows.",
    "smashes": "{seat} smashes the {item}.",
    "forgets": "{seat} loses {card} for good.",
    "drops-hand": "{seat} loses every card in hand.",
    "whispers": "{seat} hears whispers in {corridor}, which had noise already.",
    "lair-stirs": "The Lair stirs as the round ends.",
    "last-lair": "That was the last Lair, and the Despoiler dies with it.",
    "lurking": "Seeders with nobody near them go back into hiding.",
    "revived": "{seat} is brought back to life in {room}, with no light wound.",
    "final-scan": "{seat} has come this far, and each contamination card adds to their insanity.",
    "stays-sane": "{seat} is in the clear.",
    "sanity-test": "{seat} turns up {count} cards, at insanity 5. Any contamination kills.",
}
