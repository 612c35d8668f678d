"""The rulings sheet: each switch, and what each of its values would change."""

from ...catalog.manifest import Game
from ...examples import library
from ...examples.check import impact
from ...rules.rulings import Rulings
from ...rules.words import counted
from ...views import controls, passages
from ...views.markup import Markup, h, join


def switches(game: Game) -> Markup:
    """Each switch as a choice, with what each answer would change."""
    return join(
        passages.choice(game, name, {value: _effect(game, name, value) for value in switch.values})
        for name, switch in game.table.switches.items()
    )


def _effect(game: Game, name: str, value: str) -> Markup:
    changed = impact(library.of_games((game.name,)).values(), Rulings.of({name: value}))
    if not changed:
        return h("p", "No example would change.", class_="rb-hint")
    files = {problem.example.file for problem in changed}
    count = f"{counted(len(changed), 'change')} in {counted(len(files), 'example')}"
    if value == game.table.switches[name].default:
        count += " written for another answer"
    return controls.fold(count, passages.breakages(changed), key=value)
