"""Standing between an enemy and an ally (T18, T20)."""

from collections.abc import Sequence
from dataclasses import replace

from ..errors import BadInput, IllegalPlay
from ..grid import Square, squares
from ..naming import all_of, does, whom
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, require
from ..words import listed
from .battle import Battle, Screen, able
from .table import TABLE, titled


def in_line(
    screener: Square, enemy: Square, ally: Square, rulings: Rulings = DEFAULT
) -> Verdict[bool]:
    """Whether the straight line from the enemy's centre to the ally's passes through a square."""
    at, start, end = screener, enemy, ally
    if len({at, start, end}) < 3:
        raise BadInput("The screener, the enemy and the ally each need a square of their own.")
    exact = TABLE.switch("screening-line", rulings) == "centre"
    east, north = end.x - start.x, end.y - start.y
    # How far the square's centre is from the line, and how far its corners stick out toward it.
    # Both are scaled by twice the line's length, which keeps them whole numbers.
    off = 2 * abs(east * (at.y - start.y) - north * (at.x - start.x))
    corner = abs(east) + abs(north)
    between = (at.x - start.x) * (at.x - end.x) <= 0 and (at.y - start.y) * (at.y - end.y) <= 0
    line = f"The line from {start} to {end}"
    if not between or off > corner:
        return Verdict(False, "T18", f"{line} misses {at}.")
    if off == corner:
        return Verdict(False, "T18", f"{line} only touches a corner of {at}.")
    if off == 0:
        return Verdict(True, "T18", f"{line} passes through the centre of {at}.")
    if exact:
        return Verdict(False, "T18", f"{line} crosses {at}, but misses its centre.")
    return Verdict(True, "T18", f"{line} crosses {at}.")


def screening_squares(
    enemy: Square, ally: Square, rulings: Rulings = DEFAULT
) -> Verdict[tuple[str, ...]]:
    """Every square from which the ally could be screened, starting from the enemy's end."""
    if enemy == ally:
        raise BadInput("The enemy and the ally each need a square of their own.")
    (west, east), (south, north) = sorted((enemy.x, ally.x)), sorted((enemy.y, ally.y))
    box = squares(Square(west, south), Square(east, north))
    found = [at for at in box if at not in (enemy, ally) and in_line(at, enemy, ally, rulings)]
    found.sort(key=lambda at: abs(at.x - enemy.x) + abs(at.y - enemy.y))
    where = f"A screen can stand on {listed(found, 'or')}." if found else "No square is in line."
    return Verdict(tuple(map(str, found)), "T18", where)


def may_start(
    battle: Battle, name: str, ally: str, enemy: str, movers: Sequence[str], rulings: Rulings
) -> Verdict[bool]:
    """Whether the position allows a screen. `movers` are those who have just moved, in order."""
    own, friend, foe = battle[name], battle[ally], battle[enemy]
    if friend not in battle.allies(name) or foe.side == own.side:
        return Verdict(False, "T18", "A screen shields one ally from one enemy.")
    line = in_line(own.at, foe.at, friend.at, rulings)
    if not line:
        return Verdict(False, "T18", f"{line.reason} A screen must be on that line.")
    moved = [mover for mover in movers if mover in (own.name, friend.name, foe.name)]
    if not moved or moved[-1] == foe.name:
        cause = (
            "An enemy's move cannot start a screen" if moved else "A screen starts only with a move"
        )
        either = all_of((own.name, friend.name), "or")
        return Verdict(False, "T18", f"{cause}: {either} must step into line.")
    return line


def start_screen(
    battle: Battle, name: str, screen: Screen, movers: Sequence[str], rulings: Rulings = DEFAULT
) -> Verdict[Battle]:
    """Declare a screen, in place of any that the fighter had."""
    own, kind = battle[name], screen.kind
    allowed = may_start(battle, name, screen.ally, screen.enemy, movers, rulings)
    if kind not in own.training.screens:
        raise IllegalPlay("T4", f"{does(own.name, 'has')} not learnt {titled(kind)} screening.")
    require(able(own))
    require(allowed)
    named = Screen(battle[screen.ally].name, battle[screen.enemy].name, kind)
    after = battle.put(replace(own, screen=named))
    said = f"{does(own.name, 'screens')} {whom(named.ally)} from {whom(named.enemy)}"
    reason = f"{allowed.reason} {said}, with {titled(kind)}."
    if own.screen:
        reason += " That ends the earlier screen."
    return Verdict(after, "T18", reason)


def end_screen(battle: Battle, name: str) -> Verdict[Battle]:
    """Give up a screen by choice."""
    own = battle[name]
    if own.screen is None:
        raise IllegalPlay("T20", f"{does(own.name, 'has')} no screen to end.")
    reason = f"{does(own.name, 'stops')} screening {whom(own.screen.ally)}."
    return Verdict(battle.put(replace(own, screen=None)), "T20", reason)


def broken_screens(battle: Battle, rulings: Rulings) -> dict[str, Verdict[bool]]:
    """Why each screen has now ended, by its screener's name."""
    broken = {}
    for own in battle.fighters:
        if own.screen and own.down:
            reason = f"{does(own.name, 'is')} down, so the screen on {whom(own.screen.ally)} ends."
            broken[own.name] = Verdict(False, "T20", reason, ("T13",))
        elif own.screen:
            line = in_line(own.at, battle[own.screen.enemy].at, battle[own.screen.ally].at, rulings)
            if not line:
                reason = f"The screen on {whom(own.screen.ally)} ends. {line.reason}"
                broken[own.name] = Verdict(False, "T20", reason, line.rules)
    return broken
