"""Draws Nemesis's pictures side by side, large and as small as the table shows them.

python -m tests.contact_sheet FOLDER [SORT ...] [--packs NAME,NAME] [--only NAME,NAME] [--grey]
"""

import argparse
import re
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

import gamenight
from gamenight.games.nemesis.packs.pictures import pieces_by_sort
from tests.browser.conftest import COMMANDS

# The large size and the small ones, in pixels.
CARD_SIZES = ((240, 150), (150, 64), (40, 32))
SIZES = {
    "characters": ((400, 400), (96, 96), (32, 32)),
    "intruders": ((400, 400), (64, 64), (32, 32)),
    "rooms": ((300, 200), (114, 76)),
}
STYLE = """body { display: flex; flex-wrap: wrap; gap: 12px; margin: 12px; background: #10161f;
  color: #ccd; font: 13px sans-serif } svg { margin-right: 6px } svg:first-child { display: block;
  margin: 0 0 6px; color: #0000 } .grey { filter: grayscale(1) }
  svg + svg { color: #b6f05a; --wash: .66 } body > svg { position: absolute; height: 0 }"""


def figure(sort, name):
    sizes, use = SIZES.get(sort, CARD_SIZES), f'<use href="#{sort}-{name}"/>'
    drawn = [f'<svg width="{width}" height="{height}">{use}</svg>' for width, height in sizes]
    return f"<div>{''.join(drawn)}<div>{name}</div></div>"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sorts", nargs="*")
    parser.add_argument("--packs", default="")
    parser.add_argument("--only", help="the pictures with these names")
    parser.add_argument("--grey", action="store_true")
    args = parser.parse_args()
    game = gamenight.load("nemesis", packs=args.packs)
    sprite = game.pictures()
    browser = next(filter(None, map(shutil.which, COMMANDS)), None)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser).new_page()
        page.set_viewport_size({"width": 1790, "height": 200})
        for sort in args.sorts or pieces_by_sort(game.catalog):
            # A stand-in has no viewBox of its own.
            names = re.findall(rf'<symbol (?=[^>]*viewBox)[^>]*id="{sort}-([^".]+)"', sprite)
            shown = [it for it in names if not args.only or it in args.only.split(",")]
            figures = "".join(figure(sort, it) for it in shown)
            body = f'<body class="{"grey" * args.grey}">{sprite}{figures}'
            page.set_content(f"<style>{STYLE}</style>{body}")
            page.screenshot(path=args.folder / f"{sort}.png", full_page=True)


if __name__ == "__main__":
    main()
