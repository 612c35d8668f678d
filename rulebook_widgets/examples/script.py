"""What a game supplies to have example files, and the helpers that play a file's step."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from ..catalog import book
from ..rules.errors import BadInput
from ..rules.rulings import Rulings
from ..rules.verdict import Verdict
from .fields import Field, Key
from .nodes import Entries, at_line

P = TypeVar("P")
Facts = dict[str, Verdict[object]]


@dataclass(frozen=True)
class Moment(Generic[P]):
    """One frame of a walkthrough: what was called, what happened, and the position after it.

    A step's `say` finds it by its `name`, or by its number in the step. Next passes over one that
    is `quiet`.
    """

    title: str
    position: P
    events: tuple[Verdict[object], ...] = ()
    name: str = ""
    quiet: bool = False


@dataclass(frozen=True)
class Outcome(Generic[P]):
    """What one step of a file did.

    `facts` are all that can be claimed or quoted at the step's end, named by their path under
    `expect` (`Bran.damage`). A value of `None` is unknown, and claiming it is an error.
    """

    moments: tuple[Moment[P], ...]
    facts: Mapping[str, Verdict[object]]
    warnings: tuple[Verdict[object], ...] = ()


@dataclass(frozen=True, eq=False)
class Script(Generic[P]):
    """A game's example files: their fields, and how to play them on positions of type `P`.

    `start` and `play` raise `IllegalPlay` for a play that the rules forbid, and `BadInput` (inside
    `at_line`, to name the exact line) for one that makes no sense.
    """

    setup: Mapping[str, Key]
    step: Mapping[str, Key]
    expect: Field
    start: Callable[[Entries, Rulings], Moment[P]]
    play: Callable[[P, Entries, Rulings], Outcome[P]]
    #: What `rulebook new` writes. With none, it copies the game's first example.
    starter: str = ""
    #: The title and the position that show what a refused step tried to do.
    attempt: Callable[[P, Entries], tuple[str, P]] = lambda position, step: ("Refused", position)


def script(game: str) -> Script[Any]:
    """The script of a game that has example files."""
    if (found := book().game(game).script) is None:
        raise BadInput(f"The game {game!r} has no example files: its manifest gives no script.")
    return found


#: A play takes the position, what the file gives under its key, and the rulings.
Play = Callable[[P, Any, Rulings], Outcome[P]]


def shown(
    title: str, position: P, events: Iterable[Verdict[object]], facts: Facts | None = None
) -> Outcome[P]:
    """The outcome of a play of one moment."""
    return Outcome((Moment(title, position, tuple(events)),), facts or {})


def under(subject: str, facts: Mapping[str, Verdict[object]]) -> Facts:
    """The same facts as those of a subject: `damage` becomes `Bran.damage`."""
    return {f"{subject}.{name}": fact for name, fact in facts.items()}


def play_step(
    position: P,
    step: Entries,
    rulings: Rulings,
    plays: Mapping[str, Play[P]],
    standing: Callable[[P, Rulings], Iterable[tuple[str, Verdict[object]]]],
    idle: str,
) -> Outcome[P]:
    """Make those of the `plays` that a step names, in the order in which `plays` has them.

    `standing` gives the facts that any position settles, and `idle` is the title of a step in
    which nothing is played.
    """
    made = _in_turn(position, step, rulings, {key: plays[key] for key in plays if key in step})
    moments = made.moments or (Moment(idle, position),)
    return Outcome(moments, dict(standing(moments[-1].position, rulings)) | dict(made.facts))


def each(
    named: Callable[[P, str], str], play: Callable[[str, P, Any, Rulings], Outcome[P]]
) -> Play[P]:
    """A play that is written under each of its makers' names, as in `move: {Ann: d4}`.

    `named` gives the name that a typed one means. Each play's facts go under that name.
    """

    def one(typed: str, position: P, given: Any, rulings: Rulings) -> Outcome[P]:
        name = named(position, typed)
        made = play(name, position, given, rulings)
        return Outcome(made.moments, under(name, made.facts))

    def everyone(position: P, given: Entries, rulings: Rulings) -> Outcome[P]:
        return _in_turn(position, given, rulings, {key: partial(one, key) for key in given})

    return everyone


def _in_turn(
    position: P, entries: Entries, rulings: Rulings, plays: dict[str, Play[P]]
) -> Outcome[P]:
    moments: list[Moment[P]] = []
    facts: Facts = {}
    for key, play in plays.items():
        with at_line(entries.line_of(key)):
            made = play(position, entries[key], rulings)
        moments += made.moments
        facts |= made.facts
        if moments:
            position = moments[-1].position
    return Outcome(tuple(moments), facts)
