"""Where the rules of position version 1 differ from today's. A go begun under them ends under them.

A correction that only allows more needs nothing here, since an old go is still legal under it.
"""

from typing import Final

from gamenight.games.nemesis.engine.state import GameState

LAST_VERSION: Final = 1


def declares_the_noise(s: GameState) -> bool:
    """3.6: a Careful Move named its corridor before it was paid for."""
    return s.former_rules


def had_icon(s: GameState, item: int, icon: str) -> bool:
    """8.6: an item had a crafting icon that it has since lost."""
    return s.former_rules and s.rules.items[item].former_icon == icon


def spoiled_only_if_present(s: GameState) -> bool:
    """9.3, 9.4: only an intruder that was still in the room spoiled the attempt."""
    return s.former_rules


def surprises_only_the_target(s: GameState) -> bool:
    """12.2: for all but its target, a surprise attack on a whole room was an ordinary one."""
    return s.former_rules
