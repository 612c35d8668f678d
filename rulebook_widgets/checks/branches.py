"""Which lines and branches of the rules the book's examples run, by coverage.py.

`python -m rulebook_widgets.checks.branches [GAME]` lists the branches that no example takes.
"""

import ast
import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import decode_source, find_spec
from pathlib import Path

from ..catalog import book
from ..catalog.home import PACKAGE, environment, game_modules
from ..catalog.manifest import Game
from ..catalog.sources import game_files
from ..examples import library

# A branch that turns nonsense down, or only shows a value, decides no outcome.
_LEFT_OUT = (
    r"raise (BadInput|UnknownName)\b",
    r"def __(repr|dir)__",
    r"if TYPE_CHECKING:",
)


@dataclass(frozen=True)
class Coverage:
    """One file: the lines that never ran, the branches never taken, and those that were."""

    unrun: frozenset[int]
    untaken: tuple[tuple[int, int], ...]
    taken: tuple[tuple[int, int], ...]


def sources(game: Game) -> list[Path]:
    """The files of the module or package that holds a game's rules."""
    spec = find_spec(game.code) if game.code else None
    if spec is None or spec.origin is None:
        return []
    file = Path(spec.origin).resolve()
    if not spec.submodule_search_locations:
        return [file]
    imported = {path.resolve() for path in game_files(game).values()}
    return sorted(imported.intersection(file.parent.glob("*.py")))


@cache
def _measured() -> dict[Path, Coverage]:
    """Replay the published examples in a new process, where nothing is imported or cached."""
    folders = {str(path.parent) for game in book().games.values() for path in sources(game)}
    examples = [str(path) for path in library.published().values()]
    if not (folders and examples):
        return {}
    with tempfile.TemporaryDirectory(prefix="rulebook-coverage-") as scratch:
        settings, report = Path(scratch, "settings.toml"), Path(scratch, "report.json")
        settings.write_text(
            f"[tool.coverage.run]\nbranch = true\nsource = {_toml(sorted(folders))}\n"
            f"[tool.coverage.report]\nignore_errors = true\nexclude_lines = {_toml(_LEFT_OUT)}\n",
            "utf-8",
        )
        coverage = [sys.executable, "-m", "coverage"]
        shared = [f"--rcfile={settings}", f"--data-file={Path(scratch, 'data')}"]
        # Given files, `check` plays no widget, which would run lines that no example does.
        run = ["run", *shared, "-m", PACKAGE.name, "check", *examples]
        for command in (run, ["json", *shared, "-o", str(report)]):
            subprocess.run(
                [*coverage, *command],
                cwd=PACKAGE.parent,
                env=environment(),
                capture_output=True,
                check=False,
            )
        files = json.loads(report.read_text("utf-8"))["files"]
    return {
        (PACKAGE.parent / name).resolve(): Coverage(
            frozenset(found["missing_lines"]),
            tuple(map(tuple, found["missing_branches"])),
            tuple(map(tuple, found["executed_branches"])),
        )
        for name, found in files.items()
    }


def _toml(texts: Sequence[str]) -> str:
    """A list for coverage.py's settings, where `$` would begin a variable."""
    return json.dumps(texts, ensure_ascii=False).replace("$", "$$")


def coverage_of(game: Game) -> dict[Path, Coverage]:
    """The coverage of each of a game's files, except the one that checks its input."""
    measured = _measured()
    files = (path for path in sources(game) if path in measured)
    return {path: measured[path] for path in files if path.name != "inputs.py"}


def taken(game: Game) -> tuple[int, int]:
    """How many of a game's deciding branches the examples take, and how many it has."""
    run, every = 0, 0
    for path, file in coverage_of(game).items():
        deciding = _deciding_lines(game, path)
        run += sum(start in deciding for start, _ in file.taken)
        every += sum(start in deciding for start, _ in (*file.taken, *file.untaken))
    return run, every


def _deciding_lines(game: Game, path: Path) -> set[int]:
    """All of a file of rules. Where it holds the widgets too, the functions that cite a rule."""
    source = path.read_bytes()
    if game.code not in game_modules():
        return set(range(1, len(source.splitlines()) + 1))
    ids = {rule.id for rule in game.rules}
    return {
        line
        for function in ast.walk(ast.parse(source))
        if isinstance(function, ast.FunctionDef)
        and any(isinstance(node, ast.Constant) and node.value in ids for node in ast.walk(function))
        for line in range(function.lineno, (function.end_lineno or 0) + 1)
    }


def main(names: list[str]) -> None:
    """Print each branch that is never taken, and the tally."""
    for game in map(book().game, names or book().games):
        for path, found in coverage_of(game).items():
            lines = decode_source(path.read_bytes()).splitlines()
            for start, end in found.untaken:
                goal = f"line {end}" if end > 0 else "the end"
                print(f"{path.name}:{start} never goes to {goal}: {lines[start - 1].strip()}")
        print("{}: {} of {} branches".format(game.name, *taken(game)))


if __name__ == "__main__":
    main(sys.argv[1:])
