"""Several players on one phone: names, switching, refused text, and work shown at once."""

import json
import threading

from playwright.sync_api import expect

from tests.browser.saving import SHEET, Sheet, entry, storing
from tests.support import PREFIX, python_is

PARTY = {"Ada": "1", "Bo": "2", "Kara": "4", "Zoë": "5"}
FORGET_DOWNLOADS = "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
COUNT_REDRAWS = """(box) => {
  window.redraws = 0;
  const count = (changes) => (redraws += changes.filter((each) => each.addedNodes.length).length);
  new MutationObserver(count).observe(box, { childList: true });
}"""


def backup_file(path, stored):
    path.write_text(json.dumps({"rulebook": "saved work", "format": 2, "stored": stored}))
    return path


def test_four_players_share_a_phone_and_see_their_answers_with_python_blocked(visit, server):
    sheet, answers = Sheet(visit(SHEET)), {}
    for name, gift in PARTY.items():
        expect(sheet.tool("reset").box("Name")).to_be_empty()
        sheet.choose("Gift", gift).settle()
        # The name is sent by the very tap that leaves it.
        sheet.box("Name").fill(name)
        answers[name] = sheet.verdict.text_content()
    expect(sheet.tool("reset").box("Name")).to_be_empty()
    expect(sheet.switches).to_have_text(list(PARTY))
    assert len(set(answers.values())) == len(PARTY)
    # A draft that comes to nothing, as when a box is typed in and emptied, costs no picture.
    sheet.box("Name").fill("x")
    sheet.type("").settle()

    server.faults[".wasm"] = "missing"
    sheet.page.evaluate(FORGET_DOWNLOADS)
    sheet.page.reload()
    python_is(sheet.page, "failed")
    for name, gift in PARTY.items():
        expect(sheet.press(name).is_called(name).box("Gift")).to_have_value(gift)
        expect(sheet.verdict).to_have_text(answers[name])
        expect(sheet.verdict).to_be_visible()
    assert sheet.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_character_who_is_left_before_python_starts_is_still_one_tap_away(visit, server):
    server.faults[".wasm"] = arrives = threading.Event()
    sheet = Sheet(visit(SHEET)).type("Kara").tool("reset")
    expect(sheet.switches).to_have_text(["Unfinished character"])
    arrives.set()
    sheet.press("Unfinished character").is_called("Kara")


def test_the_list_the_sheet_and_the_file_have_one_name(visit):
    old = entry({"name": "In the sheet", "gift": 5}, name="In the list", label="In the sheet")
    sheet = Sheet(visit(SHEET, storing({"saved:old": old}))).is_called("In the list")
    sheet.tool("saved").press("Rename In the list")
    sheet.page.keyboard.type("<b>Kara</b>")
    sheet.press("Done").press("Close").is_called("<b>Kara</b>")
    expect(sheet.root.locator(".rb-aside")).to_be_empty()

    sheet.type("Zoë").is_called("Zoë")
    assert sheet.names() == ["Zoë"]
    with sheet.page.expect_download() as download:
        sheet.tool("saved").press("Download Zoë")
    assert download.value.suggested_filename == "zoë.rulebook.json"
    other = Sheet(visit(SHEET))
    other.open_file(download.value.path())
    expect(other.is_called("Zoë").box("Gift")).to_have_value("5")


def test_a_name_typed_over_another_offers_to_keep_both(visit):
    sheet = Sheet(visit(SHEET)).type("Ann").choose("Gift", "5").is_called("Ann")
    sheet.type("Bo").is_called("Bo").tool("undo").is_called("Ann")
    expect(sheet.root.locator(".rb-aside")).to_be_empty()
    sheet.type("Anna").choose("Gift", "1").is_called("Anna").press("Keep “Ann” too")
    expect(sheet.switches).to_have_text(["Ann", "Anna"])
    for name, gift in (("Ann", "5"), ("Anna", "1")):
        expect(sheet.press(name).is_called(name).box("Gift")).to_have_value(gift)


def test_refused_text_stays_marked_with_its_reason_and_hides_the_answer(visit):
    sheet = Sheet(visit(SHEET)).choose("Weapon", "own").type("20", "Damage").type("-20", "Damage")
    reason = sheet.root.locator("label:has([aria-invalid]) + [role=alert]")

    def is_refused():
        expect(reason).to_contain_text("from 0 to 9999")
        expect(sheet.settle().box("Damage")).to_have_value("-20")
        expect(sheet.verdict).to_be_hidden()
        expect(sheet.root.locator(".rb-stage table:visible")).to_have_count(0)

    is_refused()
    sheet.type("Kara").is_called("Kara")
    is_refused()
    sheet.page.reload()
    is_refused()
    expect(sheet.tool("reset").verdict).to_be_visible()
    sheet.press("Kara")
    is_refused()
    expect(sheet.type("30", "Damage").verdict).to_be_visible()
    expect(reason).to_have_count(0)


def test_a_reason_shows_only_while_its_box_holds_the_refused_text(visit):
    sheet = Sheet(visit(SHEET)).choose("Weapon", "own").type("-20", "Damage")
    box, reason = sheet.box("Damage"), sheet.root.locator(".rb-why-refused")
    expect(reason).to_be_visible()
    box.fill("20")
    expect(reason).to_have_count(0)
    expect(box).not_to_have_attribute("aria-invalid", "true")
    expect(box).to_be_focused()
    # Leaving a box as it was found sends nothing, so the same slip must be marked again at once.
    box.fill("-20")
    expect(reason).to_contain_text("from 0 to 9999")
    expect(sheet.verdict).to_be_hidden()


def test_refused_text_that_is_mended_while_python_starts_stays_mended(visit, server):
    sheet = Sheet(visit(SHEET)).choose("Weapon", "own").type("-20", "Damage")
    expect(sheet.box("Damage")).to_have_attribute("aria-invalid", "true")
    server.faults[".wasm"] = arrives = threading.Event()
    sheet.page.evaluate(FORGET_DOWNLOADS)
    sheet.page.reload()
    expect(sheet.box("Damage")).to_have_value("-20")
    expect(sheet.verdict).to_be_hidden()
    sheet.box("Damage").fill("30")
    arrives.set()
    expect(sheet.settle().box("Damage")).to_have_value("30")
    sheet.box("Damage").blur()
    expect(sheet.verdict).to_be_visible()


def test_no_picture_leaves_or_enters_by_a_backup_or_a_link(visit, server, tmp_path):
    sheet = Sheet(visit(SHEET)).type("Kara").is_called("Kara")
    link = sheet.link()
    with sheet.page.expect_download() as download:
        sheet.tool("saved").press("Back up everything")
    text = download.value.path().read_text("utf-8")
    assert "rb-verdict" not in text

    # The pictures of this very entry, under each name that a file might give them.
    key = f"pictures of rulebook:{PREFIX}:"
    pictures = sheet.page.evaluate("(key) => localStorage[key]", key)
    assert "rb-verdict" in pictures
    stored = json.loads(text)["stored"] | dict.fromkeys((key, "pictures"), pictures)
    server.faults[".wasm"] = "missing"
    other = Sheet(visit(link))
    python_is(other.page, "failed")
    expect(other.verdict).to_be_hidden()
    other.open_file(backup_file(tmp_path / "edited.json", stored))
    expect(other.root.locator(".rb-switcher [aria-pressed=true]")).to_have_text("Kara")
    expect(other.verdict).to_be_hidden()
    assert other.page.evaluate("(key) => localStorage[key]", key) is None


def test_200_entries_restore_with_one_redraw_and_deleted_ones_are_not_added(visit, tmp_path):
    stored = {f"saved:{n}": entry({"name": f"No. {n}"}, deleted=n >= 200) for n in range(203)}
    box = visit("book/saved").locator("[data-all-saved]")
    box.evaluate(COUNT_REDRAWS)
    box.locator("[type=file]").set_input_files(backup_file(tmp_path / "many.json", stored))
    expect(box).to_contain_text("200 added. 3 put under Deleted")
    expect(box.locator("[data-saved]")).to_have_count(200)
    assert box.page.evaluate("redraws") == 1


def test_a_name_typed_without_enter_is_there_after_the_tab_is_closed(visit):
    sheet = Sheet(visit(SHEET))
    sheet.box("Name").fill("Björn")
    other = sheet.page.context.new_page()
    sheet.page.close()
    Sheet(visit.turn(other, SHEET)).is_called("Björn")
