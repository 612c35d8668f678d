"""Trial odds: Battlefield Sense, Breaking and Bracing."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Literal

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, View, h
from rulebook_widgets.rules.chances import percent
from rulebook_widgets.rules.errors import IllegalPlay
from rulebook_widgets.rules.inputs import Limit
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics import trials
from rulebook_widgets.rules.tactics.inputs import Hardness, Level, Source, Tier
from rulebook_widgets.rules.tactics.mastery import tier_die
from rulebook_widgets.rules.tactics.table import titled
from rulebook_widgets.rules.verdict import Verdict

from .mastery_ladder import LEVEL_NAMES

MOST_DC, MOST_BONUS = 30, 20
Task = Literal["sense", "breaking", "bracing"]
DC = Annotated[int, Limit(1, MOST_DC)]
Bonus = Annotated[int, Limit(-MOST_BONUS, MOST_BONUS)]
SIEGE = {"breaking": "Break it", "bracing": "Brace it"}
_AIMS = {"breaking": "find its weak spot", "bracing": "brace it"}
_ADVICE = {"tactics": "Roll Tactics", "attribute": "Roll the attribute", "either": "Roll either"}


@dataclass(frozen=True)
class State:
    """`mastery` is the Tactics level, and `tier` that of the attribute which is rolled with it.

    The `task` "sense" resists a condition from a `source`, against a `dc`. "breaking" and "bracing"
    work on a structure of some `hardness`, with a `bonus`, which is negative for a Penalty.
    """

    task: Task = "sense"
    mastery: Level = "untrained"
    tier: Tier = 5
    source: Source = "terrain"
    dc: DC = 8
    hardness: Hardness = "solid"
    bonus: Bonus = 0


@dataclass(frozen=True)
class TrialOdds(View[State]):
    """May you roll Tactics for this, and how likely is it to work?

    The verdict's value is what to roll against a condition, or the chance of Breaking or Bracing
    (`None` where that is not allowed).
    """

    title = "Trial odds"
    budget = 150_000
    switches = ()

    def start(self) -> State:
        return State()

    def verdict(self, state: State, rulings: Rulings) -> Verdict[object]:
        return _better(state) if state.task == "sense" else _chance(state, rulings)

    def render(self, state: State, rulings: Rulings) -> Markup:
        level = rb.picker("Tactics level", state, "mastery", LEVEL_NAMES.__getitem__)
        if state.task == "sense":
            asked = [rb.row(level, tier_picker("Attribute tier", state, "tier"))]
        else:
            tasks = rb.segments("What do you try?", "task", SIEGE, state.task)
            asked = [tasks, rb.row(level, hardness_picker(state, rulings))]
        return rb.layout(asked, answer(state, rulings))


def tier_picker(label: str, state: Any, field: str) -> Markup:
    """A drop-down of tiers, each with its die."""
    return rb.picker(label, state, field, lambda tier: f"{tier} (d{tier_die(int(tier))})")


def hardness_picker(state: Any, rulings: Rulings) -> Markup:
    """A drop-down of the steps of hardness, each with its number."""
    steps = trials.structures(rulings)
    return rb.picker("Hardness", state, "hardness", lambda n: f"{titled(n)} {steps[n].dc}")


def answer(state: State, rulings: Rulings) -> Child:
    """Each roll that could be made, with its chance, and the verdict."""
    if state.task == "sense":
        allowed, better = trials.may_substitute(state.mastery, state.source), _better(state)
        said = f"The DC is {state.dc}. {allowed.reason}", rb.cite(allowed.rule)
        why = rb.reasons([better]) if allowed else None
        return sense_bars(state), rb.verdict(_ADVICE[better.value], said, why=why)
    trial = _chance(state, rulings)
    if trial.value is None:
        return rb.verdict("Not allowed", rb.because(trial), tone="bad")
    headline = f"{percent(trial.value)} chance to {_AIMS[state.task]}"
    return (
        _roll("Intelligence and Tactics", state.tier, state.mastery, trial.value),
        rb.verdict(headline, trial.reason, rb.cite(trial.rule)),
    )


def sense_bars(state: State) -> Iterator[Markup]:
    """The attribute trial's chance, over the Tactics trial's if that is allowed."""
    tier, dc, level = state.tier, state.dc, state.mastery
    yield _roll("The attribute alone", tier, None, trials.trial_odds(tier, dc).value)
    if trials.may_substitute(level, state.source):
        yield _roll("With Tactics", tier, level, trials.trial_odds(tier, dc, level).value)


def _roll(label: str, tier: int, mastery: str | None, chance: Fraction) -> Markup:
    first, second = trials.trial_dice(tier, mastery)
    tone: rb.Tone = "good" if mastery else ""
    pair = rb.die(first, None, f"d{first}"), rb.die(second, None, f"d{second}", tone)
    bar = h("div", h("b", label), rb.bar("passes", chance, tone))
    return h("div", rb.tray(*pair, beat=f"{label} {first} {second}"), bar, class_="tc-trial")


def _better(state: State) -> Verdict[str]:
    return trials.better_roll(state.mastery, state.source, state.tier, state.dc)


def _chance(state: State, rulings: Rulings) -> Verdict[Fraction | None]:
    attempt = trials.breaking if state.task == "breaking" else trials.bracing
    try:
        return attempt(state.mastery, state.tier, state.hardness, state.bonus, rulings)
    except IllegalPlay as error:
        return Verdict(None, error.rule, error.reason)
