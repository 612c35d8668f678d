"""The control for each setting. Every mode uses these."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Literal, get_args

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup
from rulebook_widgets.rules.words import capital, fold
from rulebook_widgets.rules.zones.speed import action_name
from rulebook_widgets.rules.zones.table import ATTACKS, MOVES, SHIFTS

from ...drawing.occupants import SIDES
from .state import MOST, MOST_LETTERS, MOST_SIZE, State

Feature = Literal["size", "base", "side", "at", "quadruped", "contingency"]
# A figure offers fewer values, so that all of its answers can be worked out ahead.
_FEW, _FEW_SIZES = 2, (4, 6, 10)
_LABELS = {
    "quadruped": "Four legs",
    "at": "Stands in",
    "reach_bonuses": "Reach bonuses",
    "range_metas": "Range metas",
}
_GIVEN_BY_THE_BOOK = re.compile(rf"(Zone|{'|'.join(SIDES.values())}) \d+")
_CHOICES = {
    "action": {action: capital(action_name(action)) for action in MOVES},
    "attack": {kind: capital(kind) for kind in ATTACKS},
    "way": {way: capital(way) for way in SHIFTS},
}


def row(state: State, names: Iterable[str], few: bool = False) -> Child:
    """The controls for some settings. With `few`, each offers only a few values."""
    drawn = [_control(state, name, few) for name in names]
    return drawn and rb.row(drawn)


def numbers(most: int) -> dict[str, str]:
    """The options of a list that runs from one."""
    return {str(n): str(n) for n in range(1, most + 1)}


def numbered(stem: str, names: Iterable[str]) -> str:
    """The first free name such as `Foe 3`."""
    taken = set(map(fold, names))
    return next(name for n in count(1) if fold(name := f"{stem} {n}") not in taken)


def name_box(action: str, key: int, name: str) -> Markup:
    """The picked thing's name. One that the book gave is a placeholder, with nothing to delete."""
    typed, sent = "" if _GIVEN_BY_THE_BOOK.fullmatch(name) else name, rb.act(action, key)
    look = {"placeholder": name, "maxlength": MOST_LETTERS, "enterkeyhint": "done"}
    return rb.field("Name", typed, **look, data_key=f"{action}-{key}", **sent)


def _control(state: State, name: str, few: bool) -> Markup:
    label, keys = _LABELS.get(name, capital(name)), state.model_key
    if name in get_args(Feature):
        return _feature(state, label, name, few)
    if name in ("model", "target"):
        # A list also serves where a zone is too crowded to tap.
        action, chosen = ("pick", state.actor) if name == "model" else ("aim", state.victim)
        names = {str(key): model for model, key in keys.items()}
        return rb.select(label, names, keys[chosen.name], **rb.act(action))
    value = getattr(state, name)
    if isinstance(value, bool):
        return rb.toggle(label, name, value)
    if isinstance(value, int):
        return rb.stepper(label, name, value, 0, _FEW if few else MOST)
    if name == "impeded" or (name == "attack" and not few):
        return rb.picker(label, state, name)
    return rb.segments("Push or pull" if name == "way" else label, name, _CHOICES[name], value)


def _feature(state: State, label: str, name: str, few: bool) -> Markup:
    """A control for something that the map itself knows of the picked model."""
    which, now = [state.model_key[state.actor.name], name], getattr(state.actor, name)
    if isinstance(now, bool):
        flipped = [which, "no" if now else "yes"]
        return rb.button(label, "set-model", flipped, pressed=now, data_toggle=True)
    if name == "size" and few:
        sizes = [
            rb.button(size, "set-model", [which, str(size)], pressed=size == now)
            for size in _FEW_SIZES
        ]
        return rb.row(sizes, label=label)
    if name == "at":
        options, now = {str(key): zone for zone, key in state.zone_key.items()}, state.zone_key[now]
    elif name == "side":
        sides = (*SIDES, *(model.side for model in state.field.models))
        options = {side: capital(side) or "None" for side in sides}
    else:
        options = numbers(MOST_SIZE if name == "size" else MOST)
    return rb.select(label, options, now, **rb.act("set-model", which))
