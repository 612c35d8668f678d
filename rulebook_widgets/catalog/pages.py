"""The pages that a book publishes, and the calls in them. Nothing here runs those calls."""

import json
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from markdown_it.renderer import RendererHTML
from myst_parser.config.main import MdParserConfig
from myst_parser.parsers.mdit import create_md_parser

from ..rules.errors import BadInput
from .home import CONFIG, book_root, is_hidden, read_yaml

_PARSER = create_md_parser(
    MdParserConfig(enable_extensions={"colon_fence", "deflist", "dollarmath"}), RendererHTML
)
#: Directives whose content is not Markdown.
_VERBATIM = ("{code", "{sourcecode", "{raw", "{math", "{eval-rst")


class Source(NamedTuple):
    """A Markdown page, or one cell of a notebook. A message adds a line's number to `place`."""

    place: str
    text: str
    is_code: bool = False
    tags: tuple[str, ...] = ()


class Call(NamedTuple):
    """What one `{show}` directive holds, and the line that it starts on."""

    line: int
    text: str


def page_files() -> list[Path]:
    """The Markdown files and notebooks in `book/` that a build makes pages of."""
    root = book_root()
    config = read_yaml(root / CONFIG)
    excluded = config.get("exclude_patterns") or ()
    listed = in_contents() if config.get("only_build_toc_files") else ["*"]

    def is_page(name: Path) -> bool:
        return (
            not is_hidden(name)
            and not any(_matches(each, excluded) for each in (name, *name.parents))
            and any(_matches(each, listed) for each in (name, name.with_suffix("")))
        )

    found = (path for ending in ("md", "ipynb") for path in root.glob(f"book/**/*.{ending}"))
    return sorted(path for path in found if is_page(path.relative_to(root)))


def sources(page: Path, root: Path | None = None) -> list[Source]:
    """A notebook cell by cell, or any other page whole. `root` is that of a copy of the book."""
    name = page.relative_to(root or book_root()).as_posix()
    try:
        text = page.read_text("utf-8-sig")
        if page.suffix != ".ipynb":
            return [Source(f"{name}:", text)]
        return [
            Source(
                f"{name}, cell {n}, line ",
                "".join(cell["source"]),
                cell["cell_type"] == "code",
                tuple(cell.get("metadata", {}).get("tags", ())),
            )
            for n, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] != "raw"
        ]
    except UnicodeDecodeError as error:
        raise BadInput(f"{name}: Save it as UTF-8.") from error
    except json.JSONDecodeError as error:
        said = f"{name}:{error.lineno}: This notebook's JSON is damaged: {error.msg}."
        raise BadInput(said) from error
    except (ValueError, KeyError, TypeError) as error:
        raise BadInput(f"{name}: This notebook is damaged: {error}") from error


def parts(markdown: str, first_line: int = 1, name: str = "{show}") -> Iterator[Call | str]:
    """Some Markdown's directives of one name, at any depth, and then its prose as HTML."""
    prose = []
    for token in _PARSER.parse(markdown):
        if token.type not in ("fence", "colon_fence"):
            prose.append(token)
            continue
        kind, line = token.info.strip(), first_line + (token.map or [0])[0] + 1
        is_directive = token.type == "colon_fence" or kind.startswith("{")
        if kind.startswith(name):
            yield Call(line, f"{kind.removeprefix(name)}\n{token.content}".strip())
        elif is_directive and not kind.startswith(_VERBATIM):
            yield from parts(token.content, line, name)
    yield _PARSER.renderer.render(prose, _PARSER.options, {})


def in_contents() -> list[str]:
    """The names and patterns of the pages that `_toc.yml` lists, in order."""
    return list(_listed(read_yaml(book_root() / "_toc.yml")))


def _listed(contents: object) -> Iterator[str]:
    if isinstance(contents, dict):
        yield from (str(contents[key]) for key in ("root", "file", "glob") if key in contents)
        contents = list(contents.values())
    for entry in contents if isinstance(contents, list) else ():
        yield from _listed(entry)


def _matches(name: Path, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name.as_posix(), pattern) for pattern in patterns)
