"""How far one action moves a model (Z9, Z10, Z13)."""

from typing import Any

from ..inputs import Count, Positive
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from ..words import listed, signed
from .inputs import Impeded, MoveAction
from .pieces import HUMAN_SIZE, Model
from .table import TABLE
from .totals import Term, repeated, total


def movement(
    action: MoveAction = "move",
    size: Positive = HUMAN_SIZE,
    quadruped: bool = False,
    bonuses: Count = 0,
    penalties: Count = 0,
    amplify: Count = 0,
    impeded: Impeded = "none",
    rulings: Rulings = DEFAULT,
) -> Verdict[int]:
    """The zones that one action may spend. Leave armor out of `penalties`: it does not count."""
    if impeded == "maximum":
        return Verdict(0, "Z10", "Impeded at its maximum stops all movement, whatever is added.")
    penalty = -TABLE.number("move-penalty.zones", rulings)
    terms = [Term(action_name(action), TABLE.number(f"{action}.zones", rulings), "Z9")]
    terms += body_terms(size, quadruped, rulings)
    terms += repeated("bonus", bonuses, TABLE.number("move-bonus.zones", rulings), "Z10")
    terms += repeated("Amplify", amplify, TABLE.number("move-amplify.zones", rulings), "Z10")
    terms += repeated("penalty", penalties, penalty, "Z10")
    if impeded == "lesser":
        terms.append(Term("Impeded", penalty, "Z10"))
    return total(terms, f"This {action_name(action)} covers")


def movement_of(model: Model, rulings: Rulings, **terms: Any) -> Verdict[int]:
    """`movement` for a model, which has a size and legs of its own."""
    return movement(size=model.size, quadruped=model.quadruped, rulings=rulings, **terms)


def body_bonus(
    size: Positive = HUMAN_SIZE, quadruped: bool = False, rulings: Rulings = DEFAULT
) -> Verdict[int]:
    """The zones of movement that a creature has for its size and its legs."""
    terms = body_terms(size, quadruped, rulings)
    if not terms:
        return Verdict(0, "Z13", f"A two-legged creature of size {size} gets no bonus.")
    parts = listed(f"{signed(term.zones)} ({term.label})" for term in terms)
    return Verdict(sum(term.zones for term in terms), "Z13", f"The creature gets {parts}.")


def body_terms(size: int, quadruped: bool, rulings: Rulings) -> list[Term]:
    """Four legs add to a creature's movement, and so does a share of its size."""
    divisor = TABLE.number("size-move.divisor", rulings)
    rounding = TABLE.switch("size-bonus", rulings)
    share, left_over = divmod(size, divisor)
    bonus = share - TABLE.number("size-move.less", rulings)
    if rounding == "half-up" and 2 * left_over >= divisor:
        bonus += 1
    if rounding == "down-plus-large" and size >= TABLE.number("large.from", rulings):
        bonus += TABLE.number("large.zones", rulings)
    terms = [Term(f"size {size}", bonus, "Z13")] if bonus > 0 else []
    if quadruped:
        terms.append(Term("quadruped", TABLE.number("quadruped.zones", rulings), "Z13"))
    return terms


def action_name(action: str) -> str:
    """An action as a sentence names it: `move`, `weak move`."""
    return action if action == "move" else f"{action} move"
