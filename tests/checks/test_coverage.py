"""What every game owes the audit: its pages named, its numbers held and its branches run."""

import inspect

import pytest

from rulebook_widgets.catalog import book
from rulebook_widgets.checks import branches
from rulebook_widgets.checks.probe import outcome
from rulebook_widgets.checks.situations import situations
from rulebook_widgets.examples import library
from rulebook_widgets.examples.check import breaking_value, impact
from rulebook_widgets.examples.printed import comparisons
from rulebook_widgets.rules import Rulings
from rulebook_widgets.site.pages import audit
from rulebook_widgets.widgets.text import text_of


@pytest.fixture(params=book().games)
def game(request):
    return book().game(request.param)


def examples(game):
    return list(library.of_games((game.name,)).values())


def test_every_printed_or_companion_sentence_names_its_page(game):
    clauses = [(rule.id, clause) for rule in game.rules for clause in game.clauses(rule)]
    cited = [
        (id, clause.page) for id, clause in clauses if clause.standing in ("printed", "companion")
    ]
    assert [id for id, page in cited if not (page and page.title)] == []
    assert all(page.address.startswith("https://") for _, page in cited if page.address)


def test_every_example_from_a_source_says_what_its_page_prints(game):
    titles = {c.page.title for rule in game.rules for c in game.clauses(rule) if c.page}
    for example in examples(game):
        if example.setup["origin"] == "source":
            assert comparisons(example), example.file
            assert example.setup["page"] in titles, example.file


@pytest.mark.heavy
def test_moving_any_number_by_one_breaks_a_claim_unless_it_is_quoted_only(game):
    known, wrong = list(examples(game)), []
    for name, number in game.table.numbers.items():
        for value in (number.value - 1, number.value + 1):
            if number.low <= value <= number.high:
                broken = any(impact([each], Rulings.of({name: value})) for each in known)
                if broken == number.quoted_only:
                    wrong.append(f"{name}={value}")
    assert wrong == []


def test_every_rule_names_a_function_that_fits_beside_it_on_one_screen(game):
    for rule in (rule for rule in game.rules if not rule.prose_only):
        assert rule.function, rule.id
        assert len(inspect.getsourcelines(rule.function)[0]) <= 30, rule.id


def test_the_audit_gives_a_rules_numbers_by_the_names_that_its_code_uses():
    said = text_of(audit.rules(book().game("three-step"), code=False))
    positional_bonus = said.partition("F5 The positional bonus")[2].partition("F6 ")[0]
    assert "side.bonus = 1" in positional_bonus and "behind.bonus = 3" in positional_bonus
    assert "dagger.damage" not in positional_bonus


def test_every_switch_is_held_by_a_claim(game):
    assert [name for name in game.table.switches if not breaking_value(examples(game), name)] == []


def test_a_question_that_a_revision_lacks_is_unread_and_so_is_no_change():
    asking = {"game": "zones", "zones": ["Gate"], "steps": [{"ask": [{"question": "tides"}]}]}
    assert "tides" in outcome(asking)["unread"]


def test_the_situations_are_played_under_every_value_of_every_switch(game):
    rulings = [situation.get("rulings", {}) for situation in situations(game)]
    for name, switch in game.table.switches.items():
        assert {each.get(name, switch.default) for each in rulings} == set(switch.values)


@pytest.mark.heavy
def test_the_examples_take_nineteen_in_twenty_of_the_deciding_branches(game):
    taken, every = branches.taken(game)
    assert taken >= 0.95 * every > 0


@pytest.mark.heavy
def test_the_generated_situations_play_and_reach_every_rule(game):
    outcomes = [outcome(situation) for situation in situations(game)]
    assert [found for found in outcomes if "steps" not in found and not found.get("rule")] == []
    steps = [step for found in outcomes for step in found.get("steps", ())]
    assert sum("refused" not in step["facts"] for step in steps) > len(outcomes) / 2 > 0
    verdicts = [each for step in steps for each in (*step["facts"].values(), *step["events"])]
    reached = {rule for _, *rules in verdicts for rule in rules}
    assert [rule.id for rule in game.rules if rule.id not in reached and not rule.prose_only] == []
