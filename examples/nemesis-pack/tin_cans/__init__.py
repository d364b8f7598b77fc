"""A pack for Nemesis: an item that no verb of the base game could describe."""

from pathlib import Path

from gamenight.games.nemesis.kit import Effect, GameState, Item, Pack, Plan, Plans, ids, make_noise


class Rattle(Effect):
    """Puts noise in a quiet corridor of the user's room."""

    def plans(self, s: GameState, seat: int) -> Plans:
        quiet = [it for it in s.ship.corridors[s.crew[seat].room] if not s.is_noisy(it)]
        return [(s.notation.corridor[it],) for it in quiet] or "Every corridor here has noise."

    def resolve(self, s: GameState, seat: int, plan: Plan) -> None:
        make_noise(s, s.operand[plan[0]])


TIN_CAN = Item(
    "tin-can",
    "Tin Can",
    text="Put noise in a corridor of this room.",
    deck=ids.YELLOW,
    copies=3,
    effect=Rattle(),
    purpose="make noise in {corridor}",
    asks=("a corridor",),
    harmful=True,
)

TIN_CANS = Pack("tin-cans", pieces=(TIN_CAN,), pictures=Path(__file__).with_name("pictures"))
