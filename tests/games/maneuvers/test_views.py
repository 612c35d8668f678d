"""The widgets, played as a host plays them."""

import re

import pytest

from rulebook_widgets import show
from rulebook_widgets.rules.maneuvers.table import TABLE
from rulebook_widgets.site.pages.frames import precompute
from rulebook_widgets.views.common.puzzle import puzzles
from rulebook_widgets.views.offers import offers
from rulebook_widgets.views.view import Action
from tests.support import Player, some

FIRST_ON_MANEUVER = ["maneuver", "attack"]


def planner(**settings):
    return Player("plan-a-turn", slots=FIRST_ON_MANEUVER, **settings)


@pytest.mark.parametrize(
    ("widget", "settings"),
    [("two-cards", {"first": "8H 5C"}), ("plan-a-turn", {"picked": "8H 5C"})],
)
def test_the_result_waits_until_each_card_is_in_its_slot(widget, settings):
    player = Player(widget, resist=5, **settings)
    assert "Tap a card first" in player.do("place", [None, "attack"]).notice
    assert player.do("place", [0, "maneuver"]).verdict.startswith("Now place the other card")
    assert "✓" not in player.words
    assert "only one card" in player.do("place", [1, "maneuver"]).notice
    assert player.do("place", [None, "attack"]).verdict.startswith("Enhanced side, and no hit")
    for shown in ("✓ enhanced", "5 + 2 skill = 7 Miss Avoidance 7", "8 + 1 = 9 Needs a hit"):
        assert shown in player.words
    assert player.do("swap").verdict.startswith("Basic side, and a hit")
    for shown in ("✓ basic", "8 + 2 skill − 1 acc = 9 Hit", "Slowed: 5 Resisted Resist 5"):
        assert shown in player.words
    assert player.do("draw", 1).verdict.startswith("Which card goes where?")


def test_the_figure_goes_round_twenty_hands():
    player = Player("two-cards", first="8H 5C")
    first, hands = player.verdict, [player.do("draw").verdict for _ in range(20)]
    assert len(set(hands)) == 20
    assert hands[-1] == first


@pytest.mark.parametrize(
    ("widget", "settings"),
    [
        ("two-cards", {}),
        ("hex-board", {"modes": ["aim"]}),
        ("hex-board", {"modes": ["range"]}),
        ("hex-board", {"modes": ["step"]}),
    ],
)
def test_a_chapters_figure_needs_no_python(widget, settings):
    assert precompute(Player(widget, **settings).session.spec).complete


def test_the_printed_maneuver_shows_each_move_that_it_buys():
    frames = (Player("walkthrough", example="the-printed-maneuver", frame=n) for n in (0, 2, 4, 6))
    assert [player.html.count("mv-hop") for player in frames] == [0, 3, 4, 3]


def test_a_covered_answer_stays_out_of_the_page_until_the_cards_are_placed():
    player = planner(picked=["8H", "5C"], covered=True)
    assert "Miss" not in player.words
    assert "Your chances" not in player.words
    player.do("place", [1, "maneuver"]).do("place", [0, "attack"])
    assert "Accuracy 9 beats" in player.verdict
    assert "Your chances" in player.words


def test_a_link_gives_the_same_hand():
    player = Player("plan-a-turn", picked=["1S", "1H"]).do("draw", 12345)
    assert player.html == Player("plan-a-turn", seed=12345).html != Player("plan-a-turn").html


def test_picking_one_card_keeps_the_other_and_cannot_double_it():
    player = Player("plan-a-turn", picked=["8H", "5C"]).do("pick", [1, "10D"])
    assert player.state.picked == ("8H", "10D")
    assert player.do("pick", [0, "10D"]).refused


def test_a_maneuver_that_cannot_be_paid_for_says_so():
    verdict = planner(maneuver="dig-in", movement=1).verdict
    assert verdict.startswith("No maneuver")
    assert "That side costs 2 movement actions, and you have only 1" in verdict


def test_a_long_weapon_beside_an_enemy_drops_the_highest_of_three():
    player = planner(weapon="long", picked=["7H", "10C", "4S"])
    assert "10 + 2 skill = 12" in player.words
    assert "drop the highest, 10♣" in player.do("toggle", "adjacent").verdict
    assert "4 + 2 skill = 6" in player.words


def test_artillery_takes_no_maneuver():
    player = planner(weapon="artillery")
    assert "cannot use maneuvers with artillery" in player.words
    assert player.verdict.startswith("No maneuver")


def test_the_odds_come_from_a_typed_deck():
    # Two of the three hands hold the heart, and the same two hold a card that hits.
    words = Player("plan-a-turn").do("cards", ["deck", "9H 2S 3S"]).words
    assert "67% Hit 67% Enhance 0% Both" in words
    assert "2/3" in words.partition("As a table")[2]
    assert "2/3" not in words.partition("As a table")[0]
    assert "0% Hit" in Player("plan-a-turn", maneuver="none", avoidance=50).words


def test_a_new_deck_that_lacks_a_picked_card_deals_another():
    player = Player("plan-a-turn", picked=["8H", "5C"]).do("cards", ["deck", "8H 2S"])
    assert "You draw 8♥\ufe0e and 2♠" in player.verdict


@pytest.mark.parametrize(("typed", "said"), [("5S 6X", "'6X' is not a card"), ("5S", "has only 1")])
def test_a_deck_that_cannot_be_read_is_refused(typed, said):
    player = Player("plan-a-turn", deck="starting").do("cards", ["deck", typed])
    assert said in player.notice
    assert (player.refused, player.state.deck) == (True, "starting")


@pytest.mark.parametrize(
    ("field", "text", "said"),
    [
        ("deck", "5S <b>", "'<B>' is not a card"),
        ("deck", "5S", "has only 1"),
        ("basic", "-2 movment", "nearest known one is '−2 movement'"),
        ("requirement", "", "requirement is empty"),
    ],
)
def test_stored_text_that_cannot_be_read_opens_and_is_explained(field, text, said):
    player = Player("plan-a-turn", maneuver="own", **{field: text})
    assert getattr(player.state, field) == text
    assert said in player.words


def own(basic, **settings):
    return planner(maneuver="own", editing=False, basic=basic, picked=["6H", "8C"], **settings)


@pytest.mark.parametrize(
    ("basic", "shown"),
    [
        ("On Hit: Slowed, +2 acc", "+2 acc comes after the hit, too late"),
        ("On Hit: Slowed, -2 movement", "You get −2 movement"),
        ("On Hit: +1 attack, 2 Free Steps", "You get 2 Free Steps"),
        ("Cleave, Split, +1 attack on kill", "+1 attack is marked On Kill, so it comes later"),
        ("+2 defense, +1 acc", "[+2 defense] changes no number here"),
    ],
)
def test_the_planner_counts_a_term_or_says_that_it_does_not(basic, shown):
    assert shown in own(basic, requirement="9S").words


def test_a_condition_has_a_button_for_the_targets_status():
    player = own("", requirement="6H", enhanced="If the target is Prone, it deals +3 damage")
    assert "+3 damage needs a target with Prone" in player.words
    tap = Action("set", ["target", ["Prone"]])
    assert tap in offers(player.html).taps
    assert "You get +3 damage" in player.do(*tap).words


def test_discards_change_the_draw_and_its_odds():
    player = Player("plan-a-turn", deck="9H 2S 3S 4S").do("cards", ["discards", "4S"])
    assert "67% Enhance" in player.words
    assert "holds no 5 of spades" in player.do("cards", ["discards", "5S"]).notice


def label(player):
    return player.session.view.label(player.state)


def entered():
    player = Player("plan-a-turn", deck="starting", picked=["6H", "8S"])
    player.do("set", ["name", "Wren"]).do("set", ["weapon", "long light pierce"])
    player.do("learn", "own").do("write", ["title", "Pin"]).do("write", ["requirement", "+5"])
    return player.do("suit", "hearts").do("learn", "dazing-cleave-1")


def test_the_books_own_samples_are_nobodys_saved_work():
    player = Player("plan-a-turn", deck="starting").do("draw", 5).do("set", ["avoidance", 3])
    assert label(player.do("choose", "sweep").do("learn", "own")) == ""
    assert label(player.do("set", ["skill", 4])) == "Unnamed character"
    assert label(Player("read-a-maneuver")) == ""
    assert label(Player("read-a-maneuver", basic="Reach")) == "Reach"
    assert label(Player("hex-board").do("turn", 1).do("hex", [None, "S"])) == ""


def test_a_character_has_several_maneuvers_and_each_is_explained():
    player = entered().do("learn", "dazing-cleave-1").do("choose", "hobble")
    assert player.session.view.given_name(player.state) == "Wren"
    assert [d.title for d in player.state.sheet.values()] == ["Pin", "Dazing Cleave, rank 1"]
    # Three hearts, two spades and the red joker: 16 × 15 of the 22 × 21 draws hold none.
    assert "Enhance any 48.1% 37/77" in player.words
    assert "needs a heart of 5 or more as the maneuver's card" in player.do("edit", "own").words
    assert list(player.do("forget", "own").state.sheet) == [player.state.maneuver] == ["own-2"]


@pytest.mark.parametrize("between", ["\t", " |\n", "\n\n"])
def test_a_pasted_row_goes_into_its_three_boxes(between):
    row = between.join(["2", "Attack has reach", "+7", "Attack applies Prone +1", ""])
    player = Player("read-a-maneuver").do("write", ["basic", row])
    assert Action("spread") in offers(player.html).taps
    assert "which suit" in player.do("spread").do("spread").verdict
    assert re.search("has reach.*a club of 7.*Prone, with \\+1", player.do("suit", "clubs").verdict)


def test_cleave_and_whirlwind_are_tapped_out_and_a_tap_does_not_pick_the_character_up():
    player = Player("hex-board", shape="cleave")
    assert player.verdict.startswith("Cleave is empty")
    assert "data-grab" in player.html
    assert "data-grab" not in player.do("mode", "draw").html
    assert "the hex that you stand on" in player.do("tap", "centre").notice
    player.do("tap", "N").do("set", ["shape", "whirlwind"]).do("tap", "2N").do("tap", "NE")
    assert label(player) == "Cleave and Whirlwind"
    assert player.verdict.startswith("5 damage to each of 2 targets")
    assert player.do("set", ["shape", "cleave"]).verdict.startswith("10 damage to 1 target")


def test_an_unknown_term_is_marked_and_a_tap_mends_it():
    player = Player("read-a-maneuver").do("set", ["basic", "+1 acc, Bypas , <i>"])
    assert re.findall("<mark>(.*?)</mark>", player.html) == ["Bypas", "&lt;i&gt;"]
    assert player.verdict.startswith("2 unknown terms +1 acc Your attack has +1 Accuracy")
    mend = next(action for action in offers(player.html).taps if action.name == "mend")
    assert player.do(*mend).state.basic == "+1 acc, Bypass , <i>"


def test_a_whole_maneuver_is_read_with_its_requirement():
    sides = {"basic": "+3 movement", "enhanced": "+4 movement"}
    verdict = Player("read-a-maneuver", requirement="5S", **sides).verdict
    assert re.search("gain 3 movement.*a spade of 5 or more.*gain 4 movement", verdict)


def test_a_shape_turns_and_its_damage_follows():
    player = Player("hex-board")
    assert player.verdict.startswith("4 damage to each of 3 targets")
    assert player.do("hex", [None, "2N"]).verdict.startswith("5 damage to each of 2 targets")
    assert player.do("set", ["deal", "each"]).verdict.startswith("10 damage to each of 2 targets")
    assert player.do("turn", 3).verdict.startswith("No damage")


def test_a_shape_that_was_tapped_out_turns_with_the_character():
    player = Player("hex-board", mode="draw", at="S", toward="SE", targets=["N"])
    player.do("hex", [None, "S+2SE"]).do("set", ["mode", "aim"])
    assert player.state.own == ("2N",)
    assert player.do("turn", -2).verdict.startswith("10 damage to 1 target")


def test_free_steps_run_out_and_a_refusal_names_its_rule():
    player = Player("hex-board", mode="step", steps=1)
    assert "M10" in player.do("hex", [None, "2S"]).notice
    assert "no Free Steps left" in player.do("hex", [None, "S"]).verdict
    assert "no Free Step left" in player.do("hex", [None, "2S"]).notice
    assert player.do("set", ["trail", []]).do("hex", [None, "2S"]).state.at == "2S"


def test_nobody_shares_a_hex_or_is_left_off_the_board():
    player = Player("hex-board", large=True)
    assert "already" in player.do("hex", ["Character", "N"]).notice
    assert player.do("hex", [None, "6S"]).do("toggle", "large").refused


@pytest.mark.parametrize(
    ("mark", "said"),
    [
        ("2N", "Melee range A target 2 hexes (4 m)"),
        ("4N+3NE", "Long range"),
        ("13N", "Artillery range"),
    ],
)
def test_the_lane_gives_the_range_in_hexes_and_metres(mark, said):
    assert Player("hex-board", modes=["range"]).do("mark", mark).verdict.startswith(said)


@pytest.mark.parametrize("name", some(TABLE.numbers))
def test_every_widget_draws_at_each_end_of_a_numbers_range(name):
    for value in (TABLE.numbers[name].low, TABLE.numbers[name].high):
        for widget, settings in (
            ("plan-a-turn", {"maneuver": "printed", "weapon": "long", "adjacent": True}),
            ("plan-a-turn", {"maneuver": "printed", "slots": FIRST_ON_MANEUVER}),
            ("two-cards", {"maneuvers": ["wild-swing"], "slots": FIRST_ON_MANEUVER}),
            ("hex-board", {"mode": "range", "mark": "13N"}),
            ("hex-board", {"mode": "step"}),
        ):
            assert not Player(widget, {name: value}, **settings).verdict.startswith("Check")


ANSWERS = {
    "which-card": {("6S",)},
    "lowest-hit": {("7C",)},
    "paying": {("wild-swing", "8D")},
    "up-close": {("either",)},
    "the-boss": {("NE",)},
    "three-in-a-row": {("NW", "NE")},
}


@pytest.mark.parametrize("id", [id for id in puzzles("maneuvers") if id != "game"])
def test_a_puzzle_accepts_exactly_its_right_answers(id):
    solved, waiting = set(), [()]
    while waiting:
        moves = waiting.pop()
        player = Player("puzzle", part="maneuvers", puzzle=id, moves=moves[:-1])
        if moves and player.do("answer", moves[-1]).refused:
            continue
        if player.verdict.startswith("✓"):
            solved.add(moves)
        elif not player.verdict.startswith("✗"):
            waiting += [(*moves, a.value) for a in offers(player.html).taps if a.name == "answer"]
    assert solved == ANSWERS[id]


def test_a_reader_can_tell_that_a_short_bow_is_short():
    assert re.search(r"Short \| 6 \(12 m\) .*a short bow", repr(show.table("maneuvers", "ranges")))
    lane = Player("hex-board", modes=["range"], mark="6N")
    assert re.search("Short range.* might be .*a short bow", lane.verdict)


def test_no_count_of_nothing_is_dropped_into_a_sentence():
    spent = planner(maneuver="printed", movement=0, attack=0, reaction=0)
    assert "You now have 3 movement actions." in spent.words
    assert "and you have none" in planner(maneuver="dig-in", movement=0).words
    assert "0 Steps" not in Player("hex-board", modes=["step"], steps=0).words
