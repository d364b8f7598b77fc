"""The planner's figures, tuned on simulated games.

Its currency is the point: a hundredth of the chance of winning that it has left. Time is counted
in Action cards, since a turn brings a fixed number of them.
"""

from typing import Final


class Weights:
    def __init__(self) -> None:
        # Time
        self.card = 2.4  # points for a card's worth of progress, as a rule
        self.turn = 9.5  # points for one more turn aboard
        self.exposure = 0.23  # and the encounters that it brings
        self.idle_card = 0.75  # the share of that which is left while the way out is shut
        self.loiter = 0.2  # and the share left for the last moves, while it only waits
        self.unspent = 1.0  # cards a turn that go to waste
        self.hop = 1.4  # cards for a move
        self.doubt = 3.5  # cards by which a plan may overrun
        self.doubt_per_card = 0.14
        self.ahead = 2.5  # turns aboard, beyond those that the plan takes
        self.overrun = 1.1  # and a factor on those
        self.carry_on = 0.8  # the share of cards left on arrival that will be put to use
        self.arrival = 2.0  # points for reaching an errand with the cards to do it
        self.deed = 11.0  # points for doing an errand now, rather than later

        # Health
        self.wear = 1.5  # scales the cost of wounds
        self.bleeding = 3.5  # a turn
        self.body = 1.2  # a turn
        self.lame = 1.5
        self.infection = 0.93  # the share of the final test's risk that no cure will remove
        self.clutter = 0.67  # a turn, for a contamination card

        # Intruders
        self.escape = 0.76  # attacks that it takes to be rid of one
        self.covered = 0.43  # the same, with covering fire or smoke at hand
        self.nuisance = 8.0  # for having one more about
        self.larva = 4.0
        self.linger = 1.3  # attacks still to come after a turn in combat
        self.prowl = 0.14  # the chance that one next door comes in, for each exit number
        self.hunt = 0.11
        self.outwait = 4.5  # cards lost in waiting for one to wander off
        self.blockage = 3.0  # besides the wait, for one in a room that is needed
        self.shyness = 0.27  # the share of that which counts beforehand
        self.riddance = 7.0
        self.ammo = 1.3
        self.last_round = 1.5
        self.litter = 0.73  # for noise in the technical corridors, which many rooms hear
        self.litter_exit = 5.0  # for noise at the way out, where a roll is certain

        # Rooms
        self.unexplored = 1.0
        self.door = 2.8  # cards, with nothing at hand to open it
        self.broken = 3.0  # cards
        self.slime = 1.7  # a turn
        self.nest = 11.0
        self.egg = 15.0
        self.blaze = 1.4
        self.malfunction = 1.0
        self.shared_search = 0.64  # the share of a search that is left when others explore too

        # Ways out
        self.fuse = 12.0  # cards of work that may be left when the self-destruct is armed
        self.fuse_wait = 6.9  # cards
        self.scuttle = 12.0
        self.scuttle_in_company = 25.0
        self.first_death = 30.0  # for counting on one to unlock the pods
        self.rival = 25.0  # for a pod that another may reach first
        self.sleep_in_company = 10.0
        self.forfeit = 250.0  # for giving up the objective
        self.forfeit_in_company = 55.0  # where surviving is a result in itself
        self.load = 0.5  # moves that each errand taken on counts for, in sharing out the rest
        self.rely = 4.9  # for leaving a check to whoever says that they will make it

        # Cards and items
        self.find = 8.0
        self.peek = 3.0
        self.keep_cover = 2.5
        self.keep_needed = 4.0
        self.keep_soon = 1.0
        self.keep_search = 0.43
        self.keep_shot = 0.4
        self.item = 1.4  # scales what an item is worth in the pack


W: Final = Weights()
