"""The legal choices at a call, and the ways to a square or a zone."""

from collections.abc import Iterator, Sequence

from ..errors import IllegalPlay
from ..grid import Direction, Square
from ..inputs import evolve
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, joined
from .blows import attacks_due
from .calls import ACTS, MOVES, act_call, size_of
from .facing import zone_of
from .fight import Fight
from .fighter import Fighter
from .inputs import Name, Speed, Zone
from .movement import Fare, Path, in_the_way, move_cost, path_of, pool
from .plays import Attack, Chase, Defend, Forfeit, Move, Play, Plays, Turn, Wait
from .roster import open_fight
from .round import answer, call_for


def choices(fight: Fight, name: Name, said: Plays = ()) -> Iterator[Play]:
    """What a fighter may answer to the current call, given what others have `said` at it.

    Silence is always legal. So are some plays that are left out as endless or idle: a spell (see
    `may_cast`), a detour, paying AP by choice, and a defence with no attack to answer.
    """
    fighter = fight[name]
    if fighter.down:
        return iter(())
    if fight.call in MOVES:
        return _moves(fight, fighter, said)
    if fight.call == "turn":
        return (Turn(fighter.name, facing) for facing in Direction)
    if fight.call in ACTS:
        return _attacks(fight, fighter)
    if fight.call == "defence":
        return (play for play in _at_the_defence_call(fight, fighter) if legal(fight, play))
    return iter(())


def may_cast(fight: Fight, name: str) -> bool:
    """Whether a fighter may start a spell at this call, if need be by forfeiting."""
    fighter = fight[name]
    free = fighter.action is None or fight.call == ACTS[-1]
    return fight.call in ACTS and bool(fighter.ap) and not fighter.now.acted and free


def routes(fight: Fight, name: str, said: Sequence[Play] = ()) -> dict[Square, list[Move]]:
    """The squares whose shortest open path has this call's length, each with every such path.

    The path that takes its diagonals first leads each list.
    """
    fighter = fight[name]
    moving = {fight[play.who].name for play in said if isinstance(play, Move)}
    seen = {fighter.at}
    ends: dict[Square, list[Path]] = {fighter.at: [()]}
    for _ in range(size_of(fight.call)):
        reached: dict[Square, list[Path]] = {}
        for here, paths in ends.items():
            if not in_the_way(fight, fighter, here, moving, last=False):
                for square in here.neighbours():
                    if square not in seen and square.within(fight.corner.x, fight.corner.y):
                        reached.setdefault(square, []).extend((*p, square) for p in paths)
        seen |= reached.keys()
        ends = reached
    found = {}
    for goal, paths in ends.items():
        if not in_the_way(fight, fighter, goal, moving, last=True):
            plain = Move(fighter.name, goal)
            usual = path_of(fighter.at, plain)[1:]
            named = [Move(fighter.name, goal, path[:-1]) for path in paths if path != usual]
            found[goal] = [plain, *named] if usual in paths else named
    return found


def swaps(fight: Fight, name: str, said: Sequence[Play]) -> Iterator[tuple[Move, Move]]:
    """The pairs of moves by which a fighter can change places with an ally at this call."""
    fighter, spoken = fight[name], {fight[play.who].name for play in said}
    for ally in fight.standing.values():
        if ally is not fighter and fighter.allied(ally) and ally.name not in spoken:
            pair = Move(fighter.name, ally.at), Move(ally.name, fighter.at)
            if call_for(fight, pair[0]) == fight.call and legal(fight, *said, *pair):
                yield pair


def way_round(zone: Zone, speed: Speed, rulings: Rulings = DEFAULT) -> Verdict[Fare | None]:
    """What it costs, with a full FM pool, to get from straight ahead of an enemy into a zone."""
    enemy = Fighter("Enemy", Square(3, 3), Direction.N)
    mover = Fighter("Mover", enemy.at.step(enemy.facing), Direction.S, speed)
    if zone == zone_of(mover.at, enemy.at, enemy.facing).value:
        return Verdict(Fare(0, 0), "F5", "An attacker who is straight ahead need not move.")
    goals = {
        at for at in enemy.at.neighbours() if zone_of(at, enemy.at, enemy.facing).value == zone
    }
    fight = open_fight((mover, enemy))
    call = next(c for c in MOVES if goals & routes(evolve(fight, call=c), mover.name).keys())
    fm = pool(speed, rulings)
    cost = move_cost(size_of(call), fm.value, False, rulings)
    way = Verdict(None, "R17", "An attacker who starts straight ahead must go round.")
    return joined(cost.value, (way, cost, fm), cost.rule)


def _moves(fight: Fight, fighter: Fighter, said: Sequence[Play]) -> Iterator[Play]:
    squares = size_of(fight.call)
    if fighter.now.moved or not move_cost(squares, fighter.fm, False, fight.rulings):
        return
    yield from (Chase(fighter.name, quarry, squares) for quarry in _others(fight, fighter))
    for ways in routes(fight, fighter.name, said).values():
        yield from ways


def _attacks(fight: Fight, fighter: Fighter) -> Iterator[Play]:
    if fighter.wielded is None or act_call(fighter.wielded.ap) != fight.call:
        return
    forfeit = fighter.action is not None
    attacks = [Attack(fighter.name, target, forfeit=forfeit) for target in _others(fight, fighter)]
    # Any target will do, so one attack is legal if and only if all are.
    if attacks and legal(fight, attacks[0]):
        yield from attacks


def _others(fight: Fight, fighter: Fighter) -> list[str]:
    return [other.name for other in fight.standing.values() if other is not fighter]


def _at_the_defence_call(fight: Fight, fighter: Fighter) -> Iterator[Play]:
    """What might be said once all attacks are heard."""
    for attacker, action in attacks_due(fight):
        if action.target == fighter.name:
            yield Defend(fighter.name, attacker.name)
            if fighter.action:
                yield Defend(fighter.name, attacker.name, forfeit=True)
    if fighter.action:
        yield Forfeit(fighter.name)
        if fighter.ap:
            yield Wait(fighter.name)


def legal(fight: Fight, *plays: Play) -> bool:
    """Whether the rules allow these answers to the current call."""
    try:
        answer(fight, plays)
    except IllegalPlay:
        return False
    return True
