"""Sums of zones that show their terms."""

from collections.abc import Sequence
from typing import NamedTuple

from ..verdict import Verdict
from .pieces import in_zones


class Term(NamedTuple):
    """One part of a sum: what it is for, the zones that it adds, and its rule."""

    label: str
    zones: int
    rule: str


def repeated(label: str, count: int, each: int, rule: str) -> list[Term]:
    """The term for some like sources, such as two bonuses. With no source there is no term."""
    if count == 0:
        return []
    return [Term(label if count == 1 else f"{label} ×{count}", count * each, rule)]


def total(terms: Sequence[Term], lead: str, nothing: str = "no zones") -> Verdict[int]:
    """The sum, which is never below 0. `lead` begins its sentence, and `nothing` stands for 0."""
    first, *rest = terms
    zones = max(0, sum(term.zones for term in terms))
    *earlier, deciding = (term.rule for term in terms)
    reason = f"{lead} {in_zones(zones) if zones else nothing}"
    if rest:
        reason += f": {first.zones} ({first.label})"
    for term in rest:
        reason += f" {'−' if term.zones < 0 else '+'} {abs(term.zones)} ({term.label})"
    return Verdict(zones, deciding, f"{reason}.", tuple(earlier))
