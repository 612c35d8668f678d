"""Moving and falling: whom a move provokes, the Fylking swap and Disengage (T10, T11, T13)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from ..errors import IllegalPlay
from ..grid import Square
from ..naming import all_of, does, whom
from ..rulings import DEFAULT, Rulings
from ..verdict import Played, Verdict, require
from .battle import Battle, Fighter, able
from .routes import provokes, route
from .screening import broken_screens
from .table import TABLE

Path = tuple[Square, ...]


class Opening(NamedTuple):
    """An enemy's chance of a Reprisal Attack, and the battle as the mover leaves their range."""

    enemy: str
    mover: str
    battle: Battle


@dataclass(frozen=True)
class Move(Played[Battle]):
    """A finished move. Its `events` are the screens that it has ended."""

    paths: dict[str, Path]
    cost: int
    openings: tuple[Opening, ...]


def move(
    battle: Battle,
    name: str,
    stops: Sequence[Square],
    disengage: bool = False,
    rulings: Rulings = DEFAULT,
) -> Verdict[Move]:
    """Move through some squares to the last of them, with or without Disengage."""
    own = battle[name]
    require(able(own))
    way = route(battle, name, stops, rulings)
    cost, path = way.value
    spent = disengage_cost(battle, name, rulings).value if disengage else 0
    if own.speed is not None and cost > own.speed:
        rule = "T11" if disengage else "T16"
        raise IllegalPlay(rule, f"{way.reason} That is more than a speed of {own.speed}.")
    moved = _settled(battle, [replace(own, at=path[-1], ap_spent=own.ap_spent + spent)], rulings)
    openings = () if disengage else provoking(battle, own, path, rulings)
    made = Move(moved.after, moved.events, {own.name: path}, cost, openings)
    if disengage:
        reason = f"{way.reason} Disengage costs {spent} AP, and allows no Reprisal Attack."
        return Verdict(made, "T11", reason, ("T5",))
    return Verdict(made, "T16", f"{way.reason} {provoked(openings)}", ("T10",))


def ap_left(battle: Battle, name: str, rulings: Rulings = DEFAULT) -> Verdict[int]:
    """A fighter's AP, less what Disengage and `spend_ap` have taken."""
    own, full = battle[name], TABLE.number("combat-round.ap", rulings)
    left = full - own.ap_spent
    return Verdict(left, "T11", f"{does(own.name, 'has')} {left} of the round's {full} AP left.")


def spend_ap(battle: Battle, name: str) -> Battle:
    """Pay for an ordinary move, an attack or a defence. Each costs one AP."""
    return battle.put(replace(battle[name], ap_spent=battle[name].ap_spent + 1))


def disengage_cost(battle: Battle, name: str, rulings: Rulings) -> Verdict[int]:
    """The AP that Disengage takes, if the fighter has it and can pay."""
    cost, left = TABLE.number("disengage.ap", rulings), ap_left(battle, name, rulings)
    if "disengage" not in battle[name].training.abilities:
        raise IllegalPlay("T5", "Disengage comes only with learning Fylking.")
    if cost > left.value:
        raise IllegalPlay("T11", f"Disengage takes {cost} AP. {left.reason}")
    reason = f"For {cost} AP, move up to your speed and provoke nobody."
    return Verdict(cost, "T11", reason, ("T5",))


def swap_partners(battle: Battle, name: str, rulings: Rulings = DEFAULT) -> list[Fighter]:
    """The allies who are on their feet and near enough for a Fylking swap."""
    far = TABLE.number("swap.feet", rulings) // TABLE.number("square.feet", rulings)
    near = (ally for ally in battle.allies(name) if ally.at.distance(battle[name].at) <= far)
    return [ally for ally in near if not ally.down]


def swap(battle: Battle, name: str, ally: str, rulings: Rulings = DEFAULT) -> Verdict[Move]:
    """Change places with a willing ally. Either of the two may provoke."""
    own, other = battle[name], battle[ally] if ally else None
    if own.stance != "fylking":
        raise IllegalPlay(
            "T10", f"To swap, {whom(own.name)} must have declared Fylking this round."
        )
    if other is None or other not in swap_partners(battle, name, rulings):
        feet = TABLE.number("swap.feet", rulings)
        cause = f", and {does(whom(other.name), 'is')} not one" if other else ""
        raise IllegalPlay("T10", f"A swap needs a willing ally within {feet} feet{cause}.")
    paths: dict[str, Path] = {own.name: (own.at, other.at), other.name: (other.at, own.at)}
    openings = tuple(o for f in (own, other) for o in provoking(battle, f, paths[f.name], rulings))
    moved = _settled(battle, [replace(own, at=other.at), replace(other, at=own.at)], rulings)
    reason = f"{all_of((own.name, other.name), starts=True)} swap places. {provoked(openings)}"
    return Verdict(Move(moved.after, moved.events, paths, 0, openings), "T10", reason)


def fall(battle: Battle, name: str, rulings: Rulings = DEFAULT) -> Played[Battle]:
    """A fighter goes down where they stand. Whatever they had declared ends."""
    own = battle[name]
    require(able(own))
    return _settled(battle, [replace(own.undeclared(), down=True)], rulings)


def opening_for(openings: Iterable[Opening], enemy: str, mover: str) -> Opening:
    """The chance that lets one fighter make a Reprisal Attack on another."""
    for opening in openings:
        if (opening.enemy, opening.mover) == (enemy, mover):
            return opening
    raise IllegalPlay("T10", f"Nothing that {whom(mover)} did has provoked {whom(enemy)}.")


def provoked(openings: Sequence[Opening]) -> str:
    """Who may strike at whom, in words."""
    sentences = []
    for mover in dict.fromkeys(opening.mover for opening in openings):
        enemies = all_of((o.enemy for o in openings if o.mover == mover), starts=True)
        sentences.append(f"{enemies} may make a Reprisal Attack on {whom(mover)}.")
    return " ".join(sentences) or "No enemy gets a Reprisal Attack."


def provoking(battle: Battle, mover: Fighter, path: Path, rulings: Rulings) -> tuple[Opening, ...]:
    """Each enemy gets one chance, the first time that the mover leaves their melee range."""
    found = []
    for enemy in battle.enemies(mover.name):
        for here, there in pairwise(path):
            if provokes(enemy, here, there, rulings):
                found.append(Opening(enemy.name, mover.name, battle.put(replace(mover, at=here))))
                break
    return tuple(found)


def _settled(before: Battle, changed: list[Fighter], rulings: Rulings) -> Played[Battle]:
    """The battle once some fighters have moved or fallen, and the screens that this has ended."""
    after = before.put(*changed)
    broken = broken_screens(after, rulings)
    settled = after.put(*(replace(after[name], screen=None) for name in broken))
    return Played(settled, tuple(broken.values()))
