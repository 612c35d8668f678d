"""`rulebook check`, on files as people type them."""

import codecs
import json
import os
import random
import subprocess
import sys
from fractions import Fraction
from functools import partial

import pytest

from rulebook_widgets import __version__
from rulebook_widgets.catalog import book
from rulebook_widgets.commands.cli import main
from rulebook_widgets.examples import example, library, reader
from rulebook_widgets.examples.check import runs
from rulebook_widgets.examples.claims import claim_of
from rulebook_widgets.examples.fields import CHANCE
from rulebook_widgets.examples.nodes import Node
from rulebook_widgets.rules import BadInput, Rulings, Verdict
from tests.support import settings_read, size, some

# Ann strikes from behind: (2 + 3) successes × 10 damage, less 10 armor, is 40.
CLEAN = """\
format: 1
game: three-step
cast:
  Ann: {at: c4, facing: E, weapon: dagger}
  Bob: {at: d4, facing: E, armor: 10}
steps:
  - act:
      Ann: {attack: Bob, successes: 2}
    expect:
      Ann: {bonus: 3}
      Bob: {damage: 40}
"""
ANCHORED = CLEAN.replace("Ann: {at", "Ann: &east {at").replace(
    "{at: d4, facing: E,", "{<<: *east, at: d4,"
)
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    """Check a file's contents, giving the exit status and all that was printed."""
    monkeypatch.chdir(tmp_path)

    def run(contents, *flags):
        data = contents if isinstance(contents, bytes) else contents.encode()
        (tmp_path / "mine.yaml").write_bytes(data)
        status = main(["check", "mine.yaml", *flags])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "typed",
    [
        pytest.param(CLEAN, id="clean"),
        pytest.param(codecs.BOM_UTF8 + CLEAN.encode(), id="BOM"),
        pytest.param(CLEAN.encode("utf-16"), id="UTF-16"),
        pytest.param(CLEAN.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(CLEAN.upper(), id="capitals"),
        pytest.param(CLEAN.replace("attack: Bob", "attack: bob"), id="a name's case"),
        pytest.param(CLEAN.replace("facing: E", "facing: east"), id="east"),
        pytest.param(CLEAN.replace("armor", "armour"), id="armour"),
        pytest.param(CLEAN.replace("10", '"10"').replace("40", "'40'"), id="quoted numbers"),
        pytest.param(CLEAN.replace("Bob", "Þóra"), id="accents"),
        pytest.param(CLEAN.replace("Ann", "サル").replace("Bob", "ザル"), id="voiced kana"),
        pytest.param(CLEAN.replace("Ann", "ป่า").replace("Bob", "ป้า"), id="Thai tones"),
        pytest.param(CLEAN.replace("Bob", "Zoë").replace("k: Zoë", "k: zoe"), id="an accent less"),
        pytest.param(CLEAN + "say: |\n  ```\n", id="a fence in the narration"),
        pytest.param(CLEAN.replace("Bob", "No"), id="a fighter called No"),
        pytest.param("# mine\n---\n" + CLEAN.replace("\n", "  # so\n"), id="comments"),
        pytest.param(ANCHORED, id="anchors"),
    ],
)
def test_these_read_as_a_clean_file_does(check, typed):
    assert check(typed) == (0, "mine.yaml: ok, 2 claims\n1 file, 2 claims: 1 ok.\n")
    status, said = check(typed, "--set", "dagger.damage=11")
    assert (status, "claimed 40, computed 45" in said) == (1, True)


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        (CLEAN.replace("expect", "expcet"), 9, "Did you mean 'expect'?"),
        (CLEAN.replace("damage", "damge"), 11, "Did you mean 'damage'?"),
        (CLEAN.replace("Bob: {damage", "Bobb: {damage"), 11, "Did you mean 'Bob"),
        (CLEAN.replace("attack: Bob", "attack: Bbo"), 8, "Did you mean 'Bob'?"),
        (CLEAN.replace("dagger", "dager"), 4, "Did you mean 'dagger'?"),
        (CLEAN.replace("game:", "gmae:"), 2, "Did you mean 'game'?"),
        (CLEAN + "rulings: {rotaton: blind}\n", 12, "Did you mean 'rotation'?"),
        (CLEAN + "rulings: {rotation: blnid}\n", 12, "Did you mean 'blind'?"),
        (CLEAN + "      bob: {damage: 1}\n", 12, "repeated: line 11"),
        (CLEAN.replace("Ann", "Zoe").replace("Bob", "Zoë"), 5, "line 4 has 'Zoe', and capitals"),
        (f"```yaml\n{CLEAN}```\n", 1, "Markdown fence (```)"),
        (f"Here it is:\n\n~~~\n{CLEAN}~~~\n", 3, "Markdown fence (~~~)"),
        (CLEAN + "branches: [{name: late, from: 3, steps: []}]\n", 12, "starts from step 3"),
        (CLEAN.replace("armor: 10", "armor: 10, armour: 5"), 5, "repeated"),
        (CLEAN.replace("{damage: 40}", "{}"), 11, "Nothing is claimed"),
        (CLEAN.replace("{damage: 40}", "{damage: }"), 11, "not nothing"),
        (CLEAN.replace(", successes: 2", ""), 11, "unknown amount"),
        (CLEAN.replace("  Bob: {at", "\tBob: {at"), 5, "tab"),
        (CLEAN.replace("armor: 10}", "armor: 10"), 6, "not valid YAML"),
        (CLEAN.replace("format: 1", "format: 2\nnew-key: 1"), 1, "Update the rulebook"),
        (CLEAN + "---\n" + CLEAN, 13, "second document"),
        (CLEAN + "title: !!python/name:os.getcwd ''\n", 12, "not allowed"),
        (CLEAN + "say: '{0.__class__}'\n", 12, "Unknown number or fact"),
        ("", 1, "empty"),
        ("# only a comment\n", 1, "empty"),
        ("- a list\n", 1, "a mapping"),
        (b"\x89PNG\r\n\x1a\n\0\0", 1, "text file"),
        ("a: &a [*a]\n", 1, "no finished anchor"),
        ("a: " + "[" * 30 + "]" * 30, 1, "limit of 20 levels"),
        ("a: " + "[" * 100_000, 1, "esting"),
        (BOMB, 5, "Aliases expand past the limit"),
        ("#" * 300_000, 1, "limit of 256,000 bytes"),
        (CLEAN + "  - {}\n" * 600, 7, "limit of 600"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_file_that_cannot_be_understood_gets_its_name_line_and_cause(check, typed, line, cause):
    status, said = check(typed)
    assert status == 2
    assert cause in said
    assert said.startswith(f"mine.yaml:{line}: ") or isinstance(typed, bytes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Þóra O’Neil", "Иван", "محمد", "龍王", "🐉"])
def test_a_name_is_the_same_in_every_unicode_encoding(encoding, name):
    text = CLEAN.replace("Bob", name)
    assert reader.decode(f"\ufeff{text}".encode(encoding)) == text


@pytest.mark.parametrize(
    ("saved", "line"),
    [
        (CLEAN.replace("Bob", "Иван").encode("cp1251"), 5),
        (CLEAN.replace("Bob", "Łucja").encode("cp1250"), 5),
        (CLEAN.replace("Bob", "Brân").encode("cp1252"), 5),
        (CLEAN.replace("Bob", "Vígvöllr").encode() + b"# \x92\n", 12),
        (CLEAN.encode("utf-16-be"), 1),
        (CLEAN.encode("utf-32"), 1),
    ],
    ids=["1251", "1250", "1252", "a stray byte", "UTF-16 with no BOM", "UTF-32"],
)
def test_no_encoding_is_guessed(check, saved, line):
    status, said = check(saved)
    assert status == 2
    assert said.startswith(f"mine.yaml:{line}: This is not a Unicode text file. Save it as UTF-8.")


def lines_reported(said):
    return [int(line.split(":")[1]) for line in said.splitlines()[:-1]]


def test_every_mistake_in_a_files_form_is_reported_in_one_run(check):
    typed = (
        CLEAN.replace("format: 1", "titel: Mine")
        .replace("at: c4, facing: E", "at: c44x, facing: Up")
        .replace("armor: 10", "armor: ten")
        .replace("successes", "sucesses")
        + "      Bob: {damage: 1}\n"
    )
    status, said = check(typed)
    assert (status, lines_reported(said)) == (2, [1, 4, 4, 5, 8, 12])
    (file,) = json.loads(check(typed, "--json")[1])["files"]
    assert [failure["line"] for failure in file["failures"]] == [1, 4, 4, 5, 8, 12]
    assert lines_reported(check(CLEAN.replace("  Ann: {", "\tAnn: {"))[1]) == [4, 8, 10]


def test_a_mistyped_key_is_not_also_reported_as_missing(check):
    assert lines_reported(check(CLEAN.replace("steps", "stpes"))[1]) == [6]


def test_every_unknown_name_is_reported_once_and_nothing_that_only_follows_from_one(check):
    typed = CLEAN.replace("Ann: {bonus", "Anne: {bonus").replace("Bob: {dam", "Bobb: {dam") + (
        "    say: '{Bob.damge}'\n"
        "  - move: {Anne: b4}\n"
        "  - {move: {Ann: h4}, expect: {Bob: {damage: 1}}}\n"
        "  - move: {Bobb: e4}\n"
        "branches:\n"
        "  - {name: other, from: 2, steps: [move: {Cy: a1}]}\n"
    )
    status, said = check(typed)
    assert (status, lines_reported(said)) == (2, [10, 11, 12, 13, 15, 17])


def test_a_pattern_that_no_shell_expanded_is_expanded(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("a.yaml", "b.yaml", "[a].yaml", "c.txt"):
        (tmp_path / name).write_text(CLEAN)
    for typed, files in (("*.yaml", 3), (str(tmp_path / "?.yaml"), 2), ("[a].yaml", 1)):
        assert main(["check", typed]) == 0
        assert capsys.readouterr().out.endswith(f": {files} ok.\n")
    assert main(["check", "*.yml"]) == 2
    assert capsys.readouterr().out.startswith("*.yml:1: The file cannot be opened")


@pytest.mark.heavy
def test_check_says_nothing_when_its_reader_has_gone():
    gone, pipe = os.pipe()
    os.close(gone)
    command = [sys.executable, "-m", "rulebook_widgets", "check"]
    done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE)
    os.close(pipe)
    assert (done.returncode, done.stderr) == (141, b"")


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"rulebook {__version__}\n"


@pytest.mark.parametrize(
    "opening",
    [
        "# So.\r\n\r\nformat: 1\r\ngame: zones\r\n",
        "title: game\nGame: 'Zones'  # so\n",
        'say: "a\ngame: tactics\n"\ngame: zones\n',
        "# game: tactics\ngame: zones\n",
    ],
)
def test_a_file_is_listed_under_its_game_however_it_opens(opening, tmp_path, monkeypatch):
    monkeypatch.setattr(library, "folder", lambda: tmp_path)
    (tmp_path / "mine.yaml").write_bytes(f"{opening}zones: [Hall]\nsteps: []\n".encode())
    assert list(library.of_games(("zones",), drafts=True)) == ["mine"]
    assert not library.of_games(("tactics",), drafts=True)


def test_every_failure_is_reported_with_step_values_and_rule(check):
    status, said = check(CLEAN, "--set", "behind.bonus=1")
    assert status == 1
    first, second = said.splitlines()[:2]
    assert first.startswith("mine.yaml:10: step 1: Ann.bonus: claimed 3, computed 1.")
    assert "F5" in first
    assert second.startswith("mine.yaml:11: step 1: Bob.damage: claimed 40, computed 20.")
    assert "R14" in second


def test_trying_a_number_prints_a_line_for_each_broken_claim_and_then_the_totals(capsys):
    trial = ["check", str(library.folder()), "--set", "side.bonus=2"]
    assert main([*trial, "--json"]) == 1
    files = json.loads(capsys.readouterr().out)["files"]
    noted = sum(len(file["failures"]) + len(file["warnings"]) for file in files)
    assert main(trial) == 1
    assert len(capsys.readouterr().out.splitlines()) == noted + 2


def test_a_failing_file_among_sound_ones_is_named_again_at_the_end(check, tmp_path):
    (tmp_path / "sound.yaml").write_text(CLEAN, "utf-8")
    status, said = check("game: zones\nsteps: 3\n", "sound.yaml")
    assert status == 2
    assert said.splitlines()[-2] == "Look above for what is wrong in mine.yaml."
    assert "Look above" not in check(CLEAN, "sound.yaml")[1]


def test_a_file_with_no_claims_is_unchecked(check):
    unclaimed = CLEAN.partition("    expect")[0]
    status, said = check(unclaimed)
    assert (status, "ok" in said) == (0, False)
    assert said.endswith("1 file, 0 claims: 1 unchecked.\n")
    assert json.loads(check(unclaimed, "--json")[1])["files"][0]["status"] == "unchecked"


def test_a_number_typed_into_a_story_is_listed_with_a_way_to_quote_it(check):
    story = CLEAN.replace("      Ann: {bonus: 3}\n", "") + "    say: Bob takes 25 damage.\n"
    warning, result, totals = check(story)[1].splitlines()
    assert warning.startswith("mine.yaml:11: warning: 25 is typed into the story")
    assert warning.endswith("as in {Bob.damage}.")
    assert result == "mine.yaml: ok, 1 claim, but 1 typed number unchecked"
    assert "Nothing checks the 1 number" in totals
    assert check(story.replace("25", "{Bob.damage}"))[1].startswith("mine.yaml: ok, 1 claim\n")


def test_typed_numbers_are_found_in_every_part_of_a_story_and_names_are_not(check):
    story = CLEAN.replace("Bob", "Goblin 2") + (
        "    say:\n"
        "      act-1: In step 1, Goblin 2 is on d4 with 2d6 and the 6H (R14), for the 3rd time.\n"
        "      resolve: She has +3, a chance of 1/4 or 12.5%, and 2AP.\n"
        "say: A dagger deals 10.\n"
        "branches: [{name: other, from: 2, say: What of 7?, steps: [say: Or 8.]}]\n"
    )
    (file,) = json.loads(check(story, "--json")[1])["files"]
    assert sorted((found["line"], found["number"]) for found in file["typed_numbers"]) == [
        *((14, number) for number in ("1/4", "12.5%", "2", "3")),
        *((15, "10"), (16, "7"), (16, "8")),
    ]


@pytest.mark.parametrize(
    ("chance", "claimed", "holds"),
    [
        ("1/4", "25%", True),
        ("1/4", "25.0 %", True),
        ("1/4", "26%", False),
        ("1/3", "33.3%", True),
        ("1/3", "33%", False),
        ("1/16", "6.25%", True),
        ("1/10000", "0%", False),
    ],
)
def test_a_chance_can_be_claimed_as_a_percentage(chance, claimed, holds):
    typed = CHANCE.read(Node.of(claimed), "the chance")
    assert claim_of(1, 1, "hit", typed, Verdict(Fraction(chance), "T1", "So.")).holds == holds


def test_an_illegal_play_exits_1_and_names_its_rule(check):
    status, said = check(CLEAN + "  - move: {Ann: h4}\n")
    assert (status, "step 2: illegal play" in said, "(R3)" in said) == (1, True, True)


def test_a_refusal_can_be_claimed_and_a_false_claim_of_one_fails(check):
    assert check(CLEAN + "  - {move: {Ann: h4}, refused: R3}\n")[0] == 0
    assert check(CLEAN + "  - {move: {Ann: h4}, refused: R17}\n")[0] == 1
    assert check(CLEAN + "  - {move: {Ann: b4}, refused: R3}\n")[0] == 1


def test_a_flag_overrides_the_files_rulings(check):
    changed = CLEAN + "rulings: {behind.bonus: 9}\n"
    assert check(changed)[0] == 1
    assert check(changed, "--set", "behind.bonus=3")[0] == 0
    status, said = check(CLEAN, "--ruling", "rotation=blnid")
    assert (status, "Did you mean 'blind'?" in said) == (2, True)


def test_a_folder_is_checked_whole_and_the_worst_result_is_the_status(tmp_path, capsys):
    (tmp_path / "deeper").mkdir()
    (tmp_path / "a.yaml").write_text("game: chess\n")
    (tmp_path / "b.yml").write_text(CLEAN.replace("40", "41"))
    (tmp_path / "deeper" / "c.yaml").write_text(CLEAN)
    assert main(["check", str(tmp_path), "--json", str(tmp_path / "absent.yaml")]) == 2
    files = json.loads(capsys.readouterr().out)["files"]
    assert [file["status"] for file in files] == ["unreadable", "failed", "ok", "unreadable"]
    wanted = {"step": 1, "line": 11, "rule": "R14", "claimed": "41", "computed": "40"}
    assert wanted.items() <= files[1]["failures"][0].items()


def test_list_prints_every_switch_and_number(capsys):
    assert main(["check", "--list"]) == 0
    said = capsys.readouterr().out
    assert "greatsword.damage=35" in said
    assert said.count("(or ") == sum(len(game.table.switches) for game in book().games.values())


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["check"], {"sphinx", "jupyter_book", "jupyter_client", "ipykernel"}),
        (["check", str(library.folder() / "cases")], {"sphinx", "IPython", "traitlets"}),
    ],
)
def test_check_loads_no_sphinx_and_no_kernel(arguments, unwanted):
    program = (
        "import sys; from rulebook_widgets.commands.cli import main\n"
        f"assert main({arguments!r}) == 0; print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    loaded = {name.partition(".")[0] for name in done.stdout.splitlines()[-1].split()}
    assert "yaml" in loaded
    assert not loaded & unwanted


@pytest.mark.heavy
@pytest.mark.parametrize("game", book().games)
def test_no_value_of_any_number_or_switch_crashes_the_books_examples(game):
    table = book().game(game).table
    others = {name: {n.low, n.high} for name, n in table.numbers.items()}
    others |= {name: set(switch.values) for name, switch in table.switches.items()}
    trials = [
        (found, name, Rulings.of({name: value}))
        for found in library.of_games((game,)).values()
        for name in sorted(settings_read(partial(runs, found)))
        for value in sorted(others[name])
    ]
    for found, _, rulings in some(trials):
        assert runs(found, rulings)
    for switch in table.switches:
        tried = (runs(found, rulings) for found, name, rulings in trials if name == switch)
        assert any(not run.holds for played in tried for run in played), switch


@pytest.mark.parametrize("game", book().games)
def test_no_slip_in_an_example_gives_anything_but_a_result_or_a_line(game):
    rng, names = random.Random(game), sorted(library.of_games((game,)))
    for name in rng.choices(names, k=size(100)):
        words = library.text(library.folder() / f"{name}.yaml").split(" ")
        typed = [n for n, word in enumerate(words) if word]
        slips = ["", "0,", "-1,", "z26,", "[],", "{},", "x:", words[rng.choice(typed)]]
        words[rng.choice(typed)] = rng.choice(slips if rng.random() < 0.5 else slips[-1:])
        try:
            assert runs(example.read(" ".join(words), name), Rulings())
        except BadInput as error:
            for mistake in (error, *error.others):
                assert str(mistake).startswith(f"{name}:")
                assert mistake.line >= 1
