"""Fighters on a board. Questions about them are asked in the modules beside this one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..errors import BadInput
from ..grid import Square
from ..naming import does, whose
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict
from ..words import choose
from .dice import Roll
from .mastery import Training
from .table import TABLE


@dataclass(frozen=True)
class Screen:
    """Who is screened from whom, and with which kind of screening."""

    ally: str
    enemy: str
    kind: str


@dataclass(frozen=True)
class Fighter:
    """One fighter. Statistics that are not given stay unknown."""

    name: str
    side: str
    at: Square
    training: Training = field(default_factory=Training)
    phase: str = "moderate"
    speed: int | None = None
    reach: int | None = None
    perception: int | None = None
    intelligence: int | None = None
    attack: Roll = field(default_factory=Roll)
    defence: Roll = field(default_factory=Roll)
    resistance: int = 0
    down: bool = False
    screen: Screen | None = None
    # What lasts for one round.
    stance: str = "mutable"
    follows: str = ""
    protects: str = ""
    ap_spent: int = 0

    def melee_range(self, rulings: Rulings) -> int:
        """How many squares away they can strike."""
        return self.reach or TABLE.number("melee-range.squares", rulings)

    def threatens(self, square: Square, rulings: Rulings = DEFAULT) -> bool:
        """Whether a square is in their melee range. A fighter who is down threatens none."""
        if self.down:
            return False
        return 0 < self.at.distance(square) <= self.melee_range(rulings)

    def undeclared(self) -> "Fighter":
        """The same fighter, with nothing declared."""
        return replace(self, stance="mutable", follows="", protects="")

    def tier(self, attribute: str) -> int:
        """Their `perception` or `intelligence`, which a rule now needs."""
        found: int | None = getattr(self, attribute)
        if found is None:
            raise BadInput(f"{does(self.name, 'needs')} a tier of {attribute!r} for this.")
        return found


@dataclass(frozen=True)
class Battle:
    """The fighters, on a board that runs from a1 to `corner`."""

    fighters: tuple[Fighter, ...]
    corner: Square

    @cached_property
    def named(self) -> dict[str, Fighter]:
        """The fighters by name."""
        return {fighter.name: fighter for fighter in self.fighters}

    @cached_property
    def placed(self) -> dict[Square, Fighter]:
        """The fighters by square."""
        return {fighter.at: fighter for fighter in self.fighters}

    def __getitem__(self, name: str) -> Fighter:
        return self.named.get(name) or self.named[choose(name, self.named, "fighter")]

    def __contains__(self, square: Square) -> bool:
        return square.within(self.corner.x, self.corner.y)

    def put(self, *changed: Fighter) -> "Battle":
        """The battle with some fighters replaced by their new selves."""
        named = self.named | {fighter.name: fighter for fighter in changed}
        return replace(self, fighters=tuple(named.values()))

    def check_free(self, square: Square) -> None:
        """Raise `BadInput` unless a fighter could be put on the square."""
        if square not in self:
            raise BadInput(f"{square} is off this board, which runs from a1 to {self.corner}.")
        if square in self.placed:
            raise BadInput(f"Someone is on {square} already. Choose an empty square.")

    def allies(self, name: str) -> list[Fighter]:
        """The others on a fighter's side."""
        own = self[name]
        return [other for other in self.fighters if other.side == own.side and other is not own]

    def enemies(self, name: str) -> list[Fighter]:
        """Everyone on another side."""
        side = self[name].side
        return [other for other in self.fighters if other.side != side]

    def beside(self, name: str) -> list[Fighter]:
        """The allies adjacent to a fighter, by name. Diagonals are adjacent."""
        own = self[name]
        near = (self.placed.get(square) for square in own.at.neighbours())
        return sorted((f for f in near if f and f.side == own.side), key=lambda f: f.name)


def able(fighter: Fighter) -> Verdict[bool]:
    """Whether a fighter can do anything."""
    if fighter.down:
        return Verdict(False, "T13", f"{does(fighter.name, 'is')} down, and can do nothing.")
    return Verdict(True, "T13", f"{does(fighter.name, 'is')} not down.")


def may_attack(own: Fighter, mark: Fighter) -> Verdict[bool]:
    """Whether a fighter can attack at all. A target on their own side is a mistake."""
    if own.side == mark.side:
        raise BadInput(f"{does(mark.name, 'is')} not {whose(own.name)} enemy.")
    return able(own)


def muster(fighters: Iterable[Fighter], corner: Square) -> Battle:
    """A battle in which everyone has a square of their own."""
    battle = Battle((), corner)
    for fighter in fighters:
        battle.check_free(fighter.at)
        battle = battle.put(fighter)
    return battle
