"""The position that a file's frames show: how it opens, and what each step makes of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Entries, Outcome, Rulings, Square
from rulebook_widgets.examples.script import Play, each, play_step, shown, under
from rulebook_widgets.rules.chances import percent
from rulebook_widgets.rules.naming import all_of, does, whom
from rulebook_widgets.rules.tactics import flanking, formations, movement, screening, trials, walls
from rulebook_widgets.rules.tactics.attacks import Attack
from rulebook_widgets.rules.tactics.battle import Battle, Fighter, Screen, able, muster
from rulebook_widgets.rules.tactics.blows import Blow, strike, strike_and_swap
from rulebook_widgets.rules.tactics.dice import Roll, Throw, throws
from rulebook_widgets.rules.tactics.mastery import Training, train
from rulebook_widgets.rules.tactics.movement import Move, Opening, Path
from rulebook_widgets.rules.tactics.shots import Shot, shoot
from rulebook_widgets.rules.tactics.table import titled
from rulebook_widgets.rules.verdict import Verdict, require, restated
from rulebook_widgets.rules.words import counted, fold

from .. import commentary
from .facts import blow_facts, check_claimed_names, fighter_facts, weighed

DEFAULT_CORNER = Square.parse("h8")
_IDLE = "Where everyone stands"
_ROLLED = ("rolled", "against")


@dataclass(frozen=True)
class Scene:
    """A battle, what the step has done in it so far, and the marks of one frame."""

    battle: Battle
    holding: Mapping[str, str]
    scenery: Mapping[Square, str]
    #: Who attacks whom in this step.
    targets: Mapping[str, str] = field(default_factory=dict)
    moves: tuple[Verdict[Move], ...] = ()
    #: The frame's number, so that a blow which looks like the last one still plays.
    beat: int = 0
    move: Move | None = None
    barred: tuple[Path, ...] = ()
    blow: Blow | None = None
    #: The faces of a blow's attack and defence, where the file gives them.
    throws: tuple[tuple[Throw, ...], ...] = ((), ())
    shot: tuple[str, str, Shot] | None = None
    remarks: tuple[tuple[str, str], ...] = ()

    @property
    def drawn(self) -> Battle:
        """The battle that the frame shows. A blow may fall before its target ends a move."""
        return self.blow.battle if self.blow else self.battle

    @property
    def openings(self) -> list[Opening]:
        """The Reprisal Attacks that this step has provoked."""
        return [opening for made in self.moves for opening in made.value.openings]

    def then(self, battle: Battle, *remarks: tuple[str, str]) -> "Scene":
        """The step's next frame, with nothing marked but `remarks`, each a name and a few words."""
        kept = self.holding, self.scenery, self.targets, self.moves
        return Scene(battle, *kept, beat=self.beat + 1, remarks=remarks)


def start(setup: Entries, rulings: Rulings) -> rb.Moment[Scene]:
    """The cast on the board, each with a training that the rules allow."""
    cast, events = setup["cast"], list[Verdict[object]]()
    battle = Battle((), setup.get("board", DEFAULT_CORNER))
    for name, given in cast.items():
        with rb.at_line(cast.line_of(name)):
            if fold(name) == "nobody" or "." in name:
                raise BadInput(f"{name!r} cannot be a name: no full stops, and not 'nobody'.")
            level = given.get("mastery", Training().level)
            learnt = train(level, given.get("formations", ()), given.get("screening", ()))
        with rb.at_line(given.line_of("at")):
            battle = muster((*battle.fighters, _fighter(name, given, learnt.value)), battle.corner)
        if learnt.value.choices:
            reason = f"{does(name, 'has')} {titled(level)} Tactics. {learnt.reason}"
            events.append(replace(learnt, reason=reason))
    holding = {name: given.get("holding", "") for name, given in cast.items()}
    scene = Scene(battle, holding, rb.by_place(setup.get("scenery", {})))
    return rb.Moment("How things stand", scene, tuple(events))


def _fighter(name: str, given: Entries, training: Training) -> Fighter:
    plain = ("phase", "speed", "reach", "perception", "intelligence", "resistance", "down")
    return Fighter(
        name,
        fold(given["side"]),
        given["at"],
        training,
        attack=_roll(given.get("attack")),
        defence=_roll(given.get("defence")),
        **{key: given[key] for key in plain if key in given},
    )


def _roll(given: Entries | None) -> Roll:
    if given is None:
        return Roll()
    dice: Roll = given["dice"]
    return replace(dice, bonus=dice.bonus + given.get("bonus", 0))


def play(scene: Scene, step: Entries, rulings: Rulings) -> Outcome[Scene]:
    """Declarations, moves, attacks, reprisals, falls, screens, shots, trials and weighings."""
    battle, attacking = scene.battle, step.get("attack", Entries(0))
    check_claimed_names(battle, step.get("expect", Entries(0)))
    targets = {}
    for name, given in attacking.items():
        with rb.at_line(attacking.line_of(name)):
            targets[battle[name].name] = battle[given["target"]].name
    opening = replace(scene.then(battle), targets=targets, moves=())
    played = play_step(opening, step, rulings, _PLAYS, _standing, _IDLE)
    moments, last = played.moments, played.moments[-1].position
    # A Reprisal Attack is drawn as its target leaves, so a step may not end on that frame.
    if last.drawn is not last.battle:
        moments += (rb.Moment(_IDLE, last.then(last.battle)),)
    return Outcome(moments, played.facts)


def attempt(scene: Scene, step: Entries) -> tuple[str, Scene]:
    """A refused step. If it is only a move, it shows where the mover tried to go."""
    moves = step["move"] if step.keys() & _PLAYS.keys() == {"move"} else {}
    barred = tuple((scene.battle[name].at, move["to"]) for name, move in moves.items())
    return "The rules do not allow it", replace(scene.then(scene.battle), barred=barred)


def _declare(scene: Scene, declared: Entries, rulings: Rulings) -> Outcome[Scene]:
    battle, events = formations.new_round(scene.battle), list[Verdict[object]]()
    for name, given in declared.items():
        stances = [given[key] for key in ("guard", "formation") if given.get(key)]
        with rb.at_line(declared.line_of(name)):
            made = formations.declare(battle, name, *stances, follow=given.get("follow", ""))
            events.append(commentary.stance_of(made.value, name))
            if "protect" in given:
                made = flanking.protect(made.value, name, given["protect"])
                events.append(made)
        battle = made.value
    for own in (battle[name] for name in declared):
        if own.follows:
            events.append(formations.acting_phase(battle, own.name))
        if own.stance == "skjaldborg":
            events.append(walls.wall(battle, own.name, rulings))
    said = [(own.name, titled(own.stance)) for own in battle.fighters if own.stance != "mutable"]
    title = f"{does(said[0][0], 'declares')} {said[0][1]}" if len(said) == 1 else "A round opens"
    return shown(title, scene.then(battle, *said), events)


def _move(name: str, scene: Scene, given: Entries, rulings: Rulings) -> Outcome[Scene]:
    stops, disengage = (*given.get("via", ()), given["to"]), given.get("disengage", False)
    made = movement.move(scene.battle, name, stops, disengage, rulings)
    moment = _moved(does(name, "disengages" if disengage else "moves"), scene, made, rulings)
    safer: Verdict[Path] = restated((), made)
    if made.value.openings:
        safer = commentary.safer_way(scene.battle, name, stops, rulings)
    if safer:
        moment = replace(moment, events=(*moment.events, safer))
    facts: rb.Facts = {"cost": restated(made.value.cost, made), "safer-via": safer}
    if (speed := scene.battle[name].speed) is not None:
        near = len(commentary.within_speed(scene.battle, name, rulings))
        reason = f"A speed of {speed} could take {whom(name)} to {counted(near, 'square')}."
        facts["speed"] = Verdict(speed, "T16", reason)
        facts["squares-in-speed"] = Verdict(near, "T16", reason)
    return Outcome((moment,), facts)


def _attack(name: str, scene: Scene, given: Entries, rulings: Rulings) -> Outcome[Scene]:
    attack = _announced(name, scene, given)
    if attack.swap_before and attack.swap_after:
        raise BadInput("An attack has 'swap-before' or 'swap-after', not both.")
    moments, facts = list[rb.Moment[Scene]](), rb.Facts()
    for made in strike_and_swap(scene.battle, attack, rulings):
        if isinstance(made, Blow):
            title = f"{does(name, 'attacks')} {whom(attack.target)}"
            moments.append(_struck(title, scene, made, given, rulings))
            facts = under("attack", blow_facts(made, rulings))
        else:
            title = f"{all_of(made.value.paths, starts=True)} swap"
            moments.append(_moved(title, scene, made, rulings))
        scene = moments[-1].position
    return Outcome(tuple(moments), facts)


def _reprisal(name: str, scene: Scene, given: Entries, rulings: Rulings) -> Outcome[Scene]:
    attack = replace(_announced(name, scene, given), kind="reprisal")
    opening = movement.opening_for(scene.openings, name, attack.target)
    blow = strike(opening.battle, attack, rulings)
    title = f"{does(name, 'strikes')} as {does(whom(attack.target), 'leaves')}"
    moment = _struck(title, scene, blow, given, rulings)
    return Outcome((moment,), under("reprisal", blow_facts(blow, rulings)))


def _down(scene: Scene, names: tuple[str, ...], rulings: Rulings) -> Outcome[Scene]:
    moments = []
    for typed in names:
        name, fallen = scene.battle[typed].name, movement.fall(scene.battle, typed, rulings)
        said = Verdict(True, "T13", f"{does(name, 'is')} down, and can threaten nobody.")
        changes = commentary.wall_changes(scene.battle, fallen.after, rulings)
        events = (said, *changes, *fallen.events)
        scene = scene.then(fallen.after)
        moments.append(rb.Moment(f"{does(name, 'goes')} down", scene, events))
    return Outcome(tuple(moments), {})


def _screen(name: str, scene: Scene, given: Entries | str, rulings: Rulings) -> Outcome[Scene]:
    if isinstance(given, str):
        title, made = f"{does(name, 'stops')} screening", screening.end_screen(scene.battle, name)
    else:
        movers = [mover for moved in scene.moves for mover in moved.value.paths]
        made = screening.start_screen(scene.battle, name, Screen(**given), movers, rulings)
        title = f"{does(name, 'screens')} {whom(scene.battle[given['ally']].name)}"
    return shown(title, scene.then(made.value), (made,))


def _shoot(name: str, scene: Scene, given: Entries, rulings: Rulings) -> Outcome[Scene]:
    battle, mark, distance = scene.battle, scene.battle[given["target"]], given.get("range", "near")
    shot, dc = shoot(battle, name, mark.name, distance, given.get("weapon", "bow"), rulings)
    facts: rb.Facts = {f"shot.{key}": restated(n, shot) for key, n in shot.value._asdict().items()}
    drawn = replace(scene.then(battle), shot=(name, mark.name, shot.value))
    title = f"{does(name, 'shoots')} at {whom(mark.name)}"
    return shown(title, drawn, (shot,), facts | {"shot.dc": dc})


def _resist(name: str, scene: Scene, given: Entries, rulings: Rulings) -> Outcome[Scene]:
    level, source = scene.battle[name].training.level, given["source"]
    tier, dc, bonus = given["tier"], given["dc"], given.get("bonus", 0)
    allowed = trials.may_substitute(level, source)
    attribute = trials.trial_odds(tier, dc, None, bonus)
    found: rb.Facts = {"allowed": allowed, "attribute": attribute, "dc": restated(dc, attribute)}
    found["attribute-dice"] = restated(trials.trial_roll(tier, None, bonus), attribute)
    found["better"] = trials.better_roll(level, source, tier, dc, bonus)
    events: list[Verdict[object]] = [allowed, attribute]
    if allowed:
        found["tactics"] = trials.trial_odds(tier, dc, level, bonus)
        found["tactics-dice"] = restated(trials.trial_roll(tier, level, bonus), found["tactics"])
        events += (found["tactics"], found["better"])
    drawn = scene.then(scene.battle, (name, f"best roll: {found['better'].value}"))
    return shown(f"{does(name, 'resists')} a condition", drawn, events, under("resist", found))


def _siege(task: str, name: str, scene: Scene, given: Entries, rulings: Rulings) -> Outcome[Scene]:
    own, hardness = scene.battle[name], given["hardness"]
    require(able(own))
    attempt = trials.breaking if task == "break" else trials.bracing
    level, tier, bonus = own.training.level, own.tier("intelligence"), given.get("bonus", 0)
    trial = attempt(level, tier, hardness, bonus, rulings)
    title = f"{does(name, 'tries')} to {task} something {titled(hardness)}"
    steps = trials.structures(rulings)
    met = steps[hardness] if task == "break" else trials.braced(hardness, rulings)
    facts: rb.Facts = {f"structure.{key}": restated(n, trial) for key, n in met._asdict().items()}
    facts["structure.dice"] = restated(trials.trial_roll(tier, level, bonus), trial)
    drawn = scene.then(scene.battle, (name, f"{percent(trial.value)} to {task}"))
    return shown(title, drawn, (trial,), {task: trial, **facts})


def _weigh(name: str, scene: Scene, given: Entries, rulings: Rulings) -> Outcome[Scene]:
    found = weighed(scene.battle, name, given, rulings)
    events = (found[key] for key in ("usable", "best") if key in found)
    title = f"{does(name, 'weighs')} each declaration"
    return shown(title, scene.then(scene.battle), events, under("weigh", found))


def _announced(name: str, scene: Scene, given: Entries) -> Attack:
    """The attack that is written. Each of its keys but one is a field of `Attack`."""
    fields = {key.replace("-", "_"): value for key, value in given.items()}
    fields |= {key: sum(faces) for key in _ROLLED if (faces := _faces(given, key))}
    fields["kind"] = "counterattack" if fields.pop("counterattack", False) else "ordinary"
    fields["target"] = target = scene.battle[given["target"]].name
    alongside = tuple(other for other, theirs in scene.targets.items() if theirs == target)
    return Attack(name, alongside=alongside, **fields)


def _moved(title: str, scene: Scene, made: Verdict[Move], rulings: Rulings) -> rb.Moment[Scene]:
    move = made.value
    changes = commentary.wall_changes(scene.battle, move.after, rulings)
    after = replace(scene.then(move.after), moves=(*scene.moves, made), move=move)
    return rb.Moment(title, after, (made, *changes, *move.events))


def _struck(
    title: str, scene: Scene, blow: Blow, given: Entries, rulings: Rulings
) -> rb.Moment[Scene]:
    if blow.parry.value is None and blow.attack.against is not None:
        raise BadInput(f"{blow.parry.reason} Leave out 'against'.")
    if blow.parry.value and (blow.attack.rolled is None) != (blow.attack.against is None):
        raise BadInput(
            "Give both 'rolled' and 'against', or neither. With no defence, add 'defended: false'."
        )
    rolls = zip(_ROLLED, (blow.roll.value, blow.parry.value or Roll()), strict=True)
    thrown = tuple(_thrown(roll, _faces(given, key), key) for key, roll in rolls)
    after = replace(scene.then(scene.battle), blow=blow, throws=thrown)
    return rb.Moment(title, after, tuple(commentary.blow_events(blow, rulings)))


def _faces(given: Entries, key: str) -> tuple[int, ...]:
    """The faces that are listed under a key. A total has none."""
    return given[key] if isinstance(given.get(key), tuple) else ()


def _thrown(roll: Roll, faces: tuple[int, ...], key: str) -> tuple[Throw, ...]:
    """The throws that gave some faces, which must be ones that the roll could give."""
    left = iter(faces)
    thrown = tuple(throws(roll, lambda sides: next(left, 1))) if faces else ()
    if len(thrown) != len(faces) or any(each.face > each.sides for each in thrown):
        raise BadInput(
            f"The faces under {key!r} do not fit {roll}. Give one for each die, the largest die "
            "first, and one more straight after each face that explodes."
        )
    return thrown


def _standing(scene: Scene, rulings: Rulings) -> Iterator[tuple[str, Verdict[object]]]:
    """The facts of each fighter, and whom the step's movers provoked."""
    for own in scene.battle.fighters:
        yield from under(own.name, fighter_facts(scene.battle, own, rulings)).items()
    for made in scene.moves:
        for mover in made.value.paths:
            provoked = frozenset(o.enemy for o in scene.openings if o.mover == mover)
            yield f"{mover}.provokes", restated(provoked, made)


def _named(scene: Scene, typed: str) -> str:
    return scene.battle[typed].name


_PLAYS: dict[str, Play[Scene]] = {
    "declare": _declare,
    "move": each(_named, _move),
    "attack": each(_named, _attack),
    "reprisal": each(_named, _reprisal),
    "down": _down,
    "screen": each(_named, _screen),
    "shoot": each(_named, _shoot),
    "resist": each(_named, _resist),
    "break": each(_named, partial(_siege, "break")),
    "brace": each(_named, partial(_siege, "brace")),
    "weigh": each(_named, _weigh),
}
