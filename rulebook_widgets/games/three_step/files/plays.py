"""The position that a file's frames show: how it opens, and what each step makes of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Rulings, Square
from rulebook_widgets.rules.three_step.calls import WORDS, Call
from rulebook_widgets.rules.three_step.fight import Fight

from .cast import opening
from .facts import facts_of_step
from .steps import Called, calls_of, ending


@dataclass(frozen=True)
class Scene:
    """A fight just after a `call`, with its step's `calls` up to there.

    The squares that its file has `named` frame the picture, so that it stays still. `brief` is
    whether the file has only one step, and `faces` are the dice that the step has drawn.
    """

    fight: Fight
    named: frozenset[Square]
    call: Call | None = None
    calls: tuple[Called, ...] = field(default=(), repr=False)
    brief: bool = False
    faces: tuple[int, ...] = ()
    scenery: tuple[tuple[Square, str], ...] = ()


def start(setup: rb.Entries, rulings: Rulings) -> rb.Moment[Scene]:
    """The cast in their places."""
    fight = opening(setup, rulings)
    named = frozenset(_squares([value for key, value in setup.items() if key != "size"]))
    scenery = tuple(rb.by_place(setup.get("scenery", {})).items())
    scene = Scene(fight, named, brief=len(setup["steps"]) <= 1, scenery=scenery)
    return rb.Moment("Take your places.", scene, fight.events)


def play(scene: Scene, step: rb.Entries, rulings: Rulings) -> rb.Outcome[Scene]:
    """One step, with a moment for each call."""
    calls = tuple(calls_of(scene.fight, step))
    fight = ending(calls)
    scene = replace(scene, faces=tuple(step.get("draw-faces", ())))
    changed_at = {change.get("before", calls[0].call) for change in step.get("changes", ())}
    moments = [
        rb.Moment(
            WORDS[c.call],
            replace(scene, fight=c.after, call=c.call, calls=calls[:count]),
            c.notes + c.after.events,
            c.call,
            c.quiet and c.call not in changed_at,
        )
        for count, c in enumerate(calls[:-2], 1)
    ]
    last = replace(scene, fight=fight, call="resolve", calls=calls[-2:])
    # AP that nobody spent is not worth a stop.
    news = [event for event in fight.events if event.rule != "R7"]
    quiet = not (news or any(called.after.warnings for called in calls))
    return rb.Outcome(
        (*moments, rb.Moment(WORDS["resolve"], last, fight.events, "resolve", quiet)),
        facts_of_step(fight, calls, step),
        tuple(warning for called in calls for warning in called.after.warnings),
    )


def _squares(value: object) -> Iterator[Square]:
    if isinstance(value, Square):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _squares(item)
