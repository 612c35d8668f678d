"""Keep Astrid standing: the game that ends Part II's lesson. Its numbers are the book's own."""

from dataclasses import dataclass, field, replace
from random import Random

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, classes, h
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.naming import YOU, does, whom, whose
from rulebook_widgets.rules.rulings import DEFAULT, Rulings
from rulebook_widgets.rules.tactics import blows, dice, flanking, formations, movement, walls
from rulebook_widgets.rules.tactics.attacks import Attack
from rulebook_widgets.rules.tactics.battle import Battle, Fighter, muster
from rulebook_widgets.rules.tactics.mastery import train
from rulebook_widgets.rules.tactics.movement import Move, Opening
from rulebook_widgets.rules.tactics.table import FORMATIONS, GUARDS, PHASES, titled
from rulebook_widgets.rules.verdict import Verdict
from rulebook_widgets.rules.words import capital, choose, counted

from . import commentary, picture
from .drawing.sketch import SAMPLES, Sketch
from .files.plays import Scene

ROUNDS, SPEED, WARD, FRIEND = 5, 3, "Astrid", "Bjorn"
NEXT, WAIT = "next", "wait"
#: The damage that brings each fighter down.
HEALTH = {WARD: 27, FRIEND: 15, YOU: 15, "Raider": 24, "Thrall": 24, "Wolf": 24}


def _ready(name: str, side: str, at: str, phase: str, attack: str, defence: str) -> Fighter:
    known = train("grand-master" if name == YOU else "unskilled").value
    strikes, guards = dice.read(attack) if attack else dice.Roll(), dice.read(defence)
    return Fighter(
        name, side, Square.parse(at), known, phase, SPEED, attack=strikes, defence=guards
    )


FIELD = muster(
    (
        _ready(WARD, "yours", "b2", "slow", "", "d2 + 1"),
        _ready(FRIEND, "yours", "a4", "fast", "d6 + d4", "d6 + 2"),
        _ready(YOU, "yours", "c2", "slow", "d8 + d6", "d6 + 2"),
        _ready("Raider", "theirs", "f1", "moderate", "d3 + 2", "d6 + 2"),
        _ready("Thrall", "theirs", "f3", "moderate", "d3 + 2", "d6 + 2"),
        _ready("Wolf", "theirs", "f4", "moderate", "d3 + 2", "d6 + 2"),
    ),
    Square.parse("f4"),
)


@dataclass(frozen=True)
class Position:
    """A position. With nobody left in the `queue` and nothing `due`, a round is about to open."""

    seed: int
    #: The last thing that happened. It is only shown, so it is no part of the position.
    scene: Scene = field(compare=False)
    events: tuple[Verdict[object], ...] = field(default=(), compare=False)
    battle: Battle = FIELD
    round: int = 0
    beat: int = 0
    #: Those who have yet to finish their turn, in order.
    queue: tuple[str, ...] = ()
    #: What must happen first: a swap with the ally of that name, or a Reprisal Attack.
    due: tuple[str | Opening, ...] = ()
    #: This round's attacks, and every blow's target and damage.
    attacks: tuple[Attack, ...] = ()
    wounds: tuple[tuple[str, int], ...] = ()
    #: For each attack on Astrid, whether she was in a shield wall.
    walled: tuple[bool, ...] = ()

    def health(self, name: str) -> int:
        """How much more damage brings a fighter down."""
        return max(HEALTH[name] - sum(dealt for who, dealt in self.wounds if who == name), 0)

    @property
    def yours(self) -> str:
        """The fighter whom the reader is to move now, if any."""
        waiting = self.queue and not self.due and self.battle[self.queue[0]].side == "yours"
        return self.queue[0] if waiting else ""


def _ap(battle: Battle, name: str) -> int:
    return 0 if battle[name].down else movement.ap_left(battle, name).value


def _targets(battle: Battle, name: str) -> list[str]:
    return [e.name for e in battle.enemies(name) if battle[name].threatens(e.at) and not e.down]


def _choices(now: Position) -> dict[str, str]:
    """The moves that have buttons: a declaration, an attack, or going on to the next event."""
    battle, name = now.battle, now.yours
    if not (now.queue or now.due):
        stances = {key: f.english for key, f in FORMATIONS.items()}
        if battle[FRIEND] not in formations.leaders(battle, YOU):
            del stances["svinfylking"]
        stances |= {guard: f"{titled(guard)} guard" for guard in GUARDS}
        return {**({} if battle[YOU].down else stances), "mutable": "Declare nothing"}
    if not name:
        return {NEXT: "Play it out" if now.due else f"Let the {now.queue[0].lower()} act"}
    offered, swaps = {}, battle[name].stance == "fylking"
    for target in _targets(battle, name):
        offered[target] = f"Attack {target} ({now.health(target)} health)"
        for ally in movement.swap_partners(battle, name) if swaps else ():
            offered[f"{target} {ally.name}"] = f"Attack {target}, and swap with {ally.name}"
    return offered | {WAIT: "End the turn"}


def squares(now: Position) -> list[Square]:
    """Where the reader's fighter may move now."""
    return commentary.within_speed(now.battle, now.yours) if now.yours else []


def _play(now: Position, move: str, rulings: Rulings) -> Position:
    """Make one move, and pass over whoever can then do nothing."""
    move = choose(move, [*_choices(now), *map(str, squares(now))], "move")
    now = _step(replace(now, beat=now.beat + 1), move)
    battle = now.battle
    due = (d for d in now.due if isinstance(d, str) or _may_reprise(battle, d))
    queue = (name for name in now.queue if _ap(battle, name))
    return replace(now, due=tuple(due), queue=tuple(queue))


def _may_reprise(battle: Battle, opening: Opening) -> bool:
    armed = battle[opening.enemy].attack.dice and _ap(battle, opening.enemy)
    return bool(armed) and not battle[opening.mover].down


def _step(now: Position, move: str) -> Position:
    if now.due:
        first, now = now.due[0], replace(now, due=now.due[1:])
        if isinstance(first, str):
            return _moved(now, movement.swap(now.battle, YOU, first))
        # The blow falls where the mover stood as they left.
        then = (replace(now.battle[f.name], at=f.at) for f in first.battle.fighters)
        return _strike(now, Attack(first.enemy, first.mover, "reprisal"), now.battle.put(*then))
    if not now.queue:
        return _declare(now, move)
    name, done = now.queue[0], replace(now, queue=now.queue[1:])
    move = _orders(now.battle, name) if move == NEXT else move
    if move == WAIT:
        kept = movement.ap_left(now.battle, name)
        return _shown(done, now.battle, replace(kept, reason=f"The turn ends. {kept.reason}"))
    target, _, ally = move.partition(" ")
    if target not in HEALTH:
        paid = movement.spend_ap(now.battle, name)
        return _moved(now, movement.move(paid, name, [Square.parse(move)]))
    others = tuple(attack.attacker for attack in now.attacks if attack.target == target)
    attack = Attack(name, target, alongside=others, swap_after=ally)
    return _strike(replace(done, due=(ally,) if ally else ()), attack, now.battle)


def _orders(battle: Battle, name: str) -> str:
    """A raider's move, as the game's `orders` describe it."""
    here, goal, near = battle[name].at, battle[WARD].at, _targets(battle, name)
    if WARD in near:
        return WARD
    to = min((here, *commentary.within_speed(battle, name)), key=goal.distance)
    return str(to) if to != here else next(iter(near), WAIT)


def _declare(now: Position, stance: str) -> Position:
    battle = formations.new_round(now.battle)
    if not battle[YOU].down:
        follow = FRIEND if stance == "svinfylking" else ""
        battle = formations.declare(battle, YOU, stance, follow=follow).value
        if battle[WARD] in battle.beside(YOU):
            battle = flanking.protect(battle, YOU, WARD).value
    phases = {name: formations.acting_phase(battle, name).value for name in HEALTH if name != WARD}
    queue = tuple(sorted(phases, key=lambda name: PHASES.index(phases[name])))
    said = walls.wall(battle, YOU) if stance == "skjaldborg" else commentary.stance_of(battle, YOU)
    return _shown(replace(now, round=now.round + 1, queue=queue, attacks=()), battle, said)


def _moved(now: Position, made: Verdict[Move]) -> Position:
    move = made.value
    changes = commentary.wall_changes(now.battle, move.after)
    shown = _shown(now, move.after, made, *changes)
    return replace(shown, scene=replace(shown.scene, move=move), due=(*now.due, *move.openings))


def _strike(now: Position, attack: Attack, where: Battle) -> Position:
    """Roll a blow. Whoever has AP left defends."""
    name, target = attack.attacker, attack.target
    battle = movement.spend_ap(now.battle, name)
    attack = replace(attack, defended=_ap(battle, target) > 0)
    if attack.defended:
        battle = movement.spend_ap(battle, target)
    planned, luck = blows.strike(where, attack), Random(now.seed * 1000 + now.beat).random
    rolls = planned.roll.value, planned.parry.value or dice.Roll()
    throws = tuple(tuple(dice.throws(r, lambda sides: int(luck() * sides) + 1)) for r in rolls)
    rolled, against = (sum(each.face for each in thrown) for thrown in throws)
    blow = blows.strike(where, replace(attack, rolled=rolled, against=against))
    wounds = (*now.wounds, (target, blow.damage.value or 0))
    now = replace(now, wounds=wounds, attacks=(*now.attacks, attack))
    if target == WARD:
        now = replace(now, walled=(*now.walled, bool(walls.wall_resistance(where, WARD))))
    verb = does(name, "attacks")
    if attack.kind == "reprisal":
        verb = f"{does(name, 'makes')} a Reprisal Attack on"
    said = f"{verb} {whom(target)}. {blow.damage.reason}"
    if not now.health(target):
        battle, said = movement.fall(battle, target).after, f"{said} {does(target, 'goes')} down."
    shown = _shown(now, battle, blow.roll, blow.parry, replace(blow.damage, reason=said))
    return replace(shown, scene=replace(shown.scene, blow=blow, throws=throws))


def _shown(now: Position, battle: Battle, *events: Verdict[object]) -> Position:
    return replace(now, battle=battle, scene=now.scene.then(battle), events=events)


def _judge(now: Position, rulings: Rulings) -> Verdict[bool] | None:
    """You lose when Astrid falls, and win when the raiders do or the last round ends."""
    attacks, walled = counted(len(now.walled), "attack"), sum(now.walled) or "none"
    wall = f"She faced {attacks}, and was in a shield wall for {walled} of them."
    if now.battle[WARD].down:
        return Verdict(False, "T14", f"Astrid fell in round {now.round}. {wall}")
    routed = all(enemy.down for enemy in now.battle.enemies(YOU))
    if routed or (now.round == ROUNDS and not (now.queue or now.due)):
        return Verdict(True, "T14", f"Astrid stands, with {now.health(WARD)} health. {wall}")
    return None


def _prompt(now: Position) -> tuple[str, tuple[Verdict[object], ...]]:
    if name := now.yours:
        return f"{capital(whose(name))} turn: tap a square or attack", now.events
    if now.due:
        coming = "The swap" if isinstance(now.due[0], str) else "A Reprisal Attack"
        return f"{coming} comes next", now.events
    if now.queue:
        return f"{now.queue[0]} acts next", now.events
    dots = Verdict(True, "T11", "The dots on a token are its action points (AP).")
    return "What do you declare?", now.events or (dots,)


def _score(now: Position) -> dict[str, str]:
    opening = not (now.queue or now.due or _judge(now, DEFAULT) is not None)
    health = {f"{capital(whose(n))} health": str(now.health(n)) for n in (WARD, YOU, FRIEND)}
    return {"Round": f"{now.round + opening} of {ROUNDS}", **health}


def _picture(now: Position, rulings: Rulings) -> Child:
    """The last event, with a pip on each token for each AP that it has left."""
    sketch, full = picture.sketched(now.scene, now.battle, rulings), _ap(FIELD, YOU)
    for name in (f.name for f in now.battle.fighters if not f.down):
        left = _ap(now.battle, name)
        sketch.mark(name, f"{now.health(name)} health, {left} AP", progress=(left, full))
    if not now.scene.blow:
        sketch.remarks.clear()
    open_to = squares(now) if _judge(now, DEFAULT) is None else []
    for square in sketch.board.squares:
        cell = sketch.cells.get(square, rb.Cell())
        tone = f"{cell.tone} option" if square in open_to else cell.tone
        sketch.cells[square] = replace(cell, tone=tone, tappable=square in open_to)
    # Keep room for the dice while the raiders act, so that the button stays in its place.
    room = classes(tc_room=NEXT in _choices(now))
    rolls = h("div", picture.rolls(now.scene, rulings), class_=room)
    return sketch.draw(tap=rb.ANSWER, beat=now.beat), rolls


def sheet() -> Markup:
    """The game on paper."""
    cards = []
    for own in FIELD.fighters:
        lines = {
            "Phase": titled(own.phase),
            "Speed": str(own.speed) if own.attack.dice else "cannot walk",
            "Attack": own.attack.written if own.attack.dice else "cannot attack",
            "Defence": own.defence.written,
            f"Health {HEALTH[own.name]}": "○ " * HEALTH[own.name],
        }
        cards.append(rb.card(own.name, rb.labelled(lines)))
    return PUZZLE.sheet(Sketch(FIELD).draw(), cards)


PUZZLE = rb.Puzzle[Position](
    rb.GAME,
    "Keep Astrid standing",
    f"Astrid is too hurt to walk or attack. Keep her standing for {ROUNDS} rounds. You know every "
    "formation, and you also play Bjorn.",
    "Slow the raiders down while they are still far off. When they arrive, you will want both of "
    "your allies beside you.",
    _picture,
    _judge,
    _choices,
    start=lambda seed, rulings: Position(seed, Scene(FIELD, SAMPLES, {})),
    play=_play,
    orders=(
        "The raiders act in the Moderate phase, after Bjorn (Fast) and before you (Slow).",
        "A raider who is next to Astrid attacks her. Any other moves as near to her as it can, or "
        "attacks whoever is in the way.",
        "On both sides, an attack ends a fighter's turn. Anyone with AP left always defends, and "
        "always makes a Reprisal Attack.",
        "Your Formation Fighting protects Astrid if she is beside you as the round starts.",
    ),
    score=_score,
    prompt=_prompt,
)
