"""Plays on a map: moving, shifting, attacking and laying an alka (Z2, Z15)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..errors import BadInput, IllegalPlay
from ..rulings import DEFAULT, Rulings
from ..verdict import Played, Verdict, require
from .alkas import PLAIN, Alka, can_cover, covered_zones, given_to
from .attacks import can_hit
from .battlefield import Battlefield
from .from_behind import Defender, attacked
from .routes import Path, can_move, route
from .shifts import landings


@dataclass(frozen=True)
class PlayedOnMap(Played[Battlefield]):
    """A play that changed the map. `takers` has a name for each alka that was got."""

    path: Path = ()
    takers: tuple[str, ...] = ()


def move(field: Battlefield, model: str, goal: str, movement: int) -> PlayedOnMap:
    """Move a model by its cheapest route, within one action's movement."""
    allowed = require(can_move(field, model, goal, movement))
    return _travelled(field, model, route(field, model, goal).value, allowed)


def shove(
    field: Battlefield,
    actor: str,
    target: str,
    goal: str,
    way: str = "push",
    amplify: int = 0,
    rulings: Rulings = DEFAULT,
) -> PlayedOnMap:
    """Push or pull a model into a zone."""
    ends, goal = landings(field, actor, target, way, amplify, rulings), field.zone(goal).name
    name = field.model(target).name
    if goal not in ends.value:
        raise IllegalPlay("Z11", f"{name} cannot be {way}ed to {goal}. {ends.reason}")
    path = ends.value[goal]
    reason = f"{ends.reason} {name} goes {' → '.join(path)}."
    return _travelled(field, target, path, Verdict(goal, "Z11", reason, ends.also))


def attack(
    field: Battlefield,
    attacker: str,
    target: str,
    defender: Defender,
    kind: str,
    reach_bonuses: int,
    range_metas: int,
    pay: bool,
    rulings: Rulings,
) -> tuple[Played[Defender], Verdict[bool]]:
    """An attack on a target, and whether it came from behind.

    `defender` is what the target has met in this round, and `pay` is its answer.
    """
    striker, struck = field.model(attacker), field.model(target)
    if striker == struck:
        raise BadInput(f"{striker.name} needs someone else to attack.")
    hit = can_hit(field, attacker, target, kind, reach_bonuses, range_metas, rulings)
    if not hit:
        raise IllegalPlay(hit.rule, f"{striker.name} cannot reach {struck.name}. {hit.reason}")
    after, behind = attacked(defender, striker.name, striker.side, pay, rulings)
    # Being behind is worth a word only once someone else has attacked too.
    events = (hit, behind) if len(after.attackers) > 1 else (hit,)
    return Played(after, events), behind


def lay(
    field: Battlefield,
    caster: str,
    zones: tuple[str, ...],
    alka: Alka = PLAIN,
    give: Iterable[str] = (),
    rulings: Rulings = DEFAULT,
) -> PlayedOnMap:
    """Cast an alka. `give` names the caster's choices; in every other zone the alka waits."""
    covered = covered_zones(field, zones)
    allowed = require(can_cover(field, caster, zones, alka, rulings))
    chosen: dict[str, str] = {}
    for model in map(field.model, give):
        if model.at not in covered:
            raise IllegalPlay("Z15", f"{model.name} is in {model.at}, outside the alka.")
        if model.at in chosen:
            both = f"{chosen[model.at]} and {model.name}"
            raise IllegalPlay("Z15", f"Only one model in {model.at} gets the alka, not {both}.")
        chosen[model.at] = model.name
    events = (allowed, *(given_to(field, zone, chosen.get(zone)) for zone in covered))
    waiting = (*field.alkas, *(zone for zone in covered if zone not in chosen))
    return PlayedOnMap(replace(field, alkas=waiting), events, takers=tuple(chosen.values()))


def leaving(field: Battlefield, model: str, path: Path) -> Verdict[tuple[str, ...]]:
    """Whose Contingencies a path sets off. Nothing else holds a model in a zone."""
    mover = field.model(model)
    left = [other for zone in path[:-1] for other in field.inside[zone] if other != mover]
    waiting = [other for other in left if other.contingency]
    if not waiting:
        return Verdict((), "Z2", "An enemy in the zone cannot stop anyone from leaving it.")
    reasons = (f"Leaving {other.at} sets off {other.name}'s Contingency." for other in waiting)
    return Verdict(tuple(other.name for other in waiting), "Z2", " ".join(reasons))


def along(field: Battlefield, model: str, path: Path) -> list[Verdict[object]]:
    """What a model meets on a path: those whom it leaves, and the alkas that it comes to first."""
    mover, contingencies = field.model(model), leaving(field, model, path)
    leaves_an_enemy = any(m.side != mover.side for zone in path[:-1] for m in field.inside[zone])
    found: list[Verdict[object]] = []
    if contingencies or leaves_an_enemy:
        found.append(contingencies)
    for zone in _alkas_on(field, path):
        reason = f"{mover.name} is the first to enter {zone}, and gets the alka."
        found.append(Verdict(mover.name, "Z15", reason))
    return found


def _alkas_on(field: Battlefield, path: Path) -> list[str]:
    return [zone for zone in path[1:] if zone in field.alkas]


def _travelled(field: Battlefield, model: str, path: Path, why: Verdict[object]) -> PlayedOnMap:
    mover, got = field.model(model), _alkas_on(field, path)
    swept = replace(field, alkas=tuple(zone for zone in field.alkas if zone not in got))
    events = (why, *along(field, model, path))
    return PlayedOnMap(swept.moved(model, path[-1]), events, path, (mover.name,) * len(got))
