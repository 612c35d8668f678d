"""Moving, attacking and pushing. A tap on a zone makes the play, or shows why it cannot be made."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, BadInput, Rulings, Verdict
from rulebook_widgets.rules.words import counted, listed
from rulebook_widgets.rules.zones import play
from rulebook_widgets.rules.zones.attacks import reach, strikes_into
from rulebook_widgets.rules.zones.pieces import in_zones
from rulebook_widgets.rules.zones.routes import Path, can_move, cost_of, destinations, route
from rulebook_widgets.rules.zones.shifts import landings, shift
from rulebook_widgets.rules.zones.speed import movement

from ....drawing.marks import Marks, costed, missed, stopped, struck, travelled
from ..state import State

# What makes a way cost more than it seems to, by the rule that decides its cost.
_DEARER = {
    "Z3": "A full zone blocks the short way. ",
    "Z12": "A hindrance makes the way cost more. ",
}
# With more enemies in reach than this, their names and their arrows would be a tangle.
_FEW = 3


class Answer(NamedTuple):
    """The rules' verdict, how it is put to the reader, and what the map shows of it."""

    verdict: Verdict[object] | None
    headline: str
    detail: str
    why: Sequence[Verdict[object]]
    marks: Marks
    refused: bool = False


def update(state: State, action: Action, rulings: Rulings) -> State | None:
    """The state after an action, if it is a move, a blow or a push."""
    match action.name:
        case "go":
            goal, speed = state.zone_of(action.read(int)), _speed(state, rulings).value
            if goal == state.actor.at:
                return replace(state, zone="")
            if not can_move(state.field, state.actor.name, goal, speed):
                return replace(state.cleared(), zone=goal)
            return state.after(play.move(state.field, state.actor.name, goal, speed))
        case "strike":
            return replace(state, zone=state.zone_of(action.read(int)))
        case "aim":
            model = state.model_of(action.read(int))
            if model == state.actor:
                doing = f"{model.name} does the {state.way}ing."
                raise BadInput(f"{doing} Choose someone else as the target.")
            return replace(state.cleared(), target=model.name)
        case "shove":
            target, goal = state.victim.name, state.zone_of(action.read(int))
            if goal == state.victim.at:
                return replace(state, zone="")
            if goal not in _landings(state, rulings).value:
                return replace(state.cleared(), target=target, zone=goal)
            how = (state.way, state.amplify, rulings)
            played = play.shove(state.field, state.actor.name, target, goal, *how)
            return replace(state.after(played), target=target)
    return None


def _speed(state: State, rulings: Rulings) -> Verdict[int]:
    actor, terms = state.actor, (state.bonuses, state.penalties, state.amplify, state.impeded)
    return movement(state.action, actor.size, actor.quadruped, *terms, rulings)


def moving(state: State, rulings: Rulings) -> Answer:
    """The zones in range, and the move that was just made or turned down."""
    field, name, goal, speed = state.field, state.actor.name, state.tapped, _speed(state, rulings)
    ends = destinations(field, name, speed.value)
    if goal and goal != state.actor.at:
        found = can_move(field, name, goal, speed.value)
        headline, detail = f"{name} cannot get to {goal}", found.reason
        if way := route(field, name, goal).value:
            headline = f"{goal} is {'in range' if found else 'too far'}"
            cost = cost_of(field, way).value
            detail = f"{_DEARER.get(found.rule, '')}Getting there takes "
            detail += f"{in_zones(cost)}, and {name} has {speed.value} to spend."
        marks = replace(stopped(field, name, goal), cells=costed(ends.value))
        return Answer(found, headline, detail, [found, speed], marks, not found)
    headline = f"{name} can move {in_zones(speed.value)}"
    detail = "Tap a zone to go there." if len(ends.value) > 1 else "No other zone is in range."
    if state.path:
        headline = f"{name} moves to {state.path[-1]}"
        detail = f"That took {in_zones(cost_of(field, state.path).value)} of movement. {detail}"
    marks = replace(travelled(field, name, state.path, state.took_alka), cells=costed(ends.value))
    why = [speed, *play.along(field, name, state.path), ends]
    return Answer(speed, headline, detail, why, marks)


def reaching(state: State, rulings: Rulings) -> Answer:
    """The zones and the enemies in reach, or the blow at the tapped zone."""
    field, actor, name, asked = state.field, state.actor, state.actor.name, state.tapped
    span = reach(state.attack, actor.size, state.reach_bonuses, state.range_metas, rulings)
    into = {z: strikes_into(field, actor, z, state.attack, span.value) for z in field.exits}
    cells = {zone: rb.Cell("reach", note="in reach") for zone in into if into[zone]}
    enemies = [model for model in field.models if model.side != actor.side]
    if asked:
        found, target = into[asked], next((e.name for e in enemies if e.at == asked), "")
        headline = f"{name} {'can' if found else 'cannot'} reach {target or asked}"
        marks = (struck if found else missed)(name, target) if target else Marks()
        marks = replace(marks, cells=cells)
        return Answer(found, headline, found.reason, [found, span], marks, not found)
    targets = [enemy.name for enemy in enemies if into[enemy.at]]
    few, full = len(targets) <= _FEW, [each for each in into.values() if each.rule == "Z4"]
    whom = listed(targets) if few else counted(len(targets), "enemy", "enemies")
    far = f"up to {in_zones(span.value)} away" if span else f"only {name}'s own zone"
    more = f"But {full[0].reason}" if full else "Tap an enemy's zone to strike."
    marks = Marks(cells, blows=[rb.Blow(name, target, "aimed") for target in targets if few])
    detail = f"This attack reaches {far}. {more}"
    return Answer(span, f"{name} can hit {whom or 'no enemy'}", detail, [*full, span], marks)


def _landings(state: State, rulings: Rulings) -> Verdict[dict[str, Path]]:
    how = (state.way, state.amplify, rulings)
    return landings(state.field, state.actor.name, state.victim.name, *how)


def pushing(state: State, rulings: Rulings) -> Answer:
    """The zones that the target can end in, and the shift that was just made or turned down."""
    field, name, goal, way = state.field, state.actor.name, state.tapped, state.way
    target, ends = state.victim.name, _landings(state, rulings)
    far = in_zones(shift(way, state.amplify, rulings).value)
    toward = "away from" if way == "push" else "toward"
    detail = f"This {way} sends {target} up to {far} {toward} {name}, if there is room."
    if refused := bool(goal) and goal not in ends.value:
        headline = f"{name} cannot {way} {target} to {goal}"
        marks = Marks(mover=target, path=(state.victim.at, goal))
    elif state.path:
        headline = f"{name} has {way}ed {target} to {state.path[-1]}"
        marks = travelled(field, target, state.path, state.took_alka)
        marks = replace(marks, remarks=marks.remarks or [rb.Remark(target, f"{way}ed")])
    else:
        headline = f"{name} {'can' if ends else 'cannot'} {way} {target}"
        marks = Marks(blows=[rb.Blow(name, target, "aimed")])
    marks = replace(marks, cells=dict.fromkeys(ends.value, rb.Cell("good", f"{way} here")))
    why = [ends, *play.along(field, target, state.path)]
    return Answer(ends, headline, detail, why, marks, refused)
