"""The four formations and their abilities (T3, T5, T9 to T17)."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook_widgets.games.tactics import commentary
from rulebook_widgets.games.tactics.commentary import wall_changes
from rulebook_widgets.rules import BadInput, IllegalPlay, tactics
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.rulings import DEFAULT
from rulebook_widgets.rules.tactics import attacks, flanking, formations, movement, routes
from rulebook_widgets.rules.tactics.attacks import Attack
from rulebook_widgets.rules.tactics.battle import Fighter, muster
from tests.rules.tactics.boards import at, battle, trained
from tests.support import size

FRONT = """
    . . . . .
    . . r s .
    . A Y B .
    . . C . .
"""
SQUARES = st.builds(Square, st.integers(1, 5), st.integers(1, 5))


def declared(stance, picture=FRONT, follow="", **changes):
    return formations.declare(battle(picture, **changes), "Y", stance, follow=follow).value


def thrown(position, *attack, **announced):
    return attacks.attack_roll(position, Attack(*attack, **announced)).value


def provoked(made):
    return {(opening.enemy, opening.mover) for opening in made.value.openings}


def test_a_guard_and_a_formation_share_one_slot():
    with pytest.raises(IllegalPlay, match="T3"):
        formations.declare(battle(FRONT), "Y", "guard", "fylking")


def test_a_formation_must_be_learnt():
    with pytest.raises(IllegalPlay, match="T4"):
        declared("fylking", Y=trained("skilled", ["vigvollr"]))


def test_a_new_round_puts_everyone_back_in_the_mutable_guard():
    before = flanking.protect(declared("svinfylking", follow="A"), "Y", "B").value
    assert formations.new_round(before) == battle(FRONT)


def test_whoever_leaves_an_enemys_range_in_a_swap_provokes():
    position = declared("fylking")
    assert provoked(movement.swap(position, "Y", "B")) == set()
    assert provoked(movement.swap(position, "Y", "A")) == {("s", "Y")}
    assert provoked(movement.swap(position, "Y", "C")) == {("r", "Y"), ("s", "Y")}
    assert provoked(movement.swap(declared("fylking", "r A Y"), "Y", "A")) == {("r", "A")}


def test_a_longer_reach_keeps_the_swap_in_range():
    position = declared("fylking", r={"reach": 2})
    assert provoked(movement.swap(position, "Y", "C")) == {("s", "Y")}


@pytest.mark.parametrize(
    ("stance", "picture", "other"),
    [("mutable", "Y A", "A"), ("fylking", "Y . A", "A"), ("fylking", "Y r", "r")],
)
def test_a_swap_needs_fylking_and_an_ally_within_five_feet(stance, picture, other):
    with pytest.raises(IllegalPlay, match="T10"):
        movement.swap(declared(stance, picture), "Y", other)


def test_only_the_roll_that_goes_with_a_swap_has_impotence():
    position = declared("fylking")
    assert thrown(position, "Y", "r").dice == ("d8", "d6")
    assert thrown(position, "Y", "r", swap_after="A").dice == ("d6", "d4")
    parry = attacks.defence_roll(position, Attack("r", "Y", defender_swaps="A"))
    assert parry.value.dice == ("d4", "d3")


@pytest.mark.parametrize("kind", ["reprisal", "counterattack"])
def test_anticipation_gives_dominance_from_basic(kind):
    for level, dice in (("untrained", ("d6", "d4")), ("basic", ("d8", "d6"))):
        position = battle(FRONT, Y=trained(level))
        assert attacks.defence_roll(position, Attack("r", "Y", kind)).value.dice == dice


def test_disengage_provokes_nobody_and_takes_the_rounds_ap():
    position = battle("r Y . . .", Y={"speed": 2})
    assert provoked(movement.move(position, "Y", [at("d1")])) == {("r", "Y")}
    made = movement.move(position, "Y", [at("d1")], disengage=True)
    assert provoked(made) == set()
    with pytest.raises(IllegalPlay, match="takes 2 AP"):
        movement.move(made.value.after, "Y", [at("e1")], disengage=True)
    with pytest.raises(IllegalPlay, match=r"speed of 2\. \(T11\)"):
        movement.move(position, "Y", [at("e1")], disengage=True)


def test_an_ability_needs_its_formation_learnt():
    position = battle("r Y A\n. . .", Y=trained("skilled", ["svinfylking"]))
    with pytest.raises(IllegalPlay, match="T5"):
        movement.move(position, "Y", [at("c1")], disengage=True)
    with pytest.raises(IllegalPlay, match="T5"):
        flanking.protect(position, "Y", "A")
    assert thrown(position, "Y", "r", "reprisal").dice == ("d8", "d6")


def test_passing_through_an_enemys_range_provokes_once():
    position = battle(". . r . .\nY . . . .")
    made = movement.move(position, "Y", [at("e1"), at("d1"), at("a1")])
    assert [opening.battle["Y"].at for opening in made.value.openings] == [at("d1")]


def test_you_act_in_your_leaders_phase_even_if_it_is_slower():
    position = declared("svinfylking", follow="A", Y={"phase": "fast"}, A={"phase": "slow"})
    assert formations.acting_phase(position, "Y").value == "slow"


def test_two_who_name_each_other_take_the_slower_phase_and_so_do_their_followers():
    phases = {"Y": {"phase": "fast"}, "A": {"phase": "moderate"}, "B": {"phase": "slow"}}
    position = declared("svinfylking", follow="A", **phases)
    for name in "AB":
        position = formations.declare(position, name, "svinfylking", follow="Y").value
    assert {formations.acting_phase(position, name).value for name in "YAB"} == {"moderate"}


@pytest.mark.parametrize("follow", ["", "r", "A", "Y"])
def test_svinfylking_needs_an_adjacent_ally(follow):
    with pytest.raises(IllegalPlay, match="T12"):
        declared("svinfylking", "r Y . A", follow)


def test_superiority_needs_your_own_leader_on_the_same_target():
    position = declared("svinfylking", follow="A")
    assert thrown(position, "Y", "r", alongside=("A",)).edges == ("superiority",)
    assert thrown(position, "Y", "r", alongside=("B",)).edges == ()
    assert thrown(position, "A", "r", alongside=("Y",)).edges == ()
    assert thrown(position, "s", "Y").edges == ("superiority",)


def test_a_walls_inferiority_cancels_superiority_against_a_boars_snout():
    position = formations.declare(declared("svinfylking", follow="A"), "r", "skjaldborg").value
    assert thrown(position, "r", "Y").edges == ()


@pytest.mark.parametrize(
    ("picture", "bonus"),
    [
        ("Y r A", 4),
        ("Y . .\n. r .\n. . A", 4),
        ("Y . .\n. r A", 0),
        ("Y r . A", 0),
        ("Y . r . A", 0),
        ("Y r s", 0),
    ],
)
def test_flanking_takes_opposite_squares(picture, bonus):
    assert flanking.flanking_bonus(battle(picture), "Y", "r", DEFAULT).value == bonus


def test_tactical_awareness_raises_only_its_owners_bonus():
    position = battle("Y r A", A=trained("basic"))
    assert (thrown(position, "Y", "r").bonus, thrown(position, "A", "r").bonus) == (4, 2)


def test_a_named_ally_cannot_be_flanked_while_adjacent():
    position = flanking.protect(battle("r A s\n. Y .\n. . ."), "Y", "A").value
    assert thrown(position, "r", "A").bonus == 0
    apart = movement.move(position, "Y", [at("b1")]).value.after
    assert commentary.flankers(apart, "A").value == ("r", "s")


def test_a_wall_shelters_its_holder_and_the_adjacent_allies():
    found = tactics.shield_walls(declared=["b2"], side=["a2", "b2", "c2", "e2"])
    assert (found.value, found.rule) == ({"a2": 2, "b2": 2, "c2": 2}, "T14")
    assert set(tactics.shield_walls(["b2"], ["a1", "b2", "c3"]).value) == {"a1", "b2", "c3"}


def test_with_one_ally_nobody_has_the_benefit_and_the_price_stays():
    assert tactics.shield_walls(["a2"], ["a2", "b2", "c2"]).value == {}
    assert thrown(declared("skjaldborg", "A Y r"), "Y", "r").edges == ("inferiority",)


@settings(max_examples=size(60))
@given(st.lists(SQUARES, unique=True, max_size=12), st.integers(0, 12))
def test_walls_never_stack_and_agree_with_counting_neighbours(side, holders):
    standing = [h for h in side[:holders] if sum(h.distance(s) == 1 for s in side) >= 2]
    wanted = {str(s): 2 for s in side if any(s.distance(h) <= 1 for h in standing)}
    assert tactics.shield_walls(side[:holders], side).value == wanted


@pytest.mark.parametrize(
    ("holders", "side"), [(["b2"], ["a2"]), ("b2", ["b2"]), (["b2"], ["b2", "B2"]), ([], None)]
)
def test_a_senseless_wall_is_bad_input(holders, side):
    with pytest.raises(BadInput):
        tactics.shield_walls(holders, side)


def test_a_move_reports_the_moment_that_a_wall_breaks_and_forms():
    stood = declared("skjaldborg", ". A Y B")
    away = movement.move(stood, "A", [at("a1")]).value.after
    back = movement.move(away, "A", [at("b1")]).value.after
    changes = wall_changes(stood, away) + wall_changes(away, back)
    assert [change.value for change in changes] == [False, True]


def test_rugged_squares_cost_enemies_double_and_allies_nothing_more():
    position = declared("vigvollr", "r . . . .\n. . Y . .\nA . . . .")
    assert routes.route(position, "r", [at("e3")]).value.cost == 7
    assert routes.route(position, "A", [at("e1")]).value.cost == 4


@settings(max_examples=size(40))
@given(st.lists(SQUARES, unique=True, min_size=3, max_size=7))
def test_routes_agree_with_relaxing_every_square(placed):
    runner, *holders = placed
    fighters = [Fighter(str(s), "held", s, stance="vigvollr") for s in holders]
    position = muster([Fighter("runner", "own", runner), *fighters], Square(5, 5))
    costs = {runner: 0}
    for _, x, y in product(range(25), range(1, 6), range(1, 6)):
        here = Square(x, y)
        near = [cost for there, cost in costs.items() if there.distance(here) == 1]
        if near and here not in placed:
            costs[here] = min(near) + 1 + any(here.distance(s) == 1 for s in holders)
    assert {way.path[-1]: way.cost for way in routes.routes(position, "runner")} == costs


def test_nobody_passes_through_another_fighter():
    with pytest.raises(IllegalPlay, match="blocked"):
        movement.move(battle("Y A ."), "Y", [at("c1")])


def test_ground_control_adds_the_tactics_die_to_a_reprisal_with_no_maneuver():
    position = battle(FRONT)
    assert thrown(position, "Y", "r", "reprisal").dice == ("d12", "d8", "d6")
    assert thrown(position, "Y", "r", "reprisal", maneuver=True).dice == ("d8", "d6")
    assert thrown(position, "Y", "r", "counterattack").dice == ("d8", "d6")
    assert thrown(declared("vigvollr"), "Y", "r", "reprisal").dice == ("d10", "d6", "d4")
