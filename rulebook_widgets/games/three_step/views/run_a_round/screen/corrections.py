"""The GM's hand during a fight: adding, correcting, removing and marking down."""

from dataclasses import dataclass, replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Child, Direction, Markup, Rulings, Square, h
from rulebook_widgets.rules.three_step import Fighter, gear
from rulebook_widgets.rules.words import fold, whole

from ....files.cast import replaced_by
from ....files.steps import Called
from ...flank_worth import FlankWorth
from .. import cast_text
from ..cast_text import Line
from ..edits import Result, with_step, with_traits
from ..state import Shown
from ..steps import Change, Traits
from . import cast_page
from .cast_page import SAMPLE, lasting, placed, saved_characters, text_box

#: The side that saved characters share, in a cast that has none.
_PARTY = "party"


@dataclass(frozen=True)
class Correction:
    """The form that corrects a fighter, as it is filled in."""

    traits: str
    fm: str
    damage: str


def forms(shown: Shown) -> Child:
    """A fold that corrects the picked fighter or, with none, folds that change who fights."""
    if shown.picked:
        return _correcting(shown, shown.picked.name)
    if not shown.state.played:
        return None
    label = "Who joins, a line for each"
    box = text_box(label, name="lines", rows=4, placeholder=SAMPLE, data_kept=True)
    adding = h("div", rb.form("add", "Add", box), saved_characters(), class_="rb-stack")
    again = rb.hint("This is how everyone started. If you change it, the fight is replayed.")
    fixing = h("div", again, cast_page.form(shown), class_="rb-stack")
    return rb.fold("Add a fighter", adding, key="add"), rb.fold("Fix the cast", fixing, key="cast")


def _correcting(shown: Shown, name: str) -> Markup:
    fighter = shown.first_with(name).before[name]
    traits = cast_text.write_traits(_entry_of(fighter, shown.rulings))
    taken = "" if fighter.unknown_blows else fighter.damage
    form = rb.form(
        "correct",
        "Correct",
        text_box("Square, side and gear", traits, name="traits", rows=3),
        rb.field("FM left", fighter.fm, name="fm"),
        rb.field("Damage taken", taken, name="damage", type="number"),
        value=name,
    )
    when = rb.hint(f"This is {name} {'as this step opens' if shown.whole else 'now'}.")
    leaving = rb.row(down_button(shown, name), rb.button("Remove", "remove", name))
    inside = h("div", when, form, leaving, class_="rb-stack", data_key=name)
    return rb.fold(f"Correct or remove {name}", inside, key="correct")


def down_button(shown: Shown, name: str) -> Markup:
    """Marks a fighter down at this step's end, or takes that back."""
    if shown.first_with(name).before[name].down:
        return rb.button(f"{name} gets up", "down", [name, False])
    marked = fold(name) in map(fold, shown.step.down)
    value = [name, not marked]
    return rb.button(f"{name} is down", "down", value, pressed=marked, data_toggle=True)


def add(shown: Shown, text: str) -> Result:
    """The fighters on some typed lines join."""
    sides = [fighter.side for fighter in shown.fight.fighters]
    lines = cast_text.read_cast(text, shown.rulings, sides)
    if not lines:
        raise BadInput("Type a line for each fighter who joins.")
    return _joining(shown, lines)


def borrow(shown: Shown, chosen: str) -> Result:
    """A saved character joins. Gear that the table lists is kept by name, as on their sheet."""
    saved, _, renamed = chosen.partition("\n")
    sheet, rulings = FlankWorth().load(saved).you, shown.rulings
    name = cast_text.checked_name(renamed or sheet.called("Unnamed character"))
    if name in shown.fight:
        raise BadInput(f"{name} is in the fight already. Rename them to bring in another.")
    entry = lasting(_entry_of(sheet.fighter(name, Square(1, 1), Direction.N, rulings), rulings))
    if sheet.armor in gear.armors():
        entry["armor"] = sheet.armor
    entry["side"] = next((f.side for f in shown.fight.fighters if f.side), _PARTY)
    return _joining(shown, [Line(1, name, entry)])


def correct(shown: Shown, name: str, typed: Correction) -> Result:
    """Set right whatever the form says differently of a fighter."""
    called = shown.first_with(name)
    entry = _differences(called.before[name], typed, shown.rulings)
    if not entry:
        return shown.picking(name), None
    if was := replaced_by(entry, called.before[name]):
        entry["was"] = was
    return _changed(shown, called, Change(correct={name: entry}), name)


def remove(shown: Shown, name: str) -> Result:
    """Take a fighter out of the fight. A double tap finds them gone."""
    if not (fighter := shown.fight.find(name)):
        return shown.state, None
    name, called = fighter.name, shown.first_with(fighter.name)
    if len(called.before.fighters) == 1:
        raise BadInput(f"{name} is the last fighter. Add another first, or start a new fight.")
    return _changed(shown, called, Change(remove=(name,)))


def mark_down(shown: Shown, name: str, down: bool) -> Result:
    """Mark a fighter down or take that back. One who fell in an earlier step gets up."""
    called, picked = shown.first_with(name), shown.state.picked
    if called.before[name].down:
        up = Change(correct={name: {"down": False}})
        return (shown.state, None) if down else _changed(shown, called, up, picked)
    others = tuple(other for other in shown.step.down if fold(other) != fold(name))
    step = replace(shown.step, down=(*others, name) if down else others)
    return with_step(shown, step, [name], picked)


def _entry_of(fighter: Fighter, rulings: Rulings) -> Traits:
    """A fighter's square, facing, side, gear and numbers, in a file's words."""
    entry: Traits = {"at": fighter.at, "facing": fighter.facing}
    if fighter.side:
        entry["side"] = fighter.side
    if weapon := fighter.wielded:
        usual = weapon == gear.weapons(rulings).get(weapon.name)
        entry["weapon"] = weapon.name if usual else cast_text.weapon_traits(weapon)
    entry |= {"speed": fighter.speed, "toughness": fighter.toughness, "armor": fighter.armor}
    if fighter.gift is not None:
        entry |= {"gift": fighter.gift, "skill": fighter.skill}
    return entry


def _changed(shown: Shown, called: Called, change: Change, picked: str = "") -> Result:
    if called is not shown.calls[0]:
        change = replace(change, before=called.call)
    step = replace(shown.step, changes=(*shown.step.changes, change))
    return with_step(shown, step, [change], picked)


def _joining(shown: Shown, lines: list[Line]) -> Result:
    """Bring fighters in: at the step on show, or else to the cast."""
    fights = [shown.fight, *(called.before for called in shown.open)]
    taken = {square for fight in fights for square in fight.standing}
    start = shown.open[0].before if shown.open else shown.fight
    for line in lines:
        if line.name in shown.fight:
            raise line.fault("That name is in the fight already. Choose another.")
    # Those who are there come first, so that a newcomer lines up with their own side.
    there = [
        Line(0, f.name, {"side": f.side or f.name, "at": f.at}) for f in start.standing.values()
    ]
    cast = placed([*there, *lines], start.corner, taken)
    new = {line.name: cast[line.name] for line in lines}
    if shown.open:
        return _changed(shown, shown.open[0], Change(add=new))
    return with_traits(shown, new)


def _differences(fighter: Fighter, typed: Correction, rulings: Rulings) -> Traits:
    """What the form says that is not so already."""
    given = cast_text.read_traits(cast_text.words_of(" ".join(typed.traits.split())), rulings)
    if typed.fm.strip():
        given["fm"] = whole(typed.fm, "the FM left", 0, 9999)
    if typed.damage.strip():
        given["damage"] = whole(typed.damage, "the damage taken", 0, 10**9)
    now = _entry_of(fighter, rulings) | {"fm": fighter.fm}
    if not fighter.unknown_blows:
        now["damage"] = fighter.damage
    if gear.armors(rulings).get(given.get("armor", "")) == fighter.armor:
        del given["armor"]
    return {key: value for key, value in given.items() if value != now.get(key)}
