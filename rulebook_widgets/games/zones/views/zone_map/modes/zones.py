"""Drawing the map: zones, their names, places and capacities, and what lies between them."""

from dataclasses import replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, BadInput, Child, Markup, Notice, h
from rulebook_widgets.rules.words import capital, choose, listed
from rulebook_widgets.rules.zones import Battlefield, Border, Zone
from rulebook_widgets.rules.zones.pieces import OPEN, in_zones

from ....drawing.battlefield import Taps, draw
from ....drawing.borders import toll
from ....drawing.marks import Marks
from ....drawing.plots import apart
from ....maps import BATTLEFIELDS, MAPS
from .. import settings
from ..state import MOST, MOST_CAPACITY, PLOTS, Plot, State

_Pair = tuple[int, int]


def update(state: State, action: Action) -> State | tuple[State, Notice] | None:
    """The state after an action, if it is one of this mode's."""
    match action.name:
        case "select-zone":
            return replace(state.cleared(), zone=state.zone_of(action.read(int)))
        case "add-zone":
            return _add(state, action.read(int))
        case "move-zone":
            # A zone that is on the plot already swaps places with it, and no border changes.
            key, plot = action.read(tuple[int, Plot])
            name = state.zone_of(key)
            swapped = {zone: state.layout[name] for zone, at in state.layout.items() if at == plot}
            return replace(state.redrawn(state.field, swapped | {name: plot}), zone=name)
        case "border":
            return _border(state, *action.read(tuple[_Pair, int | None]))
        case "dig":
            return _border(state, action.read(_Pair), OPEN)
        case "name-zone":
            return _rename(state, *action.read(tuple[int, str]))
        case "capacity":
            key, capacity = action.read(tuple[int, int | None])
            name = state.zone_of(key)
            zones = tuple(Zone(name, capacity) if z.name == name else z for z in state.field.zones)
            return replace(state, field=replace(state.field, zones=zones))
        case "scenery":
            key, kind = action.read(tuple[int, str])
            scenery = dict(state.scenery) | {state.zone_of(key): kind}
            return replace(state, scenery=tuple(pair for pair in scenery.items() if pair[1]))
        case "remove-zone":
            return _remove(state, action.read(int))
        case "open":
            return State.of(MAPS[choose(action.value, BATTLEFIELDS, "map")], "zones")
    return None


def _vacant(state: State) -> list[int]:
    free = (plot for plot in range(PLOTS) if plot not in state.plots)
    return [plot for plot in free if _touching(state, plot)]


def _touching(state: State, plot: int) -> list[str]:
    return [zone for zone, at in state.layout.items() if apart(plot, at) == 1]


def _add(state: State, plot: int) -> State:
    field = state.field
    if plot in state.plots:
        return state
    if plot not in _vacant(state):
        raise BadInput("A new zone needs an empty place beside the map. Tap a +.")
    name = settings.numbered("Zone", field.exits)
    borders = (*field.borders, *(Border(other, name) for other in _touching(state, plot)))
    grown = replace(field, zones=(*field.zones, Zone(name)), borders=borders)
    return replace(state.redrawn(grown, {name: plot}), zone=name)


def _border(state: State, keys: _Pair, cost: int | None) -> State:
    """Make or change a border or, with no cost, take it away."""
    first, second = map(state.zone_of, keys)
    borders = [b for b in state.field.borders if {b.first, b.second} != {first, second}]
    borders += [] if cost is None else [Border(first, second, cost)]
    return replace(state, field=replace(state.field, borders=tuple(borders)))


def _rename(state: State, key: int, typed: str) -> State:
    old, field = state.zone_of(key), state.field
    name = " ".join(typed.split()) or old
    now = {zone: zone for zone in ("", *field.exits)} | {old: name}
    field = Battlefield(
        [Zone(now[zone.name], zone.capacity) for zone in field.zones],
        [Border(now[border.first], now[border.second], border.cost) for border in field.borders],
        [replace(model, at=now[model.at]) for model in field.models],
        [now[zone] for zone in field.alkas],
    )
    scenery = tuple((now[zone], kind) for zone, kind in state.scenery if zone in now)
    return replace(state.cleared(), field=field, zone=now[state.tapped], scenery=scenery)


def _remove(state: State, key: int) -> State | tuple[State, Notice]:
    field = state.field
    if key not in state.zone_key.values():
        return state
    if len(field.zones) == 1:
        raise BadInput("A map needs at least one zone.")
    gone = state.zone_of(key)
    lost = listed([gone, *(model.name for model in field.inside[gone])])
    field = Battlefield(
        [zone for zone in field.zones if zone.name != gone],
        [border for border in field.borders if gone not in (border.first, border.second)],
        [model for model in field.models if model.at != gone],
        [zone for zone in field.alkas if zone != gone],
    )
    return state.redrawn(field), Notice(f"Removed {lost}. Undo puts everything back.", kind="note")


def render(state: State) -> tuple[Markup, Child]:
    """The map with a + on each empty plot, and all that is known of the tapped zone."""
    field = state.field
    picked = field.zones[0].name if len(field.zones) == 1 else state.tapped
    if picked and state.moving:
        key, deed = state.zone_key[picked], f"Relocate {picked}"
        zones = {zone: rb.act("move-zone", [key, plot]) for zone, plot in state.layout.items()}
        plots = {p: {**rb.act("move-zone", [key, p]), "aria_label": deed} for p in _vacant(state)}
        keeps = "It keeps its borders, as passages where it no longer touches a neighbour."
        said = rb.verdict(deed, f"Tap a +, or a zone to swap places with. {keeps}")
    else:
        zones = {zone: rb.act("select-zone", key) for zone, key in state.zone_key.items()}
        plots = {p: {**rb.act("add-zone", p), "aria_label": "Add a zone"} for p in _vacant(state)}
        adding = "Tap a + to add a zone." if plots else "The sheet is full."
        said = rb.verdict(in_zones(len(field.zones)), f"{adding} Tap a zone to change it.")
    ready = [rb.button(MAPS[name].title, "open", name) for name in BATTLEFIELDS]
    others = rb.row(ready), rb.own("maps")
    panel = (
        _settings(state, picked) if picked else None,
        said,
        rb.fold("Start from a ready map", others, key="maps"),
    )
    return draw(state.map, Marks({picked: rb.Cell("chosen")}), Taps(zones, plots=plots)), panel


def _settings(state: State, name: str) -> Markup:
    key, capacity = state.zone_key[name], state.field.zone(name).capacity or ""
    room = {"": "Any number", **settings.numbers(MOST_CAPACITY)}
    kinds = {"": "None", **{kind: capital(kind) for kind in rb.SCENERY}}
    fields = (
        settings.name_box("name-zone", key, name),
        rb.select("Room for", room, capacity, **rb.act("capacity", key)),
        _borders(state, name),
        rb.select("Scenery", kinds, dict(state.scenery).get(name), **rb.act("scenery", key)),
    )
    buttons = rb.row(
        rb.button("Relocate", "set", ["moving", not state.moving], pressed=state.moving),
        rb.button(f"Remove {name}", "remove-zone", key),
    )
    return h("div", rb.row(fields), buttons, class_="rb-stack", data_key="settings")


def _borders(state: State, name: str) -> Child:
    keys, exits = state.zone_key, state.field.exits[name]
    beside, key = _touching(state, state.layout[name]), keys[name]
    costs = {str(cost): f"Hindered {toll(cost)}" for cost in range(OPEN, MOST + 1)}
    costs[str(OPEN)] = "Open"
    borders = [
        rb.select(
            f"Border with {other}" if other in beside else f"Passage to {other}",
            {"": "Wall" if other in beside else "No passage", **costs},
            exits.get(other, ""),
            **rb.act("border", [key, keys[other]]),
        )
        for other in keys
        if other in beside or other in exits
    ]
    if far := {str(keys[z]): z for z in keys if z != name and z not in beside and z not in exits}:
        options = {"": "Choose…", **far}
        borders.append(rb.select("Dig a passage to", options, "", **rb.act("dig", key)))
    return borders
