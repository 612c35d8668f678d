"""A map downloads as an example file, and an example file opens as a map."""

import base64

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook_widgets.commands.cli import main
from rulebook_widgets.examples import example, library
from rulebook_widgets.examples.replay import replay
from rulebook_widgets.games.zones.files import STARTER
from rulebook_widgets.rules.zones import Battlefield, Model
from rulebook_widgets.views.view import Action
from tests.games.zones.reader import Reader
from tests.games.zones.test_own_map import drawn, full_map, hall
from tests.support import size


def download(gm):
    return gm.session.reply(gm.text, gm.rulings, Action("host:export")).file


def upload(text, name="sent.yaml"):
    data = text if isinstance(text, bytes) else text.encode()
    return {"name": name, "base64": base64.b64encode(data).decode()}


def opened(text):
    return Reader("own-map").do("host:open", upload(text))


def drawing(gm):
    return gm.state.map, gm.state.title


@pytest.mark.parametrize(
    "make",
    [
        lambda: Reader("own-map"),
        drawn,
        lambda: (
            hall("alka")
            .tap("Stable", "Cast another alka")
            .enter("Name of this map", "Night 2: the hall")
        ),
        full_map,
    ],
)
def test_a_map_downloads_as_a_file_that_holds_and_opens_as_it_was(make, tmp_path, capsys):
    gm = make()
    name, text = download(gm)
    (tmp_path / name).write_text(text, "utf-8")
    assert main(["check", str(tmp_path / name)]) == 0
    assert "warning" not in capsys.readouterr().out
    assert drawing(opened(text)) == drawing(gm)


def test_a_download_claims_what_the_rules_say_of_the_map():
    name, text = download(hall("alka").tap("Stable").enter("Name of this map", "Night/2"))
    claims = {claim.subject: claim.claimed for claim in replay(example.read(text)).claims}
    assert name == "night-2.yaml"
    assert (claims["Door.saturated"], claims["Stable.alka"]) == ("yes", "yes")
    assert claims["Astrid.range"] == "Gate, Kitchen, Stable"


def test_a_download_carries_its_rulings_and_its_claims_depend_on_them():
    _, text = download(Reader("own-map", {"size-bonus": "down"}, map="river-ford"))
    fresh = Reader("own-map")
    reply = fresh.session.reply(fresh.text, None, Action("host:open", upload(text)))
    assert (reply.begins, reply.rulings) == (True, {"size-bonus": "down"})
    assert not replay(example.read(text), {"size-bonus": "half-up"}).holds


AWKWARD = [
    "No",
    "007",
    "null",
    "a: b",
    "#1",
    "{x}",
    "St. Olaf",
    "Björn",
    "'",
    "ザル",
    "- x",
    "*a",
]


@settings(max_examples=size(8))
@given(st.permutations(AWKWARD))
def test_any_name_survives_and_a_model_may_share_a_zones(names):
    first, second, third, *people = names
    models = [Model(name, second, "foes") for name in (first, *people)]
    field = Battlefield([first, second, third], [(first, second, 2), (second, third)], models)
    gm = Reader("own-map", field=field, title=third)
    _, text = download(gm)
    assert replay(example.read(text)).holds
    assert drawing(opened(text)) == drawing(gm)


def test_the_one_name_that_no_file_can_hold_is_named():
    assert "Change that name" in Reader("own-map").enter("Name", "<<").do("host:export").notice


@pytest.mark.parametrize("name", library.of_games(("zones",)))
def test_each_of_the_books_examples_opens_as_its_set_up(name):
    gm = opened((library.folder() / f"{name}.yaml").read_bytes())
    assert gm.state.field == replay(library.named(name)).opening.position.battlefield
    assert drawing(opened(download(gm)[1])) == drawing(gm)


def test_a_file_that_is_set_against_a_page_opens_as_the_book_changed_it():
    gm = opened("""\
game: zones
origin: source
page: Our notes
assumed: [The wolf is size 6.]
zones: [Den, Fold]
borders: [[Den, Fold]]
cast: {Wolf: {at: Den, size: 6}}
changed: {say: The notes have no fold., added: borders, page-has: {zones: [Den]}}
steps:
  - ask: [{question: shift, gives: 1}]
    printed: {Wolf: {bonus: 1}}
    changed: {say: The notes ask for no move., added: move}
    move: {Wolf: {action: weak}}
""")
    assert gm.notice == "Opened the set-up of sent.yaml."
    assert gm.state.field.exits == {"Den": {"Fold": 1}, "Fold": {"Den": 1}}


def test_a_files_own_sides_are_kept_and_offered():
    gm = opened(STARTER.replace("side: foes", "side: Town watch"))
    gm.tap("Models", "Astrid").enter("Side", "Town-watch")
    assert "can hit no enemy" in gm.tap("Reach").enter("Attack", "Ranged").verdict


def test_a_zone_added_to_a_download_by_hand_finds_a_plot_and_moves_no_other():
    text = download(drawn())[1].replace("borders:\n", "- Pond\nborders:\n- [Pond, Gate]\n")
    gm = opened(text)
    assert gm.state.plots[:3] == (1, 4, 7)
    assert gm.state.plots[3] in (6, 8, 9, 10, 11)


def road(count):
    borders = ", ".join(f"[Z{n}, Z{n + 1}]" for n in range(count - 1))
    names = ", ".join(f"Z{n}" for n in range(count))
    return f"game: zones\nzones: [{names}]\nborders: [{borders}]\nsteps: []\n"


def test_a_file_with_no_plots_is_laid_out_on_the_sheet():
    assert sorted(opened(road(18)).state.plots) == list(range(18))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (road(19), "up to 18 zones, not 19"),
        (STARTER.replace("hindrance: 1", "cost: 10"), "cost from Yard to Gate must be"),
        (STARTER.replace("capacity: 1", "plot: 18"), "plot of Gate must be"),
        (STARTER.replace("Guard", "G" * 25), "over the limit of 24"),
        (STARTER.replace("[Hall, Yard]", "[Hall, Yrad]"), "Line 10: Unknown zone 'Yrad'"),
        ((library.folder() / "four-against-two.yaml").read_bytes(), "three-step game"),
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "text file"),
    ],
)
def test_a_file_that_cannot_be_opened_is_refused_with_the_cause_and_the_map_stays(text, cause):
    gm = drawn()
    before = gm.state
    assert cause in gm.do("host:open", upload(text)).notice
    assert "sent.yaml" in gm.notice
    assert gm.state == before
