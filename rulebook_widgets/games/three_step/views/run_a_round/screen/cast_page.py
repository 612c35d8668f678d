"""Setting up: typing the cast, placing it, and carrying it over to the next fight."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Child, Direction, Markup, Notice, Rulings, Square, h
from rulebook_widgets.rules.grid import squares
from rulebook_widgets.rules.words import counted, fold

from ..cast_text import Line, read_cast, write_cast
from ..edits import Result, with_setup
from ..fight_log import Log
from ..state import Place, RunningFight, Shown, Typed
from ..steps import Cast, Setup, Traits

SAMPLE = "Heroes:\nAsh, greatsword, leather\nWolves:\nWolf, bite 1 AP, 12 damage"
_HOW = (
    "Start each line with a name. The rest is optional, as in “Orc, c2 N, side raiders, "
    "axe (2 AP, reach 1, damage 20), armor 10, speed 3, toughness 2, gift 3, skill 2”."
)
_PASSING = ("at", "facing", "fm", "damage", "was", "down")


@dataclass(frozen=True)
class Form:
    """A form that holds some lines of a cast."""

    lines: Typed


def panel(shown: Shown) -> Child:
    """What stands beside the board while the cast is on show."""
    fighters, picked = shown.fight.fighters, shown.picked
    placing = picked and f"Tap a square for {picked.name}, or an arrow to set their facing."
    prompt = rb.verdict(counted(len(fighters), "fighter"), placing or "Tap one to place them.")
    compass = rb.compass("", "turn", picked.facing, picked.name) if picked else None
    return (
        prompt if fighters else rb.verdict("Who fights?", "Type or paste a line for each fighter."),
        h("div", compass, class_="rb-stack", data_key="answers"),
        rb.row(rb.button("Clear the cast", "cast", "", disabled=not fighters)),
        form(shown),
    )


def form(shown: Shown) -> Child:
    """The cast as text."""
    cast, played = shown.log.setup.cast, shown.state.played
    box = text_box(
        "The cast, a line for each fighter",
        shown.state.draft or write_cast(cast),
        name="lines",
        # On a phone, a fighter's line wraps over two rows or three.
        rows=min(max(2 * len(cast) + 1, 5), 13),
        placeholder=SAMPLE,
        # Leaving the box is enough to set a fight up, but only a button changes a played one.
        **({"data_kept": True} if played else rb.act("cast")),
    )
    return (
        rb.form("cast", "Use this cast", box) if played else rb.form("start", "Start →", box),
        rb.hint(_HOW),
        None if played else saved_characters(),
        rb.field("The board's far corner", str(shown.fight.corner), **rb.act("size")),
    )


def text_box(label: str, text: str = "", **attributes: object) -> Markup:
    """A box as wide as its form, in which a phone corrects nothing."""
    box = rb.field(label, text, **attributes, autocapitalize="off", autocorrect="off")
    return h("div", box, class_="ts-gm-wide")


def saved_characters() -> Markup:
    """A list that the site fills with the reader's characters. It sends the chosen one's state."""
    return rb.select("Add a saved character", {}, "", data_borrow="character", **rb.act("borrow"))


def use_cast(shown: Shown, text: str, starts: bool) -> Result:
    """Replay the fight with a typed cast. If it `starts` the fight, go on to the first step."""
    log, setup = _recast(shown.log, text, shown.rulings)
    state = replace(shown.state, draft="")
    if not state.played:
        state = replace(state, mending=Place(0))
    if set(map(fold, log.setup.cast)).isdisjoint(map(fold, setup.cast)):
        if state.played:
            raise BadInput(
                "None of these fighters is in this fight. To start another, "
                "choose “Next fight with this cast” and type them there."
            )
        setup = replace(setup, seed=None, scenery={})
        state = replace(state, narration="")
    if starts and not setup.cast:
        raise BadInput("Type at least one fighter first.")
    state, notice = with_setup(Shown.of(state.holding(log), shown.rulings), setup)
    return replace(state, mending=None) if starts else state, notice


def next_fight(shown: Shown) -> Result:
    """A new fight with this one's cast. A double tap finds the new fight, and leaves it alone."""
    if not shown.state.played:
        return shown.state, None
    lines = [Line(0, name, traits) for name, traits in _carried_over(shown.log).items()]
    setup = replace(shown.log.setup, seed=None, cast=placed(lines, shown.fight.corner))
    fresh = RunningFight(setup.text, whole_steps=shown.state.whole, mending=Place(0))
    return fresh, Notice("This is a new fight, with everyone unhurt.", kind="note")


def placed(lines: Sequence[Line], corner: Square, taken: Collection[Square] = ()) -> Cast:
    """Some lines as a cast. Those without a square line up by side, and face the middle."""
    holders: dict[Square, Line] = {}
    for line in (line for line in lines if "at" in line.traits):
        first = holders.setdefault(line.traits["at"], line)
        if first is not line:
            raise line.fault(f"{first.name} is on {line.traits['at']} already.")
    free = [s for s in squares(Square(1, 1), corner) if s not in holders and s not in taken]
    # On a large board, the sides start as near each other as they would on a small one.
    width, height = min(corner.x, 12), min(corner.y, 8)
    rows = (min(2, height), max(height - 1, 1), 1, height)
    sides, cast = dict[str, int](), {}
    for line in lines:
        side = sides.setdefault(fold(line.traits.get("side", line.name)), len(sides))
        if not (at := line.traits.get("at")):
            if not free:
                raise line.fault("The board has no square left. Make it larger.")
            row = rows[side % len(rows)]
            at = min(free, key=lambda s: (abs(s.y - row), abs(2 * s.x - width - 1)))
            free.remove(at)
        facing = Direction.N if 2 * at.y <= height else Direction.S
        cast[line.name] = {"at": at, "facing": facing} | line.traits
    return cast


def _recast(log: Log, text: str, rulings: Rulings) -> tuple[Log, Setup]:
    """The log with any renaming that a typed cast makes, and a set-up whose board holds that cast.

    One name changed on its own line is a renaming. Those who were there keep their squares unless
    told otherwise.
    """
    lines = read_cast(text, rulings, [f.side for f in log.before(1, rulings).fighters])
    pairs = zip(log.setup.cast, (line.name for line in lines), strict=False)
    differing = [(old, new) for old, new in pairs if fold(old) != fold(new)]
    if len(differing) == 1 and len(lines) == len(log.setup.cast):
        log = log.renamed(*differing[0])
    known = {fold(name): traits for name, traits in log.setup.cast.items()}
    named = [line.traits["at"] for line in lines if "at" in line.traits]
    for line in lines:
        if was := known.get(fold(line.name)):
            line.traits.setdefault("facing", was["facing"])
            if was["at"] not in named:
                line.traits.setdefault("at", was["at"])
    corner = log.before(1, rulings).corner
    grown = Square(max(s.x for s in (corner, *named)), max(s.y for s in (corner, *named)))
    size = log.setup.size if grown == corner else grown
    return log, replace(log.setup, size=size, cast=placed(lines, grown))


def _carried_over(log: Log) -> Cast:
    """Everyone who is still in a fight, as last corrected, unhurt and where they started."""
    cast = {fold(name): (name, dict(traits)) for name, traits in log.setup.cast.items()}
    for change in (change for step in log.steps for change in step.changes):
        for name in change.remove:
            cast.pop(fold(name), None)
        cast |= {fold(name): (name, lasting(traits)) for name, traits in change.add.items()}
        for name in (name for name in change.correct if fold(name) in cast):
            cast[fold(name)][1].update(lasting(change.correct[name]))
    return dict(cast.values())


def lasting(traits: Traits) -> Traits:
    """What belongs to the fighter, and not to one fight."""
    return {key: value for key, value in traits.items() if key not in _PASSING}
