"""Part I's examples beside their pages, and the claims in mid-step that this takes."""

import pytest

from rulebook_widgets.examples import library
from rulebook_widgets.examples.example import read
from rulebook_widgets.examples.nodes import FileError
from rulebook_widgets.examples.printed import compared
from rulebook_widgets.examples.replay import replay
from rulebook_widgets.games.three_step.views.run_a_round.state import RunningFight

WATCHING = """\
game: three-step
cast: {Ann: {at: a1, facing: N}}
steps:
  - move: {Ann: a3}
    watch: {%s}
    expect: {Ann: {before-move-3: {moved: 2}}}
"""


def differing(name):
    """Each figure that the code does not give as printed: the page's, and then the code's."""
    claims = (figure.as_printed for figure in compared(library.named(name)).figures)
    return {c.subject: (int(c.claimed), int(c.computed)) for c in claims if not c.holds}


def test_without_the_added_turns_both_blows_of_the_duel_come_from_behind():
    assert differing("dagger-against-greatsword") == {
        "Cutpurse.successes": (4, 4 + 3),
        "Cutpurse.raw": (40, 7 * 10),
        "Bran.damage": (15, 7 * 10 - 25),
        "Bran.successes": (4, 4 + 3),
        "Bran.raw": (140, 7 * 35),
        "Cutpurse.damage": (120, 7 * 35 - 20),
    }


def test_tillys_faces_make_one_more_than_her_page_counts():
    assert differing("round-the-back") == {"Tilly.dice": (1, 2), "Tilly.successes": (3, 4)}


def test_a_watched_call_can_be_claimed():
    assert replay(read(WATCHING % "ann: move-3")).holds


@pytest.mark.parametrize(
    ("watch", "error"),
    [("Ann: move-2", "Line 6: This step does not settle"), ("Anne: move-3", "Line 5: Unknown")],
)
def test_a_mistake_in_watching_is_told_on_its_line(watch, error):
    with pytest.raises(FileError, match=error):
        replay(read(WATCHING % watch))


def test_a_running_fight_keeps_no_watch():
    assert "watch" not in RunningFight.of(replay(read(WATCHING % "Ann: move-3"))).steps[0]
