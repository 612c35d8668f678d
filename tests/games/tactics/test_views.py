"""Part II's widgets, played as a host plays them."""

import re

import ipywidgets
import pytest

from rulebook_widgets import Formations
from rulebook_widgets.rules.tactics.table import FORMATIONS, STANCES, TABLE
from rulebook_widgets.site.pages.frames import precompute
from rulebook_widgets.views.offers import offers
from tests.support import Player, some

ABILITIES = ("disengage", "tactical_awareness", "formation_fighting", "ground_control")


def drawing(player):
    """The board as it looks, without what is only spoken."""
    board = re.search(r'<div class="rb-board".*?</svg>', player.html)[0]
    return re.sub(r' aria-label="[^"]*"', "", board)


def spoken(player, square):
    return re.search(rf'aria-label="({square}\b[^"]*)"', player.html)[1]


def bars(player):
    return re.findall(r"</i></span><b>([^<]*)</b>", player.html)


def test_every_declaration_draws_a_different_opening_board():
    assert (
        len({drawing(Player("formations", formation=name)) for name in STANCES if name != "guard"})
        == 7
    )


@pytest.mark.parametrize(
    ("ability", "said", "drawn"),
    [
        ("disengage", "Spend 2 AP", "within Disengage"),
        ("tactical_awareness", "Flank for +4", "You: flank +4"),
        ("formation_fighting", "cannot be flanked", "Bjorn: no flank"),
        ("ground_control", "Add a d12", ""),
    ],
)
def test_an_ability_that_is_set_shows_unless_the_figure_is_brief(ability, said, drawn):
    player = Player("formations", **{ability: True})
    assert said in player.words
    assert drawn in player.html
    assert said not in Player("formations", brief=True, **{ability: True}).words


def test_the_toggles_open_with_the_four_formations_and_need_no_python():
    player = Player("formations", formation="skjaldborg")
    assert [tap.value[1] for tap in offers(player.html).taps] == list(FORMATIONS)
    assert precompute(player.session.spec).exhausted


@pytest.mark.heavy
@pytest.mark.parametrize("widget", ["exploding-die", "mastery-ladder", "trial-odds"])
def test_a_figure_with_no_board_needs_no_python(widget):
    assert precompute(Player(widget).session.spec).complete


@pytest.mark.parametrize("widget", ["formations", "exploding-die", "mastery-ladder", "screening"])
def test_a_figure_has_at_most_ten_controls_with_more(widget):
    outside = re.sub(r'<div class="rb-board".*?</svg>', "", Player(widget).html)
    assert len(re.findall("<(?:button|select|input|summary)", outside)) + 1 <= 10


def faces(player):
    return [int(face) for face in re.findall(r"A d\d+ showing (\d+)", player.html)]


@pytest.mark.parametrize(
    ("edge", "sides", "top"),
    [
        ("none", 6, {6}),
        ("superiority", 6, {5, 6}),
        ("inferiority", 6, set()),
        ("dominance", 8, {8}),
        ("impotence", 4, {4}),
    ],
)
def test_a_die_is_rolled_again_on_exactly_the_faces_that_explode(edge, sides, top):
    exploded = 0
    for roll in range(1, 21):
        player = Player("exploding-die", roll=roll, edge=edge)
        *again, last = faces(player)
        assert set(again) <= top
        assert last in set(range(1, sides + 1)) - top
        assert f" {sum(again) + last} " in player.verdict
        exploded += bool(again)
    assert exploded >= 3 or not top


def test_the_chart_of_a_die_is_exact():
    # A d6 makes 7 to 9 with a 6 and then a 1, 2 or 3, and 13 or more only with two sixes.
    assert "1–3: 50%; 4–6: 33.3%; 7–9: 8.3%; 10–12: 5.6%; 13+: 2.8%" in Player("exploding-die").html
    assert "4–6: 50%; 7–9: 0%" in Player("exploding-die", edge="inferiority").html


def test_a_walkthrough_shows_the_dice_of_a_blow_and_the_ford():
    assert faces(Player("walkthrough", example="blow-for-blow", frame=1)) == [1, 6, 2, 4, 2]
    assert "Scenery: trees and water" in Player("walkthrough", example="holding-the-ford").html


def test_one_choice_excludes_the_others_and_keeps_the_board():
    player = Player("formations", formation="guard").do("move", ["Carl", "c1"])
    player.do("set", ["formation", "Skjaldborg"])
    assert "+2 resistance to you, Astrid, Bjorn and Carl." in player.verdict
    assert len(re.findall(r'formation&quot;[^>]*aria-pressed="true"', player.html)) == 1


def test_the_wall_breaks_for_everyone_and_still_shows_its_price():
    player = Player("formations", formation="skjaldborg")
    assert "+2 resistance" in spoken(player, "e2")
    player.do("move", ["Astrid", "a2"])
    assert re.search("No gain.*Price.*Inferiority", player.verdict)
    assert "resistance" not in spoken(player, "e2")
    assert "+2 resistance" in spoken(player.do("move", ["Carl", "c1"]), "e2")


def test_the_swap_travels_and_a_move_starts_from_the_board_as_it_is_drawn():
    player = Player("formations", formation="fylking")
    assert spoken(player, "c2").startswith("c2, You")
    assert "Spearman and Troll may make a Reprisal Attack on you" in player.verdict
    assert "No enemy gets a Reprisal Attack" in player.do("set", ["partner", "Bjorn"]).verdict
    player.do("move", ["Carl", "b4"])
    assert (spoken(player, "e2"), spoken(player, "d2")) == ("e2, You", "d2, Bjorn")


def test_you_strike_with_your_leader_and_in_their_phase():
    player = Player("formations", formation="svinfylking")
    assert "with Astrid, in the Fast phase" in player.verdict
    assert player.html.count("rb-lunge") == 2
    assert "with Bjorn, in the Moderate phase" in player.do("set", ["partner", "Bjorn"]).verdict


def test_a_tap_prices_the_path_to_a_square():
    player = Player("formations", formation="vigvollr")
    assert "costs 5 movement instead of 3" in player.verdict
    assert "costs 2 movement instead of 2" in player.do("move", [None, "g1"]).verdict
    assert "path" not in player.do("move", ["Carl", "g1"]).verdict


@pytest.mark.parametrize("stance", ["fylking", "svinfylking", "skjaldborg"])
def test_alone_you_are_told_why_a_formation_gives_nothing(stance):
    player = Player("formations", formation=stance, allies=[], formation_fighting=True)
    assert "No gain" in player.verdict


def test_fighters_stay_on_the_board_and_never_share_a_square():
    player = Player("formations")
    assert player.do("move", ["You", "d3"]).notice.startswith("Someone is on d3")
    assert player.do("move", ["You", "h1"]).refused


def test_toggle_buttons_drive_the_formation_and_follow_it():
    widget, buttons = Formations(), ipywidgets.ToggleButtons(options=STANCES)
    ipywidgets.link((widget, "formation"), (buttons, "value"))
    buttons.value = "skjaldborg"
    assert "+2 resistance" in repr(widget)
    widget.formation = "Vígvöllr"
    assert buttons.value == "vigvollr"


def test_a_screen_ends_at_once_and_only_your_side_can_start_another():
    player = Player("screening").do("move", ["Hunter", "a5"])
    assert player.notice.startswith("The screen on Astrid ends")
    assert player.do("screen", "cover").refused
    assert player.do("move", ["Hunter", "a2"]).verdict.startswith("You are in line, but cannot")
    assert "An enemy's move" in player.do("screen", "cover").notice
    player.do("move", ["You", "e3"]).do("screen", "concealment")
    assert player.verdict.startswith("Screening with Concealment")


def test_both_switches_reach_the_screening_board():
    assert "Astrid: 75% of shots" in Player("screening", screen=None).html
    assert "Astrid: 50% of shots. You: 50% of shots" in Player("screening").html
    assert "25% of his shots" in Player("screening", {"screening-cover": "4"}).verdict
    strict = Player("screening", {"screening-line": "centre"}, you="c3")
    assert strict.verdict.startswith("You are off the line")
    assert strict.do("move", ["You", "d3"]).verdict.startswith("You may screen")


def test_the_ladder_refuses_a_choice_that_the_level_does_not_allow():
    player = Player("mastery-ladder").do("learn", "Vígvöllr").do("learn", "fylking")
    assert "Mastery DC 8" in player.verdict
    assert "Ground Control" in player.verdict
    assert "To have 3, you must be Master. T4" in player.do("learn", "skjaldborg").notice
    assert player.state.formations == ("vigvollr", "fylking")


def test_going_down_the_ladder_gives_up_the_latest_choices_and_says_so():
    player = Player("mastery-ladder", formations=["vigvollr", "fylking"], screens=["cover"])
    assert player.do("level", "skilled").notice == "Skilled has no room for Fylking or Cover. T4"
    assert player.do("level", "grand-master").do("forget", "cover").refused


def test_the_ladder_is_saved_by_its_choices_and_a_double_tap_undoes_nothing():
    player = Player("mastery-ladder")
    label = player.session.view.label
    assert label(player.state) == ""
    player.do("learn", "fylking").do("learn", "fylking").do("learn", "cover")
    assert label(player.state) == "Expert: Fylking and Cover"
    assert player.do("forget", "fylking").do("forget", "fylking").state.formations == ()


def test_a_guard_shows_its_benefit_and_its_price():
    said = Player("formations", formation="stable").verdict
    assert re.search("Gain Your defence has Dominance.*Price Your attacks have Impotence", said)


def test_the_flanking_switch_reaches_the_board():
    board = {"you": "d1", "reach": 2, "tactical_awareness": True}
    assert "You: flank" not in Player("formations", **board).html
    assert "You: flank +4" in Player("formations", {"flanking-reach": "threatened"}, **board).html


def test_trial_odds_say_whether_you_may_and_whether_you_should():
    player = Player("trial-odds")
    assert bars(player) == ["67.2%", "37.5%"]
    assert player.do("set", ["mastery", "master"]).verdict.startswith("Roll Tactics")
    assert "must be Master" in Player("trial-odds", source="magic").verdict
    assert Player("trial-odds", task="breaking").verdict.startswith("Not allowed")
    assert bars(Player("trial-odds", task="bracing", mastery="skilled", tier=4)) == ["8.3%"]


@pytest.mark.parametrize("end", ["low", "high"])
@pytest.mark.parametrize("name", some(TABLE.numbers))
def test_the_widgets_draw_at_both_ends_of_every_number(name, end):
    rulings = {name: getattr(TABLE.numbers[name], end)}
    for widget, settings in (
        ("worth-it", dict.fromkeys(ABILITIES, True)),
        ("screening", {}),
        ("trial-odds", {"task": "bracing", "mastery": "basic"}),
    ):
        assert not Player(widget, rulings, **settings).refused


@pytest.mark.parametrize(
    ("puzzle", "answers"),
    [
        ("raise-the-wall", {"d3"}),
        ("step-into-line", {"b2", "c3", "d3", "e3", "f4"}),
        ("a-clean-swap", {"Carl"}),
        ("trust-your-training", {"master"}),
        ("hold-the-gate", {"b2", "c2", "f2"}),
        ("two-jobs-at-once", {"c4"}),
    ],
)
def test_a_puzzle_accepts_its_answers_and_no_other(puzzle, answers):
    player = Player("puzzle", part="tactics", puzzle=puzzle)
    assert "rb-line" not in player.html
    tried = [action.value for action in offers(player.html).taps]
    solved = {v for v in tried if not player.do("answer", v).refused and "✓" in player.verdict}
    assert solved == answers
