"""What the three-step game's public functions and values take, as annotations for `checked`."""

from collections.abc import Sequence
from typing import Annotated, Any

from ..grid import Square
from ..inputs import Limit, OneOf, ReadBy, ReadUnder, decode, entries
from ..rulings import Rulings
from ..words import whole
from .gear import Weapon, armor_kind, is_name, weapon, weapon_of
from .table import MOST_DOTS, SIDES, ZONE_NAMES

MOST_SEED = 2**32 - 1


def number(called: str, low: int | None = None) -> ReadBy:
    """A whole number that an error calls by the game's word for it, and not by its parameter's."""
    return ReadBy(lambda given, _: whole(given, called, low))


def one_or_more(kind: type) -> ReadBy:
    """A list of any length, in which one entry may be given bare."""

    def read(given: object, what: str) -> tuple[Any, ...]:
        items = [given] if isinstance(given, str | kind) else entries(given, what)
        return tuple(decode(kind, item, f"each of {what}") for item in items)

    return ReadBy(read)


def read_faces(given: object, what: str) -> tuple[int, ...]:
    """Faces given as `[2, 4]`, as `"2, 4"` or, for one die, as `2`."""
    if isinstance(given, str | int):
        given = str(given).replace(",", " ").split()
    return tuple(whole(face, "a die's face", 1, SIDES) for face in entries(given, what))


def read_weapon(given: object, what: str) -> Weapon | str:
    """A weapon, or its name. A name stays a name until the rulings in force are known."""
    return given if isinstance(given, Weapon) else weapon(decode(str, given, what)).name


def read_armor(given: object, what: str) -> int | str:
    """What armor absorbs, or its kind."""
    return armor_kind(str(given)) if is_name(given) else whole(given, what, 0)


def read_reach(given: object, rulings: Rulings) -> int:
    """A reach, or a weapon that stands for its own."""
    if isinstance(given, Weapon) or is_name(given):
        return weapon_of(read_weapon(given, "reach"), rulings).reach
    return whole(given, "reach", 1)


def read_per_success(given: object, rulings: Rulings) -> int | None:
    """The damage of one success if it is known, or a weapon that stands for its own."""
    if isinstance(given, Weapon) or is_name(given):
        return weapon_of(read_weapon(given, "per success"), rulings).damage
    return None if given in (None, "") else whole(given, "the weapon's damage", 0)


Name = Annotated[str, ReadBy(lambda given, _: decode(str, given, "a name"))]
Names = Annotated[Sequence[str], one_or_more(str)]
Squares = Annotated[Sequence[Square], one_or_more(Square)]
Zone = Annotated[str, OneOf(*ZONE_NAMES)]
Speed = Annotated[int, number("Physical Speed", 0)]
Toughness = Annotated[int, number("Physical Toughness", 0)]
FM = Annotated[int, number("the FM left", 0)]

Gift = Annotated[int, Limit(1, MOST_DOTS)]
Skill = Annotated[int, Limit(0, MOST_DOTS)]
Faces = Annotated[tuple[int, ...], ReadBy(read_faces)]
Dice = Annotated[int, number("the dice's result")]
Seed = Annotated[int, Limit(0, MOST_SEED)]

WeaponOrName = Annotated[Weapon | str, ReadBy(read_weapon)]
Armor = Annotated[int | str, ReadBy(read_armor)]
Reach = Annotated[int, ReadUnder(read_reach)]
PerSuccess = Annotated[int | None, ReadUnder(read_per_success)]
