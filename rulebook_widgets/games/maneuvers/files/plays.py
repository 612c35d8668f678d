"""The position that a file's frames show: how it opens, and what each step makes of it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Entries, Outcome, Rulings
from rulebook_widgets.examples.script import Play, play_step, shown
from rulebook_widgets.rules.maneuvers import cards, decks, effects, odds, shapes, turn, weapons
from rulebook_widgets.rules.maneuvers.block import UNTITLED, Maneuver
from rulebook_widgets.rules.maneuvers.hexes import CENTRE, WAYS, Hex
from rulebook_widgets.rules.maneuvers.meanings import meaning
from rulebook_widgets.rules.maneuvers.scene import Enemy, Scene
from rulebook_widgets.rules.maneuvers.terms import Terms
from rulebook_widgets.rules.verdict import Verdict, require, restated
from rulebook_widgets.rules.words import capital, choose, counted

from .. import dealing
from ..drawing.hex_grid import CHARACTER
from .facts import forecast, of_reading, standing
from .keys import NO_MANEUVER

_ANY_WEAPON = weapons.Weapon.parse("Melee Medium")


@dataclass(frozen=True)
class Position:
    """The scene, with the file's maneuver, and what the picture needs besides."""

    scene: Scene
    maneuver: Maneuver | None
    #: The file's set-up, for its ranks and its looks.
    setup: Entries
    #: The terms last read, the distance last measured, and the cards of this step's odds.
    reading: Terms | None = None
    measured: int | None = None
    counted: tuple[decks.Pile, Maneuver | None] | None = None
    #: What shapes have dealt each enemy so far, and the hexes under the latest one.
    damage: Counter[str] = field(default_factory=Counter)
    struck: frozenset[Hex] = frozenset()
    #: The statuses that this turn's plan was made against.
    assumed: Terms = ()
    #: The enemy that was last named as a target, and how this turn's latest attack went.
    foe: Enemy | None = None
    hit: Verdict[bool] | None = None
    #: What the latest play did on the board.
    event: rb.Event[Hex] | None = None


def start(setup: Entries, rulings: Rulings) -> rb.Moment[Position]:
    """The character at the centre, before any card is drawn."""
    deck = decks.deck_of(setup.get("deck"), rulings)
    with rb.at_line(setup.line_of("deck")):
        decks.draw_size(False, deck)
    enemies: list[Enemy] = []
    for name, given in setup.get("enemies", {}).items():
        place, avoidance, resist = given.get("at"), given.get("avoidance"), given.get("resist")
        if place and place in (CENTRE, *(enemy.at for enemy in enemies)):
            with rb.at_line(given.line_of("at")):
                raise BadInput(f"{name} cannot stand on {place}: someone is there already.")
        enemies.append(Enemy(name, place, avoidance, resist, _statuses(given)))
    weapon = setup.get("weapon", _ANY_WEAPON)
    actions = turn.Actions(**setup.get("actions", {}))
    scene = Scene(weapon, deck, actions, setup.get("skill", 0), enemies=tuple(enemies))
    maneuver = _maneuver(setup.get("maneuver", NO_MANEUVER), rulings)
    # The picture opens on whatever the first step is about.
    first = next(iter(setup["steps"]), Entries(0))
    position = Position(scene, maneuver, setup, first.get("read"), foe=next(iter(enemies), None))
    if "measure" in first:
        position = replace(position, measured=0)
    if "odds" in first:
        position = replace(position, counted=(deck, None))
    return rb.Moment("Before the draw" if "draw" in first else "At the start", position)


def play(position: Position, step: Entries, rulings: Rulings) -> Outcome[Position]:
    """Each play of a step is a moment."""
    fresh = replace(position, event=None, counted=None)
    return play_step(
        fresh, step, rulings, _PLAYS, lambda p, r: standing(p.scene, p.damage, r), "A pause"
    )


def _equip(position: Position, weapon: weapons.Weapon, rulings: Rulings) -> Outcome[Position]:
    found = weapons.potential(weapon)
    after = replace(position, scene=replace(position.scene, weapon=weapon))
    return shown(str(weapon), after, (found,), {"potential": found})


def _learn(position: Position, given: Entries, rulings: Rulings) -> Outcome[Position]:
    suit, rank = cards.SUITS[given["suit"]], given["rank"]
    ranks = position.setup.get("ranks", {}).get(suit, 0)
    opened = require(weapons.opens_rank(given["suit"], ranks, rank))
    title = f"Rank {rank} of the {capital(suit)} maneuver"
    return shown(title, position, (opened,), {"learned": restated(rank, opened)})


def _read(position: Position, terms: Terms, rulings: Rulings) -> Outcome[Position]:
    events, facts = tuple(meaning(term, rulings) for term in terms), of_reading(terms, rulings)
    return shown("In plain words", replace(position, reading=terms), events, facts)


def _measure(position: Position, given: str | Entries, rulings: Rulings) -> Outcome[Position]:
    if isinstance(given, Entries):
        hexes = given["hexes"]
    else:
        enemy = _enemy(position, given)
        if enemy.at is None:
            raise BadInput(f"{enemy.name} has no hex to measure to. Give them an 'at'.")
        hexes = position.scene.at.distance(enemy.at)
    needed, metres = weapons.range_needed(hexes, rulings), weapons.metres(hexes, rulings)
    facts: rb.Facts = {"range": needed, "hexes": restated(hexes, metres), "metres": metres}
    after = replace(position, measured=hexes)
    return shown(weapons.measured(hexes, rulings), after, (needed,), facts)


def _odds(position: Position, given: Entries, rulings: Rulings) -> Outcome[Position]:
    scene, maneuver = position.scene, _chosen(position, given, rulings)
    scene.allow(maneuver)
    worse, deck, facts = scene.disadvantage, scene.deck, rb.Facts()
    events: list[Verdict[object]] = [worse] if worse else []
    if "discards" in given:
        events.append(pile := decks.draw_pile(deck, given["discards"], rulings))
        deck = pile.value
    asked: dict[str, Any] = {"skill": scene.skill, "actions": scene.actions, "deck": deck}
    asked |= {"disadvantage": worse.value, "rulings": rulings, "target": _statuses(given)}
    if maneuver:
        facts["enhanced-odds"] = odds.enhanced_odds(maneuver.requirement, deck, worse.value)
    if "avoidance" in given:
        facts["hit-odds"] = odds.hit_odds(given["avoidance"], maneuver, **asked)
    if "resist" in given:
        if maneuver is None or "avoidance" not in given:
            raise BadInput("The odds against a resist need a maneuver and an avoidance too.")
        facts["status-odds"] = odds.status_odds(
            given["resist"], given["avoidance"], maneuver, **asked
        )
    if not facts:
        raise BadInput("Odds need a maneuver, an avoidance or both.")
    after = replace(position, counted=(deck, maneuver))
    title = "The cards that open the enhanced side"
    return shown(title, after, (*events, *facts.values()), facts | {"disadvantage": worse})


def _draw(
    position: Position, given: tuple[str, ...] | Entries, rulings: Rulings
) -> Outcome[Position]:
    scene, worse = position.scene, position.scene.disadvantage
    if isinstance(given, Entries):
        drew = scene.draw(dealing.deal(given["seed"], scene.deck, worse.value))
    else:
        drew = scene.draw(decks.cards_in(given, rulings))
    events = (worse, drew) if scene.weapon.range == "long" else (drew,)
    facts: rb.Facts = {
        "disadvantage": worse,
        "hand": restated(frozenset(drew.value.turn.hand), drew),
    }
    after = replace(position, scene=drew.value, struck=frozenset(), hit=None)
    return shown("The draw", after, events, facts)


def _assign(position: Position, given: Entries, rulings: Rulings) -> Outcome[Position]:
    card, maneuver = cards.playable(given["card"], rulings), _chosen(position, given, rulings)
    target = _enemy(position, given["target"]) if "target" in given else None
    assumed = target.statuses if target else ()
    scene = position.scene.assign(card, maneuver, given.get("side", ""), assumed, rulings)
    made = scene.planned
    events: list[Verdict[object]] = [made.side, made.left]
    if target:
        conditions = (term for term in made.terms if term.kind == "condition")
        events += [effects.holds(condition, target.statuses) for condition in conditions]
    if made.statuses:
        events.append(made.effect)
        events += [meaning(status, rulings) for status in made.statuses]
    title = f"{capital(card.named)} on the maneuver" if maneuver else "No maneuver"
    facts = forecast(made, target) if target else {}
    after = replace(position, scene=scene, assumed=assumed, foe=target or position.foe)
    return shown(title, after, events, facts)


def _step(position: Position, goals: tuple[Hex, ...], rulings: Rulings) -> Outcome[Position]:
    events, scene = [], position.scene
    for goal in goals:
        stepped = scene.step(goal, rulings)
        scene = stepped.value
        events.append(restated(goal, stepped))
    event = rb.Event(moves=[(position.scene.at, *goals)], beat=scene.at)
    after = replace(position, scene=scene, struck=frozenset(), event=event)
    return shown(counted(len(goals), "Free Step"), after, events)


def _attack(position: Position, name: str, rulings: Rulings) -> Outcome[Position]:
    enemy, made = _enemy(position, name), position.scene.planned
    if enemy.avoidance is None:
        raise BadInput(f"{enemy.name} has no Avoidance to attack against.")
    conditional = made.maneuver and any(t.needs for t in made.maneuver.side(made.side.value))
    if conditional and enemy.statuses != position.assumed:
        raise BadInput(f"This side has a condition: give {enemy.name} as the 'target' of 'assign'.")
    scene, hit = position.scene.attack(enemy, enemy.avoidance, rulings)
    events: list[Verdict[object]] = [made.accuracy, hit]
    facts: rb.Facts = {"hit": hit, "extra-damage": effects.extra_damage(made.terms, hit.value)}
    facts["avoidance"] = restated(enemy.avoidance, hit)
    if enemy.resist is not None:
        facts["resist"] = Verdict(enemy.resist, "M15", f"{enemy.name} has Resist {enemy.resist}.")
    for status in made.statuses if enemy.resist is not None else ():
        came = effects.fate(status, hit.value, made.effect.value, enemy.resist)
        facts[f"status.{status.name}.lands"] = restated(came.value == "counted", came)
        events.append(came)
    title = f"The attack {'hits' if hit else 'misses'} {enemy.name}"
    blow = rb.Blow(CHARACTER, enemy.name, "hit" if hit else "missed")
    event = rb.Event[Hex](blows=[blow], beat=scene.planned.left.value.attack)
    after = replace(position, scene=scene, foe=enemy, hit=hit, event=event)
    return shown(title, after, events, facts)


def _aim(position: Position, given: Entries, rulings: Rulings) -> Outcome[Position]:
    toward = given.get("toward", "N")
    covered = shapes.covers(given["shape"], toward, position.scene.at)
    struck = shapes.shape_damage(
        covered.value, position.scene.placed, given["damage"], given["deal"]
    )
    after = replace(position, damage=position.damage + Counter(struck.value), struck=covered.value)
    facts: rb.Facts = {"caught": restated(len(struck.value), struck)}
    facts["blow"] = restated(given["damage"], struck)
    return shown(f"The shape is aimed {WAYS[toward]}", after, (covered, struck), facts)


_PLAYS: dict[str, Play[Position]] = {
    "equip": _equip,
    "learn": _learn,
    "read": _read,
    "measure": _measure,
    "odds": _odds,
    "draw": _draw,
    "assign": _assign,
    "step": _step,
    "attack": _attack,
    "aim": _aim,
}


def _statuses(given: Entries) -> Terms:
    return tuple(status for entry in given.get("statuses", ()) for status in entry)


def _maneuver(given: str | Entries, rulings: Rulings) -> Maneuver | None:
    if not isinstance(given, Entries):
        return None if given == NO_MANEUVER else Maneuver.of(given, rulings)
    with rb.at_line(given.line_of("requirement")):
        lowest = cards.requirement_of(given["requirement"], given.get("suit", ""))
    title = given.get("title", UNTITLED)
    return Maneuver(title, given.get("basic", ()), lowest, given.get("enhanced", ()))


def _chosen(position: Position, given: Entries, rulings: Rulings) -> Maneuver | None:
    return _maneuver(given["maneuver"], rulings) if "maneuver" in given else position.maneuver


def _enemy(position: Position, name: str) -> Enemy:
    known = {enemy.name: enemy for enemy in position.scene.enemies}
    return known[choose(name, known, "enemy")]
