"""The chance that an attack hits, and its average damage (T21, T22).

This is the only module that imports Icepool. An exploding die has no largest result, so each is
followed until the chance of its exploding again is at most `CUT_OFF`. Everything up to there is an
exact fraction, and a `remainder` is the most by which the endless answer can differ.
"""

from fractions import Fraction
from functools import lru_cache, partial
from itertools import accumulate, count
from math import prod
from typing import Annotated, NamedTuple

import icepool  # type: ignore[import-untyped]

from ..chances import hundredths, percent
from ..errors import BadInput
from ..inputs import Count, ReadBy, checked
from ..verdict import Verdict, restated
from .blows import Contest
from .dice import Roll, read
from .table import TABLE

__all__ = ["expected_damage", "hit_odds"]

CUT_OFF = Fraction(1, 100_000)
# A die as the sums see it: its sides, and on how many top faces it explodes.
Die = tuple[int, int]


class Odds(NamedTuple):
    """A chance, and the chance that some die was still exploding when it was cut off."""

    chance: Fraction
    remainder: Fraction


class Damage(NamedTuple):
    """The damage of an average attack, misses included, and the most that the cut-off hides."""

    mean: Fraction
    remainder: Fraction


class Forecast(NamedTuple):
    """What to expect of one attack."""

    odds: Odds
    damage: Damage


def _read_roll(given: object, what: str) -> Roll:
    roll = read(given) if isinstance(given, str) else given
    if not isinstance(roll, Roll) or not roll.dice:
        raise BadInput(f"The {what} needs dice, such as 'd8 + 3' or roll('d8 + d6').value.")
    return roll


Dice = Annotated[Roll, ReadBy(_read_roll)]


@partial(checked, table=TABLE)
def hit_odds(attack: Dice, defence: Dice | None, resistance: Count = 0) -> Verdict[Odds]:
    """The chance that an attack gets through. With `None` for a defence, it meets only resistance.

    Each roll is text such as `d8 + 3`, or what `tactics.roll(...).value` makes.
    """
    met = Contest(attack, defence, resistance)
    found, also = forecast(met).value.odds, ("T22",) if resistance or defence is None else ()
    return Verdict(found, "T21", f"{met} hits {percent(found.chance)}.", also)


@partial(checked, table=TABLE)
def expected_damage(attack: Dice, defence: Dice | None, resistance: Count = 0) -> Verdict[Damage]:
    """An attack's damage on average, with a miss counted as none. It takes what `hit_odds` does."""
    found = forecast(Contest(attack, defence, resistance))
    return restated(found.value.damage, found)


@lru_cache(maxsize=1024)
def forecast(met: Contest) -> Verdict[Forecast]:
    """An attack's chance and its average damage."""
    attack, defence = met.attack, met.defence or Roll()
    blow, parry = _total(_dice(attack)), _total(_dice(defence))
    flat = defence.bonus + met.resistance
    # Icepool would try every pair of totals. Running sums over the defence take one pass.
    stops = [(max(total + flat, 0), ways) for total, ways in parry.items()]
    ways_below = [0, *accumulate(ways for _, ways in stops)]
    sum_below = [0, *accumulate(stop * ways for stop, ways in stops)]
    wins = dealt = beaten = 0
    for total, ways in blow.items():
        while beaten < len(stops) and stops[beaten][0] < total + attack.bonus:
            beaten += 1
        wins += ways * ways_below[beaten]
        dealt += ways * ((total + attack.bonus) * ways_below[beaten] - sum_below[beaten])
    throws, dice = blow.denominator() * parry.denominator(), _dice(attack) + _dice(defence)
    cut = 1 - prod((1 - _cut_off(*die) for die in dice), start=Fraction(1))
    hidden = sum((_cut_off(*die) * _endless_mean(*die) for die in dice), Fraction(0))
    chance, mean = Fraction(wins, throws), Fraction(dealt, throws)
    reason = f"{met} hits {percent(chance)}, and averages {hundredths(mean)} damage."
    return Verdict(Forecast(Odds(chance, cut), Damage(mean, hidden)), "T22", reason, ("T21",))


def total_within(roll: Roll, low: int, high: int) -> Fraction:
    """The chance that a roll's dice alone come to between two totals, both included."""
    return sum(map(_total(_dice(roll)).probability, range(low, high + 1)), Fraction(0))


def _dice(thrown: Roll) -> tuple[Die, ...]:
    return tuple(zip(thrown.sides, map(len, thrown.explodes_on), strict=True))


@lru_cache(maxsize=256)
def _total(dice: tuple[Die, ...]) -> "icepool.Die[int]":
    total = icepool.Die([0])
    for sides, faces in dice:
        top = range(sides - faces + 1, sides + 1)
        total += icepool.d(sides).explode(top, depth=_depth(sides, faces))
    return total


def _depth(sides: int, faces: int) -> int:
    """How many explosions of a die are followed."""
    return next(depth for depth in count() if Fraction(faces, sides) ** (depth + 1) <= CUT_OFF)


def _cut_off(sides: int, faces: int) -> Fraction:
    """The chance that a die is still exploding where it is cut off."""
    return Fraction(faces, sides) ** (_depth(sides, faces) + 1)


def _endless_mean(sides: int, faces: int) -> Fraction:
    """What a die that is cut off would have gone on to add, on average."""
    return Fraction(sides + 1, 2) / (1 - Fraction(faces, sides))
