"""The audit: the sources' examples against the code, and what stands behind each rule."""

from collections import Counter
from functools import cache

from ...catalog.manifest import Game
from ...catalog.mistakes import Slipped
from ...catalog.wording import Rule
from ...checks.branches import taken
from ...checks.source_lines import at_rule
from ...examples import library
from ...examples.check import problems, runs
from ...examples.claims import Claim
from ...examples.printed import Comparison, Result, comparisons
from ...examples.replay import Run
from ...rules.errors import BadInput
from ...rules.rulings import DEFAULT
from ...rules.words import counted, fold, listed
from ...views import against_the_page, controls, passages
from ...views.markup import Child, Markup, h, join
from . import listings

_TALLIES = {
    "holds as printed": ("holds as printed", "hold as printed"),
    "holds only with these changes": ("holds only with changes", "hold only with changes"),
    "does not hold": ("does not hold", "do not hold"),
}
_MOST_LINKED = 4
_ORIGINS = {"source": "The source's", "book": "The book's own"}


@cache
def _replays(game: str) -> dict[str, list[Run]]:
    return {name: runs(found, DEFAULT) for name, found in library.of_games((game,)).items()}


@cache
def _comparisons(game: str) -> list[tuple[str, Comparison]]:
    return [(name, found) for name in _replays(game) for found in comparisons(library.named(name))]


def summary(games: tuple[str, ...]) -> Markup:
    """How the sources' examples fare, and then whether the book's own claims hold."""
    compared = [pair for game in games for pair in _comparisons(game)]
    told = [found.result for name, found in compared if not library.is_case(name)]
    cases = [found.result for name, found in compared if library.is_case(name)]
    files = [played for game in games for played in _replays(game).values()]
    failing = sum(not all(run.holds for run in played) for played in files)
    claims = sum(len(run.own_claims) for played in files for run in played)
    if not compared:
        return _own_summary(len(files), claims, failing)
    tally = f"{counted(len(files), 'example')} and cases, with {counted(claims, 'claim')}"
    if failing:
        own = f"✗ {failing} of the book's {tally}, disagree with the code."
    else:
        own = f"The book's {tally}, all agree with the code once those changes are made."
    sentences = (
        _tally("the examples that the chapters take from the sources", told),
        _tally("the sources' tables and single figures", cases),
    )
    agreed = all(result == "holds as printed" for result in told + cases)
    tone: controls.Tone = "bad" if failing else "good" if agreed else "warn"
    return controls.card(" ".join(sentences).strip(), own, tone=tone)


def _own_summary(files: int, claims: int, failing: int) -> Markup:
    """The summary for games that have no source's examples to be held against."""
    tally = f"The book has {counted(files, 'example')}, with {counted(claims, 'claim')}."
    if failing:
        return controls.card(
            f"✗ The code disagrees with {counted(failing, 'example')}.", tally, tone="bad"
        )
    if not claims:
        return controls.card("Nothing is checked yet.", tally, tone="warn")
    return controls.card("The code agrees with every claim.", tally, tone="good")


def _tally(what: str, results: list[Result]) -> str:
    counts = [counted(count, *_TALLIES[result]) for result, count in Counter(results).most_common()]
    tally = f"Of {counted(len(results), 'comparison')} with {what}, {listed(counts)}."
    return tally if results else ""


def overview(game: Game, code: bool) -> Markup:
    """A game's printed examples figure by figure, and a link to each of its rules."""
    page = f"../{game.name}/audit.html"
    folds = [_against_its_page(game, name, found) for name, found in _comparisons(game.name)]
    links = [
        h("a", rule.id, href=f"{page}#code-{rule.id}", id=f"audit-{rule.id}", title=rule.title)
        for rule in game.rules
    ]
    none_printed = "Its source prints no worked example, so all of this part's are the book's."
    run, every = taken(game) if code else (0, 0)
    branches = f"Its examples take {run} of the {every} branches that decide an outcome. "
    return join(
        folds or (game.part and h("p", none_printed)),
        h(
            "p",
            branches if every else "",
            h("a", "See each rule beside its code, and every example", href=page),
            ".",
        ),
        h("p", links, class_="audit-index"),
    )


def _against_its_page(game: Game, name: str, found: Comparison) -> Markup:
    title = found.example.setup.get("page", "")
    pages = (clause.page for rule in game.rules for clause in game.clauses(rule))
    page = next((page for page in pages if page and fold(page.title) == fold(title)), None)
    if page is None:
        raise BadInput(f"{found.example.file} needs 'page': the title of one of its rules' pages.")
    notes, assumed = against_the_page.notes(found), against_the_page.assumptions(found)
    count = controls.tag(counted(len(found.assumed), "assumption")) if found.assumed else None
    return controls.fold(
        (found.example.title, " ", against_the_page.result(found), count),
        h("p", h("a", "Step through it", data_example=name), " ", passages.page(page)),
        notes and (h("strong", "Where the book departs from the page"), notes),
        against_the_page.figures(found),
        assumed and (h("strong", "What had to be assumed"), assumed),
        key=found.example.title,
    )


def rules(game: Game, code: bool) -> Markup:
    """Each rule, which opens on its sentences, its code and its examples."""
    replays = _replays(game.name)
    cited = {name: {id for run in played for id in run.rules} for name, played in replays.items()}
    functions = listings.code_of(game) if code else {}
    return join(
        _rule(game, rule, functions.get(rule.id, []), [n for n in cited if rule.id in cited[n]])
        for rule in game.rules
    )


def _rule(game: Game, rule: Rule, code: list[listings.Function], examples: list[str]) -> Markup:
    # An example that is stopped by an illegal play is marked as failing, and may have reached it.
    stopped = any(run.refusal for played in _replays(game.name).values() for run in played)
    if not (examples or rule.prose_only or stopped):
        said = (
            f"{rule.id} has no example that a page shows or that is in cases/. "
            "Add one, or give the rule prose_only=True."
        )
        raise Slipped(at_rule(game, rule.id, said))
    unrun = sum(len(function.unrun) for function in code)
    if examples or rule.prose_only:
        tags = [controls.tag(counted(len(examples), "example") if examples else "Prose only")]
    else:
        tags = [controls.tag("Not reached", "bad")]
    if unrun:
        tags.append(controls.tag(f"{counted(unrun, 'line')} not run", "warn"))
    closest = sorted(examples, key=lambda name: -_claims_citing(game, name, rule))[:_MOST_LINKED]
    links = [h("a", library.named(name).title, href=f"#{_anchor(name)}") for name in closest]
    numbers = [f"{name} = {n.value}" for name, n in game.table.numbers.items() if n.rule == rule.id]
    said = h(
        "div",
        map(passages.clause, game.clauses(rule)),
        numbers and h("p", "Its numbers: ", (h("code", n) for n in numbers), class_="audit-index"),
        h("p", "In the reference:", controls.cite(rule.id)),
        links and h("p", "Closest examples: ", links, class_="audit-index"),
        class_="audit-said",
    )
    beside = h("div", _code(rule, code))
    body = h("div", said, beside, class_="audit-pair", id=f"code-{rule.id}", data_no_terms=True)
    return controls.fold((f"{rule.id} {rule.title} ", tags), body, key=rule.id)


def _code(rule: Rule, code: list[listings.Function]) -> Markup:
    """The function that states a rule, with the rest of its code folded away."""
    if not code:
        return h("p", "No code decides this rule.")
    main, *helpers = map(listings.python, code)
    summary = f"{counted(len(helpers), 'more function')} that {rule.id} rests on"
    return join(main, helpers and controls.fold(summary, helpers, key=f"{rule.id}-more"))


def _claims_citing(game: Game, name: str, rule: Rule) -> int:
    claims = (claim for run in _replays(game.name)[name] for claim in run.own_claims)
    return sum(rule.id in claim.verdict.rules for claim in claims)


def examples(game: Game) -> Markup:
    """Each example, which opens on its file and its claims."""
    return join(_example(name, played) for name, played in _replays(game.name).items())


def _example(name: str, played: list[Run]) -> Markup:
    example, broken = played[0].example, problems(played)
    rows: list[tuple[Child, ...]] = [
        (
            claim.line,
            claim.subject.replace(".", " "),
            _result(claim),
            controls.cite(claim.verdict.rule),
        )
        for run in played
        for claim in run.own_claims
    ]
    origin = example.setup.get("origin")
    tags = [controls.tag(_ORIGINS[origin])] if origin else []
    tags.append(
        controls.tag("✗ Fails", "bad") if broken else controls.tag(counted(len(rows), "claim"))
    )
    claims = controls.table(f"Claims of {example.file}", ("Line", "Of", "Code gives", "Rule"), rows)
    text = library.public_text(library.folder() / example.file)
    body = h(
        "div",
        h("div", listings.listing("yaml", example.file, text)),
        h("div", claims, passages.breakages(broken)),
        class_="audit-pair is-even",
        id=_anchor(name),
    )
    return controls.fold((example.title, " ", tags), body, key=name)


def _result(claim: Claim) -> Markup:
    """What the code gives. As code, a value such as a tier is not taken for a rule's id."""
    computed = h("code", claim.computed)
    if claim.holds:
        return join("✓ ", computed)
    return join("✗ ", computed, ", not ", h("code", claim.claimed))


def _anchor(name: str) -> str:
    return f"example-{name.replace('/', '-')}"
