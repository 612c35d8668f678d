"""The reader's own character on the formations' board, and the form in which it is entered."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from rulebook_widgets import author as rb
from rulebook_widgets.author import Markup
from rulebook_widgets.rules import tactics
from rulebook_widgets.rules.errors import BadInput
from rulebook_widgets.rules.inputs import Limit, OneOf
from rulebook_widgets.rules.naming import YOU
from rulebook_widgets.rules.tactics.battle import Battle
from rulebook_widgets.rules.tactics.dice import Roll, read
from rulebook_widgets.rules.tactics.inputs import Crowd, Hardness, Range, Source, Tier
from rulebook_widgets.rules.tactics.mastery import Training
from rulebook_widgets.rules.tactics.table import LADDER, LEVELS

from ._arrangement import EnemyName, State
from .mastery_ladder import LEVEL_NAMES, Formations, Screens, choices
from .trial_odds import DC, Bonus, Task, tier_picker

# More single dice than this make the odds too slow on a phone.
MOST_SINGLE_DICE, MOST_RESISTANCE = 8, 99
_TIER_DICE = tuple(f"d{level.die}" for level in LEVELS.values())
TierDie = Annotated[str, OneOf(*_TIER_DICE)]
# Saved characters may spell the lowest step as "1".
Step = Annotated[str, OneOf("1", *LADDER[: LADDER.index("2d12") + 1])]
ExtraDie = Annotated[str, OneOf("none", *_TIER_DICE)]
Typed = Annotated[str, Limit(0, 60)]
Resistance = Annotated[int, Limit(0, MOST_RESISTANCE)]
# Each field that holds a typed roll, and what an error calls it.
ROLLS = {
    "your_attack_roll": "Your attack",
    "your_defence_roll": "Your defence",
    "enemy_attack_roll": "The enemy's attack",
    "enemy_defence_roll": "The enemy's defence",
}
#: The fields that the sheet sets, but for the name.
SHEET = (*ROLLS, "your_resistance", "enemy_resistance", "learnt", "perception", "intelligence")


@dataclass(frozen=True)
class Character(State):
    """The board's settings are those of `Formations`. `target` is the enemy whom you attack.

    With `all_attack`, every enemy who can reach you strikes at you, and not only that one.

    `character` is your name. `your_attack_roll` and `your_defence_roll` are dice as a sheet has
    them, such as "d8 + 3", and `your_resistance` is what armor adds. A roll that is left empty is
    made of single dice: `your_tier` and `your_weapon`, or `your_defence` and `your_extra`. The
    `enemy_` settings are the same for every enemy.

    `learnt` lists your formations, which `mastery` must allow and which bring their abilities.
    With `None` you know all four, and each ability has its own setting. `screens`,
    `perception` and `intelligence` complete the sheet.

    `tab` is the answer on show. The rest of its question is set as in `Screening` and `TrialOdds`.
    """

    target: EnemyName = "Raider"
    your_tier: TierDie = "d6"
    your_weapon: Step = "d6"
    your_defence: Step = "d6"
    your_extra: ExtraDie = "d6"
    enemy_tier: TierDie = "d6"
    enemy_weapon: Step = "d6"
    enemy_defence: Step = "d8"
    enemy_extra: ExtraDie = "d6"
    all_attack: bool = True
    character: rb.WorkName = ""
    your_attack_roll: Typed = ""
    your_defence_roll: Typed = ""
    your_resistance: Resistance = 0
    enemy_attack_roll: Typed = ""
    enemy_defence_roll: Typed = ""
    enemy_resistance: Resistance = 0
    learnt: Formations | None = None
    screens: Screens = ()
    perception: Tier = 3
    intelligence: Tier = 3
    tab: Literal["declare", "screening", "trials", "ladder"] = "declare"
    distance: Range = "moderate"
    crowd: Crowd = 0
    enemy_perception: Tier = 5
    task: Task = "sense"
    tier: Tier = 3
    source: Source = "terrain"
    dc: DC = 6
    hardness: Hardness = "solid"
    bonus: Bonus = 0

    def written(self, field: str) -> str:
        """One of the `ROLLS` as it was typed, or else as its single dice."""
        single = {
            "your_attack_roll": (self.your_tier, self.your_weapon),
            "your_defence_roll": (self.your_defence, self.your_extra),
            "enemy_attack_roll": (self.enemy_tier, self.enemy_weapon),
            "enemy_defence_roll": (self.enemy_defence, self.enemy_extra),
        }[field]
        typed: str = getattr(self, field).strip()
        parts = [typed] if typed else [die for die in single if die != "none"]
        return " + ".join(LADDER[0] if part == "1" else part for part in parts)

    def roll(self, field: str) -> Roll:
        """One of the `ROLLS`, read."""
        try:
            found = read(self.written(field))
        except BadInput as error:
            raise BadInput(f"{ROLLS[field]}: {error}") from error
        if len(found.sides) > MOST_SINGLE_DICE:
            raise BadInput(
                f"{ROLLS[field]} has {len(found.sides)} dice, and this chart takes "
                f"{MOST_SINGLE_DICE} at most."
            )
        return found

    def training(self) -> Training:
        if self.learnt is None:
            return super().training()
        return tactics.train(self.mastery, self.learnt, self.screens).value

    def battle(self) -> Battle:
        battle = super().battle()
        you = replace(
            battle[YOU],
            attack=self.roll("your_attack_roll"),
            defence=self.roll("your_defence_roll"),
            resistance=self.your_resistance,
        )
        attack, defence = self.roll("enemy_attack_roll"), self.roll("enemy_defence_roll")
        enemies = (
            replace(enemy, attack=attack, defence=defence, resistance=self.enemy_resistance)
            for enemy in battle.enemies(YOU)
        )
        return battle.put(you, *enemies)


def sheet(state: Character) -> Markup:
    """The boxes in which the character is entered."""
    given = state.learnt is not None
    levels, chosen = {"": "Not given", **LEVEL_NAMES}, state.mastery if given else ""
    level = rb.select("Tactics level", levels, chosen, **rb.act("level"))
    tiers = [tier_picker(name, state, name.lower()) for name in ("Perception", "Intelligence")]
    sample = f"Until you give a level, you try every formation as {LEVEL_NAMES[state.mastery]}."
    name = _field("Name", state, "character", maxlength=rb.LONGEST_NAME)
    return rb.sheet(
        rb.fields(name, level),
        rb.fields(tiers),
        choices(state.training()) if given else rb.hint(sample),
        statistics(state, "your"),
    )


def statistics(state: Character, side: str) -> Markup:
    """The boxes for one side's dice and resistance."""
    typing = {"maxlength": 60, "autocapitalize": "off", "spellcheck": "false"}
    whose = "Enemy " if side == "enemy" else ""
    return rb.fields(
        _field(f"{whose}attack".capitalize(), state, f"{side}_attack_roll", **typing),
        _field("Defence", state, f"{side}_defence_roll", **typing),
        _field("Resistance", state, f"{side}_resistance", min=0, max=MOST_RESISTANCE),
    )


def _field(label: str, state: Character, field: str, **attributes: object) -> Markup:
    value = state.written(field) if field in ROLLS else getattr(state, field)
    return rb.field(label, value, **rb.act("set", field), **attributes)
