"""The reference finds an entry by the words that a player would use."""

import gamenight
from gamenight.games.nemesis.text.browser import primer
from tests.browser.bridge import Rigged
from tests.games.nemesis.story import aboard, scout

WANTED = {
    "hibernate": "Hibernating",
    "hibernation": "Hibernating",
    "How do I hibernate?": "Hibernating",
    "hibern": "Hibernating",
    "cryo": "Hibernating",
    "slept": "Hibernating",
    "alternative board": "The alternative board",
    "twin corridor": "The alternative board",
    "explore": "Exploring",
    "trade": "Trading",
    "payment": "Paying",
    "searches": "Searching and items",
    "escaped": "Escape pods",
    "evacuation": "Escape pods",
    "self destruct": "Self-destruct",
    "contaminated": "Contamination and larvae",
    "infections": "Contamination and larvae",
    "dying": "Wounds and death",
    "healing": "Wounds and death",
    "injuries": "Killing an intruder",
    "aliens": "Killing an intruder",
    "weakness": "The Nest and weaknesses",
    "revived": "Revival",
    "vents": "Technical corridors",
    "reloading": "Weapons and ammo",
    "recipes": "Crafting",
    "coop": "Solo and co-op",
    "dice": "Combat die",
    "interrupting": "Interruption",
    "armoury": "Armory",
    "armour": "Armor",
    "grenades": "Grenade",
}
_FOUND = """(field, queries) => queries.map((typed) => {
  field.value = typed;
  field.dispatchEvent(new Event("input"));
  return [...document.querySelectorAll(".findings strong")].map((it) => it.textContent);
})"""


def test_an_entry_is_found_by_any_form_of_its_words_and_by_other_names(visit):
    visitor = visit()
    visitor.sit(Rigged(aboard(scout()).state, []))
    visitor.button("Reference").click()
    field = visitor.page.get_by_label("Search", exact=True)
    found = dict(zip(WANTED, field.evaluate(_FOUND, list(WANTED)), strict=True))
    assert {typed: names for typed, names in found.items() if WANTED[typed] not in names} == {}
    assert found["hibernate"][0] == "Hibernating"
    assert field.evaluate(_FOUND, ["zebra", "constructor", "?"]) == [[], [], []]


def test_keywords_belong_to_topics():
    topics = dict(primer.topics(gamenight.load("nemesis").ruleset, {}))
    assert primer.KEYWORDS.keys() <= topics.keys()
