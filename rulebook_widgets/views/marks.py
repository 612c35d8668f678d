"""Marks that tell what happened on a board of any kind: streaks, trails and labels.

Every point is a whole number, in units of which a square or a hex is 100 high.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import isqrt

from .markup import Markup, classes, h

Point = tuple[int, int]
#: Left, top, right and bottom.
Box = tuple[int, int, int, int]
_TOKEN, _TILE = 46, 20
_IMPACT = "M0-20L5-8L17-12L10-1L20 7L7 8L5 20L-2 10L-14 16L-10 4L-20-4L-7-7Z"


def streak(start: Point, goal: Point, kind: str) -> Markup:
    """A blow from one token at another: a `hit`, or one that is `blocked`, `missed` or `aimed`."""
    if start == goal:
        return Markup()
    # It keeps to its left, so that two who trade blows do not draw over each other.
    aside, ends = 11, (_toward(start, goal, 28), _toward(goal, start, 36))
    if start[0] == goal[0]:
        # Straight up or down, a name lies between the two, so it passes beside their bodies.
        aside, ends = 40, (start, _toward(goal, start, 8))
    tail, tip = (_beside(end, start, goal, aside) for end in ends)
    if kind in ("missed", "aimed"):
        line = h("path", d="M{} {}L{} {}".format(*tail, *_toward(tip, tail, 14)))
        return h("g", line, _head(tip, tail, 18), class_=f"rb-arrow is-{kind}")
    corners = (tail, _beside(tip, tail, tip, 9), _beside(tip, tail, tip, -9))
    impact = h("g", h("path", d=_IMPACT), transform="translate({} {})".format(*tip))
    return h("g", _polygon(corners), kind == "hit" and impact, class_=f"rb-streak is-{kind}")


def trail(points: Sequence[Point], kind: str = "move") -> Markup:
    """The way that a token came, from a ring where it stood. A `barred` one is a way not taken."""
    if len(points) < 2 or points[-2] == points[-1]:
        return Markup()
    (x, y), before = points[0], points[-2]
    tip = _toward(points[-1], before, 36 if kind == "move" else 14)
    way = (_toward(points[0], points[1], 14), *points[1:-1], _toward(tip, before, 18))
    return h(
        "g",
        h("circle", cx=x, cy=y, r=14),
        h("path", d="M" + "L".join(f"{x} {y}" for x, y in way)),
        _head(tip, before, 26),
        class_=f"rb-arrow is-{kind}",
    )


def guard(at: Point, against: Point) -> Markup:
    """A shield on the side of a token that faces a point."""
    if at == against:
        return Markup()
    middle = _toward(at, against, 30)
    left, right = (_beside(middle, at, against, side) for side in (28, -28))
    return h("path", d="M{} {}A41 41 0 0 1 {} {}".format(*left, *right), class_="rb-guard")


class Labels:
    """A few words beside each of some tokens, each where it covers least. Add the chief first."""

    def __init__(self, box: Box, tokens: Iterable[Point]) -> None:
        self.box = box
        self.drawn = list[Markup]()
        # A wide board is drawn smaller, so its type is set larger.
        self.size = min(max(28, (box[2] - box[0]) // 24), 48)
        self._cost: dict[Point, int] = {}
        for x, y in tokens:
            self._take((x - _TOKEN, y - _TOKEN, x + _TOKEN, y + _TOKEN), 8)

    def spare(self, start: Point, goal: Point) -> None:
        """Keep off the middle of a `streak`, if there is room elsewhere."""
        x, y = (start[0] + goal[0]) // 2, (start[1] + goal[1]) // 2
        self._take((x - 30, y - 20, x + 30, y + 20), 6)

    def add(self, at: Point, text: str, tone: str = "", token: int = 100) -> None:
        """Label a `token` of some size. A tone is `harm`, `good` or `heat-0` to `heat-3`."""
        size = self.size * 3 // 2 if tone == "harm" else self.size
        wide, high = size * (len(text) * 30 + 40) // 100, size * 2 // 3
        spots = enumerate(self._spots(at, wide, high, _TOKEN * token // 100 + 4))
        _, (x, y) = min(
            spots, key=lambda spot: spot[0] + self._covers(_around(spot[1], wide, high))
        )
        self._take(_around((x, y), wide + _TILE // 2, high + _TILE // 4), 40)
        label = h(
            "g",
            h("rect", x=x - wide, y=y - high, width=2 * wide, height=2 * high, rx=high // 2),
            h("text", text, x=x, y=y + size * 7 // 20, font_size=size),
            class_=classes("rb-mark", tone and f"is-{tone}"),
            style=f"--from:{at[0] - x}px {at[1] - y}px",
        )
        self.drawn.append(label)

    def _spots(self, at: Point, wide: int, high: int, clear: int) -> Iterator[Point]:
        """Places round a point, the nearest first, each moved onto the board."""
        left, top, right, bottom = self.box
        up, aside, lean = clear + high, clear + wide, max(wide - 20, 30)
        offsets = [(0, -up), (0, up), (-lean, -up), (lean, -up), (-lean, up), (lean, up)]
        offsets += [(-aside, 0), (aside, 0)]
        offsets += [(east, south) for south in (-up, up) for east in (-aside, aside)]
        offsets += [(0, -up - 2 * high), (0, up + 2 * high)]
        for east, south in offsets:
            x = max(min(at[0] + east, right - wide - 2), left + wide + 2)
            yield x, max(min(at[1] + south, bottom - high - 2), top + high + 2)

    def _covers(self, box: Box) -> int:
        return sum(self._cost.get(tile, 0) for tile in _tiles(box))

    def _take(self, box: Box, cost: int) -> None:
        for tile in _tiles(box):
            self._cost[tile] = self._cost.get(tile, 0) + cost


def _around(centre: Point, wide: int, high: int) -> Box:
    return centre[0] - wide, centre[1] - high, centre[0] + wide, centre[1] + high


def _tiles(box: Box) -> Iterator[Point]:
    left, top, right, bottom = ((edge + _TILE // 2) // _TILE for edge in box)
    return ((x, y) for x in range(left, right) for y in range(top, bottom))


def _head(tip: Point, behind: Point, length: int) -> Markup:
    neck = _toward(tip, behind, length)
    sides = (_beside(neck, behind, tip, way * length // 2) for way in (1, -1))
    return _polygon((tip, *sides))


def _polygon(corners: Iterable[Point]) -> Markup:
    return h("polygon", points=" ".join(f"{x},{y}" for x, y in corners))


def stride(start: Point, goal: Point, far: int) -> Point:
    """A step of some length from `start` toward `goal`."""
    east, south = goal[0] - start[0], goal[1] - start[1]
    length = isqrt(east**2 + south**2) or 1
    return east * far // length, south * far // length


def _toward(start: Point, goal: Point, far: int) -> Point:
    east, south = stride(start, goal, far)
    return start[0] + east, start[1] + south


def _beside(point: Point, start: Point, goal: Point, far: int) -> Point:
    """A point moved to the left of the way from `start` to `goal`."""
    east, south = stride(start, goal, far)
    return point[0] + south, point[1] - east
