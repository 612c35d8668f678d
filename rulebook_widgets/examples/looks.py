"""The keys of an example file that change its picture and nothing else, the same in every game."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from ..rules.words import listed
from .fields import Field, Key, ListOf, Record, choice

P = TypeVar("P")
WEAPONS = ("dagger", "sword", "greatsword", "axe", "mace", "spear", "bow", "staff", "claws")
SCENERY = ("water", "bridge", "wall", "door", "trees", "rocks", "table", "fire")

#: For a fighter of a game whose rules do not name weapons.
HOLDING = Key(choice(WEAPONS), "The weapon that is drawn on their token. No rule reads it.")


def scenery_key(place: Field) -> Key:
    """The key `scenery`, in a game whose squares, hexes or zones are read by `place`."""
    kinds = Record({kind: Key(ListOf(place), f"Where {kind} is drawn.") for kind in SCENERY})
    return Key(kinds, f"Where to draw {listed(SCENERY, 'or')}. No rule reads it.")


def by_place(scenery: Mapping[str, Sequence[P]]) -> dict[P, str]:
    """What a file has under `scenery`, as a board takes it."""
    return {place: kind for kind, places in scenery.items() for place in places}
