"""What is to be played. Game number N depends on nothing but the job's seed and N."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Final

from gamenight.core.definition.game import Game
from gamenight.core.players.bot_spec import BotSpec

STANDARD: Final = "standard"  # the name of a rule set with no house rules
_STAGE: Final = 60  # which one to six entrants can share out evenly


@dataclass(frozen=True)
class RuleSet:
    name: str
    game: Game
    value: str = ""  # in a sweep, that of what is varied


@dataclass(frozen=True)
class GameSpec:
    """One game of a job. Games are numbered from 1."""

    number: int
    rule_set: int
    seed: int
    entrants: list[int]  # by seat: indices into the job's entrants


@dataclass(frozen=True)
class Job:
    rule_sets: tuple[RuleSet, ...]
    entrants: tuple[str, ...]
    bot_specs: dict[str, BotSpec]
    seed: int
    games: int  # under each rule set
    keeps_rows: bool = False
    timeout: int = 0  # seconds for one step, or 0 for no limit
    paired: bool = False  # games with one number meet the same luck even after they part ways
    even: bool = False  # lots are drawn for the choices that a bot's taste would bias
    until: float = 0  # it ends once the share of wins, or its change, is known to within this
    varied: str = ""  # in a sweep, the option or house rule that sets the rule sets apart

    @property
    def size(self) -> int:
        return self.games * len(self.rule_sets)

    @property
    def stage(self) -> int:
        """The games between two looks at `until`. Fixed, so that workers change nothing."""
        return _STAGE * len(self.rule_sets) if self.until else self.size

    @property
    def time_limit(self) -> float:
        """Seconds for one step: the timeout, plus the time that a bot has been told to take."""
        budgets = [bot.budget.ms for bot in self.bot_specs.values() if bot.budget]
        return self.timeout and self.timeout + max(budgets, default=0) / 1000

    def spec(self, index: int) -> GameSpec:
        """The game at that index. The rule sets alternate, so a job cut short has played both."""
        before, rule_set = divmod(index, len(self.rule_sets))
        number, seats = before + 1, len(self.entrants)
        # Six bytes, so that a spreadsheet keeps every digit.
        seed = int.from_bytes(sha256(f"{self.seed}/{number}".encode()).digest()[:6])
        return GameSpec(number, rule_set, seed, [(seat - before) % seats for seat in range(seats)])

    def bots(self, spec: GameSpec) -> list[str]:
        return [self.entrants[entrant] for entrant in spec.entrants]

    def timed_bots(self) -> list[str]:
        """The bots whose play depends on the machine's speed, and so is not repeatable."""
        return [name for name, bot in self.bot_specs.items() if bot.budget and bot.budget.ms]
