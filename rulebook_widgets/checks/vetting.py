"""Find the slips in a book's games before a reader does, and say where each one is."""

from collections.abc import Callable, Iterable

from ..catalog import book
from ..catalog.manifest import Game
from ..catalog.mistakes import Slip, Slipped
from . import declarations, playing

#: Random moves are shared among a book's widgets, so that a large book is still quick to check.
_MOVES, _FEWEST_MOVES = 80, 5


def vet(thorough: bool = False) -> None:
    """Raise `Slipped` with all that is wrong.

    One example of each game is replayed. If `thorough`, all are, and each widget is played.
    """
    # A slip in the declarations would show again, less plainly, in play.
    settle(declarations.slips)
    book().check()
    widgets = sum(len(game.widgets) + len(game.puzzles) for game in book().games.values())
    moves = max(_MOVES // max(widgets, 1), _FEWEST_MOVES) if thorough else 0
    settle(lambda game: playing.slips(game, moves))


def settle(slips_of: Callable[[Game], Iterable[Slip]]) -> None:
    """Raise `Slipped` with all that one check finds in the book's games."""
    if slips := {slip for game in book().games.values() for slip in slips_of(game)}:
        raise Slipped(*sorted(slips))
