"""The reader's own maps: the map widget with every mode, a list of saved maps, and files."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, get_args

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Child, Rulings, h
from rulebook_widgets.rules.inputs import Limit
from rulebook_widgets.rules.words import listed
from rulebook_widgets.rules.zones.pieces import in_zones
from rulebook_widgets.rules.zones.speed import movement_of

from ..zone_map import ZoneMap
from ..zone_map.modes import alka
from ..zone_map.state import MOST_TITLE, Mode, State
from . import example_file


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
        return example_file.download(alka.settled(state, rulings), name, rulings)

    def opened(self, file: str, data: bytes, rulings: Rulings) -> rb.Opened[State]:
        found = example_file.opened(file, data)
        asking = found.state.field.models and "move" in self.modes
        state = replace(found.state, mode="move" if asking else self.modes[0])
        # A title that only lists the zones should follow them when they are renamed.
        if state.title == _zones_listed(state):
            state = replace(state, title="")
        return replace(found, state=state)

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
