"""Run a round: entering plays, a step at a time and call by call, and what that costs in taps."""

import itertools

import pytest

from rulebook_widgets import RunARound
from rulebook_widgets.rules import Rulings
from rulebook_widgets.views import html_tree
from rulebook_widgets.views.view import Action
from tests.games.three_step.gm import GM, by_call, stabbed
from tests.support import some

FIVE = """Heroes:
Ash greatsword leather toughness 3 gift 3 skill 2
Bea dagger padded speed 5 gift 4
Cole dagger speed 3
Guards:
Gorm, mace 2 AP 20 damage, leather, toughness 2
Hale, mace 2 AP 20 damage, leather, toughness 2
"""
SQUARES = {"Ash": "c2", "Bea": "f2", "Cole": "e3", "Gorm": "c5", "Hale": "f5"}
FACE = {"N": "N: face north", "E": "E: face east", "S": "S: face south", "W": "W: face west"}


def five():
    gm = GM().cast(FIVE)
    for name, square in reversed(SQUARES.items()):
        gm.tap(str(gm.fight[name].at), square).press(FACE["S" if square[1] == "5" else "N"])
    return gm.submit("Start")


def test_it_opens_on_four_heroes_against_two_guards_marked_as_the_books_own():
    gm = GM()
    assert [fighter.side for fighter in gm.fight.fighters] == ["heroes"] * 4 + ["guards"] * 2
    assert "The book's own fight" in gm.words
    assert gm.verdict.startswith("Round 1, step 1")


def test_five_fighters_are_entered_placed_and_faced_in_25_taps():
    gm = five()
    assert {fighter.name: str(fighter.at) for fighter in gm.fight.fighters} == SQUARES
    assert gm.verdict.startswith("Round 1, step 1")
    assert gm.taps <= 25


def test_a_quiet_round_takes_three_taps():
    gm = GM().press("Step 2", "Step 3", "Round 2")
    assert (gm.fight.round, gm.taps) == (2, 3)


def test_a_busy_round_takes_at_most_35_taps():
    """Six moves, a turn, six attacks, a defence, five rolls and a fall."""
    gm = five()
    gm.taps = 0
    gm.tap("c2", "c3", "f2", "f4", "c5", "c4")
    gm.press("Ash attacks Gorm", "Gorm attacks Ash", "Bea attacks Hale", "Hale attacks Bea")
    gm.dice("Bea", 3).press("Step 2")
    gm.tap("e3", "d5").press("Cole attacks Gorm", "Bea defends")
    gm.dice("Cole", 2).dice("Gorm", 2).press("Step 3")
    gm.tap("f4", "g5", "f5", "e5", "e5").press(FACE["W"], "Cole attacks Gorm")
    gm.dice("Cole", 1).dice("Ash", 4).press("Gorm is down", "Round 2")
    # Bea: 3 × 10 − 20. Gorm: 2 × 20 − 25. Cole, from the rear side: (2 + 2) × 10 − 20, and
    # then (1 + 2) × 10 − 20. Ash: 4 × 35 − 20.
    damage = {"Ash": 15, "Bea": 0, "Cole": 0, "Gorm": 20 + 10 + 120, "Hale": 10}
    assert {fighter.name: fighter.damage for fighter in gm.fight.fighters} == damage
    assert (gm.fight.round, gm.fight["Gorm"].down) == (2, True)
    assert gm.taps <= 35


def test_a_steps_plays_come_to_the_same_in_any_order():
    plays = [
        lambda gm: gm.tap("f2", "f4"),
        lambda gm: gm.tap(str(gm.fight["Bea"].at), "e5"),
        lambda gm: gm.tap("e5").press(FACE["W"]),
    ]
    states = set()
    for order in itertools.permutations(plays):
        gm = GM()
        for play in order:
            assert not play(gm).refused
        states.add(gm.text)
    assert len(states) == 1
    assert "Bea strikes Hale at +2" in gm.words


def test_a_picked_fighters_squares_are_marked_with_their_calls():
    # Dara, on the board's edge, has five neighbours, and allies stand on two of them.
    assert by_call().tap("d1").html.count("can move here") == 3
    html = GM().tap("d1").html
    assert html.count("can move here, 1 square") == 3
    assert "d4, can move here, 3 squares" in html


def test_a_move_at_the_wrong_call_is_refused_with_its_rule():
    gm = by_call().tap("f2", "f4")
    assert gm.refused
    assert gm.notice.endswith("that call is still to come. R2")


def test_a_fighter_cannot_move_twice_in_a_step():
    assert "has already moved" in by_call().tap("f2", "f3").do("next").tap("f3", "h3").notice


def test_a_move_too_long_for_any_call_is_refused_with_its_rule():
    gm = GM().tap("f2", "f6")
    assert (gm.refused, gm.notice[-2:], gm.state.steps) == (True, "R3", ("{}",))


@pytest.mark.parametrize("start", [GM, by_call])
def test_a_move_can_be_changed_or_taken_back(start):
    gm = start().tap("f2", "f3", "f3", "g3")
    assert str(gm.fight["Bea"].at) == "g3"
    assert gm.tap("g3").press("Take back move").state.steps == ("{}",)
    assert gm.tap("f2", "f3", "f3", "f2").state.steps == ("{}",)


@pytest.mark.parametrize("start", [GM, by_call])
def test_allies_swap_and_take_it_back_together(start):
    gm = start().tap("f2").press("Swap with Cole")
    assert str(gm.fight["Bea"].at) == "e2"
    assert (gm.tap("f2").press("Take back move").state.steps, gm.notice) == (("{}",), "")


def test_two_who_go_for_one_square_both_stay():
    gm = by_call().tap("e2", "e3", "f2", "e3")
    assert [str(gm.fight[name].at) for name in ("Cole", "Bea")] == ["e2", "f2"]


def test_a_chase_and_a_spell_are_made_at_their_own_calls():
    gm = GM().tap("e2").choose("Chase", "Hale, up to 2 squares")
    gm.tap("d1").submit("Start it", spell="Sleep", ap="2").press("Step 2")
    assert str(gm.fight["Cole"].at) == "e4"
    assert "Dara's Sleep needs 2 successes" in gm.words
    assert '"Dara":1' in gm.dice("Dara", 1).state.steps[1]


def casting(gm=None):
    """Dara has paid 1 AP for a spell of level 2, and its last step has opened."""
    gm = (gm or GM()).tap("d1").submit("Start it", spell="Sleep", ap="2")
    return gm.press("Step 2")


@pytest.mark.parametrize(("successes", "result"), [(1, "fails"), (2, "takes effect")])
def test_a_spell_that_is_paid_off_asks_for_its_roll_and_says_whether_it_worked(successes, result):
    gm = casting()
    assert "Give the successes on the dice for Dara" in gm.verdict
    assert gm.offers("Go on without dice") and not gm.offers("Step 3")
    assert f"Dara's Sleep {result}" in gm.dice("Dara", successes).verdict
    assert gm.offers("Step 3")
    calls = casting().press("Call by call").until("resolve")
    assert not calls.offers("Resolve")
    assert f"needs 2 successes: it {result}" in calls.dice("Dara", successes).words


def test_a_spell_is_never_rolled_with_the_gift_that_its_caster_attacks_with():
    gm = casting(GM().cast("Dara d1 N, dagger, gift 3\nOrc d5 S").submit("Start"))
    assert not gm.offers("Roll for Dara")


def test_a_tap_on_an_enemy_never_forfeits_a_spell_and_the_button_does():
    gm = casting(GM().cast("Dara d1 N, dagger\nOrc d2 S").submit("Start")).tap("d1")
    assert "Dara's Sleep is under way, at 1 of 2 AP" in gm.verdict
    before = gm.text
    assert "choose “Forfeit and attack”" in gm.tap("d2").notice
    assert gm.text == before
    assert "Dara strikes Orc" in gm.choose("Forfeit and attack", "Orc").words


def test_a_picked_fighters_forfeit_comes_before_the_compass():
    buttons = casting().tap("d1").select("//button")
    forfeit = [button.text for button in buttons].index("Dara forfeits")
    sent = [button.get("data-action") for button in buttons]
    assert forfeit < sent.index("turn")


def test_a_move_that_spends_the_ap_takes_out_the_attack_and_refuses_another():
    gm = GM().tap("f2", "e5", "f2", "f5")
    assert "Round 1, step 1: Bea's action" in gm.notice and "(R4)" in gm.notice
    assert gm.do("say", '{"act":{"Bea":{"attack":"Hale"}}}').refused
    assert str(gm.fight["Bea"].at) == "f5"


def test_it_asks_for_the_dice_and_whether_a_defence_held():
    whole = stabbed().press("Hale defends")
    calls = stabbed(by_call()).until("defence").tap("e5")
    calls.press("Hale defends against Bea", "Next call")
    for gm in (whole, calls):
        assert "Bea strikes Hale at +0: 0 damage" in gm.dice("Bea", 4).words
        assert "Bea strikes Hale at +0: 20 damage" in gm.press("Defence held").words


def test_a_blow_is_left_without_dice_only_on_purpose():
    for gm in (stabbed(), stabbed(by_call()).until("resolve")):
        assert not gm.offers("Step 2") and not gm.offers("Resolve")
        assert gm.press("Go on without dice").fight["Hale"].unknown_blows == 1


def test_a_result_with_no_button_is_typed_and_can_be_cleared():
    gm = stabbed().do("dice", ["Bea", "7"])
    assert gm.fight["Hale"].damage == 7 * 10 - 20
    assert gm.select("//input[@data-action='dice']/@value") == ["7"]
    assert gm.do("dice", ["Bea", ""]).fight["Hale"].unknown_blows == 1


@pytest.mark.parametrize(
    ("attacker", "pressed"), [("Bea", "Roll for Bea"), ("Cole", "Go on without dice →")]
)
def test_the_arrow_key_rolls_for_a_fighter_who_has_a_gift(attacker, pressed):
    gm = five().tap("f2", "f4", "e3", "e4").press(f"{attacker} attacks Hale")
    keyed = html_tree.select(html_tree.fragment(gm.html), "//*[@data-shortcut='ArrowRight']")
    assert [button.text for button in keyed] == [pressed]


def test_a_seed_rolls_only_for_those_who_have_a_gift_and_no_dice():
    gm = five().tap("f2", "f4", "e3", "e4").press("Bea attacks Hale", "Cole attacks Hale")
    before = gm.state
    bea, cole = gm.press("Roll for Bea").fight.blows
    assert (bea.dice.value, cole.dice.value) == (
        {1: 4, 2: 3, 3: 2, 4: 1, 5: 0, 6: -1}[bea.faces[0]],
        None,
    )
    assert gm.select("//*[@data-die]/text/text()") == [str(bea.faces[0])]
    assert gm.do("roll", 7).fight.blows[0].faces == bea.faces
    faces = set()
    for seed in range(40):
        rolled = gm.session.view.update(before, Action("roll", seed), Rulings())[0]
        faces.add(rolled.log.now(Rulings()).after.blows[0].faces)
    assert faces == {(face,) for face in range(1, 7)}


def test_a_double_tap_does_what_one_does():
    taps = [
        lambda: stabbed(by_call()).until("defence").press("Next call"),
        lambda: GM().press("Step 2"),
        lambda: GM().press("Step 2", "Step 3", "← Back"),
        lambda: stabbed().press("Hale defends"),
        lambda: stabbed().press("Hale is down"),
        lambda: stabbed().tap("f4").press("Take back action"),
        lambda: stabbed().tap("d1").press("Remove"),
        lambda: stabbed().press("Go on without dice").tap("e5").submit("Correct", fm="1"),
        lambda: GM().cast(FIVE),
        lambda: GM().cast(FIVE).submit("Start"),
        lambda: stabbed().press("Next fight with this cast"),
    ]
    for tap in some(taps):
        gm = tap()
        once = gm.text
        assert (gm.do(*gm.last).text, gm.refused, gm.began) == (once, False, False), gm.last


def test_the_roster_shows_weapon_reach_armor_and_target():
    words = GM().tap("c2", "d5").words
    assert "Ash greatsword 3 AP, reach 2, armor 10, Toughness 3" in words
    assert "Toughness 3 at Gorm" in words


def test_changing_the_pace_keeps_what_was_entered():
    gm = stabbed().dice("Bea", 3).press("Call by call")
    assert gm.verdict.startswith("Who moves 1 square?")
    assert gm.until("end").fight["Hale"].damage == 10
    assert gm.press("Call by call").fight["Hale"].damage == 10


def test_in_jupyter_the_verdict_follows_the_plays_and_a_call_can_be_named():
    widget = RunARound()
    widget.state = stabbed().dice("Bea", 3).text
    assert {"R2", "R14"} <= set(widget.verdict.rules)
    assert "10 damage" in widget.verdict.reason
    widget.call = "act-2"
    assert "Who starts a 2 AP action?" in repr(widget)
