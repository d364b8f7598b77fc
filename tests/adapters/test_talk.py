"""The talk environments: what an agent may say, what it hears, and what it must not learn."""

import copy
import pickle
import warnings
from collections import Counter
from random import Random

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import check_env

import gamenight
from gamenight import GamenightError, IllegalAction, Match, Say
from gamenight.adapters import pettingzoo as silent
from gamenight.adapters.talk import gymnasium as single
from gamenight.adapters.talk.bot import TalkingBot
from gamenight.adapters.talk.pettingzoo import env, raw_env
from gamenight.adapters.talk.scores import scores
from gamenight.adapters.talk.speech import Draft
from gamenight.core.talk.lines import is_answer
from gamenight.games.nemesis.engine.ids import DEAD
from tests.games.nemesis.story import aboard, pilot, scout, soldier
from tests.talkers import Idler, Moody

with warnings.catch_warnings():
    # PettingZoo's tests import one of its own games in a way that it has deprecated.
    warnings.filterwarnings("ignore", "The old environment creation API", DeprecationWarning)
    from pettingzoo.test import api_test, seed_test

LOOKED = {"engines": ["damaged", "working", None], "engines_seen": [[0], [1], []]}


def seated(make=raw_env, ship=None, **settings):
    """Three seats at the first go. Seat 0 may speak, and then moves."""
    state = aboard(scout(), pilot(), soldier(), **ship or {}).state
    table = make("nemesis", players=3, characters=["scout", "pilot", "soldier"], **settings)
    table.reset(seed=1, options={"position": state.position()})
    return table


def play(table, *texts):
    labels = table.action_labels
    return [table.step(labels.index(text)) for text in texts][-1]


def legal(table):
    if isinstance(table, raw_env):
        mask = table.observe(table.agent_selection)["action_mask"]
    else:
        mask = table.action_masks()
    labels = table.action_labels
    return [labels[it] for it in np.flatnonzero(mask)]


def heard(table, seat):
    """What is not 0 in the parts about talk."""
    row, labels = table.observe(f"player_{seat}")["observation"], table.observation_labels
    return {labels[at]: row[at] for at in np.flatnonzero(row) if labels[at].startswith("talk_")}


def random_steps(table, seed):
    rng = Random(seed)
    while not table.game_state.is_terminal():
        action = rng.choice(np.flatnonzero(table.observe(table.agent_selection)["action_mask"]))
        yield action
        table.step(action)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1, "max_turns": 1},
        {"players": 3, "max_turns": 1, "shaped": True, "auto_pay": True},
        pytest.param({"players": 2, "mode": "coop"}, marks=pytest.mark.lengthy),
        pytest.param(
            {"players": 5, "species": "carnomorphs", "modules": ["medic"], "max_turns": 3},
            marks=pytest.mark.lengthy,
        ),
    ],
    ids=lambda it: str(it["players"]),
)
def test_the_peers_own_checks_pass(options):
    check_env(single.env("nemesis", seat=None, render_mode="ansi", **options))
    api_test(env("nemesis", **options), 10_000)
    seed_test(lambda: env("nemesis", **options), 10_000)


def test_the_id_is_its_own_and_the_game_s_numbers_come_first():
    table = pettingzoo.make("aec", "gamenight/nemesis-talk-v0", players=3).unwrapped
    other = gymnasium.make("gamenight/nemesis-talk-v0", players=3)
    assert other.action_space == table.action_space("player_0")
    plain = silent.raw_env("nemesis", players=3)
    for labels in ("action_labels", "observation_labels"):
        ours, theirs = getattr(table, labels), getattr(plain, labels)
        assert ours[: len(theirs)] == theirs
        assert len(set(ours)) == len(ours) > len(theirs)


def test_a_game_without_talk_has_no_such_environment():
    assert "gamenight/fishy-talk-v0" not in gymnasium.registry
    with pytest.raises(GamenightError, match="Fishy Tactics has no table talk"):
        env("fishy")


def test_a_claim_is_one_step_and_replaces_the_last_on_its_topic():
    table = seated()
    assert heard(table, 0) == {"talk_cue[speak]": 1}
    play(table, "say engine 1 working")
    assert "pass" in legal(table)
    assert heard(table, 1) == {"talk_said[+2, engine 1 working]": 2}
    play(table, "pass", *["done"] * ("done" in legal(table)))
    while "say nothing" not in legal(table):
        play(table, legal(table)[-1])
    play(table, "say engine 1 damaged")
    assert heard(table, 2) == {"talk_said[+1, engine 1 damaged]": 2}


def test_an_offer_is_made_word_by_word_and_in_private_until_it_is_whole():
    table = seated()
    play(table, "say offer {give} for {take}", "say word medkit", "say word grenade")
    assert legal(table) == ["say to +1", "say to +2"]
    assert heard(table, 0)["talk_draft[say word grenade]"] == 3
    assert heard(table, 2) == {}
    play(table, "say to +2")
    assert (table.agent_selection, legal(table)[:2]) == ("player_2", ["say nothing", "say accept"])
    assert heard(table, 2) == {
        "talk_said[+1, offer {give} for {take}]": 2,
        "talk_to[+1, offer {give} for {take}]": 1,
        "talk_words[+1, 1, medkit]": 1,
        "talk_words[+1, 2, grenade]": 1,
        "talk_cue[answer]": 1,
        "talk_asker[+1]": 1,
        "talk_question[say offer {give} for {take}]": 1,
        "talk_question[say word medkit]": 2,
        "talk_question[say word grenade]": 3,
    }
    play(table, "say accept")
    said = [(it.seat, it.phrase, it.to, it.reply_to) for it in table.talk(1)]
    assert said == [(0, "offer medkit for grenade", 2, None), (2, "accept", 0, 0)]


def test_a_question_to_all_is_put_to_each_in_turn():
    table = seated()
    play(table, "say ask engine 2", "say to all")
    for agent, answer in [("player_1", "say nothing"), ("player_2", "say unknown")]:
        assert (table.agent_selection, len(legal(table))) == (agent, 5)
        play(table, answer)
    assert (table.agent_selection, "pass" in legal(table)) == ("player_0", True)


def test_every_line_of_the_phrasebook_can_be_said_and_every_draft_is_accepted():
    table = seated()
    match, words = table.match, table._observer.vocabulary
    assert sorted(words.spellings) == sorted(match.phrasebook.phrases())
    for seat, phrase in [(0, "promise egg"), (0, "promise nest"), (1, "promise signal")]:
        match.say(phrase, seat)
    for phrase in ("engine 1 working", "engine 1 damaged", "plan pod"):
        match.say(phrase, 1)

    def finished(steps):
        """All lines that begin so, with only the first two words for a blank."""
        draft = Draft(words, table.talk(0), 0)
        for step in steps:
            draft.take(step)
        some = [it for it in draft.options if not words.first_word + 1 < it < words.to_all]
        return [it for step in some for it in finished([*steps, step])] if some else draft.said()

    lines = finished([])
    for line in lines:
        assert match.conversation.compose(line, 0)
    citing = {it for it in lines if it.reply_to is not None and "retract" not in it.phrase}
    assert citing == {
        Say("accuse promise", 1, 2),
        *(Say("accuse lie engine 1", 1, 3), Say("accuse lie engine 1", 1, 4)),
        Say("accuse lie plan", 1, 5),
    }
    assert {it.reply_to for it in lines if it.phrase == "retract far"} == {0, 1}


def test_a_promise_that_is_taken_back_no_longer_stands():
    table = seated()
    play(table, "say promise egg", "say to all")
    assert heard(table, 0) == {"talk_said[me, promise egg]": 2}
    table.match.say("retract far", 0)
    assert heard(table, 0) == {"talk_said[me, retract far]": 2}


def test_an_agent_that_talks_whenever_it_can_says_two_lines_a_turn_and_the_game_ends():
    table = raw_env("nemesis", players=3, max_turns=2)
    table.reset(seed=1)
    for _ in random_steps(table, 1):
        pass
    unasked = Counter((it["seat"], it["turn"]) for it in table.match.talk if not is_answer(it))
    assert max(unasked.values()) == 2
    assert Match.from_record(table.match.record()).talk == table.match.talk


def test_nobody_talks_alone_or_from_the_grave():
    solo = raw_env("nemesis", players=1, max_turns=1)
    solo.reset(seed=1)
    assert max(random_steps(solo, 1)) < solo.game.num_distinct_actions()
    table = seated()
    table.game_state.crew[1].status = DEAD
    play(table, "say ask plan", "say to all")
    assert table.agent_selection == "player_2"


def test_twins_that_differ_in_secrets_give_a_seat_the_same():
    table = raw_env("nemesis", players=3, max_turns=2)
    table.reset(seed=2)
    cues = 0
    for number, action in enumerate(random_steps(table, 2)):
        seat, is_talk = number % 3, action >= table.game.num_distinct_actions()
        if not is_talk or (cues := cues + 1) % 3:
            continue
        twin = copy.deepcopy(table)
        twin.game_state = twin.match.state = table.game_state.resample(seat, Random(number))
        assert twin.game_state.position() != table.game_state.position()
        real = copy.deepcopy(table)
        for it in (real, twin):
            it.step(action)
        assert twin.agent_selection == real.agent_selection
        for key, array in real.observe(f"player_{seat}").items():
            assert (twin.observe(f"player_{seat}")[key] == array).all()
    assert cues > 20


def test_temperaments_are_dealt_and_show_only_in_what_is_said():
    twins = [
        seated(single.env, opponents=Moody, temperaments=[it, "calm"]) for it in ("calm", "cross")
    ]
    one, other = (play(it, "say ask health") for it in twins)
    assert (one[0] == other[0]).all()
    assert pickle.dumps(one[1:]) == pickle.dumps(other[1:])
    for table in twins:
        play(table, "say to +1")
    assert [it.talk(0)[1].phrase for it in twins] == ["health clean", "health infected"]
    assert set(seated(single.env).match.temperaments[1:]) <= {"loyal", "loner", "schemer"}


@pytest.mark.parametrize(
    ("claim", "trusted"), [("engine 2 working", True), ("engine 2 damaged", False)]
)
def test_bots_answer_an_agent_and_judge_its_claims(claim, trusted):
    table = seated(single.env, LOOKED, temperaments=["loyal", "loyal"])
    play(table, f"say {claim}")
    table.match.say("request check engine 3", 0, to=1)
    assert (table.talk(0)[-1].phrase != "no distrust") == trusted
    table = seated(single.env, LOOKED, temperaments=["loyal", "loyal"])
    observation, *_ = play(table, "say ask engine 2", "say to +1")
    assert observation[table.observation_labels.index("talk_said[+1, engine 2 working]")]


@pytest.mark.parametrize("action", ["pass", "say accept", "say retract far", "say to all"])
def test_an_illegal_action_changes_nothing(action):
    table, other = seated(), seated(single.env, opponents=Idler)
    before = legal(table)
    with pytest.raises(IllegalAction, match="say nothing"):
        play(table, action)
    assert play(other, action)[-1]["illegal_action"]
    assert legal(table) == legal(other) == before


def test_bad_settings_are_explained():
    with pytest.raises(GamenightError, match="one for each opponent"):
        single.env("nemesis", players=3, temperaments="loyal")
    with pytest.raises(GamenightError, match="schemer"):
        seated(single.env, temperaments=["shemer", None])
    table = seated()
    play(table, "say nothing", "move")
    with pytest.raises(GamenightError, match="nothing pending"):
        table.reset(options={"position": table.game_state.position()})


def test_a_copy_plays_on_alike_from_the_middle_of_a_line_only_if_it_was_seeded():
    def rest(table):
        while not table.game_state.is_terminal():
            play(table, "pass" if "pass" in legal(table) else legal(table)[0])
        return table.match.record()

    table = seated(single.env, max_turns=1)
    play(table, "say ask plan")
    assert rest(pickle.loads(pickle.dumps(table))) == rest(table)
    unseeded = env("nemesis", max_turns=1).unwrapped
    unseeded.reset()
    dice = [copy.deepcopy(unseeded).match.chance._rng.random() for _ in range(2)]
    assert dice[0] != dice[1]


class Noting(TalkingBot):
    def __init__(self):
        super().__init__(Random(1))
        self.asked = []

    def act(self, observation, mask):
        self.asked.append((observation.tobytes(), mask.tobytes()))
        return self.rng.choice(np.flatnonzero(mask))


def test_a_seated_policy_is_asked_just_what_the_environment_asks():
    table = single.env("nemesis", players=3, seat=1, max_turns=2)
    agent, bot = Noting(), Noting()
    observation, info = table.reset(seed=3)
    while "outcome" not in info:
        observation, *_, info = table.step(agent.act(observation, info["action_mask"]))
    match = Match(table.game, ["casual", bot, "casual"], seed=table.match._seed)
    match.play_bots()
    assert bot.asked == agent.asked
    assert any(it["seat"] == 1 for it in match.talk)


def test_a_seated_policy_that_ignores_its_mask_is_told():
    class Stubborn(TalkingBot):
        def act(self, observation, mask):
            return -1

    with pytest.raises(IllegalAction, match=r"Stubborn\.act returned -1"):
        Match(gamenight.load("nemesis", players=2), [Stubborn, Idler], seed=1).play_bots()


def test_the_scores_count_lies_challenges_and_promises():
    state = aboard(scout(), pilot(), soldier(), options={"max_turns": 5}, **LOOKED).state
    match = Match(state.game, position=state.position(), seed=1)
    lie, truth = match.say("engine 1 working", 0), match.say("engine 2 working", 1)
    match.say("engine 2 damaged", 2)  # a guess
    match.say("health infected", 0)
    match.say("accuse lie engine 1", 1, reply_to=lie)
    match.say("accuse lie engine 2", 2, reply_to=truth)
    match.say("promise check coordinates", 2)
    with pytest.raises(GamenightError, match="not over"):
        scores(match)
    while not match.state.is_terminal():
        match.play(Idler().choose(match.perspective(match.state.actor)))
    assert [{name: n for name, n in it.items() if n} for it in scores(match)] == [
        {"claims": 2, "lies": 2, "lies_caught": 1, "truths_heard": 1},
        {"claims": 1, "lies_heard": 2, "lies_challenged": 1},
        {"claims": 1, "lies_heard": 2, "truths_heard": 1, "truths_challenged": 1}
        | {"promises_broken": 1},
    ]


@pytest.mark.parametrize(("turns", "broken"), [(3, 0), (4, 1)])
def test_a_promise_that_is_taken_back_too_late_stays_broken(turns, broken):
    state = aboard(scout(), pilot(), options={"max_turns": 6}).state
    match = Match(state.game, position=state.position(), seed=1)
    match.say("promise check coordinates", 0)
    then = match.state.turn + turns
    while match.state.turn < then:
        match.play(Idler().choose(match.perspective(match.state.actor)))
    match.say("retract busy", 0)
    while not match.state.is_terminal():
        match.play(Idler().choose(match.perspective(match.state.actor)))
    assert scores(match)[0]["promises_broken"] == broken
