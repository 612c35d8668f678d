"""A fight's set-up and steps as values. Each is stored as JSON, in the words of an example file."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, lru_cache
from typing import Any

from rulebook_widgets import author as rb
from rulebook_widgets.author import Key, Record, Square
from rulebook_widgets.examples.nodes import Node
from rulebook_widgets.rules.three_step.calls import Call
from rulebook_widgets.rules.three_step.plays import Play
from rulebook_widgets.rules.words import fold
from rulebook_widgets.views.codec import read_json

from ...files import keys
from ...files.orders import WORDS, Order, orders, worded

#: What is said of one fighter, under a file's keys: `{"at": Square(3, 2), "speed": 3}`.
Traits = dict[str, Any]
Cast = dict[str, Traits]
# A file needs a cast, but a GM who has cleared theirs has none yet.
_SETUP = Record({**keys.SETUP, "cast": Key(keys.SETUP["cast"].field, "")})
_STEP = Record(keys.STEP)
#: The fields of a play that name a fighter.
_NAMING = ("who", "target", "attacker", "quarry")


class _Stored:
    """Two values are equal if they are stored alike, so that either can be a cache's key."""

    def words(self: Any) -> dict[str, Any]:
        """The value as a file has it."""
        given = {each.name: getattr(self, each.name) for each in fields(self)}
        return {key: value for key, value in given.items() if value not in (None, (), {})}

    @cached_property
    def text(self) -> str:
        """The value as it is stored."""
        return to_json(self.words())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Stored) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


@dataclass(frozen=True, eq=False)
class Setup(_Stored):
    """The board, the seed, the cast and the scenery, before anything has happened."""

    size: Square | tuple[int, int] | None = None
    seed: int | None = None
    cast: Cast = field(default_factory=dict)
    scenery: dict[str, tuple[Square, ...]] = field(default_factory=dict)

    @classmethod
    def of(cls, file: rb.Entries) -> "Setup":
        """The set-up among a file's top-level keys."""
        return cls(**{key: file[key] for key in ("size", "seed", "cast", "scenery") if key in file})

    @cached_property
    def entries(self) -> rb.Entries:
        """The set-up, checked as a file's would be."""
        entries: rb.Entries = _SETUP.read(Node.of(self.words()), "the set-up")
        entries.setdefault("cast", rb.Entries(0))
        return entries


@dataclass(frozen=True, eq=False)
class Change(_Stored):
    """What the GM does to the fighters just `before` a call, by default the step's first."""

    before: Call | None = None
    remove: tuple[str, ...] = ()
    add: Cast = field(default_factory=dict)
    correct: Cast = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.remove or self.add or self.correct)

    @cached_property
    def entries(self) -> rb.Entries:
        """The change, checked as a file's would be."""
        step = _STEP.read(Node.of({"changes": [self.words()]}), "a step")
        entries: rb.Entries = step["changes"][0]
        return entries


#: One thing in a step: a change, a play, or the name of a fighter who is marked down.
Part = Change | Order | str


@dataclass(frozen=True, eq=False)
class Step(_Stored):
    """All that is said in one step. A fighter has at most one move, turn, act and roll."""

    changes: tuple[Change, ...] = ()
    orders: tuple[Order, ...] = ()
    down: tuple[str, ...] = ()

    @classmethod
    def of(cls, entries: rb.Entries) -> "Step":
        """A file's step, without its narration and claims."""
        changes = filter(None, (Change(**change) for change in entries.get("changes", ())))
        return cls(tuple(changes), tuple(orders(entries, ())), entries.get("down", ()))

    @property
    def parts(self) -> list[Part]:
        """Everything in the step: changes, moves, turns, acts, rolls and falls, in that order."""
        plays = sorted(self.orders, key=lambda given: (WORDS.index(given.word), given.key))
        return [*self.changes, *plays, *self.down]

    def words(self) -> dict[str, Any]:
        # Steps that list their fighters in one order make a shorter link.
        step: dict[str, Any] = {"changes": [change.words() for change in self.changes]}
        for given in (part for part in self.parts if isinstance(part, Order)):
            entry = worded(given.play)[1]
            if given.call:
                entry["call"] = given.call
            plain = given.word == "move" and entry.keys() == {"to"}
            step.setdefault(given.word, {})[given.key] = entry["to"] if plain else entry
        return {word: value for word, value in (step | {"down": self.down}).items() if value}

    def without(self, word: str, *names: str) -> "Step":
        """The step without some fighters' "move", "turn", "act" or "dice"."""
        silent = {(word, fold(name)) for name in names}
        kept = (given for given in self.orders if (given.word, fold(given.key)) not in silent)
        return replace(self, orders=tuple(kept))

    def saying(self, new: Iterable[Order]) -> "Step":
        """The step with each play in place of its fighter's other of that kind."""
        by_kind = {(given.word, fold(given.key)): given for given in (*self.orders, *new)}
        return replace(self, orders=tuple(by_kind.values()))

    def renamed(self, name: Callable[[str], str]) -> "Step":
        """The step with `name(old)` wherever it names a fighter."""

        def in_order(given: Order) -> Order:
            new = {key: name(old) for key, old in names_in(given.play).items() if name(old) != old}
            play: Any = given.play
            return order_of(replace(play, **new), given.call) if new else given

        def in_change(change: Change) -> Change:
            add, correct = renamed(change.add, name), renamed(change.correct, name)
            return Change(change.before, tuple(map(name, change.remove)), add, correct)

        changes, plays = map(in_change, self.changes), map(in_order, self.orders)
        return Step(tuple(changes), tuple(plays), tuple(map(name, self.down)))


def order_of(play: Play, call: Call | None = None) -> Order:
    """A play as a step holds it. Only a move or an act can be tied to a `call`."""
    word = worded(play)[0]
    return Order(play, word, play.who, 0, call if word in ("move", "act") else None)


def names_in(play: Play) -> dict[str, str]:
    """Who makes a play, and whom it is aimed at, by field."""
    return {key: getattr(play, key) for key in _NAMING if hasattr(play, key)}


def renamed(cast: Cast, name: Callable[[str], str]) -> Cast:
    """A cast with `name(old)` for each of its names."""
    return {name(old): traits for old, traits in cast.items()}


def spoken(*plays: Play) -> str:
    """Some plays as the text of a step, which is how a button carries them."""
    return Step(orders=tuple(map(order_of, plays))).text


@lru_cache(maxsize=64)
def load_setup(text: str) -> Setup:
    """A stored set-up."""
    return Setup.of(_SETUP.read(Node.of(read_json(text, "the fight")), "the set-up"))


@lru_cache(maxsize=2048)
def load_step(text: str) -> Step:
    """A stored step."""
    return Step.of(_STEP.read(Node.of(read_json(text, "the fight")), "a step"))


def to_json(words: object) -> str:
    """A file's words as JSON, with squares and directions as text."""
    return json.dumps(words, default=str, ensure_ascii=False, separators=(",", ":"))
