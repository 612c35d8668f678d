"""The map widget: one battlefield, with a module in `modes/` for what can be done on it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Annotated, Any, get_args

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, BadInput, Child, Markup, Notice, Rulings, Verdict, View
from rulebook_widgets.rules.inputs import Limit, OneOf, decode, hints
from rulebook_widgets.rules.words import capital, choose, listed
from rulebook_widgets.rules.zones import Battlefield
from rulebook_widgets.rules.zones.inputs import read_action

from ...drawing.battlefield import Taps, draw
from ...drawing.plots import arrange
from ...maps import MAPS
from . import settings
from .modes import alka, models, plays, zones
from .state import PLOTS, Mode, State, check_limits

# Each way to play: its answer, and the actions that a tap on a zone and on a model send.
_PLAYS = {
    "move": (plays.moving, "go", "pick"),
    "reach": (plays.reaching, "strike", "pick"),
    "push": (plays.pushing, "shove", "aim"),
    "alka": (alka.placing, "cover", ""),
}
_CONTROLS = {
    "move": ("action", "amplify", "bonuses", "penalties", "model", "impeded", "size", "quadruped"),
    "reach": ("reach_bonuses", "range_metas", "attack", "model", "size"),
    "push": ("way", "amplify", "model", "target"),
    "alka": ("amplify", "ranged", "stutter", "model"),
}
_EDITORS = {"zones": zones, "models": models}
Control = Annotated[str, OneOf(*dict.fromkeys(chain(*_CONTROLS.values())))]


@dataclass(frozen=True)
class ZoneMap(View[State]):
    """A map of zones to play on. A tap on a zone moves, strikes, pushes or places an alka there.

    `map` is "mead-hall", "river-ford", "barrow" or "blank", or one of the small maps "farm",
    "doorway", "crossing", "chase", "ambush", "bridge" and "grove". `placed` starts some of its
    models in other zones: `[("Bjorn", "Bridge")]`. `modes` are the tabs on offer, of "move",
    "reach", "push", "alka", "zones" and "models". `controls` makes it a figure with only the
    controls for some settings, such as `["action", "size"]`. Its `verdict` answers for `zone` or,
    with none, says how far the model moves or reaches.
    """

    map: str = "mead-hall"
    modes: Annotated[tuple[Mode, ...], Limit(1, len(get_args(Mode)))] = ("move",)
    placed: tuple[tuple[str, str], ...] = ()
    controls: tuple[Control, ...] | None = None

    title = "The map"

    @property
    def budget(self) -> int:  # type: ignore[override]
        """A figure with one model to play has few enough positions to work out all of them."""
        return 60_000 if self._shows("model", "target") else 600_000

    @property
    def heading(self) -> str:
        return MAPS[choose(self.map, MAPS, "map")].title

    @property
    def switches(self) -> tuple[str, ...] | None:
        return None if "move" in self.modes else ()

    @classmethod
    def prepared(cls, settings: dict[str, Any]) -> dict[str, Any]:
        if "action" in settings:
            settings = {**settings, "action": read_action(settings["action"], "action")}
        field = settings.get("field")
        if isinstance(field, Battlefield) and field.zones and "plots" not in settings:
            check_limits(field)
            return {**settings, "plots": arrange(field, sheet=PLOTS), "scenery": ()}
        return settings

    def start(self) -> State:
        ready = MAPS[choose(self.map, MAPS, "map")]
        for name, zone in self.placed:
            ready = replace(ready, field=ready.field.moved(name, zone))
        return State.of(replace(ready, title=""), self.modes[0])

    def changed(self, state: State, values: Mapping[str, object]) -> State:
        """A `field` that comes without `plots` is laid out here."""
        if "field" in values and "plots" not in values:
            state = _moved_to(state, decode(hints(State)["field"], values["field"], "field"))
        after = super().changed(replace(state, path=(), took_alka=False), values)
        if values.keys().isdisjoint(("field", "model")):
            return after
        # A setting that comes with a newly picked model is that model's.
        return super().changed(after.following(state), values)

    def check(self, state: State) -> None:
        """Every name must be known, and the map within its limits."""
        if state.mode not in self.modes:
            raise BadInput(f"This map has no mode {state.mode!r}: it has {listed(self.modes)}.")
        field = state.field
        check_limits(field)
        if not len(field.zones) == len(state.plots) == len(set(state.plots)):
            raise BadInput("Each zone needs a plot of its own.")
        for name in filter(None, (state.model, state.target, *state.give)):
            field.model(name)
        for name in filter(None, (state.zone, *state.covered, *state.path)):
            field.zone(name)
        if any(beyond not in field.exits.get(here, ()) for here, beyond in pairwise(state.path)):
            raise BadInput("The last move's path does not follow the map's borders.")

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name in ("mode", "pick"):
            state = alka.settled(state, rulings)
        if action.name == "mode":
            # Amplify was chosen for the kind of action that is being left.
            others = tuple((name, replace(its, amplify=0)) for name, its in state.others)
            return replace(state.cleared(), mode=action.read(Mode), amplify=0, others=others), None
        if action.name == "pick":
            key = action.read(int | None)
            return state.cleared().picked("" if key is None else state.model_of(key).name), None
        # A tap may come from the frame of a mode that has just been left.
        if done := zones.update(state, action) or models.update(state, action):
            return (done, None) if isinstance(done, State) else done
        if done := plays.update(state, action, rulings) or alka.update(state, action, rulings):
            return done, None
        # What came of the last tap belongs to the settings that it was made with.
        fresh = replace(state, zone="") if state.mode in _PLAYS else state
        return super().update(fresh, action, rulings)

    def verdict(self, state: State, rulings: Rulings) -> Verdict[object] | None:
        if state.mode not in _PLAYS or _lacks_models(state):
            return None
        return _PLAYS[state.mode][0](state, rulings).verdict

    def render(self, state: State, rulings: Rulings) -> Markup:
        modes: dict[str, str] = {mode: capital(mode) for mode in self.modes}
        tabs = rb.tabs("Mode", "mode", modes, state.mode) if len(modes) > 1 else None
        if state.mode in _EDITORS:
            board, panel = _EDITORS[state.mode].render(state)
        elif _lacks_models(state):
            board = draw(state.map)
            panel = rb.verdict("Too few models", "Put some on the map under Models first.")
        else:
            board, panel = self._play(state, rulings)
        figure, footer = (tabs, board), self.footer(state)
        return rb.layout(figure, panel, footer, pinned=self.controls is None)

    def footer(self, state: State) -> Child:
        """What stands under every mode: here, whose map it is."""
        ready = any(state.field.zones == each.field.zones for each in MAPS.values())
        return rb.own("map") if ready else None

    def _shows(self, *names: str) -> bool:
        return self.controls is None or any(name in self.controls for name in names)

    def _play(self, state: State, rulings: Rulings) -> tuple[Markup, Child]:
        answer, on_zone, on_model = _PLAYS[state.mode]
        _, headline, detail, why, marks, refused = answer(state, rulings)
        taps = Taps({zone: rb.act(on_zone, key) for zone, key in state.zone_key.items()})
        if self._shows("model", "target"):
            picks = {m: rb.act(on_model, k) for m, k in state.model_key.items() if on_model}
            marks, taps = replace(marks, ringed=state.actor.name), replace(taps, models=picks)
        cite, working = rb.cite(why[0].rule), rb.reasons(why)
        return draw(state.map, marks, taps), (
            rb.verdict(headline, detail, cite, tone="bad" if refused else "", why=working),
            alka.buttons(state, self.controls is None) if state.mode == "alka" else None,
            settings.row(state, filter(self._shows, _CONTROLS[state.mode]), bool(self.controls)),
        )


def _moved_to(state: State, field: Battlefield) -> State:
    """The state on another battlefield. Zones that both have stay where they are drawn."""
    check_limits(field)
    names = list(field.exits), [model.name for model in field.models]
    if not field.zones or names == (list(state.zone_key), list(state.model_key)):
        return state
    staying = {zone: plot for zone, plot in state.layout.items() if zone in field.exits}
    return state.redrawn(field, dict(zip(field.exits, arrange(field, staying, PLOTS), strict=True)))


def _lacks_models(state: State) -> bool:
    return len(state.field.models) < (2 if state.mode == "push" else 1)
