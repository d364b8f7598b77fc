"""House rules as people write them: other spellings are accepted, and a fault names its line.

A record's rules never come this way, so nothing here can keep a stored game from opening.
"""

import json
import re
import tomllib
import unicodedata
import warnings
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from gamenight.core import files
from gamenight.core.definition import components
from gamenight.core.definition.components import Doubt, RuleFault, RuleWarning, fault
from gamenight.core.definition.game import Game
from gamenight.core.errors import GamenightError, quote
from gamenight.core.house_rules import toml_lines
from gamenight.core.house_rules.toml_lines import fold, line_of
from gamenight.core.jsontypes import Json

MOST_BYTES: Final = 1 << 20

# What word processors, phones and web pages put in place of what was typed.
_AS_TYPED: Final = str.maketrans(
    {
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
        **dict.fromkeys("\u2018\u2019\u201a", "'"),
        **dict.fromkeys("\ufeff\u200b\x1a", ""),
        **dict.fromkeys("\u2010\u2013\u2212", "-"),
        "\r": "\n",
    }
)
# Word processors' line, paragraph and page breaks. TOML would run a remark on past them.
# A value in plain quotes is matched first, and keeps its own.
_SOFT_BREAK: Final = re.compile(r"""(= *+"[^"#]++"|= *+'[^'#]++')|[\v\f\x85\u2028\u2029]""")
# A card's words in plain quotes, where any curly quotes are the author's own.
_QUOTED_WORDS: Final = re.compile(r'(?im)^[ \t]*+(title|text) *+= *+"[^"\n]++"(?=[ \t]*+(#|$))')
# Words that cannot be a rule, even one that lacks its = sign.
_PROSE: Final = re.compile(r"""\s*+(?![\w.-]++[\s:]++(\d++\s*+(#|$)|["'\[]))[^\W\d][^=]*+""")
# Raised or circled digits after a number are not normalised: a 5 with a footnote is not 51.
_FOOTNOTE: Final = re.compile(r"(?<=\d)([\xb2\xb3\xb9\u2070-\u2089\u2460-\u249b]+)")
_FENCE: Final = re.compile(r"^[ \t]*```(toml)?[ \t]*$", re.MULTILINE)
_BOOLEAN: Final = re.compile(r"(=[ \t]*)(true|false)\b", re.IGNORECASE)
_WHOLE: Final = re.compile(r"[+-]?[0-9]{1,9}")
_TOML_PLACE: Final = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
# By how tomllib's complaint begins.
_TOML_FIXES: Final = {
    "Invalid value": 'Write a number as 3, a word as "word" and a list as [1, 2].',
    "Cannot overwrite": "This key is set twice. Keep one.",
    "Cannot declare": "This heading is there twice. Put its keys under the first.",
    "Unclosed array": "Put commas between a list's entries, and ] after the last.",
    "Unterminated": "A closing quote is missing.",
    "Illegal character": 'Close the quote on its line, or put """ around several lines.',
    "Unescaped": "Take out the backslash.",
    "Expected newline": "Put each key on a line of its own, a list in [ ], and # before a remark.",
}
_ANY_LINE: Final = "Each line is key = value, a [heading], or a remark that begins with #."


def decode(raw: bytes, name: str) -> str:
    """UTF-8 or UTF-16. Bytes that are neither are replaced, since a remark may have them."""
    if len(raw) > MOST_BYTES:
        raise GamenightError(f"{name} is too large: house rules may be up to 1 MiB.")
    text = raw.decode(json.detect_encoding(raw), "replace")
    if "\0" in text or text.startswith("{\\rtf"):
        raise GamenightError(f"{name} is not plain text. Save it as plain text, in UTF-8.")
    return text


def load(game_class: type[Game], options: Mapping[str, object], path: Path) -> Game:
    if str(path) in components.examples(game_class(options, {}).folder()) and not path.exists():
        raise GamenightError(
            f"There is no file {path}. To make one of that example, run:"
            f" gamenight rules {game_class.name} --example {path} > {path}.toml"
        )
    text = decode(files.read_bytes(path, MOST_BYTES + 1), str(path))
    game, messages = settle(game_class, options, text, str(path))
    if not text.strip():  # as `>` leaves it when the command before fails
        messages.append(f"{path} is empty, so the rules are the standard ones.")
    for message in messages:
        warnings.warn(message, RuleWarning, stacklevel=3)
    return game


def settle(
    game_class: type[Game],
    options: Mapping[str, object],
    rules: str | Mapping[str, object],
    name: str = "",
) -> tuple[Game, list[str]]:
    """The game under the rules, which are TOML or a mapping, and what to warn of.

    A game that could never end is refused, unless the options bring their own `max_turns`.
    """
    game = game_class(options, {})  # first, so that any later fault is known to be in the rules
    source = _Source(game, name)
    try:
        changes = source.parse(rules) if isinstance(rules, str) else rules
        game = game_class(options, changes) if changes else game
        if not isinstance(rules, str):
            check_mapping(game, rules)
    except RuleFault as error:
        raise GamenightError(source.with_line(str(error), error.keys)) from None
    doubts = source.doubts + (game.rule_doubts() if changes else [])
    for doubt in doubts:
        if doubt.endless and "max_turns" not in options:
            advice = " To play it all the same, set the option max_turns."
            raise GamenightError(source.with_line(doubt.message + advice, doubt.keys))
    return game, [source.with_line(doubt.message, doubt.keys) for doubt in doubts]


def unfinished(game_class: type[Game], rules: str | Mapping[str, object]) -> Json | None:
    """The components in full, even if they make no game yet. None if one of them is unsound."""
    standard = game_class({}, {})
    try:
        changes = _Source(standard, "").parse(rules) if isinstance(rules, str) else rules
        with suppress(components.Unfinished):
            return game_class({}, changes).rules
        return components.merge(standard.default_rules(), changes)
    except GamenightError:
        return None


def check_mapping(game: Game, rules: Mapping[str, object]) -> None:
    """A mapping is not tidied, so a drawing that a file would give other rows is refused."""
    for key, tidied in game.tidy_rules(dict(rules)).items():
        if isinstance(tidied, str) and tidied.split() != str(rules[key]).split():
            raise fault(f"The {key} has blanks within its rows. Take them out.", key)


class _Source:
    """Reads one text of house rules, and then gives each fault its line."""

    def __init__(self, standard: Game, name: str) -> None:
        self._standard = standard
        self._name = name
        self._text = ""
        self._changed: list[str] = []
        self.doubts: list[Doubt] = []

    def parse(self, text: str) -> Json:
        self._text = text = _as_typed(text)
        try:
            written = toml_lines.parse(text)
        except tomllib.TOMLDecodeError as error:
            raise GamenightError(self._named(_not_toml(str(error), text))) from None
        except GamenightError as error:
            raise GamenightError(self._named(str(error))) from None
        written = _tidy(self._standard.rules, written, "")
        self.doubts = self._standard.spelling_doubts(written) + self._misplaced_keys(written, text)
        if text.strip() and not written:  # as when pasting has joined the lines
            message = "Every line is a remark, so the rules are the standard ones."
            self.doubts.append(Doubt(message, ()))
        changes = self._standard.tidy_rules(written)
        options = [it.name for it in self._standard.offered_options]
        for key in [it for it in changes if it not in self._standard.rules]:
            if (option := key.replace("-", "_")) in options and not isinstance(changes[key], dict):
                raise fault(
                    f"{option} is an option, not a house rule. Take it out of the file, and choose"
                    f" it in the set-up, with -o {option}=VALUE, or as an argument of load.",
                    key,
                )
        self._changed = [
            it["key"] for it in components.differences(self._standard.default_rules(), changes)
        ]
        return changes

    def _misplaced_keys(self, written: Json, text: str) -> list[Doubt]:
        """Warns of a key that follows a blank line, and may be meant for the top level."""
        lines, doubts = text.split("\n"), []
        usual = components.flat(self._standard.rules)
        for key in components.flat(written):
            table, _, last = key.rpartition(".")
            if last in written or last not in usual or key not in usual:
                continue
            above = [it.strip() for it in lines[: (line_of(text, key) or 1) - 1]]
            above = [it for it in above if not it.startswith("#")]
            follows_heading = next((it for it in reversed(above) if it), "[").startswith("[")
            if not follows_heading and not above[-1]:
                message = (
                    f"{last} comes after [{table}], so it is read as {key}. If you meant the rule"
                    f" {last}, move it to the top. If not, take out the blank line above it."
                )
                doubts.append(Doubt(message, (key,)))
        return doubts

    def with_line(self, message: str, keys: tuple[str, ...]) -> str:
        """The message with its line. Of several keys, one that differs from its default wins."""
        blamed = [
            max(key, it, key=len)
            for key in keys
            for it in self._changed
            if f"{it}.".startswith(f"{key}.") or key.startswith(f"{it}.")
        ]
        for key in [*blamed, *keys] if len(keys) > 1 else list(keys):
            if line := line_of(self._text, key):
                return self._named(f"line {line}: {message}")
        return f"{self._name}: {message}" if self._name else message

    def _named(self, at_line: str) -> str:
        return f"{self._name}, {at_line}" if self._name else at_line[0].upper() + at_line[1:]


def _as_typed(text: str) -> str:
    """Undoes what word processors change, and keeps each line's number as a person sees it."""
    parts = _FOOTNOTE.split(text)
    # Odd spaces, wide letters, and … for three dots.
    parts[::2] = [unicodedata.normalize("NFKC", it) for it in parts[::2]]
    text = "".join(parts)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    text = _QUOTED_WORDS.sub(_with_inner_quotes_escaped, text).translate(_AS_TYPED)
    text = "\n".join([_split_soft_breaks(line) for line in text.split("\n")])
    return _BOOLEAN.sub(lambda it: it[0].lower(), _FENCE.sub("", text))


def _with_inner_quotes_escaped(found: re.Match[str]) -> str:
    return re.sub("[\u201c\u201d\u201e\u00ab\u00bb]", lambda it: f"\\u{ord(it[0]):04x}", found[0])


def _split_soft_breaks(line: str) -> str:
    """A soft break begins a new line, unless a remark only goes on in words after it."""
    first, *rest = _SOFT_BREAK.sub(lambda it: it[1] or "\n", line).split("\n")
    parts, in_remark = [first], "#" in first
    for part in rest:
        goes_on = in_remark and (not part.strip() or bool(_PROSE.fullmatch(part)))
        parts.append(f"\n#{part}" if goes_on else f"\n{part}")
        in_remark = goes_on or "#" in part
    return "".join(parts)


def _not_toml(complaint: str, text: str) -> str:
    lines, found = text.split("\n"), _TOML_PLACE.search(complaint)
    if found and found[1]:
        line, column = int(found[1]), f", column {found[2]}"
    else:  # something was left open: most likely the last thing that began
        begun = [
            n for n, it in enumerate(lines, 1) if "=" in it and not it.lstrip().startswith("#")
        ]
        opened = [n for n in begun if lines[n - 1].count('"""') == 1]
        line, column = (opened or begun or [len(lines)])[-1], ""
    fix = next((it for start, it in _TOML_FIXES.items() if complaint.startswith(start)), _ANY_LINE)
    if lines[line - 1].rstrip().endswith("="):
        fix = 'Begin the value on this line. Put """ before and after a drawing.'
    if "~" in lines[line - 1] and fix == _ANY_LINE:
        fix = 'Put board = """ on a line above a board, and """ on a line below it.'
    if "\ufffd" in lines[line - 1]:
        fix = "Save the file as UTF-8."
    return f"line {line}{column}: {quote(lines[line - 1].strip())} is not valid TOML. {fix}"


def _tidy(usual: Any, value: Any, within: str) -> Any:
    """The value in the type and case of its default. A misfit is left for the checks to report."""
    if isinstance(usual, dict) and isinstance(value, dict):
        spelt = {fold(key): key for key in usual}
        table: Json = {}
        for written, it in value.items():
            key = spelt.get(fold(written), written.lower())
            if key in table:
                twice = f"{quote(within + key)} is there twice, spelt in two ways. Keep one."
                raise fault(twice, within + key)
            table[key] = _tidy(usual.get(key), it, f"{within}{key}.")
        return table
    if isinstance(usual, list) and isinstance(value, list) and usual:
        # All the default entries together show the case; one such as "1" may not.
        like = "".join(usual) if isinstance(usual[0], str) else usual[0]
        return [_tidy(like, it, within) for it in value]
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e9:
        value = int(value)
    if isinstance(usual, str) and "\n" in usual:
        return value  # only its game can read a drawing
    if isinstance(usual, str) and (isinstance(value, str) or type(value) is int):
        word = str(value).strip()
        return word.lower() if usual.islower() else word.upper() if usual.isupper() else word
    if isinstance(usual, bool) and isinstance(value, str):
        return {"true": True, "false": False}.get(value.strip().lower(), value)
    if isinstance(usual, int) and isinstance(value, str) and _WHOLE.fullmatch(value.strip()):
        return int(value)
    return value
