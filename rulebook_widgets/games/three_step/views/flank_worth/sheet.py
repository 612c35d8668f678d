"""A character's sheet: what it holds, the fighter that it makes, and the form that fills it in."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup
from rulebook_widgets.rules.grid import Direction, Square
from rulebook_widgets.rules.inputs import Limit, OneOf, hints
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.three_step import Fighter, Weapon, gear
from rulebook_widgets.rules.three_step.table import MOST_DOTS
from rulebook_widgets.rules.words import capital
from rulebook_widgets.views.codec import choices

OWN, NONE = "own", "none"


@dataclass(frozen=True)
class Sheet:
    """What a character sheet says. The game's gear is kept by name, so it follows a ruling."""

    name: rb.WorkName = ""
    gift: Annotated[int, Limit(1, MOST_DOTS)] = 3
    skill: Annotated[int, Limit(0, MOST_DOTS)] = 2
    speed: Annotated[int, Limit(0, 10)] = 2
    toughness: Annotated[int, Limit(0, 10)] = 0
    weapon: Annotated[str, OneOf(*gear.weapons(), OWN)] = "dagger"
    weapon_name: rb.WorkName = ""
    weapon_ap: Annotated[int, Limit(1, 9)] = 2
    weapon_reach: Annotated[int, Limit(1, 25)] = 1
    weapon_damage: Annotated[int, Limit(0, 9999)] | None = None
    armor: Annotated[str, OneOf(NONE, *gear.armors(), OWN)] = NONE
    armor_absorbs: Annotated[int, Limit(0, 9999)] = 0

    def wields(self, rulings: Rulings) -> Weapon:
        """Their weapon. `weapon_damage` counts where the game gives none."""
        if self.weapon == OWN:
            name = _tidied(self.weapon_name) or "weapon"
            return Weapon(name, self.weapon_ap, self.weapon_reach, self.weapon_damage)
        listed = gear.weapon(self.weapon, rulings)
        if listed.damage is None:
            return replace(listed, damage=self.weapon_damage)
        return listed

    def wears(self, rulings: Rulings) -> int:
        """What their armor absorbs."""
        return {NONE: 0, OWN: self.armor_absorbs, **gear.armors(rulings)}[self.armor]

    def called(self, otherwise: str) -> str:
        """Their name, if they have one."""
        return _tidied(self.name) or otherwise

    def fighter(self, name: str, at: Square, facing: Direction, rulings: Rulings) -> Fighter:
        """The character as a fighter."""
        return Fighter(
            name,
            at,
            facing,
            speed=self.speed,
            toughness=self.toughness,
            armor=self.wears(rulings),
            weapon=self.wields(rulings),
            gift=self.gift,
            skill=self.skill,
        )


def spelled_out(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A sheet's settings, with a `Weapon` by name if it is the game's, or else as one's own."""
    weapon = settings.get("weapon")
    if not isinstance(weapon, Weapon):
        return dict(settings)
    if weapon in gear.weapons().values():
        return {**settings, "weapon": weapon.name}
    own = {f"weapon_{part}": value for part, value in asdict(weapon).items()}
    return {**own, **settings, "weapon": OWN}


def form(sheet: Sheet, action: str, rulings: Rulings) -> Child:
    """The sheet's fields. Each sends `action` with its own name and what was entered."""

    def pick(label: str, field: str, words: Iterable[str] = ()) -> Markup:
        values = choices(hints(Sheet)[field])
        options = dict(zip(values, words or values, strict=True))
        return rb.select(label, options, getattr(sheet, field), **rb.act(action, field))

    def name(label: str, field: str) -> Markup:
        sends = rb.act(action, field)
        return rb.field(label, getattr(sheet, field), maxlength=rb.LONGEST_NAME, **sends)

    def amount(label: str, field: str) -> Markup:
        value, sends = getattr(sheet, field), rb.act(action, field)
        return rb.field(label, "" if value is None else value, type="number", min=0, **sends)

    weapons = [*map(capital, gear.weapons()), "Another…"]
    armors = ["None", *map(capital, gear.armors()), "Another…"]
    lines = {
        "name": [name("Name", "name")],
        "dots": [
            pick("Gift", "gift"),
            pick("Skill", "skill"),
            pick("Speed", "speed"),
            pick("Toughness", "toughness"),
        ],
        "gear": [pick("Weapon", "weapon", weapons), pick("Armor", "armor", armors)],
    }
    if sheet.weapon == OWN:
        lines["weapon-name"] = [name("Weapon's name", "weapon_name")]
        lines["weapon"] = [
            pick("AP", "weapon_ap"),
            pick("Reach", "weapon_reach"),
            amount("Damage", "weapon_damage"),
        ]
    elif gear.weapon(sheet.weapon, rulings).damage is None:
        lines["damage"] = [amount(f"The {sheet.weapon}'s damage for each success", "weapon_damage")]
    if sheet.armor == OWN:
        lines["armor"] = [amount("What the armor absorbs", "armor_absorbs")]
    return [rb.fields(boxes, data_key=f"{action}-{key}") for key, boxes in lines.items()]


def _tidied(name: str) -> str:
    return " ".join(name.split())
