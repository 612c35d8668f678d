"""One fighter as a frozen value: their sheet, their place, and what they have under way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ..grid import Direction, Square
from ..inputs import Checked, Count, Limit, evolve
from ..rulings import Rulings
from ..verdict import Verdict
from ..words import fold
from .gear import Weapon, armor_absorbs, weapon_of
from .inputs import FM, Armor, Faces, Gift, Skill, Speed, Toughness, WeaponOrName, one_or_more
from .plays import Chase, Defend


@dataclass(frozen=True)
class Action:
    """An attack on a `target` or, with no `weapon`, a spell, and the AP paid into it so far.

    `dice` and `faces` hold a roll that was given as the attack was declared.
    """

    name: str
    cost: int
    paid: int
    weapon: Weapon | None = None
    target: str = ""
    dice: int | None = None
    faces: Faces = ()


@dataclass(frozen=True)
class ThisStep:
    """What a fighter has done since the step opened. `trail` starts on the square they left."""

    moved: bool = False
    trail: tuple[Square, ...] = ()
    chase: Chase | None = None
    acted: bool = False
    forfeited: bool = False
    waiting: bool = False
    defence: Defend | None = None
    fm_spent: int = 0
    spell: Verdict[bool | None] | None = None


NOTHING_YET = ThisStep()


@dataclass(frozen=True, repr=False)
class Fighter(Checked):
    """One fighter: `Fighter("Tilly", "f4", "west", weapon="dagger", gift=3, skill=2)`.

    `speed` and `toughness` are Physical Speed and Physical Toughness. `armor` is what it absorbs,
    or its kind. `gift` and `skill` are the dots that their attacks roll, and are needed only to
    read or roll faces. With no `side`, they are everyone's enemy. Gear that is given by name
    stays a name until a fight looks its numbers up, under that fight's rulings.

    The fight keeps the rest. `damage` adds up the blows of known size, and `unknown_blows` counts
    the others. `placed_by` and `faced_by` are the rules that last decided their square and facing.
    """

    name: str
    at: Square
    facing: Direction
    speed: Speed = 2
    toughness: Toughness = 0
    armor: Armor = 0
    weapon: WeaponOrName | None = None
    side: str = ""
    fm: FM = 0
    ap: Annotated[int, Limit(0, 1)] = 0
    action: Action | None = None
    damage: Count = 0
    unknown_blows: Count = 0
    down: bool = False
    placed_by: str = "R2"
    faced_by: str = "F1"
    now: ThisStep = NOTHING_YET
    gift: Gift | None = None
    skill: Skill = 0

    def __repr__(self) -> str:
        doing = "down" if self.down else f"facing {self.facing}"
        return f"<Fighter {self.name} on {self.at}, {doing}, {self.damage} damage>"

    def allied(self, other: "Fighter") -> bool:
        """Whether the two are on one side."""
        return bool(self.side) and fold(self.side) == fold(other.side)

    def equipped(self, rulings: Rulings) -> "Fighter":
        """The fighter with the numbers of any gear that was given by name."""
        weapon = None if self.weapon is None else weapon_of(self.weapon, rulings)
        return evolve(self, weapon=weapon, armor=armor_absorbs(self.armor, rulings))

    @property
    def wielded(self) -> Weapon | None:
        """Their weapon. Outside a fight, one that was given by name has the book's numbers."""
        return None if self.weapon is None else weapon_of(self.weapon)


Fighters = Annotated[Sequence[Fighter], one_or_more(Fighter)]
