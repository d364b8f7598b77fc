"""Plays one seat to the end, through any number of lost connections."""

from collections.abc import Callable
from contextlib import closing
from random import Random
from time import sleep
from typing import Final

from gamenight.adapters.remote.connection import Connection, Refused, Unreachable
from gamenight.adapters.remote.viewed import Viewed
from gamenight.core import registry
from gamenight.core.definition.bot import ask
from gamenight.core.definition.game import Game
from gamenight.core.engine.events import Event
from gamenight.core.engine.state import State
from gamenight.core.errors import IllegalAction, listed
from gamenight.core.jsontypes import Json
from gamenight.core.players.bot_spec import BotSpec
from gamenight.core.talk.conversation import Conversation, words

_FIRST_PAUSE: Final = 0.25  # seconds before trying again, which double
_LONGEST_PAUSE: Final = 10.0
_MOVED_ON: Final = 409


def game_at(connection: Connection) -> Game:
    table, rules = connection.request(""), connection.request("/rules")["rules"]
    return registry.game_class(table["game"]).from_saved(table["options"], rules)


class RemoteSeat:
    """`tell` is given a sentence whenever the connection is lost or back, or a line is refused."""

    def __init__(
        self, connection: Connection, game: Game, bot: BotSpec, tell: Callable[[str], object]
    ) -> None:
        self._connection = connection
        self._game = game
        self._bot = bot.make(Random())
        self._tell = tell
        self._talk = Conversation(game, [])
        self._heard = 0  # the version of the last payload from the socket
        self._posted = 0  # that of the reply to its last step
        self._had_go = False
        self._pause = 0.0  # 0 while it is connected

    def play(self) -> Json:
        """Gives the payload's `outcome`."""
        while True:
            try:
                return self._follow()
            except Unreachable as error:
                if not self._pause:
                    self._tell(f"{error} Trying again.")
                self._pause = min(_LONGEST_PAUSE, 2 * self._pause or _FIRST_PAUSE)
                sleep(self._pause)

    def _follow(self) -> Json:
        # A socket's refusal may not say why, so a request finds out if the seat is still there.
        table = self._connection.request(f"?since={self._heard}")
        if table["stand_ins"][table["seat"]] and not table["outcome"]:
            self._post("/return", {})
        with closing(self._connection.payloads(self._heard)) as payloads:
            while not (payload := next(payloads))["outcome"]:
                self._listen(payload)
                # An older one has crossed its last step.
                if payload["started"] and payload["version"] >= self._posted:
                    self._act(payload)
                if self._pause:
                    self._pause = 0.0
                    self._tell("Connected again.")
        return dict(payload["outcome"])

    def _listen(self, payload: Json) -> None:
        talk, news = self._talk, payload["events"]
        if (kept := payload["logged"] - len(news)) < len(talk.events):
            del talk.events[kept:]
            talk.take_back()
        talk.events += [Event(it["kind"], it["data"]) for it in news]
        lines = [it | {"events": min(it["logged"], len(talk.events))} for it in payload["talk"]]
        if self._heard:
            for line in lines:
                talk.hear(line)
        else:
            talk.restore(lines, payload["view"]["turn"])
        self._heard = payload["version"]

    def _act(self, payload: Json) -> None:
        seat, talk = payload["seat"], self._talk
        # As at any table, it may speak just before and after its goes.
        has_go = bool(payload["actions"])
        if has_go != self._had_go and talk.book.has_claims():
            talk.speakers = [seat]
        self._had_go = has_go
        if not (has_go or talk.owed or talk.speakers) or payload["stand_ins"][seat]:
            return
        state = self._state(payload)
        known = talk.perspective(state, seat)
        while cue := talk.next_cue(state, [seat]):
            for say in words(self._bot, known, cue):
                self._say(say._asdict())
        if has_go and (legal := known.legal_actions()):
            if (action := ask(self._bot, known)) not in legal:
                texts = listed(map(known.action_to_string, legal))
                raise IllegalAction(f"The bot chose action {action}. Legal now: {texts}.")
            step = {"version": payload["version"], "action": known.action_to_string(action)}
            self._post("/actions", step)

    def _state(self, payload: Json) -> State:
        if self._game.has_secrets:
            return Viewed(self._game, payload["view"], [it["action"] for it in payload["actions"]])
        return self._game.state_from_position(self._connection.request("/position"))

    def _say(self, line: Json) -> None:
        try:
            self._connection.request("/talk", line)
        except Refused as error:
            self._tell(str(error))

    def _post(self, route: str, body: Json) -> None:
        try:
            self._posted = self._connection.request(route, body)["version"]
        except Refused as error:
            if error.status != _MOVED_ON:
                raise
