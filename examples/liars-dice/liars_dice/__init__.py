"""Liar's Dice, a traditional game of bluff. This class is what gamenight finds."""

from gamenight.kit import Narrator, SimpleGame, require
from liars_dice.rules import Cups
from liars_dice.words import Words


class LiarsDice(SimpleGame):
    name = "liars"
    title = "Liar's Dice"
    blurb = "Bid on dice that you cannot see, and call the others' bluffs."
    most_players = 4
    has_secrets = True
    state_class = Cups

    def all_moves(self) -> list[str]:
        counts = range(1, self.players * self.rules["dice"] + 1)
        faces = range(1, self.rules["faces"] + 1)
        return ["call", *[f"bid {count}x{face}" for count in counts for face in faces]]

    def all_chances(self) -> list[str]:
        return [f"roll {face}" for face in range(1, self.rules["faces"] + 1)]

    def check_rules(self) -> None:
        require(1 <= self.rules["dice"] <= 6, "dice must be from 1 to 6.")
        require(2 <= self.rules["faces"] <= 12, "faces must be from 2 to 12.")

    def narrator(self) -> Narrator:
        return Words()
