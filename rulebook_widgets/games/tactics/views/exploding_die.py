"""Roll one die, see it explode, and see what each edge does to the same roll."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Annotated

from rulebook_widgets import author as rb
from rulebook_widgets.author import Markup, View, h
from rulebook_widgets.rules.inputs import Limit, OneOf
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics import odds
from rulebook_widgets.rules.tactics.dice import EDGES, Roll, Throw, read, throw, throws
from rulebook_widgets.rules.tactics.table import titled
from rulebook_widgets.rules.verdict import Verdict, restated
from rulebook_widgets.rules.words import listed

from ..drawing.rolls import tray

_DIE = "d6"
# The seeds start where the first roll explodes, and several more do.
_FIRST_SEED = 1559
_COLUMNS = ((1, 3), (4, 6), (7, 9), (10, 12))


@dataclass(frozen=True)
class State:
    """`roll` is one of twenty seeded rolls, or 0 before the first. `edge` changes the die."""

    roll: Annotated[int, Limit(0, rb.ROLLS)] = 0
    edge: Annotated[str, OneOf("none", *EDGES)] = "none"

    @property
    def die(self) -> Verdict[Roll]:
        """The die under its edge."""
        return throw(read(_DIE), EDGES.keys() & {self.edge})

    def throws(self) -> list[Throw]:
        """Each throw of the roll. Its luck is the same under every edge, so that they compare."""
        luck = Random(_FIRST_SEED + self.roll).random
        thrown = throws(self.die.value, lambda sides: int(luck() * sides) + 1)
        return list(thrown) if self.roll else []


@dataclass(frozen=True)
class ExplodingDie(View[State]):
    """Roll a d6 with each edge, beside its odds. The verdict's value is the total, or 0."""

    title = "Roll a die"
    whole = True
    budget = 120_000
    switches = ()

    def start(self) -> State:
        return State()

    def verdict(self, state: State, rulings: Rulings) -> Verdict[int]:
        return restated(sum(each.face for each in state.throws()), state.die)

    def render(self, state: State, rulings: Rulings) -> Markup:
        die, thrown, total = state.die.value, state.throws(), self.verdict(state, rulings).value
        edges = {"none": "Plain roll", **{edge: titled(edge) for edge in EDGES}}
        again = ["roll", state.roll % rb.ROLLS + 1]
        roll = rb.button("Roll the die", "set", again, primary=True, data_key="roll")
        shown = tray(die, thrown, total=total or None, beat=f"{state.roll} {state.edge}")
        return rb.layout(
            (
                h("div", shown, class_="tc-throw"),
                roll,
                h(
                    "div",
                    rb.segments("Change the die", "edge", edges, state.edge),
                    class_="tc-edges",
                ),
            ),
            rb.verdict(_headline(thrown, total), _rule(die), rb.cite("T21")),
            rb.chart("The chance of each total", _chances(die)),
        )


def _headline(thrown: Sequence[Throw], total: int) -> str:
    if not thrown:
        return "Ready to roll"
    return f"It explodes, for a total of {total}" if thrown[0].explodes else f"You roll {total}"


def _rule(die: Roll) -> str:
    edge = "".join(f"With {titled(edge)}, {EDGES[edge].effect}. " for edge in die.edges)
    (top,) = die.explodes_on
    if not top:
        return f"{edge}You keep whatever the die shows."
    return f"{edge}When the {die.written} shows {listed(top, 'or')}, you roll it again and add."


def _chances(die: Roll) -> dict[str, Fraction]:
    chances = {f"{low}–{high}": odds.total_within(die, low, high) for low, high in _COLUMNS}
    return {**chances, f"{_COLUMNS[-1][1] + 1}+": 1 - sum(chances.values(), Fraction(0))}
