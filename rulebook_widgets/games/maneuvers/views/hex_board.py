"""The hex board: measure a range, aim a shape, tap out a shape, and take Free Steps."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Child, Markup, Notice, View, h
from rulebook_widgets.rules import maneuvers
from rulebook_widgets.rules.errors import BadInput
from rulebook_widgets.rules.inputs import Limit, OneOf
from rulebook_widgets.rules.maneuvers import shapes, weapons
from rulebook_widgets.rules.maneuvers.hexes import CENTRE, WAYS, Hex, Way, sixths
from rulebook_widgets.rules.maneuvers.table import PICTURED_SHAPES, SHAPES
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.verdict import Verdict
from rulebook_widgets.rules.words import capital, choose, counted, listed

from ..drawing import hex_grid, ranges

Mode: TypeAlias = Literal["range", "aim", "draw", "step"]
OWN = "own"
#: The shapes that the reader taps out, by the state's field for each.
DRAWN = {**{name: capital(name) for name in PICTURED_SHAPES}, OWN: "Your shape"}
RADIUS, LARGE_RADIUS = 4, 6
MOST_HEXES, MOST_STEPS, MOST_DAMAGE = 200, 9, 999
Hexes: TypeAlias = Annotated[tuple[str, ...], Limit(0, MOST_HEXES)]
_HEADINGS = {"range": "How far can you reach?", "aim": "Each or Split?", "step": "Take your Steps"}
_HINTS = {
    "range": "Tap a hex to move the raider there. Each hex shows its distance from you.",
    "aim": "Tap a hex to add or remove a raider. Drag your own token to move.",
    "draw": "Tap hexes to add them to your shape, or to take them out.",
    "step": "Tap a dotted hex to Step there. Your shape comes with you.",
}


@dataclass(frozen=True)
class State:
    """A hex is named by the way to it from the centre: "N", "2N+NE".

    `mode` is the tab in use. `mark` is the target in the range lane. The character is `at` a hex
    among some `targets`, and aims a `shape` `toward` a direction, to `deal` its `damage` as "each"
    or "split". The shape is a sample, or else "cleave", "whirlwind" or "own": the fields of those
    names hold the reader's hexes, as they lie when aimed north from the centre. `steps` are the
    turn's Free Steps, and `trail` the hexes that they have left. `large` widens the board.
    """

    mode: Mode = "aim"
    mark: str = "5N"
    at: str = "centre"
    targets: Hexes = ("N", "2N", "N+NE", "NE", "2SW")
    shape: Annotated[str, OneOf(*SHAPES, *DRAWN)] = "cone"
    own: Hexes = ()
    toward: Way = "N"
    damage: Annotated[int, Limit(0, MOST_DAMAGE)] = 10
    deal: Literal["each", "split"] = "split"
    steps: Annotated[int, Limit(0, MOST_STEPS)] = 2
    trail: Annotated[tuple[str, ...], Limit(0, MOST_STEPS)] = ()
    large: bool = False
    cleave: Hexes = ()
    whirlwind: Hexes = ()

    @property
    def character(self) -> Hex:
        """Where the character stands."""
        return Hex.parse(self.at)

    @property
    def placed(self) -> list[Hex]:
        """Where the targets stand."""
        return [Hex.parse(name) for name in self.targets]

    @property
    def radius(self) -> int:
        """How far the board runs from its centre."""
        return LARGE_RADIUS if self.large else RADIUS

    @property
    def left(self) -> int:
        """The Free Steps not yet taken."""
        return max(0, self.steps - len(self.trail))

    @property
    def shown(self) -> str:
        """The shape on the board. The Draw tab shows one of the reader's, and never a sample."""
        return OWN if self.mode == "draw" and self.shape in SHAPES else self.shape

    @property
    def drawn(self) -> dict[str, tuple[str, ...]]:
        """The hexes of each shape that the reader may tap out."""
        return {name: getattr(self, name) for name in DRAWN}

    @property
    def covered(self) -> Verdict[frozenset[Hex]]:
        """The hexes under the shape."""
        return maneuvers.covers(self.drawn.get(self.shown, self.shown), self.toward, self.at)

    @property
    def dealt(self) -> Verdict[dict[str, int]]:
        """What each target takes, by its hex."""
        targets = {str(place): place for place in self.placed}
        return shapes.shape_damage(self.covered.value, targets, self.damage, self.deal)


@dataclass(frozen=True)
class HexBoard(View[State]):
    """Measure a range, aim a shape, tap one out, or take Free Steps.

    `modes` are the tabs that it offers. It opens on `aim` if it has that, else on the first. With
    `range`, `aim` or `step` alone it is a small figure, in which only the author sets the scene.
    The `verdict` holds the range that the lane's target needs, or else each target's damage.
    """

    modes: Annotated[tuple[Mode, ...], Limit(1, 4)] = ("range", "aim", "draw", "step")

    title = "Hex board"
    keeps = "shape"
    budget = 120_000
    switches = ()

    @property
    def is_figure(self) -> bool:
        """Whether it shows one idea, with only the controls for that."""
        return len(self.modes) == 1 and "draw" not in self.modes

    @property
    def heading(self) -> str:
        return _HEADINGS[self.modes[0]] if self.is_figure else self.title

    def start(self) -> State:
        return State("aim" if "aim" in self.modes else self.modes[0])

    def check(self, state: State) -> None:
        choose(state.mode, self.modes, "mode")
        mark, standing = Hex.parse(state.mark), [state.character, *state.placed]
        if mark == CENTRE or not ranges.in_lane(mark):
            raise BadInput(f"The target cannot stand on {mark}. Choose an empty hex of the lane.")
        if any(CENTRE in map(Hex.parse, hexes) for hexes in state.drawn.values()):
            raise BadInput("A shape leaves out the hex that you stand on. Tap another hex.")
        if len(set(standing)) < len(standing):
            shared = next(place for place in standing if standing.count(place) > 1)
            raise BadInput(f"Someone stands there already ({shared}). Choose an empty hex.")
        for place in (*standing, *map(Hex.parse, state.trail)):
            if place.distance(CENTRE) > state.radius:
                raise BadInput(f"{place} is off a board that runs {state.radius} hexes each way.")

    def label(self, state: State) -> str:
        return listed(DRAWN[name] for name, hexes in state.drawn.items() if hexes)

    def precompute(self, state: State, offered: list[Action]) -> Iterable[Action]:
        return [each for each in offered if self.is_figure or each.name in ("mode", "turn")]

    def verdict(self, state: State, rulings: Rulings) -> Verdict[object]:
        if state.mode == "range":
            return weapons.range_needed(Hex.parse(state.mark).distance(CENTRE), rulings)
        return state.dealt

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "again":
            return replace(state, at=(*state.trail, state.at)[0], trail=()), None
        if action.name == "tap":
            return _tapped(state, Hex.parse(action.value), False, rulings), None
        if action.name == "hex":
            dragged, name = action.read(tuple[str | None, str])
            return _tapped(state, Hex.parse(name), dragged is not None, rulings), None
        if action.name == "turn":
            turned = (sixths(state.toward) + action.read(int)) % len(WAYS)
            return replace(state, toward=list(WAYS)[turned]), None
        return super().update(state, action, rulings)

    def render(self, state: State, rulings: Rulings) -> Markup:
        modes: dict[str, Child] = {mode: capital(mode) for mode in self.modes}
        tabs = len(modes) > 1 and rb.tabs("What a tap does", "mode", modes, state.mode)
        still = self.is_figure and state.mode == "aim"
        hint = None if still else rb.hint(_HINTS[state.mode])
        if state.mode == "range":
            mark = Hex.parse(state.mark)
            lane = ranges.lane(mark, rulings, "mark")
            return rb.layout((tabs, lane), ranges.verdict(mark, rulings), hint)
        said = h("div", _verdict(state), class_="mv-steady")
        board = _board(state, self.is_figure, rulings)
        return rb.layout((tabs, board), said, hint, _controls(state, self.is_figure))


def _tapped(state: State, place: Hex, dragged: bool, rulings: Rulings) -> State:
    if state.mode == "step":
        shapes.free_step(state.character, place, state.left, state.placed, rulings)
        return replace(state, at=str(place), trail=(*state.trail, state.at))
    if dragged:
        return replace(state, at=str(place), trail=())
    if state.mode == "draw":
        upright = (place - state.character).turned(-sixths(state.toward))
        drawn: dict[str, Any] = {state.shown: _toggled(state.drawn[state.shown], upright)}
        return replace(state, shape=state.shown, **drawn)
    return replace(state, targets=_toggled(state.targets, place))


def _toggled(names: tuple[str, ...], place: Hex) -> tuple[str, ...]:
    return tuple(map(str, sorted({Hex.parse(name) for name in names} ^ {place})))


def _board(state: State, is_figure: bool, rulings: Rulings) -> Markup:
    at, trail = state.character, [*map(Hex.parse, state.trail), state.character]
    spots = dict.fromkeys(state.covered.value, hex_grid.STRUCK)
    movable = not is_figure and state.mode != "draw"
    tokens = {place: hex_grid.enemy(f"Raider {place}", shown="Raider") for place in state.placed}
    tokens[at] = hex_grid.character(movable=movable)
    dealt = {f"Raider {place}": damage for place, damage in state.dealt.value.items()}
    event, drop = None, "hex" if movable else ""
    tap = "tap" if state.mode == "draw" or (is_figure and state.mode == "step") else ""
    if state.mode == "step" and state.left:
        event, dealt = rb.Event(moves=[trail], beat=at), {}
        for place in shapes.step_options(at, state.left, state.placed, rulings):
            under = spots.get(place, rb.Cell())
            spots[place] = rb.Cell(f"{under.tone} option", "●", f"Step here {under.note}".strip())
    hexes = CENTRE.within(state.radius)
    if is_figure:
        # A figure is cropped to what its reader can reach.
        far = max((at.distance(place) for place in state.covered.value), default=1)
        reach = {*trail[0].within(state.steps if state.mode == "step" else far), *tokens}
        hexes = [place for place in hexes if place in reach]
    return hex_grid.draw(hexes, tokens, spots, event, tap=tap, drop=drop, dealt=dealt)


def _verdict(state: State) -> Markup:
    dealt, caught = state.dealt, counted(len(state.dealt.value), "target")
    if state.mode == "step" and state.left:
        left, covered = counted(state.left, "Free Step"), caught if dealt.value else "nobody"
        said = f"A Step provokes no attack. From here your shape would catch {covered}."
        return rb.verdict(f"{left} left", said, rb.cite("M10"))
    if not state.covered.value:
        why = "" if state.shown == OWN else "The book has no picture of it, so copy your own. "
        how = "Tap out its hexes on the Draw tab."
        return rb.verdict(f"{DRAWN[state.shown]} is empty", why, how)
    whom = f"each of {caught}" if len(dealt.value) > 1 else caught
    headline = f"{max(dealt.value.values())} damage to {whom}" if dealt.value else "No damage"
    spent = "You have no Free Steps left. " if state.mode == "step" else ""
    return rb.verdict(headline, spent, rb.because(dealt))


def _shapes(state: State) -> Markup:
    options = {} if state.mode == "draw" else {name: f"{capital(name)} (sample)" for name in SHAPES}
    for name, hexes in state.drawn.items():
        options[name] = DRAWN[name] if hexes else f"{DRAWN[name]} (empty)"
    return rb.select("Shape", options, state.shown, **rb.act("set", "shape"))


def _controls(state: State, is_figure: bool) -> Child:
    turning = rb.row(
        rb.button("↺ Left", "turn", -1, aria_label="Turn the shape left"),
        h("span", "Aimed ", h("b", WAYS[state.toward]), class_="rb-readout"),
        rb.button("Right ↻", "turn", 1, aria_label="Turn the shape right"),
    )
    deals = {name: capital(name) for name in shapes.DEALS}
    deal = rb.segments("The maneuver says", "deal", deals, state.deal)
    if is_figure:
        again = rb.row(rb.button("Start again", "again", disabled=not state.trail))
        own = _shapes(state) if any(state.drawn.values()) else rb.own("shape")
        return again if state.mode == "step" else (turning, deal), own
    empty = not state.drawn.get(state.shown)
    clear = rb.button("Clear", "set", [state.shown, []], disabled=empty)
    stepping = rb.row(
        rb.stepper("Free Steps", "steps", state.steps, 0, MOST_STEPS),
        rb.button("New turn", "set", ["trail", []], disabled=not state.trail),
    )
    damage = rb.field("Damage", state.damage, **rb.act("set", "damage"), min=0)
    return (
        turning,
        rb.row(_shapes(state), clear if state.mode == "draw" else None),
        rb.row(damage, deal),
        stepping if state.mode == "step" else None,
        rb.row(rb.toggle("Large board", "large", state.large)),
    )
