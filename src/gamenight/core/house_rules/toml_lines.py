"""Which line of a TOML text holds each key, and whether the text is safe to give to tomllib.

No library will do. tomllib gives no lines, and takes seconds over a deeply dotted key. tomlkit
gives none for keys either, and is five times slower. Pygments' lexer misreads some valid strings.
"""

import re
from typing import Final

from gamenight.core.errors import GamenightError

# Closing quotes are optional, so that an unclosed string is scanned only once.
_TOKEN: Final = re.compile(
    r'"""(?:[^"\\]|\\.?|"(?!""))*+"*'
    r"|'''(?:[^']|'(?!''))*+'*"
    r'|"(?:[^"\\\n]|\\[^\n])*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
    r"""|[^\s\[\]{}=,."'#]++|\S|\n""",
    re.DOTALL,
)
# tomllib's time and memory grow with the square of a key's depth, and of a number's length.
_DEEPEST: Final = 16
_LONGEST_WORD: Final = 200
_NO_LIST: Final = -1


def fold(key: str) -> str:
    """The same for all spellings of a key: any case, and `-`, `_` or a space between words."""
    return re.sub(r"[\s_-]+", "-", key.strip().lower())


def key_lines(text: str) -> dict[str, int]:
    """The line of each folded, dotted key. List entries and a long string's rows are keys, from 0.

    The text need not be valid TOML. Raises GamenightError if it is not safe to parse.
    """
    lines: dict[str, int] = {}
    table: list[str] = []
    path: list[str] = []  # of the key that is being read, or of the value
    nests: list[tuple[list[str], int]] = []  # open lists and inline tables, and the entry reached
    line, in_value = 1, False
    for found in _TOKEN.finditer(text):
        token = found.group()
        if token == "\n" and not nests:
            path, in_value = table, False
        elif token[0] in "#.\n":
            pass
        elif token in "]}" and nests:
            path, in_value = nests.pop()[0], True
        elif token == "," and nests:
            owner, entry = nests[-1]
            in_value = entry != _NO_LIST
            path = [*owner, str(entry + 1)] if in_value else owner
            nests[-1] = (owner, entry + in_value)
        elif in_value and token in "[{":
            in_value = token == "["
            nests.append((path, 0 if in_value else _NO_LIST))
            path = [*path, "0"] if in_value else path
        elif in_value:
            lines.setdefault(".".join(path), line)
            rows = [n for n, row in enumerate(token.split("\n"), line) if row.strip("\"' \t")]
            lines.update({".".join([*path, str(row)]): n for row, n in enumerate(rows)})
        elif token == "=":
            in_value = True
        elif token == "[":
            path = []
        elif token == "]":
            table = path
        else:
            path = [*path, fold(token.strip("\"'"))[:_LONGEST_WORD]]
            lines.setdefault(".".join(path), line)
        if len(path) + len(nests) > _DEEPEST:
            raise GamenightError(f'line {line}: Too much is nested here. Is a ] or a " missing?')
        if len(token) > _LONGEST_WORD and token[0] not in "\"'#":
            raise GamenightError(f"line {line}: This is too long for a key or a number.")
        line += token.count("\n")
    return lines
