"""Try It: one attacker beside one defender."""

from dataclasses import dataclass, replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Markup, Notice, View
from rulebook_widgets.rules.errors import BadInput
from rulebook_widgets.rules.grid import Direction, Square
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.three_step.facing import positional_bonus
from rulebook_widgets.rules.verdict import Verdict
from rulebook_widgets.rules.words import counted, listed

from ..drawing.shading import zone_notes, zone_tiles

DEFENDER = Square.parse("d4")
BOARD = rb.Board(DEFENDER.step(Direction.SW), DEFENDER.step(Direction.NE), coordinates=False)

# Where the attacker is, by each eighth of a turn clockwise from the defender's facing.
_WHERE = (
    "straight in front of the defender",
    "in front of the defender, to their right",
    "at the defender's right side",
    "behind the defender's right shoulder",
    "directly behind the defender",
    "behind the defender's left shoulder",
    "at the defender's left side",
    "in front of the defender, to their left",
)


@dataclass(frozen=True)
class State:
    """`attacker` is a square next to the defender, who stands on d4 and looks toward `facing`."""

    attacker: Square
    facing: Direction


@dataclass(frozen=True)
class FlankingGrid(View[State]):
    """Tap a square to attack from it; turn the defender and the zones turn too.

    The verdict's value is the attacker's bonus, in automatic successes.
    """

    title = "Try it: where do you strike from?"
    whole = True
    budget = 120_000
    switches = ()

    def start(self) -> State:
        return State(DEFENDER.step(Direction.SE), Direction.N)

    def check(self, state: State) -> None:
        if state.attacker not in DEFENDER.neighbours():
            raise BadInput(
                f"The attacker cannot stand on {state.attacker}: the defender is on {DEFENDER}, "
                f"so choose {listed(sorted(DEFENDER.neighbours()), 'or')}."
            )

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "place":
            return replace(state, attacker=action.read(Square)), None
        if action.name == "turn":
            return replace(state, facing=state.facing.turned(action.read(int))), None
        return super().update(state, action, rulings)

    def verdict(self, state: State, rulings: Rulings) -> Verdict[int]:
        return positional_bonus(state.attacker, DEFENDER, state.facing, rulings)

    def render(self, state: State, rulings: Rulings) -> Markup:
        bonus = self.verdict(state, rulings)
        tokens = {
            DEFENDER: rb.Token("Defender", 1, state.facing, weapon="sword"),
            state.attacker: rb.Token("You", weapon="dagger"),
        }
        cells = zone_notes(BOARD.squares, DEFENDER, state.facing, rulings)
        tiles = zone_tiles(BOARD, DEFENDER, state.facing, tokens, rulings)
        around = [DEFENDER.step(state.facing.turned(angle)) for angle in range(len(_WHERE))]
        gain = f"+{counted(bonus.value, 'success', 'successes')}" if bonus.value else "No bonus"
        return rb.layout(
            BOARD.draw(tokens, cells, tap="place", overlay=tiles),
            rb.verdict(
                gain,
                f"You are {_WHERE[around.index(state.attacker)]}.",
                rb.cite(bonus.rule),
            ),
            turn_buttons("Tap a square to attack from it, or turn the defender."),
        )


def turn_buttons(label: str) -> Markup:
    """Two buttons, which send `turn` with the eighths of a turn to make."""
    return rb.row(
        rb.button("↺ Turn left", "turn", -1, aria_label="Turn left: the defender"),
        rb.button("Turn right ↻", "turn", 1, aria_label="Turn right: the defender"),
        label=label,
    )
