"""What every book is given: Sphinx's settings, and the standard pages that it does not write.

A standard page is in `standard/`. It joins the contents if it has something to show, and a book's
own file of the same name takes its place. `standard_pages: false`, under `rulebook` in
`_config.yml`, is for a book that writes and lists them all.
"""

from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.project import Project
from sphinx_external_toc.api import Document, FileItem, TocTree

from ...catalog import book, home
from ...catalog.manifest import Game
from ...checks.vetting import vet
from ...rules.errors import RulebookError
from ...rules.words import flag
from ..pages.navigation import game_of

_PAGES = Path(__file__).with_name("standard")
_SETTINGS: dict[str, object] = {
    # The book's root is its repository's, which holds much that is not a page.
    "include_patterns": ["book/**"],
    "html_theme": "rulebook",
    "html_theme_options": {},
    "html_copy_source": False,
    "html_use_index": False,
    "html_permalinks": False,
    "nb_execution_mode": "force",
    # The extension runs these itself, so that an error is told by its cell and line.
    "nb_execution_excludepatterns": ["*.ipynb"],
    "nb_execution_raise_on_error": True,
    "nb_execution_show_tb": True,
    "nb_execution_timeout": 300,
    "nb_output_stderr": "remove-warn",
    # A widget's HTML form is the live one here; its Jupyter form needs a kernel and a CDN.
    "nb_mime_priority_overrides": [["html", "text/html", 5]],
    "nb_ipywidgets_js": {},
}
#: These give way to the book's own, under `sphinx` and `config` in `_config.yml`.
_DEFAULTS: dict[str, object] = {
    "highlight_language": "none",
    "myst_heading_anchors": 3,
    "myst_linkify_fuzzy_links": False,  # Or a file such as goats.py would be taken for a site.
    "nb_render_markdown_format": "myst",
    "nb_kernel_rgx_aliases": {".*": "python3"},
    # MathJax's menu fetches more of MathJax, some of it from another host.
    "mathjax3_config": {"options": {"enableMenu": False}},
}

#: Each page, and what a game must have for it to show anything.
Wanted = dict[str, Callable[[Game], object]]
_OF_A_GAME: Wanted = {
    "puzzles": lambda game: game.puzzles,
    "reference": lambda game: game.rules,
}
_OF_THE_BOOK: dict[str, Wanted] = {
    "The designer's bench": {
        "bench/audit": lambda game: True,
        "bench/errata": lambda game: game.errata,
        "bench/rulings": lambda game: game.table.switches,
        "bench/numbers": lambda game: game.table.numbers and game.script,
        "bench/write": lambda game: game.script,
    },
    "Look up": {
        "search": lambda game: True,
        "saved": lambda game: any(view.keeps for view in game.widgets.values()),
        "credits": lambda game: True,
    },
}


class _Project(Project):
    """The book's own pages, and any `supplied` page that it has no file for."""

    def __init__(self, app: Sphinx, supplied: dict[str, Path]) -> None:
        super().__init__(app.srcdir, app.config.source_suffix)
        self.supplied = supplied
        self.standing_in: dict[str, Path] = {}

    def discover(
        self, exclude_paths: Iterable[str] = (), include_paths: Iterable[str] = ("**",)
    ) -> set[str]:
        own = super().discover(exclude_paths, include_paths)
        self.standing_in = {page: file for page, file in self.supplied.items() if page not in own}
        self.docnames.update(self.standing_in)
        return self.docnames

    def doc2path(self, docname: str, absolute: bool) -> str:
        if docname in self.standing_in:
            return str(self.standing_in[docname])
        return super().doc2path(docname, absolute)


def setup(app: Sphinx) -> None:
    """Vet the book's games, and register the steps below."""
    try:
        vet()
        wanted = flag(home.settings().get("standard_pages", True), "standard_pages")
    except RulebookError as error:
        _stop_plainly(app, error)
        raise
    supplied: dict[str, Path] = {}

    def add_to_contents(app: Sphinx, config: Config) -> None:
        games = [book().game(name) for name in config.rulebook_games]
        supplied.update(_added(config.external_site_map, games))

    def add_to_project(app: Sphinx) -> None:
        app.project = app.env.project = _Project(app, supplied)

    app.connect("config-inited", _settle, priority=100)
    app.connect("build-finished", _stop_plainly, priority=999)
    if wanted:
        # After `_toc.yml` has been read.
        app.connect("config-inited", add_to_contents, priority=950)
        app.connect("builder-inited", add_to_project, priority=100)
        app.connect("source-read", _name_the_game, priority=100)


def _stop_plainly(app: Sphinx, error: Exception | None) -> None:
    """Under `jupyter-book build`, end on an author's slip, which it would bury in a traceback."""
    cause = getattr(error, "orig_exc", None) or error
    # `rulebook build` always says which games it wants, and tells of errors itself.
    if isinstance(cause, RulebookError) and "rulebook_games" not in app.config.overrides:
        raise SystemExit(f"{cause}\nThe book did not build.")


def _settle(app: Sphinx, config: Config) -> None:
    own = home.read_yaml(home.book_root() / home.CONFIG).get("sphinx", {}).get("config") or {}
    for name, value in deepcopy(_DEFAULTS | _SETTINGS).items():
        if name in _SETTINGS or name not in own:
            config[name] = value
    config.myst_enable_extensions = {*config.myst_enable_extensions, "colon_fence", "deflist"}


def _added(contents: Any, games: list[Game]) -> Iterator[tuple[str, Path]]:
    """Put each standard page in the contents, unless it is there. Gives its name and its file."""
    parts = contents.root.subtrees
    listed = {name.removesuffix(".md").removesuffix(".ipynb") for name in contents}

    def add(part: Any, page: str, file: str) -> tuple[str, Path]:
        if page not in listed:
            contents[page] = Document(page)
            part.items.append(FileItem(page))
            if not any(each is part for each in parts):
                parts.append(part)
        return page, _PAGES / f"{file}.md"

    for game in games:
        own = (part for part in reversed(parts) if game in map(game_of, part.files()))
        part = next(own, None) or TocTree([], caption=game.title)
        for name, shows in _OF_A_GAME.items():
            if shows(game):
                yield add(part, f"book/{game.name}/{name}", f"game/{name}")
    for caption, pages in _OF_THE_BOOK.items():
        named = (part for part in parts if part.caption == caption)
        part = next(named, None) or TocTree([], caption=caption)
        for name, shows in pages.items():
            if any(map(shows, games)):
                yield add(part, f"book/{name}", name)
            if name == "bench/audit":
                yield from (add(part, f"book/{game.name}/audit", "game/audit") for game in games)


def _name_the_game(app: Sphinx, page: str, source: list[str]) -> None:
    if Path(app.env.doc2path(page)).parent == _PAGES / "game":
        game = book().game(page.split("/")[1])
        if page.endswith("/reference") and game.glossary:
            source[0] += "\n" + (_PAGES / "game" / "glossary.md").read_text("utf-8")
        source[0] = source[0].replace("$game", game.name).replace("$title", game.title)
