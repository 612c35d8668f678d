"""Whether an attack reaches, and the damage that gets through (R14, R16)."""

from ..grid import Square
from ..inputs import Count
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from ..words import counted
from .gear import armor_absorbs
from .inputs import Armor, PerSuccess, Reach, Toughness
from .table import TABLE


def distance_to(here: Square, there: Square) -> tuple[Verdict[int], Verdict[int]]:
    """The distance between two squares, and the gap: the empty squares between them."""
    distance = here.distance(there)
    reason = f"From {here} to {there} is a distance of {distance}, and a gap of {distance - 1}."
    return Verdict(distance, "R16", reason), Verdict(distance - 1, "R16", reason)


def in_reach(attacker: Square, target: Square, reach: Reach) -> Verdict[bool]:
    """Reach is a distance: a diagonal is one square, and bodies never block it."""
    distance = attacker.distance(target)
    away = f"The target is {counted(distance, 'square')} away"
    if distance > reach:
        return Verdict(False, "R16", f"{away}, beyond a reach of {reach}.", ("R6",))
    return Verdict(True, "R16", f"{away}, within a reach of {reach}.", ("R6",))


def squares_to_close(distance: int, reach: int) -> Verdict[int]:
    """How much nearer a target must be, to be within reach."""
    short = max(0, distance - reach)
    reason = f"A distance of {distance} and a reach of {reach} leave {short} to close."
    return Verdict(short, "R16", reason)


def raw_damage(successes: int | None, per_success: int | None) -> Verdict[int | None]:
    """The successes times the weapon's damage, before anything is absorbed."""
    unknown = "It lands for an unknown amount"
    if successes is None:
        return Verdict(None, "R14", f"{unknown}: the successes are not given.")
    if per_success is None:
        return Verdict(None, "R14", f"{unknown}: the weapon's damage is not given.")
    raw = successes * per_success
    return Verdict(raw, "R14", f"{successes} × {per_success} = {raw}.", ("R15",))


def absorbed(armor: Armor, toughness: Toughness, rulings: Rulings = DEFAULT) -> int:
    """What armor and Physical Toughness take off each attack."""
    return armor_absorbs(armor, rulings) + toughness * TABLE.number("toughness.absorbs", rulings)


def damage(
    successes: Count | None,
    per_success: PerSuccess,
    armor: Armor = 0,
    toughness: Toughness = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[int | None]:
    """What one attack deals. `per_success` is a weapon's damage, or the weapon itself."""
    raw = raw_damage(successes, per_success)
    if raw.value is None:
        return raw
    stopped = absorbed(armor, toughness, rulings)
    dealt = max(0, raw.value - stopped)
    less = f"less {stopped} absorbed" if stopped else "and none is absorbed"
    reason = f"{successes} × {per_success} = {raw.value}, {less}: {dealt} damage."
    return Verdict(dealt, "R14", reason, ("R15",))
