"""The parts of a page that are drawn from the rules but do not move: rules, errata and runs."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from ..catalog import book
from ..catalog.manifest import Game
from ..catalog.wording import STANDINGS, Clause, Erratum, Page, Rule, Standing, in_words
from ..examples import library
from ..examples.replay import ALLOWED, REFUSED, Problem, Run, replay
from ..examples.transcript import transcript
from . import controls
from .markup import Child, Markup, h, join

#: In running text, this follows a sentence that is the book's ruling and not the game's own.
RULING = "†"
_MARKS: dict[Standing, str] = {"ruling": f"{RULING} book's ruling", "switch": "your choice"}


def standing(name: Standing) -> Markup:
    """The quiet mark that says where a sentence comes from."""
    mark = _MARKS.get(name, name)
    return h("span", mark, class_=f"rb-standing is-{name}", title=STANDINGS[name])


def page(source: Page) -> Markup:
    """The name of a page, which is a link if its address is known."""
    name = h("a", source.title, href=source.address) if source.address else source.title
    return h("cite", name, class_="rb-page")


def setting(name: str) -> Markup:
    """A setting as files and commands name it, for the designer's layer."""
    return h("code", name, class_="rb-designer")


def footnote(id: str) -> Markup:
    """A rule's id as a quiet link, which stays on the line of the word before it."""
    return join("\N{NARROW NO-BREAK SPACE}", h("a", id, class_="rb-cite is-footnote", data_rule=id))


def sentences(text: str, opening: Child = None, ending: Child = None) -> Markup:
    """Each line as a paragraph or, after "- ", as an item of a list. `**Label**` is set in bold."""
    lines, blocks = text.split("\n"), list[tuple[bool, Child]]()
    for number, line in enumerate(lines, 1):
        pieces = line.removeprefix("- ").split("**")
        words = [h("strong", piece) if n % 2 else piece for n, piece in enumerate(pieces)]
        whole = (opening if number == 1 else None, words, ending if number == len(lines) else None)
        blocks.append((line.startswith("- "), whole))
    return join(
        h("ul", (h("li", item) for _, item in run)) if listed else [h("p", each) for _, each in run]
        for listed, run in groupby(blocks, key=lambda block: block[0])
    )


def clause(said: Clause) -> Markup:
    """Some sentences, with their mark and their page. The game's own have no mark."""
    mark = (standing(said.standing), " ") if said.standing != "printed" else None
    source = (" ", page(said.page)) if said.page else None
    name = (" ", setting(said.switch)) if said.switch else None
    return h("div", sentences(said.text, mark, (source, name)), class_=f"is-{said.standing}")


def choice(game: Game, name: str, after: Mapping[str, Child] | None = None) -> Markup:
    """A switch as a question to answer, which the site brings to life. `after` follows each answer.

    Each is a form, so that the same switch may stand twice on a page.
    """
    switch = in_words(name, game.table)
    answers = []
    for value, answer in switch.values.items():
        default = value == switch.default
        radio = h("input", type="radio", name=name, value=value, checked=default, disabled=True)
        whose = h("small", " (the book's choice)") if default else None
        label = h("label", radio, h("span", answer, whose, " ", setting(f"{name}={value}")))
        answers.append(h("div", label, after[value] if after else None))
    legend = h(
        "legend", standing("switch"), " ", switch.question, after and controls.cite(switch.rule)
    )
    fields, note = h("fieldset", legend, answers), h("div", aria_live="polite")
    # Or else the back button would put back an answer that the table has since changed.
    return h("form", fields, note, class_="rb-choice", autocomplete="off")


def rule(game: Game, stated: Rule, home: bool) -> Markup:
    """What play needs of a rule, as running text. Its id opens the whole of it in a card."""
    needed = [said for said in game.clauses(stated) if not (said.fine_print or said.switch)]
    text = "\n".join(said.text + (RULING if said.standing == "ruling" else "") for said in needed)
    return h(
        "div",
        sentences(text or stated.title, ending=footnote(stated.id)),
        class_="rb-plain",
        id=stated.id if home else None,
        data_home=stated.id if home else None,
    )


def reference_entry(game: Game, stated: Rule) -> Markup:
    """All of a rule with nothing folded, as its game's reference and its pop-up card show it."""
    clauses = game.clauses(stated)
    fine_print = [clause(said) for said in clauses if said.fine_print]
    return h(
        "div",
        h("h3", h("span", stated.id, class_="rb-rule-id"), " ", stated.title),
        (clause(said) for said in clauses if not (said.fine_print or said.switch)),
        (choice(game, said.switch) for said in clauses if said.switch),
        fine_print and h("div", h("b", "Fine print"), fine_print, class_="rb-fine"),
        class_=f"rb-rule game-{game.name}",
        id=stated.id,
        data_home=stated.id,
    )


def proofs(erratum: str) -> list[Run]:
    """The book's runs that are evidence for an erratum."""
    game, _ = book().entry(erratum)
    return [
        replay(line)
        for example in library.of_games((game.name,)).values()
        for line in example.lines_of_play()
        if erratum in line.proves
    ]


def evidence(game: Game, found: Erratum) -> Markup:
    """What an erratum finds, with its two readings or the runs that prove it."""
    runs = [
        controls.fold(
            f"The run: {run.example.title}",
            run.intro and h("p", run.intro),
            (h("p", step.say) for step in run.steps if step.say and run.example.branch),
            log(transcript(run)),
            key=run.example.title,
        )
        for run in proofs(found.id)
    ]
    readings = [h("li", game.fill(reading)) for reading in found.readings]
    return join(h("p", game.fill(found.finding)), readings and h("ol", readings), runs)


def erratum(game: Game, found: Erratum) -> Markup:
    """An erratum as a folded note in the designer's layer, to stand beside its example."""
    summary = h("summary", f"Erratum {found.id}: {found.title}")
    return h("details", summary, evidence(game, found), class_="rb-fold rb-erratum rb-designer")


def log(text: str) -> Markup:
    """A transcript."""
    return h("pre", text, class_="rb-log")


def breakages(found: Iterable[Problem]) -> Markup:
    """Claims that fail, each with its old and its new value, grouped by example."""
    groups = [
        (h("b", title), controls.bullets(map(_breakage, group)))
        for title, group in groupby(found, key=lambda problem: problem.example.title)
    ]
    return h("div", groups, class_="rb-breakages") if groups else Markup()


def _breakage(problem: Problem) -> Markup:
    where = f"Step {problem.step}: " if problem.step else "The set-up: "
    if (claim := problem.claim) is None:
        change = h("b", "now illegal.")
    elif claim.subject == REFUSED:
        now = "allowed" if claim.computed == ALLOWED else f"refused by {claim.computed}"
        change = join(f"{claim.claimed} refused the play, which is ", h("b", f"now {now}."))
    else:
        subject = claim.subject.replace(".", " ")
        change = join(f"{subject} was {claim.claimed}, ", h("b", f"now {claim.computed}."))
    return join(where, change, " ", h("span", problem.reason), controls.cite(problem.rule))
