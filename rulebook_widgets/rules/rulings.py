"""What a table may change: the switches, and the games' named numbers."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from .errors import BadInput
from .words import choose, filled, fold, quoted, whole


@dataclass(frozen=True)
class Number:
    """One of a game's numbers, its rule, and the range in which a designer may try others.

    One that is `quoted_only` stands in a sentence, and decides nothing.
    """

    value: int
    rule: str
    low: int = 0
    high: int = 999
    quoted_only: bool = False


@dataclass(frozen=True)
class Lacking:
    """A number that the sources do not give. The book has no value for it, but a table may."""

    rule: str
    low: int = 0
    high: int = 999


@dataclass(frozen=True)
class Switch:
    """A ruling that the reader may change. `values` explains each choice, the default first."""

    rule: str
    question: str
    values: Mapping[str, str]

    @property
    def default(self) -> str:
        """The book's own choice."""
        return next(iter(self.values))


Setting: TypeAlias = Switch | Number | Lacking
Entry: TypeAlias = tuple[str, str | int]


@dataclass(frozen=True, init=False)
class Rulings:
    """Chosen switches and changed numbers, from a mapping or from pairs of a name and a value."""

    entries: tuple[Entry, ...] = ()

    def __init__(self, entries: "RulingsLike | Iterable[Entry]" = ()) -> None:
        object.__setattr__(self, "entries", _checked(entries, None).entries)

    @classmethod
    def of(cls, given: "RulingsLike") -> "Rulings":
        """Check a mapping such as `{"rotation": "blind", "greatsword.damage": 30}`."""
        return _checked(given, None)

    @cached_property
    def _named(self) -> Mapping[str, str | int]:
        return dict(self.entries)

    def __or__(self, other: "RulingsLike") -> "Rulings":
        """These rulings, with the other's on top."""
        return already_checked(dict(self.entries + Rulings.of(other).entries).items())

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    def __bool__(self) -> bool:
        return bool(self.entries)

    def __str__(self) -> str:
        return ", ".join(f"{name}={value}" for name, value in self)


def already_checked(entries: Iterable[Entry]) -> Rulings:
    """Rulings from entries that are known to be good, with no search of the games' tables."""
    made = object.__new__(Rulings)
    object.__setattr__(made, "entries", tuple(sorted(entries)))
    return made


RulingsLike: TypeAlias = Rulings | Mapping[str, object] | None
DEFAULT = already_checked(())


@dataclass(frozen=True, eq=False)
class Table:
    """One game's numbers and switches. Rules read them here, under the rulings in force."""

    numbers: Mapping[str, Number]
    switches: Mapping[str, Switch]
    lacking: Mapping[str, Lacking] = field(default_factory=dict)

    @cached_property
    def settings(self) -> dict[str, Setting]:
        """Its switches and then its numbers, by name."""
        if both := self.switches.keys() & self.numbers.keys():
            raise BadInput(f"{min(both)!r} is both a switch and a number. Rename one.")
        return {**self.switches, **self.numbers, **self.lacking}

    def checked(self, rulings: RulingsLike) -> Rulings:
        """As `Rulings.of`, but a name of this game's loads no other game."""
        return rulings if isinstance(rulings, Rulings) else _checked(rulings, self)

    def number(self, name: str, rulings: RulingsLike) -> int:
        """A named number: the designer's, if it was changed."""
        return int(self.checked(rulings)._named.get(name, self.numbers[name].value))

    def supplied(self, name: str, rulings: RulingsLike) -> int | None:
        """A number that the sources lack, if it has been given a value."""
        value = self.checked(rulings)._named.get(name) if name in self.lacking else None
        return None if value is None else int(value)

    def switch(self, name: str, rulings: RulingsLike) -> str:
        """The value that a switch is set to."""
        return str(self.checked(rulings)._named.get(name, self.switches[name].default))

    def changed(self, rulings: RulingsLike) -> Rulings:
        """Only the entries that belong to this game and differ from its defaults."""
        defaults: dict[str, object] = dict.fromkeys(self.lacking)
        defaults |= {name: switch.default for name, switch in self.switches.items()}
        defaults |= {name: number.value for name, number in self.numbers.items()}
        return already_checked((n, v) for n, v in self.checked(rulings) if defaults.get(n, v) != v)


def numbered(sentence: str, table: Table, rulings: RulingsLike = None) -> str:
    """The sentence with a table's numbers written in.

    `{draw.cards|one card|# cards}` has a wording for 1, and one for any other number. Of three
    wordings, the first is for 0.
    """

    def worded(placeholder: str) -> str:
        name, *wordings = placeholder.split("|")
        number = table.number(choose(name, table.numbers, "number"), rulings)
        if not wordings:
            return str(number)
        *special, other = wordings
        wording = dict(zip((1, 0), reversed(special), strict=False)).get(number, other)
        return wording.replace("#", str(number))

    return filled(sentence, worded)


def _checked(given: Any, own: Table | None) -> Rulings:
    if isinstance(given, Rulings):
        return given
    if given is None:
        return DEFAULT
    try:
        by_name = dict(given)
    except (TypeError, ValueError):
        raise BadInput(f"Rulings are a mapping of names to values, not {quoted(given)}.") from None
    entries: dict[str, str | int] = {}
    for typed, value in by_name.items():
        name, setting = _setting(typed, own)
        if isinstance(setting, Switch):
            # A switch's value may be a figure, which a caller will not think to quote.
            value = str(value) if isinstance(value, int) else value
            entries[name] = choose(value, setting.values, f"{name} value")
        else:
            entries[name] = whole(value, f"the number {name}", setting.low, setting.high)
    return already_checked(entries.items())


def _setting(typed: object, own: Table | None) -> tuple[str, Setting]:
    """The setting that a name means. The asking game's own settings need no book."""
    if own and isinstance(typed, str) and (name := fold(typed)) in own.settings:
        return name, own.settings[name]
    from ..catalog import book  # Here, because the book imports the rules.

    known = book().settings | (own.settings if own else {})
    meant = choose(typed, known, "ruling or number")
    return meant, known[meant]
