"""Play an example through its game's rules, step by step."""

from collections import ChainMap
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, cast

from ..catalog import book
from ..rules.errors import IllegalPlay, UnknownName
from ..rules.rulings import Rulings, RulingsLike
from ..rules.verdict import Verdict, restated
from .claims import Claim, Facts, claim_of, claimed_in, settled, written
from .example import Example
from .narration import place_of, quote, sentences
from .nodes import Entries, FileError, Mistakes, at_line
from .questions import answer
from .script import Moment, Outcome, script

#: The subject of a `refused` claim, and its value for a play that is legal.
REFUSED, ALLOWED = "refused by", "no rule"


@dataclass(frozen=True)
class Problem:
    """A claim that fails, or (with no claim) a play that is illegal. Step 0 is the set-up."""

    example: Example
    step: int
    line: int
    rule: str
    reason: str
    claim: Claim | None = None

    @property
    def said(self) -> str:
        """What is wrong, in a sentence."""
        if self.claim:
            return self.claim.failure
        where = f"step {self.step}" if self.step else "the set-up"
        return f"{where}: illegal play. {self.reason} ({self.rule})"


@dataclass(frozen=True)
class Step:
    """A step as the file has it and as it was played, with its narration filled in."""

    number: int
    entries: Entries
    outcome: Outcome[Any]
    claims: tuple[Claim, ...]
    #: Printed figures that fail, and that the file says will.
    differences: tuple[Claim, ...]
    #: What is said at each of the outcome's moments, which may be nothing.
    sentences: tuple[str, ...]

    @property
    def say(self) -> str:
        """All that is said in the step."""
        return " ".join(filter(None, self.sentences))


@dataclass(frozen=True)
class Run:
    """One line of play, replayed. `opening` is `None` if the set-up itself was refused."""

    example: Example
    rulings: Rulings
    intro: str
    opening: Moment[Any] | None
    steps: tuple[Step, ...]
    #: The illegal play that ended the run, if one did.
    refusal: Problem | None

    @property
    def claims(self) -> list[Claim]:
        """Every claim that was reached."""
        return [claim for step in self.steps for claim in step.claims]

    @property
    def own_claims(self) -> list[Claim]:
        """Those claims that a branch does not share with the example that it leaves."""
        return [claim for claim in self.claims if claim.step >= self.example.forks_at]

    @property
    def holds(self) -> bool:
        """Whether every play was legal and every claim true."""
        return self.refusal is None and all(claim.holds for claim in self.claims)

    @property
    def rules(self) -> set[str]:
        """The rules behind everything that happened or was claimed."""
        moments = [moment for step in self.steps for moment in step.outcome.moments]
        moments += [self.opening] if self.opening else []
        verdicts = [event for moment in moments for event in moment.events]
        verdicts += [warning for step in self.steps for warning in step.outcome.warnings]
        verdicts += [claim.verdict for claim in self.claims]
        return {rule for verdict in verdicts for rule in verdict.rules}

    @property
    def facts(self) -> Facts:
        """Every step's facts, named with its number first: `2.Bran.damage`."""
        return {f"{s.number}.{name}": f for s in self.steps for name, f in s.outcome.facts.items()}

    def quote(self, sentence: str) -> str:
        """Fill in a sentence that names numbers or `facts` in braces."""
        table = book().game(self.example.game).table
        return quote(sentence, self.facts, table, self.rulings, lenient=False)


def replay(example: Example, rulings: RulingsLike = None, *, trial: bool = False) -> Run:
    """Replay one line of play. `rulings` go on top of the file's own.

    In a `trial` of other rulings, a claim whose fact no longer comes about has failed, and a play
    that no longer makes sense is illegal. Otherwise these are mistakes in the file.
    """
    return _Replay(example, Rulings.of(rulings), trial).run()


class _Replay:
    """One replay. A mistake in a step's claims or its narration does not stop the later steps."""

    def __init__(self, example: Example, tried: Rulings, trial: bool) -> None:
        self.example, self.tried, self.trial = example, tried, trial
        self.game, self.script = book().game(example.game), script(example.game)
        self.rulings = example.rulings | tried
        self.mistakes = Mistakes()

    def run(self) -> Run:
        example, steps = self.example, list[Step]()
        intro, opening, refusal = "", None, None
        with self.mistakes, at_line(example.setup.line_of("say")):
            intro = quote(example.intro, {}, self.game.table, self.rulings, lenient=False)
        number, entries = 0, example.setup
        try:
            with at_line(entries.line):
                opening = self.script.start(entries, self.rulings)
            position = opening.position
            for number, entries in enumerate(example.steps, 1):
                steps.append(self.step(number, entries, position))
                position = steps[-1].outcome.moments[-1].position
        except IllegalPlay as error:
            refusal = Problem(example, number, entries.line, error.rule, error.reason)
        except FileError as error:
            if self.trial:
                refusal = Problem(example, number, error.line, self.rule_tried(), error.cause)
            else:
                self.mistakes.found.append(error)
                if opening:
                    self.note_unknown_names(position, example.steps[number:])
        self.mistakes.settle(example.file)
        return Run(example, self.rulings, intro, opening, tuple(steps), refusal)

    def rule_tried(self) -> str:
        """The rule to blame for a play that no longer makes sense."""
        settings = self.game.table.settings
        changed = (name for name, _ in (*self.tried, *self.rulings) if name in settings)
        return next((settings[name].rule for name in changed), self.game.rules[0].id)

    def note_unknown_names(self, position: object, steps: tuple[Entries, ...]) -> None:
        """Note the names that mean nothing in the steps after one that could not be played.

        Anything else that goes wrong in them may come of the missing step, and is passed over.
        """
        for entries in steps:
            try:
                with at_line(entries.line), suppress(IllegalPlay):
                    outcome = self.script.play(position, entries, self.rulings)
                    position = outcome.moments[-1].position
            except FileError as error:
                if isinstance(error.__cause__, UnknownName):
                    self.mistakes.found.append(error)

    def step(self, number: int, entries: Entries, position: object) -> Step:
        refused: Verdict[object] | None = None
        try:
            with at_line(entries.line):
                outcome = self.script.play(position, entries, self.rulings)
            if "ask" in entries:
                outcome = self.with_answers(outcome, entries["ask"])
        except IllegalPlay as error:
            if "refused" not in entries:
                raise
            refused = Verdict(error.rule, error.rule, error.reason)
            title, tried = self.script.attempt(position, entries)
            outcome = Outcome((Moment(title, tried, (refused,)),), {})
        claims = []
        if rule := entries.get("refused"):
            found = Verdict(ALLOWED, rule, "The play is legal.") if refused is None else refused
            claims.append(claim_of(number, entries.line_of("refused"), REFUSED, rule, found))
        for count, asked in enumerate(entries.get("ask", ()), 1):
            if "gives" in asked and refused is None:
                subject = f"{asked['question']}({written(asked.get('with', {}))})"
                subject += f".{asked['part']}" if "part" in asked else ""
                fact = outcome.facts[f"ask.{count}"]
                claims.append(claim_of(number, asked.line, subject, asked["gives"], fact))
        on_the_page = self.weigh(number, entries.get("printed"), outcome)
        printed = [replace(claim, printed=True) for claim in on_the_page]
        differences = [claim for claim in printed if "differs" in entries and not claim.holds]
        claims += [claim for claim in printed if claim not in differences]
        if "differs" in entries and not differences:
            agrees = restated("none", printed[0].verdict) if printed else refused
            if agrees is not None:
                subject = "differences from the page"
                claims.append(claim_of(number, entries.line_of("differs"), subject, "some", agrees))
        claims += self.weigh(number, entries.get("expect"), outcome)
        said = self.tell(entries, outcome, refused is not None)
        return Step(number, entries, outcome, tuple(claims), tuple(differences), said)

    def with_answers(self, outcome: Outcome[Any], questions: tuple[Entries, ...]) -> Outcome[Any]:
        """A step's outcome with its answers, which are the facts `ask.1`, `ask.2` and so on."""
        answers = {}
        for count, asked in enumerate(questions, 1):
            with at_line(asked.line):
                answers[f"ask.{count}"] = answer(self.game.name, asked, self.rulings)
        *earlier, last = outcome.moments
        last = replace(last, events=(*last.events, *answers.values()))
        facts = ChainMap(answers, cast(dict[str, Verdict[object]], outcome.facts))
        return Outcome((*earlier, last), facts, outcome.warnings)

    def weigh(self, number: int, expected: Entries | None, outcome: Outcome[Any]) -> list[Claim]:
        """The claims under a step's `expect` or `printed`."""
        if not expected:
            return []
        claims = []
        for line, name, claimed in claimed_in(expected, outcome.facts, self.mistakes):
            with self.mistakes, at_line(line):
                fact = outcome.facts.get(name) if self.trial else settled(name, outcome.facts)
                if fact is None:
                    events = [event for moment in outcome.moments for event in moment.events]
                    rule = events[-1].rule if events else self.game.rules[0].id
                    fact = Verdict("nothing", rule, "It no longer comes about in this step.")
                claims.append(claim_of(number, line, name, claimed, fact))
        return claims

    def tell(self, entries: Entries, outcome: Outcome[Any], refused: bool) -> tuple[str, ...]:
        """What is said at each of a step's moments."""
        told: list[list[str]] = [[] for _ in outcome.moments]
        for line, moment, sentence in sentences(entries):
            with self.mistakes, at_line(line):
                place = place_of(moment, outcome.moments, lenient=self.trial or refused)
                said = quote(sentence, outcome.facts, self.game.table, self.rulings, self.trial)
                told[place].append(said)
        return tuple(" ".join(said) for said in told)
