"""What each key term means, in plain words (M10 to M12, M16)."""

from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from ..words import capital, counted, signed
from .grammar import normal
from .table import PUSHED, SHAPES, TABLE
from .terms import ACTIONS, ON_HIT, ON_KILL, KeyTerm
from .weapons import measured

_WHEN = {ON_HIT: "on a hit", ON_KILL: "on a kill"}


def duration(status: KeyTerm, rulings: Rulings = DEFAULT) -> Verdict[int | None]:
    """A status lasts the standard time, unless brackets give another."""
    standard = TABLE.number("status.turns", rulings)
    if any(normal(heading.name).lstrip("(").startswith("until ") for heading in status.needs):
        return Verdict(None, "M12", "The side's own words say how long it lasts.")
    if status.amount is not None and status.name == PUSHED:
        reason = f"The {status.amount} may be a distance and not a time: the book does not know."
        return Verdict(None, "M12", reason)
    if status.amount in (None, standard):
        return Verdict(standard, "M12", f"It lasts {counted(standard, 'turn')}.")
    reason = f"It lasts {counted(status.amount or 0, 'turn')} instead of the usual {standard}."
    return Verdict(status.amount, "M12", reason)


def meaning(term: KeyTerm, rulings: Rulings = DEFAULT) -> Verdict[KeyTerm]:
    """A term in plain words, after whatever it waits for."""
    words, rule, *also = _meaning(term, rulings)
    waits = [_supposing(condition) for condition in term.needs]
    if term.when:
        waits.append(_WHEN.get(term.when, term.when))
    if term.needs:
        also.append("M16")
    return Verdict(term, rule, capital(": ".join((*waits, words))), tuple(also))


def _supposing(condition: KeyTerm) -> str:
    if condition.kind == "proviso":
        return f"“{condition.name}”"
    return f"if the target has {condition.tiered}"


def _meaning(term: KeyTerm, rulings: Rulings) -> tuple[str, ...]:
    """The words, then the rules behind them."""
    name = term.name.removeprefix("Status ")
    match term.kind:
        case "change":
            return _change(term)
        case "either":
            attacks = counted(term.amount or 0, ACTIONS["attack"])
            reactions = counted(term.amount or 0, ACTIONS["reaction"])
            return f"you gain either {attacks} or {reactions} this turn.", "M10"
        case "bolster":
            turns = counted(TABLE.number("bolster.turns", rulings), "turn")
            return f"you resist {name or 'the effect that is named'} for {turns}.", "M10"
        case "bypass":
            return "no block, parry or dodge can stop the attack.", "M10"
        case "free":
            return _free(term), "M10"
        case "extra":
            reactions = counted(term.amount or 0, f"{name} reaction")
            modified = f", with a modifier of {signed(term.modifier)}" if term.modifier else ""
            return f"you gain {reactions}{modified}.", "M16", "M10"
        case "step":
            far = measured(TABLE.number("free-step.hexes", rulings), rulings)
            steps = counted(term.amount or 0, "Step")
            return f"you may take {steps}. A Step is {far}, and provokes no attack.", "M10"
        case "recovery":
            return f"you may use {name} for no action point. It still costs recovery points.", "M10"
        case "trigger" if name == ON_HIT:
            return "the terms that follow apply only if your attack hits.", "M10", "M5"
        case "trigger" if name == ON_KILL:
            return "the terms that follow apply only if the target is killed this turn.", "M10"
        case "trigger":
            return "the terms that follow apply to that reaction, and not to your attack.", "M16"
        case "deal" if name == "Each":
            return "every hex of the shape takes the full damage.", "M11"
        case "deal":
            return "the targets in the shape share the damage evenly, rounded up.", "M11"
        case "shape" if name.lower() not in SHAPES:
            return f"the attack covers the {name} shape, as your rulebook draws it.", "M16", "M11"
        case "shape":
            return f"the attack covers the {name.lower()}, one of the book's own shapes.", "M11"
        case "status":
            return f"{_status(term, name)} {duration(term, rulings).reason}", "M12"
        case "reach":
            return "the attack has reach. See the full game for how far that is.", "M16"
        case "remove":
            return f"the attack takes the status {name} off the target.", "M16"
        case "condition":
            tier = f", at tier {term.tier} or higher" if term.tier else ""
            return f"the terms that follow apply only if the target has {name}{tier}.", "M16"
        case "proviso":
            return "the book cannot judge this condition, so your table decides.", "M16"
        case "note":
            return "this is a note, which the book shows but does not count.", "M16"


def _change(term: KeyTerm) -> tuple[str, ...]:
    amount = term.amount or 0
    if term.name == "acc":
        return f"your attack has {signed(amount)} Accuracy.", "M10", "M4"
    if term.name in ("damage", "avoidance"):
        what = "attack's damage" if term.name == "damage" else "Avoidance"
        return f"your {what} goes {'down' if amount < 0 else 'up'} by {abs(amount)}.", "M13"
    actions = counted(abs(amount), ACTIONS[term.name])
    rule = "M13" if term.name == "main" else "M10"
    if amount >= 0:
        return f"you gain {actions} this turn.", rule
    if term.when:
        return f"you lose {actions} this turn.", rule
    return f"you pay {actions}. If you have too few, you cannot use this side.", rule, "M3"


def _free(term: KeyTerm) -> str:
    reaction = "reaction" if term.name == "Reaction" else f"{term.name} reaction"
    if term.amount is None:
        which = f"every {reaction} of yours is"
    elif term.amount == 1:
        which = f"your next {reaction} is"
    else:
        which = f"your next {term.amount} {reaction}s are"
    return f"until your next turn starts, {which} free{_modified(term, 'success')}."


def _status(term: KeyTerm, name: str) -> str:
    status = "the status" if name == "Status" else f"the status {name}"
    if term.tier:
        status += f" at tier {term.tier}"
    status += _modified(term, "chance")
    if term.on_self:
        return f"you give yourself {status}. If you wish, it lands automatically."
    return f"you try to give the target {status}."


def _modified(term: KeyTerm, what: str) -> str:
    return f", with {signed(term.modifier)} to its {what}" if term.modifier else ""
