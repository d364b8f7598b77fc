"""A page's HTML: what shows before any script has run, and the files to fetch meanwhile."""

from html import escape
from string import Template
from typing import Final

from gamenight.core import registry
from gamenight.core.definition.game import Game
from gamenight.server.http.code import MAIN, WEB, Code

_LOADING: Final = '<p id="loading"><img src="/web/logo.svg" alt="">Loading…</p>'


def _filled(file: str, /, **parts: str) -> str:
    return Template((WEB / file).read_text("utf-8")).substitute(parts)


def page(code: Code, name: str, game: Game | None = None) -> str:
    """`name` is that of the page's script. The game's own files are fetched with it."""
    styles, scripts = ["/web/style.css"], [MAIN, f"/web/pages/{name}.js"]
    if game and game.has_table():
        styles.append(f"/games/{game.name}/style.css")
        scripts.append(f"/games/{game.name}/index.js")
    if name == "review":
        styles.append("/web/review/review.css")
    links = [("stylesheet", it) for it in styles]
    links += [("modulepreload", it) for it in scripts]
    return _filled(
        "index.html",
        code=code.prefix,
        links="\n".join(f'<link rel="{rel}" href="{code.prefix}{it}">' for rel, it in links),
        screen=_home() if name == "home" else _LOADING,
    )


def cover(game: Game) -> str:
    has_own = (game.folder() / "web" / "cover.svg").exists()
    return f"/games/{game.name}/cover.svg" if has_own else "/web/logo.svg"


def _home() -> str:
    games = sorted(registry.playable(), key=lambda it: (not it.has_table(), it.title.casefold()))
    return _filled("pages/home.html", boxes="".join(map(_box, games)))


def _box(game: Game) -> str:
    players = next((it.to_json() for it in game.offered_options if it.name == "players"), {})
    least, most = players.get("least", 1), players.get("most", 1)
    plain = "" if game.has_table() else " Its table here is plain text and buttons."
    return _filled(
        "pages/home-box.html",
        name=escape(game.name),
        title=escape(game.title),
        blurb=escape(game.blurb + plain),
        cover=escape(cover(game)),
        players=f"{least}–{most} players" if least < most else f"{most} player{'s' * (most > 1)}",
        no_lesson="" if game.lesson() else "hidden",
    )
