"""Screening: an enemy, an ally, and you between them."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Markup, Notice, View
from rulebook_widgets.rules.chances import percent
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.inputs import OneOf
from rulebook_widgets.rules.naming import YOU
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics import screening
from rulebook_widgets.rules.tactics.battle import Battle, Fighter, Screen, muster
from rulebook_widgets.rules.tactics.inputs import Crowd, Range, ScreenKind, Tier
from rulebook_widgets.rules.tactics.mastery import Training, granted, mastery_dc
from rulebook_widgets.rules.tactics.shots import Shot, may_shoot_in, shot_odds
from rulebook_widgets.rules.tactics.table import LEVELS, SCREENS, titled
from rulebook_widgets.rules.verdict import Verdict, joined, restated

from ..drawing.sketch import Sketch

ALLY, ENEMY = "Astrid", "Hunter"
CORNER = Square.parse("g5")
KINDS = {kind: titled(kind) if kind else "No screen" for kind in (None, *SCREENS)}
ScreeningLevel = Annotated[str, OneOf(*(name for name in LEVELS if granted(name, "screening")))]


@dataclass(frozen=True)
class State:
    """`you`, `ally` and `enemy` are squares from a1 to g5, and `moved` says who moved last.

    `screen` is the kind declared, if any. The shot has a `distance`, a `crowd` of the shooter's
    allies next to its target, and the shooter's `enemy_perception`. Your `perception` and `mastery`
    make your Mastery DC.
    """

    you: Square
    ally: Square
    enemy: Square
    screen: ScreenKind | None = "cover"
    moved: Literal["You", "Astrid", "Hunter"] = "You"
    distance: Range = "moderate"
    crowd: Crowd = 0
    enemy_perception: Tier = 5
    perception: Tier = 3
    mastery: ScreeningLevel = "expert"

    def battle(self) -> Battle:
        """The three on the board. You know both kinds of screening, so as to compare."""
        training = Training(self.mastery, screens=SCREENS)
        screen = Screen(ALLY, ENEMY, self.screen) if self.screen else None
        you = Fighter(YOU, "yours", self.you, training, screen=screen)
        others = Fighter(ALLY, "yours", self.ally), Fighter(ENEMY, "theirs", self.enemy)
        return muster((you, *others), CORNER)

    def held(self, rulings: Rulings) -> str | None:
        """The screen, unless a change of ruling has put it off the line."""
        return None if screening.broken_screens(self.battle(), rulings) else self.screen

    def odds(self, kind: str | None, rulings: Rulings) -> Verdict[Shot]:
        """Where the shot goes with one kind of screen, or with none."""
        dc = mastery_dc(self.mastery, self.perception).value
        return shot_odds(self.enemy_perception, kind, dc, self.distance, self.crowd, rulings)

    def sketch(self, rulings: Rulings) -> Sketch:
        """The line of fire, the squares that are on it, and the shot if there can be one."""
        held = self.held(rulings)
        sketch = Sketch(replace(self, screen=held).battle())
        for square in screening.screening_squares(self.enemy, self.ally, rulings).value:
            sketch.cells[Square.parse(square)] = rb.Cell("reach", note="in line")
        sketch.in_force(rulings)
        sketch.sight(ENEMY, ALLY)
        if may_shoot_in(sketch.battle, ENEMY, "bow", rulings):
            sketch.shot(ENEMY, ALLY, self.odds(held, rulings).value)
        return sketch


@dataclass(frozen=True)
class Screening(View[State]):
    """Move any of the three; see the line, where you could stand, and where the shots go.

    The verdict's value is whether you are screening. The enemy has a bow, so there are no odds
    while you or the ally stand next to him.
    """

    title = "Get in the way"
    budget = 30_000
    switches = ("screening-line", "screening-cover")

    def start(self) -> State:
        return State(Square.parse("d3"), Square.parse("g4"), Square.parse("a2"))

    def check(self, state: State) -> None:
        state.battle()

    def verdict(self, state: State, rulings: Rulings) -> Verdict[bool]:
        found = _screening(state, rulings)
        bow = may_shoot_in(state.battle(), ENEMY, "bow", rulings)
        return found if bow else joined(found.value, (found, bow))

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "screen":
            kind = action.read(ScreenKind | None)
            if kind and kind != state.held(rulings):
                wanted = Screen(ALLY, ENEMY, kind)
                screening.start_screen(state.battle(), YOU, wanted, [state.moved], rulings)
            return replace(state, screen=kind), None
        if action.name != "move":
            return super().update(state, action, rulings)
        name, to = action.read(tuple[str | None, Square])
        if name is None:
            return state, rb.NOTHING_HELD
        name = state.battle()[name].name
        field = {YOU: "you", ALLY: "ally", ENEMY: "enemy"}[name]
        after = self.changed(state, {field: str(to), "moved": name, "screen": state.held(rulings)})
        if ended := screening.broken_screens(after.battle(), rulings):
            return replace(after, screen=None), Notice(ended[YOU].reason, ended[YOU].rule, "note")
        return after, None

    def render(self, state: State, rulings: Rulings) -> Markup:
        kinds = {kind or "": name for kind, name in KINDS.items()}
        return rb.layout(
            (
                rb.tabs("Your screen", "screen", kinds, state.held(rulings) or ""),
                state.sketch(rulings).draw(drop="move", beat=state.screen),
            ),
            answer(state, rulings),
            rb.hint("Drag any of the three fighters. You can screen from the shaded squares."),
        )


def answer(state: State, rulings: Rulings) -> Markup:
    """Whether you are screening, and where the shots go."""
    held, found = state.held(rulings), _screening(state, rulings)
    if not (bow := may_shoot_in(state.battle(), ENEMY, "bow", rulings)):
        said = "A bow cannot shoot with an enemy so close.", rb.cite(bow.rule)
        why = rb.reasons([bow, found])
        return rb.verdict(f"{ENEMY} cannot shoot his bow", said, tone="good", why=why)
    shot = state.odds(held, rulings)
    dc = [mastery_dc(state.mastery, state.perception)] if held == "concealment" else []
    why = rb.reasons([found, *dc, shot])
    shares = f"{percent(shot.value.target)} of his shots go to {ALLY}"
    if held:
        ruled = " How much Cover helps is this book's ruling." if held == "cover" else ""
        said = (
            f"{shares}, and {percent(shot.value.screener)} come to you.{ruled}",
            rb.cite("T19"),
        )
        return rb.verdict(f"Screening with {titled(held)}", said, tone="good", why=why)
    if not screening.in_line(state.you, state.enemy, state.ally, rulings):
        headline, advice = "You are off the line", "Step onto a shaded square to screen her."
    elif _may_start(state, rulings):
        headline, advice = "You may screen", "Choose Cover or Concealment."
    else:
        headline, advice = "You are in line, but cannot screen", found.reason
    return rb.verdict(headline, f"{shares}. {advice}", rb.cite("T18"), why=why)


def _screening(state: State, rulings: Rulings) -> Verdict[bool]:
    line = screening.in_line(state.you, state.enemy, state.ally, rulings)
    if state.held(rulings) or not line:
        return line
    return restated(False, _may_start(state, rulings))


def _may_start(state: State, rulings: Rulings) -> Verdict[bool]:
    return screening.may_start(state.battle(), YOU, ALLY, ENEMY, [state.moved], rulings)
