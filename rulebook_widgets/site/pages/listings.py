"""A rule's functions and an example's file, highlighted, with the lines that never run marked."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import decode_source
from inspect import getfile, unwrap
from pathlib import Path
from textwrap import dedent

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from ...catalog.manifest import Game
from ...checks.branches import Coverage, coverage_of, sources
from ...views.markup import Markup, h

_FORMATTER = HtmlFormatter(nowrap=True)


@dataclass(frozen=True)
class Function:
    """A function's source. `first` and `unrun` are line numbers in its file."""

    path: Path
    name: str
    first: int
    text: str
    unrun: tuple[int, ...]
    #: The ids of the rules that it cites, and the names that it uses.
    cites: frozenset[str]
    calls: frozenset[str]

    def is_source_of(self, function: Callable[..., object] | None) -> bool:
        """Whether this is where a function is written."""
        if function is None or function.__name__ != self.name:
            return False
        return Path(getfile(unwrap(function))).resolve() == self.path


def code_of(game: Game) -> dict[str, list[Function]]:
    """For each rule, the function that states it, and then the others that cite it or help them.

    A rule that names no function starts with the one that cites it and the fewest other rules.
    """
    ids = {rule.id for rule in game.rules}
    files = [_functions(path, ids, coverage_of(game).get(path)) for path in sources(game)]
    found = {}
    for rule in game.rules:
        shown = [each for file in files for each in _behind(rule.id, file)]
        shown.sort(key=lambda each: len(each.cites) or len(ids))
        named = [each for file in files for each in file if each.is_source_of(rule.function)]
        found[rule.id] = list(dict.fromkeys(named[:1] + shown))
    return found


def _functions(path: Path, ids: set[str], covered: Coverage | None) -> list[Function]:
    lines, found = decode_source(path.read_bytes()).splitlines(), []
    for node in _defined(ast.parse("\n".join(lines))):
        span = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        text = dedent("\n".join(lines[span.start - 1 : span.stop - 1]))
        unrun = tuple(line for line in span if covered and line in covered["missing_lines"])
        cites = frozenset(ids & {n.value for n in ast.walk(node) if isinstance(n, ast.Constant)})
        calls = frozenset(n.id for n in ast.walk(node) if isinstance(n, ast.Name))
        found.append(Function(path, node.name, node.lineno, text, unrun, cites, calls))
    return found


def _behind(id: str, file: list[Function]) -> list[Function]:
    """The functions of a file that cite a rule, and those that they call and that cite none."""
    shown = [each for each in file if id in each.cites]
    for caller in shown:  # It grows as helpers are found.
        shown += [f for f in file if f.name in caller.calls and not f.cites and f not in shown]
    return shown


def python(function: Function) -> Markup:
    """A function, under the name of its file."""
    return listing("python", function.path.name, function.text, function.first, function.unrun)


@cache
def listing(
    language: str, file: str, text: str, first: int = 1, unrun: tuple[int, ...] = ()
) -> Markup:
    """Some of a file's text, whose lines are numbered from `first`."""
    lexer = get_lexer_by_name(language, stripnl=False)
    coloured = highlight(text.rstrip(), lexer, _FORMATTER)
    lines = [
        h("mark" if number in unrun else "span", Markup(line), data_line=number)
        for number, line in enumerate(coloured.splitlines(), first)
    ]
    return h("figure", h("figcaption", file), h("pre", lines), class_="listing")


def _defined(tree: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node
        elif isinstance(node, ast.ClassDef):
            yield from _defined(node)
