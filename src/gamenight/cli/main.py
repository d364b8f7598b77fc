"""The commands and their flags. Each imports what it needs when it runs, so `--help` is quick."""

import io
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NoReturn

import typer

import gamenight
from gamenight.cli import usage
from gamenight.cli.builds import suggesting_compile
from gamenight.core.definition.components import RuleWarning
from gamenight.core.errors import GamenightError

app = typer.Typer(add_completion=False, rich_markup_mode=None, suggest_commands=False)

_Game = Annotated[
    str | None, typer.Argument(metavar="GAME", help="One of those in `gamenight games`.")
]
_Options = Annotated[
    list[str] | None,
    typer.Option("-o", metavar="KEY=VALUE", help="Set an option of the game. May be repeated."),
]
_Rules = Annotated[
    Path | None, typer.Option(metavar="FILE", help="House rules: see `gamenight rules`.")
]
_Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are stored. Default: your data folder."),
]
_Workers = Annotated[
    int | None, typer.Option(metavar="N", help="Processes to use. Default: one per core.")
]
_Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]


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
    """Board games with every rule enforced.

    With no command, the same as `gamenight serve`, and it takes the same flags.
    """


@app.command()
def serve(
    port: Annotated[
        int | None, typer.Option(metavar="N", help="Default: 8642, or another if it is taken.")
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on your network join.")
    ] = False,
    host: Annotated[
        str | None, typer.Option(metavar="H", help="The address to listen on. Default: 127.0.0.1.")
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of a tunnel or proxy that leads here."),
    ] = None,
    data: _Data = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
) -> None:
    """Start the server and open the table in a browser."""
    if lan and host is not None:
        raise GamenightError("--lan and --host both say where to listen. Give one of them.")
    from gamenight.server.serve import serve

    address = "127.0.0.1" if host is None else host
    serve(
        host=address, port=port, data=data, browser=not no_browser, lan=lan, public_url=public_url
    )


@app.command()
def games() -> None:
    """List the games, with their options and bots."""
    from gamenight.cli.catalogue import show_games

    show_games()


@app.command()
def play(
    game: _Game = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="SEAT,SEAT",
            help="For each seat: `human`, a bot such as `casual` or `expert:ms=200`, or your own"
            " as `module:Class`. Default: you against a bot.",
        ),
    ] = None,
    options: _Options = None,
    rules: _Rules = None,
    temperaments: Annotated[
        str | None,
        typer.Option(
            metavar="WORD,WORD",
            help="For each bot in semi-co-op Nemesis: loyal, loner, schemer or any. Default: any.",
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Make the dice and the bots repeatable.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game in this new file as it goes.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Carry on with a saved game.")
    ] = None,
) -> None:
    """Play a game in the terminal."""
    from gamenight.cli.play import setup
    from gamenight.cli.play.run import play

    if resume is None:
        match = setup.new_match(game, seats, options or [], rules, seed, temperaments)
    else:
        settled = {"GAME": game, "--seats": seats, "-o": options, "--rules": rules}
        settled["--temperaments"] = temperaments
        given = [name for name in settled if settled[name]]
        match = setup.resumed_match(resume, seed, seats, given)
    raise typer.Exit(play(match, save, resume))


@app.command()
def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", help="One of those in `gamenight games`.")],
    example: Annotated[
        str | None, typer.Option(metavar="NAME", help="Print this example, not the defaults.")
    ] = None,
    options: _Options = None,
) -> None:
    """Print a game's components, as a house-rule file to edit."""
    from gamenight.cli.rules import print_rules

    print_rules(game, example, options or [])


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    details: Annotated[
        bool, typer.Option("--details", help="Under each line, its payments, draws and rules.")
    ] = False,
) -> None:
    """Tell the story of a saved game, with its boards."""
    from gamenight.cli.play.replay import show_replay

    show_replay(file, details)


@app.command()
def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game that is over.")],
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write it as one HTML page.")
    ] = None,
    child: Annotated[
        bool | None,
        typer.Option(
            "--child/--full",
            help="Only the race and its best moment, or all. Default: --child for a family game"
            " with a gentle bot.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Tell why a game was won and lost, and who lied."""
    from gamenight.cli.review.run import show_review

    with suggesting_compile():
        show_review(file, report, child)


@app.command()
def simulate(
    game: _Game = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="BOT,BOT",
            help="The entrants, who take the seats in turn. Default: the game's default bot.",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="How many to play, or the most with --until. Default: 1000."
        ),
    ] = None,
    options: _Options = None,
    rules: _Rules = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes every game. Default: a new one, shown.")
    ] = None,
    workers: _Workers = None,
    cluster: _Cluster = None,
    timeout: Annotated[
        int,
        typer.Option(metavar="N", help="Fail a game if a step takes N seconds. 0 is no limit."),
    ] = 60,
    against: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Play as many under these house rules, and compare."),
    ] = None,
    vary: Annotated[
        str | None,
        typer.Option(metavar="KEY=A,B", help="Play as many for each value of a rule or an option."),
    ] = None,
    paired: Annotated[
        bool, typer.Option("--paired", help="Give compared games the same luck, as far as can be.")
    ] = False,
    until: Annotated[
        float | None,
        typer.Option(metavar="PP", help="Stop once wins are known to this many percentage points."),
    ] = None,
    even: Annotated[
        bool, typer.Option("--even", help="Choose characters and objectives by lot.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write an HTML page with plots.")
    ] = None,
) -> None:
    """Play many games between bots, and report on them."""
    from gamenight.cli.simulate.lineup import new_job
    from gamenight.cli.simulate.running import RunFlags, simulate

    files = [rules] if against is None else [rules, against]
    job = new_job(
        game,
        seats,
        options or [],
        files,
        seed,
        games,
        csv is not None,
        timeout,
        vary=vary,
        until=until,
        paired=paired,
        even=even,
    )
    flags = RunFlags(workers, cluster, as_json, csv, report, [path for path in files if path])
    with suggesting_compile(cluster is None):
        raise typer.Exit(simulate(job, flags))


@app.command()
def train(
    game: Annotated[str, typer.Argument(metavar="GAME", help="One of those in `gamenight games`.")],
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="For the work so far and the result.")
    ],
    tune: Annotated[int, typer.Option(metavar="N", help="Rounds that move the weights.")] = 0,
    learn: Annotated[int, typer.Option(metavar="N", help="Then rounds that fit the models.")] = 0,
    games: Annotated[int, typer.Option(metavar="N", help="How many to play in a round.")] = 4000,
    seed: Annotated[int, typer.Option(metavar="N", help="That of the first game.")] = 0,
    fresh: Annotated[
        bool,
        typer.Option("--fresh", help="Learn a network from nothing, not from the shipped one."),
    ] = False,
    focus: Annotated[
        str, typer.Option(metavar="NAME", help="Learn only the moves against this Nemesis species.")
    ] = "",
    workers: _Workers = None,
    cluster: _Cluster = None,
) -> None:
    """Tune or train a game's expert by self-play. Run it again to carry on after a stop."""
    from gamenight.cli.train import train

    with suggesting_compile(cluster is None):
        status = train(game, folder, tune, learn, games, seed, fresh, focus, workers, cluster)
        raise typer.Exit(status)


@app.command()
def join(
    link: Annotated[
        str, typer.Argument(metavar="LINK", help="A lobby's invitation, or a seat's own link.")
    ],
    bot: Annotated[str, typer.Option(metavar="MODULE:CLASS", help="Your subclass of Bot.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Default: the class's.")
    ] = None,
) -> None:
    """Seat your own bot at a server's table, and play until the game ends."""
    from gamenight.cli.join import join

    raise typer.Exit(join(link, bot, name))


@app.command()
def backup(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE", help="A new file, or a folder for one. Default: this folder."
        ),
    ] = None,
    data: _Data = None,
) -> None:
    """Copy all of the server's games to a file, even while it runs."""
    from gamenight.cli.backups import back_up

    back_up(file or Path(), data)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or another data folder.")],
    data: _Data = None,
) -> None:
    """Bring back a backup's games, and set the present ones aside."""
    from gamenight.cli.backups import restore

    restore(file, data)


def _warn(message: Warning | str, *_: object, **__: object) -> None:
    """Without Python's file and line, which mean nothing to a player."""
    from gamenight.cli.screen import complain

    complain(f"Warning: {message}")


def run(words: Sequence[str]) -> int:
    """Carry out a command line, and return its exit status."""
    root = typer.main.get_group(app)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("default", RuleWarning)
            warnings.showwarning = _warn
            code = root.main(usage.with_command(root, words), "gamenight", standalone_mode=False)
        return int(code or 0)
    except typer.TyperException as error:
        message, status = usage.explain(root, error), 2
    except GamenightError as error:
        message, status = str(error), 2
    except OSError as error:
        message, status = f"Stopped by a system error: {error}.", 1
    from gamenight.cli.screen import complain

    complain(message)
    return status


def main() -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows writes redirected output in a code page, which lacks most letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))
