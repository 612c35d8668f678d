"""Run a round: a cast that is typed or pasted, a line for each fighter."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook_widgets.games.three_step.views.run_a_round.cast_text import read_cast, write_cast
from rulebook_widgets.rules import BadInput, Rulings
from rulebook_widgets.views.codec import encode
from tests.games.three_step.gm import GM, stabbed
from tests.support import Player

AXE = {"name": "axe", "ap": 2, "damage": 20}


def cast(text):
    return {line.name: encode(line.traits) for line in read_cast(text, Rulings())}


@pytest.mark.parametrize(
    ("line", "name", "entry"),
    [
        ("Wolf", "Wolf", {}),
        ("Guard 2 D5 sw", "Guard 2", {"at": "d5", "facing": "SW"}),
        ("- Man at Arms on c4, facing north east.", "Man at Arms", {"at": "c4", "facing": "NE"}),
        (
            "3. Bran: Great Sword, leather armour",
            "Bran",
            {"weapon": "greatsword", "armor": "leather"},
        ),
        ("Zoë\tspeed=5\tPhysical Toughness: 1", "Zoë", {"speed": 5, "toughness": 1}),
        (
            "Tilly with a dagger, Wits 3, Melee 2",
            "Tilly",
            {"weapon": "dagger", "gift": 3, "skill": 2},
        ),
        ("Orc, axe 2 AP 20 dmg", "Orc", {"weapon": AXE}),
        ("Orc, side raiders, axe (AP 2, damage 20)", "Orc", {"weapon": AXE, "side": "raiders"}),
        (
            "Orc: {at: a1, weapon: {name: axe, ap: 2, damage: 20}}",
            "Orc",
            {"at": "a1", "weapon": AXE},
        ),
        ("Orc side Red Hand, 15 armor", "Orc", {"side": "Red Hand", "armor": 15}),
        ("“Sir Dagger”, medium weapon", "Sir Dagger", {"weapon": "medium weapon"}),
        (
            "Tharis longsword damage 25",
            "Tharis",
            {"weapon": {"name": "longsword", "ap": 2, "reach": 1, "damage": 25}},
        ),
    ],
)
def test_a_line_is_read_however_it_is_written(line, name, entry):
    assert cast(line) == {name: entry}


def test_a_heading_gives_a_side_to_the_lines_below_it():
    found = cast("Ash\r\n\r\nThe Watch:\r\nGorm\r\nSpy, side thieves\r\nHale")
    assert [entry.get("side") for entry in found.values()] == [
        None,
        "The Watch",
        "thieves",
        "The Watch",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Bea, dager", "'dager' is not known. Did you mean dagger?"),
        ("Bea, axe", "'axe' is not one of the book's weapons. Give its numbers"),
        ("Bea, axe, damage 20", "Say what an attack with the axe costs"),
        ("Bea, dagger, chain armor", "Armor is leather or padded, or the number that it absorbs"),
        ("Bea, speed 2.5", "Physical Speed must be a whole number"),
        ("Bea, gift 6", "A Gift must be a whole number from 1 to 5"),
        ("Bea, 4", "Say what 4 is"),
        ("Bea c2 d3", "It gives a square twice: c2 and d3"),
        ("Bea c44", "'c44' is not a square"),
        ("Bea, side", "Give the side a name"),
    ],
)
def test_a_mistake_names_its_line_and_its_cause(line, cause):
    with pytest.raises(BadInput) as raised:
        cast(f"Ash\n\n{line}")
    assert str(raised.value).startswith(f"Line 3, Bea: {cause}")


@pytest.mark.parametrize(
    ("line", "ways"),
    [
        ("Jon West, dagger", ['"Jon West" in quotes', "Jon, West"]),
        ("Bandit B1", ['"Bandit B1" in quotes', "Bandit, B1"]),
        ("Sir Dagger c2 N", ['"Sir Dagger" in quotes', "Sir, Dagger"]),
        ("Orc, side Far North", ['"Far North" in quotes', "Far, North"]),
        ("Goblin x3, dagger", ["give each a line", "write at x3"]),
        ("Goblin, dagger (X3)", ["give each a line", "write at X3"]),
    ],
)
def test_a_line_with_two_readings_is_asked_about_and_shown_both_ways(line, ways):
    with pytest.raises(BadInput) as raised:
        cast(line)
    assert all(way in str(raised.value) for way in ways)


def test_each_reading_can_be_written():
    assert cast('"Jon West", dagger\nJon, West\n"Bandit B1"\nBandit, B1\nGoblin at x3') == {
        "Jon West": {"weapon": "dagger"},
        "Jon": {"facing": "W"},
        "Bandit B1": {},
        "Bandit": {"at": "b1"},
        "Goblin": {"at": "x3"},
    }
    assert cast("Ash c2 N, greatsword") == {
        "Ash": {"at": "c2", "facing": "N", "weapon": "greatsword"}
    }


AWKWARD = 'Ash a N at north east great sword side speed dagger c2 x3 7 1. - é , : " ( \\ “ ='
WORDS = st.sampled_from(AWKWARD.split())
NAMES = st.lists(WORDS, min_size=1, max_size=4).map(" ".join).filter(lambda name: name.strip("- "))


@given(NAMES, NAMES, NAMES)
def test_a_cast_is_read_back_as_it_was_written_whatever_its_names(name, side, weapon):
    entry = {"at": "c2", "facing": "N", "side": side, "weapon": {"name": weapon, "ap": 1}}
    entry |= {"armor": "padded", "speed": 0, "gift": 2}
    assert cast(write_cast({name: entry})) == {name: entry}


def test_what_cannot_be_read_is_refused_with_all_its_faults_and_starts_no_fight():
    gm = GM().cast("Ash c2\nBea,  dager\nash\n")
    assert "Line 2, Bea" in gm.notice and "Line 3, ash: Line 1 has that name too" in gm.notice
    assert "Line 2, Bea: Ash is on c2 already" in gm.submit("Start", lines="Ash c2\nBea c2").notice
    assert "at least one fighter" in gm.submit("Start", lines="").notice
    assert gm.submit("Start", lines="Ash c2\nBea").verdict.startswith("Round 1, step 1")


def test_sides_line_up_facing_each_other_and_the_board_grows_to_hold_a_square():
    fight = GM().cast("Us:\nAnn\nBob\nThem:\nCat\nDog j5").fight
    assert [(f.at.y, f.facing.name) for f in fight.fighters] == [(2, "N")] * 2 + [(5, "S")] * 2
    assert str(fight.corner) == "j6"


def test_a_gms_own_cast_is_not_the_books_fight():
    gm = GM().cast("Ann\nBob")
    assert "The book's own" not in gm.words
    assert (gm.label, gm.download()[0]) == ("Ann and Bob", "fight.yaml")


def test_the_cast_carries_over_to_the_next_fight_as_last_corrected():
    gm = stabbed().dice("Bea", 4).press("Step 2").tap("f4")
    gm.submit("Correct", traits="greatsword", damage="9").press("Done")
    gm.submit("Add", lines="Wolf f2, guards").tap("d1").press("Remove", "Next fight with this cast")
    fight = gm.fight
    assert (gm.began, gm.state.steps) == (True, ("{}",))
    assert [f.name for f in fight.fighters] == ["Ash", "Bea", "Cole", "Gorm", "Hale", "Wolf"]
    assert (str(fight["Bea"].at), fight["Bea"].weapon.name) == ("f2", "greatsword")
    assert not any(fighter.damage for fighter in fight.fighters)


def test_a_saved_character_joins_as_their_sheet_has_them():
    sheet = {"name": "Tilly", "gift": 4, "skill": 1, "speed": 3, "armor": "padded"}
    tilly = Player("flank-worth", **sheet, weapon="longsword", weapon_damage=25).text
    for gm in (GM().cast(""), GM().press("Step 2")):
        assert 'data-borrow="character"' in gm.html
        found = gm.do("borrow", tilly).fight["Tilly"]
        assert (found.gift, found.skill, found.speed, found.armor) == (4, 1, 3, 5)
        assert (found.weapon.ap, found.weapon.damage) == (2, 25)
        assert "in the fight already" in gm.do("borrow", tilly).notice
        assert gm.do("borrow", f"{tilly}\nMatilda").fight["Matilda"].gift == 4
