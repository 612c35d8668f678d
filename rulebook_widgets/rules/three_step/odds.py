"""Exact chances: of successes, of a blow's damage, and of a round's (R18, F6, R14, R9)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import product

from ..chances import decimal
from ..errors import BadInput
from ..inputs import Count
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, joined, restated
from ..words import counted, listed, signed
from .calls import STEPS
from .dice import dice_successes, ratings
from .facing import total_successes
from .gear import Weapon, weapon_of
from .hits import absorbed, damage
from .inputs import Armor, Gift, Skill, Toughness, WeaponOrName
from .table import SIDES

#: Each result that can come about, smallest first, with its chance.
Spread = dict[int, Fraction]


def success_odds(
    gift: Gift, skill: Skill = 0, bonus: Count = 0, rulings: Rulings = DEFAULT
) -> Verdict[Spread]:
    """The chance of each number of successes, with the bonus added."""
    rated = ratings(gift, skill)
    throws = product(range(1, SIDES + 1), repeat=len(rated))
    dice = Counter(dice_successes(faces, gift, skill, rulings).value for faces in throws)
    spread = _gathered(
        (total_successes(n, bonus).value, Fraction(ways, dice.total())) for n, ways in dice.items()
    )
    roll = listed(f"{name} {dots}" for name, dots in rated.items())
    reason = f"A roll of {roll} at {signed(bonus)} makes {_summary(spread, 'successes')}."
    return Verdict(spread, "R18", reason, ("F6",))


def damage_odds(
    gift: Gift,
    skill: Skill,
    weapon: WeaponOrName,
    bonus: Count = 0,
    armor: Armor = 0,
    toughness: Toughness = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[Spread]:
    """The chance of each amount of damage, from one blow that nobody defends against."""
    held, stopped = weapon_of(weapon, rulings), absorbed(armor, toughness, rulings)
    if held.damage is None:
        raise BadInput(f"The {held.name}'s damage is not given. Supply it in a weapon of your own.")
    spread = _gathered(
        (damage(successes, held.damage, armor, toughness, rulings).value or 0, chance)
        for successes, chance in success_odds(gift, skill, bonus, rulings).value.items()
    )
    reason = (
        f"At {held.damage} a success, less {stopped} absorbed, "
        f"a blow deals {_summary(spread, 'damage')}."
    )
    return Verdict(spread, "R14", reason, ("R18", "F6"))


def blows_in_a_round(weapon: Weapon) -> int:
    """Each step pays one AP, and an attack that the round's end cuts short is lost."""
    return STEPS // weapon.ap


def round_odds(
    gift: Gift,
    skill: Skill,
    weapon: WeaponOrName,
    bonus: Count = 0,
    armor: Armor = 0,
    toughness: Toughness = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[Spread]:
    """As `damage_odds`, for a round of such blows. Each is rolled and absorbed by itself."""
    blow = damage_odds(gift, skill, weapon, bonus, armor, toughness, rulings).value
    weapon = weapon_of(weapon, rulings)
    blows = blows_in_a_round(weapon)
    spread = {0: Fraction(1)}
    for _ in range(blows):
        spread = _gathered((a + b, p * q) for a, p in spread.items() for b, q in blow.items())
    if blows == 0:
        reason = f"At {weapon.ap} AP, the {weapon.name} cannot be paid off within a round."
        return Verdict(spread, "R9", reason)
    reason = (
        f"A round pays for {counted(blows, 'blow')} of the {weapon.name}: "
        f"{_summary(spread, 'damage')}."
    )
    return Verdict(spread, "R6", reason, ("R9", "R14"))


def any_damage_odds(
    gift: Gift,
    skill: Skill,
    weapon: WeaponOrName,
    bonus: Count = 0,
    armor: Armor = 0,
    toughness: Toughness = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[Fraction]:
    """The chance that one such blow does any damage."""
    blow = damage_odds(gift, skill, weapon, bonus, armor, toughness, rulings)
    return restated(any_damage(blow.value), blow)


def rival_odds(
    gift: Gift,
    skill: Skill,
    weapon: WeaponOrName,
    rival: WeaponOrName,
    bonus: Count = 0,
    armor: Armor = 0,
    toughness: Toughness = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[Fraction]:
    """The chance that a round with one weapon deals more than a round with its rival."""
    first, second = (
        round_odds(gift, skill, each, bonus, armor, toughness, rulings) for each in (weapon, rival)
    )
    return joined(more_than(first.value, second.value), (first, second))


def any_damage(spread: Spread) -> Fraction:
    """The chance that something gets through."""
    return 1 - spread.get(0, Fraction(0))


def more_than(first: Spread, second: Spread) -> Fraction:
    """The chance that one result comes out higher than another, which is rolled apart from it."""
    chances = (p * q for a, p in first.items() for b, q in second.items() if a > b)
    return sum(chances, Fraction(0))


def average(spread: Mapping[int, Fraction]) -> Fraction:
    """What a result comes to in the long run."""
    return sum((result * chance for result, chance in spread.items()), Fraction(0))


def _summary(spread: Spread, unit: str) -> str:
    if len(spread) == 1:
        return f"{min(spread)} {unit}, whatever the roll"
    return f"{min(spread)} to {max(spread)} {unit}, {decimal(average(spread))} on average"


def _gathered(results: Iterable[tuple[int, Fraction]]) -> Spread:
    spread: Spread = {}
    for result, chance in results:
        spread[result] = spread.get(result, 0) + chance
    return dict(sorted(spread.items()))
