"""How an attack comes out: resistance, the hit and its damage (T21, T22), and T10's swaps."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ..errors import BadInput, IllegalPlay
from ..inputs import Count
from ..naming import does
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from .attacks import Attack, attack_roll, defence_roll
from .battle import Battle
from .dice import Roll
from .movement import Move, swap
from .walls import wall_resistance


class Contest(NamedTuple):
    """An attack's roll, the defence roll if there is one, and the target's resistance."""

    attack: Roll
    defence: Roll | None
    resistance: int

    def __str__(self) -> str:
        met = f"{self.attack} against {self.defence or 'no defence'}"
        return f"{met} and resistance {self.resistance}" if self.resistance else met


@dataclass(frozen=True)
class Blow:
    """One attack, worked out as far as its dice are known. `None` is not known, or not rolled."""

    battle: Battle
    attack: Attack
    roll: Verdict[Roll]
    parry: Verdict[Roll | None]
    resistance: Verdict[int]
    damage: Verdict[int | None]
    total: int | None = None
    defence_total: int | None = None


def hits(attack: int, defence: int) -> Verdict[bool]:
    """An attack hits unless the defence total equals or beats it. No total is below zero."""
    blow, parry = max(attack, 0), max(defence, 0)
    if parry >= blow:
        return Verdict(False, "T21", f"An attack of {blow} misses a defence of {parry}.")
    return Verdict(True, "T21", f"An attack of {blow} beats a defence of {parry}, so it hits.")


def damage(attack: int, defence: int | None = None, resistance: Count = 0) -> Verdict[int]:
    """What gets through. `defence` is the roll before resistance, or `None` for no defence."""
    blow = max(attack, 0)
    if defence is None:
        dealt = max(blow - resistance, 0)
        less = f", less {resistance} resistance," if resistance else ""
        reason = f"An undefended attack of {blow}{less} deals {dealt or 'no'} damage."
        return Verdict(dealt, "T22", reason)
    parry = max(defence + resistance, 0)
    made_of = f" ({defence} plus {resistance} resistance)" if resistance else ""
    if not hits(blow, parry):
        reason = f"An attack of {blow} does not beat a defence of {parry}{made_of}, so it misses."
        return Verdict(0, "T22", reason, ("T21",))
    reason = f"An attack of {blow} beats a defence of {parry}{made_of}, for {blow - parry} damage."
    return Verdict(blow - parry, "T22", reason, ("T21",))


def resistance_of(
    battle: Battle, name: str, magical: bool = False, rulings: Rulings = DEFAULT
) -> Verdict[int]:
    """A fighter's own resistance, and a wall's if the attack is of a kind that it resists."""
    own, wall = battle[name], wall_resistance(battle, name, rulings)
    unaided = f"{does(own.name, 'has')} {own.resistance or 'no'} resistance."
    if wall and magical:
        reason = f"A wall does not resist magic. {unaided}"
        return Verdict(own.resistance, "T22", reason, wall.rules)
    if not own.resistance:
        return wall
    if not wall:
        return Verdict(own.resistance, "T22", unaided)
    total = own.resistance + wall.value
    reason = f"{wall.reason} Other resistance adds {own.resistance}, for {total} in all."
    return Verdict(total, "T22", reason, wall.rules)


def strike(battle: Battle, attack: Attack, rulings: Rulings = DEFAULT) -> Blow:
    """Make one attack. Each side's flat numbers are added to what its dice gave."""
    roll, parry = attack_roll(battle, attack, rulings), defence_roll(battle, attack)
    soak = resistance_of(battle, attack.target, attack.magical, rulings)
    blow = partial(Blow, battle, attack, roll, parry, soak)
    if attack.rolled is None:
        return blow(Verdict(None, "T21", "Give the attack 'rolled' and 'against'."))
    total = max(attack.rolled + roll.value.bonus, 0)
    if parry.value is None or attack.against is None:
        return blow(damage(total, None, soak.value), total)
    defence = attack.against + parry.value.bonus
    return blow(damage(total, defence, soak.value), total, max(defence + soak.value, 0))


def contest(battle: Battle, attack: Attack, rulings: Rulings) -> Verdict[Contest]:
    """What an attack on the board rolls, and what it meets, for working out its odds."""
    blow = strike(battle, attack, rulings)
    met = Contest(blow.roll.value, blow.parry.value, blow.resistance.value)
    if not all(roll.dice for roll in (met.attack, met.defence) if roll):
        raise BadInput("Everyone who strikes or defends needs dice, such as 'd8 + 3'.")
    parts = (blow.roll, blow.parry, blow.resistance)
    return Verdict(met, "T22", f"{met}.", tuple(r for part in parts if part for r in part.rules))


def strike_and_swap(
    battle: Battle, attack: Attack, rulings: Rulings = DEFAULT
) -> Iterator[Blow | Verdict[Move]]:
    """An attack with its Fylking swaps, in the order in which they happen."""
    if attack.defender_swaps and not defence_roll(battle, attack):
        raise IllegalPlay("T10", f"{does(attack.target, 'makes')} no defence to swap after.")
    if attack.swap_before:
        yield (made := swap(battle, attack.attacker, attack.swap_before, rulings))
        battle = made.value.after
    yield strike(battle, attack, rulings)
    if attack.defender_swaps:
        yield (made := swap(battle, attack.target, attack.defender_swaps, rulings))
        battle = made.value.after
    if attack.swap_after:
        yield swap(battle, attack.attacker, attack.swap_after, rulings)
