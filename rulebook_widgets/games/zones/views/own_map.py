"""The reader's own maps: the map widget with every mode, a list of saved maps, and files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, get_args

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Child, Rulings, h
from rulebook_widgets.examples import example
from rulebook_widgets.examples.writer import dump
from rulebook_widgets.rules.errors import BadInput, RulebookError
from rulebook_widgets.rules.inputs import Limit
from rulebook_widgets.rules.words import fold, listed, whole
from rulebook_widgets.rules.zones import Battlefield, Border, Model
from rulebook_widgets.rules.zones.pieces import OPEN, in_zones
from rulebook_widgets.rules.zones.routes import destinations
from rulebook_widgets.rules.zones.speed import movement_of
from rulebook_widgets.rules.zones.table import TABLE
from rulebook_widgets.views.codec import encode

from ..drawing.battlefield import Map
from ..drawing.plots import arrange
from ..files.plays import start
from .zone_map import ZoneMap
from .zone_map.modes import alka
from .zone_map.state import MOST_TITLE, PLOTS, Mode, State, check_limits


@dataclass(frozen=True)
class OwnMap(ZoneMap):
    """Draw tonight's battlefield, put models on it, and ask it anything.

    It is a `ZoneMap` that starts blank and has every mode. `map` starts it from "mead-hall",
    "river-ford" or "barrow" instead, `placed` moves some of that map's models, and `modes` chooses
    the tabs. It downloads as an example file, and opens any of the zone game's.
    """

    map: str = "blank"
    modes: Annotated[tuple[Mode, ...], Limit(1, len(get_args(Mode)))] = get_args(Mode)

    title = "Your own map"
    keeps = "map"
    name_field = "title"
    budget = 0

    @property
    def heading(self) -> str:
        return self.title

    def label(self, state: State) -> str:
        return "" if state.map == self.start().map else _zones_listed(state)

    def begins(self, state: State, action: Action, rulings: Rulings) -> bool:
        return action.name == "open"

    def outcomes(self, state: State, rulings: Rulings) -> Mapping[str, str]:
        models = state.field.models
        return {f"{m.name}'s move": in_zones(movement_of(m, rulings).value) for m in models}

    def export(self, state: State, rulings: Rulings) -> tuple[str, str]:
        name = self.given_name(state) or _zones_listed(state)
        return _as_file(alka.settled(state, rulings), name, rulings)

    def opened(self, file: str, data: bytes, rulings: Rulings) -> rb.Opened[State]:
        """The map that a file sets up, under the file's rulings."""
        found = example.read(data, file)
        if found.game != "zones":
            raise BadInput(
                f"{file} is an example of the {found.game} game, and not a map of zones."
            )
        try:
            position = start(found.setup, found.rulings).position
            field = position.battlefield
            check_limits(field)
            for zone, plot in position.plots.items():
                whole(plot, f"the plot of {zone}", 0, PLOTS - 1)
        except RulebookError as error:
            raise BadInput(f"{file} cannot be opened as a map. {error}") from error
        plots = arrange(field, position.plots, PLOTS)
        said = [f"Opened the set-up of {file}.", *(each.reason for each in position.warnings)]
        shown = Map(position.scenery, position.weapons, field, plots, found.setup.get("title", ""))
        asking = field.models and "move" in self.modes
        state = State.of(shown, "move" if asking else self.modes[0])
        # A title that only lists the zones should follow them when they are renamed.
        if state.title == _zones_listed(state):
            state = replace(state, title="")
        return rb.Opened(state, found.rulings, " ".join(said))

    def footer(self, state: State) -> Child:
        name = rb.field(
            "Name of this map",
            state.title,
            placeholder=_zones_listed(state),
            maxlength=MOST_TITLE,
            **rb.act("set", "title"),
        )
        files = rb.download("Download"), rb.upload("Open a file")
        return h("div", rb.row(name, files), class_="zn-filing", data_key="filing")


def _zones_listed(state: State) -> str:
    first, rest = list(state.field.exits)[:2], list(state.field.exits)[2:]
    return listed([*first, f"{len(rest)} more"] if len(rest) > 1 else [*first, *rest])


def _as_file(state: State, title: str, rulings: Rulings) -> tuple[str, str]:
    """A file's name and text: the map, and claims of what its zones hold and its models can do."""
    field = state.field
    if "<<" in (*field.exits, *state.model_key):
        raise BadInput("In a file, << has a meaning of its own. Change that name first.")
    file: dict[str, Any] = {"format": example.FORMAT, "game": "zones", "title": title}
    if changed := TABLE.changed(rulings):
        file["rulings"] = dict(changed.entries)
    file["zones"] = [
        {**encode(zone, brief=True), "plot": state.layout[zone.name]} for zone in field.zones
    ]
    if field.borders:
        file["borders"] = [_border(border) for border in field.borders]
    if field.models:
        weapons = state.map.weapons
        file["cast"] = {model.name: _model(model, weapons[model.name]) for model in field.models}
    for zone, kind in state.scenery:
        file.setdefault("scenery", {}).setdefault(kind, []).append(zone)
    if field.alkas:
        file["alkas"] = list(field.alkas)
    file["steps"] = [_as_drawn(field)]
    if field.models:
        file["steps"].append(_ranges(field, rulings))
    slug = "-".join(re.findall(r"[^\W_]+", fold(title)))
    return f"{slug[:60] or 'map'}.yaml", dump(file)


def _border(border: Border) -> object:
    ends = [border.first, border.second]
    return ends if border.cost == OPEN else {"between": ends, "hindrance": border.cost - OPEN}


def _model(model: Model, weapon: str) -> dict[str, object]:
    # In a file, a model with no side would be on a side of its own.
    given = {key: value for key, value in encode(model, brief=True).items() if key != "name"}
    return given | {"side": model.side.strip() or "none", "holding": weapon}


def _as_drawn(field: Battlefield) -> dict[str, object]:
    claims = {
        zone: {"saturated": field.saturated(zone).value, "alka": zone in field.alkas}
        for zone in field.exits
    }
    return {"say": "The map as it was drawn.", "expect": claims}


def _ranges(field: Battlefield, rulings: Rulings) -> dict[str, object]:
    claims = {}
    for model in field.models:
        speed = movement_of(model, rulings).value
        ends = [zone for zone in destinations(field, model.name, speed).value if zone != model.at]
        claims[model.name] = {"movement": speed, "range": ends}
    return {
        "say": "Where one move could take each model.",
        "move": {model.name: {"action": "move"} for model in field.models},
        "expect": claims,
    }
