"""Replaying a fight whose past has changed. Later play is kept wherever it is still legal."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby
from typing import NamedTuple

from rulebook_widgets.rules.errors import BadInput, IllegalPlay, RulebookError
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.three_step.fight import Fight
from rulebook_widgets.rules.three_step.payments import paid_off

from ...files.orders import Order
from ...files.steps import Called, ending
from .fight_log import Log, as_spelled_in, attempt, step_name
from .steps import Change, Part, Step, names_in

_NOUNS = {"move": "move", "turn": "turn", "act": "action", "dice": "roll"}
_MOST_EXPLAINED = 3


class Dropped(NamedTuple):
    """A part of a step that can no longer be played, as in `Round 1, step 2: Bea's move`."""

    what: str
    cause: RulebookError


def repaired(
    log: Log, first: int, rulings: Rulings, new: Collection[Part] = ()
) -> tuple[Log, list[Dropped]]:
    """The log without whatever cannot be played from step `first` on, and what that was.

    The `new` parts of that step are what the GM has just asked for. If one of them is at fault, it
    is refused and nothing is dropped.
    """
    fight, dropped = log.before(first, rulings), []
    for number, step in enumerate(log.steps[first - 1 :], first):
        calls, error = attempt(fight, step)
        if error or _idle_rolls(calls):
            step, lost = playable(fight, step)
            for part, cause in lost.items():
                if number == first and part in new:
                    raise cause
                whose = "" if isinstance(part, Change) else f"{_named(part)[0]}'s "
                dropped.append(Dropped(f"{step_name(number)}: {whose}{_noun(part)}", cause))
            log = log.with_step(number, step)
        fight = ending(attempt(fight, step).calls)
    return log, dropped


def losses(dropped: Sequence[Dropped]) -> list[str]:
    """Each dropped play: the first few with their reasons, and the rest by name."""
    told = [f"{what}. {cause}" for what, cause in dropped[:_MOST_EXPLAINED]]
    if rest := dropped[_MOST_EXPLAINED:]:
        told.append(f"Also {'; '.join(each.what for each in rest)}.")
    return told


def playable(fight: Fight, step: Step) -> tuple[Step, dict[Part, RulebookError]]:
    """As much of a step as can be played, and what is wrong with the rest.

    The calls before the first fault stand. Each other part is then put back if it does no harm.
    """
    step = as_spelled_in(fight, step)
    standing = {given for called in attempt(fight, step).calls for given in called.orders}
    if attempt(fight, Step(step.changes, tuple(standing))).error:
        standing, kept = set(), set[Part]()
    else:
        kept = {*step.changes, *standing}

    def only(chosen: Collection[Part]) -> Step:
        # A play that is put back may now belong to another call than the one that it was made at.
        plays = (o if o in standing else replace(o, call=None) for o in step.orders if o in chosen)
        changes = tuple(change for change in step.changes if change in chosen)
        return Step(changes, tuple(plays), tuple(name for name in step.down if name in chosen))

    for alike in [list(parts) for _, parts in groupby(step.parts, _noun)]:
        while rest := [part for part in alike if part not in kept]:
            for group in _groups(rest):
                if not kept.issuperset(group) and not attempt(fight, only({*kept, *group})).error:
                    kept.update(group)
            if kept.isdisjoint(rest):
                break

    calls, lost = attempt(fight, only(kept)).calls, dict[Part, RulebookError]()
    for part in (part for part in step.parts if part not in kept):
        if absent := [name for name in _named(part) if name not in calls[-1].after]:
            lost[part] = BadInput(f"{absent[0]} is not in the fight.")
        else:
            error = attempt(fight, only({*kept, part})).error
            lost[part] = error or BadInput("It clashes with another play.")
    for roll in _idle_rolls(calls):
        lost[roll] = IllegalPlay("R6", f"No action of {roll.key}'s resolves in this step.")
    return only(kept - lost.keys()), lost


def _named(part: Part) -> list[str]:
    """The fighters whom a play or a fall needs, with its own first."""
    if isinstance(part, Order):
        return list(names_in(part.play).values())
    return [part] if isinstance(part, str) else []


def _noun(part: Part) -> str:
    if isinstance(part, Order):
        return _NOUNS[part.word]
    return "fall" if isinstance(part, str) else "a change by the GM"


def _groups(rest: list[Part]) -> Iterator[Collection[Part]]:
    """All together, then each alone, then moves in pairs, since two who swap need each other."""
    yield rest
    yield from ([part] for part in rest)
    if _noun(rest[0]) == "move":
        yield from combinations(rest, 2)


def _idle_rolls(calls: tuple[Called, ...]) -> list[Order]:
    """The rolls in a whole step that no action is there to use."""
    resolve = calls[-2]
    resolving = {fighter.name for fighter, _ in paid_off(resolve.before)} if resolve.orders else ()
    return [given for given in resolve.orders if given.play.who not in resolving]
