"""How far an attack reaches, and whom (Z1, Z4 to Z7)."""

from ..inputs import Count, Positive
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, joined
from .battlefield import Battlefield
from .inputs import AttackKind, Name
from .pieces import HUMAN_SIZE, Model, in_zones
from .table import MELEE, TABLE
from .totals import Term, repeated, total


def reach(
    attack: AttackKind,
    size: Positive = HUMAN_SIZE,
    reach_bonuses: Count = 0,
    range_metas: Count = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[int]:
    """How many zones away an attack can land. At 0 it stays in the attacker's own zone."""
    melee, for_melee = attack in MELEE, melee_terms(size, reach_bonuses, rulings)
    at_range = repeated("range meta", range_metas, TABLE.number("range-meta.zones", rulings), "Z7")
    terms = [Term(attack, TABLE.number(f"{attack}.zones", rulings), "Z5")]
    terms += for_melee if melee else at_range
    found = total(terms, f"This {attack} attack reaches", "only the attacker's own zone")

    if for_melee and not melee:
        unused = Verdict(0, "Z6", "Size and Reach bonuses help only melee attacks.")
        return joined(found.value, [found, unused])
    if at_range and melee:
        unused = Verdict(0, "Z7", "Range metas do not help a melee attack.")
        return joined(found.value, [found, unused])
    return found


def melee_terms(size: int, bonuses: int, rulings: Rulings) -> list[Term]:
    """What size and Reach bonuses add to a melee attack."""
    over = size - TABLE.number("size-reach.from", rulings)
    times = 0 if over < 0 else 1 + over // TABLE.number("size-reach.every", rulings)
    for_size = times * TABLE.number("size-reach.zones", rulings)
    terms = [Term(f"size {size}", for_size, "Z6")] if for_size else []
    terms += repeated("Reach bonus", bonuses, TABLE.number("reach-bonus.zones", rulings), "Z6")
    return terms


def strikes_into(
    field: Battlefield, attacker: Model, zone: str, kind: str, reach: int
) -> Verdict[bool]:
    """Whether an attack of some kind and reach can be made into a zone."""
    away = field.distances(attacker.at).get(zone)
    if away == 0:
        return Verdict(True, "Z1", f"{attacker.name} can attack anyone in the same zone.")
    if away is None:
        return Verdict(False, "Z5", f"There is no way from {attacker.at} to {zone}.")
    far = in_zones(reach) if reach else f"only {attacker.name}'s own zone"
    measured = f"{zone} is {in_zones(away)} away, and this attack reaches {far}."
    if away <= reach:
        return Verdict(True, "Z5", measured)
    if kind in MELEE and zone in field.exits[attacker.at] and field.saturated(zone):
        reason = f"{zone} is saturated, so any melee attack reaches in from {attacker.at}."
        return Verdict(True, "Z4", reason, ("Z3",))
    return Verdict(False, "Z5", measured)


def can_hit(
    field: Battlefield,
    attacker: Name,
    target: Name,
    attack: AttackKind,
    reach_bonuses: Count = 0,
    range_metas: Count = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[bool]:
    """Whether one model's attack reaches another model."""
    model = field.model(attacker)
    span = reach(attack, model.size, reach_bonuses, range_metas, rulings)
    found = strikes_into(field, model, field.model(target).at, attack, span.value)
    return joined(found.value, [span, found], found.rule)
