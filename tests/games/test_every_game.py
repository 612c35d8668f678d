"""What every game owes the book: its rules, examples, starter and puzzles."""

import jsonschema
import pytest
import yaml

from rulebook_widgets.catalog import book
from rulebook_widgets.checks import declarations, playing
from rulebook_widgets.examples import example, library
from rulebook_widgets.examples.check import runs
from rulebook_widgets.examples.script import script
from rulebook_widgets.examples.typed_numbers import numbers_in
from rulebook_widgets.rules import Rulings
from rulebook_widgets.site.pages.frames import DrawnOnce
from rulebook_widgets.views import passages
from rulebook_widgets.views.common.puzzle import GAME, puzzles
from rulebook_widgets.views.offers import offers
from tests.support import size

# The last rule of each letter, and each game's errata. An id, once given, stays for good.
IDS = {
    "three-step": ({"F": 8, "R": 18}, {"E1", "E2", "E3", "E4", "E5", "E11", "E12"}),
    "tactics": ({"T": 22}, {"E6"}),
    "zones": ({"Z": 15}, {"E7", "E8"}),
    "maneuvers": ({"M": 16}, {"E9", "E10", "E13"}),
}


@pytest.fixture(params=book().games)
def game(request):
    return book().game(request.param)


def lines_of_play(game):
    examples = library.of_games((game.name,)).values()
    return [run for found in examples for run in runs(found, Rulings())]


def test_every_rule_and_erratum_keeps_its_id(game):
    last, errata = IDS[game.name]
    wanted = [f"{letter}{n}" for letter, count in last.items() for n in range(1, count + 1)]
    assert [rule.id for rule in game.rules] == wanted
    assert {erratum.id for erratum in game.errata} == errata
    settings = [*game.table.numbers.values(), *game.table.switches.values()]
    assert {setting.rule for setting in settings} <= set(wanted)


def test_no_sentence_holds_a_typed_number(game):
    sentences = [s for r in game.rules for s in (r.printed, r.ruling, r.fine_print)]
    sentences += [clause.text for rule in game.rules for clause in rule.companion]
    sentences += [term.meaning for term in game.glossary]
    sentences += [s for found in game.errata for s in (found.finding, *found.readings)]
    assert [sentence for sentence in sentences if numbers_in(sentence)] == []


def test_every_rule_has_an_example_or_is_prose(game):
    exercised = {rule for run in lines_of_play(game) for rule in run.rules}
    assert exercised <= {rule.id for rule in game.rules}
    assert [r.id for r in game.rules if not (r.id in exercised or r.prose_only)] == []


def test_every_erratum_has_a_run_or_two_readings(game):
    assert game.errata
    for erratum in game.errata:
        assert passages.proofs(erratum.id) or len(erratum.readings) == 2, erratum.id


def test_the_starter_holds(game):
    played = runs(example.read(script(game.name).starter), Rulings())
    assert played[0].claims
    assert all(run.holds for run in played)


def test_the_schema_accepts_the_games_files_and_rejects_a_mistyped_key(game):
    validator = jsonschema.Draft7Validator(example.schema((game.name,)))
    texts = [
        (library.folder() / f"{n}.yaml").read_text("utf-8") for n in library.of_games((game.name,))
    ]
    for text in (*texts, script(game.name).starter):
        data = yaml.safe_load(text)
        validator.validate(data)
        assert not validator.is_valid({**data, "steps": [{"expcet": {}}]})


def test_every_puzzle_can_be_solved_and_can_be_failed(game):
    ids = [id for id in puzzles(game.name) if id != GAME]
    assert len(ids) in (5, 6)
    for id in ids:
        session = DrawnOnce.open("puzzle", id, None, {"part": game.name, "puzzle": id})
        frames, waiting = {}, [session.reply(session.spec.state, None)]
        while waiting:
            reply = waiting.pop()
            if reply.state is not None and reply.state not in frames:
                frames[reply.state] = reply.html
                waiting += [session.reply(reply.state, None, a) for a in offers(reply.html).taps]
        assert any("✓ Solved" in frame for frame in frames.values()), id
        assert any("✗ Not yet" in frame for frame in frames.values()), id


def test_it_passes_the_checks_that_an_authors_game_gets(game):
    assert [*declarations.slips(game), *playing.slips(game, moves=size(60))] == []
