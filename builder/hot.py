"""Which modules are compiled: those that a playout, a search or an observation runs through."""

from pathlib import Path
from typing import Final

CORE: Final = (
    *("engine/actions", "engine/events", "engine/grid", "engine/odds", "engine/state"),
    *("engine/steps", "definition/bot", "definition/budget", "definition/game"),
    "definition/observation",
)
# In `games` and `bots`, all is compiled but the files and folders with these names.
COLD: Final = frozenset(
    {
        # These must not be: compiled pydantic models validate wrongly, and silently, and
        # `python -m` cannot run a compiled module.
        *("schema", "reference", "__init__"),
        # Words and pictures for people
        *("drawing", "lesson", "picture", "reasons", "report", "text"),
        # What only the trainer or a review runs
        *("coach", "training", "reviewer"),
        # What runs once, as a game or a position is loaded
        *("game", "endings", "migrations", "options", "packs", "rule_keys"),
        *("house_rules", "validation"),
    }
)
# It only gathers names, some of them from cold modules.
PACK_KIT: Final = Path("games", "nemesis", "kit.py")


def modules(package: Path) -> list[Path]:
    found = [package / "core" / f"{name}.py" for name in CORE]
    for path in sorted([*package.glob("bots/**/*.py"), *package.glob("games/**/*.py")]):
        inner = path.relative_to(package)
        if COLD.isdisjoint(inner.with_suffix("").parts) and inner != PACK_KIT:
            found.append(path)
    return found
