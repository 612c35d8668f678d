"""`rulebook diff`, on a copy of the project and on a new book, edited as a designer would."""

import re
import textwrap

import pytest

from tests.support import Checkout, commit

pytestmark = pytest.mark.heavy
TURN = "rulebook_widgets/rules/maneuvers/turn.py"
SILENT = "and its sentence did not"


@pytest.fixture
def checkout(tmp_path):
    made = Checkout(tmp_path)
    # A tenth of the situations is enough to see each of these edits.
    made.edit("rulebook_widgets/checks/situations.py", r"EACH_GAME = \d+", "EACH_GAME = 75")
    commit(made.root)
    return made


def test_no_difference_exits_0_and_what_cannot_be_compared_exits_2(checkout):
    done = checkout.rulebook("diff")
    assert (done.returncode, done.stdout[:8]) == (0, "0 of 300")
    done = checkout.rulebook("diff", "no-such-revision")
    assert (done.returncode, "git knows no revision" in done.stderr) == (2, True)
    checkout.edit(TURN, r"\ndef hits\(", "\ndef hits((")
    done = checkout.rulebook("diff")
    assert (done.returncode, "Traceback" in done.stderr, "turn.py" in done.stderr) == (
        2,
        False,
        True,
    )


def test_a_silent_change_is_flagged_with_a_file_to_keep(checkout):
    checkout.edit(TURN, r"accuracy > avoidance", "accuracy >= avoidance")
    done = checkout.rulebook("diff")
    assert done.returncode == 1
    assert "a-tie-misses.yaml" in done.stdout
    report = done.stdout.partition("\n  M5 ")[2]
    source = (checkout.root / TURN).read_text("utf-8")
    line = source.partition("def hits(")[0].count("\n") + 1
    assert f"({TURN}:{line})" in report.splitlines()[0]
    assert SILENT in report.splitlines()[1]
    file = textwrap.dedent(report.partition("example file:\n")[2].partition("\n\n")[0])
    (checkout.root / "kept.yaml").write_text(file, "utf-8")
    assert checkout.rulebook("check", "kept.yaml").returncode == 0
    checkout.edit(TURN, r"accuracy >= avoidance", "accuracy > avoidance")
    assert checkout.rulebook("check", "kept.yaml").returncode == 1


def test_a_changed_number_changes_its_sentence_and_is_not_flagged(checkout):
    checkout.set_number("three-step", "dagger.damage", 11)
    done = checkout.rulebook("diff")
    assert done.returncode == 1
    assert "dagger.damage: 10 → 11 (R15)" in done.stdout
    assert "Bran.damage: claims 15; the code gave 15, now 19" in done.stdout
    assert "\n  R14 " in done.stdout.partition("Outcomes")[2]
    assert SILENT not in done.stdout


def test_diff_flags_a_silent_change_in_a_book_inside_a_larger_repository(designer):
    assert "Run `git init` there" in designer.rulebook("diff").stderr
    commit(designer.root.parent)
    done = designer.rulebook("diff", inside="book")
    assert (done.returncode, done.stdout[:8]) == (0, "0 of 750")
    designer.edit(
        "goats.py", "    return rb.Verdict(run,", "    print(run)\n    return rb.Verdict(3,"
    )
    done = designer.rulebook("diff")
    assert done.returncode == 1
    assert re.search(r"G2 Butting: .*\n.*and its sentence did not", done.stdout)


@pytest.mark.parametrize(
    ("old", "new", "status", "said"),
    [
        ("if straight and way.name", "if way.name", 1, "diagonals: allowed"),
        ("back {run}.", "back {run + 1}.", 1, "Reasons that give other figures\n  G2\n"),
        ("A butt from here", "This butt", 0, "+ This butt pushes"),
    ],
    ids=["a broken switch", "a wrong figure in a reason", "a reworded reason"],
)
def test_diff_plays_every_switch_and_reads_the_reasons(old, new, status, said, designer):
    commit(designer.root)
    designer.edit("goats.py", old, new)
    done = designer.rulebook("diff")
    assert (done.returncode, said in done.stdout) == (status, True), done.stdout
