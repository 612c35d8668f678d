"""A card for each action that resolves, which takes its dice and any defence against it."""

from dataclasses import replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Child, Markup, h
from rulebook_widgets.rules.three_step import Defend, Roll
from rulebook_widgets.rules.three_step.dice import roll_faces
from rulebook_widgets.rules.three_step.fight import Blow
from rulebook_widgets.rules.three_step.fighter import Action, Fighter
from rulebook_widgets.rules.three_step.options import choices
from rulebook_widgets.rules.three_step.payments import paid_off, spell_fires
from rulebook_widgets.rules.words import counted, fold, signed

from ....drawing.sums import successes_sum
from ....files.steps import Called
from ..edits import Result, with_plays, with_step
from ..state import Shown
from ..steps import order_of, spoken

#: The successes that have a button each.
_USUAL = range(5)


def to_roll(resolve: Called | None) -> list[tuple[Fighter, Action, Blow | None]]:
    """The actions that take a roll as they resolve: each attack that arrives, and each spell."""
    if resolve is None:
        return []
    blows = {blow.attacker: blow for blow in resolve.after.blows}
    return [
        (fighter, action, blows.get(fighter.name))
        for fighter, action in paid_off(resolve.before)
        if fighter.name in blows or action.weapon is None
    ]


def awaiting_dice(shown: Shown) -> list[Fighter]:
    """Whose blows and spells would have a known result if only their dice were given."""
    return [
        fighter
        for fighter, action, blow in to_roll(shown.at("resolve"))
        if (blow.damage.value is None if blow else not shown.said(fighter.name, "dice"))
        if action.weapon is None or action.weapon.damage is not None
    ]


def rollable(shown: Shown) -> list[tuple[str, int, int]]:
    """The name, Gift and Skill of each attacker among them whom the book can roll for."""
    attackers = [f for f in awaiting_dice(shown) if f.action and f.action.weapon]
    return [(f.name, f.gift, f.skill) for f in attackers if f.gift is not None]


def cards(shown: Shown) -> Child:
    """The cards, under a button that rolls for those who have a Gift and no dice yet."""
    drawn = [
        _blow(shown, fighter, blow) if blow else _spell(shown, fighter, action)
        for fighter, action, blow in to_roll(shown.at("resolve"))
    ]
    gifted = [name for name, _, _ in rollable(shown)]
    if not gifted:
        return drawn
    whom = gifted[0] if len(gifted) == 1 else counted(len(gifted), "blow")
    button = rb.button(f"Roll for {whom}", "roll", data_seed=True, data_shortcut="ArrowRight")
    return rb.row(button), drawn


def roll(shown: Shown, seed: int) -> Result:
    """Roll for each blow that has no dice. One that has them is never rolled again."""
    rolls = [
        Roll(name, faces=roll_faces(seed * 1000 + place, gift, skill))
        for place, (name, gift, skill) in enumerate(rollable(shown))
    ]
    return with_plays(shown, rolls)


def settle_defence(shown: Shown, name: str, held: bool) -> Result:
    """Say whether a fighter's defence held."""
    for given in shown.step.orders:
        if fold(given.key) == fold(name) and isinstance(given.play, Defend):
            return with_step(shown, shown.step.saying([order_of(replace(given.play, held=held))]))
    raise BadInput(f"{name} is not defending in this step.")


def _blow(shown: Shown, attacker: Fighter, blow: Blow) -> Markup:
    dealt = "?" if blow.damage.value is None else blow.damage.value
    title = f"{blow.attacker} strikes {blow.target} at {signed(blow.bonus.value)}: {dealt} damage"
    more = _defence(shown, blow)
    dice = _successes(attacker.name, blow.dice.value)
    rolled = successes_sum(blow, attacker, blow.faces, blow.faces) if blow.faces else None
    return _card(attacker.name, title, rolled, dice, rb.row(more) if more else None)


def _spell(shown: Shown, caster: Fighter, spell: Action) -> Markup:
    _, play = shown.said(caster.name, "dice") or (None, None)
    title = f"{caster.name}'s {spell.name} needs {counted(spell.cost, 'success', 'successes')}"
    dice = play.dice if isinstance(play, Roll) else None
    if dice is not None:
        title += ": it takes effect" if spell_fires(caster.name, spell, dice) else ": it fails"
    return _card(caster.name, title, _successes(caster.name, dice))


def _card(name: str, title: str, *rows: Child) -> Markup:
    heading = h("strong", title, class_="rb-card-title")
    return h("div", heading, rows, class_="ts-gm-roll", data_key=f"roll {name}")


def _successes(name: str, dice: int | None) -> Markup:
    """What the dice gave: one tap for the usual results, and a box for the rest."""
    buttons = [rb.button(n, "dice", [name, n], pressed=n == dice) for n in _USUAL]
    typed = "" if dice is None or dice in _USUAL else dice
    label = f"{name}'s dice: another result"
    sends = rb.act("dice", name)
    other = h("input", type="number", value=typed, placeholder="…", aria_label=label, **sends)
    spoken_as = {"role": "group", "aria_label": f"Successes on {name}'s dice"}
    return h("div", buttons, other, class_="ts-gm-dice", **spoken_as)


def _defence(shown: Shown, blow: Blow) -> Markup | None:
    """Whether the target defends, while that call is open, and then whether the defence held."""
    name, call, defence = blow.target, shown.at("defence"), Defend(blow.target, blow.attacker)
    if blow.held is not None:
        value = [name, not blow.held]
        return rb.button("Defence held", "held", value, pressed=blow.held, data_toggle=True)
    if call and name in call.before and defence in choices(call.before, name):
        return rb.button(f"{name} defends", "say", spoken(defence))
    return None
