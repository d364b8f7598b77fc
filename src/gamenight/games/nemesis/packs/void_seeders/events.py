"""The event cards, and how the rulings change them."""

from dataclasses import replace
from typing import Final

from gamenight.core.jsontypes import Json
from gamenight.games.nemesis.effects.events import Hunt
from gamenight.games.nemesis.engine.effect import EventEffect
from gamenight.games.nemesis.engine.pieces import EventCard
from gamenight.games.nemesis.packs.void_seeders import event_effects as effects
from gamenight.games.nemesis.packs.void_seeders import rulings
from gamenight.games.nemesis.packs.void_seeders.seeders import SEEDERS
from gamenight.games.nemesis.packs.void_seeders.whispers import Whispers

_LU, _WH, _ST, _DE = SEEDERS


def _cards(
    title: str, effect: EventEffect, text: str, copies: dict[str, tuple[int, tuple[str, ...]]]
) -> list[EventCard]:
    """Each copy has its own name, exit and movers."""
    return [
        EventCard(name, title, text, exit=way_out, moves=moves, effect=effect)
        for name, (way_out, moves) in copies.items()
    ]


_AGORAPHOBIA: Final = EventCard(
    "agoraphobia", "Agoraphobia", moves=(_WH, _ST), exit=4, effect=effects.Agoraphobia(),
    leaves_the_game=True,
    text="The Despoiler appears in the lowest-numbered room with two or more of the crew.",
)  # fmt: skip

EVENT_CARDS: Final = (
    _AGORAPHOBIA,
    *_cards(
        "Hunt", Hunt(), "Seeders that are not fighting close in on characters in adjacent rooms.",
        {"hunt-1a": (1, (_ST, _DE)), "hunt-1b": (1, (_WH, _ST)), "hunt-3": (3, (_ST, _DE))},
    ),
    *_cards(
        "Terror", effects.Terror(),
        "Everyone turns over five cards, and goes to insanity 5 if one is infected. All who are"
        " at 5 then discard their hand.",
        {
            "terror-1": (1, (_LU, _ST, _DE)),
            "terror-2a": (2, (_LU, _ST, _DE)),
            "terror-2b": (2, (_ST, _DE)),
        },
    ),
    *_cards(
        "Monophobia", effects.Monophobia(),
        "Anyone who has neither a crewmate nor an intruder in their room panics.",
        {"monophobia-1": (1, (_LU, _ST, _DE)), "monophobia-4": (4, (_LU, _ST, _DE))},
    ),
    *_cards(
        "Whispers", Whispers(),
        "The next event gives an exit. Each room with a character gets noise there, or an"
        " encounter if it had some.",
        {"whispers-2": (2, (_LU, _WH)), "whispers-3": (3, (_WH, _ST))},
    ),
    *_cards(
        "Fear", effects.Fear(), "Anyone with fewer cards in hand than insanity is contaminated.",
        {"fear-3a": (3, (_LU, _WH)), "fear-3b": (3, (_WH, _ST))},
    ),
    EventCard(
        "neurosis", "Neurosis", moves=(_LU, _WH), exit=4, effect=effects.Neurosis(),
        text="Anyone who is with a Lair, or in a room next to one, panics.",
    ),
    EventCard(
        "fuel-explosion", "Fuel Explosion", moves=(_WH, _ST, _DE), exit=1,
        effect=effects.FuelExplosion(), leaves_the_game=True,
        text="The three Engines catch fire.",
    ),
    EventCard(
        "ship-ai-failure", "Ship AI Failure", moves=(_LU, _WH), exit=1,
        effect=effects.ShipAiFailure(),
        text="With two computer rooms broken, the self-destruct countdown begins. Otherwise the"
        " lowest-numbered one found so far malfunctions.",
    ),
    EventCard(
        "computer-system-failure", "Computer System Failure", moves=(_WH, _ST, _DE), exit=2,
        effect=effects.SystemFailure(), leaves_the_game=True,
        text="If one computer room is broken, all that have been found malfunction.",
    ),
    EventCard(
        "evacuation-pod-ejection", "Evacuation Pod Ejection", moves=(_WH, _ST, _DE), exit=3,
        effect=effects.LastPodEjection(), leaves_the_game=True,
        text="The pod with the highest number leaves, with anyone who is in it.",
    ),
    EventCard(
        "fire-wave", "Fire Wave", moves=(_LU, _ST), exit=4, effect=effects.FireWave(),
        text="Flames pass through every open corridor of the lowest-numbered burning room.",
    ),
    EventCard(
        "generator-overheat", "Generator Overheat", moves=(_WH, _ST, _DE), exit=4,
        effect=effects.Overheat(), returns=True,
        text="The Generator, if found, malfunctions. If it was broken it catches fire, and if it"
        " was alight the fire spreads. All discarded events are shuffled back.",
    ),
)  # fmt: skip


def amended(card: EventCard, house: Json) -> EventCard:
    name = card.name
    if name == "hunt-1b" and house[rulings.SECOND_HUNT.name] == "ducts":
        text = "The insanity of everyone at a technical entrance rises."
        return replace(card, effect=effects.RaiseAtEntrances(), text=text)
    if name == "hunt-3" and house[rulings.THIRD_HUNT.name] == "agoraphobia":
        card = replace(_AGORAPHOBIA, name=name, moves=card.moves, exit=card.exit)
    if card.title == _AGORAPHOBIA.title:
        return replace(card, leaves_the_game=house[rulings.AGORAPHOBIA_LEAVES.name])
    if card.title == "Terror" and house[rulings.TERROR.name] == "hand":
        text = "Everyone fills their hand to five, and discards it. An infected card in it means"
        return replace(card, effect=effects.TerrorInHand(), text=f"{text} insanity 5.")
    if name == "fire-wave":
        return replace(card, moves=(_LU, house[rulings.FIRE_WAVE_MOVES.name]))
    first = house[rulings.FUEL_EXPLOSION_EXIT.name]
    if name == "generator-overheat":
        leaves = house[rulings.OVERHEAT_LEAVES.name]
        return replace(
            card, exit=4 if first == 1 else 1, leaves_the_game=leaves, returns=not leaves
        )
    return replace(card, exit=first) if name == "fuel-explosion" else card
