"""An answer that says why, and the ways in which a rule passes one on."""

import reprlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from .drawn import Drawn
from .errors import IllegalPlay

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
_BRIEF = reprlib.Repr()
_BRIEF.maxother = _BRIEF.maxstring = 60


@dataclass(frozen=True, repr=False)
class Verdict(Drawn, Generic[T_co]):
    """A value, the id of the rule that decided it, and the reason in a sentence.

    `also` names the other rules that the answer leaned on. A verdict is as true as its value, so
    `if hits(...)` means what it says.
    """

    value: T_co
    rule: str
    reason: str
    also: tuple[str, ...] = ()

    @property
    def rules(self) -> tuple[str, ...]:
        """Every rule behind the answer, the deciding one first."""
        return tuple(dict.fromkeys((self.rule, *self.also)))

    def __bool__(self) -> bool:
        return bool(self.value)

    def __str__(self) -> str:
        return f"{self.reason} ({', '.join(self.rules)})"

    def __repr__(self) -> str:
        return f"<Verdict {_BRIEF.repr(self.value)} by {', '.join(self.rules)}>"


@dataclass(frozen=True)
class Played(Generic[T]):
    """The position `after` a play, and what happened. A game may add fields of its own."""

    after: T
    events: tuple[Verdict[object], ...]


def require(allowed: Verdict[T]) -> Verdict[T]:
    """A verdict that says yes. One that says no refuses the play, with its rule and its reason."""
    if not allowed:
        raise IllegalPlay(allowed.rule, allowed.reason)
    return allowed


def restated(value: T, found: Verdict[object]) -> Verdict[T]:
    """Another value, for the same reason and under the same rules."""
    return Verdict(value, found.rule, found.reason, found.also)


def joined(value: T, parts: Iterable[Verdict[object]], rule: str = "") -> Verdict[T]:
    """One verdict that gives the reasons of several, in order, and cites all of their rules.

    The deciding `rule` is the first part's, unless another is named.
    """
    found = list(parts)
    cited = [each for part in found for each in part.rules]
    deciding = rule or cited[0]
    others = tuple(each for each in dict.fromkeys(cited) if each != deciding)
    reason = " ".join(part.reason for part in found if part.reason)
    return Verdict(value, deciding, reason, others)
