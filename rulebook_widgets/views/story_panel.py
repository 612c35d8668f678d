"""The parts that a walkthrough is told with: its story, its buttons and what the rules say."""

from ..examples.replay import Run, Step
from ..examples.story import Page, beside, fork_of, stops, told_at
from ..rules.words import capital
from . import controls
from .markup import Child, Markup, classes, h, join

Pages = tuple[Page, ...]


def story(run: Run, pages: Pages, frame: int) -> Markup:
    """Each sentence as a button that shows its moment. A branch's own words stand at its fork."""
    current, fork = told_at(pages, frame), fork_of(run, pages)
    lines, step = [], 0
    for n, page in enumerate(pages):
        if page.sentence:
            look = classes("rb-sentence", is_opening=page.number != step)
            lines.append(_to_frame(page.sentence, n, n == current, look))
            step = page.number
        if n == fork and run.example.branch and run.intro:
            lines.append(h("p", run.intro, class_="rb-sentence is-fork"))
    return h("div", lines, class_="rb-story")


def sentence(run: Run, pages: Pages, frame: int) -> Markup:
    """The part of the story that belongs to one frame, or else the rules' own words for it."""
    page = pages[frame]
    forking = run.example.branch and frame == fork_of(run, pages)
    own = page.say or " ".join(event.reason for event in page.moment.events)
    return h("p", own, forking and f" {run.intro}", class_="rb-say")


def transport(pages: Pages, frame: int) -> Markup:
    """Back and Next, which go to the nearest frame in which something happens."""
    ended = beside(pages, frame, 1) == frame
    buttons = controls.row(
        controls.button("← Back", "back", disabled=not frame, data_shortcut="ArrowLeft"),
        h("span", f"{stops(pages[: frame + 1]) + 1} of {stops(pages) + 1}", class_="rb-readout"),
        controls.button("Next →", "next", disabled=ended, primary=True, data_shortcut="ArrowRight"),
    )
    return h("div", buttons, class_="rb-transport")


def call(pages: Pages, frame: int) -> Markup:
    """The moment's title, above the board. It is the verdict, so all that happens is spoken."""
    moment = pages[frame].moment
    spoken = h("span", " ".join(event.reason for event in moment.events), class_="rb-unseen")
    return controls.verdict(moment.title, spoken)


def working(run: Run, pages: Pages, frame: int, whose: Child) -> Markup:
    """What the rules say of a frame, behind "Why?". Anything amiss is in plain view."""
    page = pages[frame]
    step, events = page.step if page.closes else None, page.moment.events
    rule = events[-1].rule if events and frame else ""
    return join(
        _failures(step) if step else None,
        _stop(run, pages, frame),
        h(
            "div",
            controls.working(controls.reasons(events), _findings(step) if step else None),
            h("div", whose, controls.cite(rule), class_="rb-whose"),
            class_="rb-footing",
        ),
    )


def _to_frame(label: str, frame: int, current: bool, look: str) -> Markup:
    goes = controls.act("frame", frame)
    marked = "step" if current else None
    return h("button", label, type="button", class_=look, **goes, aria_current=marked)


def _stop(run: Run, pages: Pages, frame: int) -> Child:
    stop = run.refusal if beside(pages, frame, 1) == frame else None
    return h("p", controls.tag(capital(stop.said), "bad")) if stop else None


def _failures(step: Step) -> Child:
    """A claim that fails is shown to everyone."""
    failed = [
        controls.tag(f"✗ {claim.subject}: {claim.computed}, not {claim.claimed}", "bad")
        for claim in step.claims
        if not claim.holds
    ]
    return h("p", failed) if failed else None


def _findings(step: Step) -> Markup:
    warnings = [
        h("p", controls.tag("Warning", "warn"), " ", controls.because(warning))
        for warning in step.outcome.warnings
    ]
    checked = [
        f"✓ {claim.subject.replace('.', ' ')}: {claim.computed}"
        for claim in step.claims
        if claim.holds
    ]
    checked += [
        f"≠ {claim.subject}: {claim.computed}; the page has {claim.claimed}"
        for claim in step.differences
    ]
    claims = h("p", "Checked: ", " ".join(checked), class_="rb-claims rb-designer")
    return join(warnings, claims if checked else None)
