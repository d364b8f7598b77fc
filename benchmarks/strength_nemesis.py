"""Watches a game of Nemesis between bots: its blunders, and what the model made of turn 6."""

from collections import Counter
from random import Random
from typing import Final

from gamenight import Game, Match
from gamenight.core.chance import PairedDice, Step
from gamenight.games.nemesis.bots.costs.risks import NoiseDie
from gamenight.games.nemesis.bots.knowledge import kit
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.knowledge.recollection import Recollection
from gamenight.games.nemesis.bots.plans.aims import wants_its_own_death
from gamenight.games.nemesis.bots.players import Expert
from gamenight.games.nemesis.effects.trade import Confirm
from gamenight.games.nemesis.engine import ids
from gamenight.games.nemesis.engine.rules.objectives import ChooseObjectives
from gamenight.games.nemesis.engine.rules.setup import ChooseRole
from gamenight.games.nemesis.engine.rules.turn import Round
from gamenight.games.nemesis.engine.rules.weapons import loaded, weapons
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.report import stream

FORECAST_TURN: Final = 6
_EARLY: Final = 7  # turns
_LOUD: Final = 0.5  # the chance of an encounter at a noise roll

# Each count, with the one that it is a share of.
COUNTS: Final = {
    "does nothing for a whole turn": "turns up to the seventh",
    "keeps the objective that wants its own death": "such objectives dealt",
    "lies about an engine": "claims about an engine",
    "runs from one Adult, with two armed allies there": "goes in such a fight",
    "ends a turn with no card, amid noise": "passes",
    "passes in a fire, with a card to leave by": "passes",
    "follows another into slime": "moves",
    "drops its only loaded weapon": "games",
    "makes a trade": "games",
    "uses the Decoy": "games",
    "drafts the Scientist": "times that he is offered",
    "revives a friend": "games",
}


class Watch:
    """`forecasts` has the chance that the model gave each seat that was awake."""

    def __init__(self, game: Game, bots: list[str], seed: int) -> None:
        self.counts: Counter[str] = Counter(games=1)
        self.forecasts: dict[int, float] = {}
        self._begun: set[tuple[int, int]] = set()
        self._dead: set[int] = set()
        self._heard = 0
        self.match = Match(
            game,
            bots,
            seed=seed,
            chance=PairedDice(seed, stream),
            recorded=False,
            listeners=[self._step],
        )
        self.match.play_bots()

    def _step(self, step: Step) -> None:
        seat, action = step
        if seat < 0:
            return
        s = self.match.state
        assert isinstance(s, GameState)
        self._listen(s)
        dead = {at for at, it in enumerate(s.crew) if it.status == ids.DEAD}
        self.counts["revives a friend"] += len(self._dead - dead)
        self._dead = dead
        if s.turn == FORECAST_TURN and not self.forecasts:
            for at, character in enumerate(s.crew):
                if character.is_awake():
                    self.forecasts[at] = Expert(Random(0)).chance(self.match.perspective(at))
        if isinstance(s.stack[-1], ChooseRole):
            offered = [s.action_to_string(it) for it in s.legal_actions()]
            self.counts["times that he is offered"] += any("scientist" in it for it in offered)
            self.counts["drafts the Scientist"] += "scientist" in s.action_to_string(action)
        elif s.crew[seat].is_about():
            self._choice(Outlook(s, seat, Recollection(), False), action)

    def _listen(self, s: GameState) -> None:
        for line in self.match.talk[self._heard :]:
            words = line.get("claim", "").split()
            if line["kind"] == "claim" and words[0] == "engine":
                self.counts["claims about an engine"] += 1
                truth = s.engines[int(words[1]) - 1]
                self.counts["lies about an engine"] += words[2] != ids.CONDITIONS[truth]
        self._heard = len(self.match.talk)

    def _choice(self, o: Outlook, action: int) -> None:
        s, counts, step = o.s, self.counts, o.s.stack[-1]
        text = s.action_to_string(action)
        counts["uses the Decoy"] += text == "use decoy"
        counts["makes a trade"] += isinstance(step, Confirm) and text == "accept"
        if s.notation.has_verb(action, "drop"):
            only = weapons(s, o.seat) == loaded(s, o.seat) == [s.operand[action]]
            counts["drops its only loaded weapon"] += only
        if isinstance(step, ChooseObjectives):
            fatal = [it for it in o.me.objectives if wants_its_own_death(o, it)]
            counts["such objectives dealt"] += len(fatal)
            counts["keeps the objective that wants its own death"] += s.operand[action] in fatal
        if isinstance(step, Round):
            self._round(o, text)
        if s.declared and s.notation.texts[s.declared[0]] in ("move", "careful-move"):
            room = s.operand[action]
            counts["moves"] += s.notation.has_verb(action, "room")
            if s.notation.has_verb(action, "room") and s.tile(room) == kit.SLIME_ROOM:
                follows = bool(s.characters_in(room)) and not o.me.slimed
                counts["follows another into slime"] += follows

    def _round(self, o: Outlook, text: str) -> None:
        s, counts = o.s, self.counts
        if s.turn <= _EARLY and (o.seat, s.turn) not in self._begun:
            self._begun.add((o.seat, s.turn))
            counts["turns up to the seventh"] += 1
            counts["does nothing for a whole turn"] += text == "pass"
        if text == "pass":
            counts["passes"] += 1
            loud = NoiseDie(o).encounter(o.here, s.noise) > _LOUD
            counts["ends a turn with no card, amid noise"] += loud and not o.me.hand
            able = s.notation.id_of("move") in s.legal_actions() and not s.in_combat(o.seat)
            counts["passes in a fire, with a card to leave by"] += s.is_burning(o.here) and able
        kinds = [s.rules.kind_of[it] for it in s.intruders_in(o.here)]
        armed = [it for it in s.characters_in(o.here) if loaded(s, it)]
        if s.rules.coop and kinds == [s.rules.common_kind] and len(armed) > 2 and o.seat in armed:
            counts["goes in such a fight"] += 1
            counts["runs from one Adult, with two armed allies there"] += text == "move"
