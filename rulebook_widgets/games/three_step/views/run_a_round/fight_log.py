"""A fight's set-up and steps, and replaying them. Steps count from 1, on through the rounds."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rulebook_widgets.rules.errors import BadInput, RulebookError
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.three_step.calls import STEPS, Call, order
from rulebook_widgets.rules.three_step.fight import Fight
from rulebook_widgets.rules.words import fold

from ...files.cast import opening
from ...files.steps import Called, ending, play_calls
from .steps import Setup, Step, renamed


class Stuck(BadInput):
    """A step that was played under other rulings cannot be played under these."""

    def __init__(self, before: Fight, cause: RulebookError) -> None:
        super().__init__(f"{step_name(before.step + 1)} cannot be played. {cause}")
        self.before = before


class Attempt(NamedTuple):
    """The calls of a step that could be made, and the `error` that stopped the rest, if any."""

    calls: tuple[Called, ...]
    error: RulebookError | None


@dataclass(frozen=True)
class Log:
    """A whole fight. Its last step has got as far as `call`, or to its first if that is `None`."""

    setup: Setup
    steps: tuple[Step, ...]
    call: Call | None

    def before(self, number: int, rulings: Rulings) -> Fight:
        """The fight before one of its steps."""
        return replayed(self.setup, self.steps[: number - 1], rulings)[-1]

    def calls(self, number: int, until: Call | None, rulings: Rulings) -> tuple[Called, ...]:
        """One step's calls, up to and with `until`."""
        made, calls = _whole(self.before(number, rulings), self.steps[number - 1]), order(rulings)
        earlier = calls[: calls.index(until or calls[0])]
        return made[: sum(called.call in earlier for called in made) + 1]

    def now(self, rulings: Rulings) -> Called:
        """The call that the fight has got to."""
        return self.calls(len(self.steps), self.call, rulings)[-1]

    def with_step(self, number: int, step: Step) -> "Log":
        """The log with one step replaced."""
        return replace(self, steps=(*self.steps[: number - 1], step, *self.steps[number:]))

    def cut_after(self, call: Call, rulings: Rulings) -> "Log":
        """The log with its last step taken back to just after one of its calls."""
        last, calls = len(self.steps), order(rulings)
        made, so_far = self.calls(last, call, rulings), (None, *calls[: calls.index(call) + 1])
        changes = tuple(change for change in self.steps[-1].changes if change.before in so_far)
        step = Step(changes, tuple(given for called in made for given in called.orders))
        following = made[-1].after.call
        if following == "chase":
            following = calls[calls.index("chase") + 1]
        return replace(self.with_step(last, step), call=following)

    def renamed(self, old: str, new: str) -> "Log":
        """The log with a fighter called something else from its first word to its last."""
        joiners = [name for step in self.steps for change in step.changes for name in change.add]
        if fold(new) != fold(old) and fold(new) in map(fold, (*self.setup.cast, *joiners)):
            raise BadInput(f"This fight has a {new} already. Choose another name.")

        def name(given: str) -> str:
            return new if fold(given) == fold(old) else given

        setup = replace(self.setup, cast=renamed(self.setup.cast, name))
        return Log(setup, tuple(step.renamed(name) for step in self.steps), self.call)


def step_name(number: int) -> str:
    """`Round 2, step 1`."""
    rounds, steps = divmod(number - 1, STEPS)
    return f"Round {rounds + 1}, step {steps + 1}"


def as_spelled_in(fight: Fight, step: Step) -> Step:
    """A step with each name as the fight has it, since a file may write `bea` for `Bea`."""
    known = [fighter.name for fighter in fight.fighters]
    known += [name for change in step.changes for name in change.add]
    spelled = {fold(name): name for name in known}
    return step.renamed(lambda name: spelled.get(fold(name), name))


@lru_cache(maxsize=1024)
def attempt(fight: Fight, step: Step) -> Attempt:
    """Play a step as far as it will go."""
    made = []
    try:
        changes = [change.entries for change in step.changes]
        for called in play_calls(fight, as_spelled_in(fight, step).orders, changes, step.down):
            made.append(called)
    except RulebookError as error:
        return Attempt(tuple(made), error)
    return Attempt(tuple(made), None)


@lru_cache(maxsize=32)
def replayed(setup: Setup, steps: tuple[Step, ...], rulings: Rulings) -> tuple[Fight, ...]:
    """The fight as it opened, and after each step."""
    fights = [opening(setup.entries, rulings)]
    for step in steps:
        fights.append(ending(_whole(fights[-1], step)))
    return tuple(fights)


def _whole(fight: Fight, step: Step) -> tuple[Called, ...]:
    calls, error = attempt(fight, step)
    if error:
        raise Stuck(fight, error)
    return calls
