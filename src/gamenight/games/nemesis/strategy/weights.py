"""The planner's figures, tuned on simulated games.

Its currency is the point: a hundredth of the chance of winning that it has left. Time is counted
in Action cards, since a turn brings a fixed number of them.
"""

from typing import Final


class Weights:
    def __init__(self) -> None:
        # Time
        self.card = 2.0  # points for a card's worth of progress, as a rule
        self.turn = 7.0  # points for one more turn aboard
        self.exposure = 0.18  # and the encounters that it brings
        self.idle_card = 0.75  # the share of that which is left while the way out is shut
        self.unspent = 1.0  # cards a turn that go to waste
        self.hop = 1.55  # cards for a move
        self.doubt = 2.5  # cards by which a plan may overrun
        self.doubt_per_card = 0.1
        self.carry_on = 0.8  # the share of cards left on arrival that will be put to use
        self.arrival = 2.0  # points for reaching an errand with the cards to do it
        self.deed = 8.0  # points for doing an errand now, rather than later

        # Health
        self.wear = 1.0  # scales the cost of wounds
        self.bleeding = 3.5  # a turn
        self.body = 1.2  # a turn
        self.lame = 2.0
        self.infection = 0.8  # the share of the final test's risk that no cure will remove
        self.clutter = 0.8  # a turn, for a contamination card

        # Intruders
        self.escape = 0.9  # attacks that it takes to be rid of one
        self.covered = 0.3  # the same, with covering fire or smoke at hand
        self.nuisance = 4.0  # for having one more about
        self.larva = 4.0
        self.linger = 0.9  # attacks still to come after a turn in combat
        self.prowl = 0.17  # the chance that one next door comes in, for each exit number
        self.hunt = 0.13
        self.outwait = 4.5  # cards lost in waiting for one to wander off
        self.blockage = 3.0  # besides the wait, for one in a room that is needed
        self.shyness = 0.35  # the share of that which counts beforehand
        self.riddance = 4.0
        self.ammo = 0.7
        self.last_round = 1.5
        self.litter = 0.5  # for noise where it will be heard again

        # Rooms
        self.unexplored = 1.5
        self.door = 3.5  # cards, with nothing at hand to open it
        self.broken = 3.0  # cards
        self.slime = 1.1  # a turn
        self.nest = 5.0
        self.egg = 22.0
        self.blaze = 1.0
        self.malfunction = 1.0
        self.shared_search = 0.7  # the share of a search that is left when others explore too

        # Ways out
        self.fuse = 12.0  # cards of work that may be left when the self-destruct is armed
        self.fuse_wait = 5.0  # cards
        self.scuttle = 5.0
        self.scuttle_in_company = 25.0
        self.first_death = 40.0  # for counting on one to unlock the pods
        self.rival = 25.0  # for a pod that another may reach first
        self.sleep_in_company = 10.0
        self.forfeit = 250.0  # for giving up the objective
        self.forfeit_in_company = 100.0  # where surviving is a result in itself
        self.load = 0.5  # moves that each errand taken on counts for, in sharing out the rest
        self.rely = 6.0  # for leaving a check to whoever says that they will make it

        # Cards and items
        self.find = 6.0
        self.peek = 3.0
        self.keep_cover = 2.5
        self.keep_needed = 4.0
        self.keep_soon = 1.0
        self.keep_search = 0.5
        self.keep_shot = 0.4
        self.item = 1.0  # scales what an item is worth in the pack


W: Final = Weights()
