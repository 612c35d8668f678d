"""The passages that only the site shows, each made wholly from the rules and the examples."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ...catalog import book
from ...catalog.manifest import Game
from ...catalog.wording import STANDINGS
from ...examples import example, library
from ...examples.check import impact
from ...rules.rulings import DEFAULT, Rulings
from ...rules.words import capital, counted, fold
from ...views import chrome, controls, passages
from ...views.common.puzzle import GAME, widget_id
from ...views.markup import Child, Markup, h, join
from ...views.session import Session
from ..shipped import SHIPPED
from . import audit


@dataclass(frozen=True)
class Generated:
    """What a `{show}` directive can call besides `show`, in a book of these games."""

    games: tuple[str, ...]
    #: Whether the audit shows code, which changes with any comment.
    code: bool

    def glossary(self, name: str) -> Markup:
        """A game's terms."""
        game = book().game(name)
        entries = [
            join(
                h("dt", capital(term.name), id=f"glossary-{fold(term.name)}"),
                h("dd", game.fill(term.meaning), controls.cite(term.rule)),
            )
            for term in sorted(game.glossary, key=lambda term: fold(term.name))
        ]
        return h("dl", entries, class_="glossary")

    def missing(self, name: str) -> Markup:
        """What a game's sources leave out."""
        game = book().game(name)
        return h("ul", (h("li", game.fill(item)) for item in game.missing))

    def reference(self, name: str) -> Markup:
        """All of a game's rules in order of id, under a list of their titles."""
        game = book().game(name)
        rules = sorted(game.rules, key=lambda rule: _in_order(rule.id))
        links = [
            h("li", h("a", h("b", rule.id), " ", rule.title, href=f"#{rule.id}")) for rule in rules
        ]
        return h(
            "div",
            h("nav", h("ul", links), class_="rule-index", aria_label="The rules"),
            (passages.reference_entry(game, rule) for rule in rules),
            class_="reference",
            data_no_terms=True,
        )

    def puzzles(self, name: str) -> Markup:
        """A game's puzzles, under a count of those solved."""
        widgets = [
            h(
                "div",
                _widget("puzzle", widget_id(name, each.id), part=name, puzzle=each.id),
                id=GAME if each.id == GAME else None,
            )
            for each in book().game(name).puzzles
        ]
        return join(h("p", data_progress=True, class_="progress", aria_live="polite"), widgets)

    def script(self, name: str) -> Markup:
        """Room for the teacher's script, which the build makes from the game's lesson."""
        return h("div", class_="script", data_script=book().game(name).name, data_no_terms=True)

    def standings(self) -> Markup:
        """What each mark on a rule means."""
        rows = [(passages.standing(name), meaning) for name, meaning in STANDINGS.items()]
        return controls.table("Where a sentence comes from", ("Mark", "Meaning"), rows)

    def errata(self) -> Markup:
        """Every erratum, with its evidence."""
        return self._by_part(
            lambda game: [
                h(
                    "section",
                    h("h3", f"{found.id}: {found.title}"),
                    passages.evidence(game, found),
                    id=found.id,
                    data_home=found.id,
                )
                for found in game.errata
            ]
        )

    def audit(self) -> Markup:
        """The sources' examples against the code, and the way to each game's own audit."""
        parts = self._by_part(lambda game: audit.overview(game, self.code))
        return join(audit.summary(self.games), parts)

    def audit_rules(self, name: str) -> Markup:
        """A game's rules, each beside its code."""
        return audit.rules(book().game(name), self.code)

    def audit_examples(self, name: str) -> Markup:
        """A game's examples, each with its file and its claims."""
        return audit.examples(book().game(name))

    def rulings(self) -> Markup:
        """The rulings sheet."""
        label = "Back to the book's rulings"
        reset = h("button", label, type="button", class_="rb-button", data_defaults=True)
        sheet = self._by_part(_switches)
        return h("div", sheet, h("p", reset), h("div", role="alert"), data_rulings_sheet=True)

    def numbers(self) -> Markup:
        """Try a number, for each game."""
        games = (game for game in map(book().game, self.games) if game.table.numbers)
        return join(_widget("try-a-number", f"{g.name}-numbers", part=g.name) for g in games)

    def file_words(self) -> Markup:
        """Each game's starter, and the keys that its files take."""

        def words(game: Game) -> Child:
            if game.script is None:
                return None
            top = example.schema((game.name,))["allOf"][0]["then"]["properties"]
            tables = [
                controls.table(
                    f"Part {game.part}: {caption}" if game.part else capital(caption),
                    ("Key", "Meaning"),
                    [(h("code", name), key["description"]) for name, key in keys.items()],
                )
                for caption, keys in (
                    ("a file", top),
                    ("a step", top["steps"]["items"]["properties"]),
                )
            ]
            starter = library.starter(game.name, public=True)
            return (
                starter and controls.fold("The starter", passages.log(starter), key="starter"),
                controls.fold("The keys", tables, key="keys"),
            )

        return self._by_part(words)

    def credits(self) -> Markup:
        """Whose games these are."""
        return self._by_part(lambda game: h("p", game.credit))

    def licences(self) -> Markup:
        """The software and type that a site can ship. The build drops the rows that it does not."""
        rows = [
            (work, use, h("a", licence, href=f"../_static/licences/{file}.txt"))
            for file, (work, use, licence) in SHIPPED.items()
        ]
        return controls.table("What this site ships", ("Work", "Use", "Licence"), rows)

    def search(self) -> Markup:
        """The search box and room for its hits."""
        box = h("input", type="search", id="search-words", name="q", autocomplete="off")
        form = h("form", h("label", "Search the book", box), role="search", class_="search")
        return join(form, h("p", id="search-count", role="status"), h("ol", id="search-hits"))

    def saved_work(self) -> Markup:
        """Room for every list of the reader's saved work."""
        without = h("noscript", "Saved work needs JavaScript.")
        return h(
            "div",
            h("div", without, class_="rb-saved", data_all_saved=True, tabindex=-1),
            class_="rb",
        )

    def _by_part(self, content: Callable[[Game], Child]) -> Markup:
        """A section for each game that has something to show."""
        return join(
            h(
                "section",
                h("h2", f"Part {game.part}: {game.title}" if game.part else game.title),
                shown,
                class_=f"game-{game.name}",
            )
            for game in map(book().game, self.games)
            if (shown := content(game))
        )


def _switches(game: Game) -> Markup:
    """Each switch as a choice, with what each answer would change."""
    return join(
        passages.choice(game, name, {value: _effect(game, name, value) for value in switch.values})
        for name, switch in game.table.switches.items()
    )


def _effect(game: Game, name: str, value: str) -> Markup:
    changed = impact(library.of_games((game.name,)).values(), Rulings.of({name: value}))
    if not changed:
        return h("p", "No example would change.", class_="rb-hint")
    files = {problem.example.file for problem in changed}
    count = f"{counted(len(changed), 'change')} in {counted(len(files), 'example')}"
    if value == game.table.switches[name].default:
        count += " written for another answer"
    return controls.fold(count, passages.breakages(changed), key=value)


def _widget(name: str, id: str, **options: object) -> Markup:
    session = Session.open(name, id, None, options)
    first = session.frame(session.view.load(session.spec.state), DEFAULT)
    return chrome.widget_html(session, first)


def _in_order(id: str) -> str:
    """A key that sorts R2 before R10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), id)
