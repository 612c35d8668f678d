"""Shapes, the damage that they deal, and Free Steps (M10, M11)."""

from collections.abc import Collection, Mapping
from typing import Annotated

from ..errors import BadInput, IllegalPlay
from ..inputs import Count, Positive, ReadBy, entries
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from ..words import choose, counted, fold
from .hexes import CENTRE, WAYS, Hex, Way, sixths
from .table import PICTURED_SHAPES, SHAPES, TABLE
from .weapons import measured

DEALS = ("each", "split")


def shape_of(given: object, what: str) -> tuple[Hex, ...]:
    """A shape as it lies when aimed north, from a sample's name or from a list of its hexes."""
    if isinstance(given, str) and fold(given) in PICTURED_SHAPES:
        raise BadInput(
            f"The book has no picture of {given.title()}. "
            "Give its hexes as they lie when it is aimed north, such as [N, 2N]."
        )
    places = SHAPES[choose(given, SHAPES, "shape")] if isinstance(given, str) else given
    return tuple(map(Hex.parse, entries(places, what)))


Shape = Annotated[tuple[Hex, ...], ReadBy(shape_of)]


def covers(shape: Shape, toward: Way = "N", at: Hex = CENTRE) -> Verdict[frozenset[Hex]]:
    """The hexes under a shape: a sample's name, or its hexes as they lie when aimed north."""
    hexes = frozenset(at + place.turned(sixths(toward)) for place in shape)
    count = counted(len(hexes), "hex", "hexes")
    return Verdict(hexes, "M11", f"Aimed {WAYS[toward]}, the shape covers {count}.")


def split(damage: Count, targets: Positive) -> Verdict[int]:
    """Split damage is shared evenly among the targets, and rounded up."""
    share = -(-damage // targets)
    if targets == 1:
        return Verdict(share, "M11", f"A lone target takes all {damage} of the Split damage.")
    rounded = ", rounded up" if damage % targets else ""
    reason = f"{damage} damage split among {targets} targets is {share} each{rounded}."
    return Verdict(share, "M11", reason)


def shape_damage(
    hexes: Collection[Hex], targets: Mapping[str, Hex], damage: int, deal: str
) -> Verdict[dict[str, int]]:
    """What each target in a shape takes. An empty hex takes no share."""
    caught = [name for name, place in targets.items() if place in hexes]
    if not caught:
        return Verdict({}, "M11", "No target is in the shape.")
    if deal == "split":
        share = split(damage, len(caught))
        return Verdict(dict.fromkeys(caught, share.value), "M11", share.reason)
    reason = f"With Each, every target in the shape takes the full {damage} damage."
    return Verdict(dict.fromkeys(caught, damage), "M11", reason)


def step_options(start: Hex, left: int, taken: Collection[Hex], rulings: Rulings) -> list[Hex]:
    """Where a Free Step could end."""
    near = start.within(TABLE.number("free-step.hexes", rulings)) if left > 0 else []
    return [place for place in near if place != start and place not in taken]


def free_step(
    start: Hex, goal: Hex, left: int, taken: Collection[Hex], rulings: Rulings = DEFAULT
) -> Verdict[int]:
    """Take one Free Step, and give the number that remain."""
    most, far = TABLE.number("free-step.hexes", rulings), start.distance(goal)
    if left <= 0:
        raise IllegalPlay("M10", "You have no Free Step left.")
    if goal == start or goal in taken:
        raise IllegalPlay("M10", "Someone stands there. A Step must end on an empty hex.")
    if far > most:
        raise IllegalPlay(
            "M10", f"A Step is {measured(most, rulings)}, and that hex is {far} hexes away."
        )
    return Verdict(left - 1, "M10", f"You Step {measured(far, rulings)}, and provoke no attack.")
