"""The commands and their flags. Each imports what it needs when it runs, so `--help` is quick."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import gamenight
from gamenight.core.errors import GamenightError

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)


def _version(asked: bool) -> None:
    if asked:
        build = "compiled" if gamenight.compiled else "pure Python"
        print(f"gamenight {gamenight.__version__} ({build})")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Board games with every rule enforced. With no command, the same as `gamenight serve`."""


@app.command()
def serve(
    port: Annotated[int | None, typer.Option(metavar="N", min=0, max=65535)] = None,
    host: Annotated[str, typer.Option(metavar="H")] = "127.0.0.1",
    data: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
) -> None:
    """Start the server and open the table in a browser."""
    from gamenight.server.serve import serve

    serve(host=host, port=port, data=data, browser=not no_browser)


def main() -> None:
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("--help", "--version")):
        words = ["serve", *words]
    try:
        app(words, prog_name="gamenight")
    except GamenightError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
