"""A fight as a picture: in an example's walkthrough, and as a value in a notebook."""

from collections.abc import Callable
from typing import Any

from rulebook_widgets import author as rb
from rulebook_widgets.author import Markup, h, join
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.three_step.fight import Fight

from .drawing.arena import arena, around
from .drawing.sums import damage_sum, successes_sum
from .drawing.tally import count, roster
from .files.plays import Scene


def picture(scene: Scene, rulings: Rulings) -> Markup:
    """The GM's count and the board, over the sum of a blow or else what everyone is doing."""
    fight = scene.fight
    fighters = None if scene.brief else h("div", roster(fight), class_="rb-extra")
    return join(
        count(fight, scene.call),
        arena(fight, around(fight, scene.named), calls=scene.calls, scenery=dict(scene.scenery)),
        h("div", _sum(scene) or fighters, class_="ts-under"),
    )


def _sum(scene: Scene) -> Markup | None:
    """How the one blow that has got through adds up."""
    fight = scene.fight
    landed = [blow for blow in fight.blows if not blow.held]
    if len(landed) != 1 or landed[0].successes.value is None:
        return None
    blow, attacker = landed[0], fight.find(landed[0].attacker)
    faces = blow.faces or scene.faces
    if attacker and (faces or blow.bonus.value):
        return successes_sum(blow, attacker, faces if attacker.gift else (), fight.step)
    return damage_sum(blow, fight.step) if blow.damage.value else None


def figure(fight: Fight) -> Markup:
    """The call that a fight waits at, its board and count, and what led there."""
    call = fight.call if fight.step else None
    trails = [square for fighter in fight.fighters for square in fighter.now.trail]
    drawn = rb.layout(
        join(count(fight, call), arena(fight, around(fight, trails))),
        roster(fight),
        rb.reasons(fight.warnings),
        rb.fold("What led here", rb.reasons(fight.events), key="events"),
    )
    return h("div", drawn, class_="ts-figure")


FIGURES: dict[type, Callable[[Any], Markup]] = {Fight: figure}
