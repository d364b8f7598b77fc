"""The rules. A turn is a bid or a call, and a round's first turn opens with the rolls."""

from random import Random
from typing import Any

from gamenight import CHANCE
from gamenight.kit import SimpleState, require


class Cups(SimpleState):
    dice: list[int]  # how many each seat has left
    cups: list[list[int]]  # what each seat has rolled this round: the secret
    bids: list[tuple[int, int, int]]  # this round's: a seat, a count and a face
    opener: int  # who bids first this round

    def set_up(self) -> None:
        self.dice = [self.game.rules["dice"]] * self.game.players
        self.start_round(0)

    def start_round(self, opener: int) -> None:
        self.cups, self.bids, self.opener = [[] for _ in self.dice], [], opener
        self.start_turn(CHANCE)

    def moves(self, seat: int) -> list[str]:
        faces = range(1, self.game.rules["faces"] + 1)
        if seat == CHANCE:
            return [f"roll {face}" for face in faces]
        if not self.bids:
            return [f"bid {count}x{face}" for count in (1, 2) for face in faces]
        _, count, face = self.bids[-1]
        higher = [f"bid {count}x{it}" for it in faces if it > face]
        more = [f"bid {count + 1}x{it}" for it in faces if count < sum(self.dice)]
        return ["call", *higher, *more]

    def play(self, move: str, seat: int) -> None:
        verb, _, rest = move.partition(" ")
        if verb == "roll":
            self.roll(int(rest))
        elif verb == "bid":
            count, face = map(int, rest.split("x"))
            self.bids.append((seat, count, face))
            self.tell("bid", seat=seat, count=count, face=face)
            self.start_turn(self.after(seat))
        else:
            self.call(seat)

    def roll(self, face: int) -> None:
        seat = self.unfilled()[0]
        self.cups[seat] = sorted([*self.cups[seat], face])
        if seat not in self.unfilled():
            self.tell_only(seat, "roll", seat=seat, cup=self.cups[seat])
        self.ask(CHANCE if self.unfilled() else self.opener)

    def call(self, seat: int) -> None:
        bidder, count, face = self.bids[-1]
        found = sum(cup.count(face) for cup in self.cups)
        loser = seat if found >= count else bidder
        self.dice[loser] -= 1
        self.tell("call", seat=seat, cups=self.cups)
        self.tell("loss", seat=loser, found=found, face=face, left=self.dice[loser])
        survivors = [it for it, left in enumerate(self.dice) if left]
        if len(survivors) == 1:
            self.end(survivors, "last with dice")
        else:
            self.start_round(loser if self.dice[loser] else self.after(loser))

    def unfilled(self) -> list[int]:
        return [seat for seat, cup in enumerate(self.cups) if len(cup) < self.dice[seat]]

    def after(self, seat: int) -> int:
        """The next seat that still has dice."""
        following = (seat + 1) % self.game.players
        return following if self.dice[following] else self.after(following)

    def scores(self) -> list[int]:
        return self.dice

    def seen_by(self, seat: int | None) -> dict[str, Any]:
        cup = [] if seat is None else self.cups[seat]
        return {"dice": self.dice, "bids": self.bids, "cup": cup}

    def redeal(self, seat: int, rng: Random) -> None:
        for other, cup in enumerate(self.cups):
            if other != seat:
                self.cups[other] = sorted(rng.randint(1, self.game.rules["faces"]) for _ in cup)

    def check(self) -> None:
        seats, rules = range(self.game.players), self.game.rules
        counts, faces = range(1, len(seats) * rules["dice"] + 1), range(1, rules["faces"] + 1)
        require(len(self.dice) == len(self.cups) == len(seats), "Each seat has one cup.")
        require(all(0 <= it <= rules["dice"] for it in self.dice), "The box lacks such dice.")
        require(all(it in faces for cup in self.cups for it in cup), "No die has such a face.")
        for _, count, face in self.bids:
            require(count in counts and face in faces, "There is no such bid.")
        if not self.is_terminal():
            left = [seat for seat in seats if self.dice[seat]]
            acting = {self.opener, *self.asked_seats(), *[seat for seat, _, _ in self.bids]}
            require(len(left) > 1 and acting <= set(left), "A seat without dice is playing.")
            require(self.is_chance_node() == bool(self.unfilled()), "The rolls are out of step.")
