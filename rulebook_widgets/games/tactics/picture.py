"""A frame of a Tactics example, and the values that draw themselves in a notebook."""

from collections.abc import Callable
from typing import Any

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, h, join
from rulebook_widgets.rules.naming import does
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics import flanking
from rulebook_widgets.rules.tactics.battle import Battle
from rulebook_widgets.rules.tactics.dice import EDGES, Roll
from rulebook_widgets.rules.tactics.mastery import Training
from rulebook_widgets.rules.tactics.shots import Shot
from rulebook_widgets.rules.tactics.table import titled
from rulebook_widgets.rules.words import capital, listed, signed

from .drawing.ladder import ladder
from .drawing.rolls import tray
from .drawing.sketch import Sketch
from .files.plays import Scene


def picture(position: Scene, rulings: Rulings) -> Markup:
    """The battle with what has just been done in it, and the dice of a blow."""
    board = sketched(position, position.drawn, rulings).draw(beat=position.beat)
    return join(board, rolls(position, rulings))


def sketched(position: Scene, battle: Battle, rulings: Rulings) -> Sketch:
    """A battle, with the marks of a frame."""
    sketch, blow = Sketch(battle, holding=position.holding), position.blow
    sketch.scenery = position.scenery
    sketch.in_force(rulings)
    sketch.barred += position.barred
    for name, text in position.remarks:
        sketch.remark(name, text)
    if position.move:
        sketch.moved(position.move)
    if blow:
        attacker, target, dealt = blow.attack.attacker, blow.attack.target, blow.damage.value
        sketch.blows.append(rb.Blow(attacker, target, "blocked" if dealt == 0 else "hit"))
        if dealt is not None:
            sketch.remark(target, *((signed(-dealt), "harm") if dealt else ("unhurt", "good")))
        sketch.flank(attacker, target, rulings)
    elif position.shot:
        sketch.sight(*position.shot[:2])
        sketch.shot(*position.shot)
    else:
        sketch.flanks(rulings)
    return sketch


def rolls(scene: Scene, rulings: Rulings) -> Child:
    """The attack's sum over the defence's, if the frame has a blow whose dice are known."""
    if not ((blow := scene.blow) and blow.roll.value.dice):
        return None
    attack, roll, parry = blow.attack, blow.roll.value, blow.parry.value
    flank = flanking.flanking_bonus(blow.battle, attack.attacker, attack.target, rulings).value
    flat = {"bonus": roll.bonus - flank, "flank": flank}
    sums = [
        _caption(does(attack.attacker, "attacks"), roll),
        tray(roll, scene.throws[0], flat, blow.total, scene.beat),
    ]
    if parry is None or parry.dice:
        said = does(attack.target, "defends") if parry else "No defence"
        parry = parry or Roll()
        flat = {"bonus": parry.bonus, "resists": blow.resistance.value}
        met = tray(parry, scene.throws[1], flat, blow.defence_total, f"{scene.beat} defence")
        sums += [_caption(said, parry), met]
    return h("div", sums, class_="tc-rolls")


def _caption(said: str, roll: Roll) -> Child:
    return h("span", said, roll.edges and (" with ", h("b", listed(map(titled, roll.edges)))))


def _roll(thrown: Roll) -> Markup:
    """The dice and the flat bonus, and the faces on which each die explodes."""
    said = [
        f"The d{sides} explodes on {listed(top, 'or')}." if top else f"The d{sides} never explodes."
        for sides, top in dict(zip(thrown.sides, thrown.explodes_on, strict=True)).items()
    ]
    said += [f"{capital(edge)}: {EDGES[edge].effect}." for edge in thrown.edges]
    dice = tray(thrown, flat={"flat": thrown.bonus})
    return h("div", dice, rb.hint(" ".join(said)), class_="rb-stack rb-stage")


def _shot(shot: Shot) -> Markup:
    bars = [rb.bar(capital(goal), chance) for goal, chance in shot._asdict().items()]
    return h("div", bars, class_="tc-bars rb-stage")


def _training(has: Training) -> Markup:
    return h("div", ladder(has), class_="rb-stage")


FIGURES: dict[type, Callable[[Any], Markup]] = {Roll: _roll, Shot: _shot, Training: _training}
