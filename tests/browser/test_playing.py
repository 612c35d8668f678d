"""What the host does for every widget: frames, More, full screen, motion and keys."""

import threading

import pytest
from playwright.sync_api import expect

from rulebook_widgets.site.printing import print_html
from rulebook_widgets.views.view import Action
from tests.browser.saving import SHEET, Sheet
from tests.support import pages, python_is, sessions, settled, square, tool

FRONT = "book/index"
TURN_RIGHT = "[data-action=turn][data-value='1']"
SAME_MARKUP = """(root, html) => {
  const shown = root.querySelector(".rb-stage").cloneNode(true);
  for (const cite of shown.querySelectorAll("a")) cite.removeAttribute("href");
  const wanted = Object.assign(document.createElement("div"), { innerHTML: html });
  return shown.firstChild.isEqualNode(wanted.firstChild);
}"""
# Presses Next to the end of the duel, and counts what is moving after each press.
MOTIONS = """(root) => {
  const next = () => root.querySelector("[data-action=next]:not([aria-disabled=true])");
  let moving = 0;
  for (let presses = 0; presses < 12 && next(); presses++) {
    next().click();
    moving += root.getAnimations({ subtree: true }).length;
  }
  return moving;
}"""


def bonus_is(try_it, bonus):
    expect(try_it.locator(".rb-headline")).to_contain_text(bonus)


def test_try_it_answers_as_python_would_on_a_small_phones_first_screen(visit, server, site):
    page = visit(FRONT, viewport={"width": 360, "height": 640})
    try_it, session = settled(page.locator("#try-it")), sessions(site, FRONT)[0]
    for part in ("[data-board]", ".rb-headline"):
        expect(try_it.locator(part)).to_be_in_viewport(ratio=1)
    state = session.spec.state
    for action in (Action("place", "c5"), Action("turn", -1), Action("place", "e3")):
        try_it.locator(f"[data-action={action.name}][data-value*='{action.value}']").tap()
        reply = session.reply(state, None, action)
        state = reply.state
        assert try_it.evaluate(SAME_MARKUP, reply.html)
    # The defender faces north-west, so the south-east corner is behind.
    bonus_is(try_it, "+3")
    page.wait_for_load_state("networkidle")
    python_is(page, "none")
    assert not [path for path in server.asked if "python" in path]


def test_without_javascript_the_first_frames_show(visit):
    try_it = visit(FRONT, java_script_enabled=False).locator("#try-it")
    bonus_is(try_it, "+2")
    expect(square(try_it, "d3")).to_be_visible()
    expect(try_it.locator("[data-host]:visible")).to_have_count(0)


def test_a_tap_made_before_the_script_arrives_is_applied(visit, server):
    page = visit("book/credits")
    script = page.locator("script[src*=page-]").get_attribute("src").rpartition("/")[2]
    server.faults[script] = arrives = threading.Event()
    page.goto(visit.url(FRONT), wait_until="commit")
    try_it = page.locator("#try-it")
    square(try_it, "d3").tap()
    bonus_is(try_it, "+2")
    arrives.set()
    bonus_is(try_it, "+3")


def test_the_tools_wait_behind_more_and_the_back_button_keeps_the_position(visit):
    page = visit(FRONT)
    try_it = settled(page.locator("#try-it"))
    shown, more = try_it.locator("[data-host]:visible"), try_it.locator("[data-host=more]")
    for name in ("d3", "c4"):
        square(try_it, name).tap()
    expect(shown).to_have_text(["More"])
    more.press("Enter")
    expect(more).to_have_attribute("aria-expanded", "true")
    expect(shown).to_have_text(["More", "Undo", "Reset", "Copy link", "Full screen"])
    page.keyboard.press("Tab")
    expect(tool(try_it, "undo")).to_be_focused()
    tool(try_it, "reset").tap()
    bonus_is(try_it, "+2")
    for bonus in ("+1", "+3"):
        tool(try_it, "undo").tap()
        bonus_is(try_it, bonus)

    tool(try_it, "fullscreen").tap()
    assert try_it.bounding_box()["height"] == page.evaluate("innerHeight")
    page.keyboard.press("Escape")
    expect(tool(try_it, "fullscreen")).to_have_attribute("aria-pressed", "false")
    more.tap()
    expect(shown).to_have_text(["More"])

    visit.turn(page, "book/credits")
    page.go_back()
    bonus_is(try_it, "+3")


@pytest.mark.parametrize("name", ["tactics/screening", "zones/reach", "maneuvers/key-terms"])
def test_a_notice_leaves_the_whole_board_free_to_be_tapped(visit, name):
    widget = settled(visit(f"book/{name}").locator("[data-widget]:has([data-board])").first)
    board, notice = widget.locator("[data-board]").first, widget.locator(".rb-notice")
    board.evaluate("(board) => board.scrollIntoView({ block: 'end' })")
    widget.locator("[data-host=link]").dispatch_event("click")
    expect(notice.locator(".rb-said")).to_be_in_viewport(ratio=0.99)
    box = board.bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] <= notice.bounding_box()["y"]


def test_two_hundred_fast_taps_are_each_applied(visit):
    try_it = settled(visit(FRONT).locator("#try-it"))
    tap = "(button, times) => { while (times--) button.click(); }"
    # Undo goes back 200 states, which leaves the first three turns.
    for button, times in ((try_it.locator(TURN_RIGHT), 203), (tool(try_it, "undo"), 250)):
        button.evaluate(tap, times)
        assert "facing south-east" in try_it.locator("[data-board]").get_attribute("aria-label")
    expect(tool(try_it, "undo")).to_be_disabled()


@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_story_moves_unless_the_reader_prefers_it_still(visit, wish, moves):
    duel = settled(visit(FRONT, reduced_motion=wish).locator("#duel"))
    # The first step waits for the frames, so that the others are drawn at once.
    duel.locator("[data-action=next]").tap()
    expect(duel.locator(".rb-readout")).to_contain_text("2 of")
    assert bool(duel.evaluate(MOTIONS)) == moves
    expect(duel.locator("[data-action=next]")).to_be_disabled()


def test_a_story_is_followed_by_keyboard_with_its_board_in_view(visit):
    page = visit("book/three-step/round")
    duel = settled(page.locator("#duel"))
    duel.locator("[data-action=next]").focus()
    for _ in range(12):
        page.keyboard.press("ArrowRight")
        for part in ("[data-board]", ".rb-sentence[aria-current]"):
            expect(duel.locator(part)).to_be_in_viewport(ratio=0.5)
    expect(duel.locator("[data-action=next]")).to_be_disabled()


def test_on_paper_a_story_keeps_its_words_and_a_widget_loses_its_controls(visit, site):
    page = visit("book/credits")
    page.route(
        "**/print.html", lambda it: it.fulfill(body=print_html(site), content_type="text/html")
    )
    page.emulate_media(media="print")
    page.goto(visit.server.base + "print.html")
    expect(page.locator(".strip .rb-say").first).to_be_visible()
    expect(page.locator(":is([data-host], [data-action=next]):visible")).to_have_count(0)


def test_a_fighter_moves_by_drag_and_by_keyboard(visit, site):
    name, id = next(
        (page, session.spec.id)
        for page in pages(site)
        for session in sessions(site, page)
        if session.spec.name == "surrounded"
    )
    page = visit(name, viewport={"width": 1280, "height": 900}, has_touch=False)
    widget = settled(page.locator(f"#{id}"))
    widget.scroll_into_view_if_needed()
    ada = widget.locator("[data-grab='\"Ada\"']")
    ada.drag_to(square(widget, "c5"))
    expect(ada).to_have_attribute("data-square", "c5")
    ada.focus()
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(ada).to_have_attribute("data-square", "c4")
    expect(ada).to_be_focused()
    ada.drag_to(widget.locator("[data-grab='\"Bo\"']"))
    expect(widget.get_by_role("alert")).to_contain_text("already")


def test_from_a_file_frames_work_and_the_rest_say_why_not(visit, site):
    page = visit((site / f"{FRONT}.html").as_uri())
    square(page.locator("#try-it"), "d3").tap()
    bonus_is(page.locator("#try-it"), "+3")
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", "off")
    sheet = Sheet(visit.turn(page, (site / f"{SHEET}.html").as_uri()))
    expect(sheet.root).to_contain_text("a page opened from a file cannot start it")
