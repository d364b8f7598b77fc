"""The moments at which a piece can change a rule. Each has a value, which its triggers adjust.

The words in brackets are the parts of the `Situation` that a moment fills in. A new moment is one
line here, or in the module that needs it, and one call of `adjust` or `happens`.
"""

from typing import Final

# Characters
HAND_SIZE: Final = "hand-size"  # the cards that a hand is filled to (seat)
HANDS: Final = "hands"  # the heavy things that can be held (seat)
COST: Final = "cost"  # the cards that an action costs (seat, action)
NOISE_FACE: Final = "noise-face"  # the face rolled, or NONE if the trigger will resolve it (seat)
NOISE_HEARD: Final = "noise-heard"  # the same, once any reroll is over (seat)
SLIMED: Final = "slimed"  # 0 if a character's slime has no effect on them (seat)
BURNS: Final = "burns"  # 0 if ending a round in a fire does not wound (seat)
WOUND_DRAWN: Final = "wound-drawn"  # the serious wound just taken, which is only read (seat)
WOUNDING_ROOMS: Final = "wounding-rooms"  # a mask of those known to wound who comes or stays (seat)
SURPRISE_NUMBER: Final = "surprise-number"  # the cards that it takes to avoid a surprise attack
SAMPLE: Final = "sample"  # the weakness, from 0, that studying a character reveals, or NONE (seat)

# Weapons and intruders
KIND_MET: Final = "kind-met"  # the kind of intruder that an encounter's token brings (seat)
TOKEN_ADDED: Final = "token-added"  # the kind of token that goes into the bag
REROLLS: Final = "rerolls"  # of the combat die; eggs are no intruder (seat, intruder, item)
CAPACITY: Final = "capacity"  # the ammo that a weapon holds (item)
COMBAT_FACE: Final = "combat-face"  # the face that a roll counts as (intruder, item)
SHOT_INJURIES: Final = "shot-injuries"  # what a shot that injures deals (intruder, item)
SHOT_LANDS: Final = "shot-lands"  # the same, or 0 if the trigger deals it (seat, intruder, item)
HAZARD_INJURIES: Final = "hazard-injuries"  # all that 10.3 deals, with the fire's (intruder)
FIRE_INJURIES: Final = "fire-injuries"  # what fire deals; to eggs, with no intruder (intruder)
ENDURANCE: Final = "endurance"  # the injuries that kill an intruder
PASSES_DOOR: Final = "passes-door"  # 1 if a closed door does not stop an intruder (intruder)
ENTERS_DUCT: Final = "enters-duct"  # 0 if it stays out of the technical corridors (intruder)
MISS_HARMS: Final = "miss-harms"  # 1 if an attack that misses goes on to MISSED (seat, intruder)
BREAKS_DOOR: Final = "breaks-door"  # 1 if an intruder destroys the door that stops it (intruder)

# These have no value. They tell triggers that something has happened.
ENTERED: Final = "entered"  # a character has come into a room (seat)
ENCOUNTERED: Final = "encountered"  # an encounter has just cleared a room's noise (seat)
PASSED: Final = "passed"  # a character has passed, and fire has wounded them (seat)
ROUND_ENDED: Final = "round-ended"  # after fire, and after whatever a pass brings (seat)
HAZARDS: Final = "hazards"  # 10.3 begins. What a trigger pushes comes after its injuries
FOUND_INFECTED: Final = "found-infected"  # a scan of the hand has shown an infected card (seat)
CURED: Final = "cured"  # a character has lost every infected card (seat)
DIED: Final = "died"  # a character's corpse lies in their room (seat)
REVIVED: Final = "revived"  # a character is alive again (seat)
MISSED: Final = "missed"  # nothing has cancelled the harm of a miss (seat, intruder)
APPEARED: Final = "appeared"  # an intruder has come onto the board, in any way (intruder)
INTRUDER_ENTERS: Final = "intruder-enters"  # it has come into a room from elsewhere (intruder)
SLAIN: Final = "slain"  # its injuries kill it, and it is still in its room (intruder)
INTRUDER_DIED: Final = "intruder-died"  # (intruder)
