"""Reports what one revision of the rules says and does.

`rulebook diff` runs this file as a script, once for each of two revisions, and sends it a line of
JSON for each request. The package that it imports may be an earlier release's, so it uses absolute
imports, and only names that every release since 1.1 has.
"""

import io
import json
import sys
from collections.abc import Mapping, Set
from contextlib import redirect_stdout
from fractions import Fraction
from typing import Any

from rulebook_widgets.catalog import book
from rulebook_widgets.examples import library
from rulebook_widgets.examples.example import read, understand
from rulebook_widgets.examples.nodes import Node
from rulebook_widgets.examples.questions import questions
from rulebook_widgets.examples.replay import Step, replay
from rulebook_widgets.rules.errors import RulebookError
from rulebook_widgets.rules.words import choose

Json = dict[str, Any]


def description() -> Json:
    """Every rule's sentences, every setting with its rule, and every claim of the examples."""
    sentences, settings, claims = Json(), Json(), Json()
    for game in book().games.values():
        for rule in game.rules:
            sentences[rule.id] = [clause[1] for clause in game.clauses(rule)]
        for name, number in game.table.numbers.items():
            settings[name] = [number.value, number.rule]
        for name, switch in game.table.switches.items():
            settings[name] = [switch.default, switch.rule]
    for path in library.files_in(library.folder()):
        name = path.relative_to(library.folder()).as_posix()
        try:
            claims |= _claims(name, library.text(path))
        except Exception as error:
            claims[name] = ["a file that plays", f"{type(error).__name__}: {error}"]
    return {"sentences": sentences, "settings": settings, "claims": claims}


def _claims(name: str, text: str) -> dict[str, list[str]]:
    found = {}
    for line in read(text, name).lines_of_play():
        run = replay(line, trial=True)
        where = f"{name}, branch {line.branch!r}" if line.branch else name
        for claim in run.own_claims:
            found[f"{where}, step {claim.step}: {claim.subject}"] = [claim.claimed, claim.computed]
        if stop := run.refusal:
            found[f"{where}, step {stop.step}"] = ["a legal play", f"refused by {stop.rule}"]
    return found


def outcome(situation: Json) -> Json:
    """What a situation comes to, step by step. A step that is refused changes nothing."""
    try:
        example = understand(Node.of(situation))
        for asked in (asked for step in example.steps for asked in step.get("ask", ())):
            choose(asked["question"], questions(situation["game"]), "question")
    except ValueError as error:
        return {"unread": str(error)}
    for step in example.steps:
        step["refused"] = "?"
    try:
        run = replay(example)
    except Exception as error:
        return {"stopped": f"{type(error).__name__}: {error}", "rule": ""}
    if run.refusal:
        return {"stopped": f"refused by {run.refusal.rule}", "rule": run.refusal.rule}
    return {"steps": [_step(step) for step in run.steps]}


def _step(step: Step) -> Json:
    played, refusal = step.outcome, step.claims[0].computed
    facts = {name: [_plain(fact.value), *fact.rules] for name, fact in played.facts.items()}
    if refusal != "no rule":
        facts["refused"] = [refusal, refusal]
    if warned := sorted({warning.rule for warning in played.warnings}):
        facts["warned"] = [warned, *warned]
    events = [event for moment in played.moments for event in moment.events]
    simple = (int, str, Fraction)
    told = [[str(e.value) if isinstance(e.value, simple) else "", *e.rules] for e in events]
    verdicts, reasons = (*events, *played.facts.values(), *played.warnings), Json()
    for rule, reason in sorted({(verdict.rule, verdict.reason) for verdict in verdicts}):
        reasons.setdefault(rule, []).append(reason)
    return {"facts": facts, "events": told, "reasons": reasons}


def _plain(value: object) -> object:
    """A value as JSON, in the form in which a file would claim it."""
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in sorted(value.items(), key=str)}
    if isinstance(value, Set):
        return sorted(map(_plain, value), key=str)
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    return value if value is None or isinstance(value, int) else str(value)


def main() -> None:
    """Answer `null` with the description, and a list of situations with their outcomes."""
    for line in sys.stdin:
        asked = json.loads(line)
        try:
            # A designer's `print` must not be taken for an answer.
            with redirect_stdout(io.StringIO()):
                answer = description() if asked is None else list(map(outcome, asked))
        except RulebookError as error:
            sys.exit(str(error))
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
