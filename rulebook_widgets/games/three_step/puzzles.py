"""Part I's puzzles, easiest first. Each answer is played through the round's own calls."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Markup, join
from rulebook_widgets.rules.errors import IllegalPlay
from rulebook_widgets.rules.grid import Direction, Square
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.three_step import facing, gear, hits
from rulebook_widgets.rules.three_step.calls import MOVES, STEPS
from rulebook_widgets.rules.three_step.fight import Event, Fight
from rulebook_widgets.rules.three_step.fighter import Fighter
from rulebook_widgets.rules.three_step.options import routes
from rulebook_widgets.rules.three_step.plays import Attack, Chase, Defend, Move, Play, Turn
from rulebook_widgets.rules.three_step.roster import open_fight
from rulebook_widgets.rules.three_step.round import answer, open_step, play_step
from rulebook_widgets.rules.verdict import Verdict
from rulebook_widgets.rules.words import choose, signed, whole

from . import short_game
from .drawing.arena import arena
from .drawing.tally import roster

_DICE = 4


def _fighter(name: str, at: str, looks: str, weapon: str = "dagger", side: str = "") -> Fighter:
    return Fighter(name, Square(at), Direction.parse(looks), weapon=weapon, side=side)


def _steps(fight: Fight, *steps: Sequence[Play]) -> Fight:
    """The fight after some steps, with the events of all of them."""
    events: tuple[Event, ...] = ()
    for plays in steps:
        fight = play_step(fight, plays)
        events += fight.events
    return replace(fight, events=events)


def _going(fight: Fight, name: str, goal: str) -> Move:
    """A move to a square, round any enemy if there is a way."""
    square, at_call = Square.parse(goal), open_step(fight)
    for _ in MOVES:
        if ways := routes(at_call, name).get(square):
            return ways[0]
        at_call = answer(at_call)
    return Move(name, square)


def _told(solved: bool, fight: Fight, *rules: str) -> Verdict[bool]:
    """A judgement, explained by the last event that each of some rules decided."""
    events = list({event.rule: event for event in fight.events if event.rule in rules}.values())
    reason = " ".join(event.reason for event in events)
    return Verdict(solved, events[-1].rule, reason, tuple(event.rule for event in events))


_SERGEANT = _fighter("Sergeant", "d4", "NE", "longsword")


def _behind(moves: rb.Moves) -> Fight:
    fight = open_fight((_fighter("Tilly", "e2", "N"), _SERGEANT))
    plays = [_going(fight, "Tilly", move) for move in moves]
    return _steps(fight, [*plays, Attack("Tilly", "Sergeant")]) if moves else fight


def _judge_behind(fight: Fight) -> Verdict[bool]:
    if not fight.blows:
        return _told(False, fight, "R6")
    bonus = fight.blows[0].bonus
    return Verdict(bonus.value == facing.zone_bonus("behind"), bonus.rule, bonus.reason)


def _swing(moves: rb.Moves) -> Fight:
    fight = open_fight((_fighter("Tharis", "c4", "E", "longsword"), _fighter("Enemy", "d4", "W")))
    if not moves:
        return fight
    first = whole(moves[0], "the step", 1, STEPS)
    swing = [Attack("Tharis", "Enemy")]
    return _steps(fight, *(swing if step == first else [] for step in range(1, STEPS + 1)))


def _judge_swing(fight: Fight) -> Verdict[bool]:
    if not fight["Enemy"].unknown_blows and not fight["Enemy"].damage:
        return _told(False, fight, "R9")
    if fight.blows:
        return Verdict(
            True, "R9", "He finishes paying in the round's last step, just in time.", ("R6",)
        )
    return Verdict(False, "R6", "His attack lands early, so he could have waited longer.")


_RING = (("Ada", "c5"), ("Bo", "e4"), ("Cy", "d3"), ("Eli", "e3"))


def _ringed(moves: rb.Moves) -> Fight:
    ring = [_fighter(name, at, "N", side="ring") for name, at in _RING]
    you = _fighter("You", "d4", moves[0] if moves else "NW")
    turned = [replace(f, facing=facing.facing_after_attack(f.at, you.at).value) for f in ring]
    attacks = [Attack(fighter.name, "You") for fighter in ring]
    fight = open_fight((you, *turned))
    return replace(fight, blows=play_step(fight, attacks).blows) if moves else fight


def _judge_ringed(fight: Fight) -> Verdict[bool]:
    ring, way = [Square(at) for _, at in _RING], fight["You"].facing
    total = facing.total_bonus(ring, Square("d4"), way)
    solved = way.name in facing.least_bad_facings(ring, Square("d4")).value
    ending = "No facing gives them less." if solved else "Another facing gives them less."
    return Verdict(solved, total.rule, f"{total.reason} {ending}", ("F4",))


def _pincer(moves: rb.Moves) -> Fight:
    tilly = _fighter("Tilly", "f3", "W", side="party")
    fight = open_fight((_fighter("Bran", "c5", "SE", side="party"), tilly, _SERGEANT))
    if not moves:
        return fight
    goal = Square.parse(moves[0])
    near = [
        at
        for at in sorted({fight["Bran"].at, goal} - {_SERGEANT.at})
        if hits.in_reach(at, _SERGEANT.at, gear.weapon("dagger").reach)
    ]
    best = Direction.parse(facing.least_bad_facings(near, _SERGEANT.at).value[0])
    attacks = [Attack(name, "Sergeant") for name in ("Bran", "Tilly")]
    return _steps(fight, [_going(fight, "Tilly", moves[0]), Turn("Sergeant", best), *attacks])


def _judge_pincer(fight: Fight) -> Verdict[bool]:
    if len(fight.blows) < 2:
        return _told(False, fight, "R6")
    total = sum(blow.bonus.value for blow in fight.blows)
    return _told(total >= facing.guaranteed_bonus(2).value, fight, "F4", "F7")


_PARRIES: dict[str, tuple[str, list[Play]]] = {
    "swing": ("Swing on", []),
    "forfeit": ("Forfeit and defend", [Defend("Tharis", "Enemy", forfeit=True)]),
    "pause": ("Just defend", [Defend("Tharis", "Enemy")]),
}


def _parry(moves: rb.Moves) -> Fight:
    fight = _steps(_swing(()), [Attack("Tharis", "Enemy")])
    if not moves:
        return fight
    reply = _PARRIES[choose(moves[0], _PARRIES, "answer")][1]
    return _steps(fight, [Attack("Enemy", "Tharis", _DICE), *reply], [])


def _judge_parry(fight: Fight) -> Verdict[bool]:
    landed = bool(fight["Enemy"].unknown_blows or fight["Enemy"].damage)
    if hurt := fight["Tharis"].damage:
        return Verdict(False, "R6", f"Both blows land together, and Tharis takes {hurt} damage.")
    told = _told(landed, fight, "R8", "R11")
    return replace(told, reason=f"{told.reason} It lands in the next step.") if landed else told


def _flight(moves: rb.Moves) -> Fight:
    bran = replace(_fighter("Bran", "c4", "E", "greatsword"), speed=0)
    fight = open_fight((bran, replace(_fighter("Cutpurse", "d4", "W"), speed=5)))
    fight = _steps(fight, [Attack("Bran", "Cutpurse", _DICE)], [])
    if not moves:
        return fight
    return _steps(fight, [_going(fight, "Cutpurse", moves[0]), Chase("Bran", "Cutpurse", 2)])


def _judge_flight(fight: Fight) -> Verdict[bool]:
    return _told(not fight.blows, fight, "R13", "R6")


def _puzzle(
    id: str,
    title: str,
    task: str,
    hint: str,
    position: Callable[[rb.Moves], Fight],
    judge: Callable[[Fight], Verdict[bool]],
    board: rb.Board,
    buttons: dict[str, str] | None = None,
    count: bool = False,
) -> rb.Puzzle[rb.Moves]:
    """A puzzle that is answered with one of its `buttons`, or else by tapping a square.

    A play that the rules forbid is a wrong answer, and leaves the picture as it was.
    """

    def judged(moves: rb.Moves, rulings: Rulings) -> Verdict[bool]:
        try:
            return judge(position(moves))
        except IllegalPlay as error:
            return Verdict(False, error.rule, error.reason)

    def picture(moves: rb.Moves, rulings: Rulings) -> Markup:
        fight = position(())
        taken = {square: rb.Cell(tappable=False) for square in fight.standing}
        with suppress(IllegalPlay):
            fight = position(moves)
        # The verdict on a tap names its square.
        shown, tap = replace(board, coordinates=not buttons), "" if buttons else rb.ANSWER
        drawn = arena(fight, shown, taken, tap=tap, reach=count and not buttons)
        return join(drawn, roster(fight) if count else None)

    return rb.Puzzle(id, title, task, hint, picture, judged, lambda moves: buttons or {})


PUZZLES = (
    _puzzle(
        "straight-behind",
        "Straight behind",
        f"The sergeant looks north-east, and will not turn. Tap the square that gives Tilly "
        f"{signed(facing.zone_bonus('behind'))} in this very step.",
        "The zones turn with him. His pointer shows his front, so find the opposite square.",
        _behind,
        _judge_behind,
        rb.Board(Square("b2"), Square("f6")),
    ),
    _puzzle(
        "last-moment",
        "The last moment",
        "Tharis wants to hold back his longsword for as long as he can, and still land it in this "
        "round. In which step should he declare it?",
        "He gains one AP in each step, and cannot save it. Only magic runs on into the next round.",
        _swing,
        _judge_swing,
        rb.Board(Square("b3"), Square("e5")),
        {str(step): f"Step {step}" for step in range(1, STEPS + 1)},
    ),
    _puzzle(
        "least-bad",
        "The least bad facing",
        "Four daggers are about to strike you. Choose a facing that gives them the smallest "
        "total bonus.",
        "Three squares count as your front. Fit as many attackers into them as you can.",
        _ringed,
        _judge_ringed,
        rb.Board(Square("c3"), Square("e5")),
        {way.name: f"{rb.ARROWS[way]}\ufe0e {way.name}" for way in Direction},
    ),
    _puzzle(
        "both-at-once",
        "Have it both ways",
        "It is step 2, and Tharis is part way through a swing when a dagger is declared against "
        "him. Keep him unhurt, and still land the longsword in this round.",
        "Nothing says that his payments must come in a row.",
        _parry,
        _judge_parry,
        rb.Board(Square("b3"), Square("e5")),
        {key: label for key, (label, _) in _PARRIES.items()},
        count=True,
    ),
    _puzzle(
        "pincer",
        "The pincer",
        "This sergeant turns as well as he can, once he has seen you move. Tap a square for Tilly "
        f"so that her bonus and Bran's add up to {signed(facing.guaranteed_bonus(2).value)}.",
        "He can always face one attacker. Stand so that facing one shows the other his back.",
        _pincer,
        _judge_pincer,
        rb.Board(Square("b2"), Square("f6")),
    ),
    _puzzle(
        "outrun",
        "Outrun the greatsword",
        "Bran's greatsword falls in this step, and he has called Give Chase at two squares. Tap a "
        "square for the cutpurse where it cannot reach her.",
        "Look at his FM. He needs his AP for the swing, and she does not need hers.",
        _flight,
        _judge_flight,
        rb.Board(Square("b3"), Square("g5")),
        count=True,
    ),
    short_game.PUZZLE,
)
