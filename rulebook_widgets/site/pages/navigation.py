"""The book's contents, as the page template lists them."""

from collections.abc import Iterator

from sphinx import addnodes
from sphinx.environment import BuildEnvironment

from ...catalog import book
from ...catalog.manifest import Game
from ...rules.words import flag

#: The kinds of page. Only a page of tools, or one of no kind, keeps the reader's work.
KINDS = ("tools", "chapter", "", "examples", "opener", "lesson", "handouts")
_OF_THE_WHOLE_BOOK = ("index", "bench", "search", "saved", "credits")


def game_of(page: str) -> Game | None:
    """The game whose folder a page is in. In a book of one game, a chapter needs no folder."""
    games, folder = book().games, page.split("/")[1] if "/" in page else ""
    if len(games) == 1 and folder not in _OF_THE_WHOLE_BOOK:
        return next(iter(games.values()))
    return games.get(folder)


def kind_of(env: BuildEnvironment, page: str) -> str:
    """One of the `KINDS`, if a page's front matter gives it one or says `lesson: true`."""
    metadata = env.metadata[page]
    if flag(metadata.get("lesson", False), f"'lesson' in {page}"):
        return "lesson"
    return metadata["kind"] if metadata.get("kind") in KINDS else ""


def preference(env: BuildEnvironment, page: str) -> int:
    """Where several pages show one thing, a link leads to the page for which this is lowest."""
    return KINDS.index(kind_of(env, page))


def parts(env: BuildEnvironment) -> list[dict[str, object]]:
    """The parts that `_toc.yml` lists. One with no caption takes its game's title."""
    found: list[dict[str, object]] = []
    for tree in env.tocs[env.config.root_doc].findall(addnodes.toctree):
        if pages := list(_pages(env, tree)):
            game = game_of(pages[0][0])
            caption = tree.get("caption") or (game.title if game else env.config.html_title)
            found.append({"caption": caption, "game": game.name if game else "", "pages": pages})
    return found


def _pages(env: BuildEnvironment, tree: addnodes.toctree) -> Iterator[tuple[str, str]]:
    """Each page's name or URL and its title, followed by any pages that are listed under it."""
    for title, page in tree["entries"]:
        if page in env.titles:
            yield page, title or env.titles[page].astext()
            for below in env.tocs[page].findall(addnodes.toctree):
                yield from _pages(env, below)
        elif "://" in page:
            yield page, title or page
