"""Putting a change into a fight, and telling the GM what follows from it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rulebook_widgets.author import Notice
from rulebook_widgets.rules.three_step.plays import Move, Play
from rulebook_widgets.rules.three_step.round import answer
from rulebook_widgets.rules.words import listed

from ...drawing.tally import damage_taken
from .example_file import check_room
from .fight_log import Log
from .repair import Dropped, losses, repaired
from .state import RunningFight, Shown, others
from .steps import Cast, Part, Setup, Step, order_of

#: What an action comes to.
Result = tuple[RunningFight, Notice | None]


def with_plays(shown: Shown, plays: Sequence[Play]) -> Result:
    """Each play in place of its fighter's other of that kind, or a refusal with its rule."""
    if shown.call:
        now, names = shown.calls[-1], [play.who for play in plays]
        answer(now.before, [*(g.play for g in now.orders if g.play.who not in names), *plays])
    # After a change, a play's length or cost may no longer tell which call it answered.
    new = [order_of(play, shown.call if shown.step.changes else None) for play in plays]
    return with_step(shown, shown.step.saying(new), new)


def without_play(shown: Shown, name: str, word: str) -> Result:
    """The state with a fighter's "move", "turn", "act" or "dice" taken back."""
    said, names = shown.said(name, word), [name]
    if said is None:
        return shown.picking(""), None
    called, play = said
    if isinstance(play, Move):
        # Two who swap places depend on each other, so they take their moves back together.
        names += [
            other.who
            for other in others(called, name)
            if isinstance(other, Move) and other.to == called.before[name].at
            if play.to == called.before[other.who].at
        ]
    return with_step(shown, shown.step.without(word, *names))


def with_step(shown: Shown, step: Step, new: Collection[Part] = (), picked: str = "") -> Result:
    """The state with the step on show rewritten. A `new` part that is illegal is refused."""
    log = shown.log.with_step(shown.number, step)
    return _told(shown, *repaired(log, shown.number, shown.rulings, new), picked)


def with_setup(shown: Shown, setup: Setup, picked: str = "") -> Result:
    """The state with its fight replayed from another set-up."""
    return _told(shown, *repaired(replace(shown.log, setup=setup), 1, shown.rulings), picked)


def with_traits(shown: Shown, new: Cast, picked: str = "") -> Result:
    """The state with more said of some fighters in its cast, who need not be there yet."""
    cast = shown.log.setup.cast
    changed = {name: cast.get(name, {}) | traits for name, traits in new.items()}
    return with_setup(shown, replace(shown.log.setup, cast=cast | changed), picked)


def _told(shown: Shown, log: Log, dropped: list[Dropped], picked: str) -> Result:
    state, said = shown.picking(picked).holding(log), []
    check_room(state, shown.state)
    if dropped:
        said += ["No longer legal, and taken out:", *losses(dropped), "Undo brings it all back."]
    if state.mending or log.setup != shown.log.setup:
        then, now = (each.now(shown.rulings).after for each in (shown.log, log))
        changes = [
            f"{fighter.name}'s damage is {damage_taken(fighter)} (it was {damage_taken(was)})"
            for fighter in now.fighters
            if (was := then.find(fighter.name)) and damage_taken(was) != damage_taken(fighter)
        ]
        said += [f"Now {listed(changes)}."] if changes else []
    return state, Notice(" ".join(said), kind="note") if said else None
