"""A state's fields as typed traits. Each reads what a question would, and holds its JSON form."""

from copy import deepcopy
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from traitlets import Bool, Dict, Enum, Int, List, TraitError, TraitType, Unicode

from ..rules.errors import BadInput, RulebookError
from ..rules.grid import Square
from ..rules.inputs import decode
from ..rules.rulings import Rulings
from ..rules.words import listed
from ..views.codec import choices, encode

_MOST_LISTED = 20


class BadSetting(BadInput, TraitError):
    """Bad input to a trait. Traitlets undoes a batch of changes only for its own kind of error."""


class _Reading(TraitType[Any, Any]):
    """Reads a value before its type is checked, and hands out copies.

    With the trait's own list in hand, `+=` would change it where no observer could see.
    """

    def read(self, value: Any) -> Any:
        return encode(decode(self.metadata["kind"], encode(value), str(self.name)))

    def set(self, obj: Any, value: Any) -> None:
        try:
            value = self.read(value)
        except RulebookError as error:
            raise BadSetting(str(error)) from error
        super().set(obj, value)

    def __get__(self, obj: Any, cls: Any = None) -> Any:
        return self if obj is None else deepcopy(self.get(obj, cls))


class RulingsTrait(_Reading, Dict):
    """Switches and changed numbers, by name."""

    def read(self, value: Any) -> Any:
        return dict(Rulings.of(value).entries)


def trait_for(kind: Any) -> Any:
    """The trait for a field of this annotation: one of traitlets' own, with `_Reading` mixed in."""
    inner, optional = _required(kind)
    base = {int: Int, bool: Bool, str: Unicode, list: List, dict: Dict}[json_type(inner)]
    about: dict[str, Any] = {"allow_none": optional, "help": described(kind)}
    if base is Unicode and (values := choices(inner)):
        base, about = Enum, about | {"values": values, "default_value": values[0]}
    return type(base.__name__, (_Reading, base), {})(**about).tag(kind=kind)


def json_type(kind: Any) -> Any:
    """The Python type that a trait of this annotation holds."""
    inner, optional = _required(kind)
    if optional:
        return json_type(inner) | None
    bare = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    if bare in (int, bool):
        return bare
    if get_origin(bare) is tuple:
        return list
    return dict if is_dataclass(bare) and bare is not Square else str


def described(kind: Any) -> str:
    """What a field of this annotation takes, in words."""
    inner, optional = _required(kind)
    if optional:
        return f"{described(inner)}; or None"
    plain = json_type(kind)
    if plain is int and get_origin(kind) is Annotated:
        limit = get_args(kind)[1]
        return f"a whole number from {limit.low} to {limit.high}"
    if 0 < len(choices(kind)) <= _MOST_LISTED:
        return listed(map(repr, choices(kind)), "or")
    if kind is Square:
        return "a square, such as 'd4'"
    bare = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    if plain is list and get_args(bare)[-1] is ...:
        return f"a list, each entry {described(get_args(bare)[0])}"
    if plain is dict:
        return f"a mapping with {listed(bare.__dataclass_fields__)}"
    return {int: "a whole number", bool: "True or False", str: "text", list: "a list"}[plain]


def _required(kind: Any) -> tuple[Any, bool]:
    """An annotation without its `| None`, and whether it had one."""
    if get_origin(kind) in (Union, UnionType):
        return next(each for each in get_args(kind) if each is not NoneType), True
    return kind, False
