"""What a file claims of a step, beside what the rules make of it."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from fractions import Fraction

from ..rules.chances import percent
from ..rules.errors import BadInput
from ..rules.verdict import Verdict
from ..rules.words import choose, fold
from .fields import percentage
from .nodes import Entries, Mistakes

Facts = Mapping[str, Verdict[object]]


@dataclass(frozen=True)
class Claim:
    """What a file says of a fact, beside what the rules make of it."""

    step: int
    line: int
    subject: str
    claimed: str
    computed: str
    holds: bool
    verdict: Verdict[object]
    #: Whether the source's page prints it.
    printed: bool = False

    @property
    def failure(self) -> str:
        """What to say if it fails: the step, both values and the rule."""
        values = f"claimed {self.claimed}, computed {self.computed}"
        return f"step {self.step}: {self.subject}: {values}. {self.verdict}"


def written(value: object) -> str:
    """A fact's value as a transcript writes it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | str):
        return str(value)
    if isinstance(value, Mapping):
        return ", ".join(sorted(f"{k}: {written(v)}" for k, v in value.items())) or "none"
    if isinstance(value, Set):
        return ", ".join(sorted(map(written, value))) or "none"
    if isinstance(value, tuple | list):
        return ", ".join(map(written, value)) or "none"
    return "unknown" if value is None else str(value)


def claimed_in(
    expected: Entries, facts: Facts, mistakes: Mistakes
) -> Iterator[tuple[int, str, object]]:
    """Each claim under `expect`: its line, the dotted name of its fact, and its value."""
    # A large position has thousands of facts, so only those of the claimed subjects are folded.
    subjects = {fold(key.partition(".")[0]) for key in expected}
    names = {fold(name): name for name in facts if fold(name.partition(".")[0]) in subjects}

    def under(entries: Entries, prefix: str) -> Iterator[tuple[int, str, object]]:
        for key, value in entries.items():
            line, path = entries.line_of(key), prefix + key
            if fold(path) in names or not isinstance(value, Entries):
                yield line, names.get(fold(path), path), value
            elif value:
                yield from under(value, path + ".")
            else:
                mistakes.add(line, f"Nothing is claimed of {path!r}.")

    return under(expected, "")


def settled(name: str, facts: Facts) -> Verdict[object]:
    """The fact that a claim is about, or an error if it cannot be claimed."""
    try:
        fact = facts[name if name in facts else choose(name, facts, "fact")]
    except BadInput as error:
        raise BadInput(f"This step does not settle that. {error}") from error
    if fact.value is None:
        raise BadInput(f"{name} is an unknown amount, so it cannot be claimed. {fact.reason}")
    return fact


def claim_of(step: int, line: int, subject: str, claimed: object, fact: Verdict[object]) -> Claim:
    if isinstance(fact.value, Set) and isinstance(claimed, tuple | list | Set):
        claimed = frozenset(claimed)
    computed, holds = written(fact.value), _comparable(claimed) == _comparable(fact.value)
    if isinstance(fact.value, Fraction) and (share := percentage(claimed)) is not None:
        # A percentage is right if it is exact, or if it is rounded as the book rounds it.
        computed = percent(fact.value)
        holds = share in (fact.value, percentage(computed))
    return Claim(step, line, subject, written(claimed), computed, holds, fact)


def _comparable(value: object) -> object:
    if isinstance(value, Mapping):
        return {fold(str(key)): _comparable(item) for key, item in value.items()} or "none"
    if isinstance(value, Set):
        return {_comparable(item) for item in value} or "none"
    if isinstance(value, tuple | list):
        return tuple(map(_comparable, value)) or "none"
    word = fold(written(value))
    return {"true": "yes", "false": "no"}.get(word, word)
