"""Weapon types, their skills and their ranges (M6 to M9)."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated

from ..errors import BadInput
from ..inputs import Limit, OneOf, Positive, ReadBy
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from ..words import capital, choose, counted, fold, listed, quoted
from .cards import SUITS, Suit
from .table import OUTRANKING, RANGES, TABLE, WEIGHTS

ARTILLERY, BARRIER = "artillery", "barrier"
MOST_RANKS = 99


@dataclass(frozen=True)
class Weapon:
    """A weapon type. Its `kind` is its damage type, or `barrier`, which needs no range."""

    range: str
    weight: str
    kind: str = ""

    @classmethod
    def parse(cls, name: object) -> "Weapon":
        """Read `Melee, Light, Slash`, `Long Heavy` or `Light Barrier`."""
        if isinstance(name, Weapon):
            return name
        words = re.findall(r"[^-,]+", fold(name[:200])) if isinstance(name, str) else []
        ranges = [word for word in words if word in (*RANGES, ARTILLERY)]
        weights = [word for word in words if word in WEIGHTS]
        kinds = [word for word in words if word not in ranges + weights]
        for kind in kinds:
            slip = get_close_matches(kind, (*RANGES, ARTILLERY, *WEIGHTS, BARRIER), 1, 0.75)
            if slip and kind != BARRIER:
                raise BadInput(
                    f"Unknown word {quoted(kind)} in a weapon. Did you mean {slip[0]!r}?"
                )
        ranged = len(ranges) == 1 or (not ranges and kinds == [BARRIER])
        if not ranged or len(weights) != 1 or len(kinds) > 1:
            raise BadInput(
                f"{quoted(name)} is not a weapon type. Write a range "
                f"({listed((*RANGES, ARTILLERY), 'or')}), a weight ({listed(WEIGHTS, 'or')}) and, "
                "if you like, a damage type or barrier: Melee Light Slash."
            )
        return cls("".join(ranges), weights[0], "".join(kinds))

    def __str__(self) -> str:
        return " ".join(capital(word) for word in (self.range, self.weight, self.kind) if word)


def range_of(weapon: str) -> str:
    """A weapon's range, from that alone or from its whole type. A Barrier may have none."""
    if isinstance(weapon, str) and len(fold(weapon).split("-")) == 1:
        return choose(weapon, (*RANGES, ARTILLERY, BARRIER), "range")
    return Weapon.parse(weapon).range or BARRIER


Range = Annotated[str, OneOf(*RANGES)]
WeaponRange = Annotated[str, ReadBy(lambda given, _: range_of(given))]
Ranks = Annotated[int, Limit(0, MOST_RANKS)]
Rank = Annotated[int, Limit(1, MOST_RANKS)]


def potential(weapon: Weapon) -> Verdict[str]:
    """The Potential behind a Weapon Skill. Long range and Barrier outrank weight."""
    by_weight, weight = WEIGHTS[weapon.weight], capital(weapon.weight)
    words = (weapon.range, weapon.kind)
    above = {capital(word): OUTRANKING[word] for word in words if word in OUTRANKING}
    if not above:
        return Verdict(by_weight, "M7", f"A {weight} weapon uses {by_weight}.")
    used = " or ".join(sorted(set(above.values()), reverse=True))
    clash = f", though {weight} alone would use {by_weight}" if used != by_weight else ""
    return Verdict(used, "M7", f"A {' '.join(above)} weapon uses {used}{clash}.")


def opens_rank(suit: Suit, ranks: Ranks, rank: Rank) -> Verdict[bool]:
    """Each rank in a suit opens that rank of the suit's maneuver."""
    name = capital(SUITS[suit])
    reason = (
        f"Rank {rank} of the {name} maneuver takes {counted(rank, 'rank')} in {name}, "
        f"and you have {ranks or 'none'}."
    )
    return Verdict(ranks >= rank, "M6", reason)


def reach(range: str, rulings: Rulings = DEFAULT) -> int:
    """The most hexes at which a range works in full."""
    return TABLE.number(f"{range}.hexes", rulings)


def measured(hexes: int, rulings: Rulings) -> str:
    """`6 hexes (12 m)`."""
    return f"{counted(hexes, 'hex', 'hexes')} ({metres(hexes, rulings).value} m)"


def metres(hexes: int, rulings: Rulings = DEFAULT) -> Verdict[int]:
    """A distance in metres."""
    each = TABLE.number("hex.metres", rulings)
    return Verdict(hexes * each, "M8", f"A hex is {each} m, so that is {hexes * each} m.")


def range_needed(hexes: Positive, rulings: Rulings = DEFAULT) -> Verdict[str]:
    """The shortest range that works in full at a distance. Past them all is artillery."""
    for name in RANGES:
        if found := in_range(name, hexes, rulings):
            return Verdict(name, "M8", found.reason)
    reason = (
        f"A target {measured(hexes, rulings)} away is beyond every range. "
        "A weapon that shoots so far is artillery, and you cannot use maneuvers with it."
    )
    return Verdict(ARTILLERY, "M8", reason)


def in_range(range: Range, hexes: Positive, rulings: Rulings = DEFAULT) -> Verdict[bool]:
    """Whether a weapon of some range works in full at a distance."""
    limit = reach(range, rulings)
    where = "within" if hexes <= limit else "beyond"
    reason = (
        f"A target {measured(hexes, rulings)} away is {where} {capital(range)} range, "
        f"which ends at {counted(limit, 'hex', 'hexes')}."
    )
    if range == "melee" and TABLE.number("close-melee.hexes", rulings) < hexes <= limit:
        reason += " Only the longer Melee weapons reach so far."
    elif range != "melee" and hexes > limit:
        reason += " The sources do not say what the weapon loses there."
    return Verdict(hexes <= limit, "M8", reason)


def takes_maneuvers(range: str) -> Verdict[bool]:
    """Every weapon takes maneuvers, except artillery."""
    if range == ARTILLERY:
        return Verdict(False, "M8", "You cannot use maneuvers with artillery.")
    return Verdict(True, "M8", "You can use maneuvers with any weapon but artillery.")


def has_disadvantage(range: WeaponRange, enemy_adjacent: bool = False) -> Verdict[bool]:
    """A Long weapon draws with disadvantage if an enemy is adjacent as the turn starts."""
    if range != "long":
        return Verdict(False, "M9", "Only a Long weapon is hindered by an adjacent enemy.")
    if not enemy_adjacent:
        return Verdict(False, "M9", "No enemy is next to you, so you draw as usual.")
    reason = "With a Long weapon and an enemy next to you, you draw with disadvantage."
    return Verdict(True, "M9", reason)
