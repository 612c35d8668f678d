"""Run a view outward from its first state, and pack the answers for the page."""

import re
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from typing import Any

from ...rules.rulings import Rulings
from ...views.markup import compact
from ...views.offers import offers
from ...views.session import Session, Spec

# Frames differ little, so each is stored as a list of pieces that they share.
_PIECE = re.compile(r"(?=<(?:div|button|g|li|p|tr|span|label)[ >])")
_BYTES_A_NUMBER = 4


class DrawnOnce(Session):
    """For a walk, in which many taps lead to the same state: it is read and drawn only once.

    Without this, the puzzles' frames take ten times as long.
    """

    def __init__(self, spec: Spec) -> None:
        super().__init__(spec)
        # The view is frozen, but it is this session's own.
        object.__setattr__(self.view, "load", cache(self.view.load))
        #: Each state is kept beside its frame, so that no other can take its `id`.
        self.drawn: dict[tuple[int, Rulings], tuple[object, str]] = {}

    def frame(self, state: Any, rulings: Rulings) -> str:
        key = (id(state), rulings)
        if key not in self.drawn:
            self.drawn[key] = (state, super().frame(state, rulings))
        return self.drawn[key][1]


class _Pool:
    """Numbers each distinct value, in the order in which they are met."""

    def __init__(self) -> None:
        self.places: dict[Hashable, int] = {}
        self.size = 0

    def place(self, value: Hashable) -> int:
        if value not in self.places:
            self.places[value] = len(self.places)
            self.size += len(compact(value).encode())
        return self.places[value]


@dataclass(frozen=True)
class Frames:
    """`packed` is the JSON for `frames.js`. `exhausted` is whether the walk ended within budget."""

    packed: str
    exhausted: bool
    #: Whether the widget can do without Python.
    complete: bool


def precompute(spec: Spec) -> Frames:
    """Walk breadth first until nothing is left or the view's byte budget is spent."""
    session = DrawnOnce(spec)
    view, rulings = session.view, spec.rulings
    pieces, states, actions, notices = _Pool(), _Pool(), _Pool(), _Pool()
    frames: list[list[int]] = []
    edges: list[dict[int, tuple[int, int]]] = []
    waiting: deque[tuple[str, str]] = deque()
    numbers, complete = 0, True
    notices.place(("", False, False))

    def meet(state: str, html: str) -> int:
        nonlocal numbers
        if state not in states.places:
            frames.append([pieces.place(piece) for piece in _PIECE.split(html) if piece])
            edges.append({})
            waiting.append((state, html))
            numbers += len(frames[-1])
        return states.place(state)

    def spent() -> bool:
        pooled = pieces.size + states.size + actions.size + notices.size
        return pooled + numbers * _BYTES_A_NUMBER > view.budget

    first = session.reply(spec.state, rulings)
    meet(first.state or "", first.html or "")
    exhausted = True
    while waiting and exhausted:
        state, html = waiting.popleft()
        offered = offers(html)
        everything = offered.taps + offered.drops
        chosen = list(view.precompute(view.load(state), everything if view.whole else offered.taps))
        complete = complete and not offered.free and all(action in chosen for action in everything)
        for action in chosen:
            if spent():
                exhausted = False
                break
            reply = session.reply(state, rulings, action)
            goal = -1 if reply.state is None else meet(reply.state, reply.html or "")
            key = actions.place(f"{action.name} {compact(action.value)}")
            said = notices.place((reply.notice, reply.refused, reply.begins))
            edges[states.place(state)][key] = (goal, said)
            numbers += 3
    packed = {
        "pieces": list(pieces.places),
        "states": list(states.places),
        "frames": frames,
        "actions": list(actions.places),
        "notices": list(notices.places),
        "edges": edges,
    }
    return Frames(compact(packed), exhausted, complete and exhausted)
