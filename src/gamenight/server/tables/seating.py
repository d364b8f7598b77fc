"""Who holds a table and its seats. Only hashes are kept."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

from gamenight.core.jsontypes import Json
from gamenight.server import keys, limits
from gamenight.server.refusals import Refusal

HOST_ONLY = "Only the host can do that."
_INVITATION = "invitation"


@dataclass
class Seating:
    """Stored as the table's `access`, but for `devices`. Older ones lack some with defaults."""

    root: str  # the id that tokens are derived from: the table's own, or its first game's
    invitation: str
    tokens: list[str | None]  # by seat, its first holder's; None for a bot's or an open one
    devices: dict[str, bool]  # whose home page lists the table, and whether each is its host
    # {seat, device, token} for each device that holds a seat, and its request's `key`, if any
    holders: list[Json] = field(default_factory=list)
    host_seat: int | None = None  # whoever holds it is host
    started: bool = True
    lesson: bool = False
    hints: bool = True
    finishing: bool = False  # whether stand-ins may play on with no person left
    rematch: str | None = None
    stand_ins: dict[str, str] = field(default_factory=dict)  # these four are keyed by seat
    vacated: dict[str, int] = field(default_factory=dict)  # how often its tokens were revoked
    preferences: dict[str, dict[str, str]] = field(default_factory=dict)
    temperaments: dict[str, str] = field(default_factory=dict)  # those that the set-up fixed

    @staticmethod
    def new(table_id: str, host: str, seats: int, taken: Sequence[int]) -> "Seating":
        invitation = keys.hashed(keys.token(host, table_id, _INVITATION))
        seating = Seating(table_id, invitation, [None] * seats, {keys.hashed(host): True})
        for seat in taken:
            seating.give(seat, host)
        return seating

    @staticmethod
    def stored(table_id: str, access: Json, devices: dict[str, bool]) -> "Seating":
        seating = Seating(devices=dict(devices), **{"root": table_id, **access})
        if "host_seat" not in access:
            # The first format names no holders, but a table's only device took all of its seats.
            if len(devices) == 1 and not seating.holders:
                seating.holders = [
                    {"seat": seat, "device": next(iter(devices)), "token": token}
                    for seat, token in enumerate(seating.tokens)
                    if token
                ]
            seating._seat_the_host()
        return seating

    def access(self) -> Json:
        return {name: value for name, value in vars(self).items() if name != "devices"}

    def for_rematch(self) -> "Seating":
        return replace(deepcopy(self), lesson=False, finishing=False, rematch=None)

    # Reading

    def seat_of(self, token: str | None) -> int | None:
        """No token is a spectator."""
        if token is None:
            return None
        if (seat := self.find(token)) is None:
            raise Refusal(401, "That token belongs to no seat at this table.")
        return seat

    def find(self, token: str) -> int | None:
        hashed = keys.hashed(token)
        if hashed in self.tokens:
            return self.tokens.index(hashed)
        return next((it["seat"] for it in self.holders if it["token"] == hashed), None)

    def token_for(self, device: str, seat: int) -> str:
        """The device's token for a seat. It changes at each revocation, so old links stay dead."""
        times = self.vacated.get(str(seat))
        return keys.token(device, self.root, f"{seat}.{times}" if times else seat)

    def tokens_of(self, device: str) -> list[str | None]:
        """By seat: the token, where the seat is this device's."""
        tokens = [self.token_for(device, seat) for seat in range(len(self.tokens))]
        return [None if self.find(token) is None else token for token in tokens]

    def seats_of(self, device: str) -> list[int]:
        return [seat for seat, token in enumerate(self.tokens_of(device)) if token]

    def tenure(self, seat: int) -> tuple[bool, int]:
        """A value that changes whenever the seat is taken, or its tokens are revoked."""
        return self.tokens[seat] is not None, self.vacated.get(str(seat), 0)

    def is_host(self, device: str, seat: int | None = None) -> bool:
        has_the_seat = seat is not None and seat == self.host_seat
        return has_the_seat or self.devices.get(keys.hashed(device), False)

    def require_host(self, device: str, seat: int | None) -> None:
        if not self.is_host(device, seat):
            raise Refusal(403, HOST_ONLY)

    def invitation_for(self, device: str) -> str | None:
        """The invitation, if this device is host."""
        if not self.is_host(device):
            return None
        made = keys.token(device, self.root, _INVITATION)
        return made if keys.hashed(made) == self.invitation else self._second_invitation()

    def is_invitation(self, code: str) -> bool:
        return keys.hashed(code) in (self.invitation, keys.hashed(self._second_invitation()))

    def _second_invitation(self) -> str:
        """An invitation for the host's other devices, which cannot derive the first."""
        return keys.token(self.invitation, self.root, _INVITATION)

    def stand_in(self, seat: int) -> str | None:
        return self.stand_ins.get(str(seat))

    def holders_of(self, seat: int) -> list[Json]:
        return [holder for holder in self.holders if holder["seat"] == seat]

    def given_by(self, key: str | None, device: str) -> int | None:
        """The seat that the device got by the request with that key, if it has it still."""
        mine = [it for it in self.holders if it["device"] == keys.hashed(device)]
        return next((it["seat"] for it in mine if key and it.get("key") == key), None)

    def holder(self, seat: int, device: str, key: str | None = None) -> Json:
        """What `admit` needs to give the seat to the device."""
        token = keys.hashed(self.token_for(device, seat))
        holder = {"seat": seat, "device": keys.hashed(device), "token": token}
        return holder | {"key": key} if key else holder

    # Changing

    def give(self, seat: int, device: str) -> None:
        self.admit(self.holder(seat, device))

    def admit(self, holder: Json) -> None:
        """Let a device hold a seat, beside any that hold it already."""
        seat, others = holder["seat"], self.holders_of(holder["seat"])
        if holder in others:
            return
        if len(others) >= limits.DEVICES_PER_SEAT:
            # A full seat would otherwise be lost with its devices.
            self._drop(seat, others[0]["device"], others[0]["token"])
        self.tokens[seat] = self.tokens[seat] or holder["token"]
        self.holders.append(holder)
        self.devices.setdefault(holder["device"], False)
        self._seat_the_host()

    def forget(self, seat: int, device: str) -> None:
        """The seat stays taken, even if this was its last device."""
        self._drop(seat, keys.hashed(device), keys.hashed(self.token_for(device, seat)))

    def withdraw(self, seat: int, device: str, key: str | None) -> None:
        """Revoke the seat's tokens, and give it to this device alone."""
        if seat == self.host_seat:
            self.devices = dict.fromkeys(self.devices, False)
        self._revoke(seat)
        self.admit(self.holder(seat, device, key))

    def vacate(self, seat: int) -> None:
        self._revoke(seat)
        self.preferences.pop(str(seat), None)
        if seat == self.host_seat:
            self.host_seat = None
            self._seat_the_host()

    def recall(self, seat: int) -> None:
        """A person plays the seat from now on."""
        self.stand_ins.pop(str(seat), None)
        self.finishing = False

    def _revoke(self, seat: int) -> None:
        leaving = self.holders_of(seat)
        self.tokens[seat] = None
        self.vacated[str(seat)] = self.vacated.get(str(seat), 0) + 1
        self.holders = [holder for holder in self.holders if holder not in leaving]
        for holder in leaving:
            self._unlist(holder["device"])

    def _drop(self, seat: int, device: str, token: str) -> None:
        self.holders = [holder for holder in self.holders if holder["token"] != token]
        if self.tokens[seat] == token:
            self.tokens[seat] = keys.hashed(keys.fresh())
        if seat == self.host_seat:
            self.devices[device] = False
        self._unlist(device)

    def _unlist(self, device: str) -> None:
        if not self.devices.get(device) and all(it["device"] != device for it in self.holders):
            self.devices.pop(device, None)

    def _seat_the_host(self) -> None:
        """The host's seat is the first that a host took. A link that a host opened is not one."""
        for holder in self.holders:
            took_it = holder["token"] == self.tokens[holder["seat"]]
            if self.host_seat is None and took_it and self.devices.get(holder["device"]):
                self.host_seat = holder["seat"]
        for holder in self.holders:
            if holder["seat"] == self.host_seat:
                self.devices[holder["device"]] = True
