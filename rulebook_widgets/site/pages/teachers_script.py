"""The teacher's script in a page of handouts: the words of a lesson, without its widgets."""

from sphinx.application import Sphinx

from ...catalog import book
from ...views import html_tree
from ...views.markup import Markup, h, join
from ..sphinx.error_messages import Placed, in_page
from .navigation import game_of, kind_of


def fill_in(app: Sphinx, page: str, tree: html_tree.Element) -> None:
    """Put each script where `script()` left room. By now Sphinx has read the lesson's page."""
    for room in html_tree.select(tree, "//div[@data-script]"):
        game = book().game(room.get("data-script", ""))
        pages = (each for each in sorted(app.env.found_docs) if game_of(each) is game)
        lessons = [each for each in pages if kind_of(app.env, each) == "lesson"]
        if not lessons:
            where = in_page(app, page, "script(")
            raise Placed(f"{where}: {game.title} has no lesson to make a script from.")
        room.extend(html_tree.fragment(join(_sections(app, lesson, page) for lesson in lessons)))


def _sections(app: Sphinx, lesson: str, page: str) -> Markup:
    """A lesson's sections, with their answers open and their links made to work from `page`."""
    doctree, render = app.env.get_doctree(lesson), app.builder.render_partial  # type: ignore[attr-defined]
    app.env.resolve_references(doctree, page, app.builder)
    root = html_tree.fragment(join(Markup(render(node)["fragment"]) for node in doctree))
    for widget in html_tree.select(root, "//*[@data-widget]"):
        html_tree.replace(widget)
    for answer in html_tree.select(root, "//details"):
        html_tree.replace(answer, h("div", html_tree.inner(answer), class_="answer"))
    for heading in html_tree.select(root, "//h2 | //summary"):
        heading.tag = "h3" if heading.tag == "h2" else "strong"
    sections = html_tree.select(root, "./section/section")
    return join(h("div", html_tree.inner(section)) for section in sections)
