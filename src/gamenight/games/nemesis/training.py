"""Self-play for `gamenight train nemesis`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache
from math import exp
from pathlib import Path
from random import Random
from typing import ClassVar, Final

from gamenight.bots.coach import Coach, Episode, Position, Trial
from gamenight.core.chance import PairedDice
from gamenight.core.definition.bot import Bot
from gamenight.core.engine.memory import Line, Say
from gamenight.core.engine.state import Perspective, State
from gamenight.core.jsontypes import Json
from gamenight.core.match import Match
from gamenight.games.nemesis.bots import deciding
from gamenight.games.nemesis.bots.choices.planner import Option
from gamenight.games.nemesis.bots.knowledge.outlook import Outlook
from gamenight.games.nemesis.bots.plans import judge
from gamenight.games.nemesis.bots.players import Expert
from gamenight.games.nemesis.bots.weights import Weights, from_fitted
from gamenight.games.nemesis.engine.rules.objectives import ChooseObjectives
from gamenight.games.nemesis.engine.rules.turn import Round
from gamenight.games.nemesis.engine.state import GameState
from gamenight.games.nemesis.game import Nemesis
from gamenight.games.nemesis.packs.base.released import RELEASED
from gamenight.games.nemesis.packs.shipped import MODULES, SPECIES, USUAL_SPECIES
from gamenight.games.nemesis.report import stream

# Seeds take these in turn. Solo games teach the most for their time, since trials are short there.
_MODES: Final = (*["solo"] * 8, *["semi-coop"] * 2, "coop")
_SPECIES: Final = (*[USUAL_SPECIES] * 9, *[*SPECIES] * 2)
_WITH_MODULES: Final = 17  # one game in so many has them all
_CREWS: Final = (4, 3, 4, 3, 2, 4, 5)
_TRIED_ALONE: Final = 0.35  # the share of close choices at which another move is tried too
_TRIED_IN_COMPANY: Final = 0.04
_CURIOSITY: Final = 4.0  # points by which a move may trail, and be tried a third as often
_WHIM: Final = 0.08  # the chance of keeping either objective, so that all of them are met with
_TEMPERAMENT: Final = ("care_", "word_")  # weights that set how it behaves, and are not for winning
_LATER_GOES: Final = 0.2  # the share of a turn's later positions that are learned from


@cache
def _game(mode: str, players: int, character: str | None, species: str, modules: bool) -> Nemesis:
    options = {"mode": mode, "players": players, "characters": character and [character]}
    return Nemesis(options | {"species": species, "modules": [*MODULES] * modules}, {})


def table(seed: int, focus: str = "") -> Nemesis:
    mode = "solo" if focus else _MODES[seed % len(_MODES)]
    species = focus or _SPECIES[seed % len(_SPECIES)]
    packs = (species, seed % _WITH_MODULES == 0)
    if mode == "solo":
        return _game(mode, 1, RELEASED.characters[seed % len(RELEASED.characters)], *packs)
    return _game(mode, _CREWS[seed % len(_CREWS)], None, *packs)


class Student(Bot):
    """The expert, made quicker: it thinks once for an action, its targets and its payment."""

    temperaments: ClassVar[Mapping[str, str]] = Expert.temperaments

    def __init__(self, weights: Weights, rng: Random) -> None:
        super().__init__(rng)
        self.expert = Expert(rng)
        self.expert.weights = weights
        self.steps: list[int] = []

    def choose(self, perspective: Perspective) -> int:
        actions = perspective.legal_actions()
        if not self.steps or self.steps[0] not in actions:
            self.steps = actions if len(actions) == 1 else self.think(perspective, actions)
        return self.steps.pop(0)

    def think(self, perspective: Perspective, actions: list[int]) -> list[int]:
        return list(deciding.move(self.outlook(perspective), actions, self.rng).steps)

    def outlook(self, perspective: Perspective) -> Outlook:
        return self.expert._outlook(perspective, self.rng)

    def speak(self, perspective: Perspective) -> Sequence[str | Say]:
        return self.expert.speak(perspective)

    def answer(self, perspective: Perspective, line: Line) -> str | None:
        return self.expert.answer(perspective, line)


class _Diarist(Student):
    """Notes its positions, and now and then has another move tried in place of its own."""

    def __init__(self, practice: "_Practice", rng: Random) -> None:
        super().__init__(practice.weights, rng)
        self.practice = practice
        self.line: list[Position] = []
        self.mornings: dict[int, Position] = {}  # by turn, its first position

    def note(self, turn: int, position: Position) -> None:
        self.mornings.setdefault(turn, position)
        self.line.append(position)

    def think(self, perspective: Perspective, actions: list[int]) -> list[int]:
        o = self.outlook(perspective)
        if isinstance(o.s.stack[-1], ChooseObjectives) and self.rng.random() < _WHIM:
            return [self._any(actions)]
        move = deciding.move(o, actions, self.rng)
        if not self.line:
            self.note(0, judge.position(o))
        if isinstance(o.s.stack[-1], Round) and (
            o.s.turn not in self.mornings or self.rng.random() < _LATER_GOES
        ):
            self.note(o.s.turn, judge.position(o, move.agenda))
        close = [it for it in move.options[1:] if it.traits and it.traits != move.options[0].traits]
        if close and self.rng.random() < (_TRIED_ALONE if o.s.rules.solo else _TRIED_IN_COMPANY):
            odds = [exp(it.value / _CURIOSITY) for it in close]
            self.practice.try_out(o.seat, move.options[0], self.rng.choices(close, odds)[0])
        return list(move.steps)


class _Practice:
    """One game, with its trials."""

    def __init__(self, game: Nemesis, weights: Weights, seed: int) -> None:
        self.weights = weights
        self.dice = PairedDice(seed, stream)
        self.bots = [_Diarist(self, Random(f"{seed}/{it}")) for it in range(game.players)]
        self.match = Match(game, self.bots, seed=seed, chance=self.dice, recorded=False)
        # The seat, the turns at which each began and ended, the two moves, and where the other led.
        self.tried: list[tuple[int, int, int, Option, Option, Position]] = []

    def play(self) -> Episode:
        match, turn = self.match, 0
        while match.step_bots():
            if match.state.turn > turn:
                turn = match.state.turn
                for seat, bot in enumerate(self.bots):
                    if not _is_about(match.state, seat):
                        bot.note(turn, judge.position(bot.outlook(match.perspective(seat))))
        results = [Position(result=it) for it in match.state.returns()]
        trials = []
        for seat, began, ended, taken, other, led_to in self.tried:
            mornings = self.bots[seat].mornings
            later = [it for at, it in mornings.items() if at >= ended] + [results[seat]]
            names = sorted({*taken.traits, *other.traits})
            change = {it: other.traits.get(it, 0.0) - taken.traits.get(it, 0.0) for it in names}
            before = [it for at, it in mornings.items() if at <= began][-1]
            trials.append(Trial(before, later[0], led_to, change, other.proposed - taken.proposed))
        lines = [[*bot.line, result] for bot, result in zip(self.bots, results, strict=True)]
        return Episode(_share(match.state), lines, trials)

    def try_out(self, seat: int, taken: Option, other: Option) -> None:
        """Play on with the other move and the same dice, for a turn or two, in silence."""
        state, dice = self.match.state.clone(), self.dice.fork()
        began = state.turn
        ended = began + (2 if state.game.players == 1 else 1)
        memories = [self.match.perspective(it) for it in range(state.game.players)]
        bots = [Student(self.weights, Random(began)) for _ in memories]
        bots[seat].steps = list(other.steps)
        while not state.is_terminal():
            if step := dice.next_step(state, []):
                state.apply_action(step[1])
            elif state.turn >= ended and (state.actor == seat or not _is_about(state, seat)):
                break
            else:
                state.apply_action(bots[state.actor].choose(memories[state.actor].at(state)))
        led_to = judge.position(bots[seat].outlook(memories[seat].at(state)))
        self.tried.append((seat, began, ended, taken, other, led_to))


def _is_about(state: State, seat: int) -> bool:
    assert isinstance(state, GameState)
    return state.crew[seat].is_about()


def _share(state: State) -> float:
    """Of the seats, those that have won."""
    return sum(state.returns()) / state.game.players


class NemesisCoach(Coach):
    file = Path(__file__).parent / "bots" / "fitted.json"
    learns = True
    focuses = (*SPECIES,)

    def tunable(self, fitted: Json) -> dict[str, float]:
        figures = asdict(from_fitted(fitted))
        numbers = {name: it for name, it in figures.items() if isinstance(it, float)}
        return {name: it for name, it in numbers.items() if not name.startswith(_TEMPERAMENT)}

    def score(self, fitted: Json, seed: int) -> float:
        game, weights = table(seed), from_fitted(fitted)
        bots = [Student(weights, Random(f"{seed}/{it}")) for it in range(game.players)]
        match = Match(game, bots, seed=seed, chance=PairedDice(seed, stream), recorded=False)
        match.play_bots()
        return _share(match.state)

    def practise(self, fitted: Json, seed: int) -> Episode:
        return _Practice(table(seed), from_fitted(fitted), seed).play()

    def practise_on(self, focus: str, fitted: Json, seed: int) -> Episode:
        return _Practice(table(seed, focus), from_fitted(fitted), seed).play()


COACH: Final = NemesisCoach()
