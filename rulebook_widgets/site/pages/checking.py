"""Check a book's pages without building them: each `{show}` call, and each rule that is cited."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ... import show
from ...catalog import book
from ...catalog.pages import Call, Source, page_files, parts, sources
from ...rules.errors import BadInput
from ...rules.rulings import Rulings
from ...views import html_tree
from ...views.markup import Markup
from ..sphinx.error_messages import told
from . import prose

_STATED_IN_CODE = re.compile(r"(?m)^show\.rules\(([^)]*)\)")


@dataclass
class PageReport:
    """How much was checked, and each mistake as `place: cause`."""

    pages: int = 0
    calls: int = 0
    mistakes: list[str] = field(default_factory=list)


def check_pages(rulings: Rulings) -> PageReport:
    """Check every page. What a page quotes or claims of an example is tried under `rulings`."""
    report = PageReport()
    for page in page_files():
        report.pages += 1
        try:
            report.mistakes += _mistakes_in(page, rulings, report)
        except BadInput as unreadable:
            report.mistakes.append(str(unreadable))
    return report


def _mistakes_in(page: Path, rulings: Rulings, report: PageReport) -> Iterator[str]:
    # The rulings sheet takes no argument to get wrong, and replays the book under every switch.
    evaluate = partial(show.evaluate, text=partial(show.text, rulings=rulings), rulings=Markup)
    widget_ids: set[str] = set()
    for source in sources(page):
        if source.is_code:
            yield from _unknown_rules(source, " ".join(_STATED_IN_CODE.findall(source.text)))
            continue
        for part in parts(source.text):
            if not isinstance(part, Call):
                yield from _unknown_rules(source, part)
                continue
            report.calls += 1
            where = f"{source.place}{part.line}"
            try:
                html = evaluate(part.text).html
            except Exception as error:
                yield f"{where}: {told(error)}"
                continue
            yield from _unknown_rules(source, html, part.line)
            for id in (session.spec.id for session in html_tree.sessions_in(html)):
                if id in widget_ids:
                    yield f"{where}: The id {id!r} is used twice. Give each widget its own id=."
                widget_ids.add(id)


def _unknown_rules(source: Source, html: str, line: int = 0) -> Iterator[str]:
    """What a build would link as a rule's id, and could not find."""
    cited: set[str] = set()

    def note(kind: str, name: str) -> str:
        if kind == "rule":
            cited.add(name)
        return ""

    prose.finish(html_tree.fragment(html), note, None)
    for id in sorted(cited - book().cited.keys()):
        before = re.split(rf"\b{re.escape(id)}\b", source.text)[0]
        where = line or before.count("\n") + 1
        yield f"{source.place}{where}: There is no rule or erratum {id}."
