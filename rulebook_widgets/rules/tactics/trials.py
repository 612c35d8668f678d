"""Trials: Battlefield Sense, Breaking and Bracing (T6 to T8)."""

from fractions import Fraction
from itertools import pairwise, product
from typing import NamedTuple

from ..chances import odds
from ..errors import IllegalPlay
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, restated
from .dice import Roll
from .inputs import DC, Hardness, Level, Source, Tier
from .mastery import first_level, granted, tier_die
from .table import HARDNESSES, LEVELS, SOURCES, TABLE, titled

_FROM = {"terrain": "terrain", "martial": "creatures", "magic": "magic", "trap": "traps"}


class Structure(NamedTuple):
    """A step of hardness, the DC of a trial against it, and its resistance."""

    hardness: str
    dc: int
    resistance: int


def trial_dice(tier: int, mastery: str | None) -> tuple[int, int]:
    """The sides of a trial's two dice: a mastery die takes the place of the second tier die."""
    die = tier_die(tier)
    return die, die if mastery is None else LEVELS[mastery].die


def trial_roll(tier: int, mastery: str | None, bonus: int) -> str:
    """A trial's roll as it is written, such as `d6 + d4 + 2`."""
    first, second = trial_dice(tier, mastery)
    return Roll((f"d{first}", f"d{second}"), bonus=bonus).written


def trial_passes(faces: tuple[int, int], bonus: int, dc: int) -> bool:
    """Whether one throw of a trial's dice succeeds."""
    if faces == (1, 1):
        return False
    return sum(faces) + bonus >= dc


def trial_odds(
    tier: Tier, dc: DC, mastery: Level | None = None, bonus: int = 0
) -> Verdict[Fraction]:
    """The chance of meeting a DC. With no `mastery` it is an attribute trial.

    A penalty is a negative `bonus`.
    """
    first, second = trial_dice(tier, mastery)
    throws = product(range(1, first + 1), range(1, second + 1))
    chance = Fraction(sum(trial_passes(faces, bonus, dc) for faces in throws), first * second)
    dice = trial_roll(tier, mastery, bonus)
    return Verdict(chance, "T7", f"{dice} meets DC {dc} with a chance of {odds(chance)}.")


def may_substitute(mastery: Level, source: Source) -> Verdict[bool]:
    """Whether Battlefield Sense can resist a condition from this source."""
    level, what = titled(mastery), _FROM.get(source, source)
    if granted(mastery, SOURCES[source]):
        return Verdict(True, "T6", f"At {level} you may roll Tactics against {what}.")
    needed = titled(first_level(SOURCES[source]))
    reason = f"At {level} you may not roll Tactics against {what}. You must be {needed}."
    return Verdict(False, "T6", reason)


def better_roll(mastery: Level, source: Source, tier: Tier, dc: DC, bonus: int = 0) -> Verdict[str]:
    """What to roll against a condition: `tactics`, `attribute` or `either`."""
    allowed = may_substitute(mastery, source)
    plain = trial_odds(tier, dc, None, bonus).value
    sense = trial_odds(tier, dc, mastery, bonus).value
    if not allowed:
        return restated("attribute", allowed)
    if plain == sense:
        return Verdict("either", "T7", f"Both trials pass with a chance of {odds(plain)}.", ("T6",))
    reason = f"Tactics passes with a chance of {odds(sense)}, the attribute with {odds(plain)}."
    return Verdict("tactics" if sense > plain else "attribute", "T7", reason, ("T6",))


def structures(rulings: Rulings = DEFAULT) -> dict[str, Structure]:
    """Each step of hardness, softest first. Its resistance is half of it, rounded down."""
    values = {name: TABLE.number(f"{name}.hardness", rulings) for name in HARDNESSES}
    steps = sorted(values, key=lambda name: values[name])
    return {name: Structure(name, values[name], values[name] // 2) for name in steps}


def braced(hardness: str, rulings: Rulings = DEFAULT) -> Structure:
    """What Bracing would make of a structure: the next step up."""
    for step, above in pairwise(structures(rulings).values()):
        if step.hardness == hardness:
            return above
    raise IllegalPlay("T8", f"Nothing is harder than {titled(hardness)}, so it cannot be braced.")


def breaking(
    mastery: Level,
    intelligence: Tier,
    hardness: Hardness,
    bonus: int = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[Fraction]:
    """The chance of finding a structure's weak spot."""
    now = structures(rulings)[hardness]
    trial = _siege_trial(mastery, intelligence, now.dc, bonus)
    reason = (
        f"{trial.reason} On a success, attacks ignore the {titled(hardness)} structure's "
        f"resistance of {now.resistance}, but none of its immunities."
    )
    return Verdict(trial.value, "T8", reason, trial.rules)


def bracing(
    mastery: Level,
    intelligence: Tier,
    hardness: Hardness,
    bonus: int = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[Fraction]:
    """The chance of raising a structure one step from the hardness that it has."""
    goal = braced(hardness, rulings)
    trial = _siege_trial(mastery, intelligence, goal.dc, bonus)
    reason = (
        f"{trial.reason} On a success, and after Working Time, {titled(hardness)} becomes "
        f"{titled(goal.hardness)}, with a resistance of {goal.resistance}."
    )
    return Verdict(trial.value, "T8", reason, trial.rules)


def _siege_trial(mastery: str, intelligence: int, dc: int, bonus: int) -> Verdict[Fraction]:
    if not granted(mastery, "poliorcetics"):
        needed = titled(first_level("poliorcetics"))
        raise IllegalPlay(
            "T4", f"Breaking and Bracing are Poliorcetics, which you learn at {needed}."
        )
    return trial_odds(intelligence, dc, mastery, bonus)
