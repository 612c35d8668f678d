"""Give Chase: declared at a movement call, and run after the last one (R13)."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from ..grid import Square
from ..inputs import evolve
from ..words import counted
from .calls import MOVES
from .fight import Event, Fight, event
from .fighter import Fighter
from .movement import Path, fare_for, price, unmoved, walk
from .plays import Chase

_BLOCKED = "the way is blocked"


def give_chase(fight: Fight, chases: Sequence[Chase]) -> Fight:
    """Hear who gives chase at one call. Nobody moves yet."""
    changed, events = [], []
    for chase in chases:
        fighter = unmoved(fight, chase.who)
        quarry = fight.active(fight.other(fighter, chase.quarry, "chase")).name
        # Refuse a chase that is longer than any move, or that offers AP which no move may use.
        if chase.squares > len(MOVES):
            fare_for(fight, fighter, chase.squares, chase.pay_ap)
        if chase.pay_ap:
            fare_for(fight, fighter, 1, pay_ap=True)
        now = replace(fighter.now, moved=True, chase=evolve(chase, quarry=quarry))
        changed.append(evolve(fighter, now=now))
        most = counted(chase.squares, "square")
        events.append(event("R13", f"{fighter.name} will chase {quarry} for up to {most}."))
    return fight.then(changed, events)


def run_chases(fight: Fight) -> Fight:
    """Move every chaser, and charge each for the squares that they moved."""
    chases = {fighter.name: fighter.now.chase for fighter in fight.up if fighter.now.chase}
    most = {name: _farthest(fight, fight[name], chase) for name, chase in chases.items()}
    paths, stopped = follow(fight, chases, most)
    changed, events = [], list[Event]()
    for name, chase in chases.items():
        fighter, squares = fight[name], len(paths[name]) - 1
        if squares:
            fare = fare_for(fight, fighter, squares, chase.pay_ap)
            fighter, told = walk(fight, fighter, paths[name], fare, "R13", f"chases {chase.quarry}")
            events += told
        if name in stopped:
            events.append(event("R13", f"{name} stops on {fighter.at}: {stopped[name]}."))
        elif not squares:
            why = f"is next to {chase.quarry}" if most[name] else "has no FM for the chase"
            events.append(event("R13", f"{name} {why}, and stays on {fighter.at}."))
        changed.append(evolve(fighter, placed_by="R13"))
    return fight.then(changed, events)


def _farthest(fight: Fight, fighter: Fighter, chase: Chase) -> int:
    """How far a chaser can pay to go. The AP counts only at the last call, or if it is offered."""
    with_ap = chase.pay_ap or chase.squares == len(MOVES)
    for squares in range(chase.squares, 0, -1):
        fare = price(squares, fighter.fm, chase.pay_ap, fight.rulings).value
        if fare and (with_ap or not fare.ap):
            return squares
    return 0


def follow(
    fight: Fight, chases: Mapping[str, Chase], most: Mapping[str, int]
) -> tuple[dict[str, Path], dict[str, str]]:
    """Chasers walk together, a square at a time, until they are adjacent or have gone their `most`.

    It gives each one's path, and why any had to stop before that.
    """
    at = {fighter.name: fighter.at for fighter in fight.up}
    paths: dict[str, Path] = {name: (at[name],) for name in chases}
    stopped = {name: "the target is gone" for name, c in chases.items() if c.quarry not in at}

    def goes_on(name: str) -> bool:
        if name in stopped:
            return False
        if len(paths[name]) - 1 == most[name]:
            return False
        return at[name].distance(at[chases[name].quarry]) > 1

    while quarries := {name: at[chases[name].quarry] for name in chases if goes_on(name)}:
        strides, halted = _strides(fight, at, quarries)
        stopped |= halted
        at |= strides
        for name, square in strides.items():
            paths[name] += (square,)
    return paths, stopped


def _strides(
    fight: Fight, at: dict[str, Square], quarries: dict[str, Square]
) -> tuple[dict[str, Square], dict[str, str]]:
    """One square for each chaser who can take one, and why the others stop."""
    halted: dict[str, str] = {}
    while True:
        going = {at[name]: name for name in quarries if name not in halted}
        taken = set(at.values()) - going.keys()
        wanted = {n: _stride(fight, here, quarries[n], taken) for here, n in going.items()}
        strides = {name: square for name, square in wanted.items() if square}
        blocked = {name: _BLOCKED for name in wanted if name not in strides}
        stops = blocked or _clashes(fight, going, strides)
        if not stops:
            return strides, halted
        # Whoever stops is now in the way of the others, who choose again.
        halted |= stops


def _clashes(
    fight: Fight, leaving: Mapping[Square, str], strides: Mapping[str, Square]
) -> dict[str, str]:
    """The chasers who would enter one square together, or swap squares with an enemy."""
    entering, stops = Counter(strides.values()), {}
    for name, square in strides.items():
        other = leaving.get(square)
        swapping = other is not None and leaving.get(strides[other]) == name
        if entering[square] > 1:
            stops[name] = f"another chaser would enter {square} too"
        elif other and swapping and not fight[name].allied(fight[other]):
            stops[name] = _BLOCKED
    return stops


def _stride(fight: Fight, here: Square, quarry: Square, taken: Set[Square]) -> Square | None:
    """The free square on a shortest path that heads straightest for the quarry.

    Of two that are equally straight, it is the one on the chaser's right.
    """

    def bend(square: Square) -> tuple[int, int]:
        east, north = quarry.x - square.x, quarry.y - square.y
        still_to_go = east**2 + north**2
        to_the_left = east * (square.y - here.y) - north * (square.x - here.x)
        return still_to_go, to_the_left

    nearer = [
        square
        for square in here.neighbours()
        if square.distance(quarry) < here.distance(quarry)
        and square.within(fight.corner.x, fight.corner.y)
        and square not in taken
    ]
    return min(nearer, key=bend, default=None)
