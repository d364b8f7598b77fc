"""Checks that installing examples/liars-dice gave it all that docs/designers/new-game.md promises.

Run it in an empty folder, with the Python that has the example and the extras lab, rl and
openspiel.
"""

import json
import subprocess
from pathlib import Path

import install_check
import liars_dice
import pyspiel
from gymnasium.utils.env_checker import check_env
from install_check import call, fetch
from pettingzoo.test.api_test import api_test

from gamenight.adapters import gymnasium, openspiel, pettingzoo  # noqa: F401

SOURCE = Path(__file__).resolve().parents[1] / "examples" / "liars-dice" / "liars_dice"


def run(words: str, typed: str = "") -> str:
    command = [str(install_check.COMMAND), *words.split()]
    return subprocess.run(
        command, input=typed, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def check_terminal() -> None:
    assert "liars: Liar's Dice, 2 to 4 players" in run("games")
    # The first move on the menu is a call, or else the lowest bid.
    shown = run("play liars --seed 1 --save game.json", "hint\n" + "1\n" * 100)
    for words in ("Bot 2 (expert)", "games played on at random", "won: last with dice."):
        assert words in shown, shown
    assert "won: last with dice." in run("replay game.json")


def check_simulation() -> None:
    Path("one.toml").write_text(run("rules liars").replace("dice = 3", "dice = 1"), "utf-8")
    job = "simulate liars --seats expert:playouts=50,random --games 20 --seed 1 --json"
    found = json.loads(run(f"{job} --against one.toml --report report.html"))
    expert, random = found["wins_by_entrant"]
    assert (expert + random, expert > 3 * random) == (20, True), found
    assert found["against"]["mean_turns"] < found["mean_turns"]
    assert "Wins by bot" in Path("report.html").read_text("utf-8")


def check_server() -> None:
    with install_check.server() as address:
        cover = fetch(f"{address}/games/liars/cover.svg")
        assert cover == ("image/svg+xml", (SOURCE / "web" / "cover.svg").read_bytes())
        wanted = {"game": "liars", "options": {}, "seats": ["human", "expert"]}
        table = call(f"{address}/api/tables", wanted)
        url, token = f"{address}/api/tables/{table['id']}", table["seats"][0]["token"]
        seen = call(url, token=token)
        assert "[?] [?] [?]" in seen["picture"]
        hint = call(f"{url}/hint", token=token)
        assert hint["steps"][0] in seen["actions"]
        assert install_check.play(address, "liars")["reason"] == "last with dice"


def check_adapters() -> None:
    api_test(pettingzoo.env("liars", players=3), num_cycles=100)  # type: ignore[no-untyped-call]
    check_env(gymnasium.env("liars", opponents="random"), skip_render_check=True)
    game = pyspiel.load_game("gamenight_liars")
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)


if __name__ == "__main__":
    assert Path(liars_dice.__file__).parent != SOURCE, "This Python runs the checkout."
    for check in (check_terminal, check_simulation, check_server, check_adapters):
        check()
        print(f"  {check.__name__} passed")
