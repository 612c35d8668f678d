"""The state that the map widget's modes share, and its limits."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Literal

from rulebook_widgets import author as rb
from rulebook_widgets.rules.errors import BadInput
from rulebook_widgets.rules.inputs import Limit, OneOf, hints
from rulebook_widgets.rules.words import quoted, whole
from rulebook_widgets.rules.zones import Battlefield, Model
from rulebook_widgets.rules.zones.play import PlayedOnMap
from rulebook_widgets.rules.zones.table import ATTACKS, IMPEDED, MOVES, SHIFTS
from rulebook_widgets.views.codec import Packed

from ...drawing.battlefield import Map
from ...drawing.occupants import SIDES
from ...drawing.plots import COLUMNS
from ...maps import ATTACK_WITH, WEAPON_FOR
from .link_format import pack, unpack

PLOTS = 6 * COLUMNS
MOST_MODELS, MOST_LETTERS, MOST_SIZE, MOST_CAPACITY, MOST = 40, 24, 30, 20, 9
MOST_TITLE = 120

Mode = Literal["zones", "models", "move", "reach", "push", "alka"]
Count = Annotated[int, Limit(0, MOST)]
Plot = Annotated[int, Limit(0, PLOTS - 1)]
Names = Annotated[tuple[str, ...], Limit(0, PLOTS)]
Scenery = Annotated[str, OneOf(*rb.SCENERY)]
Keys = Annotated[tuple[int, ...], Limit(0, MOST_MODELS)]


@dataclass(frozen=True, kw_only=True)
class Loadout:
    """The settings that belong to one model: its weapon, and what helps or hinders it."""

    bonuses: Count = 0
    penalties: Count = 0
    amplify: Count = 0
    impeded: Annotated[str, OneOf(*IMPEDED)] = "none"
    attack: Annotated[str, OneOf(*ATTACKS)] = "one-handed"
    reach_bonuses: Count = 0
    range_metas: Count = 0
    ranged: bool = False
    stutter: bool = False


@dataclass(frozen=True)
class State(Loadout):
    """`field` is the map, a `zones.Battlefield`, and `title` is its name. `plots` says where each
    zone is drawn: plots count from 0, three to a row. `scenery` has pairs of a zone and what is
    drawn in it, such as `("Ford", "water")`.

    `mode` is the tab on show. `model` names who is asked about, or else it is the first, and `zone`
    names a zone to ask about. The other settings each belong to a mode:

    - move: `action` ("move" or "weak"), the counts `bonuses`, `penalties` and `amplify`, and
      `impeded` ("none", "lesser" or "maximum").
    - reach: `attack` (such as "two-handed"), `reach_bonuses` and `range_metas`.
    - push: `way` ("push" or "pull"), `target` (or else the nearest enemy) and `amplify`.
    - alka: the zones `covered`, the models to `give` it to, `amplify`, `ranged` and `stutter`.
    - models: the `side` that new models join.

    The counts, `impeded`, `attack`, `ranged` and `stutter` are those of the picked model. When
    another is picked, they change to that model's own.

    The widget looks after the rest. `others` holds those settings for the models that are not
    picked. `moving` is whether the picked zone is being relocated. `path` is the way of the move or
    the push that was just made, and `took_alka` is whether it met an alka.
    `zone_keys` and `model_keys` are numbers that outlast a rename, by which taps name things.
    """

    field: Annotated[Battlefield, Packed(pack, unpack)]
    plots: Annotated[tuple[Plot, ...], Limit(1, PLOTS)]
    mode: Mode = "move"
    model: str = ""
    zone: str = ""
    side: Annotated[str, OneOf(*SIDES)] = "heroes"
    action: Annotated[str, OneOf(*MOVES)] = "move"
    way: Annotated[str, OneOf(*SHIFTS)] = "push"
    target: str = ""
    covered: Names = ()
    give: Names = ()
    title: Annotated[str, Limit(0, MOST_TITLE)] = ""
    moving: bool = False
    zone_keys: Keys = ()
    model_keys: Keys = ()
    others: Annotated[tuple[tuple[str, Loadout], ...], Limit(0, MOST_MODELS)] = ()
    scenery: Annotated[tuple[tuple[str, Scenery], ...], Limit(0, PLOTS)] = ()
    path: Names = ()
    took_alka: bool = False

    @classmethod
    def of(cls, shown: Map, mode: Mode) -> "State":
        """A map before any play. Each model attacks with the weapon that it is drawn with."""
        scenery = tuple(shown.scenery.items())
        state = cls(shown.field, shown.plots, mode, title=shown.title, scenery=scenery)
        for name, weapon in shown.weapons.items():
            state = replace(state.picked(name), attack=ATTACK_WITH.get(weapon, Loadout.attack))
        return state.picked("")

    @property
    def map(self) -> Map:
        """The map as it is drawn."""
        attacks = {name: self.loadouts.get(name, Loadout()).attack for name in self.model_key}
        weapons = {name: WEAPON_FOR.get(attack, "sword") for name, attack in attacks.items()}
        return Map(dict(self.scenery), weapons, self.field, self.plots)

    @property
    def actor(self) -> Model:
        """The model that is picked, or else the first."""
        if not self.field.models:
            raise BadInput("There is no model on the map yet.")
        return self.field.model(self.model) if self.model else self.field.models[0]

    @property
    def victim(self) -> Model:
        """The target of a push, or else the nearest enemy."""
        actor, field = self.actor, self.field
        if self.target and field.model(self.target) != actor:
            return field.model(self.target)
        away, others = field.distances(actor.at), [m for m in field.models if m != actor]
        if not others:
            raise BadInput(f"{actor.name} needs someone else to push or pull.")
        return min(others, key=lambda m: (m.side == actor.side, away.get(m.at, len(away))))

    @property
    def loadouts(self) -> dict[str, Loadout]:
        """Each model's own settings. One that is left out has the usual ones."""
        own = Loadout(**{name: getattr(self, name) for name in hints(Loadout)})
        return dict(self.others) | ({self.actor.name: own} if self.field.models else {})

    @property
    def tapped(self) -> str:
        """The zone that is picked, as the map spells it."""
        return self.zone and self.field.zone(self.zone).name

    @property
    def layout(self) -> dict[str, int]:
        """Each zone's plot."""
        return dict(zip(self.field.exits, self.plots, strict=True))

    @property
    def zone_key(self) -> dict[str, int]:
        """Each zone's key."""
        return _keyed(self.field.exits, self.zone_keys)

    @property
    def model_key(self) -> dict[str, int]:
        """Each model's key."""
        return _keyed([model.name for model in self.field.models], self.model_keys)

    def zone_of(self, key: int) -> str:
        """The name of the zone that has a key."""
        return _holder(self.zone_key, key, "zone")

    def model_of(self, key: int) -> Model:
        """The model that has a key."""
        return self.field.model(_holder(self.model_key, key, "model"))

    def picked(self, model: str) -> "State":
        """The state with another model picked."""
        return replace(self, model=model).following(self)

    def following(self, before: "State") -> "State":
        """The state with each model's settings as `before` had them, whichever is picked now."""
        if not before.field.models:
            return self
        known = before.loadouts
        own = known.pop(self.actor.name, Loadout()) if self.field.models else Loadout()
        others = [(name, known[name]) for name in self.model_key if name in known]
        return replace(self, **vars(own), others=tuple(o for o in others if o[1] != Loadout()))

    def redrawn(self, field: Battlefield, plots: Mapping[str, int] | None = None) -> "State":
        """The state with zones or models added or removed. Those that stay keep their keys."""
        layout = {**self.layout, **(plots or {})}
        names = [model.name for model in field.models]
        return replace(
            self.cleared(),
            field=field,
            plots=tuple(layout[zone] for zone in field.exits),
            model=self.actor.name if self.model and self.actor.name in names else "",
            zone_keys=_kept(self.zone_key, field.exits),
            model_keys=_kept(self.model_key, names),
            scenery=tuple(pair for pair in self.scenery if pair[0] in field.exits),
        ).following(self)

    def cleared(self) -> "State":
        """The state with no zone, target or alka picked, nothing in hand and no last move."""
        unpicked = replace(self, zone="", target="", covered=(), give=(), moving=False)
        return replace(unpicked, path=(), took_alka=False)

    def after(self, played: PlayedOnMap) -> "State":
        """The state that shows a move or a push."""
        took = bool(played.takers)
        return replace(self.cleared(), field=played.after, path=played.path, took_alka=took)


def check_limits(field: Battlefield) -> None:
    """Raise `BadInput` for a map that is too much for the widget."""
    if len(field.zones) > PLOTS:
        raise BadInput(f"A map holds up to {PLOTS} zones, not {len(field.zones)}.")
    if len(field.models) > MOST_MODELS:
        raise BadInput(f"A map holds up to {MOST_MODELS} models, not {len(field.models)}.")
    for name in (*field.exits, *(word for m in field.models for word in (m.name, m.side))):
        if len(name) > MOST_LETTERS:
            raise BadInput(f"{quoted(name)} is over the limit of {MOST_LETTERS} characters.")
    for zone in field.zones:
        whole(zone.capacity or 1, f"the capacity of {zone.name}", 1, MOST_CAPACITY)
    for border in field.borders:
        whole(border.cost, f"the cost from {border.first} to {border.second}", 1, MOST)
    for model in field.models:
        whole(model.size, f"the size of {model.name}", 1, MOST_SIZE)
        whole(model.base, f"the base of {model.name}", 1, MOST)


def _keyed(names: Collection[str], keys: tuple[int, ...]) -> dict[str, int]:
    """Without a key for each, things are keyed by their place in the list."""
    if len(names) == len(keys) == len(set(keys)):
        return dict(zip(names, keys, strict=True))
    return {name: place for place, name in enumerate(names)}


def _kept(old: Mapping[str, int], names: Collection[str]) -> tuple[int, ...]:
    fresh = count(max(old.values(), default=-1) + 1)
    keys = tuple(old[name] if name in old else next(fresh) for name in names)
    return () if keys == tuple(range(len(keys))) else keys


def _holder(keys: Mapping[str, int], key: int, what: str) -> str:
    for name, its_key in keys.items():
        if its_key == key:
            return name
    raise BadInput(f"That {what} is no longer on the map.")
