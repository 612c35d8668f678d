"""Run a round: a fight as saved work, as a link and as a file."""

import base64
import json
import random
import zlib
from dataclasses import replace

import pytest

from rulebook_widgets.examples import library, reader, writer
from rulebook_widgets.examples.example import read
from rulebook_widgets.examples.replay import replay
from rulebook_widgets.games.three_step.views.run_a_round import (
    RunARound,
    example_file,
)
from rulebook_widgets.games.three_step.views.run_a_round.link_format import pack, unpack
from rulebook_widgets.games.three_step.views.run_a_round.screen import navigation, plays
from rulebook_widgets.games.three_step.views.run_a_round.state import RunningFight, Shown
from rulebook_widgets.games.three_step.views.run_a_round.steps import spoken, to_json
from rulebook_widgets.rules import BadInput, Rulings
from rulebook_widgets.rules.grid import Direction
from rulebook_widgets.rules.three_step import Turn
from rulebook_widgets.rules.three_step.options import routes
from rulebook_widgets.views.codec import encode
from rulebook_widgets.views.markup import compact
from rulebook_widgets.views.offers import offers
from rulebook_widgets.views.view import Action
from tests.games.three_step.gm import GM, by_call, stabbed
from tests.support import size, some

TWELVE = """Heroes:
Astrid greatsword leather speed 2 toughness 3 gift 3 skill 2
Bjorn dagger padded speed 5 toughness 1 gift 4 skill 1
Cedric, spear 2 AP reach 2 damage 15, leather, speed 3, toughness 2, gift 2, skill 3
Dagny dagger speed 4 gift 3 skill 3
Eirik longsword damage 25 leather toughness 2 gift 3 skill 1
Freya dagger padded speed 3 toughness 1 gift 5
Raiders:
Chief Gorm, axe 2 AP damage 30, armor 15, toughness 3, gift 4, skill 3
Raider 1, mace 2 AP damage 20, leather, toughness 2, gift 2, skill 2
Raider 2, mace 2 AP damage 20, leather, toughness 2, gift 2, skill 2
Raider 3 dagger padded speed 3 gift 2 skill 1
Wolf 1, bite 1 AP damage 12, speed 5, gift 3
Wolf 2, bite 1 AP damage 12, speed 5, gift 3
"""


def test_only_play_makes_an_entry_and_it_is_named_for_the_fight():
    assert GM().tap("f2").press("Done", "Call by call", "Change the cast").label == ""
    assert GM().tap("f2", "f3").label == "Ash, Bea and 4 more"
    assert GM().do("next").do("next").do("next").label == "Ash, Bea and 4 more, round 2"
    assert GM().do("title", " The  ford ").do("next").label == "The ford"


def test_a_reader_is_told_what_other_rulings_would_change():
    gm = stabbed().dice("Bea", 3).press("Step 2").tap("c2", "c5")

    def told(rulings):
        return gm.session.reply(gm.text, None, Action("host:compare", rulings)).notice

    assert "Hale's damage: 10 → <b>40</b>" in told({"dagger.damage": 20})
    assert "Round 1, step 2: Ash's move" in told({"ap-for-movement": "never"})
    assert told({"between-zones": "nearest"}) == ""


def test_rulings_pinned_in_a_released_state_become_the_fights_own():
    gm = GM(rulings={"between-zones": "nearest"})
    state = {"setup": gm.state.setup, "pinned": [["rotation", "blind"]]}
    reply = gm.session.reply(json.dumps(state), gm.rulings)
    assert (reply.rulings, json.loads(reply.state)["pinned"]) == ({"rotation": "blind"}, [])
    assert "Does anyone turn?" in reply.html


def test_the_download_claims_the_results_and_carries_the_rulings():
    gm = stabbed(GM(rulings={"rotation": "blind", "dagger.damage": 30})).dice("Bea", 2)
    example = read(gm.download()[1])
    assert example.steps[0]["expect"]["Hale"]["damage"] == 2 * 30 - 20
    assert replay(example).holds
    assert not replay(example, {"dagger.damage": 10}, trial=True).holds
    other = GM(rulings={"between-zones": "nearest"}).open(gm.download()[1])
    assert (other.began, other.rulings) == (True, {"rotation": "blind", "dagger.damage": 30})


NARRATED = """\
game: three-step
say: Ann meets Bob.
cast: {Ann: {at: a1, facing: N, weapon: dagger}, Bob: {at: a2, facing: S}}
steps:
  - {say: Too far., move: {Ann: h8}, refused: R3}
  - {say: "Ann deals {Ann.dealt}.", act: {ann: {attack: bob}}, dice: {Ann: 2}}
branches:
  - {name: She waits, from: 2, steps: [{say: Nothing happens.}]}
"""


@pytest.mark.parametrize("name", some(library.of_games(("three-step",))))
def test_an_example_that_is_opened_and_downloaded_keeps_its_narration_and_branches(name):
    def told(example):
        runs = [replay(line) for line in example.lines_of_play()]
        return [(r.example.title, r.intro, [step.say for step in r.steps], r.holds) for r in runs]

    example = library.named(name)
    gm = GM().open(writer.dump(json.loads(to_json(example.setup))))
    assert told(read(gm.download()[1])) == told(example)


def test_narration_outlasts_a_mended_roll_and_further_play_but_not_a_new_fight():
    gm = GM().open(NARRATED).dice("Ann", 3).press("Step 2")
    example = read(gm.download()[1])
    assert [step.say for step in replay(example).steps] == ["Too far.", "Ann deals 30.", ""]
    assert replay(example.line_of_play("She waits")).steps[1].say == "Nothing happens."
    assert "Ann meets Bob" not in gm.press("Next fight with this cast").download()[1]


def test_narration_that_no_longer_fits_is_kept_as_comments_in_a_file_that_opens():
    text = GM().open(NARRATED).tap("a1").press("Take back action").download()[1]
    comments = "".join(line for line in text.splitlines() if line.startswith("#"))
    assert "Ann deals {Ann.dealt}." in comments and "She waits" in comments
    assert not GM().open(text).refused


@pytest.mark.parametrize("narration", ["{", "[]", '{"steps":[1]}'])
def test_damaged_narration_is_refused_and_named(narration):
    with pytest.raises(BadInput, match="narration"):
        example_file.download(GM(narration=narration).state, Rulings())


@pytest.mark.parametrize("title", [" ", "\xa0", "No", "a: #b", "\x07", "🐺"])
def test_a_fight_with_any_title_opens_again(title):
    assert not GM().open(GM(title=title).download()[1]).refused


@pytest.mark.parametrize("name", ["No", "<b>x</b>", 'Zoë "Ø": #1', "007", "{a}, [b]", "Dr. \\n 🐺"])
def test_any_name_stays_text_and_survives_a_file(name):
    gm = stabbed().submit("Add", lines=f"{json.dumps(name)} a1").tap("a1", "a2", "a2")
    assert str(GM().open(gm.download()[1]).fight[name].at) == "a2"
    assert "<b>x" not in gm.html + gm.press("Next fight with this cast").html


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "ours.yaml:1: The file is empty"),
        ("game: three-step\ncast: {A: {at: a1, facing: N}}\nsteps: [{move: {A: a9}}]", "(R3)"),
    ],
)
def test_a_file_that_cannot_be_played_is_refused_and_the_fight_is_kept(text, cause):
    gm = stabbed()
    before = gm.text
    assert cause in gm.open(text).notice
    assert gm.text == before


@pytest.mark.parametrize("seed", range(size(2)))
def test_after_any_taps_a_fight_downloads_as_a_file_that_holds_and_opens_as_it_was(seed):
    rng = random.Random(seed)
    gm = GM(rulings={"rotation": ["blind", "after-movement"][seed % 2]})
    for turn in range(size(150)):
        offered = offers((gm if gm.shown.number else gm.submit("Start")).html).taps
        kind = rng.choice(sorted({tap.name for tap in offered} - {"cast", "next-fight", "remove"}))
        kind = rng.choice([kind, kind, "tap", "next"])
        gm.do(*rng.choice([tap for tap in offered if tap.name == kind]))
        if turn % 25 == 24:
            gm.do("add", {"lines": f"Imp {turn} dagger gift 2"})
            text = gm.download()[1]
            assert replay(read(text)).holds
            assert GM().open(text).fight.fighters == gm.fight.fighters


def test_five_busy_rounds_of_twelve_fighters_fit_in_a_link():
    """In each step most move, four turn, all in reach attack, and every blow's faces are rolled."""
    rng, rulings, gm = random.Random(1), Rulings(), GM().cast(TWELVE).submit("Start")
    state = gm.state

    def do(*action):
        return RunARound().update(state, Action(*action), rulings)[0]

    for _ in range(size(15)):
        shown = Shown.of(state, rulings)
        moves = {}
        for name in state.log.setup.cast:
            if ways := list(routes(shown.calls[0].before, name).values()):
                move = rng.choice(ways)[0]
                moves[move.to] = move
        turns = [
            Turn(name, rng.choice(list(Direction)))
            for name in rng.sample(list(state.log.setup.cast), 4)
        ]
        state = do("say", spoken(*moves.values(), *turns))
        state = do("say", spoken(*plays.within_reach(Shown.of(state, rulings))))
        state = do("roll", rng.randrange(10**6))
        state = do("next")
    steps = [json.loads(step) for step in state.steps]
    for word, least in {"move": 140, "act": 70, "dice": 50}.items():
        assert sum(len(step.get(word, ())) for step in steps) >= size(least), word
    brief, packer = compact(encode(state, brief=True)), zlib.compressobj(wbits=-zlib.MAX_WBITS)
    assert len(base64.b64encode(packer.compress(brief.encode()) + packer.flush())) < 1800
    assert gm.session.view.load(brief) == state


@pytest.mark.parametrize("name", some(library.of_games(("three-step",))))
def test_a_link_gives_back_every_word_of_a_step(name):
    tidy = RunningFight.of(replay(library.named(name))).steps
    steps = (*tidy, '{"Move": {"a": "B2"}}', '{"dice":{"A":"3","B":{"faces":2}}}')
    assert unpack(json.loads(compact(pack(steps)))) == steps


@pytest.mark.parametrize(
    "junk", [[[]], [["A"], 1], [["A"], ["", "", "7", "", {}]], [[[]], ["a"] * 5]]
)
def test_a_damaged_link_is_refused(junk):
    assert GM().do("set", ["steps", junk]).refused


def test_600_steps_of_twelve_fighters_download_and_open_and_the_next_is_refused(monkeypatch):
    monkeypatch.setattr(navigation, "MOST_STEPS", size(navigation.MOST_STEPS))
    gm = GM().cast(TWELVE).submit("Start")
    turns = [compact({"turn": dict.fromkeys(gm.state.log.setup.cast, way)}) for way in "EW"]
    gm.do("set", ["steps", turns * size(300)])
    assert f"limited to {size(600)} steps" in gm.do("next").notice
    other = GM().open(gm.download()[1])
    assert other.notice == f"{size(600)} steps opened from ours.yaml. Its claims hold."
    assert other.fight.fighters == gm.fight.fighters


@pytest.mark.parametrize("letter", some(["x", "𝔵"]))
def test_play_stops_before_a_fight_outgrows_a_file(letter, monkeypatch):
    for limit in ("_MOST_VALUES", "_MOST_BYTES", "_SURELY_FITS"):
        monkeypatch.setattr(example_file, limit, size(getattr(example_file, limit)))
    monkeypatch.setattr(reader, "MOST_BYTES", size(reader.MOST_BYTES))
    names = [letter * 30 + str(n) if letter != "x" else f"Imp {n}" for n in range(40)]
    state = GM().cast("\n".join(names)).submit("Start").state
    step = compact({"turn": dict.fromkeys(names, "E")})
    with pytest.raises(BadInput, match="as long as a file can hold"):
        while True:
            longer = replace(state, steps=(step, *state.steps))
            example_file.check_room(longer, state)
            state = longer
    with pytest.raises(BadInput, match="as long as a file can hold"):
        for name in names:
            state = RunARound().update(state, Action("turn", [name, "E"]), Rulings())[0]
    text = example_file.download(state, Rulings())[1]
    assert len(text.encode()) <= reader.MOST_BYTES
    assert len(read(text).steps) == len(state.steps)


def test_a_fight_paused_at_a_call_opens_at_that_call():
    assert GM().open(stabbed(by_call()).download()[1]).shown.here == (1, "act-1")


def test_scenery_is_drawn_and_outlasts_play_a_fixed_cast_and_a_download():
    gm = GM().open(NARRATED + "scenery: {water: [b1, b2]}\n").press("Step 2")
    gm.submit("Use this cast", lines=gm.cast_box.replace("dagger", "dagger, leather"))
    again = GM().open(gm.download()[1])
    assert len(again.select("//*[@class='rb-scenery is-water']")) == 2
