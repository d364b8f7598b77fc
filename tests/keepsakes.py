"""Stores whole games as this version does, for later ones to open.

python -m tests.keepsakes tests/fixtures/played-N

Run it when a format changes, and always into a new folder.
"""

import gzip
import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import gamenight
from gamenight import Match, Say
from gamenight.core.players.seats import Seat
from gamenight.server.table_registry import TableRegistry
from gamenight.server.tables import talk
from tests.serving import DEVICE

SEATS = [Seat("human", "Ötter"), Seat("human", "Frog"), Seat("casual")]
# By game: the house rules of the table that is left midway, and the turn at which it is left.
MIDWAY = {"fishy": ("puddle", 9), "nemo": ("short", 7), "nemesis": ("merciful", 6)}
DATABASE = "gamenight.sqlite3"


def facts(match):
    """What no rewording, new field or migration may change."""
    state, outcome = match.state, match.state.outcome()
    return {
        "names": match.names(),
        "turn": state.turn,
        "goes": len(match.goes),
        "events": [sum(it.reaches(seat) for it in match.events) for seat in (0, 1, 2, None)],
        "offers": [
            sorted(map(state.action_to_string, state.legal_actions(seat)))
            for seat in state.asked_seats()
        ],
        "outcome": outcome and [outcome.reason, list(outcome.winners), list(outcome.scores)],
    }


def served_facts(table):
    shown = [table.payload(seat, 0) for seat in (0, 1, None)]
    return {
        "versions": [it["version"] for it in shown],
        "events": [len(it["events"]) for it in shown],
        "talk": [[it["seat"], it["kind"]] for it in shown[-1]["talk"]],
    }


def play(table, until=lambda _: False):
    """Casual chooses for every seat, until a person is asked and `until` holds, or the end."""
    with table.held() as live:
        match = live.match
        bot = gamenight.make_bot("casual", seed=0)
        while not match.state.is_terminal():
            if turn := table.bot_turn():
                table.move_bot(turn, bot.choose(turn.perspective))
            elif until(match):
                return
            else:
                seat = match.state.asked_seats()[0]
                action = match.state.action_to_string(bot.choose(match.perspective(seat)))
                table.act(seat, live.version(seat), action)


def _table(tables, game, until):
    table, _ = tables.open(Match(game, SEATS, seed=1), DEVICE)
    play(table, lambda match: match.state.turn >= 2)
    table.say(0, talk.chat("Bonne chance à tous"))
    with table.held() as live:
        if game.name == "nemesis":
            conversation = live.match.conversation
            table.say(1, conversation.compose(Say("engine 2 working"), 1))
            table.say(0, conversation.compose(Say("accuse lie engine 2", to=1), 0))
            table.say(1, conversation.compose(Say("deny", reply_to=len(live.talk.lines) - 1), 1))
    play(table, until)
    return table


def _keep(path, content):
    path.with_name(f"{path.name}.gz").write_bytes(gzip.compress(content, mtime=0))


def _keep_game(name, folder):
    example, turn = MIDWAY[name]
    plain = gamenight.load(name, players=len(SEATS))
    housed = gamenight.load(name, plain.folder() / f"examples/{example}.toml", players=len(SEATS))
    stages = {
        "midway": (housed, lambda match: match.state.turn >= turn and not match.state.at_rest()),
        "finished": (plain, lambda _: False),
    }
    kept = {}
    with TemporaryDirectory() as data:
        with closing(TableRegistry(Path(data))) as tables:
            tables.bots.close()
            for stage, (game, until) in stages.items():
                table = _table(tables, game, until)
                with table.held() as live:
                    match = live.match
                assert match.state.is_terminal() == (stage == "finished")
                _keep(folder / f"{name}-{stage}.json", match.history().dumps().encode())
                kept[stage] = {"id": table.id, "match": facts(match), "table": served_facts(table)}
        _keep(folder / f"{name}.sqlite3", (Path(data) / DATABASE).read_bytes())
    (folder / f"{name}-facts.json").write_text(json.dumps(kept) + "\n", encoding="utf-8")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir()
    for each in MIDWAY:
        _keep_game(each, Path(sys.argv[1]))
