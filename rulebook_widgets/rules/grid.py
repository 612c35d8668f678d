"""Squares and compass directions. Geometry only: no game's rule lives here."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from .errors import BadInput
from .words import fold, listed, quoted, whole

LARGEST = 26
_WINDS = {"N": "north", "E": "east", "S": "south", "W": "west"}


class Direction(Enum):
    """A compass direction, clockwise from north. Its value is one step, as (east, north)."""

    N = (0, 1)
    NE = (1, 1)
    E = (1, 0)
    SE = (1, -1)
    S = (0, -1)
    SW = (-1, -1)
    W = (-1, 0)
    NW = (-1, 1)

    @classmethod
    def parse(cls, name: object) -> "Direction":
        """Read `NE`, `ne`, `northeast` or `North East`."""
        if isinstance(name, Direction):
            return name
        if isinstance(name, str) and (found := _NAMED.get(fold(name).replace("-", ""))):
            return found
        raise BadInput(f"Unknown direction {quoted(name)}. Choose from {listed(cls, 'or')}.")

    @classmethod
    def _missing_(cls, value: object) -> "Direction":
        """`Direction("north")` reads a name, as `parse` does."""
        return cls.parse(value)

    @property
    def eighths(self) -> int:
        """How many eighths of a turn clockwise from north."""
        return _CLOCKWISE.index(self)

    @property
    def word(self) -> str:
        """`north-east`."""
        return "-".join(_WINDS[letter] for letter in self.name)

    def turned(self, eighths: int) -> "Direction":
        """This direction after turning clockwise."""
        return _CLOCKWISE[(self.eighths + eighths) % len(_CLOCKWISE)]

    def apart(self, other: "Direction") -> int:
        """Eighths of a turn between two directions, the short way round: 0 to 4."""
        turn = abs(self.eighths - other.eighths)
        return min(turn, len(_CLOCKWISE) - turn)

    def __str__(self) -> str:
        return self.name


_CLOCKWISE = tuple(Direction)
_NAMED = {name: d for d in Direction for name in (d.name.lower(), d.word.replace("-", ""))}


@dataclass(frozen=True, order=True, init=False)
class Square:
    """`Square("d4")`, as in chess, or `Square(4, 4)`. From a1, `x` runs east and `y` north."""

    x: int
    y: int

    def __init__(self, x: "int | str | Square", y: int | None = None) -> None:
        if y is None:
            named = Square.parse(x)
            x, y = named.x, named.y
        elif type(x) is not int or type(y) is not int:
            x, y = whole(x, "a square's x"), whole(y, "a square's y")
        object.__setattr__(self, "x", x)
        object.__setattr__(self, "y", y)

    @classmethod
    def parse(cls, name: object) -> "Square":
        """Read `d4` or ` D4 `."""
        if isinstance(name, Square) and name.within():
            return name
        if isinstance(name, str) and (m := re.fullmatch(r"([a-z])([0-9]{1,2})", fold(name))):
            square = cls(ord(m[1]) - ord("a") + 1, int(m[2]))
            if square.within():
                return square
        raise BadInput(
            f"{quoted(name)} is not a square. Write a letter and a number, "
            f"from a1 to {cls(LARGEST, LARGEST)}."
        )

    def within(self, width: int = LARGEST, height: int = LARGEST) -> bool:
        """Whether the square is on a board of this size."""
        return 1 <= self.x <= width and 1 <= self.y <= height

    def step(self, direction: Direction, squares: int = 1) -> "Square":
        """The square that far along a direction. It may be off the board."""
        east, north = direction.value
        return Square(self.x + east * squares, self.y + north * squares)

    def distance(self, other: "Square") -> int:
        """King's moves between two squares."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def neighbours(self) -> tuple["Square", ...]:
        """The touching squares that are on the largest board, clockwise from north."""
        return _neighbours(self)

    def lines_toward(self, other: "Square") -> tuple[Direction, ...]:
        """The compass line that `other` is on, or the two it is between, the nearer first."""
        east, north = other.x - self.x, other.y - self.y
        if east == north == 0:
            raise BadInput(f"There is no direction from {self} to itself.")
        signs = ((east > 0) - (east < 0), (north > 0) - (north < 0))
        short, long = sorted((abs(east), abs(north)))
        if short in (0, long):
            return (Direction(signs),)
        straight = Direction((signs[0], 0) if abs(east) == long else (0, signs[1]))
        # The halfway slope is √2 − 1, which no square lies on: this is that test, squared.
        if (short + long) ** 2 < 2 * long**2:
            return (straight, Direction(signs))
        return (Direction(signs), straight)

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.x - 1)}{self.y}"


@lru_cache(maxsize=LARGEST**2)
def _neighbours(middle: Square) -> tuple[Square, ...]:
    return tuple(square for d in Direction if (square := middle.step(d)).within())


def squares(first: Square, last: Square) -> list[Square]:
    """A rectangle from its south-west to its north-east corner, in reading order."""
    rows = range(last.y, first.y - 1, -1)
    return [Square(x, y) for y in rows for x in range(first.x, last.x + 1)]
