"""The planner's controls: the character, the hand, the maneuver and the target."""

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, h
from rulebook_widgets.rules.maneuvers import decks
from rulebook_widgets.rules.maneuvers.block import UNTITLED
from rulebook_widgets.rules.maneuvers.table import MANEUVERS, RANGES
from rulebook_widgets.rules.maneuvers.terms import ACTIONS
from rulebook_widgets.rules.maneuvers.weapons import ARTILLERY
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.words import capital, fold

from ...drawing.card_table import CardTable
from .state import MOST_DECK, NONE, PLACES, State

_FROM_THE_BOOK = {
    name: f"{sample.title} (sample)" if sample.origin == "book" else sample.title
    for name, sample in MANEUVERS.items()
}


def character(state: State, rulings: Rulings) -> Child:
    """The character's sheet and, under it, the boxes of any maneuver that is being written."""
    name = rb.field("Name", state.name, maxlength=rb.LONGEST_NAME, **rb.act("set", "name"))
    weapons = {fold(name): name.title() for name in (*RANGES, ARTILLERY, state.weapon)}
    weapon = rb.select("Weapon", weapons, fold(state.weapon), **rb.act("set", "weapon"))
    deck = _cards("Deck", "deck", state.deck, rows=2, placeholder="The book's sample deck")
    actions = [rb.picker(capital(kind), state, kind) for kind in ACTIONS]
    sheet = rb.sheet(
        rb.fields(name, rb.picker("Weapon skill", state, "skill")),
        weapon,
        h("div", h("span", "Actions in each turn", class_="rb-label"), rb.fields(actions)),
        _maneuvers(state),
        deck,
        _cards("Discards since the last shuffle", "discards", state.discards),
    )
    return sheet, _editor(state, rulings)


def maneuver(state: State) -> Markup:
    """The choice of this turn's maneuver: the reader's own, and then the book's."""
    own = {**state.sheet, **({state.maneuver: state.draft} if state.draft else {})}
    options = {place: draft.name or UNTITLED for place, draft in own.items()}
    options |= _FROM_THE_BOOK | {NONE: "No maneuver"}
    return rb.select("Maneuver to use", options, state.maneuver, **rb.act("choose"))


def hand(state: State, rulings: Rulings) -> Child:
    """A drop-down for each card, for a reader who draws from a real deck."""
    pickers, drawn, pile = [], state.drawn(rulings), state.pile(rulings)
    for n, card in enumerate(drawn):
        free = set(decks.without(pile, drawn[:n] + drawn[n + 1 :]))
        options = {c.code: str(c) for c in sorted(free, key=lambda c: (c.suit, c.value))}
        sends = rb.act("pick", n)
        pickers.append(rb.select(f"Card {n + 1}", options, card.code, **sends))
    return rb.fields(pickers)


def target(state: State, table: CardTable | None) -> Child:
    """What the character is up against. It has a button for each status that a maneuver asks of."""
    conditions = [term.tiered for term in table.terms if term.kind == "condition"] if table else []
    statuses = []
    for name in sorted({*conditions, *state.target}):
        toggled, has = ["target", sorted({*state.target} ^ {name})], name in state.target
        statuses.append(rb.button(f"They have {name}", "set", toggled, pressed=has))
    numbers = (rb.picker(f"Their {capital(n)}", state, n) for n in ("avoidance", "resist"))
    enhance = rb.toggle("Take the enhanced side if I can", "enhance", state.enhance)
    near = rb.toggle("An enemy is next to me", "adjacent", state.adjacent)
    return rb.fields(numbers), rb.row(statuses, near, enhance)


def _maneuvers(state: State) -> Markup:
    """The character's maneuvers, each of which opens its boxes, and a way to add one."""
    editing = state.editing and state.maneuver
    buttons = [
        rb.button(draft.name or UNTITLED, "edit", place, pressed=place == editing)
        for place, draft in state.sheet.items()
    ]
    options = {"": "Choose…", PLACES[0]: "Type my own"} | _FROM_THE_BOOK
    add = rb.select("Add a maneuver", options, "", **rb.act("learn"))
    return h("div", add, rb.row(buttons) if buttons else None, class_="rb-stack")


def _editor(state: State, rulings: Rulings) -> Child:
    """The boxes of the reader's maneuver, beside what it means."""
    if not (state.editing and (draft := state.draft)):
        return None
    buttons = rb.row(
        rb.button("Done", "choose", state.maneuver, primary=True),
        rb.button("Remove this maneuver", "forget", state.maneuver),
    )
    words = None if draft.is_blank else rb.card("In plain words", draft.explained(rulings))
    editor = rb.layout(draft.boxes(), draft.mend_buttons(), words, buttons)
    return h("div", editor, class_="mv-editor", data_key=f"editor {state.maneuver}")


def _cards(label: str, field: str, text: str, **attributes: object) -> Markup:
    sends = rb.act("cards", field)
    return rb.field(label, text, maxlength=MOST_DECK, **sends, **attributes)
