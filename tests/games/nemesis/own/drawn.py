"""Cards drawn at random from all that a house-rule file may say."""

from gamenight import GamenightError, load
from gamenight.games.nemesis.engine.effect import AttackEffect, Effect, EventEffect, Goal
from gamenight.games.nemesis.house_rules.verbs import Verbs, vocabulary
from gamenight.games.nemesis.packs import catalog_of

# Words that a page, a terminal or a format string would act on.
WORDS = {"title": "<b>{0}</b> [red]%s", "text": "{seat} <img src=x> player 9 [/] $& {"}
KINDS = ["larva", "creeper", "adult", "breeder", "queen"]
VALUES = {
    "ammo": [1, 99],
    "count": [1, 3],
    "injuries": [1, 6],
    "others": [0, 6],
    "items": [1, 5],
    "kills-at": [1, 3],
    "most": [1, 2],
    "rooms": [1, 2],
    "wounds": [0, 3],
    "number": [1, 2, 5],
    "colour": ["red", "white"],
    "engines": [2, [1, 3]],
    "place": ["earth", "venus", "space"],
    "sample": ["egg", "corpse"],
    "room": ["canteen", "cockpit"],
    "thing": ["egg", "carcass"],
    "kind": KINDS,
    "kinds": ["adult", KINDS],
}


def effect(sort, rng, word=None):
    word = word or rng.choice(list(vocabulary(sort)))
    given = {}
    for name in Verbs(sort, catalog_of(), "").parameters(vocabulary(sort)[word]):
        if name == "effect":
            treats = word == "for-patient"
            return {word: effect(sort, rng, rng.choice(["wash", "dress-all-wounds"]) * treats)}
        if name == "options":
            return {word: {"one-way": effect(sort, rng), "another": effect(sort, rng)}}
        if name == "goals":
            return {word: [effect(sort, rng), effect(sort, rng)]}
        given[name] = rng.choice(VALUES.get(name, [False, True]))
    return {word: given}


def card(sort, rng, word=None):
    coin = [False, True]
    if sort == "item":
        return {
            "deck": rng.choice(["red", "yellow", "green"]),
            "copies": 3,
            "cost": rng.choice([0, 1, 2, 4]),
            "heavy": rng.random() < 0.2,
            "once": rng.random() < 0.7,
            "effect": effect(Effect, rng, word),
        }
    if sort == "weapon":
        traits = ("energy", "at-least-one", "one-more-if-any", "overcharges", "burns")
        stock = rng.choice([{"deck": "red"}, {"deck": "crafted", "recipe": ["tool", "cloth"]}])
        numbers = {"copies": 2, "ammo": rng.choice([1, 20]), "rerolls": rng.choice([0, 3])}
        return stock | numbers | {it: rng.choice(coin) for it in traits}
    if sort == "event":
        return {
            "copies": 3,
            "exit": rng.randint(1, 4),
            "moves": rng.choice([[], "all", "adult"]),
            rng.choice(["returns", "leaves-the-game"]): rng.choice(coin),
            "effect": effect(EventEffect, rng, word),
        }
    if sort == "attack":
        return {
            "copies": 4,
            "endurance": rng.choice([1, 9, "retreat"]),
            "hits-for": rng.choice(["all", ["creeper", "adult"]]),
            "effect": effect(AttackEffect, rng, word),
        }
    deck = rng.choice(["personal", "corporate", "solo-and-coop"])
    return {"deck": deck, "signal": rng.choice(coin), "goal": effect(Goal, rng, word)}


def sound_card(sort, rng, word=None):
    """One that is not refused."""
    for _ in range(100):
        table = WORDS | card(sort, rng, word)
        try:
            load("nemesis", {sort: {"mine": table}})
        except GamenightError:
            continue
        return table
    raise AssertionError(f"No {sort} can have the verb {word}.")


def house_rules(rng):
    counts = {"item": 12, "weapon": 1, "event": 4, "attack": 3, "objective": 6}
    return {
        sort: {f"my-{sort}-{letter}": sound_card(sort, rng) for letter in "abcdefghijkl"[:count]}
        for sort, count in counts.items()
    }
