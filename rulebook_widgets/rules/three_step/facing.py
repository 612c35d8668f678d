"""Facing, and the bonus for getting round it (F2 to F8)."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated

from ..errors import BadInput
from ..grid import Direction, Square
from ..inputs import Count, Limit
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from ..words import counted, listed, signed
from .inputs import Dice, Squares
from .table import TABLE, ZONES

_PLACES = {
    "front": "in the defender's front zone",
    "side": "in the defender's side zone",
    "rear-side": "in the defender's rear side zone",
    "behind": "directly behind the defender",
}


def zone_bonus(zone: str, rulings: Rulings = DEFAULT) -> int:
    """The automatic successes that a zone gives."""
    return TABLE.number(f"{zone}.bonus", rulings)


def zone_of(
    attacker: Square, defender: Square, facing: Direction, rulings: Rulings = DEFAULT
) -> Verdict[str]:
    """An attacker's zone goes by the angle from the defender's facing, in eighths of a turn."""
    if attacker == defender:
        raise BadInput(
            f"The attacker and the defender are both on {defender}. "
            "The attacker may stand on any other square."
        )
    turns = [facing.apart(line) for line in defender.lines_toward(attacker)]
    if len(turns) > 1:
        return zone_between(turns, rulings)
    zone = ZONES[turns[0]]
    reason = f"The attacker is {_PLACES[zone]}."
    if attacker.distance(defender) > 1:
        return Verdict(zone, "F5", reason, ("F8",))
    return Verdict(zone, "F5", reason)


def zone_between(turns: Sequence[int], rulings: Rulings) -> Verdict[str]:
    """The zone of an attacker who stands between two lines. The nearer line is given first."""
    nearer, farther = (ZONES[turn] for turn in turns)
    if nearer == farther:
        zone, why = nearer, "both are in one zone"
    elif TABLE.switch("between-zones", rulings) == "nearest":
        zone, why = nearer, "the nearer line counts"
    else:
        zone = min(nearer, farther, key=lambda each: zone_bonus(each, rulings))
        why = "the lower bonus counts"
    reason = f"The attacker is between two compass lines, and {why}. That is {_PLACES[zone]}."
    return Verdict(zone, "F8", reason, ("F5",))


def positional_bonus(
    attacker: Square, defender: Square, facing: Direction, rulings: Rulings = DEFAULT
) -> Verdict[int]:
    """Automatic successes for an attack, by where it comes from. `facing` is the defender's."""
    zone = zone_of(attacker, defender, facing, rulings)
    bonus = zone_bonus(zone.value, rulings)
    gain = counted(bonus, "automatic success", "automatic successes") if bonus else "no bonus"
    return Verdict(bonus, zone.rule, f"{zone.reason} That gives {gain}.", zone.also)


def total_successes(dice: Dice, bonus: Count) -> Verdict[int]:
    """The bonus adds to the dice, and the total is never below nothing."""
    total = dice + bonus
    both = f"A roll worth {signed(dice) if dice < 0 else dice} and a bonus of {signed(bonus)}"
    if total < 0:
        return Verdict(0, "F6", f"{both} make 0 successes, since a total is never below 0.")
    return Verdict(total, "F6", f"{both} make {counted(total, 'success', 'successes')}.")


def total_bonus(
    attackers: Squares, defender: Square, facing: Direction, rulings: Rulings = DEFAULT
) -> Verdict[int]:
    """What several attackers get between them: each has a bonus of their own."""
    if shared := sorted(at for at in attackers if attackers.count(at) > 1):
        raise BadInput(f"Two attackers are on {shared[0]}. Each needs a square of their own.")
    bonuses = [positional_bonus(at, defender, facing, rulings).value for at in attackers]
    if not bonuses:
        return Verdict(0, "F7", "Nobody attacks, so there is no bonus.", ("F5",))
    if len(bonuses) == 1:
        return Verdict(bonuses[0], "F7", f"The one attacker gets {signed(bonuses[0])}.", ("F5",))
    terms = " + ".join(map(str, bonuses))
    return Verdict(sum(bonuses), "F7", f"Each attacker keeps their own bonus: {terms}.", ("F5",))


def least_bad_facings(
    attackers: Squares, defender: Square, rulings: Rulings = DEFAULT
) -> Verdict[tuple[str, ...]]:
    """The facings that give the attackers the smallest total."""
    totals = {d: total_bonus(attackers, defender, d, rulings).value for d in Direction}
    least = min(totals.values())
    best = [d for d in Direction if totals[d] == least]
    if len(best) == len(totals):
        reason = f"Every facing gives the attackers {signed(least)} in all."
    else:
        reason = f"Facing {listed(best, 'or')} gives the attackers the least: {signed(least)}."
    return Verdict(tuple(d.name for d in best), "F4", reason, ("F7",))


def guaranteed_bonus(
    attackers: Annotated[int, Limit(1, len(Direction))], rulings: Rulings = DEFAULT
) -> Verdict[int]:
    """The total that adjacent attackers can be sure of, however well the defender turns."""
    bonuses = [zone_bonus(zone, rulings) for zone in ZONES]
    sure = max(
        min(sum(bonuses[facing.apart(side)] for side in sides) for facing in Direction)
        for sides in combinations(Direction, attackers)
    )
    placed = counted(attackers, "attacker")
    reason = f"From the best squares, {placed} can be sure of {signed(sure)} in all."
    return Verdict(sure, "F7", reason, ("F4", "F5"))


def facing_after_attack(attacker: Square, target: Square) -> Verdict[Direction]:
    """Attacking turns you toward the target, to the nearest direction."""
    facing = attacker.lines_toward(target)[0]
    return Verdict(facing, "F2", f"Attacking {target} turns the attacker {facing.word}.")


def facing_after_move(path: Sequence[Square]) -> Verdict[Direction]:
    """Moving turns you the way you moved. `path` includes the square that you left."""
    facing = path[-2].lines_toward(path[-1])[0]
    return Verdict(facing, "F3", f"The last square of the move leads {facing.word}.")
