"""An interactive rulebook for tabletop combat games.

Each widget is a class here: `from rulebook_widgets import FlankingGrid`. Press Tab for the rest.
`rules` answers questions, and `show` draws rules, tables and worked examples in a notebook.
Everything is imported when it is first used, so the rules alone load no Jupyter.
"""

from importlib import import_module as _import
from typing import Any as _Any

__version__ = "2.0.0"
_MODULES = ("rules", "show")


def __getattr__(name: str) -> _Any:
    if name in _MODULES:
        return _import(f"{__name__}.{name}")
    if name == "__all__":
        return [*_classes(), *_MODULES]
    if name[:1].isupper() and name in _classes():
        return _import(f"{__name__}.widgets.classes").widget_class(_classes()[name])
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}", name=name)


def __dir__() -> list[str]:
    return [*_classes(), *_MODULES, "__version__"]


def _classes() -> dict[str, str]:
    from .catalog import book

    return book().classes
