"""Surrounded: several attackers round one defender, who looks for the least bad facing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Markup, Notice, View
from rulebook_widgets.rules.errors import BadInput
from rulebook_widgets.rules.grid import Direction, Square
from rulebook_widgets.rules.inputs import Limit
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.three_step.facing import (
    least_bad_facings,
    positional_bonus,
    total_bonus,
)
from rulebook_widgets.rules.three_step.hits import in_reach
from rulebook_widgets.rules.verdict import Verdict
from rulebook_widgets.rules.words import choose, listed, signed

from ..drawing.shading import zone_notes, zone_tiles
from .flanking_grid import turn_buttons

BOARD = rb.Board(Square.parse("a1"), Square.parse("g7"))
DEFENDER = "Defender"
NAMES = ("Ada", "Bo", "Cy", "Eli", "Fay", "Gus", "Hal", "Ivy")
_LONGEST_REACH = 2


@dataclass(frozen=True)
class Attacker:
    """An attacker's square, and how far their weapon reaches."""

    at: Square
    reach: Annotated[int, Limit(1, _LONGEST_REACH)] = 1


@dataclass(frozen=True)
class State:
    """`defender` is a square from a1 to g7, and `facing` is where the defender looks.

    `attackers` lists one to eight, each as `{"at": "e3", "reach": 1}`. They are named in order:
    Ada, Bo, Cy and so on.
    """

    defender: Square
    facing: Direction
    attackers: Annotated[tuple[Attacker, ...], Limit(1, len(NAMES))]

    @property
    def named(self) -> dict[str, Attacker]:
        """The attackers by name."""
        return dict(zip(NAMES, self.attackers, strict=False))

    @property
    def reaching(self) -> dict[str, Square]:
        """The square of each attacker who can reach the defender."""
        return {
            name: attacker.at
            for name, attacker in self.named.items()
            if in_reach(attacker.at, self.defender, attacker.reach)
        }


@dataclass(frozen=True)
class Surrounded(View[State]):
    """Turn the defender and move the attackers, to see each bonus and the total.

    The verdict's value is the total bonus of the attackers who can reach.
    """

    title = "Surrounded"
    budget = 100_000
    switches = ("between-zones",)

    def start(self) -> State:
        placed = (("d5", 1), ("e3", 1), ("d2", 2))
        attackers = tuple(Attacker(Square.parse(at), reach) for at, reach in placed)
        return State(Square.parse("d4"), Direction.N, attackers)

    def check(self, state: State) -> None:
        taken = [state.defender, *(attacker.at for attacker in state.attackers)]
        for square in taken:
            if square not in BOARD:
                raise BadInput(f"{square} is off this board: use {BOARD.first} to {BOARD.last}.")
            if taken.count(square) > 1:
                raise BadInput(f"Someone is on {square} already. Choose an empty square.")

    def precompute(self, state: State, offered: list[Action]) -> Iterable[Action]:
        return [action for action in offered if action.name == "turn"]

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "turn":
            return replace(state, facing=state.facing.turned(action.read(int))), None
        if action.name == "move":
            name, square = action.read(tuple[str | None, Square])
            if name is None:
                return state, rb.NOTHING_HELD
            name = choose(name, state.named, "attacker")
            moved = state.named | {name: replace(state.named[name], at=square)}
            return replace(state, attackers=tuple(moved.values())), None
        return super().update(state, action, rulings)

    def verdict(self, state: State, rulings: Rulings) -> Verdict[int]:
        squares = list(state.reaching.values())
        return total_bonus(squares, state.defender, state.facing, rulings)

    def render(self, state: State, rulings: Rulings) -> Markup:
        defender, facing = state.defender, state.facing
        bonuses = {
            name: positional_bonus(at, defender, facing, rulings)
            for name, at in state.reaching.items()
        }
        tokens = {defender: rb.Token(DEFENDER, 1, facing, weapon="sword")}
        for name, attacker in state.named.items():
            badge = signed(bonuses[name].value) if name in bonuses else ""
            weapon = "spear" if attacker.reach > 1 else "dagger"
            note = badge or "out of reach"
            tokens[attacker.at] = rb.Token(
                name, badge=badge, note=note, weapon=weapon, movable=True, faded=not badge
            )
        board = _board(state)
        cells = zone_notes(board.squares, defender, facing, rulings)
        tiles = zone_tiles(board, defender, facing, tokens, rulings, _LONGEST_REACH)
        total = self.verdict(state, rulings)
        best = least_bad_facings(list(state.reaching.values()), defender, rulings)
        each = [f"{name} gets {signed(bonus.value)}" for name, bonus in bonuses.items()]
        least_bad = facing.name in best.value
        return rb.layout(
            board.draw(tokens, cells, drop="move", overlay=tiles),
            rb.verdict(
                f"{signed(total.value)} in all",
                f"{listed(each) or 'Nobody can reach the defender'}. ",
                "No facing gives them less." if least_bad else "Another facing gives them less.",
                rb.cite(total.rule),
                tone="good" if least_bad else "",
                why=rb.reasons((total, best)),
            ),
            turn_buttons("Turn the defender, or drag an attacker."),
        )


def _board(state: State) -> rb.Board:
    """The squares that a weapon can reach the defender from, and any attacker beyond them."""
    held = [s for s in BOARD.squares if s.distance(state.defender) <= _LONGEST_REACH]
    held += [attacker.at for attacker in state.attackers]
    east, north = [square.x for square in held], [square.y for square in held]
    return rb.Board(Square(min(east), min(north)), Square(max(east), max(north)), coordinates=False)
