"""Formation toggles: declare one, and see on the board who gains and who pays."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Child, Markup, Notice, h
from rulebook_widgets.rules.errors import IllegalPlay
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.naming import YOU, all_of
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics import formations, movement, routes, walls
from rulebook_widgets.rules.tactics.battle import Battle
from rulebook_widgets.rules.tactics.table import FORMATIONS, GUARDS, titled
from rulebook_widgets.rules.verdict import Verdict, restated

from .. import commentary
from ..drawing.sketch import Sketch
from ._arrangement import Arranged, State, abilities, chooser, pick

# Each price in the one word that fits under a token.
_PRICES = {
    **dict.fromkeys(("fylking", "skjaldborg", "vigvollr", "stable"), "weaker"),
    **dict.fromkeys(("svinfylking", "striking"), "exposed"),
}


class Effect(NamedTuple):
    """A declaration's benefit, which is false if it gives nothing, and the choice that it opens.

    `toll` is what this position adds to the usual price.
    """

    benefit: Verdict[bool]
    choice: Child = None
    toll: str = ""


@dataclass(frozen=True)
class Formations(Arranged[State]):
    """Declare a formation, and see who gains and who pays.

    The verdict says whether the declaration gives its benefit on this board. The option `brief`
    leaves out what the abilities do.
    """

    brief: bool = False

    title = "Declare a formation"
    budget = 100_000
    switches = ("flanking-reach",)

    def start(self) -> State:
        return State()

    def verdict(self, state: State, rulings: Rulings) -> Verdict[bool]:
        return self.shown(state, rulings)[1].benefit

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "move":
            name, square = action.read(tuple[str | None, Square])
            if name is None and state.formation == "vigvollr":
                state.battle().check_free(square)
                return replace(state, goal=square), None
            sketch, effect = self.shown(state, rulings)
            if name and state.formation == "fylking" and effect.benefit:
                # The board shows the swap as made, so the move starts from there and ends it.
                state = replace(state.placed(sketch.battle), formation="mutable")
        return super().update(state, action, rulings)

    def render(self, state: State, rulings: Rulings) -> Markup:
        stance, (sketch, effect) = state.formation, self.shown(state, rulings)
        buttons = [
            rb.button(_name(name), "set", ["formation", name], pressed=name == stance)
            for name in FORMATIONS
        ]
        if not self.brief:
            _mark_abilities(state, sketch, rulings)
        return rb.layout(
            (
                h("div", buttons, class_="tc-slot", role="group", aria_label="Declare one"),
                sketch.draw(drop="move", beat=f"{stance} {state.partner}"),
            ),
            _said(stance, effect),
            effect.choice,
            None if self.brief else abilities(state, rulings),
            rb.hint("To move a fighter, drag them, or tap them and then a square."),
        )

    def shown(
        self, state: State, rulings: Rulings, board: rb.Board | None = None
    ) -> tuple[Sketch, Effect]:
        """The board with the declaration made, if it can be, and with its marks."""
        battle, stance = state.protected(), state.formation
        sketch = Sketch(battle, board or state.board())
        leaders = formations.leaders(battle, YOU) if stance == "svinfylking" else []
        follow = pick(leaders, state.partner)
        try:
            sketch.battle = formations.declare(battle, YOU, stance, follow=follow).value
            effect = _EFFECTS.get(stance, _guard)(state, sketch, rulings)
        except IllegalPlay as error:
            return sketch, Effect(Verdict(False, error.rule, error.reason))
        sketch.in_force(rulings)
        if stance in _PRICES:
            sketch.remarks.insert(0, rb.Remark(YOU, _PRICES[stance], "price"))
        return sketch, effect


def _name(stance: str) -> tuple[str, str, Markup]:
    english = FORMATIONS[stance].english if stance in FORMATIONS else "guard"
    return "Another" if stance == "guard" else titled(stance), " ", h("small", english)


def _said(stance: str, effect: Effect) -> Markup:
    benefit, cite = effect.benefit, rb.cite(effect.benefit.rule)
    if stance not in _PRICES:
        return rb.verdict(_name(stance), benefit.reason, " Tap a formation.", cite)
    gain = rb.tag("Gain", "good") if benefit else rb.tag("No gain", "bad")
    price = f"{formations.price(stance).reason} {effect.toll}"
    return rb.verdict(
        _name(stance),
        h("p", gain, " ", benefit.reason, " ", class_="tc-trade"),
        h("p", rb.tag("Price", "warn"), " ", price, cite, class_="tc-trade"),
    )


def _mark_abilities(state: State, sketch: Sketch, rulings: Rulings) -> None:
    if state.tactical_awareness or state.formation_fighting:
        sketch.flanks(rulings)
    if state.disengage:
        for square in commentary.within_speed(sketch.battle, YOU, rulings):
            sketch.cells[square] = rb.Cell("option", note="within Disengage")


def _guard(state: State, sketch: Sketch, rulings: Rulings) -> Effect:
    if state.formation not in GUARDS:
        return Effect(restated(False, commentary.stance_of(sketch.battle, YOU)))
    return Effect(restated(True, formations.guard_edge(state.formation, "dominance")))


def _fylking(state: State, sketch: Sketch, rulings: Rulings) -> Effect:
    near = movement.swap_partners(sketch.battle, YOU, rulings)
    ally = pick(near, state.partner)
    made = movement.swap(sketch.battle, YOU, ally, rulings)
    sketch.battle = made.value.after
    sketch.moved(made.value)
    said = f"You swap places with {ally} as you attack or defend."
    choice = chooser("Swap with", "partner", near, ally)
    return Effect(Verdict(True, made.rule, said), choice, movement.provoked(made.value.openings))


def _svinfylking(state: State, sketch: Sketch, rulings: Rulings) -> Effect:
    battle = sketch.battle
    leader, phase = battle[battle[YOU].follows], formations.acting_phase(battle, YOU)
    pair = (battle[YOU], leader)
    shared = [e.name for e in battle.enemies(YOU) if all(f.threatens(e.at, rulings) for f in pair)]
    together = "No enemy is in range of you both."
    if shared:
        sketch.blows += [rb.Blow(fighter.name, shared[0]) for fighter in pair]
        sketch.remark(leader.name, "together", "good")
        together = f"If you both attack {all_of(shared, 'or')}, your attack has Superiority."
    choice = chooser("Follow", "partner", formations.leaders(battle, YOU), leader.name)
    return Effect(Verdict(True, phase.rule, f"{phase.reason} {together}"), choice)


def _skjaldborg(state: State, sketch: Sketch, rulings: Rulings) -> Effect:
    wall = walls.wall(sketch.battle, YOU, rulings)
    return Effect(restated(bool(wall), wall))


def _vigvollr(state: State, sketch: Sketch, rulings: Rulings) -> Effect:
    runner = pick(sketch.battle.enemies(YOU), state.runner)
    slowed = _way(sketch.battle, runner, state.goal, rulings)
    usual = _way(state.battle(), runner, state.goal, rulings)
    said = "The ground around you is Rugged, and slows your enemies."
    if slowed and usual:
        if not all(square in sketch.board for square in slowed.path):
            sketch.board = rb.Board(Square(1, 1), sketch.battle.corner)
        sketch.priced(runner, slowed.path, rulings)
        said += f" {runner}'s path costs {slowed.cost} movement instead of {usual.cost}."
    return Effect(
        Verdict(True, "T16", said),
        rb.hint("Tap an empty square to see what it costs to get there."),
    )


def _way(battle: Battle, name: str, goal: Square, rulings: Rulings) -> routes.Route | None:
    """The cheapest way to a square, unless the square is taken or every way is blocked."""
    return next((w for w in routes.routes(battle, name, rulings) if w.path[-1] == goal), None)


_EFFECTS: dict[str, Callable[[State, Sketch, Rulings], Effect]] = {
    "fylking": _fylking,
    "svinfylking": _svinfylking,
    "skjaldborg": _skjaldborg,
    "vigvollr": _vigvollr,
}
