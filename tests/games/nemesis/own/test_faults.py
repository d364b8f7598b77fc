"""A fault in a card gets its line and its fix."""

import pytest

import gamenight
from gamenight import GamenightError
from gamenight.core.house_rules import rule_file
from gamenight.games.nemesis import Nemesis

WORDS = 'title = "Mine"\ntext = "It does that."\n'
ITEM = f'[item.mine]\n{WORDS}deck = "red"\n'
ATTACK = f"[attack.mine]\n{WORDS}endurance = 2\n"
OBJECTIVE = f'[objective.mine]\n{WORDS}deck = "personal"\n'


def refusal(text):
    with pytest.raises(GamenightError) as caught:
        rule_file.settle(Nemesis, {}, text)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (ITEM + 'effect = "wahs"', 5, "'wahs' is no verb. Did you mean 'wash'? Choose from: "),
        (ITEM.replace("item", "itme"), 1, "'itme' is no sort of card. Did you mean 'item'?"),
        (ITEM.replace("item", "room"), 1, "Choose from: item, weapon, event, attack, objective."),
        (ITEM + 'effect = "hunt"', 5, "'hunt' is a verb for another sort of card"),
        (ITEM + 'effect = "hibernate"', 5, "is no verb"),
        (ITEM + 'effect = "draw-cards"', 5, "lacks its count. Write { draw-cards = ... }."),
        (ITEM + "effect.draw-cards = 40", 5, "is 40. Make it a whole number from 1 to 3."),
        (ITEM + "effect.draw-cards = true", 5, "Make it a whole number"),
        (ITEM + "effect.throw-grenade.injuries = 1", 5, "lacks its others"),
        (ITEM + "effect.wash = 1", 5, 'It takes nothing, so write only "wash".'),
        (ITEM + 'effect = ["wash", "move"]', 5, "Make it one verb"),
        (ITEM + 'effect.either = ["wash", "move"]', 5, "two or more ways, each with a name"),
        (ITEM + 'effect.either.a = "wash"\neffect.either.load = "move"', 6, "Rename it."),
        (ITEM + 'effect.for-patient = "scan-hand"', 5, "takes only treatments"),
        (ITEM + 'effect.then-pass = "tase"', 5, "Put it outermost."),
        (ITEM + 'effect.then-pass.then-pass = "wash"', 5, "another then-pass within it"),
        (ITEM + "effect" + ".then-draw" * 5 + ' = "wash"', 5, "past 4 deep"),
        (ITEM + "".join(f'effect.either.{it} = "wash"\n' for it in "abcdefgh"), 12, "past 8 verbs"),
        (ITEM + 'effect = "wash"\ncopise = 2', 6, "no key 'copise'. Did you mean 'copies'?"),
        (ITEM + 'effect = "wash"\ncopies = 100', 6, "from 0 to 99"),
        (ITEM + 'effect = "wash"\ncost = 1979-05-27', 6, "Make it a word in quotes"),
        (ITEM + 'effect = "wash"\nrecipe = ["tool", "tool"]', 6, 'both deck = "crafted" and'),
        (ITEM + 'cancels = "attack"\ncost = 1', 6, "Take out its cost."),
        (ITEM + f"icon = {[1] * 200}", 1, "more than 100 values"),
        (ITEM, 1, "does nothing"),
        (ITEM.replace("mine", "medkit"), 1, "The name 'medkit' is taken."),
        (ITEM.replace("mine", "hoarder"), 1, "is taken"),
        (ITEM.replace("mine", '"<b>"'), 1, "cannot be a name"),
        (ITEM.replace("item.mine", "item"), 2, "heading such as [item.my-card]"),
        (ITEM.replace("item", "items"), 1, "heading such as [item.my-card]"),
        (ITEM.replace("Mine", "M" * 41), 2, "has 41 characters. Shorten it to 40."),
        (ITEM.replace("that", "\\u001b[2J"), 3, "control character"),
        (ITEM.replace("that", "\\u202e"), 3, "control character"),
        ('[item.mine]\ntitle = "Mine"', 1, "lacks its text"),
        (ITEM + 'icon = "tool"\n' + ATTACK, 6, "The name 'mine' is taken."),
        (ATTACK + 'effect = "spit"\nhits-for = [\n"adult",\n"adlut"]', 8, "Did you mean 'adult'?"),
        (OBJECTIVE + 'goal.all-of = ["all-explored"]', 5, "Give it 2 or more."),
        (OBJECTIVE + 'goal.leave-with = "corpse-5"', 5, "Choose from: "),
        ("".join(f"[item.a{it}]\n" for it in range(101)), 1, "101 cards. Keep 100 or fewer."),
        ('species = "intruders"', 1, "species is an option, not a house rule."),
    ],
)
def test_a_fault_has_its_line_and_its_fix(text, line, words):
    message = refusal(text)
    assert message.startswith(f"Line {line}: ")
    assert words in message
    assert message.isprintable()


@pytest.mark.parametrize(
    ("more", "least"),
    [
        ('once = false\neffect = "open-or-close-door"', 1),
        ("once = false\neffect.draw-cards = 2", 3),
        ('once = false\neffect.either = { a = "wash", b = { then-draw = "swap-cards" } }', 3),
        ('once = false\neffect = "motivate"', 6),  # a crew could take turns at it
        ('once = false\neffect = "search-any-deck"', 2),  # it could keep finding Synthetic Food
        ('effect = "search-any-deck"', 1),  # it could keep finding itself
        ("effect.draw-cards = 3", 2),  # Storage could keep finding it
    ],
)
def test_an_item_that_could_be_used_for_ever_is_refused_with_the_cost_that_mends_it(more, least):
    assert f"Make its cost {least} or more" in refusal(f"{ITEM}cost = {least - 1}\n{more}")
    assert refusal(f"{ITEM}cost = {least - 1}\n{more}").startswith("Line 5: ")
    mended = f"{ITEM}cost = {least}\n{more}"
    assert rule_file.settle(Nemesis, {}, mended)[1] == []
    assert "for ever" in refusal(f"{mended}\n[costs.items]\nmine = {least - 1}")


def test_an_item_that_ends_in_a_pass_or_never_comes_back_is_no_loop():
    rule_file.settle(Nemesis, {}, f"{ITEM}once = false\neffect.then-pass.draw-cards = 3")
    crafted = ITEM.replace("red", "crafted") + 'recipe = ["tool", "tool"]\neffect.draw-cards = 3'
    assert rule_file.settle(Nemesis, {}, crafted)[1] == []


def test_an_attack_that_could_set_itself_off_for_ever_is_refused():
    message = refusal(f'{ATTACK}hits-for = ["creeper", "adult"]\neffect.transform = "adult"')
    assert message.startswith("Line 5: attack.mine could attack for ever")
    assert message.endswith("Take adult out of hits-for.")


def test_a_mapping_that_holds_itself_is_refused():
    card = {}
    card["effect"] = card
    with pytest.raises(GamenightError, match="more than 100 values"):
        gamenight.load("nemesis", {"item": {"mine": card}})
