"""How notebooks and Markdown pages show what `rulebook_widgets.show` makes."""

import re
from typing import ClassVar

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from ... import show
from ...widgets.passage import LAB_STYLE
from .error_messages import blamed_on, in_page

# The code of a cell that only states rules or prose tells a designer nothing.
_PLAIN = re.compile(
    r"\s*(from rulebook_widgets import [\w, ]+\s*)?(show\.(rules|text)\(.*\)\s*)?", re.S
)
_LAB_STYLES = re.compile(f"{LAB_STYLE}.*?</style>", re.S)


class Show(SphinxDirective):
    """`{show}` holds one call, to a widget's class or a function of `show` or `Generated`."""

    has_content: ClassVar[bool] = True

    def run(self) -> list[nodes.Node]:
        where = in_page(self.env.app, self.env.docname)
        if where != self.env.docname:
            where += f":{self.lineno + 1}"  # The call is on the line below the fence.
        with blamed_on(where):
            shown = show.evaluate("\n".join(self.content), self.config.rulebook_games, code=True)
        return [nodes.raw("", str(shown.html), format="html")]


def fold_code(app: Sphinx, doctree: nodes.document) -> None:
    """Put each cell's output first and its code after, folded, in the designer's layer.

    A cell with the tag `designer` is wholly in that layer, with its code open above its output.
    """
    for raw in list(doctree.findall(nodes.raw)):
        raw[:] = [nodes.Text(_LAB_STYLES.sub("", raw.astext()))]
    for code in list(doctree.findall(nodes.container)):
        if "cell_input" not in code["classes"]:
            continue
        cell = code.parent
        if "tag_designer" in cell["classes"]:
            cell["classes"].append("rb-designer")
            continue
        cell.remove(code)
        if not _PLAIN.fullmatch(code.astext()):
            opening = '<details class="code rb-designer"><summary>Python</summary>'
            start, end = (nodes.raw("", tag, format="html") for tag in (opening, "</details>"))
            # Beside the cell, since MyST-NB hides an output only if it is the cell's last child.
            cell.parent.insert(cell.parent.index(cell) + 1, [start, code, end])
