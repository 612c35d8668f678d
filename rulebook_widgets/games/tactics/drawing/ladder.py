"""The mastery ladder, with what a character has at each level."""

from rulebook_widgets.author import Markup, classes, h
from rulebook_widgets.rules.tactics.mastery import Training, level_number
from rulebook_widgets.rules.tactics.table import LEVELS, titled

_OPEN = {"formation": "a formation", "screening": "a kind of screening"}


def ladder(has: Training) -> Markup:
    """Each level with its die and what it grants."""
    made = {"formation": iter(has.formations), "screening": iter(has.screens)}
    rungs = []
    for name, level in LEVELS.items():
        reached = level_number(name) <= level_number(has.level)
        grants = []
        for grant in level.grants:
            if choice := next(made[grant], "") if grant in made else grant:
                grants.append(f"✓ {titled(choice)}" if reached else titled(choice))
            else:
                grants.append(f"Choose {_OPEN[grant]}")
        rung = h("b", titled(name), " ", h("small", f"d{level.die}"))
        gives = h("span", (h("span", said, " ") for said in grants or ["Nothing yet"]))
        rungs.append(h("div", rung, " ", gives, class_=classes(is_reached=reached)))
    return h("div", rungs, class_="tc-ladder", role="group", aria_label="Mastery levels")
