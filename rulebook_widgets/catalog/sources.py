"""The files that a book is made from. Nothing here runs a game's code."""

from pathlib import Path

from . import book
from .home import PACKAGE, book_root, game_modules
from .imports import imports_of
from .manifest import Game


def game_files(game: Game) -> dict[str, Path]:
    """A game's Python, by its path under `sys.path`.

    That is its listed module, its `code`, and whatever those import from the book's folder.
    """
    listed = dict(zip(book().games.values(), game_modules(), strict=True))
    return _with_imports([listed[game], game.code] if game.code else [listed[game]])


def book_files() -> dict[str, Path]:
    """The Python of the listed modules, and whatever those import from the book's folder."""
    return _with_imports(list(game_modules()))


def _with_imports(modules: list[str]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for module in modules:
        if module.startswith(f"{PACKAGE.name}."):
            # The package's own games are whole folders.
            paths = PACKAGE.parent.joinpath(*module.split(".")).rglob("*.py")
            found |= {path.relative_to(PACKAGE.parent).as_posix(): path for path in paths}
        else:
            _follow(module, found)
    return dict(sorted(found.items()))


def file_of(module: str) -> Path | None:
    """A module's file in the book's folder, if it has one."""
    stem = module.replace(".", "/")
    files = (book_root() / stem / "__init__.py", book_root() / f"{stem}.py")
    return next(filter(Path.is_file, files), None)


def _follow(module: str, found: dict[str, Path]) -> None:
    """Add a module's file, those of the packages around it, and all that they import there."""
    if package := module.rpartition(".")[0]:
        _follow(package, found)
    file = file_of(module)
    if file and file not in found.values():
        name = file.relative_to(book_root()).as_posix()
        found[name] = file
        for each in imports_of(name, file.read_bytes()):
            if each.module.partition(".")[0] != PACKAGE.name:
                _follow(each.module, found)
