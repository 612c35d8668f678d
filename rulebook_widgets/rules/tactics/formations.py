"""Declaring a guard or a formation, its price, and the phase and ground it gives (T3, T12, T16)."""

from dataclasses import replace

from ..errors import BadInput, IllegalPlay
from ..grid import Square, squares
from ..naming import all_of, does, whom
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, require
from .battle import Battle, Fighter, able
from .dice import EDGES
from .inputs import PricedStance
from .table import FORMATIONS, GUARDS, PHASES, titled

# The rolls that bear each formation's price.
_PAID_BY = {
    "fylking": "The attack or defence with which you swap has",
    "svinfylking": "Every attack on you has",
    "skjaldborg": "For the whole round, your attacks have",
    "vigvollr": "Your attacks have",
}


def new_round(battle: Battle) -> Battle:
    """Everyone is back in the Mutable guard, with all of their AP. Screens carry on."""
    return battle.put(*(replace(f.undeclared(), ap_spent=0) for f in battle.fighters))


def declare(battle: Battle, name: str, *stances: str, follow: str = "") -> Verdict[Battle]:
    """Fill the round's one slot with a guard or a formation. Svinfylking names whom to `follow`."""
    own = battle[name]
    require(able(own))
    if len(stances) > 1:
        raise IllegalPlay("T3", f"{own.name} may declare one guard or one formation, never both.")
    stance = stances[0] if stances else "mutable"
    leader = battle[follow] if follow else None
    if leader and stance != "svinfylking":
        raise BadInput("Only Svinfylking names an ally to follow.")
    require(knows(own, stance))
    if stance == "svinfylking" and leader not in leaders(battle, name):
        cause = f", and {does(whom(leader.name), 'is')} not one" if leader else ""
        raise IllegalPlay("T12", f"Svinfylking needs a standing, adjacent ally to follow{cause}.")
    after = battle.put(replace(own, stance=stance, follows=leader.name if leader else ""))
    return Verdict(after, "T3", f"{does(own.name, 'declares')} {titled(stance)}.")


def knows(fighter: Fighter, stance: str) -> Verdict[bool]:
    """Whether a fighter's Tactics lets them declare something. A guard takes none."""
    if stance not in FORMATIONS:
        return Verdict(True, "T3", "A guard needs no training in Tactics.")
    if stance not in fighter.training.formations:
        return Verdict(False, "T4", f"{does(fighter.name, 'has')} not learnt {titled(stance)}.")
    return Verdict(True, "T4", f"{does(fighter.name, 'has')} learnt {titled(stance)}.")


def price(stance: PricedStance) -> Verdict[str]:
    """The edge that a formation, or the Stable or Striking guard, costs whoever declares it."""
    if stance in GUARDS:
        return guard_edge(stance, "impotence")
    formation = FORMATIONS[stance]
    reason = f"{_PAID_BY[stance]} {titled(formation.price)}: {EDGES[formation.price].effect}."
    return Verdict(formation.price, formation.rule, reason, ("T21",))


def leaders(battle: Battle, name: str) -> list[Fighter]:
    """The allies whom a fighter could follow in Svinfylking."""
    return [ally for ally in battle.beside(name) if not ally.down]


def acting_phase(battle: Battle, name: str) -> Verdict[str]:
    """When a fighter acts: in the phase of whoever is at the head of their Svinfylking."""
    own = battle[name]
    if not own.follows:
        return Verdict(own.phase, "T12", f"{own.name} will act in the {titled(own.phase)} phase.")
    chain = [own]
    while chain[-1].follows and battle[chain[-1].follows] not in chain:
        chain.append(battle[chain[-1].follows])
    head = chain[-1]
    if head.follows:
        ring = chain[chain.index(battle[head.follows]) :]
        phase = max((follower.phase for follower in ring), key=PHASES.index)
        names = all_of((follower.name for follower in ring), starts=True)
        reason = f"{names} follow each other, so the slower phase counts: {titled(phase)}."
        return Verdict(phase, "T12", reason)
    instead = "" if head.phase == own.phase else f" instead of the {titled(own.phase)} phase"
    leader = whom(own.follows)
    reason = f"{own.name} will act with {leader}, in the {titled(head.phase)} phase{instead}."
    return Verdict(head.phase, "T12", reason)


def rugged(battle: Battle, name: str, rulings: Rulings = DEFAULT) -> frozenset[Square]:
    """The squares that are Rugged for a fighter: those in range of an enemy in Vígvöllr."""
    ground: set[Square] = set()
    for enemy in battle.enemies(name):
        if enemy.stance == "vigvollr":
            at, far = enemy.at, enemy.melee_range(rulings)
            near = squares(Square(at.x - far, at.y - far), Square(at.x + far, at.y + far))
            ground.update(square for square in near if square in battle and square != at)
    return frozenset(ground)


def guard_edge(guard: str, edge: str) -> Verdict[str]:
    """Which of its holder's rolls Stable or Striking gives Dominance, or Impotence."""
    rolls = "Your attacks have" if GUARDS[guard].attack == edge else "Your defence has"
    return Verdict(edge, "T3", f"{rolls} {titled(edge)}: {EDGES[edge].effect}.", ("T21",))
