"""Jupyter Book's features: their extensions, and the files that a page needs for those it uses."""

import posixpath
import re
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from jupyter_book.config import get_default_sphinx_config, yaml_to_sphinx
from sphinx.application import Sphinx

from ...catalog.home import CONFIG, book_root, is_hidden, read_yaml
from ...views import html_tree
from .error_messages import Placed, in_page

#: The stock theme, and the extensions that only work with it.
_STOCK = ("sphinx_book_theme", "sphinx_thebe", "sphinx_comments", "sphinx_copybutton")
#: A pattern for some files or inline scripts, and one for the classes that need them.
_NEEDED_BY = {
    r"_static/togglebutton\.|(let|var) toggle": "toggle|dropdown",
    r"_static/(sphinx-design|design-tabs)\.": "sd-.*",
    r".*mathjax|window\.MathJax": "math",
    r"_static/features\.": "toggle|dropdown|sd-.*|math|hide|task-list-.*|citation|align-[cr].*",
    # The theme does the work of these.
    r"_static/(pygments|mystnb|doctools|documentation_options|sphinx_highlight|translations)\.": "",
}


def setup(app: Sphinx) -> None:
    """Load the extensions that Jupyter Book would have, if `_config.yml` had not listed its own."""
    wanted = get_default_sphinx_config() | yaml_to_sphinx(read_yaml(book_root() / CONFIG))[0]
    for name in wanted["extensions"]:
        if name not in _STOCK and not name.startswith("rulebook_widgets."):
            app.setup_extension(name)
    app.add_css_file("features.css", priority=700)


def drop_unneeded(context: dict[str, Any], body: html_tree.Element) -> None:
    """Take from a page the extensions' styles and scripts that it has no use for."""
    used = {name for element in body.iter("*") for name in html_tree.classes(element)}
    for pattern, users in _NEEDED_BY.items():
        if not any(re.fullmatch(users, name) for name in used):
            for kind in ("css_files", "script_files"):
                named = ((each, each.filename or each.attributes["body"]) for each in context[kind])
                context[kind] = [each for each, name in named if not re.match(pattern, name)]


def copy_media(app: Sphinx, page: str, body: html_tree.Element) -> None:
    """Publish the files in `book/` that a page's own HTML shows, which Sphinx knows nothing of."""
    for element in html_tree.select(body, "(//img | //video | //audio | //source)[@src]"):
        address = urlsplit(source := element.get("src", ""))
        name = posixpath.normpath(posixpath.join(page, "..", unquote(address.path)))
        if address.scheme or address.netloc or not name.startswith("book/"):
            continue
        if is_hidden(Path(name)) or not (app.srcdir / name).is_file():
            raise Placed(f"{in_page(app, page, source)}: There is no file {name}.")
        (app.outdir / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(app.srcdir / name, app.outdir / name)
