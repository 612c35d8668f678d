"""Playing a fight: open a step, then answer one call after another (R1, R2, R4, R5, F4)."""

from collections.abc import Iterator, Sequence

from ..errors import BadInput, IllegalPlay
from ..inputs import evolve
from ..verdict import Verdict, require
from ..words import counted, fold
from .actions import action_of, declare
from .blows import resolve
from .calls import ACTS, MOVES, RULE_OF, STEPS, WORDS, Call, act_call, move_call, order, size_of
from .chase import give_chase, run_chases
from .fight import Event, Fight, event, named
from .fighter import NOTHING_YET, Fighter
from .movement import move_together, path_of, pool
from .plays import Act, Attack, Cast, Chase, Move, Play, Plays, Roll, Turn


def open_step(fight: Fight) -> Fight:
    """Begin the next step and, after a round's last, the next round."""
    if fight.call != "end":
        raise IllegalPlay("R1", f"This step is not over: the call is “{WORDS[fight.call]}”")
    opened = fight.after(map(refreshed, fight.fighters), ())
    opened = evolve(opened, step=fight.step + 1, call=order(fight.rulings)[0], blows=())
    if opened.step == 1:
        return opened.then((), [event("R1", "Round 1 begins.", "R3")])
    if fight.step_of_round == STEPS:
        told = event("R1", f"Round {opened.round} begins, and everyone's FM is refilled.", "R3")
        refilled = [evolve(f, fm=pool(f.speed, fight.rulings).value) for f in opened.fighters]
        return opened.then(refilled, [told])
    return opened


def call_for(fight: Fight, play: Play) -> Call:
    """The one call at which a play can be made."""
    if isinstance(play, Move):
        return move_call(len(path_of(fight[play.who].at, play)) - 1)
    if isinstance(play, Chase):
        return move_call(play.squares)
    if isinstance(play, Turn):
        return "turn"
    if isinstance(play, Attack | Cast):
        return act_call(action_of(fight, play).cost)
    if isinstance(play, Roll):
        return "resolve"
    return "defence"


def on_call(fight: Fight, play: Play) -> Verdict[bool]:
    """Whether a play answers the current call. A call that has passed is closed."""
    name, due, calls = fight.active(play.who).name, call_for(fight, play), order(fight.rulings)
    answers = f"{name}'s play answers “{WORDS[due]}”"
    if calls.index(due) < calls.index(fight.call):
        return Verdict(False, RULE_OF[due], f"{answers}, and that call is closed.")
    if due != fight.call:
        return Verdict(False, RULE_OF[due], f"{answers}, and that call is still to come.")
    return Verdict(True, RULE_OF[due], f"{answers}, which is the current call.")


def answer(fight: Fight, plays: Plays = ()) -> Fight:
    """The fight after the current call, given all that is said at it. That call is then closed."""
    if fight.call == "end":
        raise IllegalPlay("R1", "The step is over. Open the next one.")
    said = sorted(plays, key=lambda play: fold(play.who))
    if len({fight[play.who].name for play in said}) < len(said):
        raise BadInput("A fighter gives one answer to a call.")
    for play in said:
        require(on_call(fight, play))
    heard = _hear(fight.after((), _announcements(fight, said)), said)
    return evolve(heard, call=_next_call(heard))


def play_step(fight: Fight, plays: Plays = ()) -> Fight:
    """Open a step and play it through, making each play at its own call. It keeps every event."""
    fight = open_step(fight)
    due = [(call_for(fight, play), play) for play in plays]
    events, warnings = fight.events, fight.warnings
    while fight.call != "end":
        fight = answer(fight, [play for call, play in due if call == fight.call])
        events, warnings = events + fight.events, warnings + fight.warnings
    return evolve(fight, events=events, warnings=warnings)


def refreshed(fighter: Fighter) -> Fighter:
    """A fighter at a step's start: nothing done yet, and its AP to come unless they are down."""
    return evolve(fighter, now=NOTHING_YET, ap=0 if fighter.down else 1)


def _next_call(fight: Fight) -> Call:
    """The call after the current one. Chasers are called only if there are any."""
    calls = order(fight.rulings)
    following = calls[calls.index(fight.call) + 1 :]
    if following[0] == "chase" and not any(fighter.now.chase for fighter in fight.up):
        return following[1]
    return following[0]


def _hear(fight: Fight, plays: Sequence[Play]) -> Fight:
    if fight.call in MOVES:
        moved = move_together(fight, [play for play in plays if isinstance(play, Move)])
        return give_chase(moved, [play for play in plays if isinstance(play, Chase)])
    if fight.call == "chase":
        return run_chases(fight)
    if fight.call == "turn":
        return free_turn(fight, [play for play in plays if isinstance(play, Turn)])
    if fight.call == "resolve":
        return resolve(fight, [play for play in plays if isinstance(play, Roll)])
    return declare(fight, [play for play in plays if isinstance(play, Act)])


def free_turn(fight: Fight, turns: Sequence[Turn]) -> Fight:
    """The free turn: any facing, for nothing."""
    turned = [evolve(fight[turn.who], facing=turn.facing, faced_by="F4") for turn in turns]
    return fight.then(turned, [event("F4", f"{f.name} turns {f.facing.word}.") for f in turned])


def _announcements(fight: Fight, plays: Sequence[Play]) -> Iterator[Event]:
    """What the GM notes at a call, apart from the plays: the AP coming in, or a silence."""
    call = fight.call
    if call == ACTS[0]:
        spent = [fighter for fighter in fight.up if not fighter.ap]
        but = f", but {named(spent)} spent theirs on moving" if spent else ""
        yield event("R4", f"Each fighter gains 1 AP{but}.")
    if plays:
        return
    if call in MOVES:
        squares = counted(size_of(call), "square")
        yield event("R2", f"Nobody moves {squares}, and that call is closed.")
    elif call in ACTS:
        yield event("R5", f"Nobody starts a {size_of(call)} AP action, and that call is closed.")
    elif call == "turn":
        yield event("F4", "Nobody turns.")
    elif call == "defence":
        yield event("R12", "Nobody defends.")
