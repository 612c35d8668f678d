"""What the search page can find: rules, terms, worked examples, sections and errata."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from docutils import nodes
from sphinx.environment import BuildEnvironment

from ...catalog import book
from ...catalog.manifest import Game
from ...catalog.wording import Rule, Standing
from ...examples import library
from ...examples.replay import replay
from ...rules.words import capital, fold
from ...views import html_tree
from ...views.markup import Markup, h, join
from .navigation import game_of

Entry = dict[str, object]
Kind = Literal["Rule", "Term", "Example", "Page", "Section", "Erratum"]
#: Some sentences, after the mark that says whose they are.
Passage = tuple[str, str]

PAGE = "book/search"
# A snippet says so when its words are not the game's own.
_MARKS: dict[Standing, str] = {"ruling": "book's ruling", "switch": "your table's choice"}
# What has an entry of its own, or is not prose for a player.
_PASSED_OVER = {
    "rb",
    "rb-rule",
    "rb-plain",
    "rb-designer",
    "answer",
    "code",
    "glossary",
    "reference",
}


def index(
    env: BuildEnvironment, homes: Mapping[str, str], walkthroughs: Mapping[str, tuple[str, str]]
) -> list[Entry]:
    """Everything that can be found, as `finder.js` reads it."""
    games = map(book().game, env.config.rulebook_games)
    entries = [entry for game in games for entry in _of_game(game, homes, env.found_docs)]
    entries += (_of_example(name, f"{page}.html#{id}") for name, (page, id) in walkthroughs.items())
    for page in sorted(env.found_docs - {PAGE}):
        entries += _of_page(page, env.get_doctree(page))
    return entries


def _entry(
    game: Game | None,
    kind: Kind,
    title: str,
    url: str,
    said: Iterable[Passage],
    words: Iterable[str] = (),
    id: str = "",
) -> Entry:
    return {
        "id": id,
        "title": title,
        "kind": kind,
        "game": game.name if game else "",
        "label": game.title if game else "The whole book",
        "url": url,
        "designer": kind == "Erratum" or (kind != "Rule" and _is_designers(url)),
        "passages": [(mark, _plain(text)) for mark, text in said if text.strip()],
        "words": list(words),
    }


def _plain(text: str) -> str:
    """Text on one line, without the marks of its lists and labels."""
    return " ".join(text.replace("**", "").replace("\n- ", " ").removeprefix("- ").split())


def _is_designers(url: str) -> bool:
    return url.startswith("book/bench/") or url.partition("#")[0].endswith("/audit.html")


def _of_game(game: Game, homes: Mapping[str, str], pages: set[str]) -> Iterator[Entry]:
    for id, (owner, found) in book().cited.items():
        if owner is not game or id not in homes:
            continue
        url = f"{homes[id]}.html#{id}"
        if isinstance(found, Rule):
            said = [(_MARKS.get(each.standing, ""), each.text) for each in game.clauses(found)]
            terms = [term for term in game.glossary if term.rule == id]
            forms = (form for term in terms for form in (term.name, *term.forms))
            words = [*found.search_words, *forms]
            yield _entry(game, "Rule", found.title, url, said, dict.fromkeys(words), id)
        else:
            yield _entry(game, "Erratum", found.title, url, [("", game.fill(found.finding))], id=id)
    if (reference := f"book/{game.name}/reference") in pages:
        for term in game.glossary:
            url, meaning = f"{reference}.html#glossary-{fold(term.name)}", game.fill(term.meaning)
            yield _entry(game, "Term", capital(term.name), url, [("", meaning)], term.forms)


def _of_example(name: str, url: str) -> Entry:
    example = library.named(name)
    run = replay(example)
    story = [("", text) for text in (run.intro, *(step.say for step in run.steps))]
    return _entry(book().game(example.game), "Example", example.title, url, story)


def _of_page(page: str, doctree: nodes.document) -> Iterator[Entry]:
    # A designer's pages generate whole listings, so only what is written on them counts.
    generated = not _is_designers(f"{page}.html")
    for section in doctree.findall(nodes.section):
        whole = section.parent is doctree
        url = f"{page}.html" + ("" if whole else f"#{section['ids'][0]}")
        tree = html_tree.fragment(join(_markup(child, generated) for child in section))
        said = [("", text) for text in _paragraphs(tree)]
        yield _entry(game_of(page), "Page" if whole else "Section", section[0].astext(), url, said)


def _markup(node: nodes.Node, generated: bool) -> Markup:
    """As much of a node's HTML as says which paragraphs are in what."""
    if isinstance(node, nodes.raw):
        return Markup(node.astext() if generated else "")
    if isinstance(node, nodes.paragraph):
        texts = (text for text in node.findall(nodes.Text) if text.parent.tagname != "raw")
        return h("p", "".join(text.astext() for text in texts))
    if isinstance(node, nodes.row):
        return h("p", " · ".join(entry.astext() for entry in node))
    if isinstance(node, nodes.section) or not isinstance(node, nodes.Element):
        return Markup()
    return h("div", [_markup(child, generated) for child in node], class_=" ".join(node["classes"]))


def _paragraphs(element: html_tree.Element) -> Iterator[str]:
    if not isinstance(element.tag, str) or html_tree.classes(element) & _PASSED_OVER:
        return
    if element.tag == "p" or (element.tag == "li" and element.find("p") is None):
        yield "".join(map(str, element.itertext()))
    elif element.tag == "tr":
        yield " · ".join("".join(map(str, cell.itertext())) for cell in element)
    else:
        for child in element:
            yield from _paragraphs(child)
