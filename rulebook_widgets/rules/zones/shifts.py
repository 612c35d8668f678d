"""Pushes and pulls (Z11)."""

from ..errors import BadInput
from ..inputs import Count
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, joined
from ..words import listed
from .battlefield import Battlefield
from .inputs import Name, Way
from .pieces import Model
from .routes import Path
from .table import TABLE
from .totals import Term, repeated, total


def shift(way: Way = "push", amplify: Count = 0, rulings: Rulings = DEFAULT) -> Verdict[int]:
    """How many zones a push or a pull shifts its target."""
    terms = [Term(way, TABLE.number("push.zones", rulings), "Z11")]
    terms += repeated("Amplify", amplify, TABLE.number("push-amplify.zones", rulings), "Z11")
    return total(terms, f"This {way} moves its target")


def landings(
    field: Battlefield,
    actor: Name,
    target: Name,
    way: Way = "push",
    amplify: Count = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[dict[str, Path]]:
    """Each zone that a push or a pull can leave its target in, with the way there."""
    mover, moved = field.model(actor), field.model(target)
    far = shift(way, amplify, rulings)
    if mover == moved:
        raise BadInput(f"{mover.name} needs someone else to push or pull.")
    if moved.at not in field.distances(mover.at):
        return Verdict({}, "Z11", f"There is no way from {mover.at} to {moved.at}.")

    paths, barred = _paths(field, mover, moved, way, far.value)
    if paths:
        outcome = f"{moved.name} can end in {listed(paths, 'or')}."
    elif barred or far.value == 0:
        outcome = f"{moved.name} stays in {moved.at}."
    elif way == "push":
        outcome = f"No border of {moved.at} leads farther from {mover.name}."
    else:
        outcome = f"No border of {moved.at} leads nearer to {mover.name}."
    if barred:
        outcome += f" The {way} stops short of {listed(barred)}."
    return joined(paths, [far, Verdict(paths, "Z11", outcome), *barred.values()])


def _paths(
    field: Battlefield, mover: Model, moved: Model, way: str, most: int
) -> tuple[dict[str, Path], dict[str, Verdict[bool]]]:
    """A push leads away and a pull leads nearer, over `most` borders or fewer, while there is room.

    It gives the way to each zone where the target can end, and the zones that had no room.
    """
    away = field.distances(mover.at)
    paths: dict[str, Path] = {}
    barred: dict[str, Verdict[bool]] = {}
    queue: list[Path] = [(moved.at,)]
    for path in queue:
        here, crossed = path[-1], len(path) - 1
        for beyond in field.exits[here]:
            if crossed == most or beyond in paths:
                continue
            if way == "push" and away[beyond] <= away[here]:
                continue
            if way == "pull" and away[beyond] >= away[here]:
                continue
            if not (room := field.room(moved, beyond)):
                barred[beyond] = room
                continue
            paths[beyond] = (*path, beyond)
            queue.append(paths[beyond])
    return paths, barred
