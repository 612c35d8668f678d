"""The kinds of field in an example file. One table of them reads files and writes their schema."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..rules.errors import BadInput
from ..rules.grid import Direction, Square
from ..rules.inputs import Limit, check_length, decode
from ..rules.words import capital, choose, flag, fold, listed, nearest, quoted, whole
from .nodes import Entries, FileError, Mistakes, Node, at_line

Schema = dict[str, Any]
_SPELLINGS = {"armour": "armor", "defence": "defense", "manoeuvre": "maneuver", "center": "centre"}


class Field:
    """Reads one node into a checked value. A bare `Field` takes anything, as it is written."""

    def fits(self, node: Node) -> bool:
        """Whether the node has the right shape: text, list or mapping."""
        return True

    def convert(self, node: Node, what: str) -> Any:
        """The value of a node that fits."""
        if node.pairs is not None:
            return {key.text: self.convert(value, what) for key, value in node.pairs}
        if node.items is not None:
            return tuple(self.convert(item, what) for item in node.items)
        return (node.text or "").strip()

    def schema(self) -> Schema:
        """The field in JSON Schema."""
        return {}

    def wanted(self) -> str:
        """The shape it takes, in an error's words."""
        return "anything"

    def read(self, node: Node, what: str) -> Any:
        """The node's value, or a `FileError` on its line."""
        if not self.fits(node):
            raise FileError(node.line, f"{capital(what)} takes {self.wanted()}, not {node.shape}.")
        with at_line(node.line):
            return self.convert(node, what)


@dataclass(frozen=True)
class Scalar(Field):
    """Text that `parse(text, what)` turns into a value, raising `BadInput` if it cannot."""

    parse: Callable[[str, str], object]
    described: str
    json: Schema = field(default_factory=lambda: {"type": "string"})

    def fits(self, node: Node) -> bool:
        return bool(node.text and node.text.strip())

    def convert(self, node: Node, what: str) -> Any:
        return self.parse((node.text or "").strip(), what)

    def schema(self) -> Schema:
        return self.json

    def wanted(self) -> str:
        return self.described


def text(most: int = 2000) -> Scalar:
    """Free text."""

    def parse(typed: str, what: str) -> str:
        return " ".join(decode(str, typed, what, Limit(0, most)).split())

    return Scalar(parse, "text", {"type": "string", "maxLength": most})


def number(low: int = 0, high: int = 9999) -> Scalar:
    """A whole number."""
    json = {"type": "integer", "minimum": low, "maximum": high}
    return Scalar(lambda typed, what: whole(typed, what, low, high), "a whole number", json)


def choice(options: Sequence[str]) -> Scalar:
    """One of some names."""
    json = {"enum": [*options, *(int(option) for option in options if option.isdigit())]}
    return Scalar(lambda typed, what: _choose(typed, options, what), listed(options, "or"), json)


def _chance(typed: str, what: str) -> Fraction | str:
    """A percentage stays as it is written, since it may be rounded. `claim_of` weighs it."""
    if (share := percentage(typed)) is not None and share <= 1:
        return typed
    if re.fullmatch(r"[0-9]{1,18}( ?/ ?[1-9][0-9]{0,17})?", typed):
        chance = Fraction(typed.replace(" ", ""))
        if chance <= 1:
            return chance
    wanted = "0, 1, a fraction such as 3/8 or a percentage such as 37.5%"
    raise BadInput(f"{capital(what)} must be {wanted}, not {quoted(typed)}.")


def percentage(typed: object) -> Fraction | None:
    """The share that a text such as `12.5%` means, if it is such a text."""
    found = isinstance(typed, str) and re.fullmatch(r"([0-9]{1,3}(\.[0-9]{1,18})?) ?%", typed)
    return Fraction(found[1]) / 100 if found else None


NAME = text(40)
CHANCE = Scalar(_chance, "a chance such as 3/8 or 37.5%", {"type": ["string", "integer"]})
FLAG = Scalar(flag, "true or false", {"type": "boolean"})
SQUARE = Scalar(
    lambda typed, _: Square.parse(typed),
    "a square such as d4",
    {"type": "string", "pattern": "^[A-Za-z][0-9]{1,2}$"},
)
DIRECTION = Scalar(
    lambda typed, _: Direction.parse(typed),
    "a direction such as NE",
    {"enum": [name for d in Direction for name in (d.name, d.word)]},
)


@dataclass(frozen=True)
class ListOf(Field):
    """A list, read as a tuple. A list of one word may be written as that word."""

    item: Field
    most: int = 100
    least: int = 0

    def fits(self, node: Node) -> bool:
        return node.items is not None or (self._takes_one and self.item.fits(node))

    @property
    def _takes_one(self) -> bool:
        return isinstance(self.item, Scalar) and self.least <= 1

    def convert(self, node: Node, what: str) -> Any:
        items = (node,) if node.items is None else node.items
        check_length(len(items), Limit(self.least, self.most), what)
        values, mistakes = [], Mistakes()
        for item in items:
            with mistakes:
                values.append(self.item.read(item, f"an entry of {what}"))
        mistakes.settle()
        return tuple(values)

    def schema(self) -> Schema:
        limits = {"minItems": self.least, "maxItems": self.most}
        several = {"type": "array", "items": self.item.schema(), **limits}
        return {"anyOf": [several, self.item.schema()]} if self._takes_one else several

    def wanted(self) -> str:
        return "a list"


@dataclass(frozen=True)
class MapOf(Field):
    """A mapping whose keys the author chooses, such as the names in a cast."""

    value: Field
    most: int = 100
    least: int = 0

    def fits(self, node: Node) -> bool:
        return node.pairs is not None

    def convert(self, node: Node, what: str) -> Any:
        check_length(len(node.pairs or ()), Limit(self.least, self.most), what)
        entries, mistakes = Entries(node.line), Mistakes()
        for key, value in node.pairs or ():
            with mistakes:
                name = NAME.read(key, f"a name in {what}")
                entries[name], entries.lines[name] = self.value.read(value, repr(name)), key.line
        mistakes.settle()
        return entries

    def schema(self) -> Schema:
        limits = {"minProperties": self.least, "maxProperties": self.most}
        return {"type": "object", "additionalProperties": self.value.schema(), **limits}

    def wanted(self) -> str:
        return "a mapping of names"


@dataclass(frozen=True)
class Key:
    """A known key of a `Record`. One that is left out stays out of the entries."""

    field: Field
    help: str
    required: bool = False


@dataclass(frozen=True)
class Record(Field):
    """A mapping with known keys. Any other key is an error that offers the nearest one."""

    keys: Mapping[str, Key]

    def fits(self, node: Node) -> bool:
        return node.pairs is not None

    def convert(self, node: Node, what: str) -> Any:
        entries, mistakes = Entries(node.line), Mistakes()
        for key, value in node.pairs or ():
            with mistakes, at_line(key.line):
                name = _choose(key.text or "", self.keys, "key")
                if name in entries.lines:
                    raise BadInput(f"{name!r} is repeated: line {entries.lines[name]} has it too.")
                entries.lines[name] = key.line
                entries[name] = self.keys[name].field.read(value, repr(name))
        if absent := [n for n, key in self.keys.items() if key.required and n not in entries.lines]:
            # A key that is only mistyped is not missing as well.
            meant = {nearest(key.text or "", self.keys) for key, _ in node.pairs or ()}
            if missing := [repr(name) for name in absent if name not in meant]:
                mistakes.add(node.line, f"{capital(what)} needs {listed(missing)}.")
        mistakes.settle()
        return entries

    def or_just(self, key: str) -> "Either":
        """This mapping, or just the value of one key, as `d4` is short for `{to: d4}`."""
        return Either(self.keys[key].field, self, key)

    def schema(self) -> Schema:
        return {
            "type": "object",
            "properties": {
                name: {**key.field.schema(), "description": key.help}
                for name, key in self.keys.items()
            },
            "required": [name for name, key in self.keys.items() if key.required],
            "additionalProperties": False,
        }

    def wanted(self) -> str:
        return f"a mapping with keys such as {listed(list(self.keys)[:4], 'or')}"


@dataclass(frozen=True)
class Either(Field):
    """One of two fields of different shapes, such as a name or a mapping."""

    first: Field
    second: Field
    #: If this is given, the first is read as a mapping too, with its value under this key.
    key: str = ""

    def fits(self, node: Node) -> bool:
        return self.first.fits(node) or self.second.fits(node)

    def convert(self, node: Node, what: str) -> Any:
        if not self.first.fits(node):
            return self.second.convert(node, what)
        value = self.first.convert(node, what)
        return Entries(node.line, {self.key: value}) if self.key else value

    def schema(self) -> Schema:
        return {"anyOf": [self.first.schema(), self.second.schema()]}

    def wanted(self) -> str:
        return f"{self.first.wanted()}, or {self.second.wanted()}"


def _choose(typed: str, known: Collection[str], what: str) -> str:
    """As `choose`, but a word may have its British or its American spelling."""
    for pair in _SPELLINGS.items():
        if fold(typed) in pair:
            typed = next((spelling for spelling in pair if spelling in known), typed)
    return choose(typed, known, what)


def help_for(within: Field, path: Sequence[str]) -> str:
    """What the keys along a path mean."""
    said = []
    for name in path:
        if isinstance(within, MapOf):
            within = within.value
        elif isinstance(within, Record) and name in within.keys:
            said.append(within.keys[name].help)
            within = within.keys[name].field
    return " ".join(said)
