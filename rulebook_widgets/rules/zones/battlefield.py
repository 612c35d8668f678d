"""The map, and how much room each of its zones has (Z1, Z3)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from ..drawn import Drawn
from ..errors import BadInput, IllegalPlay
from ..inputs import entries, evolve
from ..verdict import Verdict, restated
from ..words import choose, counted, fold, listed
from .inputs import read_pieces
from .pieces import Border, Model, Zone, in_zones

Zones: TypeAlias = Iterable[Zone | str] | Mapping[str, int | None]
Borders: TypeAlias = Iterable[Border | Sequence[str | int]] | Mapping[tuple[str, str], int]
Models: TypeAlias = Iterable[Model | Sequence[str]] | Mapping[str, str]


@dataclass(frozen=True, init=False, repr=False)
class Battlefield(Drawn):
    """A checked map, which may be in several pieces. `alkas` are the zones where one waits.

    Its parts are `Zone`, `Border` and `Model` values, or plain names:
    `Battlefield(["Hall", "Yard"], [("Hall", "Yard")], {"Astrid": "Hall"})`. As mappings, `zones`
    gives capacities and `borders` gives costs.
    """

    zones: tuple[Zone, ...]
    borders: tuple[Border, ...] = ()
    models: tuple[Model, ...] = ()
    alkas: tuple[str, ...] = ()

    def __init__(
        self, zones: Zones, borders: Borders = (), models: Models = (), alkas: Iterable[str] = ()
    ) -> None:
        # Every mention of a zone is stored as the zone itself is spelled.
        put = object.__setattr__
        put(self, "zones", read_pieces(Zone, zones, "the zones", "a name"))
        _distinct((zone.name for zone in self.zones), "zones")
        ways = read_borders(borders, "the borders")
        put(self, "borders", _one_each(map(self.checked_border, ways)))
        cast = read_pieces(Model, models, "the models", "a name and a zone")
        put(self, "models", tuple(map(self.checked_model, cast)))
        _distinct((model.name for model in self.models), "models")
        waiting = (self.zone(name).name for name in entries(alkas, "the zones with an alka"))
        put(self, "alkas", tuple(dict.fromkeys(waiting)))
        for zone in self.zones:
            if zone.capacity is not None and self.filled(zone.name) > zone.capacity:
                raise BadInput(
                    f"{zone.name} is overfull: it has room for {zone.capacity}, and the bases of "
                    f"{listed(m.name for m in self.inside[zone.name])} "
                    f"take {self.filled(zone.name)}."
                )

    def __repr__(self) -> str:
        borders, models = counted(len(self.borders), "border"), counted(len(self.models), "model")
        return f"<Battlefield of {in_zones(len(self.zones))}, {borders} and {models}>"

    def zone(self, name: object) -> Zone:
        """A zone by name."""
        return self._zones[choose(name, self._zones, "zone")]

    def model(self, name: object) -> Model:
        """A model by name."""
        return self._models[choose(name, self._models, "model")]

    def checked_border(self, border: Border) -> Border:
        """A border between two different zones of this map."""
        first, second = self.zone(border.first).name, self.zone(border.second).name
        if first == second:
            raise BadInput(f"A border cannot join {first} to itself.")
        return evolve(border, first=first, second=second)

    def checked_model(self, model: Model) -> Model:
        """A model in a zone of this map."""
        return evolve(model, at=self.zone(model.at).name)

    @cached_property
    def exits(self) -> Mapping[str, Mapping[str, int]]:
        """Each zone's neighbours, with the cost of crossing to them."""
        exits: dict[str, dict[str, int]] = {zone.name: {} for zone in self.zones}
        for border in self.borders:
            exits[border.first][border.second] = exits[border.second][border.first] = border.cost
        return exits

    @cached_property
    def inside(self) -> Mapping[str, list[Model]]:
        """The models in each zone."""
        inside: dict[str, list[Model]] = {zone.name: [] for zone in self.zones}
        for model in self.models:
            inside[model.at].append(model)
        return inside

    def filled(self, zone: str) -> int:
        """The room that the bases in a zone take."""
        return sum(model.base for model in self.inside[self.zone(zone).name])

    def saturated(self, zone: str) -> Verdict[bool]:
        """Whether a zone can hold nothing more."""
        place, filled = self.zone(zone), self.filled(zone)
        if place.capacity is None:
            return Verdict(False, "Z3", f"{place.name} has room for everyone.")
        if filled < place.capacity:
            free = place.capacity - filled
            return Verdict(False, "Z3", f"{place.name} has room for {free} more.")
        return Verdict(True, "Z3", f"{place.name} is saturated: no more models fit in it.")

    def room(self, comer: Model, zone: str) -> Verdict[bool]:
        """Whether a model from elsewhere may enter a zone, cross it or be placed in it."""
        place, saturated = self.zone(zone), self.saturated(zone)
        if place.capacity is None:
            return restated(True, saturated)
        if saturated:
            return restated(False, saturated)
        free = place.capacity - self.filled(zone)
        reason = f"{place.name} has room for {free} more, and {comer.name} needs {comer.base}."
        return Verdict(comer.base <= free, "Z3", reason)

    def placed(self, model: Model) -> "Battlefield":
        """The map with a model put down: a new one, or one of its own moved or changed."""
        model = self.checked_model(model)
        others = replace(self, models=tuple(m for m in self.models if m.name != model.name))
        if not (fits := others.room(model, model.at)):
            raise IllegalPlay("Z3", f"There is no room for {model.name}. {fits.reason}")
        models = {m.name: m for m in self.models} | {model.name: model}
        return replace(self, models=tuple(models.values()))

    def moved(self, model: str, zone: str) -> "Battlefield":
        """The map with one of its models put down in another zone."""
        return self.placed(replace(self.model(model), at=zone))

    def distances(self, start: str, within: Iterable[str] | None = None) -> dict[str, int]:
        """How many borders away each zone is. Hindrances and crowds play no part."""
        allowed = set(self.exits if within is None else within)
        away = {self.zone(start).name: 0}
        queue = list(away)
        for zone in queue:
            for beyond in self.exits[zone]:
                if beyond not in away and beyond in allowed:
                    away[beyond] = away[zone] + 1
                    queue.append(beyond)
        return away

    @cached_property
    def _zones(self) -> dict[str, Zone]:
        return {zone.name: zone for zone in self.zones}

    @cached_property
    def _models(self) -> dict[str, Model]:
        return {model.name: model for model in self.models}


def read_borders(given: object, what: str) -> tuple[Border, ...]:
    """Borders, in whichever of their forms they are given."""
    return read_pieces(Border, given, what, "a pair of zones")


def _distinct(names: Iterable[str], what: str) -> None:
    seen = set()
    for name in names:
        if fold(name) in seen:
            raise BadInput(f"Two {what} are named {name}. Each needs a name of its own.")
        seen.add(fold(name))


def _one_each(borders: Iterable[Border]) -> tuple[Border, ...]:
    """A border may be given from both ends, as long as the two agree."""
    kept: dict[frozenset[str], Border] = {}
    for border in borders:
        known = kept.setdefault(frozenset((border.first, border.second)), border)
        if known.cost != border.cost:
            raise BadInput(
                f"The border between {known.first} and {known.second} is given two costs, "
                f"{known.cost} and {border.cost}. A border runs both ways."
            )
    return tuple(kept.values())
