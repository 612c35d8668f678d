"""The numbers, switches and lists of Part II.

A number named `NAME.hardness` is a step of hardness, and one named `NAME-range.dc` is a range.
"""

from typing import NamedTuple

from ..rulings import Number, Switch, Table

TABLE = Table(
    numbers={
        "fragile.hardness": Number(1, "T8"),
        "soft.hardness": Number(2, "T8"),
        "firm.hardness": Number(4, "T8"),
        "solid.hardness": Number(7, "T8"),
        "hard.hardness": Number(11, "T8"),
        "reinforced.hardness": Number(16, "T8"),
        "fortified.hardness": Number(22, "T8"),
        "swap.feet": Number(5, "T10", high=100),
        "square.feet": Number(5, "T10", low=1, high=100),
        "melee-range.squares": Number(1, "T10", low=1, high=5),
        "disengage.ap": Number(2, "T11"),
        "combat-round.ap": Number(2, "T11"),
        "flanking.bonus": Number(2, "T13", high=99),
        "tactical-awareness.bonus": Number(4, "T13", high=99),
        "shield-wall.allies": Number(2, "T14", high=8),
        "shield-wall.resistance": Number(2, "T14", high=99),
        "open-ground.cost": Number(1, "T16", low=1, high=99),
        "rugged-ground.factor": Number(2, "T16", low=1, high=99),
        "bow-clearance.feet": Number(5, "T19", high=100),
        "aiming.dc": Number(2, "T19"),
        "near-range.dc": Number(0, "T19"),
        "moderate-range.dc": Number(1, "T19"),
        "far-range.dc": Number(3, "T19"),
        "crowded-target.dc": Number(1, "T19"),
    },
    switches={
        "flanking-reach": Switch(
            "T13",
            "Can a long weapon flank from a distance?",
            {
                "adjacent": "No, both flankers must be next to the target.",
                "threatened": "Yes, if it is in line and can reach the target.",
            },
        ),
        "screening-line": Switch(
            "T18",
            "Where must the line pass for you to screen?",
            {
                "square": "Through the inside of your square, not just a corner.",
                "centre": "Through the very centre of your square.",
            },
        ),
        "screening-cover": Switch(
            "T19",
            "Does a Cover screen make it harder to aim?",
            {
                "2": "Yes, like Partial Cover: add two to the DC.",
                "4": "Yes, like Majority Cover: add four to the DC.",
                "0": "No, it only turns the misses onto the screener.",
            },
        ),
    },
)

HARDNESSES = tuple(n.removesuffix(".hardness") for n in TABLE.numbers if n.endswith(".hardness"))
RANGES = tuple(n.removesuffix("-range.dc") for n in TABLE.numbers if n.endswith("-range.dc"))


class Level(NamedTuple):
    """A mastery level: the sides of its die, and what it grants (T2, T4)."""

    die: int
    grants: tuple[str, ...]


LEVELS = {
    "unskilled": Level(2, ()),
    "untrained": Level(3, ("tactics", "sense-terrain")),
    "basic": Level(4, ("poliorcetics", "tactical-anticipation")),
    "skilled": Level(6, ("formation", "sense-creatures")),
    "expert": Level(8, ("formation", "screening")),
    "master": Level(10, ("formation", "sense-threats")),
    "grand-master": Level(12, ("formation", "screening")),
}


class Formation(NamedTuple):
    """A formation's two names, its rule, the edge that is its price, and its ability (T5)."""

    title: str
    english: str
    rule: str
    price: str
    ability: str
    ability_rule: str


FORMATIONS = {
    "fylking": Formation("Fylking", "Ordered Retreat", "T10", "impotence", "disengage", "T11"),
    "svinfylking": Formation(
        "Svinfylking", "Boar's Snout", "T12", "superiority", "tactical-awareness", "T13"
    ),
    "skjaldborg": Formation(
        "Skjaldborg", "Shield Wall", "T14", "inferiority", "formation-fighting", "T15"
    ),
    "vigvollr": Formation("Vígvöllr", "Battle Ground", "T16", "impotence", "ground-control", "T17"),
}


class Guard(NamedTuple):
    """The edges that a guard puts on its holder's attack and defence (T3)."""

    attack: str
    defence: str


GUARDS = {
    "stable": Guard(attack="impotence", defence="dominance"),
    "striking": Guard(attack="dominance", defence="impotence"),
}
# "guard" is any guard but these and Mutable. It only fills the round's slot.
STANCES = ("mutable", *GUARDS, "guard", *FORMATIONS)
SCREENS = ("cover", "concealment")
# What a shooter may use, and its name in a sentence (T19).
RANGED_WEAPONS = {
    "bow": "a bow",
    "sling": "a sling",
    "thrown": "a thrown weapon",
    "spanned-crossbow": "a crossbow that is already spanned",
}
PHASES = ("fast", "moderate", "slow")
# Where a condition comes from, and the grant that lets Battlefield Sense answer it (T6).
SOURCES = {
    "terrain": "sense-terrain",
    "martial": "sense-creatures",
    "magic": "sense-threats",
    "trap": "sense-threats",
}
# The steps that Dominance climbs and Impotence descends (T21).
LADDER = (
    *("d1", "d2", "d3", "d4", "d6", "d8", "d10", "d12"),
    *("2d6", "2d8", "2d10", "2d12", "4d6", "4d8", "4d10", "4d12"),
)


def titled(name: str) -> str:
    """`Grand Master`, `Vígvöllr` or `Battlefield Sense (terrain)`."""
    if name in FORMATIONS:
        return FORMATIONS[name].title
    if name.startswith("sense-"):
        return f"Battlefield Sense ({name.removeprefix('sense-')})"
    return name.replace("-", " ").title()
