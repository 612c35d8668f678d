"""What the rules leave open to a fighter in the step on show."""

from collections.abc import Iterator
from functools import lru_cache

from rulebook_widgets.author import Square
from rulebook_widgets.rules.three_step.calls import ACTS, MOVES, Call
from rulebook_widgets.rules.three_step.hits import in_reach
from rulebook_widgets.rules.three_step.options import choices
from rulebook_widgets.rules.three_step.plays import Attack, Move, Play

from ...files.steps import Called
from .fight_log import attempt
from .repair import playable
from .state import Shown, others

_CALLS: dict[str, tuple[Call, ...]] = {"move": MOVES, "act": (*ACTS, "defence")}


def open_to(shown: Shown, name: str, word: str) -> list[Called]:
    """The open calls for a "move" or an "act", as they would be without the fighter's own."""
    calls = shown.open
    if shown.whole and shown.said(name, word):
        before = shown.log.before(shown.number, shown.rulings)
        calls = attempt(before, playable(before, shown.step.without(word, name))[0]).calls
    return [called for called in calls if called.call in _CALLS[word] and name in called.before]


@lru_cache(maxsize=4)
def offered(shown: Shown, name: str, word: str) -> list[tuple[Called, Play]]:
    """Each "move" or "act" that a fighter could make in place of their own, with its call."""
    return [
        (called, play)
        for called in open_to(shown, name, word)
        for play in choices(called.before, name, others(called, name))
    ]


def by_square(shown: Shown) -> dict[Square, tuple[Called, Move | Attack]]:
    """The picked fighter's move to each square, or their attack on the enemy who is drawn there.

    A move is at its earliest call, by its usual path. In a whole step, it needs an empty square.
    """
    if not (fighter := shown.picked):
        return {}
    found: dict[Square, tuple[Called, Move | Attack]] = {}
    for called, play in offered(shown, fighter.name, "move"):
        if isinstance(play, Move) and not (shown.whole and shown.on(play.to)):
            found.setdefault(play.to, (called, play))
    for called, play in offered(shown, fighter.name, "act"):
        if isinstance(play, Attack):
            target = shown.fight.find(play.target)
            if target and not fighter.allied(target):
                found[target.at] = called, play
    return found


def attacks(shown: Shown, name: str) -> list[Attack]:
    """The attacks that a fighter can declare."""
    return [play for _, play in offered(shown, name, "act") if isinstance(play, Attack)]


def under_way(shown: Shown, name: str) -> str:
    """A sentence about the action that a fighter must forfeit to start another, if there is one."""
    calls = open_to(shown, name, "act")
    if not calls or not (action := calls[0].before[name].action):
        return ""
    return f"{name}'s {action.name} is under way, at {action.paid} of {action.cost} AP."


def within_reach(shown: Shown) -> Iterator[Attack]:
    """The attacks on an enemy in reach that are open to those who have declared nothing."""
    fighters = shown.fight.fighters
    for fighter in fighters:
        if fighter.wielded is None or shown.said(fighter.name, "act"):
            continue
        near = {
            other.name
            for other in fighters
            if other.at != fighter.at and not fighter.allied(other)
            if in_reach(fighter.at, other.at, fighter.wielded.reach)
        }
        for play in attacks(shown, fighter.name) if near else ():
            if play.target in near and not play.forfeit:
                yield play
