"""`gamenight rules`: a house-rule file to edit. Also, how `play` tells of the rules in force."""

import codecs
import sys

from gamenight.core import house_rules, registry
from gamenight.core.errors import unknown
from gamenight.core.game import Game


def print_rules(name: str, example: str | None) -> None:
    game = registry.load(name)
    examples = house_rules.examples(game.folder())
    if example is None:
        first, _, rest = house_rules.default_text(game.folder()).partition("\n")
        lines = [first or f"# {game.title} has no house rules."]
        lines += [f"# To play by it: gamenight play {name} --rules FILE"] if first else []
        lines += [f"# An example: gamenight rules {name} --example {it}" for it in examples]
        text = "\n".join([*lines, rest])
    elif example.lower() in examples:
        text = examples[example.lower()]
    else:
        raise unknown("example", example, examples)
    if not _carries_unicode():
        text = game.rules_in_ascii(text).encode("ascii", "replace").decode()
    sys.stdout.write(text)


def _carries_unicode() -> bool:
    """PowerShell reads a redirected program's bytes in an old code page, whatever they are."""
    if sys.platform == "win32" and not sys.stdout.isatty():
        return False
    return codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"


def in_force(game: Game) -> str:
    """A sentence on what differs from the box, or nothing."""
    changes = [
        f"another {it['key']}"
        if "\n" in str(it["usual"])
        else f"{it['key']} {_worded(it['value'])} (usually {_worded(it['usual'])})"
        for it in house_rules.differences(game.folder(), game.rules)
    ]
    return f"House rules: {'; '.join(changes)}." if changes else ""


def _worded(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value)) or "none"
    return str(value).lower() if isinstance(value, bool) else str(value)
