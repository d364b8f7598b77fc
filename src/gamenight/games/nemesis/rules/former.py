"""Where the rules of position version 1 differ from today's. A go begun under them ends under them.

A correction that only allows more needs nothing here, since an old go is still legal under it.
"""

from typing import Final

from gamenight.games.nemesis.components import names as n
from gamenight.games.nemesis.components.kinds import TOOL
from gamenight.games.nemesis.pieces import Pieces

LAST_VERSION: Final = 1
_DUCT_TAPE: Final[int] = n.ITEMS.index("duct-tape")


def declares_the_noise(s: Pieces) -> bool:
    """3.6: a Careful Move named its corridor before it was paid for."""
    return s.former_rules


def had_icon(s: Pieces, item: int, icon: int) -> bool:
    """8.6: Duct Tape counted as a Tool."""
    return s.former_rules and item == _DUCT_TAPE and icon == TOOL


def leaves_despite_a_larva(s: Pieces) -> bool:
    """9.3, 9.4: only an intruder that was still in the room spoiled the attempt."""
    return s.former_rules


def surprises_only_the_target(s: Pieces) -> bool:
    """12.2: the others in a surprise Frenzy could not use Nerves of Steel."""
    return s.former_rules
