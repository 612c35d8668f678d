"""What is a flank worth? Every figure on show is checked against a count of all the rolls."""

import json
import re
from fractions import Fraction
from itertools import product

import pytest

from rulebook_widgets import FlankWorth
from rulebook_widgets.rules import Rulings
from rulebook_widgets.rules.chances import percent
from rulebook_widgets.rules.grid import Direction, Square
from rulebook_widgets.rules.three_step import Fighter, Weapon, options
from rulebook_widgets.site.pages.frames import precompute
from tests.rules.three_step.test_dice import every_roll, shares
from tests.support import Player

BONUSES, ZONES = range(4), ("front", "side", "rear-side", "behind")
SPEAR = {"weapon": "own", "weapon_name": "spear", "weapon_reach": 2, "weapon_damage": 15}


def blows(gift, skill, bonus, each, absorbed):
    return [max(0, made * each - absorbed) for made in every_roll(gift, skill, bonus)]


def row(player, label):
    """The cells in the table row that starts with a label."""
    for found in re.findall(r"<tr>(.*?)</tr>", player.html):
        head, *cells = (re.sub("<.*?>", "", c) for c in re.findall(r"<t[hd].*?</t[hd]>", found))
        if head == label:
            return cells
    return None


def bars(player):
    """The average from each zone."""
    return re.findall(r'class="rb-bar">.*?<b>(.*?)</b>', player.html)


def close(cells, lists):
    means = [Fraction(sum(results), len(results)) for results in lists]
    return all(abs(Fraction(c) - m) <= Fraction(1, 20) for c, m in zip(cells, means, strict=True))


@pytest.mark.parametrize(("gift", "skill"), [(1, 0), (3, 2), (5, 5)])
def test_the_spread_counts_every_roll_from_every_zone(gift, skill):
    dealt = [blows(gift, skill, bonus, 10, 20) for bonus in BONUSES]
    for zone, results in zip(ZONES, dealt, strict=True):
        player = Player("flank-worth", gift=gift, skill=skill, zone=zone, exact=True)
        for damage, chance in shares(results).items():
            assert row(player, str(damage)) == [percent(chance), str(chance)]
        assert f" {1 - Fraction(results.count(0), len(results))} of blows" in player.verdict
    assert close(bars(player), dealt)


def test_a_round_of_three_stabs_is_set_against_one_swing_and_the_characters_own_weapon():
    player = Player("flank-worth", skill=0, zone="side", **SPEAR)
    stabs = list(map(sum, product(blows(3, 0, 1, 10, 20), repeat=3)))
    swings = blows(3, 0, 1, 35, 20)
    assert "Dagger ×3 Greatsword ×1 Spear ×1" in player.words
    assert close(row(player, "Side"), [stabs, swings, blows(3, 0, 1, 15, 20)])
    wins = shares((a > b) - (a < b) for a, b in product(stabs, swings))
    assert (
        f"{percent(wins[1])} of rounds, and the greatsword in {percent(wins[-1])}" in player.words
    )


def test_being_struck_sets_the_foes_roll_and_weapon_against_your_armor():
    foe = {"gift": 2, "skill": 4, "weapon": "greatsword"}
    widget = FlankWorth(armor="own", armor_absorbs=12, toughness=3, foe=foe, striker="foe")
    assert widget.verdict.value == shares(blows(2, 4, 3, 35, 12 + 15))


def test_table_gear_follows_a_changed_number():
    widget = FlankWorth(zone="front", rulings={"dagger.damage": 30, "leather.armor": 1})
    assert widget.verdict.value == shares(blows(3, 2, 0, 30, 1 + 10))


def test_a_longsword_gives_successes_until_its_damage_is_entered():
    player = Player("flank-worth").do("set", ["weapon", "longsword"])
    assert "4.5 successes on average" in player.verdict
    assert "Enter the longsword's damage" in player.verdict
    player.do("set", ["weapon_damage", "20"])
    assert close(bars(player), [blows(3, 2, b, 20, 20) for b in BONUSES])
    assert "Enter the" in player.do("set", ["weapon_damage", ""]).verdict


def test_a_weapon_too_slow_for_a_round_deals_nothing_in_one():
    assert row(Player("flank-worth", **SPEAR, weapon_ap=4), "Behind")[-1] == "0.0"


@pytest.mark.parametrize(
    ("zone", "speed", "rulings", "fare"),
    [
        ("front", 2, {}, (0, 0)),
        ("side", 0, {}, (1, 0)),
        ("rear-side", 2, {}, (2, 0)),
        ("behind", 2, {"rotation": "blind"}, (2, 0)),
        ("behind", 0, {}, (1, 1)),
        ("behind", 0, {"ap-for-movement": "never"}, None),
    ],
)
def test_the_way_round_is_priced_by_physical_speed(zone, speed, rulings, fare):
    assert options.way_round(zone, speed, Rulings.of(rulings)).value == fare


def test_only_a_change_to_your_own_sheet_is_worth_saving():
    player = Player("flank-worth").do("set", ["zone", "side"]).do("striker", "foe")
    label = player.session.view.label
    assert label(player.do("foe", ["gift", "5"]).state) == ""
    assert label(player.do("set", ["gift", "4"]).state) == "Unnamed character"
    assert player.session.view.given_name(player.do("set", ["name", " A  Tom "]).state) == "A Tom"


def test_a_saved_character_becomes_a_fighter():
    saved = Player("flank-worth", name="Zoë", gift=4, skill=1, speed=5, armor="leather", **SPEAR)
    spear, at = Weapon("spear", 2, 2, 15), Square.parse("c3")
    wanted = Fighter("Zoë", at, "E", 5, 0, 10, spear, gift=4, skill=1)
    assert saved.state.fighter("Zoë", at, Direction.E, Rulings()) == wanted


@pytest.mark.parametrize(
    ("action", "value", "cause"),
    [
        ("set", ["weapon_damage", "-1"], "from 0 to 9999"),
        ("foe", ["gift", "6"], "from 1 to 5"),
        ("foe", ["zone", "side"], "Unknown field"),
        ("striker", "both", "Unknown striker"),
    ],
)
def test_a_slip_is_refused_and_loses_nothing(action, value, cause):
    player = Player("flank-worth", name="Bran")
    before = player.text
    assert cause in player.do(action, value).notice
    assert player.text == before


def test_names_stay_text():
    named = {"name": "<b>x", "weapon_name": "<i>y"}
    html = Player("flank-worth", **SPEAR | named, foe=SPEAR | named).html
    assert "<b>x" not in html
    assert "<i>y" not in html


def test_the_four_zones_answer_before_python_does():
    frames = precompute(Player("flank-worth").session.spec)
    assert (len(json.loads(frames.packed)["states"]), frames.exhausted) == (4, True)
