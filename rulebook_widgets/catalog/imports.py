"""What a Python file imports, read from its text."""

import ast
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

_NEVER_TRUE = ("TYPE_CHECKING", "__name__ == '__main__'")
_IMPORTERS = ("import_module", "importlib.import_module", "__import__")


class Import(NamedTuple):
    """One module that a file asks for."""

    module: str
    line: int
    #: It is inside a function.
    late: bool
    #: The file can do without it: it may be a name in a module, or its absence is caught.
    optional: bool


def module_of(file: str) -> str:
    """`a.b`, for `a/b.py` or `a/b/__init__.py`."""
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@cache
def imports_of(file: str, source: bytes) -> list[Import]:
    """The imports in a file, which is at `file` under `sys.path`.

    A file that Python cannot read has none. Its mistake is reported when it is imported.
    """
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return []
    return list(_within(tree, file.split("/")[:-1], False, False))


def _within(node: ast.AST, package: list[str], late: bool, optional: bool) -> Iterator[Import]:
    children: list[ast.AST] = list(ast.iter_child_nodes(node))
    match node:
        case ast.Import():
            yield from (Import(each.name, node.lineno, late, optional) for each in node.names)
        case ast.ImportFrom():
            above = package[: len(package) + 1 - node.level] if node.level else []
            module = ".".join(filter(None, [*above, node.module]))
            yield Import(module, node.lineno, late, optional)
            yield from (Import(f"{module}.{n.name}", node.lineno, late, True) for n in node.names)
        case ast.Call(args=[ast.Constant(value=str(name))]) if ast.unparse(node.func) in _IMPORTERS:
            yield Import(name, node.lineno, late, optional)
        case ast.If() if ast.unparse(node.test).endswith(_NEVER_TRUE):
            children = list(node.orelse)
        case ast.Try() if any(map(_catches_absence, node.handlers)):
            optional = True
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
            late = True
    for child in children:
        yield from _within(child, package, late, optional)


def _catches_absence(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else ""
    return "ImportError" in caught or "ModuleNotFoundError" in caught
