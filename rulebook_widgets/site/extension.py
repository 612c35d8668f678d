"""The Sphinx extension: it makes a Jupyter Book's widgets live without a kernel."""

import hashlib
import json
import posixpath
import shutil
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.ext.mathjax import MATHJAX_URL
from sphinx.util import logging

from ..catalog import book
from ..catalog.home import book_root, look_from
from ..checks.vetting import vet
from ..examples import example, library
from ..rules.words import fold
from ..views import html_tree
from ..views.markup import compact
from ..views.session import Session
from ..widgets import assets
from . import offline, shipped
from .npm import Unavailable
from .pages import navigation, prose, redirects, saved_work, search, teachers_script
from .pages.frames import precompute
from .pyodide import runtime
from .sphinx import cells, features, standard_pages
from .sphinx.error_messages import Placed, at_widget, in_page, place
from .sphinx.kernel import Kernel
from .sphinx.workers import Workers, frames_name

_HERE = Path(__file__).parent
_ENTRIES = ("page.js", "lesson/lesson.js", "search/search.js", "python/worker.js")
_LOG = logging.getLogger(__name__)
# Sphinx and myst-nb write these, and no page of this theme asks for them.
_UNUSED = ("_static/mystnb.*.css", "_static/pygments.css", "objects.inv", ".buildinfo")


def _html_in(doctree: nodes.document) -> html_tree.Element:
    """What a page's cells and directives show."""
    return html_tree.fragment("".join(raw.astext() for raw in doctree.findall(nodes.raw)))


class _Build:
    """The steps of one build, and what the early ones learn for the later."""

    def __init__(self) -> None:
        #: The page that states each rule, and the page and widget that walk through each example.
        self.homes: dict[str, str] = {}
        self.walkthroughs: dict[str, tuple[str, str]] = {}
        self.keepers: list[saved_work.Keeper] = []

    def prepare(self, app: Sphinx) -> None:
        """Write everything that pages share."""
        self.moves = redirects.read()
        self.site, self.kernel, self.workers = Path(app.outdir), Kernel(), Workers()
        static = self.site / "_static"
        shutil.rmtree(static, ignore_errors=True)
        (static / "frames").mkdir(parents=True)
        shipped.install_licences(static)
        self.libraries = {
            name: shipped.install_library(static, name) for name in ("minisearch", "uqr")
        }
        styles = sorted((_HERE / "theme" / "css").glob("*.css"))
        try:
            shipped.install_typeface(static)
        except Unavailable as missing:
            _LOG.info(f"Note: {missing}, so pages will use the reader's own serif typeface.")
            styles.remove(_HERE / "theme" / "css" / "fonts.css")
        styles.remove(presenting := _HERE / "theme" / "css" / "presenting.css")
        self.style = self.write("book", "css", assets.stylesheet(*styles))
        self.presenting = self.write("presenting", "css", presenting.read_text("utf-8"))
        self.scripts = {
            entry.stem: self.write(entry.stem, "js", assets.classic_script(_HERE / "js" / entry))
            for entry in map(Path, _ENTRIES)
        }
        app.builder.search = False  # type: ignore[attr-defined]

    def write(self, name: str, ending: str, text: str) -> str:
        """Write a file named for its content, so that no page can get another edition's."""
        path = f"_static/{name}-{hashlib.sha256(text.encode()).hexdigest()[:10]}.{ending}"
        (self.site / path).write_bytes(text.encode())
        return path

    def outdated(self, app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
        """Any page may depend on any rule or example, so as a rule every page is read again."""
        # An edit to one page can publish an example, which the audit and Try a number then show.
        before, now = getattr(env, "rulebook_published", None), list(library.published())
        env.rulebook_published = now  # type: ignore[attr-defined]
        self.published = set(map(fold, now))
        if app.config.rulebook_trust_cache and now == before:
            self.workers.done = env.rulebook_work  # type: ignore[attr-defined]
            return []
        # The browser's Python is written among Sphinx's cache, to last as long as that does.
        games = tuple(app.config.rulebook_games)
        self.workers.begin("python", partial(runtime.install, Path(app.doctreedir), games))
        vet(thorough=True)
        return sorted(env.found_docs)

    def check_contents(self, app: Sphinx, env: BuildEnvironment, *_: object) -> None:
        """Every page that `_toc.yml` lists exists."""
        for name in app.config.external_site_map:
            if name not in env.found_docs and env.path2doc(name) not in env.found_docs:
                toc = book_root() / "_toc.yml"
                raise Placed(f"{place(toc, toc.parent, name)}: There is no page {name}.")

    def run_notebook(self, app: Sphinx, page: str, source: list[str]) -> None:
        """Give a notebook fresh outputs before it is read."""
        if (path := Path(app.env.doc2path(page))).suffix == ".ipynb":
            _LOG.info(f"Running {page}")
            source[0] = self.kernel.run(source[0], path, in_page(app, page))

    def read_widgets(self, app: Sphinx, doctree: nodes.document) -> None:
        """Give a page's widgets to the workers, which draw them while other pages are read."""
        specs = [session.spec for session in html_tree.sessions_at(_html_in(doctree))]
        for spec in specs:
            where = at_widget(app, app.env.docname, spec)
            self.workers.begin(frames_name(spec), partial(precompute, spec), where)
        # A heading in a widget's own words would take its id, which links and storage need.
        taken = {spec.id for spec in specs}
        for section in doctree.findall(nodes.section):
            section["ids"] = [f"{id}-section" if id in taken else id for id in section["ids"]]

    def wait_for_workers(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Keep their work in Sphinx's cache. Any page may link to any other, so all are written."""
        _LOG.info("Working out the widgets")
        self.workers.wait()
        env.rulebook_work = self.workers.done  # type: ignore[attr-defined]
        self.python: runtime.Runtime = self.workers.done["python"]
        if not self.python.local:
            _LOG.info(
                f"Note: {self.python.why}, so pages will load Pyodide from its official CDN, "
                "and saving for offline is off."
            )
        return sorted(env.found_docs)

    def survey(self, app: Sphinx, env: BuildEnvironment) -> None:
        """Go through every page, whether it was read in this build or came from the cache."""
        _LOG.info("Writing the pages")
        trees = {page: _html_in(env.get_doctree(page)) for page in sorted(env.found_docs)}
        for page, tree in trees.items():
            for rule in map(str, html_tree.select(tree, "//@data-home")):
                if rule not in self.homes or page.endswith("/reference"):
                    self.homes[rule] = page
        for page in sorted(trees, key=partial(navigation.preference, env)):
            for session in html_tree.sessions_at(trees[page]):
                self.note_widget(app, page, session)
        has_math = any(env.domaindata["math"]["has_equations"].values())
        if has_math and app.config.mathjax_path == MATHJAX_URL:
            address = shipped.install_library(self.site / "_static", "mathjax")
            app.config.mathjax_path = address.removeprefix("_static/")

    def note_widget(self, app: Sphinx, page: str, session: Session) -> None:
        """Note whether a widget keeps saved work, and which of the book's examples it shows."""
        if session.list:
            self.keepers.append((page, session))
        if (name := session.spec.options.get("example")) and not session.spec.options.get("text"):
            if fold(name) not in self.published:
                where = at_widget(app, page, session.spec)
                raise Placed(f"{where}: Write {name!r} out in the call, so that it is published.")
            self.walkthroughs.setdefault(name, (page, session.spec.id))

    def finish_page(
        self, app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object
    ) -> None:
        """Link a page's rules, precompute its widgets, and give the template what it needs."""
        game = navigation.game_of(page)
        tree = html_tree.fragment(context.get("body", ""))
        teachers_script.fill_in(app, page, tree)
        prose.finish(tree, partial(self.address, app, page), game)
        self.drop_unshipped(tree)
        features.copy_media(app, page, tree)
        features.drop_unneeded(context, tree)
        context["body"] = html_tree.inner(tree)
        homes: dict[str, list[str]] = {}
        for rule, home in self.homes.items():
            homes.setdefault(f"{home}.html", []).append(rule)
        root = posixpath.relpath(".", posixpath.dirname(page) or ".") + "/"
        python = asdict(self.python)
        del python["why"]
        frames = self.write_frames(app, page, tree)
        # The first widget's frames come with the page, and the others' as they near the screen.
        scripts = [*[each["script"] for each in frames.values()][:1], self.scripts["page"]]
        styles = [self.style]
        kind = navigation.kind_of(app.env, page)
        if kind == "lesson":
            styles.append(self.presenting)
            scripts.append(self.scripts["lesson"])
        if page == search.PAGE:
            index = compact(search.index(app.env, self.homes, self.walkthroughs))
            scripts.append(self.write("index", "js", f"rulebookSearch={index};"))
            scripts.append(self.scripts["search"])
        site: dict[str, object] = {
            "root": root,
            "scripts": self.scripts,
            "libraries": self.libraries,
            "frames": frames,
            "homes": homes,
            "python": python,
        }
        site |= saved_work.facts(app.env, page, self.keepers, self.moves)
        context["book"] = {
            "root": root,
            "styles": styles,
            "scripts": scripts,
            "site": compact(site).replace("<", "\\u003c"),
            "widgets": bool(frames),
            "python": "none" if all(each["complete"] for each in frames.values()) else "loading",
            "game": game,
            "kind": kind,
            "redirect": redirects.script(self.moves, page),
            "parts": navigation.parts(app.env),
        }

    def address(self, app: Sphinx, page: str, kind: str, name: str) -> str:
        """The link from a page to a rule or to an example's walkthrough, if there is one."""
        if kind == "example":
            home, anchor = self.walkthroughs.get(name, ("", ""))
        elif name in book().cited:
            home, anchor = self.homes.get(name, ""), name
            if not home:
                where = in_page(app, page, name)
                _LOG.warning(f"{where}: {name} is cited, but no page states it.", once=True)
        else:
            raise Placed(f"{in_page(app, page, name)}: There is no rule or erratum {name}.")
        return f"{app.builder.get_relative_uri(page, home)}#{anchor}" if home else ""

    def drop_unshipped(self, tree: html_tree.Element) -> None:
        """The table of licences lists only what this site holds."""
        for row in html_tree.select(tree, "//tr[.//a[starts-with(@href, '../_static/licences/')]]"):
            if not (self.site / str(row.xpath("string(.//a/@href)")).removeprefix("../")).exists():
                html_tree.replace(row)

    def write_frames(self, app: Sphinx, page: str, tree: html_tree.Element) -> dict[str, Any]:
        """For each widget, the script that holds its frames, and whether they hold every answer."""
        written = {}
        ids = [element.get("id") for element in html_tree.select(tree, "//@id/..")]
        for session in html_tree.sessions_at(tree):
            id, where = session.spec.id, at_widget(app, page, session.spec)
            if ids.count(id) > 1:
                raise Placed(f"{where}: The id {id!r} is used twice. Give each widget its own id=.")
            frames = self.workers.done[frames_name(session.spec)]
            if session.view.whole and not frames.exhausted:
                raise Placed(f"{where}: {id} must be wholly precomputed, and is over its budget.")
            text = f"(window.rulebookFrames??={{}})[{compact(id)}]={frames.packed};\n"
            script = self.write(f"frames/{id}", "js", text)
            written[id] = {"script": script, "complete": frames.complete}
        return written

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        """Write what belongs to the site as a whole, the list of its files last."""
        self.kernel.close()
        self.workers.pool.shutdown(cancel_futures=True)
        if error:
            return
        for unused in (path for pattern in _UNUSED for path in self.site.glob(pattern)):
            unused.unlink()
        shutil.copytree(Path(app.doctreedir, "python"), self.site / "_static" / "python")
        redirects.write_pages(self.moves, app.env.found_docs, self.site)
        (self.site / ".nojekyll").touch()
        schema = json.dumps(example.schema(tuple(app.config.rulebook_games)), indent=1)
        (self.site / "rulebook.schema.json").write_text(schema, "utf-8")
        offline.write_manifest(self.site, app.config.html_title, app.config.root_doc)
        if self.python.local:
            offline.write_service_worker(self.site)


def setup(app: Sphinx) -> dict[str, Any]:
    """Register the theme, the directive and the build's steps."""
    look_from(app.srcdir)
    standard_pages.setup(app)
    features.setup(app)
    build = _Build()
    app.add_html_theme("rulebook", str(_HERE / "theme"))
    app.add_config_value("rulebook_games", list(book().games), "env")
    # `rulebook serve` sets this, and empties Sphinx's cache when anything but a page changes.
    app.add_config_value("rulebook_trust_cache", False, "")
    # Jupyter Book sets this for an extension that the book leaves out.
    app.add_config_value("comments_config", {}, "html")
    app.add_directive("show", cells.Show)
    app.connect("builder-inited", build.prepare)
    app.connect("env-get-outdated", build.outdated)
    app.connect("env-before-read-docs", build.check_contents)
    app.connect("source-read", build.run_notebook)
    # Before Sphinx notes the headings.
    app.connect("doctree-read", build.read_widgets, priority=400)
    app.connect("doctree-read", cells.fold_code)
    app.connect("env-updated", build.wait_for_workers)
    app.connect("env-check-consistency", build.survey)
    # After other extensions have added their files to the page.
    app.connect("html-page-context", build.finish_page, priority=900)
    # After the table of contents has written the redirect at the site's root.
    app.connect("build-finished", build.finish, priority=900)
    return {"parallel_read_safe": False, "parallel_write_safe": False}
