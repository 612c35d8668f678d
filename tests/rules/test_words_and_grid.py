"""Names, numbers, squares and rulings as people give them."""

import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook_widgets.catalog import book
from rulebook_widgets.rules import BadInput, Rulings, Verdict
from rulebook_widgets.rules.chances import decimal, hundredths, percent
from rulebook_widgets.rules.grid import Direction, Square
from rulebook_widgets.rules.words import choose, whole

SQUARES = st.builds(Square, st.integers(1, 26), st.integers(1, 26))


@pytest.mark.parametrize("typed", ["vígvöllr", " VIGVOLLR ", "Vi\u0301gvo\u0308llr"])
def test_a_name_ignores_case_accents_and_outer_spaces(typed):
    assert choose(typed, ["Fylking", "Vígvöllr"], "formation") == "Vígvöllr"


def test_an_unknown_name_offers_the_nearest_and_lists_the_rest():
    with pytest.raises(BadInput, match=r"Did you mean 'two-handed'\? Choose from thrown or two-"):
        choose("to handed", ["thrown", "two-handed"], "attack")


@pytest.mark.parametrize("junk", [True, 1.5, None, "", "1e3", "²", "9" * 5000, [1]])
def test_only_whole_numbers_are_numbers(junk):
    with pytest.raises(BadInput, match="Size must be a whole number"):
        whole(junk, "size")


@pytest.mark.parametrize("name", ["a0", "a27", "aa1", "4d", "", None, 4])
def test_a_square_off_the_board_says_what_is_allowed(name):
    with pytest.raises(ValueError, match="from a1 to z26"):
        Square.parse(name)


@given(SQUARES, SQUARES)
def test_the_first_line_toward_a_square_is_the_nearest_by_angle(here, there):
    if here != there:
        bearing = math.degrees(math.atan2(there.x - here.x, there.y - here.y))
        assert here.lines_toward(there)[0] == Direction.N.turned(round(bearing / 45))
        assert (len(here.lines_toward(there)) == 1) == (round(bearing, 6) % 45 == 0)


def test_a_verdict_is_as_true_as_its_value():
    assert not Verdict(False, "M5", "A tie.")
    assert Verdict(2, "F5", "Rear side.")


def test_rulings_are_checked_and_later_ones_win():
    both = Rulings.of({" Rotation": "BLIND", "behind.bonus": "4"}) | {"behind.bonus": 5}
    assert dict(both.entries) == {"rotation": "blind", "behind.bonus": 5}
    with pytest.raises(BadInput, match="Did you mean 'rotation'"):
        Rulings.of({"rotaton": "blind"})
    with pytest.raises(BadInput, match="after-movement or blind"):
        Rulings.of({"rotation": "never"})


def test_a_game_sees_only_its_own_entries_that_are_not_the_default():
    table = {"rotation": "blind", "between-zones": "lower", "screening-cover": 4}
    assert str(book().game("three-step").table.changed(table)) == "rotation=blind"
    assert str(book().game("tactics").table.changed(table)) == "screening-cover=4"


def test_a_negative_amount_is_written_as_its_size_with_a_sign():
    amounts = [Fraction(-1, 4), Fraction(-7, 4), Fraction(-1, 8), Fraction(-1, 1000)]
    assert [decimal(amount, 2) for amount in amounts] == ["-0.25", "-1.75", "-0.13", "0.00"]
    assert [hundredths(amount) for amount in amounts] == ["−0.25", "−1.75", "−0.13", "0.00"]
    assert [percent(amount) for amount in amounts] == ["-25%", "-175%", "-12.5%", "-0.1%"]
