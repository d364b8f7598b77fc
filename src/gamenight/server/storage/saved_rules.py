"""House rules that people have named and kept on this server."""

from typing import NamedTuple

from gamenight.core.jsontypes import Json
from gamenight.server import keys, limits
from gamenight.server.refusals import Refusal
from gamenight.server.storage.store import Store

# The owner's are the owner's in any browser.
_MINE = "(device = :device OR by_owner AND :is_owner)"


class Asker(NamedTuple):
    device: str  # hashed
    is_owner: bool


class SavedRules:
    """Only whoever saved some may change them. Others see them only if the owner shares them.

    The owner may also see what guests' rules are called, and delete them.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.throttle = limits.Throttle(limits.RULE_SAVES, "saves of house rules")

    def offered_to(self, asker: Asker) -> list[Json]:
        """The last saved first."""
        query = (
            f"SELECT id, game, name, text, shared, {_MINE} FROM house_rules"
            f" WHERE shared OR {_MINE} ORDER BY updated DESC"
        )
        with self._store.transaction() as db:
            rows = db.execute(query, asker._asdict()).fetchall()
        return [
            {"id": key, "game": game, "name": name, "text": text}
            | {"shared": bool(shared), "mine": bool(mine)}
            for key, game, name, text, shared, mine in rows
        ]

    def save(self, asker: Asker, game: str, name: str, text: str, shared: bool) -> str:
        """Replaces the asker's rules of that game and name, if there are any. Gives their id."""
        if shared and not asker.is_owner:
            raise Refusal(403, "Only the server's owner can offer house rules to everyone.")
        row = asker._asdict() | {"game": game, "name": name, "text": text, "shared": shared}
        same = f"SELECT id FROM house_rules WHERE game = :game AND name = :name AND {_MINE}"
        counts = "SELECT total(device = :device), count(*) FROM house_rules WHERE NOT by_owner"
        with self._store.transaction() as db:
            old = db.execute(same, row).fetchone()
            if not old and not asker.is_owner:
                _check_room(*db.execute(counts, row).fetchone())
            key: str = old[0] if old else keys.fresh()
            db.execute(
                "REPLACE INTO house_rules VALUES"
                " (:id, :device, :is_owner, :shared, julianday(), :game, :name, :text)",
                row | {"id": key},
            )
        return key

    def delete(self, asker: Asker, key: str) -> None:
        statement = f"DELETE FROM house_rules WHERE id = :id AND {_MINE}"
        with self._store.transaction() as db:
            if not db.execute(statement, asker._asdict() | {"id": key}).rowcount:
                raise Refusal(404, "You have no such house rules on this server.")

    def of_guests(self) -> list[Json]:
        """The last saved first, without their texts."""
        query = (
            "SELECT id, game, name, CAST(strftime('%s', updated) AS INTEGER) FROM house_rules"
            " WHERE NOT by_owner ORDER BY updated DESC"
        )
        with self._store.transaction() as db:
            rows = db.execute(query).fetchall()
        return [dict(zip(("id", "game", "name", "updated"), it, strict=True)) for it in rows]

    def delete_of_guests(self, key: str | None) -> None:
        """With no key, all of them."""
        statement = "DELETE FROM house_rules WHERE NOT by_owner AND id = coalesce(?, id)"
        with self._store.transaction() as db:
            db.execute(statement, (key,))


def _check_room(of_this_guest: float, of_all_guests: int) -> None:
    if of_this_guest >= limits.SAVED_RULES_PER_GUEST:
        most = limits.SAVED_RULES_PER_GUEST
        raise Refusal(409, f"A guest may keep {most} sets of house rules here. Delete one first.")
    if of_all_guests >= limits.SAVED_RULES:
        raise Refusal(
            503,
            f"This server keeps up to {limits.SAVED_RULES:,} sets of house rules for its guests."
            " Download yours instead.",
        )
