"""A state's fields as typed traits. Each reads what a question would, and holds its JSON form."""

from copy import deepcopy
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import traitlets

from ..rules.errors import BadInput, RulebookError
from ..rules.grid import Square
from ..rules.inputs import decode
from ..rules.rulings import Rulings
from ..rules.words import listed
from ..views.codec import choices, encode

Trait = traitlets.TraitType[Any, Any]
_MOST_LISTED = 20


class BadSetting(BadInput, traitlets.TraitError):
    """Bad input to a trait. Traitlets undoes a batch of changes only for its own kind of error."""


class _Reading(Trait):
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


class _Int(_Reading, traitlets.Int[Any, Any]): ...


class _Bool(_Reading, traitlets.Bool[Any, Any]): ...


class _Text(_Reading, traitlets.Unicode[Any, Any]): ...


class _Choice(_Reading, traitlets.Enum[Any]): ...


class _List(_Reading, traitlets.List[Any]): ...


class _Dict(_Reading, traitlets.Dict): ...


class RulingsTrait(_Dict):
    """Switches and changed numbers, by name."""

    def read(self, value: Any) -> Any:
        return dict(Rulings.of(value).entries)


def trait_for(kind: Any) -> Trait:
    """The trait for a field of this annotation."""
    inner, optional = _required(kind)
    about: dict[str, Any] = {"allow_none": optional, "help": described(kind)}
    plain, trait = json_type(inner), Trait()
    if plain is str and choices(inner):
        trait = _Choice(choices(inner), choices(inner)[0], **about)
    else:
        trait = {int: _Int, bool: _Bool, str: _Text, list: _List, dict: _Dict}[plain](**about)
    return trait.tag(kind=kind)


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
