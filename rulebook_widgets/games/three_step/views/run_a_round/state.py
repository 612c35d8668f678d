"""The state of Run a round, and the part of the fight that it puts on show."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from rulebook_widgets.author import Action, Rulings, Square
from rulebook_widgets.examples.example import MOST_STEPS
from rulebook_widgets.examples.replay import Run
from rulebook_widgets.rules.inputs import Limit
from rulebook_widgets.rules.three_step import Fight, Fighter
from rulebook_widgets.rules.three_step.calls import STEPS, Call
from rulebook_widgets.rules.three_step.fight import Event
from rulebook_widgets.rules.three_step.plays import Play
from rulebook_widgets.rules.words import listed
from rulebook_widgets.views.codec import Packed
from rulebook_widgets.views.view import MOST_STATE

from ...files.steps import Called
from .fight_log import Log
from .link_format import Text, pack, unpack
from .steps import Setup, Step, load_setup, load_step

Typed = Annotated[str, Limit(0, 100_000)]
StepNumber = Annotated[int, Limit(0, MOST_STEPS)]
#: A step and, when going call by call, one of its calls.
Where = tuple[StepNumber, Call | None]
#: The title of the file of a fight that has no name.
UNTITLED = "Our fight"
LONGEST_TITLE = 120
_MOST_NAMED = 3
#: A step in which nobody starts anything.
QUIET = Step().text


@dataclass(frozen=True)
class Place:
    """A step, counted on through the rounds. Step 0 is the cast. Stored ones may name a `call`."""

    step: StepNumber
    call: Call | None = None


@dataclass(frozen=True)
class RunningFight:
    """`setup` and each of the `steps` are JSON, in the words of an example file.

    With `whole_steps`, a step's plays are entered in any order. Without it, or whenever a `call` is
    named, the last step goes call by call and has got as far as that one. `mending` is an earlier
    step that the GM has gone back to, such as `{"step": 2}`; step 0 is the cast. `picked` is the
    fighter who was tapped, `title` names the fight and its file, and `draft` is text that waits in
    the cast's box. Rulings given as `pinned` pairs become the fight's own rulings. `narration`
    is JSON too: the words and branches of the file that was opened, which go back into a download.
    """

    setup: Text
    steps: Annotated[tuple[str, ...], Packed(pack, unpack)] = (QUIET,)
    call: Call | None = None
    picked: Annotated[str, Limit(0, 40)] = ""
    title: Annotated[str, Limit(0, LONGEST_TITLE)] = ""
    pinned: tuple[tuple[str, str], ...] = ()
    whole_steps: bool = False
    mending: Place | None = None
    draft: Typed = ""
    narration: Annotated[str, Limit(0, MOST_STATE)] = ""

    @classmethod
    def of(cls, run: Run, steps: int | None = None) -> "RunningFight":
        """A run's first steps, or all of them, leaving out any that was refused."""
        kept = tuple(Step.of(step.entries).text for step in run.steps if step.outcome.facts)[:steps]
        setup = Setup.of(run.example.setup).text
        return cls(setup, kept, "end") if kept else cls(setup)

    @property
    def whole(self) -> bool:
        """Whether steps are being entered whole, and not call by call."""
        return self.whole_steps and self.call is None

    @property
    def played(self) -> bool:
        """Whether anything has happened since the cast was set up."""
        return self.steps != (QUIET,)

    @property
    def log(self) -> Log:
        """The fight, read from its stored form. That raises `BadInput` if it is damaged."""
        steps = tuple(map(load_step, self.steps))
        return Log(load_setup(self.setup), steps, "end" if self.whole else self.call)

    @property
    def name(self) -> str:
        """The reader's name for the fight, if it has one."""
        return "" if self.title == UNTITLED else " ".join(self.title.split())

    @property
    def label(self) -> str:
        """What to call a fight that has no name: who fights, and the round after the first."""
        names = list(self.log.setup.cast)
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
        rounds = (len(self.steps) - 1) // STEPS + 1
        return f"{listed(names)}, round {rounds}" if rounds > 1 else listed(names)

    def holding(self, log: Log) -> "RunningFight":
        """The state with another fight stored in it, and the GM in the same place."""
        return replace(self, setup=log.setup.text, steps=tuple(step.text for step in log.steps))


@dataclass(frozen=True, eq=False)
class Shown:
    """A state's step on show, with its `calls` so far. The cast is `number` 0, and has none."""

    state: RunningFight
    log: Log
    rulings: Rulings
    number: int
    calls: tuple[Called, ...]

    @classmethod
    def of(cls, state: RunningFight, rulings: Rulings) -> "Shown":
        """What is on show. It raises `Stuck` if the rulings forbid any of the fight."""
        log = state.log
        log.now(rulings)
        if state.played and state.mending and not state.mending.step:
            # The cast as it started would look like a fight that had been wiped.
            state = replace(state, mending=None)
        step = min(state.mending.step, len(log.steps)) if state.mending else len(log.steps)
        number = step if log.setup.cast else 0
        until = "end" if state.mending else log.call
        return cls(state, log, rulings, number, log.calls(number, until, rulings) if number else ())

    @property
    def step(self) -> Step:
        """All that is said in the step on show."""
        return self.log.steps[self.number - 1] if self.number else Step()

    @property
    def whole(self) -> bool:
        """Whether every call of the step is open at once, as an earlier step's always are."""
        return self.state.whole or self.state.mending is not None

    @property
    def call(self) -> Call | None:
        """The one call that is open, when going call by call."""
        return self.calls[-1].call if self.calls and not self.whole else None

    @property
    def here(self) -> Where:
        """The step and the call, as a button names them."""
        return self.number, self.call

    @property
    def open(self) -> tuple[Called, ...]:
        """The calls that take plays now."""
        return self.calls if self.whole else self.calls[-1:]

    @property
    def made(self) -> tuple[Called, ...]:
        """The calls whose results are on show. Call by call, the blows wait for their dice."""
        return self.calls[:-1] if self.call == "resolve" else self.calls

    @property
    def story(self) -> list[Event]:
        """What has happened in the step on show, leaving out the calls that passed in silence."""
        events: list[Event] = []
        for called in self.made:
            events += called.notes
            if not called.quiet or called.call == "end":
                events += called.after.events
        return events

    def at(self, call: Call) -> Called | None:
        """One call, if it is open."""
        return next((called for called in self.open if called.call == call), None)

    @property
    def fight(self) -> Fight:
        """The fight to draw. What is said shows at once, but call by call a blow waits for dice."""
        if not self.calls:
            return self.log.before(1, self.rulings)
        return self.calls[-1].before if self.call == "resolve" else self.calls[-1].after

    @property
    def picked(self) -> Fighter | None:
        """The fighter who is picked, if they are still in the fight."""
        return self.fight.find(self.state.picked)

    def picking(self, name: str) -> RunningFight:
        """The state with a fighter picked, or with nobody for an empty name."""
        return replace(self.state, picked=name)

    def read(self, action: Action, kind: Any) -> tuple[str, Any]:
        """An action's value, where that is a fighter's name and then something of this kind."""
        name, value = action.read(tuple[str, kind])
        return self.fight[name].name, value

    def on(self, square: Square) -> Fighter | None:
        """Who is drawn on a square."""
        there = [fighter for fighter in self.fight.fighters if fighter.at == square]
        return min(there, key=lambda fighter: fighter.down, default=None)

    def first_with(self, name: str) -> Called:
        """The first open call at which a fighter is there."""
        return next(called for called in self.open if name in called.before)

    def said(self, name: str, word: str) -> tuple[Called, Play] | None:
        """A fighter's move, turn, act or dice at an open call, and that call."""
        for called in self.open:
            for given in called.orders:
                if (given.play.who, given.word) == (name, word):
                    return called, given.play
        return None


def others(called: Called, name: str) -> list[Play]:
    """What everyone else says at a call."""
    return [given.play for given in called.orders if given.play.who != name]
