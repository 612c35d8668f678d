"""The ways across the board, and what each costs (T16)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from typing import NamedTuple

from ..errors import IllegalPlay
from ..grid import Square
from ..naming import whom
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from ..words import counted
from .battle import Battle, Fighter
from .formations import rugged
from .table import TABLE


class Route(NamedTuple):
    """A way across the board. `path` includes the square that it leaves."""

    cost: int
    path: tuple[Square, ...]


def tolls(battle: Battle, name: str, rulings: Rulings) -> Callable[[Square], int]:
    """What it costs a fighter to enter each square."""
    slow, plain = rugged(battle, name, rulings), TABLE.number("open-ground.cost", rulings)
    dear = plain * TABLE.number("rugged-ground.factor", rulings)
    return lambda square: dear if square in slow else plain


def provokes(enemy: Fighter, here: Square, there: Square, rulings: Rulings) -> bool:
    """Whether a step leaves an enemy's melee range (T10)."""
    return enemy.threatens(here, rulings) and not enemy.threatens(there, rulings)


def routes(
    battle: Battle, name: str, rulings: Rulings = DEFAULT, wary_of: Sequence[Fighter] = ()
) -> Iterator[Route]:
    """The cheapest way to each square, cheapest first. Of equals, the straightest is taken.

    No step provokes an enemy whom the fighter is `wary_of`.
    """
    start, toll = battle[name].at, tolls(battle, name, rulings)
    waiting: list[tuple[int, int, tuple[Square, ...]]] = [(0, 0, (start,))]
    best = {start: (0, 0)}
    while waiting:
        cost, diagonals, path = heappop(waiting)
        here = path[-1]
        if best[here] < (cost, diagonals):
            continue
        yield Route(cost, path)
        near = [enemy for enemy in wary_of if enemy.threatens(here, rulings)]
        for square in here.neighbours():
            if square not in battle or square in battle.placed:
                continue
            if any(provokes(enemy, here, square, rulings) for enemy in near):
                continue
            slants = square.x != here.x and square.y != here.y
            offer = (cost + toll(square), diagonals + 1 if slants else diagonals)
            if square not in best or offer < best[square]:
                best[square] = offer
                heappush(waiting, (*offer, (*path, square)))


def route(
    battle: Battle,
    name: str,
    stops: Sequence[Square],
    rulings: Rulings = DEFAULT,
    wary_of: Sequence[Fighter] = (),
) -> Verdict[Route]:
    """The cheapest way through some squares in turn."""
    own = battle[name]
    cost, path = 0, [own.at]
    for stop in stops:
        leg = battle.put(replace(own, at=path[-1]))
        leg.check_free(stop)
        found = next((w for w in routes(leg, name, rulings, wary_of) if w.path[-1] == stop), None)
        if found is None:
            raise IllegalPlay("T16", f"Every way from {path[-1]} to {stop} is blocked.")
        cost, path = cost + found.cost, [*path, *found.path[1:]]
    ground = rugged(battle, name, rulings)
    way = counted(len(path) - 1, "square")
    if slowed := [square for square in path[1:] if square in ground]:
        way += f", {len(slowed)} of them Rugged"
    reason = f"The path to {path[-1]} ({way}) costs {whom(own.name)} {cost} movement."
    return Verdict(Route(cost, tuple(path)), "T16", reason)
