"""A cast as a GM types it: a line for each fighter, with the name first and the rest in any order.

Ash, c2 N, side heroes, greatsword, leather, speed 2, toughness 3, gift 3, skill 2
Wolf, side pack, bite (1 AP, reach 1, damage 12), armor 5
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from rulebook_widgets.author import BadInput, Direction, Rulings, Square
from rulebook_widgets.rules.three_step import Fighter, gear, roster
from rulebook_widgets.rules.three_step.table import MOST_DOTS
from rulebook_widgets.rules.words import fold, listed, quoted, whole

from ...files.keys import MOST_ARMOR, MOST_FIGHTERS
from .steps import Cast, Traits

_LONGEST_NAME, _MOST_FAULTS = 40, 4
#: What each number is called in an error, and its bounds.
_NUMBERS = {
    "speed": ("Physical Speed", 0, 999),
    "toughness": ("Physical Toughness", 0, 999),
    "armor": ("armor", 0, MOST_ARMOR),
    "gift": ("a Gift", 1, MOST_DOTS),
    "skill": ("a Skill", 0, MOST_DOTS),
    "ap": ("a weapon's AP", 1, 99),
    "reach": ("a weapon's reach", 1, 99),
    "damage": ("a weapon's damage", 0, 9999),
}
_CALLED = {"at": "a square", "facing": "a facing", "side": "a side", "weapon": "a weapon"}
_OF_A_WEAPON = ("ap", "reach", "damage")
#: Each word that labels a number, and the file's key for that number.
_LABELS = {key: key for key in ("speed", "toughness", "armor", "gift", "skill", "ap", "reach")}
_LABELS |= {"spd": "speed", "tough": "toughness", "armour": "armor", "wits": "gift"}
_LABELS |= {"melee": "skill", "damage": "damage", "dmg": "damage"}
#: Words that make a line read well and mean nothing.
_FILLERS = (
    *("a", "an", "and", "at", "in", "on", "with", "-"),
    *("facing", "faces", "name", "physical", "unarmed", "weapon", "wearing"),
)
_KINDS = {
    "side": "side",
    **dict.fromkeys(_FILLERS, "filler"),
    **dict.fromkeys(_LABELS, "label"),
    **dict.fromkeys(gear.armors(), "armor"),
    **dict.fromkeys(("medium", *gear.weapons()), "weapon"),
}
_FACINGS = {
    fold(k): way for way in Direction for k in (way.name, way.word, way.word.replace("-", ""))
}
_KINDS |= dict.fromkeys(_FACINGS, "facing")
_BULLET = re.compile(r"^\s*(?:[-*•]|[0-9]{1,3}[.)])\s+")
_PIECE = re.compile(r'("(?:[^"\\]|\\.)*"|“[^“”]*”)|([,;|()\[\]{}\t:])|([^\s,;|()\[\]{}:=]+)')


class Word(NamedTuple):
    """A word as typed, and the `key` that it is known by. One in quotes has no key.

    Its `kind` is one of those in `_KINDS`, or "square", "number", "unknown" or "punctuation".
    """

    text: str
    key: str
    kind: str


_END = Word("", "", "punctuation")


class Line(NamedTuple):
    """One fighter, and where they were typed."""

    number: int
    name: str
    traits: Traits

    def fault(self, cause: object) -> BadInput:
        """What is wrong with it, as the GM is told."""
        return BadInput(f"Line {self.number}, {self.name[:_LONGEST_NAME]}: {cause}")


def read_cast(text: str, rulings: Rulings, sides: Iterable[str] = ()) -> list[Line]:
    """The fighters in a text. A line such as `Heroes:` gives a side to those below it."""
    lines, faults, heading = list[Line](), [], ""
    known, seen = {fold(side) for side in sides}, dict[str, int]()
    for number, typed in enumerate(text.splitlines(), 1):
        if not (words := words_of(typed)):
            continue
        name, traits = " ".join(word.text for word in words[: words.index(_END)]), {}
        try:
            checked_name(name := _take_name(words))
            if typed.rstrip().endswith(":") and words == [_END]:
                heading = name
                continue
            traits = read_traits(words, rulings, known)
            if first := seen.get(fold(name)):
                raise BadInput(f"Line {first} has that name too. Number them, as in Wolf 2.")
        except BadInput as error:
            faults.append(str(Line(number, name, traits).fault(error)))
        if heading:
            traits.setdefault("side", heading)
        seen.setdefault(fold(name), number)
        known.add(fold(traits.get("side", "")))
        lines.append(Line(number, name, traits))
        if len(faults) == _MOST_FAULTS:
            break
        if len(lines) > MOST_FIGHTERS:
            raise BadInput(f"Line {number}: a fight is limited to {MOST_FIGHTERS} fighters.")
    if faults:
        raise BadInput("\n".join(faults))
    return lines


def read_traits(words: list[Word], rulings: Rulings, sides: Collection[str] = ()) -> Traits:
    """What follows a name. Words that the book does not know name a weapon, or one of `sides`."""
    found: Traits = {}
    unknown, weapon_place = list[str](), None
    for key, value in _items(words):
        if key in _OF_A_WEAPON and weapon_place is None:
            # A weapon of the GM's own is named just before its first number, or else after it.
            weapon_place = max(len(unknown) - 1, 0)
        if key == "unknown":
            unknown.append(value)
        elif found.setdefault(key, value) != value:
            called = _CALLED.get(key) or _NUMBERS[key][0]
            raise BadInput(f"It gives {called} twice: {found[key]} and {value}.")
    if weapon_place is not None:
        weapon = weapon_traits(gear.weapon(found["weapon"], rulings)) if "weapon" in found else {}
        if unknown and not weapon:
            weapon["name"] = _short(unknown.pop(weapon_place))
        found["weapon"] = weapon | {key: found.pop(key) for key in _OF_A_WEAPON if key in found}
        if "ap" not in found["weapon"]:
            name = weapon.get("name", "weapon")
            raise BadInput(f"Say what an attack with the {name} costs, as in 2 AP.")
    if found.pop("needs armor", False) and "armor" not in found:
        kinds = listed(gear.armors(), "or")
        raise BadInput(f"Armor is {kinds}, or the number that it absorbs, as in armor 15.")
    for text in unknown:
        if "side" in found or fold(text) not in sides:
            raise BadInput(_about_unknown(text, "weapon" in found))
        found["side"] = _short(text)
    return found


def _items(words: list[Word]) -> Iterator[tuple[str, Any]]:
    """Each thing that some words say, as a key and a value. The words are used up."""
    word, has_armor = _END, False
    while len(words) > 1:
        last, word, following = word, words[0], words[1]
        if word.kind == "unknown":
            yield "unknown", _take_name(words, numbers=False)
            continue
        del words[0]
        match word.kind, following.kind:
            case "label", _ if _LABELS[word.key] == "armor" and (
                has_armor or following.kind != "number"
            ):
                # In `leather armor 2 AP`, the word armor only describes the leather.
                yield "needs armor", True
            case ("label", "number") | ("number", "label"):
                label, number = (word, following) if word.kind == "label" else (following, word)
                key, word = _LABELS[label.key], words.pop(0)
                has_armor |= key == "armor"
                yield key, whole(number.key, *_NUMBERS[key])
            case "label", _:
                key = _LABELS[word.key]
                raise BadInput(f"Put a number beside {key}, as in {key} 2.")
            case "number", _:
                raise BadInput(f"Say what {word.text} is, as in speed {word.text}.")
            case "side", "punctuation":
                raise BadInput("Give the side a name, as in side heroes.")
            case "side", _:
                yield "side", _short(_take_name(words))
            case "square", _ if _could_be_a_count(word, following) and last.key not in ("at", "on"):
                raise BadInput(
                    f"Is {word.text} a number of fighters, or a square? For several, give each a "
                    "line and a number, as in Wolf 1 and Wolf 2. "
                    f"For the square, write at {word.text}."
                )
            case "square", _:
                yield "at", Square.parse(word.key)
            case "facing", _:
                yield "facing", _FACINGS[word.key]
            case "weapon", _:
                yield "weapon", gear.weapon(word.key).name
            case "armor", _:
                has_armor = True
                yield "armor", word.key


def _about_unknown(text: str, has_weapon: bool) -> str:
    known = [*gear.weapons(), *gear.armors(), *_NUMBERS]
    if near := get_close_matches(fold(text[:80]), known, n=1, cutoff=0.75):
        return f"{quoted(text)} is not known. Did you mean {near[0]}?"
    if has_weapon:
        return (
            f"What is {quoted(text)}? If it is a side, write side before it. If not, take it out."
        )
    return (
        f"{quoted(text)} is not one of the book's weapons. Give its numbers, as in "
        "axe (2 AP, damage 20). If it is a side, write side before it."
    )


def _short(name: str) -> str:
    if not 0 < len(name) <= _LONGEST_NAME:
        raise BadInput(f"{quoted(name)} must have 1 to {_LONGEST_NAME} letters.")
    return name


def checked_name(name: str) -> str:
    """A name that a fighter can have."""
    if len(name) > _LONGEST_NAME:
        raise BadInput(f"A name has at most {_LONGEST_NAME} letters. Put a comma after it.")
    roster.open_fight([Fighter(name, Square(1, 1), Direction.N)])
    return name


def weapon_traits(weapon: gear.Weapon) -> Traits:
    """A weapon's name and numbers, as a file has them."""
    known = {key: getattr(weapon, key) for key in ("name", *_OF_A_WEAPON)}
    return {key: value for key, value in known.items() if value is not None}


def write_cast(cast: Cast) -> str:
    """A cast as `read_cast` reads it."""
    return "\n".join(f"{_written(name)}, {write_traits(traits)}" for name, traits in cast.items())


def write_traits(traits: Traits) -> str:
    """A fighter's line, without their name."""
    parts = [f"{traits['at']} {traits['facing']}"] if "at" in traits else []
    if "side" in traits:
        parts.append(f"side {_written(traits['side'])}")
    if isinstance(weapon := traits.get("weapon"), dict):
        numbers = "".join(f", {key} {weapon[key]}" for key in ("reach", "damage") if key in weapon)
        name = f"{_written(weapon['name'], numbers=False)} " if "name" in weapon else ""
        parts.append(f"{name}({weapon['ap']} AP{numbers})")
    elif weapon:
        parts.append(weapon)
    for key in (key for key in _NUMBERS if key in traits):
        parts.append(traits[key] if isinstance(traits[key], str) else f"{key} {traits[key]}")
    return ", ".join(parts)


def words_of(line: str) -> list[Word]:
    """A line's words, without any bullet in front, and with `_END` after them."""
    words = [_END]
    for in_quotes, mark, text in _PIECE.findall(_BULLET.sub("", line)):
        last, key = words[-1], fold(text).rstrip(".")
        if in_quotes:
            words.append(Word(" ".join(_unquoted(in_quotes).split()), "", "unknown"))
        elif mark:
            # A colon after a label, as in `speed: 3`, parts nothing.
            if last is not _END and not (mark == ":" and last.kind in ("side", "label", "filler")):
                words.append(_END)
        elif min(len(last.key), len(key)) > 1 and _kind(last.key + key) in ("facing", "weapon"):
            # `great sword` and `north east` are one word each.
            words[-1] = Word(f"{last.text} {text}", last.key + key, _kind(last.key + key))
        else:
            words.append(Word(text, key, _kind(key)))
    return words[1:] if words[-1] is _END else [*words[1:], _END]


def _take_name(words: list[Word], numbers: bool = True) -> str:
    """Take a name off the front of some words. It runs on to the first that means something."""
    count, within = 1, ("unknown", "filler", "number") if numbers else ("unknown", "filler")
    while words[count].kind in within:
        count += 1
    while count > 1 and words[count - 1].key and words[count - 1].text in _FILLERS:
        count -= 1
    name, is_quoted = " ".join(word.text for word in words[:count]), not words[count - 1].key
    del words[:count]
    if words[0] is not _END and not is_quoted and _could_end_a_name(*words[:2]):
        word = words[0].text
        raise BadInput(
            f'Is {word} part of the name? If it is, write "{name} {word}" in quotes. '
            f"If it is not, put a comma before it: {name}, {word}."
        )
    return name


def _could_be_a_count(word: Word, following: Word) -> bool:
    """Whether a square could say how many there are, as x3 does with no facing after it."""
    faced = following.kind == "facing" or following.key in ("facing", "faces")
    return word.kind == "square" and word.key[0] == "x" and not faced


def _written(name: str, numbers: bool = True) -> str:
    """A name as it stands in a line: in quotes if any of it could be taken for something else."""
    words = words_of(name)[:-1]
    kinds = [word.kind for word in words]
    plain = kinds[:1] == ["unknown"] and set(kinds) <= {"unknown", "number" if numbers else ""}
    whole = " ".join(word.text for word in words) == name and not set(name) & set('"“”')
    return name if plain and whole else json.dumps(name, ensure_ascii=False)


def _could_end_a_name(word: Word, following: Word) -> bool:
    """Whether a word could belong to the name before it, as in Jon West and Bandit B1."""
    if word.kind == "filler" or _could_be_a_count(word, following):
        return False
    if word.kind == "facing":
        return len(word.key) > 2 or following.kind != "square"
    if (word.kind, following.kind) in (("square", "facing"), ("label", "number")):
        return False
    return word.text[0].isupper()


def _kind(key: str) -> str:
    if re.fullmatch(r"[+-]?[0-9]+(\.[0-9]+)?", key):
        return "number"
    return "square" if re.fullmatch(r"[a-z][0-9]+", key) else _KINDS.get(key, "unknown")


def _unquoted(piece: str) -> str:
    try:
        return str(json.loads(piece))
    except ValueError:
        return piece[1:-1]
