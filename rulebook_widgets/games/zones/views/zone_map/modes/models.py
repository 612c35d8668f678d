"""Setting up: put models on the map, move them freely and say what they are."""

import json
from dataclasses import replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Child, Markup, Notice, h
from rulebook_widgets.rules.words import capital, counted
from rulebook_widgets.rules.zones import Model

from ....drawing.battlefield import Taps, draw
from ....drawing.marks import Marks
from ....drawing.occupants import SIDES
from .. import settings
from ..state import State

_FEATURES = ("attack", "side", "size", "base", "at", "quadruped", "contingency")


def update(state: State, action: Action) -> State | tuple[State, Notice] | None:
    """The state after an action, if it is one of this mode's."""
    match action.name:
        case "put":
            # The model that is in hand goes to the zone, or else a new one does.
            held, key = action.read(tuple[str | None, int])
            zone = state.zone_of(key)
            new = Model(settings.numbered(SIDES[state.side], state.model_key), zone, state.side)
            model = replace(state.field.model(held), at=zone) if held else new
            return state.redrawn(state.field.placed(model)).picked(model.name)
        case "set-model":
            (key, feature), value = action.read(tuple[tuple[int, settings.Feature], str])
            if feature == "at":
                value = state.zone_of(Action("zone", value).read(int))
            changed = replace(state.model_of(key), **{feature: value})
            return replace(state.cleared(), field=state.field.placed(changed))
        case "name-model":
            return _rename(state, *action.read(tuple[int, str]))
        case "remove-model":
            if (key := action.read(int)) not in state.model_key.values():
                return state
            gone = state.model_of(key)
            models = tuple(model for model in state.field.models if model != gone)
            notice = Notice(f"Removed {gone.name}. Undo puts it back.", kind="note")
            return state.redrawn(replace(state.field, models=models)), notice
    return None


def _rename(state: State, key: int, typed: str) -> State:
    model = state.model_of(key)
    name = " ".join(typed.split()) or model.name
    models = tuple(replace(m, name=name) if m == model else m for m in state.field.models)
    picked = name if state.model and state.actor == model else state.model
    field = replace(state.field, models=models)
    kept = tuple((name if old == model.name else old, its) for old, its in state.others)
    return replace(state.cleared(), field=field, model=picked, others=kept)


def render(state: State) -> tuple[Markup, Child]:
    """The map with models that can be dragged, and all that is known of the picked one."""
    steps = f"Tap a zone to add a {SIDES[state.side].lower()} there."
    if state.field.models:
        steps += " Tap a model to change it. To move one, drag it, or tap it and then a zone."
    sides = {side: capital(side) for side in SIDES}
    panel = (
        _settings(state) if state.model else None,
        rb.segments("New models join the", "side", sides, state.side),
        rb.verdict(counted(len(state.field.models), "model"), steps),
        settings.row(state, ["model"]) if state.field.models else None,
    )
    keys, zone_key = state.model_key, state.zone_key
    models = {
        model.name: {
            **rb.act("pick", keys[model.name]),
            "data_grab": json.dumps(model.name, ensure_ascii=False),
        }
        for model in state.field.models
    }
    zones = {zone: {**rb.act("put"), "data_drop": key} for zone, key in zone_key.items()}
    marks = Marks(ringed=state.model and state.actor.name)
    return draw(state.map, marks, Taps(zones, models)), panel


def _settings(state: State) -> Markup:
    name, key = state.actor.name, state.model_key[state.actor.name]
    remove = rb.button("Remove", "remove-model", key, aria_label=f"Remove {name}")
    features = rb.fold("Weapon, size and side", settings.row(state, _FEATURES), key="more")
    named = rb.row(settings.name_box("name-model", key, name), remove)
    return h("div", named, features, class_="rb-stack", data_key="settings")
