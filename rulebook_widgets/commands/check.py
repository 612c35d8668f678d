"""`rulebook check`: replay example files and read the book's pages, and report what is wrong."""

import glob
import json
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..catalog import book
from ..catalog.home import book_root, own_root, short_path
from ..examples import library, printed
from ..examples.check import problems, runs, watching
from ..examples.claims import written
from ..examples.example import read
from ..examples.nodes import FileError
from ..examples.replay import Problem
from ..examples.transcript import transcript
from ..examples.typed_numbers import typed_numbers
from ..rules.errors import BadInput
from ..rules.rulings import Number, Rulings, Setting, Switch
from ..rules.words import capital, counted, listed

if TYPE_CHECKING:
    from ..site.pages.checking import PageReport

Report = dict[str, Any]
_JSON_FORMAT = 1
_EXIT = {"ok": 0, "unchecked": 0, "failed": 1, "unreadable": 2}


def check(options: Namespace) -> int:
    """Exit 0 if all holds, 1 if a claim, a play or a page is wrong, 2 if a file makes no sense."""
    rulings = Rulings.of(dict(map(_setting, options.rulings)))
    if options.list:
        return _list(options.json)
    say = (lambda line: None) if options.json else print
    whole_book = not options.paths
    paths = options.paths or library.files_in(library.folder())
    if whole_book:
        bundled = " that comes with the package," if book_root() == own_root() else ""
        say(f"Checking the book{bundled} in {book_root()}")
    if not paths:
        say("The book has no example yet. `rulebook new` starts one, for book/examples/.")
    reports = []
    for report in _reports(paths, rulings, options.transcript):
        reports.append(report)
        for line in _lines(report, brief=bool(rulings)):
            say(line)
    status = max((_EXIT[report["status"]] for report in reports), default=0)
    pages = None
    if whole_book and status == _EXIT["unreadable"]:
        say("The pages are not checked until every example can be read.")
    elif whole_book:
        from ..site.pages.checking import check_pages

        pages = check_pages(rulings)
        for mistake in pages.mistakes:
            say(mistake)
        status = _EXIT["failed"] if pages.mistakes else status
    watched = {}
    if rulings and not status:
        examples = [library.find(Path(report["file"])) for report in reports]
        watched = {name: watching(examples, name) for name, _ in rulings}
    for line in watched.values():
        say(f"Nothing breaks. {line}")
    wrong = [report["file"] for report in reports if _EXIT[report["status"]]]
    if wrong and len(reports) > len(wrong) and not rulings:
        say(f"Look above for what is wrong in {listed(wrong)}.")
    for line in _summary(reports, pages):
        say(line)
    if options.json:
        result = {"format": _JSON_FORMAT, "ok": not status, "book": str(book_root())}
        result |= {"rulings": dict(rulings.entries), "watching": watched, "files": reports}
        print(json.dumps(result | {"pages": pages and asdict(pages)}, indent=2))
    return status


def _summary(reports: list[Report], pages: "PageReport | None") -> Iterator[str]:
    """The totals. The last line never reads as a plain pass if anything is wrong."""
    results = Counter(f["result"] for r in reports for f in r.get("against_the_page", ()))
    if results:
        told = "; ".join(f"{result}: {count}" for result, count in results.most_common())
        yield f"The sources' examples against their pages. {capital(told)}."
    if pages:
        calls = counted(pages.calls, "{show} call")
        result = "failed" if pages.mistakes else "ok"
        yield f"{counted(pages.pages, 'page')}, with {calls}: {result}."
    tally = Counter(report["status"] for report in reports)
    outcome = ", ".join(f"{tally[name]} {name}" for name in _EXIT if tally[name])
    claims = counted(sum(report["claims"] for report in reports), "claim")
    totals = f"{counted(len(reports), 'file')}, {claims}: {outcome or 'nothing to check'}."
    if typed := sum(len(report["typed_numbers"]) for report in reports):
        totals += f" Nothing checks the {counted(typed, 'number')} typed into stories."
    if pages and pages.mistakes:
        totals += f" The pages have {counted(len(pages.mistakes), 'mistake')}."
    yield totals


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInput(f"Write {text!r} as NAME=VALUE. `rulebook check --list` prints the names.")
    return name, value


def _reports(paths: list[Path], rulings: Rulings, told: bool) -> Iterator[Report]:
    for path in (match for typed in paths for match in _matches(typed)):
        files = library.files_in(path) if path.is_dir() else [path]
        if not files:
            yield _unreadable(FileError(1, "This folder holds no .yaml file.", str(path)))
        for file in files:
            try:
                yield _report(file, rulings, told)
            except FileError as error:
                error.file = short_path(file)
                yield _unreadable(error)


def _matches(typed: Path) -> list[Path]:
    """The paths that are meant. A Windows shell passes `*.yaml` on as it was typed."""
    if os.path.lexists(typed):
        return [typed]
    found = glob.glob(str(typed), recursive=True)  # noqa: PTH207 (the pattern may be absolute)
    return sorted(map(Path, found)) or [typed]


def _report(file: Path, rulings: Rulings, told: bool) -> Report:
    example = read(library.text(file), short_path(file))
    played = runs(example, rulings)
    found = [_failure(problem) for problem in problems(played)]
    warnings = {}  # By line and reason, since branches share steps.
    for run in played:
        for step in run.steps:
            noted = [(step.entries.line, each.rule, each.reason) for each in step.outcome.warnings]
            for count, asked in enumerate(step.entries.get("ask", ()), 1):
                answer = step.outcome.facts.get(f"ask.{count}")
                if answer is not None and "gives" not in asked:
                    advice = f"If it is right, add 'gives: {written(answer.value)}'."
                    noted.append((asked.line, answer.rule, advice))
            for line, rule, reason in noted:
                where = {"step": step.number, "line": line}
                warnings[line, reason] = where | {"rule": rule, "reason": reason}
    claims = sum(len(run.own_claims) for run in played)
    return {
        "file": example.file,
        "status": "failed" if found else "ok" if claims else "unchecked",
        "game": example.game,
        "title": example.title,
        "claims": claims,
        "failures": found,
        "warnings": list(warnings.values()),
        "typed_numbers": [typed._asdict() for typed in typed_numbers(played)],
        "origin": example.setup.get("origin"),
        "against_the_page": [
            {
                "branch": each.example.branch or None,
                "result": each.result,
                "lines": printed.in_lines(each),
            }
            for each in printed.comparisons(example, rulings)
        ],
        **({"transcripts": [transcript(run) for run in played]} if told else {}),
    }


def _failure(problem: Problem) -> Report:
    claim, branch = problem.claim, problem.example.branch
    said = problem.said
    return {
        "kind": "claim" if claim else "illegal",
        "branch": branch or None,
        "step": problem.step,
        "line": problem.line,
        "rule": problem.rule,
        "subject": claim and claim.subject,
        "claimed": claim and claim.claimed,
        "computed": claim and claim.computed,
        "message": f"branch {branch!r}, {said}" if branch else said,
    }


def _unreadable(error: FileError) -> Report:
    return {
        "file": error.file,
        "status": "unreadable",
        "claims": 0,
        "failures": [
            {"kind": "unreadable", "line": mistake.line, "message": mistake.cause}
            for mistake in (error, *error.others)
        ],
        "warnings": [],
        "typed_numbers": [],
    }


def _lines(report: Report, brief: bool) -> Iterator[str]:
    """One file's report, as it is printed. If `brief`, only what is wrong with it."""
    file = report["file"]
    yield from (f"{story}\n" for story in report.get("transcripts", ()))
    for found in report["warnings"]:
        where = f"{file}:{found['line']}: step {found['step']}"
        yield f"{where}: warning: {found['reason']} ({found['rule']})"
    for found in report["typed_numbers"]:
        yield f"{file}:{found['line']}: warning: {found['message']}"
    for found in report["failures"]:
        yield f"{file}:{found['line']}: {found['message']}"
    if brief:
        return
    if report["status"] == "ok":
        typed = len(report["typed_numbers"])
        but = f", but {counted(typed, 'typed number')} unchecked" if typed else ""
        yield f"{file}: ok, {counted(report['claims'], 'claim')}{but}"
    elif report["status"] == "unchecked":
        yield f"{file}: unchecked: its plays are legal, but it claims nothing. Add an 'expect'."
    for found in report.get("against_the_page", ()):
        first, *rest = found["lines"]
        branch = f"Branch {found['branch']!r}. " if found["branch"] else ""
        yield from (f"  {line}" for line in (branch + first, *rest))


def _list(as_json: bool) -> int:
    listing = []
    for game in book().games.values():
        for name, setting in game.table.settings.items():
            about, said = _about(setting)
            listing.append({"game": game.name, "name": name, "rule": setting.rule} | about)
            if not as_json:
                print(f"{game.name:<10} {setting.rule:<4} {name}={said}")
    if as_json:
        print(json.dumps({"format": _JSON_FORMAT, "settings": listing}, indent=2))
    return 0


def _about(setting: Setting) -> tuple[Report, str]:
    """A setting's value as JSON, and as it is printed."""
    if isinstance(setting, Switch):
        default, *others = values = list(setting.values)
        return {"value": default, "values": values}, f"{default}  (or {', '.join(others)})"
    if isinstance(setting, Number):
        said = f"{setting.value}  (quoted only)" if setting.quoted_only else str(setting.value)
        return {"value": setting.value, "quoted_only": setting.quoted_only}, said
    return {"value": None}, "?  (not in the sources)"
