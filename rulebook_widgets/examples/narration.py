"""A story's sentences: the moment at which each is told, and the figures that it quotes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from ..rules.chances import percent
from ..rules.errors import BadInput
from ..rules.rulings import Rulings, Table
from ..rules.words import choose, filled, signed
from .claims import Facts, written
from .nodes import Entries
from .script import Moment


def sentences(part: Entries) -> list[tuple[int, str, str]]:
    """Each sentence of a `say`, after its line and its moment. Plain text names no moment."""
    say = part.get("say", "")
    if isinstance(say, str):
        return [(part.line_of("say"), "", say)]
    return [(say.line_of(moment), moment, sentence) for moment, sentence in say.items()]


def place_of(typed: str, moments: Sequence[Moment[Any]], lenient: bool) -> int:
    """Where a sentence is told. With no moment, or if `lenient` one that is gone, at the last."""
    numbers = {str(place + 1): place for place in range(len(moments))}
    if not typed or typed in numbers:
        return numbers.get(typed, -1)
    known = {m.name: place for place, m in enumerate(moments) if m.name} or numbers
    try:
        return known[choose(typed, known, "moment")]
    except BadInput as error:
        if lenient:
            return -1
        names = ", ".join(known)
        raise BadInput(f"This step has no moment {typed!r}. It has: {names}.") from error


def quote(sentence: str, facts: Facts, table: Table, rulings: Rulings, lenient: bool) -> str:
    """Fill in the numbers and facts in braces. If `lenient`, one that is gone is unknown."""

    def words(typed: str) -> str:
        try:
            return _figure(typed, facts, table, rulings)
        except BadInput:
            if lenient:
                return written(None)
            raise

    return filled(sentence, words)


def _figure(typed: str, facts: Facts, table: Table, rulings: Rulings) -> str:
    name = typed.removesuffix("%").rstrip()
    if name not in facts:
        name = choose(name, [*table.numbers, *facts], "number or fact in braces")
    value = facts[name].value if name in facts else table.number(name, rulings)
    if not typed.endswith("%"):
        return signed(value) if isinstance(value, int) and value < 0 else written(value)
    if not isinstance(value, Fraction):
        raise BadInput(f"Only a chance can take a %, and {name} is {written(value)}.")
    return percent(value)
