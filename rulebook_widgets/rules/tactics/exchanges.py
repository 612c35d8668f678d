"""The blows of one round under each guard and formation, before any odds (T3, T11, T22)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..naming import all_of, whom, whose
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, restated
from .attacks import Attack
from .battle import Battle, Fighter
from .formations import knows, leaders
from .labels import titled
from .movement import swap_partners
from .table import FORMATIONS, GUARDS, TABLE
from .walls import wall

WEIGHED = ("mutable", *GUARDS, *FORMATIONS)


@dataclass(frozen=True)
class Exchange:
    """A round under one declaration, which `battle` has declared.

    `usable` says whether it would give anything here. `outgoing` has the fighter's attack, if
    they can reach, and `incoming` those on them, the opponent's first. `unweighed` names what
    the declaration does besides changing these blows.
    """

    battle: Battle
    usable: Verdict[bool]
    outgoing: tuple[Attack, ...]
    incoming: tuple[Attack, ...]
    unweighed: str


def opponents(battle: Battle, name: str, rulings: Rulings = DEFAULT) -> list[Fighter]:
    """The enemies whom a fighter can strike, or who can strike them."""
    own = battle[name]
    return [
        enemy
        for enemy in battle.enemies(name)
        if own.threatens(enemy.at, rulings) or enemy.threatens(own.at, rulings)
    ]


def onlookers(battle: Battle, name: str, enemy: str, rulings: Rulings = DEFAULT) -> list[str]:
    """The enemies besides the opponent who can strike a fighter."""
    near = (other for other in battle.enemies(name) if other.threatens(battle[name].at, rulings))
    return [other.name for other in near if other.name != battle[enemy].name]


def exchanges(
    battle: Battle,
    name: str,
    enemy: str,
    others: Sequence[str] = (),
    partner: str = "",
    rulings: Rulings = DEFAULT,
) -> dict[str, Exchange]:
    """Each declaration, used wherever it can be, in place of any that the fighter has made.

    The fighter attacks the enemy once. That enemy and then the `others` each strike once, and the
    fighter defends while their AP last. In Fylking they swap with both rolls against the enemy. In
    Svinfylking they follow an ally who attacks the enemy too: their `partner`, if that one can.
    """
    foe = battle[enemy]
    able = [ally.name for ally in leaders(battle, name) if ally.threatens(foe.at, rulings)]
    leader = partner if partner in able else next(iter(able), "")
    found = {}
    for stance in WEIGHED:
        follows = leader if stance == "svinfylking" else ""
        own = replace(battle[name], stance=stance, follows=follows)
        found[stance] = _exchange(battle.put(own), own, foe, others, rulings)
    return found


def _exchange(
    battle: Battle, own: Fighter, foe: Fighter, others: Sequence[str], rulings: Rulings
) -> Exchange:
    partners = swap_partners(battle, own.name, rulings) if own.stance == "fylking" else []
    swap = partners[0].name if partners else ""
    alongside = (own.follows,) if own.follows else ()
    strike = Attack(own.name, foe.name, alongside=alongside, swap_after=swap)
    outgoing = (strike,) if own.threatens(foe.at, rulings) else ()
    incoming = [Attack(other, own.name) for other in others]
    if foe.threatens(own.at, rulings):
        incoming.insert(0, Attack(foe.name, own.name, defender_swaps=swap))
    ap = TABLE.number("combat-round.ap", rulings) - len(outgoing)
    met = tuple(replace(attack, defended=spent < ap) for spent, attack in enumerate(incoming))
    usable = _usable(battle, own, foe, rulings)
    return Exchange(battle, usable, outgoing, met, _unweighed(battle, own, rulings))


def _usable(battle: Battle, own: Fighter, foe: Fighter, rulings: Rulings) -> Verdict[bool]:
    known = knows(own, own.stance)
    if not known or own.stance not in FORMATIONS:
        return known
    if own.stance == "fylking" and not swap_partners(battle, own.name, rulings):
        return Verdict(False, "T10", "No ally is near enough to swap with.")
    if own.stance == "svinfylking" and not own.follows:
        return Verdict(False, "T12", f"No adjacent ally can reach {whom(foe.name)}.")
    if own.stance == "skjaldborg" and not (stands := wall(battle, own.name, rulings)):
        return restated(False, stands)
    return Verdict(True, FORMATIONS[own.stance].rule, f"{titled(own.stance)} can be used here.")


def _unweighed(battle: Battle, own: Fighter, rulings: Rulings) -> str:
    if own.stance == "fylking":
        return "the swap, and whom it provokes"
    if own.follows:
        return f"acting in {whose(own.follows)} phase"
    if own.stance == "skjaldborg":
        sheltered = [name for name in wall(battle, own.name, rulings).value if name != own.name]
        return f"the resistance for {all_of(sheltered)}" if sheltered else ""
    if own.stance == "vigvollr":
        return "the Rugged ground"
    return ""
