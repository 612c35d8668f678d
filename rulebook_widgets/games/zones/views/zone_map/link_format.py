"""A map in few characters, for a link: each zone is named once, and known by its number after."""

from dataclasses import astuple

from rulebook_widgets.rules.errors import BadInput
from rulebook_widgets.rules.inputs import decode
from rulebook_widgets.rules.zones import Battlefield, Border, Model, Zone

_Rows = tuple[
    tuple[tuple[str, int | None], ...],
    tuple[tuple[int, int, int], ...],
    tuple[tuple[str, int, str, int, bool, int, bool], ...],
    tuple[int, ...],
]


def pack(field: Battlefield) -> list[object]:
    """A list of each of the map's parts, with a row for every zone, border and model."""
    number = {zone: n for n, zone in enumerate(field.exits)}
    return [
        [[zone.name, zone.capacity] for zone in field.zones],
        [[number[border.first], number[border.second], border.cost] for border in field.borders],
        [[name, number[at], *rest] for name, at, *rest in map(astuple, field.models)],
        [number[zone] for zone in field.alkas],
    ]


def unpack(data: list[object]) -> Battlefield:
    """The map that was packed."""
    zones, borders, models, alkas = decode(_Rows, data, "the map")

    def named(number: int) -> str:
        if not 0 <= number < len(zones):
            raise BadInput(f"The map is damaged: it has no zone number {number}.")
        return str(zones[number][0])

    return Battlefield(
        [Zone(*row) for row in zones],
        [Border(named(first), named(second), cost) for first, second, cost in borders],
        [Model(name, named(at), *rest) for name, at, *rest in models],
        [named(number) for number in alkas],
    )
