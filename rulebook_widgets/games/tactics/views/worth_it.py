"""One character's sheet, and all of that character's answers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Child, Markup, Notice, h, join
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics.inputs import MOST_CROWD
from rulebook_widgets.rules.tactics.mastery import Training, first_level
from rulebook_widgets.rules.tactics.table import titled
from rulebook_widgets.rules.verdict import Verdict

from ..drawing.ladder import ladder
from . import _declaring, mastery_ladder, screening, trial_odds
from ._arrangement import Arranged
from ._character import SHEET, Character, sheet
from .trial_odds import MOST_BONUS, MOST_DC, tier_picker

# A number box that the reader has cleared means none.
_EMPTIED = (["your_resistance", ""], ["enemy_resistance", ""])


@dataclass(frozen=True)
class WorthIt(Arranged[Character]):
    """A character's sheet, with what to declare, how well they screen, and their trials' odds.

    The first tab weighs a round in which you attack once and each enemy in range strikes once. The
    verdict's value is the best declaration, and there is no verdict while nobody is in range. With
    `sheet=False` it is that chart alone.
    """

    sheet: bool = True

    title = "What is your Tactics worth?"
    budget = 60_000
    keeps = "character"
    name_field = "character"

    def start(self) -> Character:
        return Character(formation="svinfylking")

    def label(self, state: Character) -> str:
        entered = any(getattr(state, field) != getattr(Character, field) for field in SHEET)
        return "Unnamed character" if entered else ""

    def precompute(self, state: Character, offered: list[Action]) -> Iterable[Action]:
        sets = (each for each in offered if each.name == "set" and each.value[0] == "formation")
        return [*(each for each in offered if each.name == "tab"), *sets]

    def verdict(self, state: Character, rulings: Rulings) -> Verdict[str] | None:
        return _declaring.best(state, rulings)

    def outcomes(self, state: Character, rulings: Rulings) -> Mapping[str, str]:
        best = self.verdict(state, rulings)
        return {} if best is None else {"The best declaration": titled(best.value)}

    def update(
        self, state: Character, action: Action, rulings: Rulings
    ) -> tuple[Character, Notice | None]:
        if action == Action("level", ""):
            return replace(state, mastery=Character.mastery, learnt=None, screens=()), None
        if action.name in mastery_ladder.RETRAINING:
            own = Training(state.mastery, state.learnt or (), screens=state.screens)
            has, notice = mastery_ladder.retrained(own, action)
            after = replace(state, mastery=has.level, learnt=has.formations, screens=has.screens)
            return after, notice
        if action.name == "set" and action.value in _EMPTIED:
            action = Action("set", [action.value[0], 0])
        return super().update(state, action, rulings)

    def render(self, state: Character, rulings: Rulings) -> Markup:
        if not self.sheet:
            return _declaring.figure(state, rulings, rb.own("sample dice"))
        tabs = rb.tabs("Answers", "tab", {tab: titled(tab) for tab in _TABS}, state.tab)
        return join(sheet(state), tabs, _TABS[state.tab](state, rulings))


def _screening(state: Character, rulings: Rulings) -> Child:
    """The board shows whichever of the character's screens spares the ally most."""
    known = state.training().screens
    shot = replace(
        screening.Screening().start(),
        mastery=state.mastery,
        perception=state.perception,
        distance=state.distance,
        crowd=state.crowd,
        enemy_perception=state.enemy_perception,
    )
    odds = {kind: shot.odds(kind, rulings).value for kind in screening.KINDS}
    shot = replace(shot, screen=min(known, key=lambda kind: odds[kind].target, default=None))
    learn = f"From {titled(first_level('screening'))}, you can choose a kind on your sheet."
    cannot = rb.verdict("You cannot screen yet", learn, rb.cite("T4"))
    bars = [
        h(
            "div",
            h("b", name, None if kind in (None, *known) else h("small", " not learnt")),
            rb.bar(f"at {screening.ALLY}", odds[kind].target, "bad"),
            rb.bar("at you", odds[kind].screener),
            class_="tc-bars",
        )
        for kind, name in screening.KINDS.items()
    ]
    return rb.layout(
        (shot.sketch(rulings).draw(), screening.answer(shot, rulings) if known else cannot),
        bars,
        rb.row(
            rb.picker("Range", state, "distance"),
            tier_picker("Shooter's Perception", state, "enemy_perception"),
            rb.stepper("Enemies next to your ally", "crowd", state.crowd, 0, MOST_CROWD),
        ),
    )


def _trials(state: Character, rulings: Rulings) -> Child:
    if state.task == "sense":
        tier, number = state.tier, rb.stepper("DC", "dc", state.dc, 1, MOST_DC)
        asked = [
            rb.picker("What you resist", state, "source"),
            tier_picker("Tier that resists it", state, "tier"),
        ]
    else:
        tier, asked = state.intelligence, [trial_odds.hardness_picker(state, rulings)]
        number = rb.stepper("Bonus", "bonus", state.bonus, -MOST_BONUS, MOST_BONUS)
    trial = trial_odds.State(
        state.task, state.mastery, tier, state.source, state.dc, state.hardness, state.bonus
    )
    tasks = {"sense": "Resist", **trial_odds.SIEGE}
    task = rb.segments("What do you try?", "task", tasks, state.task)
    return rb.layout((task, rb.row(asked, number)), trial_odds.answer(trial, rulings))


def _ladder(state: Character, rulings: Rulings) -> Child:
    own = mastery_ladder.State(state.mastery, state.perception, state.learnt or (), state.screens)
    return rb.layout(mastery_ladder.answer(own), ladder(own.trained().value))


_TABS = {"declare": _declaring.tool, "screening": _screening, "trials": _trials, "ladder": _ladder}
