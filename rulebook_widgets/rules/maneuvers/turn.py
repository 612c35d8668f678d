"""What a turn comes to, once each card has its place (M1 to M5)."""

from dataclasses import dataclass
from typing import Annotated

from ..drawn import Drawn
from ..inputs import Count, ReadBy, decode
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, joined
from ..words import counted, listed, signed, whole
from .block import Chosen, Maneuver
from .cards import Card, Playable, meets
from .effects import Fate, Statuses, against, fate, figure
from .table import TABLE
from .terms import ACTIONS, ON_HIT, KeyTerm, Terms, changes, total


@dataclass(frozen=True)
class Actions:
    """The actions in hand. The sources give no starting number, so these are the book's sample."""

    main: Count = 2
    movement: Count = 2
    attack: Count = 1
    reaction: Count = 1

    @property
    def counts(self) -> dict[str, int]:
        """How many of each kind."""
        return dict(vars(self))

    def changed_by(self, terms: Terms, when: str = "") -> "Actions":
        """These actions after a side's changes: those that come at once, or else with a trigger."""
        return Actions(**{k: max(0, n + total(terms, k, when)) for k, n in self.counts.items()})

    @property
    def spoken(self) -> str:
        """`2 movement actions and 1 reaction`."""
        held = [counted(count, ACTIONS[kind]) for kind, count in self.counts.items() if count]
        return listed(held) or "no actions"

    def __str__(self) -> str:
        return ", ".join(f"{count} {kind}" for kind, count in self.counts.items())


SAMPLE_ACTIONS = Actions()
Held = Annotated[Actions, ReadBy(lambda given, what: decode(Actions, given or {}, what))]
#: The rule that gives each of the game's own maneuvers, by its origin.
_GIVEN_BY = {"printed": ("M13",), "companion": ("M16",)}


@dataclass(frozen=True, repr=False)
class Plan(Drawn):
    """One way to assign a hand. The `side` is `basic`, `enhanced`, or `none` for no maneuver."""

    maneuver_card: Card
    attack_card: Card
    side: Verdict[str]
    terms: Terms
    left: Verdict[Actions]
    accuracy: Verdict[int]
    effect: Verdict[int]
    maneuver: Maneuver | None = None

    def __repr__(self) -> str:
        return f"<Plan {self.maneuver_card} {self.side.value}, {self.attack_card} attacks>"

    def attack(self, avoidance: int) -> Verdict[bool]:
        """Whether its attack hits. With no attack action in hand, there is none."""
        if not self.left.value.attack:
            return Verdict(False, "M3", "You have no attack action, so you cannot attack.")
        return hits(self.accuracy.value, whole(avoidance, "Avoidance"))

    @property
    def statuses(self) -> Terms:
        """The statuses that its side tries to give."""
        return tuple(term for term in self.terms if term.kind == "status")

    def wasted(self, avoidance: int) -> Terms:
        """The statuses that wait for a hit which its attack does not make."""
        if self.attack(avoidance):
            return ()
        return tuple(status for status in self.statuses if status.when == ON_HIT)

    def after(self, avoidance: int) -> Actions:
        """The actions that the turn has to spend, with any that come of a hit."""
        if not self.attack(avoidance):
            return self.left.value
        return self.left.value.changed_by(self.terms, ON_HIT)

    def fates(
        self, avoidance: int, resist: int | None = None
    ) -> list[tuple[KeyTerm, Verdict[Fate]]]:
        """Every term of its side that does something, and what comes of it."""
        resist = None if resist is None else whole(resist, "Resist")
        hit, doing = self.attack(avoidance).value, (t for t in self.terms if not t.is_heading)
        return [(term, fate(term, hit, self.effect.value, resist)) for term in doing]


def hits(accuracy: int, avoidance: int) -> Verdict[bool]:
    """An attack must beat Avoidance: a tie misses."""
    mine, theirs = f"Accuracy {figure(accuracy)}", f"Avoidance {figure(avoidance)}"
    if accuracy > avoidance:
        return Verdict(True, "M5", f"{mine} beats {theirs}, so the attack hits.")
    if accuracy == avoidance:
        return Verdict(False, "M5", f"{mine} only ties {theirs}, and a tie misses.")
    return Verdict(False, "M5", f"{mine} is below {theirs}, so the attack misses.")


def attack_accuracy(
    card: Playable, skill: Count = 0, modifier: int = 0, rulings: Rulings = DEFAULT
) -> Verdict[int]:
    """An attack's Accuracy is its card, plus weapon skill, plus the maneuver's `acc`."""
    accuracy = card.value + skill + modifier
    parts, also = [_worth(card), f"your skill of {skill}"], []
    if modifier:
        parts.append(f"{signed(modifier)} acc")
        also.append("M10")
    if card.is_joker:
        also.append("M14")
    reason = f"{listed(parts)} give the attack an Accuracy of {figure(accuracy)}."
    return Verdict(accuracy, "M4", reason, tuple(also))


def effect_accuracy(card: Playable, skill: Count = 0, rulings: Rulings = DEFAULT) -> Verdict[int]:
    """The maneuver's own card gives the Accuracy of its effects."""
    if TABLE.switch("effect-accuracy", rulings) == "card":
        reason = f"With {card.named} on the maneuver, its effects have Accuracy {card.value}."
        return Verdict(card.value, "M4", reason)
    accuracy = card.value + skill
    reason = f"{_worth(card)} and skill {skill} give the maneuver's effects Accuracy {accuracy}."
    return Verdict(accuracy, "M4", reason)


def _worth(card: Card) -> str:
    return f"The {card}'s {card.value}" if card.is_joker else str(card)


def cost(terms: Terms) -> dict[str, int]:
    """The actions that a side takes away, by kind."""
    costs = {kind: -sum(n for n in changes(terms, kind) if n < 0) for kind in ACTIONS}
    return {kind: count for kind, count in costs.items() if count}


def can_pay(terms: Terms, actions: Actions) -> Verdict[bool]:
    """A side's whole cost must be in hand, before anything that it gives."""
    held, costs = actions.counts, cost(terms)
    for kind, count in costs.items():
        if count > held[kind]:
            have = f"only {held[kind]}" if held[kind] else "none"
            reason = f"That side costs {counted(count, ACTIONS[kind])}, and you have {have}."
            return Verdict(False, "M3", reason)
    paid = [counted(count, ACTIONS[kind]) for kind, count in costs.items()]
    reason = f"You pay {listed(paid)}." if paid else "The maneuver costs no actions."
    return Verdict(True, "M3", reason)


def may_take(
    side: str, card: Card, maneuver: Maneuver, actions: Actions, target: Terms
) -> Verdict[bool]:
    """The enhanced side needs a card that meets the requirement. Either side must be paid for."""
    opens = meets(card, maneuver.requirement)
    if side == "enhanced" and not opens:
        return opens
    return can_pay(against(maneuver.side(side), target), actions)


def side_taken(
    card: Card, maneuver: Maneuver | None, actions: Actions, enhance: bool, target: Terms
) -> Verdict[str]:
    """The card decides which side you may choose, and your actions whether you can take it."""
    if maneuver is None:
        return Verdict("none", "M1", "You use no maneuver.")
    opens = meets(card, maneuver.requirement)
    basic = may_take("basic", card, maneuver, actions, target)
    why, also = opens.reason, (*opens.also, *_GIVEN_BY.get(maneuver.origin, ()))
    if opens and enhance:
        enhanced = may_take("enhanced", card, maneuver, actions, target)
        if enhanced:
            return Verdict("enhanced", "M2", why, also)
        if basic:
            return Verdict("basic", "M3", f"{why} {enhanced.reason} You take the basic side.", also)
        return Verdict("none", "M3", f"{why} But you cannot pay for either side. {basic.reason}")
    if opens:
        why += " You choose not to use that side."
    if basic:
        return Verdict("basic", "M2", f"{why} You take the basic side.", also)
    return Verdict("none", "M3", f"{why} You cannot pay for the basic side. {basic.reason}")


def plan(
    maneuver_card: Playable,
    attack_card: Playable,
    maneuver: Chosen = None,
    skill: Count = 0,
    actions: Held = SAMPLE_ACTIONS,
    enhance: bool = True,
    rulings: Rulings = DEFAULT,
    target: Statuses = (),
) -> Verdict[Plan]:
    """All that follows from giving one card to a maneuver and the other to the attack.

    `target` names the statuses that the target already has, for a side with a condition.
    """
    side = side_taken(maneuver_card, maneuver, actions, enhance, target)
    terms = against(maneuver.side(side.value), target) if maneuver else ()
    after = actions.changed_by(terms)
    paid = can_pay(terms, actions).reason if side.value != "none" else "You pay nothing."
    if after != actions:
        paid += f" You now have {after.spoken}."
    left = Verdict(after, "M3", paid)
    accuracy = attack_accuracy(attack_card, skill, total(terms, "acc"))
    effect = effect_accuracy(maneuver_card, skill, rulings)
    made = Plan(maneuver_card, attack_card, side, terms, left, accuracy, effect, maneuver)
    return joined(made, (side, accuracy))
