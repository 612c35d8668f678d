"""Flanking, Tactical Awareness and Formation Fighting (T13, T15)."""

from dataclasses import replace

from ..errors import IllegalPlay
from ..naming import all_of, does, whom
from ..rulings import Rulings
from ..verdict import Verdict, require
from .battle import Battle, Fighter, able
from .table import TABLE


def opposite(battle: Battle, attacker: str, target: str, rulings: Rulings) -> Fighter | None:
    """The attacker's ally who threatens the target from the opposite side."""
    own, mark = battle[attacker], battle[target]
    if own.side == mark.side or not _presses(own, mark, rulings):
        return None
    (side,) = own.at.lines_toward(mark.at)
    for distance in range(1, max(battle.corner.x, battle.corner.y)):
        other = battle.placed.get(mark.at.step(side, distance))
        if other and other.side == own.side and _presses(other, mark, rulings):
            return other
    return None


def flanking_bonus(battle: Battle, attacker: str, target: str, rulings: Rulings) -> Verdict[int]:
    """What an attacker adds for flanking a target."""
    own, mark = battle[attacker], battle[target]
    other = opposite(battle, attacker, target, rulings)
    if other is None:
        reason = f"{does(own.name, 'has')} no ally on the far side of {whom(mark.name)}."
        return Verdict(0, "T13", reason)
    if keeper := protector(battle, target):
        reason = f"{mark.name} cannot be flanked beside {whom(keeper.name)}."
        return Verdict(0, "T15", reason, ("T13",))
    plain = TABLE.number("flanking.bonus", rulings)
    pair = f"{all_of((own.name, other.name), starts=True)} flank {whom(mark.name)}"
    if "tactical-awareness" not in own.training.abilities:
        return Verdict(plain, "T13", f"{pair}, which adds {plain} to the attack.")
    bonus = TABLE.number("tactical-awareness.bonus", rulings)
    reason = f"{pair}. With Tactical Awareness, that adds {bonus} instead of {plain}."
    return Verdict(bonus, "T13", reason, ("T5",))


def protect(battle: Battle, name: str, ally: str) -> Verdict[Battle]:
    """Formation Fighting: name the adjacent ally who cannot be flanked this round."""
    own, ward = battle[name], battle[ally]
    require(able(own))
    if "formation-fighting" not in own.training.abilities:
        raise IllegalPlay("T5", "Formation Fighting comes only with learning Skjaldborg.")
    if ward not in battle.beside(name):
        raise IllegalPlay(
            "T15", f"{does(ward.name, 'is')} not an ally adjacent to {whom(own.name)}."
        )
    reason = f"{ward.name} cannot be flanked while adjacent to {whom(own.name)}."
    return Verdict(battle.put(replace(own, protects=ward.name)), "T15", reason, ("T5",))


def _presses(fighter: Fighter, mark: Fighter, rulings: Rulings) -> bool:
    """Whether a fighter stands where they could be one side of a flank."""
    if not fighter.threatens(mark.at, rulings):
        return False
    if TABLE.switch("flanking-reach", rulings) == "adjacent":
        return fighter.at.distance(mark.at) == 1
    return len(fighter.at.lines_toward(mark.at)) == 1


def protector(battle: Battle, name: str) -> Fighter | None:
    """The adjacent ally who keeps a fighter from being flanked."""
    return next((f for f in battle.beside(name) if f.protects == battle[name].name), None)
