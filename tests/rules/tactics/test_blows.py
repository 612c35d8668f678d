"""Guards, resistance and damage, fighters who are down, and the safer way (T3, T10, T13, T22)."""

from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rulebook_widgets.games.tactics import commentary
from rulebook_widgets.games.tactics.commentary import safer_way, wall_changes
from rulebook_widgets.rules import IllegalPlay, tactics
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.rulings import DEFAULT
from rulebook_widgets.rules.tactics import (
    attacks,
    blows,
    flanking,
    formations,
    movement,
    routes,
    screening,
    shots,
    walls,
)
from rulebook_widgets.rules.tactics.attacks import Attack
from rulebook_widgets.rules.tactics.battle import Fighter, Screen, muster
from rulebook_widgets.rules.tactics.dice import read
from tests.rules.tactics.boards import at, battle
from tests.support import size

WALL = """
    . r .
    A Y B
"""
REACH = {"flanking-reach": "threatened"}
DOWN, LONG = {"down": True}, {"reach": 2}


def declared(stance, picture=WALL, **changes):
    return formations.declare(battle(picture, **changes), "Y", stance).value


@pytest.mark.parametrize(
    ("guard", "attack", "defence"),
    [
        ("mutable", ("d8", "d6"), ("d6", "d4")),
        ("guard", ("d8", "d6"), ("d6", "d4")),
        ("stable", ("d6", "d4"), ("d8", "d6")),
        ("striking", ("d10", "d8"), ("d4", "d3")),
    ],
)
def test_a_guard_trades_attack_for_defence(guard, attack, defence):
    position = declared(guard)
    assert attacks.attack_roll(position, Attack("Y", "r")).value.dice == attack
    assert attacks.defence_roll(position, Attack("r", "Y")).value.dice == defence


def test_anticipation_adds_nothing_to_stable_and_cancels_striking():
    reprisal = Attack("r", "Y", "reprisal")
    assert attacks.defence_roll(declared("stable"), reprisal).value.dice == ("d8", "d6")
    assert attacks.defence_roll(declared("striking"), reprisal).value.dice == ("d6", "d4")


def test_damage_is_the_attack_less_the_defence_and_the_resistance():
    assert [tactics.damage(attack, 7, 2).value for attack in (8, 9, 10, 15)] == [0, 0, 1, 6]
    assert [tactics.damage(attack, resistance=2).value for attack in (1, 2, 8)] == [0, 0, 6]


def test_a_penalty_takes_no_total_below_zero():
    assert tactics.damage(3, -4).value == 3
    assert tactics.damage(3, -4, resistance=5).value == 2
    assert not tactics.hits(0, -2)


@pytest.mark.parametrize(
    ("announced", "damage"),
    [
        ({"rolled": 12, "against": 4}, 12 + 2 - (4 + 3 + 1 + 2)),
        ({"rolled": 12, "against": 4, "magical": True}, 12 + 2 - (4 + 3 + 1)),
        ({"rolled": 12, "defended": False}, 12 + 2 - (1 + 2)),
        ({}, None),
    ],
)
def test_a_blow_adds_each_sides_flat_numbers_armor_and_the_wall(announced, damage):
    mail = {"defence": read("d8 + 3"), "resistance": 1}
    position = declared("skjaldborg", A=mail, r={"attack": read("d12 + 2")})
    assert blows.strike(position, Attack("r", "A", **announced)).damage.value == damage


def test_ground_control_adds_its_die_to_the_longest_roll():
    position = battle(WALL, Y={"attack": read("6d4")})
    assert len(attacks.attack_roll(position, Attack("Y", "r", "reprisal")).value.dice) == 7


def test_with_no_defence_there_is_no_swap_after_it():
    attack = Attack("r", "Y", defended=False, defender_swaps="A")
    with pytest.raises(IllegalPlay, match="T10"):
        list(blows.strike_and_swap(declared("fylking"), attack))


@pytest.mark.parametrize(
    ("picture", "changes", "adjacent", "threatened"),
    [
        ("Y r A", {}, 4, 4),
        ("Y r A", {"A": DOWN}, 0, 0),
        ("Y r . A", {}, 0, 0),
        ("Y r . A", {"A": LONG}, 0, 4),
        ("Y . r A", {"Y": LONG}, 0, 4),
        ("Y r B A", {"A": LONG, "B": DOWN}, 0, 4),
        ("Y r . . A", {"A": LONG}, 0, 0),
        ("Y . . .\n. r . .\n. . . .\n. . . A", {"A": LONG}, 0, 4),
        ("Y r . .\n. . . A", {"A": LONG}, 0, 0),
        ("Y . . . .\n. . r . .\n. . . . A", {"A": LONG, "Y": LONG}, 0, 0),
        ("A Y r", {"A": LONG}, 0, 0),
    ],
)
def test_reach_flanks_along_the_line_only_if_the_table_says_so(
    picture, changes, adjacent, threatened
):
    position = battle(picture, **changes)
    assert flanking.flanking_bonus(position, "Y", "r", DEFAULT).value == adjacent
    assert flanking.flanking_bonus(position, "Y", "r", REACH).value == threatened
    assert commentary.flankers(position, "r", REACH).value == (("A", "Y") if threatened else ())


@pytest.mark.parametrize(
    "play",
    [
        lambda b: formations.declare(b, "Y", "stable"),
        lambda b: movement.move(b, "Y", [at("a2")]),
        lambda b: attacks.attack_roll(b, Attack("Y", "r")),
        lambda b: flanking.protect(b, "Y", "A"),
        lambda b: shots.shoot(b, "Y", "r", "near", "bow", DEFAULT),
        lambda b: movement.fall(b, "Y"),
    ],
)
def test_a_fighter_who_is_down_does_nothing(play):
    with pytest.raises(IllegalPlay, match=r"is down.*T13"):
        play(battle(WALL, Y=DOWN))


def test_nobody_follows_swaps_with_or_provokes_a_fighter_who_is_down():
    position = battle(". r Y . .\n. . A . .", A=DOWN, r=DOWN)
    assert formations.leaders(position, "Y") == movement.swap_partners(position, "Y") == []
    assert movement.move(position, "Y", [at("e2")]).value.openings == ()


@pytest.mark.parametrize("name", "YA")
def test_a_fall_breaks_a_wall_of_three(name):
    fallen = movement.fall(declared("skjaldborg"), name)
    (change,) = wall_changes(declared("skjaldborg"), fallen.after)
    assert (change.rule, change.value) == ("T14", False)
    assert walls.wall_resistance(fallen.after, "B").value == 0


def test_a_wall_that_still_stands_shelters_the_fallen():
    position = declared("skjaldborg", "C r .\nA Y B", C=DOWN)
    assert blows.strike(position, Attack("r", "C", rolled=5)).damage.value == 3


def test_a_fall_ends_rugged_ground_protection_and_a_screen():
    assert not formations.rugged(movement.fall(declared("vigvollr"), "Y").after, "r")
    guarded = flanking.protect(battle("r A s\n. Y ."), "Y", "A").value
    assert commentary.flankers(movement.fall(guarded, "Y").after, "A")
    lane = screening.start_screen(battle("h Y A"), "Y", Screen("A", "h", "cover"), ["Y"]).value
    assert movement.fall(lane, "Y").after["Y"].screen is None


def test_a_shot_cannot_miss_a_fighter_who_is_down_and_the_fallen_are_no_crowd():
    assert shots.shoot(battle("h . A", A=DOWN), "h", "A", "far", "bow", DEFAULT)[0].value == (
        1,
        0,
        0,
    )
    lane = battle("h . A g", g=DOWN, h={"perception": 5})
    assert (
        shots.shoot(lane, "h", "A", "near", "bow", DEFAULT)[0].value == tactics.shot_odds(5).value
    )


def test_a_safer_way_names_whom_it_still_provokes():
    position = battle(". . . . . .\ns Y . . . .\n. . . r . .")
    found = safer_way(position, "Y", [at("f2")])
    assert found.reason == "Going via c3, d3 and e3 would cost the same, and provoke only s."


@settings(max_examples=size(80))
@given(
    st.lists(
        st.builds(Square, st.integers(1, 5), st.integers(1, 4)), unique=True, min_size=3, max_size=5
    ),
    st.sampled_from(["mutable", "vigvollr"]),
)
def test_the_safer_way_agrees_with_trying_every_way(placed, stance):
    start, goal, *posts = placed
    enemies = [
        Fighter(str(s), "them", s, stance=stance if s == posts[0] else "guard") for s in posts
    ]
    position = muster([Fighter("Y", "us", start), *enemies], Square(5, 4))
    assume(goal in {way.path[-1] for way in routes.routes(position, "Y")})
    cost, usual = routes.route(position, "Y", [goal]).value

    def ways(path, left):
        if path[-1] == goal and left == 0:
            yield path
        for square in path[-1].neighbours():
            toll = 2 if stance == "vigvollr" and square.distance(posts[0]) == 1 else 1
            if square in position and square not in posts and square.distance(goal) <= left - toll:
                yield from ways((*path, square), left - toll)

    def provoked(path):
        steps = list(pairwise(path))
        return {p for p in posts for a, b in steps if a.distance(p) == 1 < b.distance(p)}

    every = {path: provoked(path) for path in ways((start,), cost)}
    via = safer_way(position, "Y", [goal]).value
    offered = (start, *via, goal) if via else usual
    assert bool(via) == (every[offered] < every[usual])
    assert not any(other < every[offered] for other in every.values())
    assert movement.move(position, "Y", offered[1:]).value.paths["Y"] == offered
