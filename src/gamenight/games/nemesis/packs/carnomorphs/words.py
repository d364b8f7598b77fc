"""The log, the prompts and the controls."""

from typing import Final

from gamenight.games.nemesis.packs.carnomorphs.mutations import KEEP

SENTENCES: Final = {
    # Feeding and growing
    "feeding": "The Carnomorphs feed.",
    "feeds": "{intruder} eats {item} in {room}.",
    "eats-its-own": "{intruder} eats a Metagorger in {room}.",
    "remains-stir": "Something stirs in the remains.",
    "out-of-miniatures": "No miniature is free for {kind}.",
    "token-put-away": "The Butcher's token is taken out of the bag.",
    "carcass-rises": "A carcass gets up in {room}.",
    "regurgitates": "{intruder} brings up a carcass.",
    "crawls-off": "{intruder} crawls away to grow.",
    "airlock-glitch": "A fault seals {room}. Unless a door opens, it vents once all have passed.",
    # Adaptations
    "adapts": "The Carnomorphs adapt: {weakness}. {text} Studying any {sample} removes it.",
    "adaptation-applies": "{weakness} applies. {text}",
    "adaptation-removed": "{seat} studies the {sample}, and puts an end to {weakness}.",
    # Mutations
    "drew-mutation": "{seat} draws the mutation {shown}.",
    "mutates": "{seat} gains a mutation.",
    "kept-mutation": "{seat} keeps {shown}.",
    "discards-mutation": "{seat} discards the mutation {shown}.",
    "mutations-reshuffled": "The discarded mutations are shuffled back into their deck.",
    "uses-mutation": "{seat} uses the mutation {shown}.",
    "marked": "{seat} is up to {count} of {fatal} mutation markers.",
    "gorges": "{seat} eats {item}.",
    "purges": "{seat} is rid of {cards} for good.",
    "deflects": "{seat} turns the attack on {other}.",
    "overlooked": "{intruder} takes {seat} for one of its own, and does not attack.",
    "changes-noise": "{seat} changes the noise to {exit}.",
    "revived": "{seat} is brought back to life in {room}, with no light wound or mutation card.",
    "mutation-test": "{seat} has a mutation, and turns up {count} cards. Each contamination card is"
    " a marker.",
    "in-the-clear": "{seat} has no mutation card and no infected card, and is in the clear.",
    "pulls-through": "{seat} stays short of the fatal marker, and pulls through.",
}

PROMPTS: Final = {
    "keep-mutation": "to keep one mutation, face down",
    "aim-mutation": "to choose how the mutation takes effect",
    "purge": "may be rid of contamination in hand",
    "offer-mimicry": "may answer {intruder}'s attack with Mimicry, if they have it",
    "deflect": "to choose who is attacked instead",
    "offer-senses": "may answer the noise ({noise}) with Sharpened Senses, if they have it",
    "change-noise": "to choose the number that the noise roll becomes",
}

_WHY_ASKED: Final = "You are asked whatever you hold, so that nobody can tell."
_CARDS: Final = {"contamination": "an unscanned", "clean": "a clean", "infected": "an infected"}

LABELS: Final = {
    KEEP.name: "Keep {shown}: {shown_text}",
    **{f"purge {card}": f"Be rid of {words} card" for card, words in _CARDS.items()},
    "purge all": "Be rid of it all",
    "purge: decline": "Keep it",
    **{
        f"{step}: card {card}": f"Use {title}: Scan {words} card, and take a marker."
        for step, title in (("offer-mimicry", "Mimicry"), ("offer-senses", "Sharpened Senses"))
        for card, words in _CARDS.items()
    },
    "offer-mimicry: decline": f"Take the attack: {_WHY_ASKED}",
    "offer-senses: decline": f"Keep the roll: {_WHY_ASKED}",
}
