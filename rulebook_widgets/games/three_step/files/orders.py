"""Between a step's words and the rules' plays, in both directions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Square
from rulebook_widgets.rules.three_step import plays
from rulebook_widgets.rules.three_step.calls import Call
from rulebook_widgets.rules.words import choose, listed

WORDS = ("move", "turn", "act", "dice")
#: Each key that means nothing without another.
_BELONGS = {
    "via": "to",
    "squares": "chase",
    "successes": "attack",
    "faces": "attack",
    "held": "defend",
    "ap": "cast",
}


@dataclass(frozen=True)
class Order:
    """A play as a file gives it: under which word and name, on which line, and at which call."""

    play: plays.Play
    word: str
    key: str
    line: int
    call: Call | None


def orders(step: rb.Entries, names: Sequence[str]) -> Iterator[Order]:
    """Every play of a step, with each name spelled as in `names`, if any are given."""
    for word in WORDS:
        for key, entry in step.get(word, {}).items():
            line = step[word].line_of(key)
            with rb.at_line(line):
                play = _play(word, choose(key, names, "fighter") if names else key, entry, names)
            call = entry.get("call") if isinstance(entry, rb.Entries) else None
            if play:
                yield Order(play, word, key, line, call)


def worded(play: plays.Play) -> tuple[str, Any]:
    """The word of a step that holds a play, and what stands there beside the fighter's name."""
    entry: dict[str, Any]
    match play:
        case plays.Turn(facing=facing):
            return "turn", str(facing)
        case plays.Roll(dice=dice, faces=faces, seed=seed):
            if dice is not None:
                return "dice", dice
            return "dice", {"faces": list(faces)} if faces else {"seed": seed}
        case plays.Move(to=to, via=via):
            entry = {"to": str(to), "via": list(map(str, via)) or None}
        case plays.Chase(quarry=quarry, squares=squares):
            entry = {"chase": quarry, "squares": squares}
        case plays.Attack(target=target, dice=rolled, faces=faces):
            entry = {"attack": target, "successes": rolled, "faces": list(faces) or None}
        case plays.Cast(spell=spell, ap=ap):
            entry = {"cast": spell, "ap": ap}
        case plays.Defend(attacker=attacker, held=held):
            entry = {"defend": attacker, "held": None if held else False}
        case plays.Forfeit() | plays.Wait():
            return "act", {"wait" if isinstance(play, plays.Wait) else "forfeit": True}
    if isinstance(play, plays.Move | plays.Chase):
        word, entry["pay"] = "move", "ap" if play.pay_ap else None
    else:
        word, entry["forfeit"] = "act", play.forfeit or None
    return word, {key: value for key, value in entry.items() if value is not None}


def _play(word: str, who: str, entry: Any, names: Sequence[str]) -> plays.Play | None:
    if word == "turn":
        return plays.Turn(who, entry)
    if word == "dice" and isinstance(entry, rb.Entries):
        return plays.Roll(who, entry.get("successes"), entry.get("faces", ()), entry.get("seed"))
    if word == "dice":
        return plays.Roll(who, entry)
    if isinstance(entry, Square):
        return plays.Move(who, entry)
    for key, owner in _BELONGS.items():
        if key in entry and owner not in entry:
            raise BadInput(f"{key!r} goes with {owner!r}, which is missing.")
    return _move(who, entry, names) if word == "move" else _act(who, entry, names)


def _move(who: str, entry: rb.Entries, names: Sequence[str]) -> plays.Play:
    pay_ap = entry.get("pay") == "ap"
    if ("to" in entry) == ("chase" in entry):
        raise BadInput("A move needs either 'to' or 'chase'.")
    if "to" in entry:
        return plays.Move(who, entry["to"], entry.get("via", ()), pay_ap)
    quarry = _named_at(entry, "chase", names)
    if "squares" not in entry:
        raise BadInput("A chase needs 'squares': the call at which it is declared.")
    return plays.Chase(who, quarry, entry["squares"], pay_ap)


def _act(who: str, entry: rb.Entries, names: Sequence[str]) -> plays.Play | None:
    forfeit = entry.get("forfeit", False)
    kinds = [key for key in ("attack", "defend", "cast", "wait") if entry.get(key)]
    if forfeit and kinds == ["wait"]:
        kinds.append("forfeit")
    if len(kinds) > 1:
        raise BadInput(f"A fighter declares one thing in a step, not {listed(map(repr, kinds))}.")
    if "attack" in kinds:
        target = _named_at(entry, "attack", names)
        return plays.Attack(who, target, entry.get("successes"), forfeit, entry.get("faces", ()))
    if "defend" in kinds:
        attacker = _named_at(entry, "defend", names)
        return plays.Defend(who, attacker, entry.get("held", True), forfeit)
    if "cast" in kinds:
        if "ap" not in entry:
            raise BadInput("A spell needs 'ap': what it costs.")
        return plays.Cast(who, entry["cast"], entry["ap"], forfeit)
    if not entry.keys() - {"call"}:
        raise BadInput("An act needs 'attack', 'defend', 'cast', 'forfeit' or 'wait'.")
    if "wait" in kinds:
        return plays.Wait(who)
    return plays.Forfeit(who) if forfeit else None


def _named_at(entry: rb.Entries, key: str, names: Sequence[str]) -> str:
    with rb.at_line(entry.line_of(key)):
        return choose(entry[key], names, "fighter") if names else entry[key]
