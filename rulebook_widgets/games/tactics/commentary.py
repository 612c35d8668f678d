"""What the book remarks on a play or marks on a board. None of it changes an outcome."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from rulebook_widgets.rules.errors import IllegalPlay
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.naming import all_of, does, whom
from rulebook_widgets.rules.rulings import DEFAULT, Rulings
from rulebook_widgets.rules.tactics.battle import Battle
from rulebook_widgets.rules.tactics.blows import Blow
from rulebook_widgets.rules.tactics.flanking import flanking_bonus, opposite, protector
from rulebook_widgets.rules.tactics.movement import Path, provoking
from rulebook_widgets.rules.tactics.routes import route, routes
from rulebook_widgets.rules.tactics.table import FORMATIONS, GUARDS, titled
from rulebook_widgets.rules.tactics.walls import wall, wall_resistance
from rulebook_widgets.rules.verdict import Verdict
from rulebook_widgets.rules.words import listed


def safer_way(
    battle: Battle, name: str, stops: Sequence[Square], rulings: Rulings = DEFAULT
) -> Verdict[Path]:
    """The squares on the way of another move, of the same cost, that would provoke fewer."""
    own, usual = battle[name], route(battle, name, stops, rulings).value
    path, openings = usual.path, provoking(battle, own, usual.path, rulings)
    for spared in [opening.enemy for opening in openings]:
        risked = {opening.enemy for opening in openings} - {spared}
        wary_of = [enemy for enemy in battle.enemies(name) if enemy.name not in risked]
        with suppress(IllegalPlay):
            other = route(battle, name, stops, rulings, wary_of).value
            if other.cost == usual.cost:
                path, openings = other.path, provoking(battle, own, other.path, rulings)
    if path == usual.path:
        return Verdict((), "T10", "No way of the same cost provokes fewer enemies.")
    who = f"only {all_of(opening.enemy for opening in openings)}" if openings else "nobody"
    reason = f"Going via {listed(path[1:-1])} would cost the same, and provoke {who}."
    return Verdict(path[1:-1], "T10", reason, ("T16",))


def wall_changes(before: Battle, after: Battle, rulings: Rulings = DEFAULT) -> list[Verdict[bool]]:
    """The walls that a move or a fall has broken or formed."""
    changes = []
    for name in (f.name for f in before.fighters if f.stance == "skjaldborg"):
        stood, stands = wall(before, name, rulings), wall(after, name, rulings)
        if stood and not stands:
            changes.append(Verdict(False, "T14", f"The wall breaks, for everyone. {stands.reason}"))
        if stands and not stood:
            changes.append(Verdict(True, "T14", f"The wall forms. {stands.reason}"))
    return changes


def blow_events(blow: Blow, rulings: Rulings) -> Iterator[Verdict[object]]:
    """A blow in the order in which it is told, leaving out what made no difference."""
    battle, attacker, target = blow.battle, blow.attack.attacker, blow.attack.target
    if opposite(battle, attacker, target, rulings):
        yield flanking_bonus(battle, attacker, target, rulings)
    yield from (blow.roll, blow.parry)
    if battle[target].resistance or wall_resistance(battle, target, rulings):
        yield blow.resistance
    if blow.damage.value is not None:
        yield blow.damage


def stance_of(battle: Battle, name: str) -> Verdict[str]:
    """The guard or formation that a fighter is in."""
    own = battle[name]
    if formation := FORMATIONS.get(own.stance):
        reason = f"{does(own.name, 'is')} in {formation.title} ({formation.english}) this round."
        return Verdict(own.stance, "T3", reason, (formation.rule,))
    if guard := GUARDS.get(own.stance):
        reason = (
            f"{does(own.name, 'is')} in the {titled(own.stance)} guard this round: attacks have "
            f"{titled(guard.attack)}, and defence has {titled(guard.defence)}."
        )
        return Verdict(own.stance, "T3", reason)
    if own.stance == "guard":
        reason = f"{does(own.name, 'is')} in a guard this round, and so in no formation."
        return Verdict(own.stance, "T3", reason)
    reason = f"{does(own.name, 'is')} in the Mutable guard, which changes no roll."
    return Verdict(own.stance, "T3", reason)


def screen_of(battle: Battle, name: str) -> Verdict[str]:
    """The ally whom a fighter is screening, or `nobody`."""
    own = battle[name]
    if own.screen is None:
        return Verdict("nobody", "T20", f"{does(own.name, 'is')} screening nobody.")
    ally, enemy, kind = own.screen.ally, own.screen.enemy, titled(own.screen.kind)
    reason = f"{does(own.name, 'screens')} {whom(ally)} from {whom(enemy)}, with {kind}."
    return Verdict(ally, "T18", reason)


def flankers(battle: Battle, name: str, rulings: Rulings = DEFAULT) -> Verdict[tuple[str, ...]]:
    """The enemies who are flanking a fighter."""
    mark = battle[name]
    found = sorted(f.name for f in battle.enemies(name) if opposite(battle, f.name, name, rulings))
    if not found:
        reason = f"No two enemies threaten {whom(mark.name)} from opposite sides."
        return Verdict((), "T13", reason)
    pincer = all_of(found, starts=True)
    if keeper := protector(battle, name):
        reason = f"{pincer} cannot flank {whom(mark.name)} beside {whom(keeper.name)}."
        return Verdict((), "T15", reason, ("T5",))
    return Verdict(tuple(found), "T13", f"{pincer} flank {whom(mark.name)}.")


def within_speed(battle: Battle, name: str, rulings: Rulings = DEFAULT) -> list[Square]:
    """The squares that a fighter can get to in one move."""
    speed, ways = battle[name].speed, routes(battle, name, rulings)
    near = takewhile(lambda way: speed is None or way.cost <= speed, ways)
    return [way.path[-1] for way in near][1:]
