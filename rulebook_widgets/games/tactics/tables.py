"""Part II's tables, worked out from the rules."""

from collections.abc import Callable

from rulebook_widgets import author as rb
from rulebook_widgets.author import Markup, h
from rulebook_widgets.rules.rulings import numbered
from rulebook_widgets.rules.tactics import mastery, trials
from rulebook_widgets.rules.tactics.table import FORMATIONS, GUARDS, LEVELS, TABLE, titled
from rulebook_widgets.rules.words import capital, listed

# A gain, a price, and when the formation is worth it.
_AT_A_GLANCE = {
    "skjaldborg": (
        "+{shield-wall.resistance} resistance for you and {shield-wall.allies} or more adjacent "
        "allies.",
        "Your attacks have Inferiority.",
        "when outnumbered",
    ),
    "svinfylking": (
        "Act with an adjacent ally, with Superiority against their target.",
        "Attacks on you have Superiority.",
        "to gang up",
    ),
    "fylking": (
        "Swap with an ally as you attack or defend.",
        "That roll has Impotence, and you risk Reprisal Attacks.",
        "to save a friend",
    ),
    "vigvollr": (
        "Your melee range is Rugged for enemies.",
        "Your attacks have Impotence.",
        "to hold a bridge",
    ),
}
# What to call a grant each time that it is given.
_GRANTS = {
    "tactics": ("Tactics trials",),
    "formation": ("one formation", "a second formation", "a third formation", "the last formation"),
    "screening": ("one kind of screening", "the other kind of screening"),
}
ABILITY_TEXTS = {
    "disengage": "Spend {disengage.ap} AP to move away safely.",
    "tactical-awareness": "Flank for +{tactical-awareness.bonus}.",
    "formation-fighting": "One ally beside you cannot be flanked.",
    "ground-control": "Add your Tactics die to Reprisal Attacks.",
}


def comparison() -> Markup:
    """Each formation's gain, price and ability, with the book's advice on when to declare it."""
    rows = []
    for name, (gain, price, use) in _AT_A_GLANCE.items():
        formation = FORMATIONS[name]
        lines = {"Gain": gain, "Price": price, "Ability": ABILITY_TEXTS[formation.ability]}
        said = [h("div", h("b", f"{k}:"), f" {numbered(v, TABLE)} ") for k, v in lines.items()]
        rows.append(((formation.title, " ", h("div", h("small", use))), said))
    caption = "The four compared, with this book's advice"
    return rb.table(caption, ("Formation", "Effect"), rows)


def guards() -> Markup:
    """What each guard does to its holder's rolls."""
    rows = [("Mutable", "No change", "No change")]
    rows += [(titled(name), titled(g.attack), titled(g.defence)) for name, g in GUARDS.items()]
    return rb.table("The first three guards", ("Guard", "Attacks", "Defence"), rows)


def levels() -> Markup:
    """Each level's number and die, and what it adds."""
    rows = [
        (
            f"{number}.\N{NO-BREAK SPACE}{titled(name)}",
            f"d{level.die}",
            capital(listed(_grant(name, grant) for grant in level.grants)) or "Nothing",
        )
        for number, (name, level) in enumerate(LEVELS.items(), 1)
    ]
    return rb.table("The levels of Tactics", ("Level", "Die", "What you gain"), rows)


def _grant(level: str, grant: str) -> str:
    counted = _GRANTS.get(grant)
    return counted[mastery.granted(level, grant) - 1] if counted else titled(grant)


def hardness() -> Markup:
    """Each step's hardness and resistance."""
    rows = [(titled(name), dc, resistance) for name, dc, resistance in trials.structures().values()]
    return rb.table("Structures", ("Step", "Hardness", "Resistance"), rows)


TABLES: dict[str, Callable[[], Markup]] = {
    "comparison": comparison,
    "guards": guards,
    "hardness": hardness,
    "levels": levels,
}
