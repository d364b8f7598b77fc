"""The modules with the Carnomorphs, and with the Void Seeders."""

from functools import partial

import pytest

from tests.games.nemesis.cards.acting import choices, refused
from tests.games.nemesis.packs.modules.staging import light_wounds, medic, staged, turrets_of
from tests.games.nemesis.story import captain, pilot, scientist, scout

ALL = "medic traits turrets rooms crafting"
carnomorphs = partial(staged, ALL, options={"species": "carnomorphs"})
seeders = partial(staged, ALL, options={"species": "void-seeders"})
GUARDED = {"explored": {6: "cabins"}, "turrets": {6: "target-intruders"}}
NEEDLE = ("shoot", "item needle-gun")
