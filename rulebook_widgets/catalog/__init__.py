"""A book is a list of games. These are the look-ups across it."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from ..rules.errors import BadInput
from ..rules.rulings import Setting
from ..rules.words import choose
from .home import IN_BROWSER, PACKAGE, game_modules
from .manifest import Game
from .wording import Erratum, Rule

if TYPE_CHECKING:
    from ..views.view import View

T = TypeVar("T")
#: The manifest of the widgets that serve any game. Like a game's, it is loaded by its name.
_FOR_ANY_GAME = f"{PACKAGE.name}.views.common"


class Book:
    """Some games, in reading order. No two may share a name, a rule id, a setting or a widget."""

    def __init__(self, *games: Game) -> None:
        self.games = _apart("game", ((game.title, game.name, game) for game in games))

    def check(self) -> None:
        """Raise `BadInput` if two games clash."""
        _ = self.cited, self.settings, self.widgets

    def game(self, name: object) -> Game:
        """A game by name."""
        return self.games[choose(name, self.games, "game")]

    @cached_property
    def settings(self) -> dict[str, Setting]:
        """Every switch and named number."""
        games = self.games.values()
        named = ((game.name, *pair) for game in games for pair in game.table.settings.items())
        return _apart("setting", named)

    @cached_property
    def cited(self) -> dict[str, tuple[Game, Rule | Erratum]]:
        """Every rule and erratum by id, with its game."""
        cited: list[tuple[str, str, tuple[Game, Rule | Erratum]]] = []
        for game in self.games.values():
            cited += ((game.name, rule.id, (game, rule)) for rule in game.rules)
            cited += ((game.name, erratum.id, (game, erratum)) for erratum in game.errata)
        return _apart("rule id", cited)

    def entry(self, id: object) -> tuple[Game, Rule | Erratum]:
        """A rule or erratum by id, with its game."""
        return self.cited[choose(id, self.cited, "rule id")]

    @cached_property
    def widgets(self) -> dict[str, str]:
        """The name of each widget's game, which is empty for one that serves any game."""
        owners = ("", *self.games)
        named = ((each or "the book", name, each) for each in owners for name in self.views(each))
        return _apart("widget", named)

    @cached_property
    def classes(self) -> dict[str, str]:
        """The name of each widget, by the name of its class."""
        return {class_name(name): name for name in sorted(self.widgets)}

    def views(self, owner: str) -> Mapping[str, "type[View[Any]]"]:
        """A game's views or, for an empty name, those that serve any game."""
        return self.game(owner).widgets if owner else import_module(_FOR_ANY_GAME).WIDGETS


def book() -> Book:
    """The book that is being read. In a browser, it has only the games that the page needs."""
    return _book_of(game_modules())


@cache
def _book_of(modules: tuple[str, ...]) -> Book:
    return Book(*map(_game_in, modules))


def _game_in(module: str) -> Game:
    """The `GAME` of a listed module."""
    if IN_BROWSER or module.startswith(f"{PACKAGE.name}."):
        game: Game = import_module(module).GAME
        return game
    from .loading import load_game

    return load_game(module)


def class_name(widget: str) -> str:
    """`TugOfWar`, for the widget `tug-of-war`."""
    return widget.title().replace("-", "")


def _apart(what: str, entries: Iterable[tuple[str, str, T]]) -> dict[str, T]:
    """Entries, each given with its owner and its name, by name."""
    owners: dict[str, str] = {}
    found = {}
    for owner, name, entry in entries:
        if name in owners:
            raise BadInput(
                f"The {what} {name!r} is used twice, by {owners[name]} and by {owner}. Rename one."
            )
        owners[name], found[name] = owner, entry
    return found
