"""Attack and defence dice, their flat numbers, and the four edges that change them (T21)."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from ..drawn import Drawn
from ..errors import BadInput
from ..inputs import Limit, OneOf, ReadBy, decode, entries
from ..verdict import Verdict
from ..words import choose, fold, listed, quoted, whole
from .table import LADDER, titled

MOST_DICE, MOST_FLAT = 6, 999
_LEAST_TO_EXPLODE = 3
_PART = re.compile(r"(?!0+d)([0-9]{0,3})(d[0-9]{1,3})|(?:bonus:?)?([0-9]{1,3})")
_HOW = "Write dice and flat numbers, such as d8 + d6 + 3."


class Edge(NamedTuple):
    """The edge that cancels this one, and what this one does in plain words."""

    opposite: str
    effect: str


class Throw(NamedTuple):
    """One throw of one die."""

    sides: int
    face: int
    explodes: bool


EDGES = {
    "superiority": Edge("inferiority", "dice roll again on their top two faces"),
    "inferiority": Edge("superiority", "a die's top face earns no extra roll"),
    "dominance": Edge("impotence", "each die is one size larger"),
    "impotence": Edge("dominance", "each die is one size smaller"),
}


@dataclass(frozen=True, repr=False)
class Roll(Drawn):
    """Dice as they are thrown, the edges that were left after cancelling, and a flat bonus."""

    dice: tuple[str, ...] = ()
    edges: tuple[str, ...] = ()
    bonus: int = 0

    @property
    def sides(self) -> list[int]:
        """Each single die: `2d6` is two sixes, and a `d1` has one side."""
        steps = (step.rpartition("d") for step in self.dice)
        return [int(sides) for count, _, sides in steps for _ in range(int(count or 1))]

    @property
    def written(self) -> str:
        """The dice and the bonus, as `read` takes them."""
        dice = " + ".join(self.dice) or "the usual dice"
        if self.bonus == 0:
            return dice
        return f"{dice} + {self.bonus}" if self.bonus > 0 else f"{dice} − {-self.bonus}"

    @property
    def explodes_on(self) -> tuple[tuple[int, ...], ...]:
        """For each single die, the faces on which it explodes."""
        faces = 0 if "inferiority" in self.edges else 2 if "superiority" in self.edges else 1
        tops = (range(n - faces + 1, n + 1) if n >= _LEAST_TO_EXPLODE else () for n in self.sides)
        return tuple(map(tuple, tops))

    def __str__(self) -> str:
        if not self.edges:
            return self.written
        return f"{self.written} with {listed(map(titled, self.edges))}"

    def __repr__(self) -> str:
        return f"<Roll {self}>"


def read(dice: str | Iterable[str]) -> Roll:
    """Read `d8 + 2d6 - 2`, or a list of such parts, with the largest dice first.

    A number is flat, with or without the word `bonus`. The lowest step of the dice is `d1`.
    """
    texts = [dice] if isinstance(dice, str) else entries(dice, "the dice")
    typed = " + ".join(decode(str, text, "a roll", Limit(1, 200)) for text in texts)
    steps, bonus = list[str](), 0
    for sign, part in re.findall(r"([-+−–—])([^-+−–—]*)", f"+{typed}"):
        # Folding turns spaces into hyphens. One may follow a word, as in `bonus 1`.
        found = _PART.fullmatch(re.sub(r"(?<![0-9])-", "", fold(part)))
        if found is None:
            raise BadInput(f"{quoted(part.strip() or sign)} is not a die or a number. {_HOW}")
        count, die, number = found.groups()
        if die and sign != "+":
            raise BadInput(f"A die cannot be taken away, as {found[0]} is here. {_HOW}")
        if die:
            steps += _steps(int(count or 1), die)
        else:
            bonus += int(number) if sign == "+" else -int(number)
    if not steps:
        raise BadInput(f"{quoted(dice)} has no die in it. {_HOW} The smallest die is d1.")
    if len(steps) > MOST_DICE:
        raise BadInput(f"A roll has {len(steps)} parts, over the limit of {MOST_DICE}.")
    return Roll(_largest_first(steps), (), whole(bonus, "the flat total", -MOST_FLAT, MOST_FLAT))


Dice = Annotated[Roll, ReadBy(lambda given, _: read(given))]
EdgeName = Annotated[str, OneOf(*EDGES)]


def roll(dice: Dice, edges: tuple[EdgeName, ...] = (), bonus: int = 0) -> Verdict[Roll]:
    """What is thrown once opposite edges have cancelled, as in `roll("d8 + 3", ["dominance"])`."""
    thrown = throw(dice, edges, bonus)
    whole(thrown.value.bonus, "the flat total", -MOST_FLAT, MOST_FLAT)
    return thrown


def throw(plain: Roll, edges: Iterable[str], bonus: int = 0) -> Verdict[Roll]:
    """A roll under some edges. Each pair cancels, none counts twice, and flat numbers stay."""
    given = set(edges)
    left = tuple(e for e in EDGES if e in given and EDGES[e].opposite not in given)
    dice = _largest_first(_moved(die, left) for die in plain.dice)
    thrown = Roll(dice, left, plain.bonus + bonus)
    reason = f"{thrown}."
    if left:
        reason = f"{thrown} ({'; '.join(EDGES[edge].effect for edge in left)})."
    if cancelled := [titled(edge) for edge in EDGES if edge in given and edge not in left]:
        reason += f" {listed(cancelled)} cancel each other."
    return Verdict(thrown, "T21", reason)


def throws(roll: Roll, face: Callable[[int], int]) -> Iterator[Throw]:
    """Throw each die, and again while it explodes. `face` gives what a die of a size shows."""
    for sides, top in zip(roll.sides, roll.explodes_on, strict=True):
        while (shown := face(sides)) in top:
            yield Throw(sides, shown, True)
        yield Throw(sides, shown, False)


def _moved(die: str, edges: tuple[str, ...]) -> str:
    place = LADDER.index(die) + ("dominance" in edges) - ("impotence" in edges)
    return LADDER[place] if 0 <= place < len(LADDER) else die


def _steps(count: int, die: str) -> list[str]:
    """`2d6` is one step of the ladder. `2d4` is on no step, so it is a d4 and a d4."""
    return [f"{count}{die}"] if f"{count}{die}" in LADDER else [choose(die, LADDER, "die")] * count


def _largest_first(steps: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(steps, key=LADDER.index, reverse=True))
