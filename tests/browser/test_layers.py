"""The browser's folders import one way. Biome finds circles between files."""

import re
from pathlib import Path

import gamenight

PACKAGE = Path(gamenight.__file__).parent
LAYERS = [
    "ui",
    "board",
    "client",
    "house-rules",
    "chat",
    "seats",
    "table",
    "replay",
    "review",
    "pages",
]


def imported(folder, prefix):
    text = "".join(it.read_text("utf-8") for it in folder.rglob("*.js"))
    return set(re.findall(rf'from "{prefix}([\w-]+)/', text))


def test_each_folder_imports_only_those_below_it():
    assert {it.name for it in (PACKAGE / "web").iterdir() if it.is_dir()} == set(LAYERS)
    for at, layer in enumerate(LAYERS):
        assert imported(PACKAGE / "web" / layer, r"\.\./") <= set(LAYERS[:at]), layer


def test_a_game_uses_only_the_two_lowest_layers():
    assert imported(PACKAGE / "games", "/web/") == {"ui", "board"}
