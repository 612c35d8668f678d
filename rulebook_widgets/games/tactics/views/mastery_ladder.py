"""The mastery ladder: a level, its choices, and what the character then has."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Markup, Notice, View, h
from rulebook_widgets.rules.inputs import Limit
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics import mastery
from rulebook_widgets.rules.tactics.inputs import Choice, Formation, Level, ScreenKind, Tier
from rulebook_widgets.rules.tactics.mastery import Training
from rulebook_widgets.rules.tactics.table import FORMATIONS, LEVELS, SCREENS, titled
from rulebook_widgets.rules.verdict import Verdict

from ..drawing.ladder import ladder

Formations = Annotated[tuple[Formation, ...], Limit(0, len(FORMATIONS))]
Screens = Annotated[tuple[ScreenKind, ...], Limit(0, len(SCREENS))]
#: The actions that `retrained` answers.
RETRAINING = ("level", "learn", "forget")
LEVEL_NAMES = {name: f"{titled(name)} (d{level.die})" for name, level in LEVELS.items()}


@dataclass(frozen=True)
class State:
    """`mastery` is the Tactics level, and `perception` the tier that goes into the Mastery DC.

    `formations` and `screens` are the choices, in the order that they were made.
    """

    mastery: Level = "expert"
    perception: Tier = 3
    formations: Formations = ()
    screens: Screens = ()

    def trained(self) -> Verdict[Training]:
        """What the character has."""
        return mastery.train(self.mastery, self.formations, self.screens)


@dataclass(frozen=True)
class MasteryLadder(View[State]):
    """Pick a Tactics level and make its choices. The verdict's value is what the character has."""

    title = "The mastery ladder"
    budget = 360_000
    keeps = "training"
    switches = ()

    def start(self) -> State:
        return State()

    def check(self, state: State) -> None:
        state.trained()

    def label(self, state: State) -> str:
        return "" if state == State() else str(state.trained().value)

    def verdict(self, state: State, rulings: Rulings) -> Verdict[Training]:
        return state.trained()

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name not in RETRAINING:
            return super().update(state, action, rulings)
        has, notice = retrained(state.trained().value, action)
        after = replace(state, mastery=has.level, formations=has.formations, screens=has.screens)
        return after, notice

    def render(self, state: State, rulings: Rulings) -> Markup:
        has = state.trained().value
        level = rb.select("Tactics level", LEVEL_NAMES, has.level, **rb.act("level"))
        return rb.layout((level, choices(has), answer(state)), ladder(has))


def retrained(has: Training, action: Action) -> tuple[Training, Notice | None]:
    """A character after a change of level or of one choice, and a word on any choice lost."""
    if action.name == "level":
        has, lost = mastery.at_level(has, action.read(Level))
        return has, Notice(lost.reason, lost.rule, "note") if lost else None
    change = mastery.learn if action.name == "learn" else mastery.forget
    return change(has, action.read(Choice)), None


def choices(has: Training) -> Iterator[Markup]:
    """A tick box for each formation and kind of screening, once the level allows any."""
    for label, grant, names, known in (
        ("Formations", "formation", tuple(FORMATIONS), has.formations),
        ("Screening", "screening", SCREENS, has.screens),
    ):
        if room := mastery.granted(has.level, grant):
            ticks = [_tick(name, name in known) for name in names]
            row = rb.row(ticks, label=f"{label}: {len(known)} of {room} chosen")
            yield h("div", row, class_="tc-pairs")


def answer(state: State) -> Markup:
    """What a character has learnt, and their Mastery DC."""
    trained, dc = state.trained(), mastery.mastery_dc(state.mastery, state.perception)
    headline = f"{titled(state.mastery)}: Mastery DC {dc.value}"
    said = trained.reason, rb.cite(trained.rule)
    return rb.verdict(headline, said, why=rb.reasons([dc]))


def _tick(choice: str, known: bool) -> Markup:
    action = "forget" if known else "learn"
    return rb.button(titled(choice), action, choice, pressed=known, data_toggle=True)
