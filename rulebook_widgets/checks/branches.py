"""Which lines and branches of the rules the book's examples run, by coverage.py.

`python -m rulebook_widgets.checks.branches [GAME]` lists the branches that no example takes.
"""

import ast
import io
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import cache
from importlib.util import decode_source, find_spec
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import coverage

from ..catalog import book
from ..catalog.home import book_root, game_modules, look_from
from ..catalog.manifest import Game
from ..catalog.sources import game_files
from ..examples import library
from ..examples.check import runs
from ..examples.printed import comparisons
from ..rules.rulings import DEFAULT

# A branch that turns nonsense down, or only shows a value, decides no outcome.
_LEFT_OUT = [r"raise (BadInput|UnknownName)\b", r"def __(repr|dir)__", r"if TYPE_CHECKING:"]
#: A file in coverage.py's JSON report: `missing_lines`, `missing_branches`, `executed_branches`.
Coverage = dict[str, Any]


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
    files = [path for game in book().games.values() for path in sources(game)]
    examples = list(library.published())
    if not (files and examples):
        return {}
    with ProcessPoolExecutor(1, get_context("spawn"), look_from, (book_root(),)) as process:
        return process.submit(_measure, files, examples).result()


def _measure(files: list[Path], examples: list[str]) -> dict[Path, Coverage]:
    folders = {str(path.parent) for path in files}
    meter = coverage.Coverage(data_file=None, config_file=False, branch=True, source=folders)
    meter.set_option("report:exclude_lines", _LEFT_OUT)
    with redirect_stdout(io.StringIO()), meter.collect():
        for example in map(library.named, examples):
            runs(example, DEFAULT)
            comparisons(example)
    with redirect_stdout(io.StringIO()) as report:
        meter.json_report([str(path) for path in files], outfile="-")
    reported = json.loads(report.getvalue())["files"]
    return {Path(name).resolve(): found for name, found in reported.items()}


def coverage_of(game: Game) -> dict[Path, Coverage]:
    """The coverage of each of a game's files, except the one that checks its input."""
    measured = _measured()
    files = (path for path in sources(game) if path in measured)
    return {path: measured[path] for path in files if path.name != "inputs.py"}


def taken(game: Game) -> tuple[int, int]:
    """How many of a game's deciding branches the examples take, and how many it has."""
    run, missed = 0, 0
    for path, file in coverage_of(game).items():
        deciding = _deciding_lines(game, path)
        run += sum(start in deciding for start, _ in file["executed_branches"])
        missed += sum(start in deciding for start, _ in file["missing_branches"])
    return run, run + missed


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
            for start, end in found["missing_branches"]:
                goal = f"line {end}" if end > 0 else "the end"
                print(f"{path.name}:{start} never goes to {goal}: {lines[start - 1].strip()}")
        print("{}: {} of {} branches".format(game.name, *taken(game)))


if __name__ == "__main__":
    main(sys.argv[1:])
