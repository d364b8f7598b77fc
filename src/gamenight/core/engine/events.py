"""What happened, as data. Events are worded only when they are shown."""

from mypy_extensions import mypyc_attr

from gamenight.core.jsontypes import Json

# A path in a view, such as "crew.0.room"; its new value; and who may see that, or None for all.
Change = tuple[str, object, list[int] | None]


@mypyc_attr(serializable=True)
class Event:
    """One happening, and the seats that are told of it. With no `audience`, all are."""

    def __init__(self, kind: str, data: Json, audience: list[int] | None = None) -> None:
        self.kind = kind
        """What happened, in a fixed word or two."""
        self.data = data
        """Its details, made of JSON's types."""
        self.audience = audience

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or (seat is not None and seat in self.audience)

    def to_json(self) -> Json:
        stored: Json = {"kind": self.kind, "data": self.data}
        if self.audience is not None:
            stored["audience"] = self.audience
        return stored

    @staticmethod
    def from_json(stored: Json) -> "Event":
        return Event(stored["kind"], stored["data"], stored.get("audience"))
