"""Being behind a target, and the rune that cancels it (Z8)."""

from dataclasses import dataclass, replace

from ..errors import BadInput
from ..inputs import Count, Positive
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, joined, require, restated
from ..words import counted, listed
from .inputs import Names, spelled_alike
from .table import TABLE


@dataclass(frozen=True)
class Defender:
    """What one target has met in this round."""

    #: How many runes it began with, if that is known, and how many it has paid.
    runes: int | None = None
    paid: int = 0
    #: Who has attacked it: each one's name and side.
    attackers: tuple[tuple[str, str], ...] = ()
    #: The attacker whom its last rune cancels, until the attacker changes.
    paid_against: str = ""


def is_behind(defender: Defender, attacker: str, side: str) -> Verdict[bool]:
    """Whether the next attack comes from behind, unless the defender pays for it now."""
    allies = [name for name, of in defender.attackers if name != attacker and of == side]
    if not allies:
        reason = f"No ally of {attacker} has attacked this target in this round."
        return Verdict(False, "Z8", reason)
    if attacker == defender.paid_against:
        reason = f"The attacker has not changed, so the last payment still stops {attacker}."
        return Verdict(False, "Z8", reason)
    reason = f"{attacker} counts as behind, because {listed(allies)} attacked the target earlier."
    return Verdict(True, "Z8", reason)


def can_cancel(
    defender: Defender, attacker: str, side: str = "", rulings: Rulings = DEFAULT
) -> Verdict[bool]:
    """Whether the defender may pay so that the next attack does not come from behind."""
    price, threat = TABLE.number("behind.runes", rulings), is_behind(defender, attacker, side)
    runes = counted(price, "rune")
    if not threat:
        return Verdict(False, "Z8", f"There is nothing to cancel. {threat.reason}")
    if defender.runes is not None and (left := defender.runes - defender.paid) < price:
        return Verdict(False, "Z8", f"Cancelling costs {runes}, and the defender has {left} left.")
    reason = f"{attacker} would be behind, but the defender pays {runes} to cancel it."
    return Verdict(True, "Z8", reason)


def attacked(
    defender: Defender,
    attacker: str,
    side: str = "",
    pay: bool = False,
    rulings: Rulings = DEFAULT,
) -> tuple[Defender, Verdict[bool]]:
    """The defender after one more attack, and whether that came from behind."""
    attackers = tuple(dict.fromkeys((*defender.attackers, (attacker, side))))
    after = replace(defender, attackers=attackers)
    if pay:
        cancelled = require(can_cancel(defender, attacker, side, rulings))
        paid = defender.paid + TABLE.number("behind.runes", rulings)
        return replace(after, paid=paid, paid_against=attacker), restated(False, cancelled)
    if attacker != defender.paid_against:
        after = replace(after, paid_against="")
    return after, is_behind(defender, attacker, side)


def behind(
    attackers: Names,
    paid: tuple[Positive, ...] = (),
    rulings: Rulings = DEFAULT,
    *,
    runes: Count | None = None,
) -> Verdict[tuple[bool, ...]]:
    """Which of a round's attacks by allies on one target come from behind.

    `paid` numbers the attacks, from 1, at which the defender pays. `runes` is how many it has
    to pay with, if that is known.
    """
    if paid and max(paid) > len(attackers):
        raise BadInput(f"There is no attack number {max(paid)} to pay for.")
    if not attackers:
        return Verdict((), "Z8", "Nobody has attacked.")
    defender, found = Defender(runes), []
    for number, attacker in enumerate(spelled_alike(attackers), 1):
        defender, verdict = attacked(defender, attacker, pay=number in paid, rulings=rulings)
        found.append(verdict)
    return joined(tuple(verdict.value for verdict in found), found)
