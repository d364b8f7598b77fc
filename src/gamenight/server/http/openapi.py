"""Adds the replies and the socket to FastAPI's description of the requests.

It is imported only when that is asked for, so the server starts no later for it.
"""

from typing import Final

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from gamenight.core.jsontypes import Json
from gamenight.core.records.schema import StoredRecord
from gamenight.server.http import replies
from gamenight.server.http.schema import Hello

_WITH_A_PAYLOAD: Final = (
    *("read_table", "act", "undo", "prefer", "change_settings", "say", "rename", "reseat"),
    *("start", "stand_in", "take_back", "finish", "answer_request"),
)
# By the name of a route's function
REPLIES: Final[dict[str, type[BaseModel]]] = {
    "create_table": replies.MadeTable,
    "delete_table": replies.TableId,
    "read_hint": replies.Hint,
    "read_phrasebook": replies.Phrasebook,
    "read_presence": replies.Presence,
    "read_rules": replies.Rules,
    "claim_seat": replies.TakenSeat,
    "leave": replies.SeatNumber,
    "ask_for_seat": replies.RequestedSeat,
    "forget": replies.TableId,
    "withdraw_links": replies.TakenSeat,
    "rematch": replies.TableLink,
    "read_record": StoredRecord,
    "read_position": replies.Position,
    "open_record": replies.OpenedRecord,
    "read_replay": replies.Replay,
    "read_frame": replies.Frame,
    "read_review": replies.Review,
    "again": replies.SeatedTable,
    "health": replies.Health,
    **dict.fromkeys(_WITH_A_PAYLOAD, replies.Payload),
}


def complete(document: Json) -> Json:
    """Changes the document, and gives it back."""
    models: list[type[BaseModel]] = [replies.Refusal, Hello, replies.SocketMessage]
    references, found = models_json_schema(
        [(it, "validation") for it in (*models, *REPLIES.values())],
        ref_template="#/components/schemas/{model}",
    )

    def reply(description: str, model: type[BaseModel]) -> Json:
        content = {"application/json": {"schema": references[model, "validation"]}}
        return {"description": description, "content": content}

    for operation in [it for path in document["paths"].values() for it in path.values()]:
        operation["responses"] = {
            "200": reply("Done.", REPLIES[operation["operationId"]]),
            "default": reply("Refused, and nothing has changed.", replies.Refusal),
        }
    # FastAPI's own shapes for a bad request are not the ones that are sent.
    schemas = document["components"]["schemas"]
    for name in ("HTTPValidationError", "ValidationError"):
        schemas.pop(name, None)
    schemas |= found["$defs"]
    # OpenAPI has no words of its own for a socket.
    document["x-websockets"] = {
        "/api/tables/{table_id}/socket": {
            "send": references[Hello, "validation"],
            "receive": references[replies.SocketMessage, "validation"],
        }
    }
    return document
