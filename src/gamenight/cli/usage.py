"""Command lines with no command, or a wrong one: what they mean, or what would be valid."""

from collections.abc import Sequence
from typing import Any

from typer import TyperException
from typer.core import TyperGroup

from gamenight.core.errors import GamenightError, listed, unknown


def with_command(root: TyperGroup, words: Sequence[str]) -> list[str]:
    """The words, with `serve` put first if they name no command."""
    own, serves = _flags(root), _flags(root.commands["serve"])
    if not words or words[0].partition("=")[0] in serves:
        return ["serve", *words]
    first = words[0]
    if first in (*root.commands, *own, "--help"):
        return list(words)
    if first.startswith("-"):
        raise unknown("flag", first, [*serves, *own, "--help"])
    error = unknown("command", first, root.commands)
    from gamenight.core.registry import game_names

    if first in game_names():
        raise GamenightError(f"{error} To play it here: gamenight play {first}")
    raise error


def explain(root: TyperGroup, error: TyperException) -> str:
    """Typer's complaint as one message, in place of its usage box."""
    cause = error.format_message().rstrip(".") + "."
    context = getattr(error, "ctx", None)
    if context is None or context.command is root:
        return f"{cause} See gamenight --help."
    if hasattr(error, "possibilities"):
        flag = getattr(error, "option_name", "")
        return str(unknown("flag", flag, [*_flags(context.command), "--help"]))
    param = getattr(error, "param", None)
    if param is not None and param.metavar == "N":
        return f"{param.opts[0]} takes a whole number, such as {param.opts[0]} 8000."
    takes = [
        " ".join([*(name for name in param.opts if name.startswith("-")), param.metavar or ""])
        for param in context.command.params
    ]
    return f"{cause} {context.command_path} takes: {listed(map(str.strip, takes)) or 'nothing'}."


def _flags(command: Any) -> list[str]:
    return [name for param in command.params for name in param.opts if name.startswith("-")]
