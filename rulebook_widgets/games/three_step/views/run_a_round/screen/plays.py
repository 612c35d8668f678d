"""Entering plays: taps on the board, and buttons for the legal moves, turns and declarations."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child, Markup, Notice, Square, h
from rulebook_widgets.rules.three_step import Attack, Cast, Chase, Defend, Forfeit, Move, Wait
from rulebook_widgets.rules.three_step.calls import ACTS, MOVES, Call, size_of
from rulebook_widgets.rules.three_step.hits import in_reach
from rulebook_widgets.rules.three_step.options import choices, may_cast, swaps
from rulebook_widgets.rules.three_step.plays import Play
from rulebook_widgets.rules.words import counted, whole

from ....files.steps import Called
from ..edits import Result, with_plays, with_traits, without_play
from ..fight_log import attempt
from ..repair import playable
from ..state import Shown, others
from ..steps import spoken
from . import dice_cards
from .corrections import down_button

_CALLS: dict[str, tuple[Call, ...]] = {"move": MOVES, "act": (*ACTS, "defence")}
_MOST_IN_REACH = 6
_TAKE_BACK = {"move": "Take back move", "turn": "Take back turn", "act": "Take back action"}


@dataclass(frozen=True)
class Spell:
    """The form that starts a spell, as it is filled in."""

    spell: str
    ap: str


def buttons(shown: Shown) -> Child:
    """What can be said now: by the fighter who is picked or, with none, by anyone."""
    if shown.picked:
        return _of_one(shown, shown.picked.name)
    quick = islice(within_reach(shown), _MOST_IN_REACH)
    hit = dict.fromkeys(blow.target for blow in shown.fight.blows if not blow.held)
    return (
        _row([_say(f"{play.who} attacks {play.target}", play) for play in quick]),
        dice_cards.cards(shown),
        _row([down_button(shown, name) for name in hit if name in shown.fight]),
    )


def cells(shown: Shown) -> dict[Square, rb.Cell]:
    """The squares that make a play for the picked fighter."""
    marked = {}
    for square, (called, play) in _by_square(shown).items():
        if isinstance(play, Move):
            squares = size_of(called.call)
            note = f"can move here, {counted(squares, 'square')}"
            marked[square] = rb.Cell("reach", str(squares), note)
        elif not play.forfeit:
            marked[square] = rb.Cell("option bad", note="can be attacked")
    return marked


def tap(shown: Shown, square: Square) -> Result:
    """A tap on the board picks a fighter, or places, moves or attacks with the picked one."""
    there, fighter = shown.on(square), shown.picked
    if fighter is None:
        return (shown.picking(there.name), None) if there else (shown.state, rb.NOTHING_HELD)
    name = fighter.name
    if there is fighter:
        return shown.picking(""), None
    _, play = _by_square(shown).get(square, (None, None))
    if isinstance(play, Attack) and play.forfeit:
        said = f"{under_way(shown, name)} To give it up, choose “Forfeit and attack”."
        return shown.state, Notice(said, "R11")
    if play:
        return with_plays(shown, [play])
    if not there and not shown.number:
        return with_traits(shown, {name: {"at": square}}, name)
    if there or not (shown.whole or shown.call in MOVES):
        return shown.picking(there.name if there else ""), None
    if square == shown.first_with(name).before[name].at:
        return without_play(shown, name, "move")
    return with_plays(shown, [Move(name, square)])


def start_spell(shown: Shown, name: str, typed: Spell) -> Result:
    """Start a spell, forfeiting any action that is under way."""
    spell, cost = " ".join(typed.spell.split()) or "spell", whole(typed.ap, "a spell's AP", 1, 999)
    return with_plays(shown, [Cast(name, spell, cost, forfeit=bool(under_way(shown, name)))])


def _row(*controls: Child) -> Child:
    return rb.row(*controls) if any(controls) else None


def _say(label: Child, *plays: Play) -> Markup:
    return rb.button(label, "say", spoken(*plays))


def _listing(title: str, plays: Mapping[str, Play]) -> Child:
    """Rarer plays, in a drop-down."""
    if not plays:
        return None
    options = [h("option", label, value=spoken(play)) for label, play in plays.items()]
    first = h("option", f"{title}…", value="")
    return h("select", first, options, **rb.act("say"), aria_label=title, data_key=title)


def _of_one(shown: Shown, name: str) -> Child:
    turn = shown.at("turn")
    back = [
        rb.button(label, "unsay", [name, word])
        for word, label in _TAKE_BACK.items()
        if shown.said(name, word)
    ]
    turning = None
    if turn and name in turn.before and not turn.before[name].down:
        turning = rb.compass("", "turn", turn.after[name].facing, name)
    return (
        rb.row(rb.button("Done", "done"), _other_acts(shown, name), back),
        turning,
        _row(_attack_list(shown, name), _other_moves(shown, name)),
        _spell(shown, name),
    )


def _attack_list(shown: Shown, name: str) -> Child:
    """Every attack that is open, for those that a tap on the board cannot say."""
    plays = {play.target: play for play in _attacks(shown, name)}
    forfeits = any(play.forfeit for play in plays.values())
    return _listing("Forfeit and attack" if forfeits else "Attack", plays)


def _other_moves(shown: Shown, name: str) -> Child:
    """The moves that a tap on the board cannot say: swaps and chases."""
    found = [
        _say(f"Swap with {pair[1].who}", *pair)
        for called in _open_to(shown, name, "move")
        for pair in swaps(called.before, name, others(called, name))
    ]
    chases = {
        f"{play.quarry}, up to {counted(play.squares, 'square')}": play
        for _, play in _offered(shown, name, "move")
        if isinstance(play, Chase)
    }
    listing = _listing("Chase", dict(sorted(chases.items())))
    return [*found, listing] if listing else found


def _other_acts(shown: Shown, name: str) -> list[Markup]:
    """A fighter's defences, and what they can do about an action under way."""
    found = []
    for _, play in _offered(shown, name, "act"):
        if isinstance(play, Forfeit):
            found.append(_say(f"{name} forfeits", play))
        elif isinstance(play, Wait):
            found.append(_say(f"{name} skips a payment", play))
        elif isinstance(play, Defend):
            verb = "forfeits and defends" if play.forfeit else "defends"
            found.append(_say(f"{name} {verb} against {play.attacker}", play))
    return found


def _spell(shown: Shown, name: str) -> Child:
    calls = [c for c in _open_to(shown, name, "act") if c.call in ACTS and may_cast(c.before, name)]
    if not calls or calls[0].before[name].down:
        return None
    form = rb.form(
        "spell",
        "Forfeit, start it" if calls[0].before[name].action else "Start it",
        rb.field("Spell", name="spell", maxlength=40),
        rb.field("Its level, in AP", size_of(calls[-1].call), name="ap"),
        value=name,
    )
    return rb.fold("Cast a spell", form, key="spell")


def _open_to(shown: Shown, name: str, word: str) -> list[Called]:
    """The open calls for a "move" or an "act", as they would be without the fighter's own."""
    calls = shown.open
    if shown.whole and shown.said(name, word):
        before = shown.log.before(shown.number, shown.rulings)
        calls = attempt(before, playable(before, shown.step.without(word, name))[0]).calls
    return [called for called in calls if called.call in _CALLS[word] and name in called.before]


@lru_cache(maxsize=4)
def _offered(shown: Shown, name: str, word: str) -> list[tuple[Called, Play]]:
    """Each "move" or "act" that a fighter could make in place of their own, with its call."""
    return [
        (called, play)
        for called in _open_to(shown, name, word)
        for play in choices(called.before, name, others(called, name))
    ]


def _by_square(shown: Shown) -> dict[Square, tuple[Called, Move | Attack]]:
    """The picked fighter's move to each square, or their attack on the enemy who is drawn there.

    A move is at its earliest call, by its usual path. In a whole step, it needs an empty square.
    """
    if not (fighter := shown.picked):
        return {}
    found: dict[Square, tuple[Called, Move | Attack]] = {}
    for called, play in _offered(shown, fighter.name, "move"):
        if isinstance(play, Move) and not (shown.whole and shown.on(play.to)):
            found.setdefault(play.to, (called, play))
    for called, play in _offered(shown, fighter.name, "act"):
        if isinstance(play, Attack):
            target = shown.fight.find(play.target)
            if target and not fighter.allied(target):
                found[target.at] = called, play
    return found


def _attacks(shown: Shown, name: str) -> list[Attack]:
    """The attacks that a fighter can declare."""
    return [play for _, play in _offered(shown, name, "act") if isinstance(play, Attack)]


def under_way(shown: Shown, name: str) -> str:
    """A sentence about the action that a fighter must forfeit to start another, if there is one."""
    calls = _open_to(shown, name, "act")
    if not calls or not (action := calls[0].before[name].action):
        return ""
    return f"{name}'s {action.name} is under way, at {action.paid} of {action.cost} AP."


def within_reach(shown: Shown) -> Iterator[Attack]:
    """The attacks on an enemy in reach that are open to those who have declared nothing."""
    fighters = shown.fight.fighters
    for fighter in fighters:
        if fighter.wielded is None or shown.said(fighter.name, "act"):
            continue
        near = {
            other.name
            for other in fighters
            if other.at != fighter.at and not fighter.allied(other)
            if in_reach(fighter.at, other.at, fighter.wielded.reach)
        }
        for play in _attacks(shown, fighter.name) if near else ():
            if play.target in near and not play.forfeit:
                yield play
