"""Paths, what they cost, and moves made at the same call (R3, R4, R16, R17, F3)."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import IllegalPlay
from ..grid import Square
from ..inputs import Positive, evolve
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, require
from ..words import counted
from .actions import Told, divert_ap
from .calls import MOVES
from .facing import facing_after_move
from .fight import Event, Fight, event
from .fighter import Fighter
from .inputs import FM
from .plays import Move
from .table import TABLE

Path = tuple[Square, ...]


class Fare(NamedTuple):
    """What a move costs."""

    fm: int
    ap: int

    def __str__(self) -> str:
        if not self.ap:
            return f"{self.fm} FM"
        if not self.fm:
            return f"{self.ap} AP"
        return f"{self.fm} FM and {self.ap} AP"


def pool(speed: int, rulings: Rulings) -> Verdict[int]:
    """The FM that a fighter starts each round with."""
    fm = speed + TABLE.number("pool.extra", rulings)
    return Verdict(fm, "R3", f"Physical Speed {speed} gives {fm} FM a round.")


def price(squares: int, fm: int, pay_ap: bool, rulings: Rulings) -> Verdict[Fare | None]:
    """R3 alone: FM pays for a move if it can, and the step's AP makes up the rest."""
    move, cap = f"A move of {counted(squares, 'square')}", TABLE.number("step.fm", rulings)
    if squares > len(MOVES):
        return Verdict(None, "R3", f"{move} is too long: the longest move is {len(MOVES)}.")
    in_fm = Fare(squares * TABLE.number("square.fm", rulings), 0)
    if in_fm.fm <= min(fm, cap) and not pay_ap:
        return Verdict(in_fm, "R3", f"{move} costs {in_fm}.")
    with_ap = Fare(max(0, in_fm.fm - TABLE.number("ap.fm", rulings)), 1)
    if with_ap.fm <= min(fm, cap):
        return Verdict(with_ap, "R3", f"{move} costs {with_ap}.", ("R4",))
    takes = f"{move} takes {with_ap.fm} FM even with the AP"
    if fm < cap:
        return Verdict(None, "R3", f"{takes}, and only {fm} FM is left.")
    return Verdict(None, "R3", f"{takes}, and a step allows {cap} FM.")


def move_cost(
    squares: Positive, fm: FM, pay_ap: bool = False, rulings: Rulings = DEFAULT
) -> Verdict[Fare | None]:
    """What a move costs with so much FM left, or `None` if it cannot be made."""
    cost = price(squares, fm, pay_ap, rulings)
    if cost.value and cost.value.ap and TABLE.switch("ap-for-movement", rulings) == "never":
        move = f"A move of {counted(squares, 'square')}"
        return Verdict(None, "R4", f"{move} would use AP, which comes only in the Action Phase.")
    return cost


def fare_for(fight: Fight, fighter: Fighter, squares: int, pay_ap: bool) -> Fare:
    """What a fighter must pay for a move, or a refusal."""
    cost = move_cost(squares, fighter.fm, pay_ap, fight.rulings)
    if cost.value is None:
        raise IllegalPlay(cost.rule, f"{fighter.name} cannot make that move. {cost.reason}")
    return cost.value


def path_of(start: Square, move: Move) -> Path:
    """The squares of a move, with the one it starts on. Each leg takes its diagonals first."""
    path = [start]
    for goal in (*move.via, move.to):
        while (here := path[-1]) != goal:
            east, north = goal.x - here.x, goal.y - here.y
            path.append(
                Square(here.x + (east > 0) - (east < 0), here.y + (north > 0) - (north < 0))
            )
    return tuple(path)


def in_the_way(
    fight: Fight, fighter: Fighter, square: Square, moving: Collection[str], last: bool
) -> Fighter | None:
    """Who bars a square: anyone at a move's end, an enemy before it, and nobody who is moving."""
    other = fight.standing.get(square)
    if other is None or other.name == fighter.name:
        return None
    if other.name in moving:
        return None
    if fighter.allied(other) and not last:
        return None
    return other


def path_is_open(
    fight: Fight, fighter: Fighter, path: Path, moving: Collection[str]
) -> Verdict[bool]:
    """A move may not pass through an enemy, or end on anyone."""
    name, (_, *on_the_way, goal) = fighter.name, path
    for square in on_the_way:
        if enemy := in_the_way(fight, fighter, square, moving, last=False):
            reason = f"{name} cannot pass through an enemy: {enemy.name}, on {square}."
            return Verdict(False, "R17", reason)
    if other := in_the_way(fight, fighter, goal, moving, last=True):
        return Verdict(False, "R17", f"{name} cannot end a move on {other.name}, on {goal}.")
    return Verdict(True, "R17", f"Nobody is in {name}'s way.")


def unmoved(fight: Fight, name: str) -> Fighter:
    """A fighter who still has this step's move."""
    fighter = fight.active(name)
    if fighter.now.moved:
        raise IllegalPlay("R2", f"{fighter.name} has already moved in this step.")
    return fighter


def move_together(fight: Fight, moves: Sequence[Move]) -> Fight:
    """Make all the moves of one call at once."""
    paths, fares, warnings = {}, {}, []
    for move in moves:
        fighter = unmoved(fight, move.who)
        path = tuple(map(fight.on_board, path_of(fighter.at, move)))
        if len(path) == 1:
            warnings.append(event("R2", f"{fighter.name} is on {move.to} already, and stays."))
            continue
        paths[fighter.name] = path
        fares[fighter.name] = fare_for(fight, fighter, len(path) - 1, move.pay_ap)
    for name, path in paths.items():
        require(path_is_open(fight, fight[name], path, paths))
    stopped = _stopped(fight, paths)
    changed, events = [], list[Event]()
    for name, path in paths.items():
        fighter = evolve(fight[name], now=replace(fight[name].now, moved=True))
        if name in stopped:
            reason = f"{name} stays on {fighter.at} and pays nothing: {stopped[name]}."
            fighter, told = evolve(fighter, placed_by="R17"), [event("R17", reason)]
        else:
            fighter, told = walk(fight, fighter, path, fares[name], "R2", "moves")
        changed.append(fighter)
        events += told
    return fight.then(changed, events, warnings)


def walk(fight: Fight, fighter: Fighter, path: Path, fare: Fare, rule: str, verb: str) -> Told:
    """Take a fighter along a path, pay for it, and turn them the way they went."""
    facing = facing_after_move(path).value
    fighter = evolve(
        fighter,
        at=path[-1],
        facing=facing,
        fm=fighter.fm - fare.fm,
        placed_by=rule,
        faced_by="F3",
        now=replace(fighter.now, trail=path, fm_spent=fare.fm),
    )
    reason = (
        f"{fighter.name} {verb} {counted(len(path) - 1, 'square')} to {fighter.at} for {fare}, "
        f"and faces {facing.word}."
    )
    if not fare.ap:
        return fighter, [event(rule, reason, "R3", "F3")]
    fighter, then = divert_ap(fight, fighter, "movement")
    return fighter, [event(rule, reason, "R3", "R4", "F3"), *then]


def _stopped(fight: Fight, paths: Mapping[str, Path]) -> dict[str, str]:
    """Who stays where they are after all, and why.

    Two who name one square stay, so do enemies who swap, and so does anyone who named the square
    of someone who stays.
    """
    goals = Counter(path[-1] for path in paths.values())
    stopped, heading = {}, {}
    for name, (start, *_, goal) in paths.items():
        heading[goal] = name
        other = fight.standing.get(goal) if goal != start else None
        if goals[goal] > 1:
            stopped[name] = f"someone else named {goal} too"
        elif other and paths[other.name][-1] == start and not fight[name].allied(other):
            stopped[name] = "enemies cannot swap squares"
    waiting = list(stopped)
    while waiting:
        stays = fight[waiting.pop()]
        follower = heading.get(stays.at)
        if follower and follower not in stopped:
            stopped[follower] = f"{stays.name} did not leave {stays.at}"
            waiting.append(follower)
    return stopped
