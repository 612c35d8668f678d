"""The board that the formation widgets share: who stands where, and how the reader changes it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, TypeVar, get_args

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Child, Notice, View, h
from rulebook_widgets.rules.errors import BadInput, IllegalPlay
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.inputs import Limit, OneOf
from rulebook_widgets.rules.naming import YOU
from rulebook_widgets.rules.rulings import Rulings, numbered
from rulebook_widgets.rules.tactics import attacks, flanking
from rulebook_widgets.rules.tactics.battle import Battle, Fighter, muster
from rulebook_widgets.rules.tactics.inputs import Level
from rulebook_widgets.rules.tactics.mastery import Training, granted
from rulebook_widgets.rules.tactics.table import FORMATIONS, PHASES, SCREENS, STANCES, TABLE, titled

from ..tables import ABILITY_TEXTS

Stance = Annotated[str, OneOf(*STANCES)]
Phase = Annotated[str, OneOf(*PHASES)]
AllyName = Literal["Astrid", "Bjorn", "Carl", "Dagny", "Eirik"]
EnemyName = Literal["Raider", "Spearman", "Troll", "Hunter", "Wolf"]
ALLIES, ENEMIES = get_args(AllyName), get_args(EnemyName)
CORNER = Square.parse("g5")
# Each ability's field in the state.
ABILITIES = {f.ability: f.ability.replace("-", "_") for f in FORMATIONS.values()}
MOST_SPEED, MOST_REACH = 6, 2
_ALLY_SQUARES = tuple(map(Square.parse, ("c2", "e2", "d4")))
_ENEMY_SQUARES = tuple(map(Square.parse, ("d3", "e3", "e1")))
_YOUR_SQUARE, _GOAL = Square.parse("d2"), Square.parse("b1")
_ALWAYS_SHOWN = (Square.parse("b1"), Square.parse("f4"))


@dataclass(frozen=True)
class State:
    """`formation` is the guard or formation declared; "guard" is any guard not named here.

    `disengage`, `tactical_awareness`, `formation_fighting` and `ground_control` switch on the
    abilities. `you`, `allies` and `enemies` are squares from a1 to g5, and the fighters on them
    take their names in order. `partner` is whom you swap with or follow, and `ward` whom you
    protect. Under Vígvöllr, the `runner`'s path to `goal` is priced. `phases` are yours and then
    each ally's. `speed`, `reach` (in squares) and `mastery` (the Tactics level) are your own.
    """

    formation: Stance = "mutable"
    disengage: bool = False
    tactical_awareness: bool = False
    formation_fighting: bool = False
    ground_control: bool = False
    you: Square = _YOUR_SQUARE
    allies: Annotated[tuple[Square, ...], Limit(0, len(ALLIES))] = _ALLY_SQUARES
    enemies: Annotated[tuple[Square, ...], Limit(1, len(ENEMIES))] = _ENEMY_SQUARES
    partner: AllyName = "Astrid"
    ward: AllyName = "Bjorn"
    runner: EnemyName = "Troll"
    goal: Square = _GOAL
    phases: Annotated[tuple[Phase, ...], Limit(len(ALLIES) + 1, len(ALLIES) + 1)] = (
        *("slow", "fast", "moderate"),
        *("slow", "fast", "moderate"),
    )
    speed: Annotated[int, Limit(1, MOST_SPEED)] = 2
    reach: Annotated[int, Limit(1, MOST_REACH)] | None = None
    mastery: Level = "grand-master"

    def training(self) -> Training:
        """You know every formation, so as to compare them, and the abilities that are on."""
        if not granted(self.mastery, "formation"):
            raise BadInput(f"{titled(self.mastery)} has no formation to declare.")
        used = tuple(ability for ability, field in ABILITIES.items() if getattr(self, field))
        return Training(self.mastery, tuple(FORMATIONS), used, SCREENS)

    def battle(self) -> Battle:
        """The board before anything is declared."""
        training = self.training()
        you = Fighter(YOU, "yours", self.you, training, self.phases[0], self.speed, self.reach)
        allies = (
            Fighter(name, "yours", at, phase=phase)
            for name, at, phase in zip(ALLIES, self.allies, self.phases[1:], strict=False)
        )
        enemies = (Fighter(n, "theirs", at) for n, at in zip(ENEMIES, self.enemies, strict=False))
        return muster((you, *allies, *enemies), CORNER)

    def protected(self) -> Battle:
        """The same, with Formation Fighting's ally named if one can be."""
        battle = self.battle()
        with suppress(IllegalPlay):
            return flanking.protect(battle, YOU, pick(battle.allies(YOU), self.ward) or YOU).value
        return battle

    def board(self) -> rb.Board:
        """The middle of the board, and as much more as the fighters need."""
        seen = (*_ALWAYS_SHOWN, self.goal, self.you, *self.allies, *self.enemies)
        files, ranks = [at.x for at in seen], [at.y for at in seen]
        return rb.Board(Square(min(files), min(ranks)), Square(max(files), max(ranks)))

    def placed(self, battle: Battle) -> Self:
        """The state with everyone on the square that they have in a battle."""
        allies = tuple(ally.at for ally in battle.allies(YOU))
        enemies = tuple(enemy.at for enemy in battle.enemies(YOU))
        return replace(self, you=battle[YOU].at, allies=allies, enemies=enemies)


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Arranged(View[S]):
    """A view of that board."""

    def check(self, state: S) -> None:
        replace(state.battle(), fighters=()).check_free(state.goal)

    def update(self, state: S, action: Action, rulings: Rulings) -> tuple[S, Notice | None]:
        if action.name != "move":
            return super().update(state, action, rulings)
        name, square = action.read(tuple[str | None, Square])
        if name is None:
            return state, rb.NOTHING_HELD
        battle = state.battle()
        battle.check_free(square)
        return state.placed(battle.put(replace(battle[name], at=square))), None


def pick(fighters: Sequence[Fighter], wanted: str) -> str:
    """The reader's choice if it is among these fighters, or else the first of them."""
    names = [fighter.name for fighter in fighters]
    return wanted if wanted in names else next(iter(names), "")


def chooser(label: str, field: str, fighters: Sequence[Fighter], chosen: str) -> Child:
    """A button for each of some fighters, unless the only one is chosen already."""
    names = {fighter.name: fighter.name for fighter in fighters}
    return rb.segments(label, field, names, chosen) if names.keys() - {chosen} else None


def abilities(state: State, rulings: Rulings) -> Child:
    """What each of your abilities does, and whom Formation Fighting could protect."""
    battle = state.protected()
    known, reprisal = battle[YOU].training.abilities, attacks.Attack(YOU, "", "reprisal")
    said = {name: numbered(text, TABLE, rulings) for name, text in ABILITY_TEXTS.items()}
    said["ground-control"] = attacks.ground_control(battle[YOU], reprisal).reason
    lines = [
        h("li", h("b", f"{titled(f.ability)}. "), said[f.ability], rb.cite(f.ability_rule))
        for f in FORMATIONS.values()
        if f.ability in known
    ]
    wards = battle.beside(YOU) if "formation-fighting" in known else []
    choice = chooser("Protect", "ward", wards, battle[YOU].protects)
    return (h("ul", lines, class_="tc-lines"), choice) if lines else None
