"""The position that a file's frames show: how it opens, and what each step makes of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Entries, Outcome, Rulings
from rulebook_widgets.examples.script import Play, each, play_step, shown
from rulebook_widgets.rules.verdict import Verdict, restated
from rulebook_widgets.rules.words import counted, fold
from rulebook_widgets.rules.zones import Alka, Battlefield, Border, Model, Zone
from rulebook_widgets.rules.zones import play as plays
from rulebook_widgets.rules.zones.attacks import reach
from rulebook_widgets.rules.zones.from_behind import Defender
from rulebook_widgets.rules.zones.pieces import OPEN, in_zones
from rulebook_widgets.rules.zones.routes import cost_of, destinations, route
from rulebook_widgets.rules.zones.speed import body_bonus, movement_of

from ..drawing.marks import Marks, costed, laid, missed, stopped, struck, travelled


@dataclass(frozen=True)
class Position:
    """A moment of a zone file."""

    battlefield: Battlefield
    #: How the file says that some of its zones and models are drawn.
    plots: Mapping[str, int]
    scenery: Mapping[str, str]
    weapons: Mapping[str, str]
    #: What is in doubt about the set-up, until a step has reported it.
    warnings: tuple[Verdict[object], ...]
    #: What each target has met in this round, and how many alkas each model has got.
    defenders: Mapping[str, Defender] = field(default_factory=dict)
    alkas: Mapping[str, int] = field(default_factory=dict)
    #: What a picture of this moment points out.
    marks: Marks = field(default_factory=Marks)


def start(setup: Entries, rulings: Rulings) -> rb.Moment[Position]:
    """The map as the file describes it."""
    with rb.at_line(setup.line_of("zones")):
        bare = Battlefield([Zone(zone["name"], zone.get("capacity")) for zone in setup["zones"]])
    with rb.at_line(setup.line_of("alkas")):
        bare = replace(bare, alkas=setup.get("alkas", ()))
    borders = [_border(bare, given) for given in setup.get("borders", ())]
    cast = setup.get("cast", {})
    models = [_model(bare, name, given) for name, given in cast.items()]
    with rb.at_line(setup.line_of("borders")):
        empty = replace(bare, borders=tuple(borders))
    with rb.at_line(setup.line_of("cast")):
        battlefield = replace(empty, models=tuple(models))
    with rb.at_line(setup.line_of("scenery")):
        scenery = {bare.zone(z).name: of for z, of in rb.by_place(setup.get("scenery", {})).items()}
    weapons = {battlefield.model(name).name: own.get("holding", "") for name, own in cast.items()}
    warnings = tuple(_signed_costs(setup))
    position = Position(battlefield, _plots(setup["zones"]), scenery, weapons, warnings)
    full = tuple(filter(None, map(battlefield.saturated, battlefield.exits)))
    return rb.Moment("The battlefield", position, full)


def _border(bare: Battlefield, given: Entries) -> Border:
    with rb.at_line(given.line):
        if "cost" in given and "hindrance" in given:
            raise BadInput("Give a border its whole 'cost' or its 'hindrance', not both.")
        first, second = given["between"]
        cost = given["cost"].zones if "cost" in given else OPEN + given.get("hindrance", 0)
        return bare.checked_border(Border(first, second, cost))


def _model(bare: Battlefield, name: str, given: Entries) -> Model:
    with rb.at_line(given.line_of("at")):
        terms = {**given, "side": fold(given.get("side", name))}
        terms.pop("holding", None)
        return bare.checked_model(Model(name, **terms))


def _plots(zones: tuple[Entries, ...]) -> dict[str, int]:
    holders: dict[int, str] = {}
    for zone in zones:
        if "plot" not in zone:
            continue
        if (plot := zone["plot"]) in holders:
            cause = f"{holders[plot]} and {zone['name']} are both on plot {plot}."
            with rb.at_line(zone.line_of("plot")):
                raise BadInput(f"{cause} Each zone needs a plot of its own.")
        holders[plot] = zone["name"]
    return {name: plot for plot, name in holders.items()}


def _signed_costs(setup: Entries) -> Iterator[Verdict[object]]:
    """A map marks a hindrance by what it adds, so `cost: +1` could be read in two ways."""
    for border in setup.get("borders", ()):
        if "cost" in border and border["cost"].signed:
            (first, second), cost = border["between"], border["cost"].zones
            yield Verdict(
                cost,
                "Z12",
                f"'cost: +{cost}' between {first} and {second}, on line {border.line_of('cost')}, "
                f"is read as a whole cost of {in_zones(cost)}: to say so, write 'cost: {cost}'. "
                f"For a hindrance that adds {cost}, making {in_zones(OPEN + cost)}, "
                f"write 'hindrance: {cost}'.",
            )


def play(position: Position, step: Entries, rulings: Rulings) -> Outcome[Position]:
    """One step: a new round if it opens one, then its plays in the order written."""
    in_order = {word: _PLAYS[word] for word in ("round", *step) if word in _PLAYS}
    fresh = replace(position, marks=Marks(), warnings=())
    outcome = play_step(fresh, step, rulings, in_order, _standing, "Nothing changes")
    return replace(outcome, warnings=position.warnings)


def attempt(position: Position, step: Entries) -> tuple[str, Position]:
    """The title and the picture of a refused step. They show its play, if it has only one."""
    field, title, marks = position.battlefield, "That is not allowed", Marks()
    words = [word for word in step if word in _PLAYS and word != "round"]
    if len(words) == 1 and len(step[words[0]]) == 1:
        ((typed, given),) = step[words[0]].items()
        name = field.model(typed).name
        if words == ["move"]:
            goal = field.zone(given["to"]).name
            alone = replace(field, models=(field.model(name),))  # Show the short way, even if shut.
            title, marks = f"{name} cannot move to {goal}", stopped(alone, name, goal)
        elif words == ["attack"] and not given.get("rune"):
            target = field.model(given["target"]).name
            title, marks = f"{name} cannot reach {target}", missed(name, target)
        elif words == ["alka"]:
            wanted = {field.zone(zone).name: rb.Cell("bad", "no alka") for zone in given["zones"]}
            title, marks = f"{name} cannot place this alka", Marks(wanted, name)
    return title, replace(position, marks=marks)


def _round(position: Position, given: str, rulings: Rulings) -> Outcome[Position]:
    fresh = Verdict(True, "Z8", "Nobody has been attacked yet in this round.")
    return shown("A new round", replace(position, defenders={}), (fresh,))


def _move(name: str, position: Position, given: Entries, rulings: Rulings) -> Outcome[Position]:
    before, mover = position.battlefield, position.battlefield.model(name)
    terms = dict(given)
    goal = terms.pop("to", None)
    speed = movement_of(mover, rulings, **terms)
    ends = destinations(before, name, speed.value)
    facts: rb.Facts = {
        "movement": speed,
        "range": restated(frozenset(ends.value) - {mover.at}, ends),
    }
    if goal is None:
        asking = replace(position, marks=Marks(costed(ends.value), name))
        return shown(f"Where can {name} go?", asking, (speed, ends), facts)
    played, way = plays.move(before, name, goal, speed.value), route(before, name, goal)
    sprung = plays.leaving(before, name, way.value)
    facts["route"] = way
    facts["cost"] = restated(cost_of(before, way.value).value, way)
    facts["contingencies"] = restated(frozenset(sprung.value), sprung)
    after = _after(position, played, travelled(before, name, played.path, bool(played.takers)))
    title = f"{name} moves to {played.path[-1]}"
    return shown(title, after, (speed, *played.events), facts)


def _attack(name: str, position: Position, given: Entries, rulings: Rulings) -> Outcome[Position]:
    field, kind = position.battlefield, given["with"]
    bonuses, metas = given.get("reach-bonuses", 0), given.get("range-metas", 0)
    with rb.at_line(given.line_of("target")):
        target = field.model(given["target"]).name
        defender, pays = position.defenders.get(target, Defender()), given.get("rune", False)
        how = (kind, bonuses, metas, pays, rulings)
        played, behind = plays.attack(field, name, target, defender, *how)
    defenders = {**position.defenders, target: played.after}
    marks = replace(struck(name, target, behind.value, pays), beat=given.line)
    after = replace(position, defenders=defenders, marks=marks)
    span = reach(kind, field.model(name).size, bonuses, metas, rulings)
    facts: rb.Facts = {"reach": span, "behind": behind}
    return shown(f"{name} attacks {target}", after, played.events, facts)


def _shift(
    way: str, name: str, position: Position, given: Entries, rulings: Rulings
) -> Outcome[Position]:
    before = position.battlefield
    with rb.at_line(given.line_of("target")):
        target = before.model(given["target"]).name
    with rb.at_line(given.line_of("to")):
        goal = before.zone(given["to"]).name
    played = plays.shove(before, name, target, goal, way, given.get("amplify", 0), rulings)
    marks = travelled(before, target, played.path, bool(played.takers))
    after = _after(position, played, replace(marks, ringed=name))
    verb = "pushes" if way == "push" else "pulls"
    return shown(f"{name} {verb} {target}", after, played.events)


def _alka(name: str, position: Position, given: Entries, rulings: Rulings) -> Outcome[Position]:
    before = position.battlefield
    with rb.at_line(given.line_of("zones")):
        covered = tuple(before.zone(zone).name for zone in given["zones"])
    with rb.at_line(given.line_of("give")):
        chosen = [before.model(taker).name for taker in given.get("give", ())]
    alka = Alka(given.get("amplify", 0), given.get("ranged", False), given.get("stutter", False))
    played = plays.lay(before, name, covered, alka, chosen, rulings)
    after = _after(position, played, replace(laid(covered, chosen), ringed=name))
    return shown(f"{name} places an alka", after, played.events)


def _named(position: Position, typed: str) -> str:
    return position.battlefield.model(typed).name


_PLAYS: dict[str, Play[Position]] = {
    "round": _round,
    "move": each(_named, _move),
    "attack": each(_named, _attack),
    "push": each(_named, partial(_shift, "push")),
    "pull": each(_named, partial(_shift, "pull")),
    "alka": each(_named, _alka),
}


def _after(position: Position, played: plays.PlayedOnMap, marks: Marks) -> Position:
    alkas = dict(position.alkas)
    for name in played.takers:
        alkas[name] = alkas.get(name, 0) + 1
    return replace(position, battlefield=played.after, alkas=alkas, marks=marks)


def _standing(position: Position, rulings: Rulings) -> Iterator[tuple[str, Verdict[object]]]:
    """The facts that every step settles, whatever is played in it."""
    field = position.battlefield
    for model in field.models:
        name, got = model.name, position.alkas.get(model.name, 0)
        paid = position.defenders.get(name, Defender()).paid
        yield f"{name}.at", Verdict(model.at, "Z1", f"{name} is in {model.at}.")
        yield f"{name}.bonus", body_bonus(model.size, model.quadruped, rulings)
        yield f"{name}.alkas", Verdict(got, "Z15", f"{name} has got {counted(got, 'alka')}.")
        yield f"{name}.runes", Verdict(paid, "Z8", f"{name} has paid {counted(paid, 'rune')}.")
    for zone in field.exits:
        waits = zone in field.alkas
        reason = f"An alka waits in {zone}." if waits else f"No alka waits in {zone}."
        yield f"{zone}.saturated", field.saturated(zone)
        yield f"{zone}.alka", Verdict(waits, "Z15", reason)
