"""Opening a fight, and adding, correcting, removing and marking down fighters (F1, R14)."""

from dataclasses import replace

from ..errors import BadInput, IllegalPlay
from ..grid import Square
from ..inputs import evolve
from ..rulings import DEFAULT, Rulings
from ..words import fold, quoted
from .fight import WHOLE_BOARD, Event, Fight, by_name, event
from .fighter import Fighter, Fighters
from .inputs import Names, Seed
from .movement import pool


def open_fight(
    fighters: Fighters,
    corner: Square = WHOLE_BOARD,
    rulings: Rulings = DEFAULT,
    seed: Seed | None = None,
) -> Fight:
    """A fight before its first step, on a board from a1 to `corner`, with every FM pool full.

    With a `seed`, the attacks of those who have a Gift are rolled, unless they are given a roll.
    """
    ready = tuple(_ready(fighter, rulings) for fighter in fighters)
    events = tuple(introduced(fighter, "stands on") for fighter in by_name(ready))
    return _checked(Fight(ready, corner, rulings, events=events, seed=seed))


def add(fight: Fight, fighter: Fighter) -> Fight:
    """Bring a fighter in, with a full FM pool and this step's AP."""
    newcomer = evolve(_ready(fighter, fight.rulings), ap=0 if fight.call == "end" else 1)
    grown = evolve(fight, fighters=(*fight.fighters, newcomer))
    return _checked(grown.after((), [introduced(newcomer, "joins on")]))


def correct(fight: Fight, fighter: Fighter) -> Fight:
    """Put a fighter in place of the one with that name.

    An attack under way is made with the corrected weapon, and keeps what was paid into it.
    """
    fighter = fighter.equipped(fight.rulings)
    events = [event("F1", f"The GM corrects {fight[fighter.name].name}.")]
    action, weapon = fighter.action, fighter.wielded
    if action and action.weapon and weapon and weapon != action.weapon:
        paid = min(action.paid, weapon.ap)
        action = replace(action, name=weapon.name, cost=weapon.ap, paid=paid, weapon=weapon)
        fighter = evolve(fighter, action=action)
        reason = f"The attack goes on with the {weapon.name}, at {paid} of {weapon.ap} AP."
        events.append(event("R6", reason))
    return _checked(fight.after([fighter], events))


def remove(fight: Fight, name: str) -> Fight:
    """Take a fighter out of the fight altogether."""
    gone = fight[name]
    rest = tuple(fighter for fighter in fight.fighters if fighter is not gone)
    told = event("R14", f"{gone.name} leaves the fight, which frees {gone.at}.")
    return evolve(fight, fighters=rest).after((), [told])


def mark_down(fight: Fight, names: Names) -> Fight:
    """Mark one fighter or several down, which ends their actions and frees their squares."""
    if fight.call != "end":
        raise IllegalPlay("R14", "A fighter is marked down at a step's end, and not before.")
    fallen = by_name({fighter.name: fighter for fighter in map(fight.active, names)}.values())
    events = [event("R14", f"The table marks {f.name} down, which frees {f.at}.") for f in fallen]
    return fight.after([evolve(fighter, down=True, action=None) for fighter in fallen], events)


def _ready(fighter: Fighter, rulings: Rulings) -> Fighter:
    return evolve(fighter.equipped(rulings), fm=pool(fighter.speed, rulings).value)


def introduced(fighter: Fighter, verb: str) -> Event:
    """A fighter starts with the facing that the GM gives, which lasts until a rule changes it."""
    place = f"{fighter.at}, facing {fighter.facing.word}"
    return event("F1", f"{fighter.name} {verb} {place}, with {fighter.fm} FM.", "R3")


def _checked(fight: Fight) -> Fight:
    names: set[str] = set()
    for fighter in fight.fighters:
        name = fighter.name
        if not name.isprintable() or not fold(name).strip("<-"):
            raise BadInput(f"{quoted(name)} will not do as a name. Use letters.")
        if fold(name) in names:
            raise BadInput(f"Two fighters are named {name!r}.")
        names.add(fold(name))
        there = fight.standing.get(fight.on_board(fighter.at))
        if there and there is not fighter and not fighter.down:
            raise BadInput(f"{name} and {there.name} are both on {fighter.at}.")
    return fight
