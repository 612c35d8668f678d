"""A changed outcome as an example file that claims the new result, ready to keep."""

from copy import deepcopy

from ..examples import writer
from ..examples.check import problems, runs
from ..examples.example import FORMAT, understand
from ..examples.nodes import Node
from ..rules.errors import RulebookError
from ..rules.rulings import DEFAULT
from .changes import Change
from .probe import Json


def example_of(change: Change) -> tuple[str, bool]:
    """The situation up to the step that changed, and whether it could claim any new value."""
    game, title = change.situation["game"], f"A case of {change.rule or 'the rules'}"
    data = {"format": FORMAT, "game": game, "title": title, "origin": "book"}
    data |= deepcopy(change.situation)
    data["steps"] = data.pop("steps")[: change.step or None]
    for step, played in zip(data["steps"], change.new.get("steps", ()), strict=False):
        if refusal := played["facts"].get("refused"):
            step["refused"] = refusal[0]
    holds_it = "refused" in change.facts
    for name, (_, value) in change.facts.items():
        if change.step and value is not None and _holds(claimed := _claiming(data, name, value)):
            data, holds_it = claimed, True
    return writer.dump(data), holds_it


def _claiming(data: Json, fact: str, value: object) -> Json:
    data = deepcopy(data)
    step, (*path, last) = data["steps"][-1], fact.split(".")
    if path == ["ask"]:
        step["ask"][int(last) - 1]["gives"] = value
        return data
    claims = step.setdefault("expect", {})
    for key in path:
        claims = claims.setdefault(key, {})
    claims[last] = value
    return data


def _holds(data: Json) -> bool:
    try:
        return not problems(runs(understand(Node.of(data)), DEFAULT))
    except RulebookError:
        return False
