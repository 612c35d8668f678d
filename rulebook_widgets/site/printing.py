"""The built site as one PDF: widgets as figures, and walkthroughs as strips of frames."""

import hashlib
import json
import re
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from ..catalog import book
from ..rules.rulings import Rulings
from ..views import html_tree
from ..views.html_tree import Element
from ..views.markup import Markup, h
from . import chromium

_ON_SCREEN_ONLY = ("search", "saved", "bench/numbers", "bench/notebook")
#: Of all that pages load, paper needs their styles and MathJax.
_LOADED = (
    "//head/link[@rel='stylesheet' and not(contains(@href, '/presenting-'))]"
    " | //head/script[contains(@src, 'mathjax') or starts-with(., 'window.MathJax')]"
)
_STAMP = re.compile(rb"%rulebook-sha256 [0-9a-f]{64}\n")


def print_html(site: Path) -> str:
    """Every page's text in reading order, as one document that stands in the site's root."""
    first = json.loads((site / "manifest.webmanifest").read_text("utf-8"))["start_url"]
    front = _read(site, first)
    links = html_tree.select(front, "//nav[@id='contents']//a[not(contains(@href, '://'))]/@href")
    names = dict.fromkeys([first, *(urljoin(first, urlsplit(str(to)).path) for to in links)])
    # A game's own audit is all code, which is for the screen too.
    for name in (*_ON_SCREEN_ONLY, *(f"{game}/audit" for game in book().games)):
        names.pop(f"book/{name}.html", None)
    pages = [_read(site, name) for name in names]
    loaded = (each for page in pages for each in html_tree.select(page, _LOADED))
    head = h(
        "head",
        Markup('<meta charset="utf-8">'),
        h("title", front.findtext(".//a[@class='brand']")),
        map(Markup, dict.fromkeys(html_tree.outer(each).strip() for each in loaded)),
    )
    body = h("body", map(_page, pages))
    return "<!doctype html>" + h("html", head, body, lang=front.get("lang"), class_="rb-site")


def print_pdf(site: Path) -> bytes:
    """Print the book with Chromium."""
    with chromium.running("Printing") as browser:
        page = browser.new_page()
        address = (site.resolve() / "print.html").as_uri()
        page.route(
            address, lambda route: route.fulfill(body=print_html(site), content_type="text/html")
        )
        page.goto(address)
        page.evaluate("Promise.all([document.fonts.ready, window.MathJax?.startup?.promise])")
        printed = page.pdf(
            format="A4",
            print_background=True,
            outline=True,
            tagged=True,
            display_header_footer=True,
            header_template="<span></span>",
            footer_template='<p style="margin:auto;font-size:8pt" class="pageNumber"></p>',
        )
    return stamped(printed)


def stamped(pdf: bytes) -> bytes:
    """A PDF with its own hash in a comment, which goes near the end so that no offset changes."""
    body, keyword, end = pdf.rpartition(b"startxref")
    comment = f"%rulebook-sha256 {hashlib.sha256(pdf).hexdigest()}\n"
    return body + comment.encode() + keyword + end


def is_stamped(contents: bytes) -> bool:
    """Whether a file is a PDF that `print_pdf` made, and nobody has edited since."""
    return contents == stamped(_STAMP.sub(b"", contents))


def _read(site: Path, address: str) -> Element:
    """A page, with the addresses of its pictures, styles and scripts given from the site's root."""
    page = html_tree.page((site / unquote(address)).read_text("utf-8"))
    for element in html_tree.select(page, "//*[@src] | //link[@href]"):
        name = "href" if element.tag == "link" else "src"
        element.set(name, urljoin(address, element.get(name)))
    return page


def _page(whole: Element) -> Markup:
    (main,) = html_tree.select(whole, "//main")
    for on_screen in html_tree.select(main, ".//noscript | .//nav[@class='turn']"):
        html_tree.replace(on_screen)
    # A chapter, which is a notebook, tells its examples in full. Other pages only point at a frame.
    if any("cell" in html_tree.classes(block) for block in main.iter("div")):
        for widget in html_tree.select(main, ".//*[@data-config]"):
            _unroll(widget)
    for link in html_tree.select(main, ".//*[@href]"):
        _relink(link)
    # Paper cannot unfold a note.
    for fold in main.iter("details"):
        kinds = html_tree.classes(fold)
        if kinds - {"rb-erratum"} == {"rb-fold"} or kinds & {"sd-dropdown", "hide"}:
            fold.set("open", "")
    games = sorted(html_tree.classes(whole) - {"rb-site"})
    looks = " ".join(["printed", *games])
    return h("main", html_tree.inner(main), class_=looks, data_kind=main.get("data-kind"))


def _relink(link: Element) -> None:
    """A rule's link now leads within the document, and one to another page is dropped."""
    address = urlsplit(link.get("href", ""))
    if address.scheme:
        return
    if address.fragment in book().cited:
        link.set("href", f"#{address.fragment}")
    else:
        del link.attrib["href"]


def _unroll(widget: Element) -> None:
    """Put a strip of its frames in the place of a widget that has one."""
    session = html_tree.session_at(widget)
    view, rulings = session.view, Rulings.of(session.spec.rulings)
    frames = [Markup(session.frame(s, rulings)) for s in view.strip(view.load(session.spec.state))]
    if frames:
        strip = h("div", (h("div", frame) for frame in frames), class_="strip")
        title = h("div", view.heading, class_="rb-title")
        html_tree.replace(widget, h("section", title, strip, class_="rb"))
