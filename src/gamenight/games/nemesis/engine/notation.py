"""The text and the id of every action. An action is a verb, and perhaps something that it names."""

from typing import Final

from gamenight.core.engine.actions import Actions
from gamenight.core.errors import GamenightError
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.ids import NONE, Table
from gamenight.games.nemesis.engine.names import Names
from gamenight.games.nemesis.engine.ship import CORRIDORS, ROOMS


class Verb:
    """Actions of a pack's own, one for each word. `notation.own[name]` has their ids."""

    def __init__(self, name: str, words: Table, chance: bool = False) -> None:
        self.name, self.words, self.chance = name, words, chance


class Notation:
    """Each verb is a list that gives the action's id: `room[6]`, or `item[item]`.

    `verb` and `operand` lead back from an action to its verb, and to the id or number it names.
    Every action of the `released` names keeps its id. New decisions follow the released decisions,
    and new chance outcomes follow the released outcomes.
    """

    def __init__(self, names: Names, released: Names, verbs: list[Verb]) -> None:
        self.actions = Actions()
        self.texts = self.actions.texts
        self.verb: list[str] = []
        self.operand: list[int] = []
        self._new: list[tuple[str, str, int, list[int]]] = []
        self._is_chance = False
        now, old = names, released

        # What a round can start with
        self.basic = self._pieces("", now.basic_actions, old.basic_actions)
        self.play = self._pieces("play", now.action_cards, old.action_cards)
        self.use = self._pieces("use", now.usable_items, old.usable_items)
        self.intrude = self._pieces("intrude", now.intruder_cards, old.intruder_cards)
        self.drop = self._pieces("drop", now.items, old.items)
        self.launch = self._add("launch")
        self.wait = self._add("wait")
        self.step_out = self._add("step-out")
        self.pass_ = self._add("pass")

        # Targets
        ways = self._pieces("way", now.ways, old.ways)
        self.room = self._numbers("room", ROOMS)
        self.through = self._words("through", CORRIDORS)
        self.corridor = self._words("corridor", CORRIDORS)
        self.intruder = self._pieces("intruder", now.intruders, old.intruders)
        self.eggs = self._add("eggs", "", len(now.intruders))
        self.player = self._words("player", _PLAYERS)
        self.together = self._words("with-player", _PLAYERS)
        self.item = self._pieces("item", now.items, old.items)
        self.card = self._pieces("card", now.cards, old.cards)
        self.wound = self._pieces("wound", now.wounds, old.wounds)
        self.deck = self._words("deck", ids.COLOURS[: ids.WHITE])
        self.pod = self._numbers("pod", ids.PODS)
        self.destination = self._words("destination", ids.DESTINATIONS)
        self.exit = self._numbers("exit", 4)
        self.make = self._pieces("make", now.products, old.products)

        # Other choices
        self.pay = self._pieces("pay", now.action_cards, old.action_cards)
        self.discard = self._pieces("discard", now.cards, old.cards)
        self.discard_intruder_card = self._pieces("discard", now.intruder_cards, old.intruder_cards)
        self.keep_item = self._pieces("keep", now.found_items, old.found_items)
        self.keep_objective = self._pieces("keep", now.objectives, old.objectives)
        self.character = self._pieces("character", now.characters, old.characters)
        self.give = self._pieces("give", now.items, old.items)
        self.set_engine = self._words("set", ids.CONDITIONS)
        self.resolve_event = self._pieces("resolve", now.events, old.events)
        self.resolve_attack = self._pieces("resolve", now.attacks, old.attacks)
        self.bury_attack = self._pieces("put-under", now.attacks, old.attacks)
        self.leave_on_top = self._add("leave-on-top")
        self.put_under = self._add("put-under")
        self.reroll = self._add("reroll")
        self.accept = self._add("accept")
        self.done = self._add("done")
        self.decline = self._add("decline")
        self.released_decisions = len(self.texts)
        self._add_the_new()
        self.own = {it.name: self._words(it.name, it.words) for it in verbs if not it.chance}
        self.way = {name: ways[at] for at, name in enumerate(now.ways)}
        self.item_named = dict(zip(now.items, self.item, strict=True))
        self.target = [*self.intruder, self.eggs]  # of a shot or a blow

        # Chance
        self._is_chance = True
        self.berth = self._numbers("berth", ids.PODS)
        self.deal = self._pieces("deal", now.objectives, old.objectives)
        self.reveal = self._pieces("reveal", now.characters, old.characters)
        self.draw = self._pieces("draw", now.cards, old.cards)
        self.draw_intruder_card = self._pieces("draw", now.intruder_cards, old.intruder_cards)
        self.tile = self._pieces("tile", now.face_down_tiles, old.face_down_tiles)
        self.exploration = self._pieces("exploration", now.explorations, old.explorations)
        self.noise = self._words("noise", ids.NOISE_FACES)
        self.combat = self._words("combat", ids.COMBAT_FACES)
        self.token = self._pieces("token", now.tokens, old.tokens)
        self.bag = self._pieces("bag", now.kinds, old.kinds)
        self.attack = self._pieces("attack", now.attacks, old.attacks)
        self.event = self._pieces("event", now.events, old.events)
        self.serious = self._pieces("serious", now.wounds, old.wounds)
        self.find = self._pieces("find", now.found_items, old.found_items)
        self.scan_clean = self._add("scan", "clean", ids.CLEAN)
        self.scan_infected = self._add("scan", "infected", ids.INFECTED)
        self.weakness = self._pieces("weakness", now.weaknesses, old.weaknesses)
        self.engine = self._words("engine", ids.CONDITIONS)
        self.coordinates = self._words("coordinates", ids.COORDINATES)
        self.shown = self._pieces("shown", now.objectives, old.objectives)
        self._add_the_new()
        self.own |= {it.name: self._words(it.name, it.words) for it in verbs if it.chance}

    def id_of(self, text: str) -> int:
        action = self.actions.find(text)
        assert action is not None, text
        return action

    def has_verb(self, action: int, verb: str) -> bool:
        return self.verb[action] == verb

    def named(self, actions: tuple[int, ...], verb: str) -> list[int]:
        """The operands of those actions that have this verb."""
        return [self.operand[it] for it in actions if self.verb[it] == verb]

    def _add(self, verb: str, word: str = "", operand: int = NONE) -> int:
        if self.actions.find(f"{verb} {word}") is not None:
            raise GamenightError(f"Two pieces of Nemesis are called {word!r}. Rename one.")
        self.verb.append(verb)
        self.operand.append(operand)
        if self._is_chance:
            return self.actions.chance(verb, [word])
        return self.actions.decision(verb, [word])

    def _words(self, verb: str, words: Table) -> list[int]:
        return [self._add(verb, word, at) for at, word in enumerate(words)]

    def _numbers(self, verb: str, last: int) -> list[int]:
        """For things that count from 1."""
        return [NONE] + [self._add(verb, str(it), it) for it in range(1, last + 1)]

    def _pieces(self, verb: str, names: Table, released: Table) -> list[int]:
        """A released piece that is not in this game still has its action, which is never legal."""
        actions = [NONE] * len(names)
        for name in released:
            if name in names:
                actions[names.index(name)] = self._add(verb, name, names.index(name))
            else:
                self._add(verb, name)
        for piece, name in enumerate(names):
            if name and name not in released:
                self._new.append((verb, name, piece, actions))
        return actions

    def _add_the_new(self) -> None:
        for verb, name, piece, actions in self._new:
            actions[piece] = self._add(verb, name, piece)
        self._new = []


_PLAYERS: Final[Table] = tuple([str(seat + 1) for seat in range(ids.MOST_PLAYERS)])
