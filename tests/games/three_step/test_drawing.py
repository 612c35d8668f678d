"""What the board and the table of fighters say of each moment of a fight."""

from itertools import combinations

import pytest

from rulebook_widgets.examples import library
from rulebook_widgets.views import html_tree
from rulebook_widgets.views.common.walkthrough import played
from tests.games.three_step.gm import GM
from tests.support import Player, some

DUEL = "dagger-against-greatsword"
PAIR = """
game: three-step
cast:
  Ann: {at: c4, facing: E, weapon: longsword}
  Bob: {at: d4, facing: N, weapon: dagger}
steps:
"""
SWING = "- act: {Ann: {attack: Bob, successes: 2}}\n"


def at(frame, example=DUEL, **settings):
    return Player("walkthrough", example=example, frame=frame, **settings)


def after(steps):
    player = at(0, "pair", text=PAIR + steps)
    return player.do("frame", player.session.view.limits(player.state)["frame"][1])


def found(player, path):
    return html_tree.select(html_tree.fragment(player.html), path)


def labels(player):
    return {text.text for text in found(player, "//*[contains(@class, 'rb-mark')]/text")}


def arrows(player):
    drawn = found(player, "//*[contains(@class, 'rb-arrow')]")
    return sorted(arrow.get("class").partition("is-")[2] for arrow in drawn)


def reaches(player):
    return len(found(player, "//*[contains(@class, 'ts-reach')]"))


def doing(player):
    """Each fighter's action: the pips that are paid, all the pips, and the words."""
    rows = found(player, "//*[contains(@class, 'ts-roster')]//tbody/tr")
    return {
        row[0][0].text: (
            len(row[1].findall(".//i[@class]")),
            len(row[1].findall(".//i")),
            "".join(row[1].itertext()).strip(),
        )
        for row in rows
    }


def tray(player):
    """The faces, amounts and signs of the sum on show."""
    (drawn,) = found(player, "//*[@class='rb-tray']")
    return " ".join("".join((term[0] if len(term) else term).itertext()).strip() for term in drawn)


def test_a_slow_swing_fills_a_pip_in_each_step_on_its_token_and_in_the_table():
    for frame, paid in ((5, 1), (20, 2)):
        assert doing(at(frame))["Bran"] == (paid, 3, "at Cutpurse")
        pips = found(at(frame), "//*[@class='rb-progress']/circle")
        assert [bool(pip.get("class")) for pip in pips] == [True] * paid + [False] * (3 - paid)


def test_a_move_shows_its_path_and_its_cost_and_no_earlier_move():
    assert (labels(at(3)), arrows(at(3))) == ({"2 FM + 1 AP"}, ["move"])
    assert [words for _, _, words in doing(at(3)).values()] == ["–", "spent AP to move"]


def test_a_declaration_is_drawn_alone():
    assert (labels(at(5)), arrows(at(5))) == ({"winds up"}, ["aimed"])
    assert (labels(at(16)), arrows(at(16))) == ({"attacks"}, ["aimed"])


def test_a_blow_shows_its_damage_and_how_that_adds_up():
    assert (labels(at(18)), tray(at(18))) == ({"−15"}, "4 × 10 − 25 = 15")
    behind = at(18, branch="Nobody turns")
    assert (labels(behind), tray(behind)) == ({"−45"}, "4 + 3 = 7")


def test_tillys_dice_are_drawn_with_the_pages_count_or_with_the_rules():
    assert tray(at(18, "round-the-back")) == "2 4 → 1 + 2 = 3"
    assert tray(at(18, "round-the-back", branch="Tilly's miss costs nothing")) == "2 4 → 2 + 2 = 4"


def test_the_zones_of_a_flanked_fighter_are_drawn_unless_they_have_turned_since():
    stood, turned = (
        after(SWING + step) for step in ("- {}", "- act: {Bob: {attack: Ann, successes: 1}}")
    )
    assert [badge.text for badge in found(turned, "//*[@class='rb-badge']/text")] == ["+1"]
    assert [len(found(each, "//*[@class='ts-zone']")) for each in (stood, turned)] == [8, 0]


def test_a_defence_is_drawn_and_a_blow_that_it_stops_does_no_damage():
    held = after(SWING + "- act: {Bob: {defend: Ann}}")
    assert labels(held) == {"blocked"}
    assert found(held, "//*[@class='rb-guard']")
    assert labels(held.do("back")) == {"defends"}


def test_a_swing_that_finds_its_target_gone_shows_its_reach():
    missed = after(SWING + "- move: {Bob: f4}")
    assert (labels(missed), reaches(missed), reaches(at(5))) == ({"out of reach"}, 1, 0)


def test_a_chase_is_drawn_from_its_call():
    assert labels(at(20)) == {"gives chase"}
    assert (labels(at(22)), arrows(at(22))) == ({"2 FM"}, ["move"])


def test_two_who_want_one_square_are_both_shown_stopped():
    clash = after("- move: {Ann: c5, Bob: c5}").do("back")
    assert (labels(clash), arrows(clash)) == ({"stopped"}, ["barred", "barred"])


def test_what_is_drawn_is_also_spoken():
    (board,) = found(at(18), "//*[@data-board]")
    assert "Cutpurse hits Bran. Bran: −15" in board.get("aria-label")


def test_a_fight_that_is_taken_over_is_drawn_alike():
    gm = GM("round-walkthrough", example=DUEL, frame=18).do("take-over")
    assert labels(gm) == labels(at(18))
    assert doing(gm)["Bran"] == (2, 3, "at Cutpurse")


@pytest.mark.parametrize("name", library.of_games(("three-step",)))
def test_no_label_of_the_books_covers_another(name):
    for line in library.named(name).lines_of_play():
        for frame, page in some(enumerate(played(library.named(name), line.branch)[1])):
            if not page.happens:
                continue
            shown = found(
                at(frame, name, branch=line.branch), "//*[contains(@class, 'rb-mark')]/rect"
            )
            boxes = [
                [int(rect.get(key)) for key in ("x", "y", "width", "height")] for rect in shown
            ]
            for (x, y, wide, high), (x2, y2, wide2, high2) in combinations(boxes, 2):
                across = min(x + wide, x2 + wide2) - max(x, x2)
                down = min(y + high, y2 + high2) - max(y, y2)
                assert min(across, down) < 12, (line.branch, frame)
