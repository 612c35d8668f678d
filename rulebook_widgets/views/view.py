"""What a widget is: a first state, an `update` and a `render`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from ..rules.errors import BadInput
from ..rules.inputs import Limit, decode
from ..rules.rulings import DEFAULT, Rulings
from ..rules.verdict import Verdict
from ..rules.words import choose, quoted
from .codec import encode, read_json
from .markup import Markup, compact

S = TypeVar("S")
MOST_STATE = 300_000
LONGEST_NAME = 80
#: The reader's name for a character, a map or a fight.
WorkName = Annotated[str, Limit(0, LONGEST_NAME)]


class Action(NamedTuple):
    """What the reader did: a name, and a JSON value that nobody has checked yet."""

    name: str
    value: Any = None

    def read(self, kind: Any) -> Any:
        """The value, checked as a state's field of that kind would be."""
        return decode(kind, self.value, self.name.replace("-", " "))


@dataclass(frozen=True)
class Notice:
    """A word to the reader about one action. It is never stored, linked or undone."""

    text: str
    rule: str = ""
    kind: Literal["refusal", "note"] = "refusal"


@dataclass(frozen=True)
class Opened(Generic[S]):
    """A reader's file as a state, the rulings that it was played under, and a word about it."""

    state: S
    rulings: Rulings
    said: str


@dataclass(frozen=True)
class View(ABC, Generic[S]):
    """A widget. Subclass it as a frozen dataclass, whose fields are the author's options.

    `S` is a frozen dataclass of the reader's inputs, never of results; `codec.decode` says what it
    may hold. Any method may raise `RulebookError`: the reader sees its message and the state stays
    as it was.
    """

    #: The heading above the widget.
    title: ClassVar[str]
    #: Every state must be precomputed: the build fails if one is not.
    whole: ClassVar[bool] = False
    #: How many bytes of precomputed frames the site may ship, before compression.
    budget: ClassVar[int] = 40_000
    #: What the reader makes with it, such as "map". A game has a list of each kind.
    keeps: ClassVar[str] = ""
    #: The field of its state, a `WorkName`, that holds the reader's name for the work.
    name_field: ClassVar[str] = ""
    #: It reopens where it was left, though it makes nothing worth a list: a puzzle.
    remembered: ClassVar[bool] = False
    #: The view plays under rulings of its own, whatever the table has chosen.
    fixed: ClassVar[bool] = False

    @property
    def game(self) -> str:
        """The game that its options choose. One that a game's manifest lists need not say."""
        return ""

    @property
    def heading(self) -> str:
        """The title, for a view whose options decide it."""
        return self.title

    @property
    def switches(self) -> tuple[str, ...] | None:
        """The switches that can change what it shows, if not all. Fewer keep more frames usable."""
        return None

    @property
    def default_id(self) -> str:
        """The id that it takes if it is given none, where that is not the widget's name."""
        return ""

    @classmethod
    def prepared(cls, settings: dict[str, Any]) -> dict[str, Any]:
        """An author's settings, with anything read in that a browser could not reach."""
        return settings

    @abstractmethod
    def start(self) -> S:
        """The first state."""

    @abstractmethod
    def render(self, state: S, rulings: Rulings) -> Markup:
        """The state as HTML, with exactly one `controls.verdict` in it."""

    def verdict(self, state: S, rulings: Rulings) -> Verdict[object] | None:
        """The rules' answer that `render` shows, if it shows one. It is the widget's `verdict`."""
        return None

    def update(self, state: S, action: Action, rulings: Rulings) -> tuple[S, Notice | None]:
        """The state after an action. Here: `set`, `nudge` or `toggle`, or the name of a field."""
        if action.name in vars(state):
            return self.changed(state, {action.name: action.value}), None
        if action.name == "toggle":
            name = choose(action.value, vars(state), "field")
            return self.changed(state, {name: not getattr(state, name)}), None
        if action.name not in ("set", "nudge"):
            raise BadInput(f"This widget has no action {quoted(action.name)}.")
        if not isinstance(action.value, list) or len(action.value) != 2:
            raise BadInput(f"The action {action.name!r} takes a field and a value.")
        name, value = choose(action.value[0], vars(state), "field"), action.value[1]
        if action.name == "nudge":
            value = decode(int, encode(getattr(state, name)), name) + decode(int, value, name)
        return self.changed(state, {name: value}), None

    def check(self, state: S) -> None:
        """Raise `BadInput` for a state whose fields are each valid but do not go together."""
        return

    def plays_under(self, state: S, rulings: Rulings) -> Rulings:
        """The rulings that a frame is drawn under. A `fixed` view may give its own."""
        return DEFAULT if self.fixed else rulings

    def precompute(self, state: S, offered: list[Action]) -> Iterable[Action]:
        """Which actions to work out at build time, given those in the state's markup."""
        return offered

    def given_name(self, state: S) -> str:
        """What the reader has called the work, if anything."""
        return " ".join(getattr(state, self.name_field).split()) if self.name_field else ""

    def label(self, state: S) -> str:
        """For a view that `keeps`: what to call work with no name, or nothing if it holds no work.

        The first change that has a name or a label starts an entry in the reader's list.
        """
        return ""

    def begins(self, state: S, action: Action, rulings: Rulings) -> bool:
        """Whether an action puts the work aside for another. The saved entry stays as it is."""
        return False

    def outcomes(self, state: S, rulings: Rulings) -> Mapping[str, str]:
        """What play has led to, such as `{"Gorm's damage": "130"}`.

        A reader is told which of these would change before saved work takes other rulings.
        """
        return {}

    def opened(self, file: str, data: bytes, rulings: Rulings) -> Opened[S]:
        """What is in a file of the kind that `export` writes. It starts a new entry."""
        raise BadInput(f"{file} is not something that this widget can open.")

    def carried(self, state: S) -> tuple[S, Rulings]:
        """A state without any rulings that an older format stored inside it, and those rulings."""
        return state, DEFAULT

    def export(self, state: S, rulings: Rulings) -> tuple[str, str]:
        """The name and text of the file that a `controls.download` button saves."""
        raise BadInput("This widget has nothing to download.")

    def strip(self, state: S) -> list[S]:
        """The states to print side by side, for a view that tells a story."""
        return []

    def limits(self, state: S) -> Mapping[str, tuple[int, int]]:
        """The range of any field that depends on the options, for a linked slider."""
        return {}

    def changed(self, state: S, values: Mapping[str, object]) -> S:
        """The state with some fields replaced by JSON values, each of them checked."""
        return self._checked(encode(state) | dict(values))

    def dump(self, state: S) -> str:
        """The state as the opaque text that JavaScript carries."""
        return compact(encode(state))

    def load(self, text: str) -> S:
        """A state from a link, from storage or from a trait."""
        if len(text) > MOST_STATE:
            raise BadInput(f"The position is over the limit of {MOST_STATE:,} characters.")
        return self._checked(read_json(text, "the position"))

    def _checked(self, data: object) -> S:
        state: S = decode(type(self.start()), data)
        self.check(state)
        return state
