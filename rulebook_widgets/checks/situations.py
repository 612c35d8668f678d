"""Seeded situations for each game, and a digest of what the rules make of them."""

import hashlib
import json
from collections import defaultdict
from random import Random

from ..catalog.manifest import Game
from .probe import Json, outcome

EACH_GAME = 750
# How often a situation plays a switch on a value other than the book's own.
_SWITCHED = 0.3


def situations(game: Game) -> list[Json]:
    """A game's situations, each the data of an example file with no claims. They never vary."""
    if game.situation is None:
        return []
    found = []
    for number in range(EACH_GAME):
        seed = f"{game.name} {number}"
        made = {"game": game.name, **game.situation(Random(seed))}
        if switched := _switched(game, seed):
            made["rulings"] = switched | made.get("rulings", {})
        found.append(made)
    return found


def _switched(game: Game, seed: str) -> dict[str, str]:
    """The switches that one situation changes.

    Each switch has a seed of its own, so adding one leaves the others as they were.
    """
    chosen = {}
    for name, switch in game.table.switches.items():
        random = Random(f"{seed} {name}")
        others = [value for value in switch.values if value != switch.default]
        if others and random.random() < _SWITCHED:
            chosen[name] = random.choice(others)
    return chosen


def digest(game: Game) -> list[tuple[str, int, str, str]]:
    """For each rule: its id, its count of outcomes, their hash, and the hash of its reasons."""
    decided: dict[str, list[object]] = defaultdict(list)
    said: dict[str, list[object]] = defaultdict(list)
    for number, found in enumerate(map(outcome, situations(game))):
        if "steps" not in found:
            decided[found.get("rule") or "no rule"].append(number)
        for step in found.get("steps", ()):
            for name, (value, rule, *_) in sorted(step["facts"].items()):
                decided[rule].append((number, name, value))
            for rule, reasons in step["reasons"].items():
                said[rule].append((number, reasons))
    return [
        (rule, len(decided[rule]), fingerprint(decided[rule]), fingerprint(said[rule]))
        for rule in (*(rule.id for rule in game.rules), "no rule")
        if rule in decided or rule in said
    ]


def fingerprint(data: object) -> str:
    """A few characters that change when a text does, or any other JSON data."""
    text = data if isinstance(data, str) else json.dumps(data)
    return hashlib.sha256(text.encode()).hexdigest()[:8]
