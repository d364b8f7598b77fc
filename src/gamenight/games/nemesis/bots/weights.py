"""The planner's figures and the learned models. `gamenight train` writes them to fitted.json.

The currency is the point: a hundredth of the chance of winning that a seat has left. Time is
counted in Action cards, since a turn brings a fixed number of them. A number here is where tuning
starts, and holds unless the file has another.
"""

import json
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Final

from gamenight.core.jsontypes import Json


@dataclass(frozen=True)
class Weights:
    # By group of positions, what each feature adds to the log odds of winning.
    chance: dict[str, dict[str, float]] = field(default_factory=dict)
    # The points that each feature adds to the planner's rating of a move.
    moves: dict[str, float] = field(default_factory=dict)
    # The same, in their place, against each species that has been trained on by itself.
    focused: dict[str, dict[str, float]] = field(default_factory=dict)
    second_opinion: float = 0.6  # the model's say in the choice of a plan, to the planner's 1
    planners_say: float = 0.5  # in the choice of an objective, to the model's 1

    # Time
    card: float = 2.4  # points for a card's worth of progress, as a rule
    turn: float = 8.3  # points for one more turn aboard
    exposure: float = 0.27  # and the encounters that it brings
    omen: float = 0.4  # scales what a species' own events may do where the turn is ended
    idle_card: float = 0.75  # the share of a card's worth that is left while the way out is shut
    loiter: float = 0.2  # and the share left for the last moves, while it only waits
    unspent: float = 1.0  # cards a turn that go to waste
    hop: float = 1.2  # cards for a move
    doubt: float = 2.8  # cards by which a plan may overrun
    doubt_per_card: float = 0.14
    ahead: float = 2.5  # turns aboard, beyond those that the plan takes
    overrun: float = 1.1  # and a factor on those
    carry_on: float = 0.8  # the share of cards left on arrival that will be put to use
    arrival: float = 2.0  # points for reaching an errand with the cards to do it
    errand: float = 11.0  # points for doing an errand now, rather than later

    # Health
    unhurt: float = 1.85  # these scale the cost of a wound, by the serious ones that it has already
    wounded: float = 1.85
    crippled: float = 1.5
    bleeding: float = 3.9  # a turn
    body: float = 1.2  # a turn
    lame: float = 1.5  # any other undressed wound
    infection: float = 1.0  # scales the risk of the final test
    clutter: float = 0.55  # a turn, for a contamination card
    clutter_with_shocks: float = 1.5  # the same, against a species that causes them

    # Intruders
    escape: float = 0.83  # attacks that it takes to be rid of one
    covered: float = 0.43  # the same, with covering fire or smoke at hand
    nuisance: float = 8.5  # for having one more about
    larva: float = 4.0  # for having to stamp on one
    linger: float = 1.1  # attacks still to come after a turn in combat
    cornered: float = 0.5  # attacks more, for running from one into another
    outwait: float = 3.8  # cards lost in waiting for one to wander off
    blockage: float = 3.0  # besides the wait, for one in a room that is needed
    shyness: float = 0.15  # the share of that which counts beforehand
    riddance: float = 10.0  # for killing one
    quarry: float = 70.0  # and besides, if an objective wants it dead
    hunt: float = 25.0  # for each injury to a Queen who is wanted dead
    ammo: float = 1.0  # a round
    last_round: float = 1.5
    litter: float = 0.73  # for noise in the technical corridors, which many rooms hear
    litter_exit: float = 6.5  # for noise at the way out, where a roll is certain

    # Rooms
    unexplored: float = 1.0  # for entering one
    door: float = 2.5  # cards, with nothing at hand to open it
    in_the_way: float = 0.6  # the chance that an intruder will still be there on arrival
    broken: float = 3.0  # cards
    slime: float = 1.7  # a turn
    nest: float = 9.0  # for ending a turn there
    egg: float = 15.0  # for having to take one
    blaze: float = 1.6  # scales the risk of fire
    reshuffled: float = 0.15  # the chance of meeting a discarded event again
    scorch: float = 1.5  # for choosing to end a round in one, besides the wound
    malfunction: float = 1.4  # and of malfunctions
    per_ally: float = 0.4  # more on what befalls a whole co-op crew, which can spare any one life
    shared_search: float = 0.64  # the share of a search that is left when others explore too

    # Ways out
    fuse: float = 12.0  # cards of work that may be left when the self-destruct is armed
    fuse_in_coop: float = 1.8  # a factor on the work that others have left
    fuse_wait: float = 6.9  # cards
    scuttle: float = 14.0  # for relying on the self-destruct
    scuttle_in_company: float = 45.0  # since others may stop it
    about_turn: float = 30.0  # for stopping it at once, so that it keeps to a close decision
    scruple: float = 25.0  # for a plan that dooms others, to one who will not lie about it
    first_death: float = 0.025  # the chance, a character and a turn, of the one that unlocks pods
    rival: float = 30.0  # for a pod that another may reach first
    sleep_in_company: float = 10.0  # since others may yet wreck the ship
    forfeit: float = 250.0  # for giving up the objective, which loses the game
    forfeit_in_coop: float = 400.0  # where saving its own skin may cost the others theirs
    load: float = 0.6  # moves that each errand taken on counts for, in sharing out the rest
    revival: float = 30.0  # for bringing an ally back, with a long way still to go
    rely: float = 4.9  # for leaving a check to another

    # What an objective leaves to luck
    a_death: float = 70.0
    a_death_in_a_wreck: float = 35.0  # of one who is awake, and may yet find a pod
    a_sleepers_death: float = 150.0
    a_friend: float = 30.0
    a_kill: float = 90.0
    a_queen: float = 250.0  # less so much for each injury that she has:
    an_injury: float = 20.0
    a_smashed_egg: float = 9.0
    a_find: float = 4.0

    # Cards and items
    find: float = 11.0  # a search
    forage: float = 15.0  # and a walk to one, for somebody with time to kill
    glut: float = 0.5  # how quickly that falls in the Storage, for each item beyond a few
    peek: float = 3.0  # a look at a tile
    keep_any: float = 0.12  # these are for having such a card in hand
    keep_cover: float = 2.2
    keep_nerves: float = 1.2
    keep_rest: float = 0.5  # of what it would undo, after a shock
    keep_needed: float = 4.0
    keep_soon: float = 1.0
    keep_room_action: float = 0.2
    inertia: float = 0.1  # what a fresh card must gain, for one in hand to be discarded
    item: float = 1.6  # scales what an item is worth in the pack, which is the best of these:
    healing: float = 4.4
    dressing: float = 2.7
    tool: float = 4.0
    getaway: float = 6.3
    lifesaver: float = 8.5  # a Taser or an Antidote
    disinfectant: float = 4.5
    pod_key: float = 12.0
    charge: float = 2.6
    gadget: float = 2.0
    convenience: float = 1.6
    oddment: float = 0.6
    armor: float = 10.0
    scanner: float = 9.0
    weapon: float = 3.0  # in hand, and twice that if it has no other
    sure_weapon: float = 7.0  # one that seldom misses
    wanted: float = 3.0  # more for finding what it lacks
    as_a_part: float = 0.5  # the share that counts of what a find could become
    hoarded: float = 12.0  # for any item, while the objective wants more

    # Crewmates: belief, as the odds that a claim is true
    credit_ally: float = 1000.0
    credit_sleeper: float = 40.0  # who has staked their life on it
    credit_stranger: float = 14.0
    credit_deserter: float = 5.0  # who has left by pod, and loses nothing by it
    credit_silent: float = 2.0  # whoever looks mostly puts things right
    credit_slept: float = 6.0  # that the course is for Earth, once somebody hibernates

    # Crewmates: what moves trust, which starts at 1
    borne_out: float = 0.1  # a claim that it has checked
    kindness: float = 0.15  # a gift, or a promise kept
    broken_word: float = 0.45
    wronged: float = 0.7  # harm done to it, or to the ship
    witnessed: float = 0.3  # harm done to another
    accused: float = 0.5  # by a stranger

    # Crewmates: the share of another's gain that counts as its own
    care_gentle: float = 3.0
    care_ally: float = 1.0
    care_loyal: float = 0.6
    care_otherwise: float = 0.2
    reciprocity: float = 1.4  # a factor on that, for each good turn that it owes
    worth_asking: float = 0.18  # the least chance that another has the item that it asks for
    opportunism: float = 0.4  # the share of a rival's loss that a schemer counts as a gain

    # Crewmates: points
    word_loyal: float = 14.0  # for keeping a promise
    word_loner: float = 8.0
    word_schemer: float = 4.0
    tenacity: float = 2.0  # it takes a promise back once that costs so many times its worth
    service: float = 40.0  # to the asker: an engine, the course or another errand
    any_engine: float = 10.0  # saved when it had to see to some engine anyway
    rescue: float = 40.0  # ridding them of an intruder
    visit: float = 20.0
    pod_seat: float = 45.0
    asked: float = 14.0  # an item that is asked for, besides the need that shows
    begging: float = 6.0  # the least need for which it asks, with nothing to offer
    ware: float = 5.0  # an item, where nothing more is known
    reload: float = 7.0  # to one whose weapon is empty
    handover: float = 10.0  # so that a scratch does not send an egg to and fro
    bargain: float = 0.8  # the share of an offer's worth that it will pay
    shot_rids: float = 0.25  # the chance that a comrade's shot ends a fight
    kill: float = 55.0  # a victim's death
    maim: float = 10.0  # and a serious wound
    airlock_early: float = 0.3  # the chance that it catches one who can still act
    unmasked: float = 6.0  # being seen to do harm


def from_fitted(fitted: Json) -> Weights:
    return Weights(fitted["chance"], fitted["moves"], fitted["focused"], **fitted["weights"])


SHIPPED: Final = from_fitted(
    json.loads(files("gamenight.games.nemesis.bots").joinpath("fitted.json").read_bytes())
)
