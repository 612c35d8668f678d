"""Is it worth it? A round's blows under every guard and formation (T3, T11, T22)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from ..chances import hundredths, percent
from ..naming import all_of, whom, whose
from ..rulings import Rulings
from ..verdict import Verdict, restated
from ..words import counted
from . import odds
from .attacks import Attack
from .battle import Battle, Fighter
from .blows import contest
from .formations import knows, leaders
from .movement import swap_partners
from .odds import Forecast
from .table import FORMATIONS, GUARDS, TABLE, titled
from .walls import wall

WEIGHED = ("mutable", *GUARDS, *FORMATIONS)


@dataclass(frozen=True)
class Option:
    """A round against a `foe` under one declaration, which `battle` has declared.

    `usable` says whether it would give anything here. `outgoing` has the fighter's attack, if
    they can reach, and `incoming` those on them, the foe's first. `unweighed` names what the
    declaration does besides changing these blows. The odds are worked out only when asked for.
    """

    stance: str
    foe: str
    battle: Battle
    rulings: Rulings
    usable: Verdict[bool]
    outgoing: tuple[Attack, ...]
    incoming: tuple[Attack, ...]
    unweighed: str

    @cached_property
    def out(self) -> Verdict[Forecast] | None:
        """What to expect of the fighter's attack, if they make one."""
        return forecast(self.battle, self.outgoing[0], self.rulings) if self.outgoing else None

    @cached_property
    def back(self) -> dict[str, Verdict[Forecast]]:
        """What to expect of each attack on the fighter, by its attacker's name."""
        return {blow.attacker: forecast(self.battle, blow, self.rulings) for blow in self.incoming}

    @property
    def chance(self) -> Fraction:
        """The fighter's chance to hit."""
        return self.out.value.odds.chance if self.out else Fraction(0)

    @property
    def dealt(self) -> Fraction:
        """The damage that the fighter deals, on average."""
        return self.out.value.damage.mean if self.out else Fraction(0)

    @cached_property
    def taken(self) -> Fraction:
        """The damage that the fighter takes, on average."""
        return sum((blow.value.damage.mean for blow in self.back.values()), Fraction(0))


def forecast(battle: Battle, attack: Attack, rulings: Rulings) -> Verdict[Forecast]:
    """What to expect of an attack on the board."""
    met = contest(battle, attack, rulings)
    return replace(odds.forecast(met.value), also=met.also)


def opponents(battle: Battle, name: str, rulings: Rulings) -> list[Fighter]:
    """The enemies whom a fighter can strike, or who can strike them."""
    own = battle[name]
    return [
        enemy
        for enemy in battle.enemies(name)
        if own.threatens(enemy.at, rulings) or enemy.threatens(own.at, rulings)
    ]


def options(
    battle: Battle, name: str, enemy: str, all_attack: bool, partner: str, rulings: Rulings
) -> dict[str, Option]:
    """Each declaration, used wherever it can be, in place of any that the fighter has made.

    The fighter attacks the enemy once. That enemy strikes once and so, with `all_attack`, does each
    other who can reach. The fighter defends while their AP last. In Fylking they swap with both
    rolls against the enemy. In Svinfylking they follow an ally who attacks the enemy too: their
    `partner`, if that one can.
    """
    foe = battle[enemy]
    able = [ally.name for ally in leaders(battle, name) if ally.threatens(foe.at, rulings)]
    leader = partner if partner in able else next(iter(able), "")
    found = {}
    for stance in WEIGHED:
        follows = leader if stance == "svinfylking" else ""
        own = replace(battle[name], stance=stance, follows=follows)
        found[stance] = _option(battle.put(own), own, foe, all_attack, rulings)
    return found


def best(found: Mapping[str, Option]) -> Verdict[str]:
    """The usable declaration whose damage dealt most exceeds damage taken. Of equals, the first."""
    plain = found["mutable"]
    usable = [option for option in found.values() if option.usable]
    top = max(usable, key=lambda option: option.dealt - option.taken)
    reason = f"On average you deal {hundredths(top.dealt)} damage and take {hundredths(top.taken)}"
    if any(attacker != top.foe for attacker in top.back):
        reason += f" from {counted(len(top.back), 'blow')}"
    if top is plain:
        reason += ". Nothing that you can declare does better."
    else:
        dealt, taken = hundredths(plain.dealt), hundredths(plain.taken)
        reason += f". With Mutable you would deal {dealt} and take {taken}."
    surest = max(usable, key=lambda option: option.chance)
    if surest.chance:
        reason += f" {titled(surest.stance)} hits most often: {percent(surest.chance)} of the time."
    return Verdict(top.stance, "T22", reason, (top.usable.rule,))


def _option(
    battle: Battle, own: Fighter, foe: Fighter, all_attack: bool, rulings: Rulings
) -> Option:
    partners = swap_partners(battle, own.name, rulings) if own.stance == "fylking" else []
    swap = partners[0].name if partners else ""
    alongside = (own.follows,) if own.follows else ()
    strike = Attack(own.name, foe.name, alongside=alongside, swap_after=swap)
    outgoing = (strike,) if own.threatens(foe.at, rulings) else ()
    near = [other for other in battle.enemies(own.name) if other.threatens(own.at, rulings)]
    incoming = [Attack(other.name, own.name) for other in near if all_attack and other != foe]
    if foe in near:
        incoming.insert(0, Attack(foe.name, own.name, defender_swaps=swap))
    ap = TABLE.number("combat-round.ap", rulings) - len(outgoing)
    met = tuple(replace(attack, defended=spent < ap) for spent, attack in enumerate(incoming))
    usable, unweighed = _usable(battle, own, foe, rulings), _unweighed(battle, own, rulings)
    return Option(own.stance, foe.name, battle, rulings, usable, outgoing, met, unweighed)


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
