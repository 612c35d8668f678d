"""From a file's words to fighters, and the changes that the GM makes to them."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Rulings, Square
from rulebook_widgets.rules.inputs import evolve
from rulebook_widgets.rules.three_step import roster
from rulebook_widgets.rules.three_step.fight import WHOLE_BOARD, Fight
from rulebook_widgets.rules.three_step.fighter import Fighter
from rulebook_widgets.rules.three_step.gear import Weapon

from .keys import MOST_FIGHTERS


def opening(setup: rb.Entries, rulings: Rulings) -> Fight:
    """The fight that a file starts with."""
    size, cast = setup.get("size", WHOLE_BOARD), setup["cast"]
    corner = size if isinstance(size, Square) else Square(*size)
    fighters = [Fighter(name, **_traits(entry)) for name, entry in cast.items()]
    try:
        return roster.open_fight(fighters, corner, rulings, setup.get("seed"))
    except BadInput:
        first: dict[Square, Fighter] = {}
        for fighter in fighters:
            # Alone, or with whoever has the square already, so that a mistake is found on its line.
            with rb.at_line(cast.line_of(fighter.name)):
                other = first.setdefault(fighter.at, fighter)
                roster.open_fight(list(dict.fromkeys((other, fighter))), corner, rulings)
        raise


def changed(fight: Fight, change: rb.Entries) -> Iterator[Fight]:
    """The fight after each part of one entry of `changes`."""
    if not change.keys() - {"before"}:
        raise BadInput("A change needs 'add', 'correct' or 'remove'.")
    for name in change.get("remove", ()):
        with rb.at_line(change.line_of("remove")):
            fight = roster.remove(fight, name)
        yield fight
    for name, entry in change.get("add", {}).items():
        with rb.at_line(entry.line):
            if len(fight.fighters) >= MOST_FIGHTERS:
                raise BadInput(f"The fight is at the limit of {MOST_FIGHTERS} fighters.")
            fight = roster.add(fight, Fighter(name, **_traits(entry)))
        yield fight
    for name, entry in change.get("correct", {}).items():
        with rb.at_line(change["correct"].line_of(name)):
            if entry.get("down"):
                raise BadInput("Mark a fighter down with the step's own 'down'.")
            traits = _traits(entry) | _totals(fight[name], entry)
            traits.pop("was", None)
            fight = roster.correct(fight, evolve(fight[name], **traits))
        yield fight


def replaced_by(correction: Mapping[str, Any], fighter: Fighter) -> dict[str, int]:
    """The running totals that a correction replaces, as its `was` records them."""
    totals = {"fm": fighter.fm, "damage": fighter.damage}
    was = {key: total for key, total in totals.items() if key in correction}
    if "damage" in correction and fighter.unknown_blows:
        was["unknown-blows"] = fighter.unknown_blows
    return was


def _totals(fighter: Fighter, correction: rb.Entries) -> dict[str, Any]:
    """The corrected FM and damage. Each moves by as much as earlier play has changed since."""
    was, totals = correction.get("was", {}), {}
    if "fm" in correction:
        totals["fm"] = max(0, correction["fm"] + fighter.fm - was.get("fm", fighter.fm))
    if "damage" in correction:
        unknown = fighter.unknown_blows - was.get("unknown-blows", 0)
        if "damage" in was and unknown >= 0:
            damage = max(0, correction["damage"] + fighter.damage - was["damage"])
            totals |= {"damage": damage, "unknown_blows": unknown}
        else:
            # The GM's total counted the blows of unknown size, so giving one its roll adds nothing.
            totals |= {"damage": correction["damage"], "unknown_blows": 0}
    return totals


def _traits(entry: rb.Entries) -> dict[str, Any]:
    traits = dict(entry)
    if isinstance(weapon := entry.get("weapon"), rb.Entries):
        traits["weapon"] = Weapon(**{"name": "weapon", **weapon})
    return traits
