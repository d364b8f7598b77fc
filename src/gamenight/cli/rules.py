"""`gamenight rules`: a house-rule file to edit."""

import codecs
import sys

from gamenight.cli.setup import new_game
from gamenight.core import registry
from gamenight.core.definition import components
from gamenight.core.errors import unknown


def print_rules(name: str, example: str | None, options: list[str]) -> None:
    game = new_game(registry.game_class(name), None, options, None)
    examples = components.examples(game.folder())
    if example is None:
        first, _, rest = game.default_text().partition("\n")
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
