"""`ask` in an example file: put one of the game's public questions, and claim its answer."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from inspect import isfunction, signature
from typing import Any

from ..catalog import book
from ..rules.errors import BadInput
from ..rules.rulings import Rulings
from ..rules.verdict import Verdict, restated
from ..rules.words import choose, listed
from .fields import NAME, Field, Key, ListOf, MapOf, Record
from .nodes import Entries

MOST_QUESTIONS = 200
_QUESTION = {
    "question": Key(NAME, "A public function of the game's rules.", required=True),
    "with": Key(MapOf(Field()), "Its arguments, by name."),
    "part": Key(NAME, "One attribute of the answer, in place of the whole."),
    "gives": Key(Field(), "Claims what the answer is."),
}
ASK = Key(
    ListOf(Record(_QUESTION), MOST_QUESTIONS),
    "Questions to put to the rules, apart from the position.",
)


@cache
def questions(game: str) -> dict[str, Callable[..., object]]:
    """The public functions of a game's rules."""
    if not (code := book().game(game).code):
        return {}
    rules = import_module(code)
    public = {name: getattr(rules, name) for name in getattr(rules, "__all__", ())}
    return {name: value for name, value in public.items() if isfunction(value)}


def answer(game: str, asked: Entries, rulings: Rulings) -> Verdict[object]:
    """The verdict that one entry of `ask` gets."""
    name = choose(asked["question"], questions(game), "question")
    function = questions(game)[name]
    takes = signature(function).parameters
    known = [each for each in takes if each != "rulings"]
    given: dict[str, Any] = {
        choose(key, known, f"argument of {name}"): value
        for key, value in asked.get("with", {}).items()
    }
    if absent := [k for k in known if k not in given and takes[k].default is takes[k].empty]:
        raise BadInput(f"{name} needs {listed(map(repr, absent))}.")
    found = function(**given, rulings=rulings) if "rulings" in takes else function(**given)
    if not isinstance(found, Verdict):
        raise BadInput(f"{name} gives no verdict, so a file cannot ask it.")
    if "part" not in asked or found.value is None:
        return found
    value = found.value
    parts = [each for each in dir(value) if each[0] != "_" and not callable(getattr(value, each))]
    part = getattr(value, choose(asked["part"], parts, "part of the answer"))
    return part if isinstance(part, Verdict) else restated(part, found)
