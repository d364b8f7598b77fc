"""Joins the browser's modules into one script, since a browser fetches only six files at a time.

Each module becomes a function that returns its exports. All joined scripts keep those in one table,
so a module runs once however many of them hold it. An import is then a copy of a value. That is the
same as a real import because no modules import in a circle, and none exports a variable.
"""

import posixpath
import re
from collections.abc import Callable, Collection
from typing import Final

from gamenight.core.errors import GamenightError

Source = Callable[[str], str]  # from a module's address to its text

_IMPORT: Final = re.compile(r'^import (?:\* as (\w+)|(\{[^}]*\})) from "([^"]+)";', re.M)
_EXPORT: Final = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.M)
_DEFAULT: Final = re.compile(r"^export default ", re.M)
_LATER_IMPORT: Final = re.compile(r'\bimport\("([./][^"]+)"\)')
# Comments with lines to themselves are a quarter of the bytes. A template literal is passed over.
_COMMENT: Final = re.compile(r"(`[^`]*`)|^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.M)
_OTHER_FORM: Final = re.compile(r"^(?:import|export) .*", re.M)


def resolved(link: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(address), link))


def in_order(entry: str, source: Source) -> list[str]:
    """A module and all that it imports, in the order that a browser would run them."""
    found: list[str] = []

    def visit(address: str, *importers: str) -> None:
        if address in importers:
            raise GamenightError(f"{address} and {importers[0]} import each other.")
        if address not in found:
            for *_, link in _IMPORT.findall(source(address)):
                visit(resolved(link, address), address, *importers)
            found.append(address)

    visit(entry)
    return found


def joined(entry: str, source: Source, prefix: str, already_run: Collection[str] = ()) -> str:
    """A module with the exports of `entry`. Those that it imports later are under `prefix`."""
    imported = [it for it in in_order(entry, source)[:-1] if it not in already_run]
    # This has Chromium compile it all as it arrives, and not piecemeal on the page's own thread.
    lines = ["//# allFunctionsCalledOnLoad", "globalThis.gamenightModules ??= {};"]
    lines += [_as_function(it, source(it), prefix) for it in (*imported, entry)]
    lines.append(f"export const {{ {', '.join(_EXPORT.findall(source(entry)))} }} = {_of(entry)};")
    if _DEFAULT.search(source(entry)):
        lines.append(f"export default {_of(entry)}.default;")
    return "\n".join(lines)


def _of(address: str) -> str:
    return f'gamenightModules["{address}"]'


def _as_function(address: str, text: str, prefix: str) -> str:
    def imported(found: re.Match[str]) -> str:
        names = found[1] or found[2].replace(" as ", ": ")
        return f"const {names} = {_of(resolved(found[3], address))};"

    text = _COMMENT.sub(r"\1", text)
    exports = _EXPORT.findall(text)
    text, has_default = _DEFAULT.subn("const defaultExport = ", _EXPORT.sub("", text))
    exports += ["default: defaultExport"] * has_default
    text = _IMPORT.sub(imported, text)
    if other := _OTHER_FORM.search(text):
        raise GamenightError(f"{address} cannot be joined to other modules, for `{other[0]}`.")
    text = _LATER_IMPORT.sub(lambda it: f'import("{prefix}{resolved(it[1], address)}")', text)
    text = text.replace("import.meta.url", f'(location.origin + "{prefix}{address}")')
    return f"{_of(address)} ??= (() => {{\n{text}\nreturn {{ {', '.join(exports)} }};\n}})();"
