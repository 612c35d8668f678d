"""Read a maneuver: key terms or the game's own sentences in, plain words out."""

from dataclasses import dataclass

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Markup, Notice, View, h
from rulebook_widgets.rules.maneuvers.block import read_terms, terms_in
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.verdict import Verdict, joined
from rulebook_widgets.rules.words import counted

from ..drawing import faces
from ..printing import demands
from ._draft import EDITS, Draft, Side


@dataclass(frozen=True)
class State(Draft):
    """`basic` and `enhanced` are the two sides, in key terms or as the game prints them.

    `requirement` is a lowest card such as "6S", or "+6" in the maneuver's `suit`. With no
    requirement and no enhanced side, `basic` is read alone. `title` is the maneuver's name.
    """

    basic: Side = "-2 movement, +1 attack, 1 Free Exploit +2, On Hit: Slowed +1 (3)"


@dataclass(frozen=True)
class ReadAManeuver(View[State]):
    """Type or paste a maneuver, and get each of its terms in plain words with its rule.

    With `block`, the boxes for its name, requirement and enhanced side are not folded away. The
    `verdict` holds the terms of a lone side or else the `Maneuver`, once all of it can be read.
    """

    block: bool = False

    title = "Read a maneuver"
    keeps = "maneuver"
    budget = 16_000
    switches = ()

    def start(self) -> State:
        return State()

    def label(self, state: State) -> str:
        return "" if state.is_blank or state == State() else state.name or "A maneuver"

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name in EDITS:
            return self.changed(state, vars(state.edited(action))), None
        return super().update(state, action, rulings)

    def verdict(self, state: State, rulings: Rulings) -> Verdict[object] | None:
        if state.unknown or (state.is_whole and state.requirement_fault):
            return None
        basic = read_terms(terms_in(state.basic), rulings)
        if not state.is_whole:
            return basic
        parts = (basic, demands(state.lowest), read_terms(terms_in(state.enhanced), rulings))
        return joined(state.maneuver(), parts, "M2")

    def render(self, state: State, rulings: Rulings) -> Markup:
        # Every box comes before anything that typing can change, so that none moves under a finger.
        title, basic, *rest = boxes = state.boxes()
        if not self.block:
            more = h("div", rest, title, class_="rb-stack")
            boxes = basic, rb.fold("The rest of the maneuver", more, key="rest")
        block = None if state.requirement_fault else faces.block(state.maneuver())
        return rb.layout((boxes, state.mend_buttons(), block), self._answer(state, rulings))

    def _answer(self, state: State, rulings: Rulings) -> Markup:
        detail = state.explained(rulings)
        if state.unknown:
            return rb.verdict(counted(len(state.unknown), "unknown term"), detail, tone="bad")
        if self.verdict(state, rulings) is None:
            return rb.verdict("Check the requirement", detail, tone="bad")
        if not (state.is_whole or state.basic.strip()):
            return rb.verdict("Nothing to read yet", "Type key terms, or paste a side.")
        return rb.verdict("In plain words", detail)
