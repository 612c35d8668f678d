"""The machinery that every widget gets: markup, frames, tokens and choices."""

import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook_widgets.games.three_step.views.flanking_grid import FlankingGrid
from rulebook_widgets.site.pages.frames import precompute
from rulebook_widgets.views.markup import h
from rulebook_widgets.views.session import Session, answer
from rulebook_widgets.views.tokens import letters
from tests.support import Player


def test_markup_escapes_text_and_attributes_but_not_markup():
    made = h("p", "<i>&", h("b", 1), None, ["x"], title='"><', hidden=True, aria_busy=False)
    assert made == (
        '<p title="&quot;&gt;&lt;" hidden="" aria-busy="false">&lt;i&gt;&amp;<b>1</b>x</p>'
    )


def test_try_it_ships_all_64_states_and_needs_no_python():
    frames = precompute(Session.open("flanking-grid", "x", None, {}).spec)
    assert (len(json.loads(frames.packed)["states"]), frames.complete) == (8 * 8, True)


def test_the_walk_stops_at_its_budget(monkeypatch):
    monkeypatch.setattr(FlankingGrid, "budget", 8000)
    frames = precompute(Session.open("flanking-grid", "x", None, {}).spec)
    assert 1 < len(json.loads(frames.packed)["states"]) < 64
    assert not frames.complete


def test_a_bug_in_a_view_becomes_a_message(monkeypatch):
    session = Session.open("flanking-grid", "x", None, {})
    monkeypatch.setattr(FlankingGrid, "render", lambda *_: 1 / 0)
    reply = session.answer({"state": session.spec.state, "rulings": {}})
    assert (reply.error, reply.state) == (True, None)
    assert "ZeroDivisionError" in reply.notice


NESTED = "[" * 5000 + "]" * 5000


@pytest.mark.parametrize("part", ["state", "rulings", "action", "step"])
def test_deeply_nested_brackets_are_refused_wherever_they_are(part):
    spec = Session.open("run-a-round", "x", None, {}).spec
    request = {"state": spec.state, "rulings": {}} | {
        "state": {"state": NESTED},
        "rulings": {"rulings": "NESTED"},
        "action": {"action": {"name": "set", "value": NESTED}},
        "step": {"state": json.dumps(json.loads(spec.state) | {"steps": [NESTED]})},
    }[part]
    sent = json.dumps(request).replace('"NESTED"', NESTED)
    reply = json.loads(answer(json.dumps(asdict(spec)), sent))
    assert (reply["refused"], reply["error"]) == (True, False)
    assert "brackets nest over 40 deep" in reply["notice"]


def test_brackets_inside_a_readers_text_are_not_nesting():
    title = '\\"' + "[" * 100
    assert Player("own-map").do("set", ["title", title]).state.title == title


def test_a_refusal_leaves_the_state_as_it_was():
    player = Player("flanking-grid")
    before = player.text
    assert player.do("place", "d4").refused
    assert player.text == before


def test_a_frame_says_when_a_ruling_that_matters_to_it_is_not_the_default():
    assert "between-zones=nearest" in Player("surrounded", {"between-zones": "nearest"}).words
    assert "House rule" not in Player("surrounded", {"screening-cover": "4"}).words


@pytest.mark.parametrize(
    ("names", "marks"),
    [
        ("Ann, Bob", "A B"),
        ("Guard 1, Guard 2, Guard 11", "G1 G2 11"),
        ("Mira, Milo", "Mr Ml"),
        ("Bea, Bran", "Be Br"),
        ("Old Tom, Old Sam, Orm", "OT OS Or"),
    ],
)
def test_tokens_are_told_apart_by_a_letter_or_two(names, marks):
    assert list(letters(names.split(", ")).values()) == marks.split()


@given(st.sets(st.text("aAbß1 ", min_size=1, max_size=4), max_size=12))
def test_no_two_tokens_share_their_letters(names):
    marks = letters(sorted(names)).values()
    assert len(set(marks)) == len(names)
    assert all(1 <= len(mark) <= 2 for mark in marks)
