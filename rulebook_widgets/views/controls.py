"""The buttons, fields and text blocks that all four parts are drawn with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal

from ..rules.chances import percent
from ..rules.inputs import hints
from ..rules.verdict import Verdict
from ..rules.words import capital
from .codec import choices
from .markup import Child, Markup, classes, compact, h, join
from .view import Notice

Tone = Literal["", "good", "bad", "warn"]


def act(name: str, value: object = None) -> dict[str, object]:
    """The attributes that make an element send an action.

    A field sends what was typed or chosen; if it also has a `value`, it sends `[value, typed]`.
    """
    return {"data_action": name, "data_value": None if value is None else compact(value)}


def button(
    label: Child,
    action: str,
    value: object = None,
    *,
    pressed: bool | None = None,
    disabled: bool = False,
    primary: bool = False,
    **attributes: object,
) -> Markup:
    """A button.

    `data_shortcut="ArrowRight"` gives it a key inside its widget, and `data_seed=True` has the
    host send a fresh random number as its value.
    """
    return h(
        "button",
        label,
        type="button",
        class_=classes("rb-button", is_primary=primary),
        **act(action, value),
        aria_pressed=pressed,
        aria_disabled=disabled or None,
        **attributes,
    )


def row(*children: Child, label: str = "") -> Markup:
    """Controls side by side, wrapping on a phone. A label is shown above them."""
    if not label:
        return h("div", children, class_="rb-row")
    heading = h("span", label, class_="rb-label", aria_hidden=True)
    return h("div", heading, row(*children), class_="rb-group", role="group", aria_label=label)


def segments(label: str, field: str, options: Mapping[str, Child], chosen: object) -> Markup:
    """One button for each value of a state's field; one choice excludes the others."""
    buttons = [
        button(text, "set", [field, value], pressed=value == str(chosen))
        for value, text in options.items()
    ]
    return row(buttons, label=label)


def toggle(label: Child, field: str, on: bool) -> Markup:
    """A button that switches a state's field on and off."""
    return button(label, "toggle", field, pressed=on, data_toggle=True)


def stepper(label: str, key: object, value: int, low: int, high: int) -> Markup:
    """A number between − and +, which send `nudge` with `[key, -1]` and `[key, 1]`."""
    less = button("−", "nudge", [key, -1], disabled=value <= low, aria_label=f"{label}: less")
    more = button("+", "nudge", [key, 1], disabled=value >= high, aria_label=f"{label}: more")
    return row(less, h("b", str(value).replace("-", "−"), class_="rb-count"), more, label=label)


def select(label: str, options: Mapping[str, str], chosen: object, **attributes: object) -> Markup:
    """A drop-down. Pass `**act("set", "field")`, or `name=` inside a `form`."""
    listed = [h("option", text, value=v, selected=v == str(chosen)) for v, text in options.items()]
    return _labelled(label, h("select", listed, **attributes))


def picker(label: str, state: Any, field: str, spell: Callable[[str], str] = capital) -> Markup:
    """A drop-down of all that a state's field may hold. `spell` gives each value's words."""
    options = {value: spell(value) for value in choices(hints(type(state))[field])}
    return select(label, options, getattr(state, field), **act("set", field))


def tabs(label: str, action: str, options: Mapping[str, Child], chosen: str) -> Markup:
    """A widget's modes. Each sends its name with `action`, which may name a state's field."""
    buttons = [button(text, action, name, pressed=name == chosen) for name, text in options.items()]
    return h("div", buttons, class_="rb-tabs", role="group", aria_label=label)


def field(label: str, value: str | int = "", **attributes: object) -> Markup:
    """A box to type in. Pass `**act("set", "field")`, or `name=` inside a `form`.

    It sends text when the reader leaves it or, with `data_live=True`, as they type. `rows=3` makes
    it a text area. In a form, `data_kept=True` keeps unsent text while the form is not on show.
    """
    if "rows" in attributes:
        return _labelled(label, h("textarea", value, spellcheck="false", **attributes))
    kind = "number" if isinstance(value, int) else "text"
    defaults = {"type": kind, "value": value, "autocomplete": "off"}
    return _labelled(label, h("input", **{**defaults, **attributes}))


def form(action: str, submit: str, *children: Child, value: object = None) -> Markup:
    """Fields that are sent together, as a mapping from each `name` to its text."""
    send = h("button", submit, type="submit", class_="rb-button is-primary")
    return h("form", row(children, send), **act(action, value), novalidate=True)


def download(label: str) -> Markup:
    """A button that saves the view's `export`."""
    return h("button", label, type="button", class_="rb-button", data_host="download")


def upload(label: str) -> Markup:
    """A button that gives a reader's file to the view's `opened`."""
    chooser = h("input", type="file", class_="rb-unseen", data_host="open")
    return h("label", label, chooser, class_="rb-button")


def cite(*rules: str) -> Markup:
    """Rule ids, which the site turns into links."""
    return join(join(" ", h("a", rule, class_="rb-cite", data_rule=rule)) for rule in rules if rule)


def because(found: Verdict[object]) -> Markup:
    """A verdict's reason and its rules."""
    return join(found.reason, cite(*found.rules))


def reasons(verdicts: Iterable[Verdict[object]]) -> Markup:
    """Verdicts as a list."""
    return bullets(map(because, verdicts))


def bullets(items: Iterable[Child]) -> Markup:
    """A list, or nothing if it has no items."""
    listed = [h("li", item) for item in items]
    return h("ul", listed, class_="rb-reasons") if listed else Markup()


def verdict(headline: Child, *detail: Child, tone: Tone = "", why: Child = None) -> Markup:
    """The answer, which a screen reader speaks as it changes. A view has exactly one.

    Keep its `detail` to a sentence or two and one rule, and put the full working in `why`.
    """
    return h(
        "div",
        h("strong", headline, class_="rb-headline"),
        " ",
        h("div", detail, class_="rb-detail"),
        why and working(why),
        class_=classes("rb-verdict", tone and f"is-{tone}"),
        role="status",
        data_key="verdict",
    )


def working(*steps: Child) -> Markup:
    """How the rules reach an answer, behind "Why?"."""
    return h("details", h("summary", "Why?"), steps, class_="rb-why", data_key="why")


def notice(said: Notice) -> Markup:
    """A notice, for the host to show outside the frame."""
    return h("p", said.text, cite(said.rule), class_=f"rb-said is-{said.kind}")


def layout(figure: Child, *panel: Child, pinned: bool = False) -> Markup:
    """A figure with a panel beside it or, on a phone, under it. Put the verdict first.

    A `pinned` figure stays in view on a phone while a long panel scrolls under it.
    """
    return h(
        "div",
        h("div", figure, class_="rb-figure"),
        h("div", panel, class_="rb-panel"),
        class_=classes("rb-layout", is_pinned=pinned),
    )


def sheet(*lines: Child, label: str = "Your character") -> Markup:
    """The boxes in which a character is entered. A page of tools starts with them."""
    return h("div", lines, class_="rb-sheet", role="group", aria_label=label)


def fields(*boxes: Child, **attributes: object) -> Markup:
    """Boxes that share one line of a `sheet`."""
    return h("div", boxes, class_="rb-fields", **attributes)


def card(title: Child, *children: Child, tone: Tone = "") -> Markup:
    """A titled box."""
    heading = h("strong", title, class_="rb-card-title")
    return h("div", heading, children, class_=classes("rb-card", tone and f"is-{tone}"))


def labelled(lines: Mapping[str, Child]) -> list[Markup]:
    """Lines for a card, each after its label in bold."""
    return [h("div", h("b", f"{label}:"), " ", text, " ") for label, text in lines.items()]


def fold(summary: Child, *children: Child, key: str) -> Markup:
    """A section that opens on a tap, and stays as the reader left it."""
    return h("details", h("summary", summary), children, class_="rb-fold", data_key=key)


def hint(*text: Child) -> Markup:
    """A quiet line, such as what to tap."""
    return h("p", text, class_="rb-hint")


def tag(text: Child, tone: Tone = "") -> Markup:
    """A small label."""
    return h("span", text, class_=classes("rb-tag", tone and f"is-{tone}"))


def own(what: str = "sample") -> Markup:
    """The mark on anything that the book made up."""
    return h("small", f"The book's own {what}", class_="rb-own")


def bar(label: Child, chance: Fraction | None, tone: Tone = "", figure: str = "") -> Markup:
    """A chance as a length, with its figure beside it. `None` is a roll that cannot be made.

    For an amount, pass its share of the longest bar, and the `figure` to show.
    """
    width = int((chance or 0) * 1000) / 10
    filled = h("i", style=f"width:{width:g}%")
    return h(
        "div",
        h("span", label),
        " ",
        h("span", filled, class_=classes("rb-bar-track", tone and f"is-{tone}")),
        h("b", "none" if chance is None else figure or percent(chance)),
        class_="rb-bar",
    )


def chart(caption: str, chances: Mapping[str, Fraction]) -> Markup:
    """A column for each outcome, as tall as its chance, with the exact table on request."""
    tallest = max(chances.values()) or 1
    columns = [
        h(
            "div",
            h("b", f"{round(chance * 100)}%" if chance * 200 > 1 or not chance else "<1%"),
            h("i", style=f"height:{int(chance / tallest * 90)}px"),
            h("span", outcome),
        )
        for outcome, chance in chances.items()
    ]
    spoken = "; ".join(f"{outcome}: {percent(chance)}" for outcome, chance in chances.items())
    rows = [(outcome, percent(chance), str(chance)) for outcome, chance in chances.items()]
    exact = table(caption, ("Result", "Chance", "Exactly"), rows)
    return h(
        "div",
        h("span", caption, class_="rb-label"),
        h("div", columns, class_="rb-chart", role="img", aria_label=spoken),
        h("details", h("summary", "As a table"), exact, class_="rb-why", data_key="table"),
        data_result=True,
    )


def table(caption: str, heads: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Markup:
    """A table whose first column heads each row. It scrolls if it must."""
    head = h("thead", h("tr", (h("th", text, scope="col") for text in heads)))
    body = [h("tr", h("th", r[0], scope="row"), (h("td", cell) for cell in r[1:])) for r in rows]
    grid = h("table", h("caption", caption), head, h("tbody", body))
    return h("div", grid, class_="rb-table", role="group", aria_label=caption, tabindex=0)


def _labelled(label: str, control: Markup) -> Markup:
    return h("label", h("span", label, class_="rb-label"), control, class_="rb-field")
