"""The JavaScript and CSS, joined by Python so that JupyterLab needs no npm.

anywidget loads a module from a blob, where relative imports fail, and `file://` allows no modules
at all. So each script is joined with what it imports into one text. The files keep to a form that
makes this safe: one-line imports by name, `export` on declarations, and no top-level name twice.
"""

import re
from pathlib import Path

from ..catalog import book
from ..catalog.manifest import Game

_HERE = Path(__file__).parent
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*/\*(?:(?!\*/).)*\*/\n|^[ \t]*//[^\n]*\n", re.MULTILINE | re.DOTALL)


def _trimmed(source: str) -> str:
    """Without comments and indentation, which count against a page's weight."""
    return re.sub(r"(?m)^ +", "", _COMMENT.sub("", source))


def script(entry: Path) -> str:
    """A script and everything it imports, in order."""
    parts: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path not in parts:
            source = path.read_text("utf-8")
            for name in _IMPORT.findall(source):
                add((path.parent / name).resolve())
            parts[path] = re.sub(r"(?m)^export (?!default)", "", _IMPORT.sub("", source))

    add(entry.resolve())
    return _trimmed("\n".join(parts.values()))


def classic_script(entry: Path) -> str:
    """The same, keeping its names to itself."""
    return f'(() => {{\n"use strict";\n{script(entry)}}})();\n'


def stylesheet(*more: Path) -> str:
    """The widgets' CSS (the shared files first, then each game's), and any further files."""
    shared = [path.read_text("utf-8") for path in sorted((_HERE / "css").glob("*.css"))]
    games = [_styles_of(game) for game in book().games.values()]
    return _trimmed("\n".join((*shared, *games, *(p.read_text("utf-8") for p in more))))


def _styles_of(game: Game) -> str:
    styles = game.stylesheet.read_text("utf-8") if game.stylesheet else ""
    if game.colour:
        styles += f".game-{game.name} {{ --accent: light-dark({', '.join(game.colour)}); }}\n"
    return styles
