"""The line, the screen and the shot (T18 to T20)."""

from fractions import Fraction
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook_widgets.rules import BadInput, IllegalPlay, tactics
from rulebook_widgets.rules.grid import Square, squares
from rulebook_widgets.rules.rulings import DEFAULT
from rulebook_widgets.rules.tactics import movement, screening, shots
from rulebook_widgets.rules.tactics.battle import Screen
from tests.rules.tactics.boards import at, battle, trained
from tests.support import size, some

CENTRE = {"screening-line": "centre"}
LANE = """
    . . . . .
    h . Y . A
    . . . B .
"""
TRIO = st.lists(
    st.builds(Square, st.integers(1, 8), st.integers(1, 8)), min_size=3, max_size=3, unique=True
)


def screened(kind="cover", **changes):
    return screening.start_screen(battle(LANE, **changes), "Y", Screen("A", "h", kind), ["Y"]).value


def test_touching_a_corner_is_not_enough():
    assert tactics.in_line(screener="c3", enemy="a1", ally="e5").value is True
    assert tactics.in_line("c2", "a1", "e5").value is False
    assert "corner" in tactics.in_line("c2", "a1", "e5").reason


def test_behind_the_ally_or_the_enemy_is_not_between():
    assert not tactics.in_line("e5", "b2", "d4")
    assert not tactics.in_line("a1", "b2", "d4")


def test_the_centre_ruling_keeps_only_squares_exactly_in_line():
    assert tactics.screening_squares("a1", "e3").value == ("b1", "b2", "c2", "d2", "d3")
    assert tactics.screening_squares("a1", "e3", CENTRE).value == ("c2",)
    assert tactics.screening_squares("a1", "b2").value == ()


def test_the_line_agrees_with_walking_along_it():
    # Edges are met at multiples of 1/24 of the way, so steps of 1/48 land inside every square.
    for you, enemy, ally in some(permutations(squares(Square(1, 1), Square(5, 3)), 3)):
        offsets = [
            (
                48 * (enemy.x - you.x) + step * (ally.x - enemy.x),
                48 * (enemy.y - you.y) + step * (ally.y - enemy.y),
            )
            for step in range(49)
        ]
        inside = any(abs(x) < 24 and abs(y) < 24 for x, y in offsets)
        assert tactics.in_line(you, enemy, ally).value == inside
        assert tactics.in_line(you, enemy, ally, CENTRE).value == ((0, 0) in offsets)


@settings(max_examples=size(80))
@given(TRIO, st.sampled_from([None, CENTRE]))
def test_a_line_is_the_same_from_both_ends_and_on_a_turned_board(trio, rulings):
    you, enemy, ally = trio
    wanted = tactics.in_line(you, enemy, ally, rulings).value
    assert tactics.in_line(you, ally, enemy, rulings).value == wanted
    for moved in (lambda s: Square(s.y, 20 - s.x), lambda s: Square(9 - s.x, s.y + 11)):
        assert tactics.in_line(*map(moved, trio), rulings).value == wanted


def test_two_on_one_square_is_bad_input():
    with pytest.raises(BadInput):
        tactics.in_line("a1", "A1", "c3")


@pytest.mark.parametrize(
    ("movers", "allowed"),
    [
        ("Y", True),
        ("A", True),
        ("hY", True),
        ("YB", True),
        ("h", False),
        ("Yh", False),
        ("B", False),
    ],
)
def test_only_your_move_or_the_allys_starts_a_screen(movers, allowed):
    assert screening.may_start(battle(LANE), "Y", "A", "h", list(movers), DEFAULT).value is allowed


def test_you_screen_only_with_a_kind_that_you_have():
    with pytest.raises(IllegalPlay, match="T4"):
        screened("concealment", Y=trained("expert", [], ["cover"]))


def test_a_new_screen_takes_the_place_of_the_old():
    position = movement.move(screened(), "B", [at("d2")]).value.after
    after = screening.start_screen(position, "Y", Screen("B", "h", "cover"), ["B"]).value
    assert (shots.screener_of(after, "h", "A"), after["Y"].screen.ally) == (None, "B")


@pytest.mark.parametrize(
    ("name", "to", "holds"),
    [
        ("Y", "c3", False),
        ("Y", "d2", True),
        ("h", "b3", False),
        ("h", "b2", True),
        ("A", "d3", False),
    ],
)
def test_a_screen_ends_when_any_of_the_three_moves_off_the_line(name, to, holds):
    after = movement.move(screened(), name, [at(to)]).value.after
    assert bool(after["Y"].screen) is holds


def test_the_aiming_dc_adds_range_crowd_and_cover():
    assert [tactics.aiming_dc(band).value for band in ("near", "moderate", "far")] == [2, 3, 5]
    assert tactics.aiming_dc("far", crowd=2, cover=True).value == 9
    assert tactics.aiming_dc(cover=True, rulings={"screening-cover": "4"}).value == 6


def test_a_one_misses_and_the_top_face_hits():
    assert tactics.shot_odds(4, rulings={"aiming.dc": 0}).value.target == Fraction(5, 6)
    assert tactics.shot_odds(3, "cover", distance="far").value.target == Fraction(1, 4)


@pytest.mark.parametrize("tier", range(1, 8))
def test_with_no_cover_a_screen_spares_the_ally_nothing(tier):
    bare = tactics.shot_odds(tier).value
    covered = tactics.shot_odds(tier, "cover", rulings={"screening-cover": "0"}).value
    assert covered == (bare.target, bare.wide, 0)


def test_concealment_agrees_with_rolling_all_three_dice():
    ends = [
        "screener" if first + second < 8 else "target" if aim >= 3 else "wide"
        for first, second, aim in product(range(1, 9), repeat=3)
    ]
    shot = tactics.shot_odds(5, "concealment", 8, "moderate").value
    assert shot._asdict() == {end: Fraction(ends.count(end), 512) for end in set(ends)}


def test_a_shot_counts_the_shooters_allies_next_to_its_target():
    position = battle("h . r A s", h={"perception": 5})
    assert shots.shoot(position, "h", "A", "near", "bow", DEFAULT)[0].value.target == Fraction(5, 8)


def test_a_screen_is_against_one_enemy_only():
    position = battle("g h Y A", g={"perception": 5}, Y={"screen": Screen("A", "h", "cover")})
    assert shots.shoot(position, "g", "A", "near", "bow", DEFAULT)[0].value.screener == 0


@pytest.mark.parametrize(
    ("weapon", "beside"),
    [("bow", False), ("sling", False), ("thrown", True), ("spanned-crossbow", True)],
)
def test_only_a_bow_and_a_sling_need_every_enemy_to_be_over_five_feet_away(weapon, beside):
    found = [tactics.may_shoot("c3", ["g5", enemy], weapon).value for enemy in ("c4", "b2", "c5")]
    assert found == [beside, beside, True]


def test_a_table_may_change_how_far_a_bow_must_be_from_an_enemy():
    assert not tactics.may_shoot("c3", ["c5"], rulings={"bow-clearance.feet": 10})
