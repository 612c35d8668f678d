"""Which of a book's files go in which of the browser's archives, and what they import."""

import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from ...catalog import book, home, sources
from ...catalog.home import PACKAGE
from ...catalog.imports import Import, imports_of, module_of
from ...examples import library
from ...rules.errors import BadInput

#: Files by their names inside an archive.
Archive = dict[str, bytes]

_OWN = PACKAGE.name
#: The files of the package that every book's browser needs.
_MACHINERY = (
    "__init__.py",
    "author.py",
    *(f"catalog/{name}.py" for name in ("__init__", "home", "manifest", "wording")),
    "examples/*.py",
    "games/__init__.py",
    "rules/*.py",
    "views/**/*.py",
    "widgets/__init__.py",
    "widgets/browser.py",
)
_LIBRARIES = ("yaml", "icepool")
#: Standard modules that most games use, or that Python imports by a name that it works out.
_ALWAYS = {
    *("bisect", "fractions", "heapq", "itertools", "linecache", "random", "traceback", "warnings"),
    *("encodings.ascii", "encodings.latin_1", "encodings.utf_16"),
}
#: They import, but a browser's Python cannot do their work.
_USELESS = ("asyncio", "multiprocessing", "socket", "ssl", "subprocess")


def plan(games: tuple[str, ...] = ()) -> dict[str, Archive]:
    """The source for the archive `core`, and for one archive for each of some games or of all."""
    machinery = [path for pattern in _MACHINERY for path in PACKAGE.glob(pattern)]
    archives = {"core": _read(machinery, PACKAGE.parent) | _library("yaml")}
    examples = library.files()
    for game, module in zip(book().games.values(), home.game_modules(), strict=True):
        if games and game.name not in games:
            continue
        files = {name: path.read_bytes() for name, path in sources.game_files(game).items()}
        if any(_top(each.module) == "icepool" for _, each in _imports(files)):
            files |= _library("icepool")
        for name in library.of_games((game.name,)):
            inside = examples[name].relative_to(home.book_root()).as_posix()
            files[inside] = library.public_text(examples[name]).encode()
        archives[f"game-{game.name}"] = files | {f"{_OWN}/{home.ARRIVED}/{module}": b""}
    return archives


def standard_imports(archives: dict[str, Archive]) -> tuple[list[str], bool]:
    """The standard modules that the archives import, and whether to ship the rest of the library.

    The rest is for an author's game that uses a module which the package does not. Such a module
    may import more as it runs, and no test of ours would have seen that.
    """
    ours, authors = set(_ALWAYS), set[str]()
    for file, each in _imports({n: data for a in archives.values() for n, data in a.items()}):
        if _is_standard(each.module) and not (_top(file) in _LIBRARIES and each.late):
            (ours if _top(file) in (_OWN, *_LIBRARIES) else authors).add(each.module)
    return sorted(ours | authors), not set(map(_top, authors)) <= set(map(_top, ours))


def refuse_missing(archives: dict[str, Archive], lacking: list[str]) -> None:
    """Raise for a game's import that would fail for a reader. `lacking` are standard modules."""
    for name in sorted(archives.keys() - {"core"}):
        shipped = {module_of(file) for file in archives["core"] | archives[name]}
        for file, each in _imports(archives[name]):
            if _top(file) not in _LIBRARIES and _is_missing(each, shipped, lacking):
                raise BadInput(
                    f"{file}:{each.line}: the browser's Python has no module {each.module!r}, so "
                    "this would fail for readers. A game can import its own files, icepool, yaml "
                    "and most of the standard library."
                )


def _is_missing(wanted: Import, shipped: set[str], lacking: list[str]) -> bool:
    module = wanted.module
    if _is_standard(module):
        return not wanted.optional and (module in lacking or _top(module) in _USELESS)
    # A folder of modules needs no `__init__.py`.
    if module in shipped or any(each.startswith(f"{module}.") for each in shipped):
        return False
    # `from rulebook_widgets import show` names a module, and not just a name in one.
    file = PACKAGE.parent / f"{module.replace('.', '/')}.py"
    is_ours = _top(module) == _OWN and (file.is_file() or file.with_suffix("").is_dir())
    return is_ours or not wanted.optional


def _imports(files: Archive) -> Iterator[tuple[str, Import]]:
    for file, source in files.items():
        if file.endswith(".py"):
            yield from ((file, each) for each in imports_of(file, source))


def _is_standard(module: str) -> bool:
    return _top(module) in sys.stdlib_module_names


def _top(name: str) -> str:
    """The outermost package of a module or a file."""
    return name.replace("/", ".").partition(".")[0]


def _library(name: str) -> Archive:
    folder = Path(import_module(name).__path__[0])
    return _read(list(folder.rglob("*.py")), folder.parent)


def _read(paths: list[Path], root: Path) -> Archive:
    named = ((path.relative_to(root), path) for path in paths)
    return {name.as_posix(): path.read_bytes() for name, path in named if not home.is_hidden(name)}
