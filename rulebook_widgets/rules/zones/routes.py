"""The cheapest way across a map, round whatever is shut (Z3, Z12)."""

from collections.abc import Container, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import Annotated

from ..inputs import Count, ReadBy
from ..verdict import Verdict, restated
from ..words import listed
from .battlefield import Battlefield, read_borders
from .inputs import Name, Names, spelled_alike
from .pieces import OPEN, Border, Model, in_zones

Path = tuple[str, ...]


def reachable(
    start: Name,
    movement: Count,
    borders: Annotated[tuple[Border, ...], ReadBy(read_borders)],
    saturated: Names = (),
    zones: Names | None = None,
) -> Verdict[dict[str, int]]:
    """Each zone that some movement can reach, with its cost.

    `borders` are given as to a `Battlefield`, and the map's zones are those that they name. If one
    has no border, list them all in `zones`.
    """
    if zones is None:
        ends = [end for border in borders for end in (border.first, border.second)]
        zones = tuple(dict.fromkeys(spelled_alike(ends or [start])))
    field = Battlefield(zones, borders)
    shut = {field.zone(name).name for name in saturated}
    return _in_range(field, field.zone(start).name, movement, shut)


def destinations(field: Battlefield, model: Name, movement: Count) -> Verdict[dict[str, int]]:
    """Each zone that a model can reach with some movement, and its cost."""
    mover = field.model(model)
    return _in_range(field, mover.at, movement, _shut(field, mover))


def route(field: Battlefield, model: Name, goal: Name) -> Verdict[Path]:
    """The cheapest legal way to a zone, both ends included. It is empty if there is none."""
    mover, goal = field.model(model), field.zone(goal).name
    shut = _shut(field, mover)
    direct = _cheapest(field, mover.at, shut=())[1].get(goal, ())
    path = _cheapest(field, mover.at, shut)[1].get(goal, ())
    blocks = " ".join(field.room(mover, zone).reason for zone in direct if zone in shut)
    if goal == mover.at:
        return Verdict((goal,), "Z1", f"{mover.name} is in {goal} already.")
    if not direct:
        return Verdict((), "Z9", f"There is no way from {mover.at} to {goal}.")
    if goal in shut:
        return restated((), field.room(mover, goal))
    if not path:
        return Verdict((), "Z3", f"Every way to {goal} is shut. {blocks}")
    priced = cost_of(field, path)
    if priced.value > cost_of(field, direct).value:
        also = ("Z12",) if priced.rule == "Z12" else ()
        return Verdict(path, "Z3", f"The short way is shut. {blocks} {priced.reason}", also)
    return restated(path, priced)


def can_move(field: Battlefield, model: Name, goal: Name, movement: Count) -> Verdict[bool]:
    """Whether one action's movement pays for a whole route."""
    way = route(field, model, goal)
    if not way:
        return restated(False, way)
    if (short := cost_of(field, way.value).value - movement) > 0:
        reason = f"{way.reason} {field.model(model).name} is {in_zones(short)} short."
        return Verdict(False, way.rule, reason, way.also)
    return restated(True, way)


def cost_of(field: Battlefield, path: Sequence[str]) -> Verdict[int]:
    """A path costs what its borders do together. A hindered border costs more than an open one."""
    costs = [field.exits[here][beyond] for here, beyond in pairwise(path)]
    working = "" if len(costs) == 1 else f"{' + '.join(map(str, costs))} = "
    reason = f"{' → '.join(path)} costs {working}{in_zones(sum(costs))}."
    if any(cost > OPEN for cost in costs):
        return Verdict(sum(costs), "Z12", reason)
    return Verdict(sum(costs), "Z9", reason)


def _shut(field: Battlefield, mover: Model) -> set[str]:
    """The zones with no room for a model. It may always leave its own."""
    return {zone for zone in field.exits if zone != mover.at and not field.room(mover, zone)}


def _in_range(
    field: Battlefield, start: str, movement: int, shut: Container[str]
) -> Verdict[dict[str, int]]:
    costs = {z: cost for z, cost in _cheapest(field, start, shut)[0].items() if cost <= movement}
    others = listed(f"{zone} for {cost}" for zone, cost in costs.items() if zone != start)
    # Every border that is met with some movement left, as the zone beyond it and its cost.
    met = [
        (beyond, cost)
        for zone, spent in costs.items()
        if spent < movement
        for beyond, cost in field.exits[zone].items()
        if beyond != start
    ]
    reason, also = f"From {start}, this move can reach {others or 'no other zone'}.", []
    if barred := dict.fromkeys(zone for zone, _ in met if zone in shut):
        reason += f" There is no room in {listed(barred, 'or')}."
        also.append("Z3")
    if any(cost > OPEN for _, cost in met):
        also.append("Z12")
    return Verdict(costs, "Z9", reason, tuple(also))


def _cheapest(
    field: Battlefield, start: str, shut: Container[str]
) -> tuple[dict[str, int], dict[str, Path]]:
    """Each zone's cost, nearest first, and the path to it. A tie goes to fewer borders."""
    costs: dict[str, int] = {}
    paths: dict[str, Path] = {}
    waiting = [(0, 0, start, "")]
    while waiting:
        spent, crossed, zone, last = heappop(waiting)
        if zone not in costs:
            costs[zone], paths[zone] = spent, (*paths.get(last, ()), zone)
            for beyond, cost in field.exits[zone].items():
                if beyond not in costs and beyond not in shut:
                    heappush(waiting, (spent + cost, crossed + 1, beyond, zone))
    return costs, paths
