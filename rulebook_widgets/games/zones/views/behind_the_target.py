"""Behind the target: a round of attacks on one defender, and what their runes cancel."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Markup, Notice, View
from rulebook_widgets.rules.errors import BadInput
from rulebook_widgets.rules.inputs import Limit
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.verdict import Verdict, require
from rulebook_widgets.rules.words import counted
from rulebook_widgets.rules.zones.from_behind import Defender, attacked, can_cancel

from ..drawing.battlefield import draw
from ..drawing.marks import Marks, struck
from ..maps import MAPS

Attacker = Literal["Astrid", "Bjorn", "Sigrun"]
DEFENDER = "Troll"
MOST_ATTACKS, MOST_RUNES = 10, 9


@dataclass(frozen=True)
class Attack:
    """Who attacks, and whether the defender means to pay."""

    by: Attacker
    pay: bool = False


@dataclass(frozen=True)
class State:
    """`attacks` are this round's, in order, such as `[{"by": "Astrid"}, {"by": "Bjorn", "pay":
    True}]`: each is by Astrid, Bjorn or Sigrun, and `pay` has the troll pay if it can. `runes` is
    how many the troll began the round with.
    """

    attacks: Annotated[tuple[Attack, ...], Limit(0, MOST_ATTACKS)] = ()
    runes: Annotated[int, Limit(0, MOST_RUNES)] = 2


@dataclass(frozen=True)
class Blow:
    """An attack as it came out."""

    by: Attacker
    behind: Verdict[bool]
    paid: bool
    could_pay: Verdict[bool]


def blows(state: State, rulings: Rulings) -> tuple[list[Blow], int]:
    """Each attack's outcome, and the runes left. A payment that cannot be made is left out."""
    troll, found = Defender(state.runes), []
    for attack in state.attacks:
        could_pay = can_cancel(troll, attack.by, rulings=rulings)
        pays = attack.pay and could_pay.value
        troll, behind = attacked(troll, attack.by, pay=pays, rulings=rulings)
        found.append(Blow(attack.by, behind, pays, could_pay))
    return found, state.runes - troll.paid


def fight(found: Sequence[Blow]) -> Markup:
    """The fighters and the last attack. Each hero who has attacked has a tick."""
    last = found[-1] if found else None
    marks = struck(last.by, DEFENDER, last.behind.value, last.paid) if last else Marks()
    ticks: dict[str, str] = {blow.by: "✓" for blow in found}
    return draw(MAPS["bridge"], replace(marks, badges=ticks, beat=len(found)))


@dataclass(frozen=True)
class BehindTheTarget(View[State]):
    """Three heroes attack a troll. Choose who attacks next, and when the troll pays a rune.

    A round has up to `most_attacks`. With four or fewer, a built page needs no Python for it. Its
    `verdict` says whether the last attack came from behind.
    """

    most_attacks: Annotated[int, Limit(2, MOST_ATTACKS)] = MOST_ATTACKS

    title = "Behind the target"
    budget = 300_000
    switches = ()

    def start(self) -> State:
        return State((Attack("Astrid"), Attack("Bjorn")))

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "attack":
            if len(state.attacks) >= self.most_attacks:
                raise BadInput(f"This shows up to {self.most_attacks} attacks. Start a new round.")
            return replace(state, attacks=(*state.attacks, Attack(action.read(Attacker)))), None
        if action.name == "pay":
            n = action.read(Annotated[int, Limit(1, len(state.attacks))]) - 1
            found, _ = blows(state, rulings)
            if not found[n].paid:
                require(found[n].could_pay)
            attacks = [Attack(blow.by, blow.paid) for blow in found]
            attacks[n] = Attack(found[n].by, not found[n].paid)
            return replace(state, attacks=tuple(attacks)), None
        if action.name == "round":
            return replace(state, attacks=()), None
        return super().update(state, action, rulings)

    def verdict(self, state: State, rulings: Rulings) -> Verdict[bool] | None:
        found, _ = blows(state, rulings)
        return found[-1].behind if found else None

    def render(self, state: State, rulings: Rulings) -> Markup:
        found, left = blows(state, rulings)
        runes = f" The troll has {counted(left, 'rune')} left."
        said = rb.verdict("A new round", "Nobody has attacked yet.", runes)
        if found:
            last = found[-1]
            said = rb.verdict(
                f"{last.by} is {'behind' if last.behind else 'not behind'} the troll",
                (last.behind.reason, runes, rb.cite(last.behind.rule)),
                tone="good" if last.behind else "",
                why=rb.reasons(blow.behind for blow in found),
            )
        paid, may_pay = (found[-1].paid, found[-1].could_pay.value) if found else (False, False)
        pay = rb.button(
            "The troll pays a rune", "pay", len(found), pressed=paid, disabled=not may_pay
        )
        over = len(found) >= self.most_attacks
        attackers = [rb.button(by, "attack", by, disabled=over) for by in get_args(Attacker)]
        return rb.layout(
            fight(found),
            said,
            rb.row(attackers, label="The round is over" if over else "Who attacks next?"),
            rb.row(pay, rb.button("New round", "round", disabled=not found)),
        )
