"""Import a designer's game from the book's folder, and say plainly why if it cannot be."""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from ..rules.errors import BadInput
from .home import CONFIG, book_root
from .manifest import Game
from .mistakes import Slip, Slipped, explain
from .sources import file_of

_loading: set[str] = set()


def load_game(module: str) -> Game:
    """The `GAME` of a module that `_config.yml` lists."""
    root, top, file = book_root(), module.partition(".")[0], file_of(module)
    if file is None:
        name = module.replace(".", "/")
        raise BadInput(f"{CONFIG} lists the game {module}, and {root} has no {name}.py.")
    # Last, so that no file of the book's can stand in for a library.
    if str(root) not in sys.path:
        sys.path.append(str(root))
    if (own := file_of(top)) and _is_taken(top, own):
        said = f"Python already has a module named {top}. Rename this one, here and in {CONFIG}."
        raise Slipped(Slip(own, 0, said))
    try:
        loaded = _imported(module)
    except Exception as error:
        if slip := explain(error):
            raise Slipped(slip) from None
        raise
    if not isinstance(game := getattr(loaded, "GAME", None), Game):
        raise Slipped(Slip(file, 0, "A game's file must end with GAME = Game(...)."))
    return game


def _imported(module: str) -> ModuleType:
    if module in _loading:
        raise BadInput(
            "This asks for the book, which is still loading this file. "
            "A game's file needs only: from rulebook_widgets import author as rb"
        )
    # Python would take old bytecode for current after a quick edit that kept the file's length.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    _loading.add(module)
    try:
        return import_module(module)
    finally:
        _loading.discard(module)
        sys.dont_write_bytecode = before


def _is_taken(name: str, own: Path) -> bool:
    """Whether importing a name would give some other module than the book's own."""
    found = find_spec(name)
    return name in sys.stdlib_module_names or found is None or found.origin != str(own)
