"""The planner's figures, tuned on simulated games.

Its currency is the point: a hundredth of the chance of winning that it has left. Time is counted
in Action cards, since a turn brings a fixed number of them.
"""

from typing import Final


class Weights:
    def __init__(self) -> None:
        # Time
        self.card = 2.4  # points for a card's worth of progress, as a rule
        self.turn = 8.3  # points for one more turn aboard
        self.exposure = 0.27  # and the encounters that it brings
        self.idle_card = 0.75  # the share of a card's worth that is left while the way out is shut
        self.loiter = 0.2  # and the share left for the last moves, while it only waits
        self.unspent = 1.0  # cards a turn that go to waste
        self.hop = 1.2  # cards for a move
        self.doubt = 2.8  # cards by which a plan may overrun
        self.doubt_per_card = 0.14
        self.ahead = 2.5  # turns aboard, beyond those that the plan takes
        self.overrun = 1.1  # and a factor on those
        self.carry_on = 0.8  # the share of cards left on arrival that will be put to use
        self.arrival = 2.0  # points for reaching an errand with the cards to do it
        self.errand = 11.0  # points for doing an errand now, rather than later

        # Health
        self.wear = 1.5  # scales the cost of wounds
        self.bleeding = 3.9  # a turn
        self.body = 1.2  # a turn
        self.lame = 1.5  # any other undressed wound
        self.infection = 1.0  # scales the risk of the final test
        self.clutter = 0.55  # a turn, for a contamination card

        # Intruders
        self.escape = 0.83  # attacks that it takes to be rid of one
        self.covered = 0.43  # the same, with covering fire or smoke at hand
        self.nuisance = 7.0  # for having one more about
        self.larva = 4.0  # for having to stamp on one
        self.linger = 1.1  # attacks still to come after a turn in combat
        self.outwait = 3.8  # cards lost in waiting for one to wander off
        self.blockage = 3.0  # besides the wait, for one in a room that is needed
        self.shyness = 0.24  # the share of that which counts beforehand
        self.riddance = 7.0  # for killing one
        self.quarry = 70.0  # and besides, if an objective wants it dead
        self.hunt = 25.0  # for each injury to a Queen who is wanted dead
        self.ammo = 1.0  # a round
        self.last_round = 1.5
        self.litter = 0.73  # for noise in the technical corridors, which many rooms hear
        self.litter_exit = 6.5  # for noise at the way out, where a roll is certain

        # Rooms
        self.unexplored = 1.0  # for entering one
        self.door = 2.5  # cards, with nothing at hand to open it
        self.in_the_way = 0.6  # the chance that an intruder will still be there on arrival
        self.broken = 3.0  # cards
        self.slime = 1.7  # a turn
        self.nest = 9.0  # for ending a turn there
        self.egg = 15.0  # for having to take one
        self.blaze = 1.6  # scales the risk of fire
        self.malfunction = 1.0  # and of malfunctions
        self.per_ally = 0.4  # more on what befalls a whole co-op crew, which can spare any one life
        self.shared_search = 0.64  # the share of a search that is left when others explore too

        # Ways out
        self.fuse = 12.0  # cards of work that may be left when the self-destruct is armed
        self.fuse_in_coop = 1.8  # a factor on the work that others have left
        self.fuse_wait = 6.9  # cards
        self.scuttle = 14.0  # for relying on the self-destruct
        self.scuttle_in_company = 25.0  # since others may stop it
        self.first_death = 0.025  # the chance, a character and a turn, of the one that unlocks pods
        self.rival = 30.0  # for a pod that another may reach first
        self.sleep_in_company = 10.0  # since others may yet wreck the ship
        self.forfeit = 250.0  # for giving up the objective
        self.forfeit_in_company = 50.0  # where surviving is a result in itself
        self.forfeit_in_coop = 400.0  # where it counts for nothing
        self.load = 0.6  # moves that each errand taken on counts for, in sharing out the rest
        self.rely = 4.9  # for leaving a check to another

        # Cards and items
        self.find = 9.0  # a search
        self.glut = 0.25  # how quickly that falls in the Storage, for each item beyond a few
        self.peek = 3.0  # a look at a tile
        self.keep_cover = 2.5  # these are for having such a card in hand
        self.keep_needed = 4.0
        self.keep_soon = 1.0
        self.keep_search = 0.43
        self.keep_shot = 0.4
        self.item = 1.6  # scales what an item is worth in the pack


W: Final = Weights()
