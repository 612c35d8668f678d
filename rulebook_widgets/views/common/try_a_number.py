"""Change a game's numbers, and see every claim that breaks. The change goes no further."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Annotated

from ...catalog import book
from ...catalog.home import IN_BROWSER
from ...examples import library
from ...examples.check import impact, watching
from ...examples.example import Example
from ...examples.replay import Problem
from ...rules.errors import BadInput
from ...rules.inputs import Limit
from ...rules.rulings import Rulings
from ...rules.words import choose, counted, whole
from .. import controls, passages
from ..markup import Markup, h
from ..view import Action, Notice, View


@dataclass(frozen=True)
class State:
    """`number` is the name of the one in hand, and `changes` has a name and a value for each."""

    number: str
    changes: Annotated[tuple[tuple[str, int], ...], Limit(0, 200)] = ()


@dataclass(frozen=True)
class TryANumber(View[State]):
    """The numbers of the game named by `part`, against all of its examples."""

    part: str

    title = "Try a number"
    budget = 0
    switches = ()
    fixed = True

    @property
    def game(self) -> str:
        return book().game(self.part).name

    @property
    def heading(self) -> str:
        return book().game(self.part).title

    def start(self) -> State:
        return State(next(iter(book().game(self.part).table.numbers)))

    def check(self, state: State) -> None:
        numbers = book().game(self.part).table.numbers
        for name in (state.number, *dict(state.changes)):
            if choose(name, numbers, "number") != name:
                raise BadInput(f"Write {name!r} exactly as the table names it.")
        Rulings.of(dict(state.changes))

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        table, changes = book().game(self.part).table, dict(state.changes)
        if action.name == "value":
            name, typed = action.read(tuple[str, str])
            changes[choose(name, table.numbers, "number")] = whole(typed, name)
        elif action.name == "step":
            changes[state.number] = table.number(state.number, changes) + action.read(int)
        elif action.name == "restore":
            changes.pop(action.read(str), None)
        else:
            return super().update(state, action, rulings)
        kept = tuple((name, int(value)) for name, value in table.changed(changes))
        return replace(state, changes=kept), None

    def render(self, state: State, rulings: Rulings) -> Markup:
        table, tried = book().game(self.part).table, Rulings.of(dict(state.changes))
        number, value = table.numbers[state.number], table.number(state.number, tried)
        names = {
            name: f"{name} = {known.value}{' (quoted only)' if known.quoted_only else ''}"
            for name, known in table.numbers.items()
        }
        broken = _broken(self.game, tried)
        if not tried:
            said = controls.verdict("Nothing is changed", "Pick a number, and give it a new value.")
        elif broken:
            examples = counted(len({problem.example.file for problem in broken}), "example")
            headline = counted(len(broken), "claim breaks", "claims break")
            said = controls.verdict(headline, f"With {tried}, in {examples}.", tone="bad")
        else:
            watched = " ".join(_watching(self.game, name) for name, _ in tried)
            said = controls.verdict("Nothing breaks", f"With {tried}, every claim holds. {watched}")
        changes = [
            h(
                "li",
                h("span", h("b", name), f" from {table.numbers[name].value} to {new}"),
                controls.button("Put back", "restore", name, aria_label=f"Put back {name}"),
            )
            for name, new in tried
        ]
        return h(
            "div",
            controls.select("Number", names, state.number, **controls.act("set", "number")),
            controls.row(
                controls.field(
                    f"New value ({number.low} to {number.high})",
                    value,
                    **controls.act("value", state.number),
                ),
                controls.button("−", "step", -1, disabled=value <= number.low, aria_label="Less"),
                controls.button("+", "step", 1, disabled=value >= number.high, aria_label="More"),
            ),
            controls.hint("It belongs to rule", controls.cite(number.rule), "."),
            said,
            changes and h("ul", changes, class_="rb-list"),
            h("div", passages.breakages(broken), data_result=True),
            class_="rb-stack",
        )


@cache
def _examples(game: str) -> list[Example]:
    return list(library.of_games((game,)).values())


@cache
def _watching(game: str, name: str) -> str:
    return watching(_examples(game), name)


@lru_cache(maxsize=32)
def _broken(game: str, tried: Rulings) -> list[Problem]:
    # A page draws each widget once ahead of any tap, and that is when to read the examples.
    found = impact(_examples(game), tried) if tried or IN_BROWSER else []
    return found if tried else []
