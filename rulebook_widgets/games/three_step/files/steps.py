"""One step of a file, played call by call. Each play waits for the call that it belongs to."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from rulebook_widgets import author as rb
from rulebook_widgets.rules.errors import BadInput, IllegalPlay
from rulebook_widgets.rules.inputs import evolve
from rulebook_widgets.rules.three_step import roster
from rulebook_widgets.rules.three_step.calls import Call
from rulebook_widgets.rules.three_step.fight import Event, Fight
from rulebook_widgets.rules.three_step.round import answer, call_for, on_call, open_step
from rulebook_widgets.rules.verdict import require

from .cast import changed
from .orders import Order, orders


@dataclass(frozen=True)
class Called:
    """One call: the fight as it was made, what was said at it, and the fight after.

    `notes` are what happened between the call before and this one.
    """

    before: Fight
    notes: tuple[Event, ...]
    orders: tuple[Order, ...]
    after: Fight

    @property
    def call(self) -> Call:
        """Which call it was."""
        return self.before.call

    @property
    def quiet(self) -> bool:
        """Whether it passed with nothing said and nothing done."""
        return not self.orders and self.call not in ("chase", "resolve")


def calls_of(fight: Fight, step: rb.Entries) -> Iterator[Called]:
    """Open the next step and play it. The last call is "end", at which fighters are marked down."""
    changes, down = step.get("changes", ()), step.get("down", ())
    # A play may be by or against someone who joins during the step.
    known = [fighter.name for fighter in fight.fighters]
    known += [name for change in changes for name in change.get("add", ())]
    return play_calls(fight, list(orders(step, known)), changes, down, step.line_of("down"))


def play_calls(
    fight: Fight,
    waiting: Sequence[Order],
    changes: Sequence[rb.Entries],
    down: Sequence[str],
    down_line: int = 0,
) -> Iterator[Called]:
    """As `calls_of`, for a step whose plays have been read already."""
    fight = open_step(fight)
    first, notes = fight.call, list(fight.events)
    while True:
        for change in changes:
            if change.get("before", first) == fight.call:
                with rb.at_line(change.line):
                    for result in changed(fight, change):
                        fight, notes = result, [*notes, *result.events]
        if fight.call == "end":
            break
        due = [_is_due(fight, given) for given in waiting]
        said = tuple(given for given, now in zip(waiting, due, strict=True) if now)
        waiting = [given for given, now in zip(waiting, due, strict=True) if not now]
        after = _answered(fight, said)
        yield Called(fight, tuple(notes), said, after)
        fight, notes = after, []
    for given in waiting:
        with rb.at_line(given.line):
            require(on_call(fight, given.play))
    with rb.at_line(down_line):
        after = roster.mark_down(fight, down)
    yield Called(fight, tuple(notes), (), after)


def ending(calls: Sequence[Called]) -> Fight:
    """The fight at a step's end, with all that happened from the resolving on as its events."""
    resolved, end = calls[-2:]
    events = resolved.notes + resolved.after.events + end.notes + end.after.events
    return evolve(end.after, events=events)


def _is_due(fight: Fight, given: Order) -> bool:
    if given.call:
        return given.call == fight.call
    if given.play.who not in fight or fight[given.play.who].down:
        return False
    with rb.at_line(given.line):
        return call_for(fight, given.play) == fight.call


def _answered(fight: Fight, said: Sequence[Order]) -> Fight:
    try:
        return answer(fight, [given.play for given in said])
    except BadInput:
        # Tried alone, the play that makes no sense is refused on its own line.
        for given in said:
            with rb.at_line(given.line), suppress(IllegalPlay):
                answer(fight, [given.play])
        raise
