"""Who holds a table and its seats. Only hashes are kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gamenight.core.jsontypes import Json
from gamenight.server import keys, limits
from gamenight.server.refusals import Refusal

HOST_ONLY = "Only the host can do that, in the browser that made the table."
_INVITATION = "invitation"


@dataclass
class Seating:
    """Stored as the table's `access`, but for `devices`. Version 1 may lack those with defaults."""

    root: str  # the id that tokens are derived from: the table's own, or its first game's
    invitation: str
    tokens: list[str | None]  # by seat; None for a bot's or an open one
    devices: dict[str, bool]  # whose home page lists the table, and whether each is its host
    # {seat, device, token} for each device that claimed a seat or opened its link
    holders: list[Json] = field(default_factory=list)
    started: bool = True
    lesson: bool = False
    hints: bool = True
    rematch: str | None = None
    stand_ins: dict[str, str] = field(default_factory=dict)  # these three are keyed by seat
    vacated: dict[str, int] = field(default_factory=dict)  # how often
    preferences: dict[str, dict[str, str]] = field(default_factory=dict)

    @staticmethod
    def new(table_id: str, host: str, seats: int, taken: Sequence[int]) -> "Seating":
        invitation = keys.hashed(keys.token(host, table_id, _INVITATION))
        seating = Seating(table_id, invitation, [None] * seats, {keys.hashed(host): True})
        for seat in taken:
            seating.give(seat, host)
        return seating

    def access(self) -> Json:
        return {name: value for name, value in vars(self).items() if name != "devices"}

    def seat_of(self, token: str | None) -> int | None:
        """No token is a spectator."""
        if token is None:
            return None
        hashed = keys.hashed(token)
        if hashed in self.tokens:
            return self.tokens.index(hashed)
        for holder in self.holders:
            if holder["token"] == hashed:
                return int(holder["seat"])
        raise Refusal(401, "That token belongs to no seat at this table.")

    def tokens_of(self, device: str) -> list[str | None]:
        """By seat: the token, where the seat is this device's."""
        valid = {*self.tokens, *(holder["token"] for holder in self.holders)}
        tokens = [self._token(device, seat) for seat in range(len(self.tokens))]
        return [token if keys.hashed(token) in valid else None for token in tokens]

    def is_host(self, device: str) -> bool:
        return self.devices.get(keys.hashed(device), False)

    def require_host(self, device: str) -> None:
        if not self.is_host(device):
            raise Refusal(403, HOST_ONLY)

    def invitation_for(self, device: str) -> str | None:
        """The invitation, if this device made it."""
        invitation = keys.token(device, self.root, _INVITATION)
        return invitation if keys.hashed(invitation) == self.invitation else None

    def stand_in(self, seat: int) -> str | None:
        return self.stand_ins.get(str(seat))

    def give(self, seat: int, device: str) -> None:
        """Let the device hold a seat, beside any that hold it already."""
        if sum(holder["seat"] == seat for holder in self.holders) >= limits.DEVICES_PER_SEAT:
            raise Refusal(409, f"Up to {limits.DEVICES_PER_SEAT} devices can keep one seat.")
        token = keys.hashed(self._token(device, seat))
        self.admit({"seat": seat, "device": keys.hashed(device), "token": token})

    def vacate(self, seat: int) -> None:
        self.tokens[seat] = None
        self.vacated[str(seat)] = self.vacated.get(str(seat), 0) + 1
        self.preferences.pop(str(seat), None)
        self.holders = [holder for holder in self.holders if holder["seat"] != seat]
        staying = {holder["device"] for holder in self.holders}
        self.devices = {it: host for it, host in self.devices.items() if host or it in staying}

    def for_rematch(self) -> "Seating":
        return Seating(
            self.root,
            self.invitation,
            list(self.tokens),
            dict(self.devices),
            list(self.holders),
            hints=self.hints,
            vacated=dict(self.vacated),
            preferences={seat: dict(chosen) for seat, chosen in self.preferences.items()},
        )

    def latecomers(self, earlier: "Seating") -> list[Json]:
        """Devices that took up a seat at the game before only after this rematch was made."""
        # A seat that was open then may have gone to somebody else here.
        return [
            holder
            for holder in earlier.holders
            if holder not in self.holders
            and self.tokens[holder["seat"]] == earlier.tokens[holder["seat"]]
        ]

    def admit(self, holder: Json) -> None:
        self.tokens[holder["seat"]] = self.tokens[holder["seat"]] or holder["token"]
        self.holders.append(holder)
        self.devices.setdefault(holder["device"], False)

    def _token(self, device: str, seat: int) -> str:
        """New each time that the seat is given up, so that an old link never works again."""
        times = self.vacated.get(str(seat))
        return keys.token(device, self.root, f"{seat}.{times}" if times else seat)
