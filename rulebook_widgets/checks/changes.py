"""What two revisions make differently of the same situations, and which rule is behind it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from .probe import Json
from .revisions import Revision

_GONE = [None, ""]
_SHRINKING_ROUNDS, _TRIED_A_ROUND = 12, 40


@dataclass(frozen=True)
class Change:
    """The first step in which a situation comes out differently, which is 0 for the set-up.

    `facts` has the old and the new value of each that differs, and `rule` is where they part.
    """

    situation: Json
    new: Json
    step: int
    rule: str
    facts: dict[str, tuple[object, object]]


class Comparer:
    """Puts the same situations to an old revision and a new one, side by side."""

    def __init__(self, old: Revision, new: Revision) -> None:
        self.old, self.new = old, new
        #: The kinds of fact that each revision has been seen to settle.
        self.kinds: tuple[set[str], set[str]] = (set(), set())
        self.unread = 0
        #: By rule, one sample of its old and new reasons for an outcome that has not changed:
        #: where only their words differ, and where the figures in them do.
        self.reworded: dict[str, tuple[list[str], list[str]]] = {}
        self.refigured: dict[str, tuple[list[str], list[str]]] = {}

    def both(self, request: list[Json] | None) -> tuple[Any, Any]:
        """Each revision's reply."""
        self.old.send(request)
        self.new.send(request)
        return self.old.reply(), self.new.reply()

    def changes(self, situations: list[Json]) -> list[Change]:
        """Those that differ. One in words that the old revision lacks is counted as `unread`."""
        old, new = self.both(situations)
        self.unread += sum("unread" in outcome for outcome in old)
        for kinds, outcomes in zip(self.kinds, (old, new), strict=True):
            for situation, outcome in zip(situations, outcomes, strict=True):
                facts = {name for step in outcome.get("steps", ()) for name in step["facts"]}
                kinds |= {_kind(situation, name) for name in {*facts, "refused", "warned"}}
        found = list(map(self._change, situations, old, new))
        for change, before, after in zip(found, old, new, strict=True):
            for rule, was, now in () if change else _replaced_reasons(before, after):
                samples = self.reworded if _figures(was) == _figures(now) else self.refigured
                samples.setdefault(rule, (was, now))
        return list(filter(None, found))

    def undone_by(self, changes: list[Change], settings: Json) -> list[bool]:
        """Whether the old revision gives each new outcome, once it plays under some settings."""
        self.old.send(
            [c.situation | {"rulings": settings | c.situation.get("rulings", {})} for c in changes]
        )
        return [
            "unread" not in old and not self._change(change.situation, old, change.new)
            for change, old in zip(changes, self.old.reply(), strict=True)
        ]

    def smallest(self, changes: list[Change]) -> Change:
        """The smallest of one rule's changes, with whatever it does not need cut away."""
        # A value that is gone or unknown cannot be claimed, so one that can is worth more.
        changes = [change for change in changes if _claimable(change)] or changes
        best = min(changes, key=_size)
        for _ in range(_SHRINKING_ROUNDS):
            cuts = sorted(_cuts(_ended(best)), key=lambda cut: len(json.dumps(cut)))
            fewer = cuts[:: len(cuts) // _TRIED_A_ROUND + 1]
            tried = map(self._change, fewer, *self.both(fewer))
            still = [c for c in tried if c and c.rule == best.rule and (c.step or not best.step)]
            still = [c for c in still if _claimable(c) or not _claimable(best)]
            if not still:
                break
            best = min(still, key=_size)
        return best

    def _change(self, situation: Json, old: Json, new: Json) -> Change | None:
        if old == new or "unread" in old:
            return None
        if "steps" not in old or "steps" not in new:
            # Two complaints that are only worded differently are the same outcome.
            if "steps" not in old and "steps" not in new and old.get("rule") == new.get("rule"):
                return None
            rule = new.get("rule") or old.get("rule") or ""
            ends = (_ending(old), _ending(new))
            return Change(situation, new, 0, rule, {"it": ends})
        for number, (before, after) in enumerate(zip(old["steps"], new["steps"], strict=True), 1):
            pairs = {
                name: (before["facts"].get(name, _GONE), after["facts"].get(name, _GONE))
                for name in {**before["facts"], **after["facts"]}
                if all(_kind(situation, name) in kinds for kinds in self.kinds)
            }
            differing = {name: pair for name, pair in pairs.items() if pair[0][0] != pair[1][0]}
            if "refused" in differing:
                differing = {"refused": differing["refused"]}
            if differing:
                values = {name: (was[0], now[0]) for name, (was, now) in differing.items()}
                return Change(situation, new, number, _blamed(before, after, differing), values)
        return None


def _replaced_reasons(old: Json, new: Json) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each rule that gives other reasons in some step, with those that went and those that came."""
    for before, after in zip(old.get("steps", ()), new.get("steps", ()), strict=False):
        for rule, was in before["reasons"].items():
            now = after["reasons"].get(rule, [])
            went, came = sorted({*was} - {*now}), sorted({*now} - {*was})
            if went and came:
                yield rule, went, came


def _figures(reasons: list[str]) -> set[str]:
    return set(re.findall(r"\d+", " ".join(reasons)))


def _ending(outcome: Json) -> str:
    return str(outcome.get("stopped") or outcome.get("unread") or "plays")


def _blamed(before: Json, after: Json, differing: Json) -> str:
    """The rule of the first two verdicts that disagree, since the rest may only follow from them.

    Where one rule decides both, a rule that only one of them leans on is blamed in its place.
    """
    events = zip_longest(before["events"], after["events"], fillvalue=_GONE)
    parted = [] if "refused" in differing else [(was, now) for was, now in events if was != now]
    was, now = (parted or list(differing.values()))[0]
    if was[1] == now[1] and (only := set(was[2:]) ^ set(now[2:])):
        return min(map(str, only))
    return str(was[1] or now[1])


def _kind(situation: Json, fact: str) -> str:
    """A fact's game and path, without its names. A kind that a revision lacks is no change."""
    return ".".join((situation["game"], *(part for part in fact.split(".") if part.islower())))


def _claimable(change: Change) -> bool:
    news = [new for name, (_, new) in change.facts.items() if name != "warned"]
    return bool(change.step) and ("refused" in change.facts or any(n is not None for n in news))


def _ended(change: Change) -> Json:
    steps = change.situation["steps"]
    return change.situation | {"steps": steps[: change.step] if change.step else steps}


def _size(change: Change) -> int:
    return len(json.dumps(_ended(change)))


def _cuts(data: Any) -> Iterator[Any]:
    """Each copy of some data that lacks one key or one item, at any depth."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield {other: item for other, item in data.items() if other != key}
            yield from ({**data, key: cut} for cut in _cuts(value))
    elif isinstance(data, list):
        for at, value in enumerate(data):
            yield data[:at] + data[at + 1 :]
            yield from ([*data[:at], cut, *data[at + 1 :]] for cut in _cuts(value))
