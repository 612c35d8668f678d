"""The words of a typed cast: cutting a line into them, and telling a name from the rest."""

import json
import re
from typing import NamedTuple

from rulebook_widgets.author import BadInput, Direction
from rulebook_widgets.rules.three_step import gear
from rulebook_widgets.rules.words import fold

#: Each word that labels a number, and the file's key for that number.
LABELS = {key: key for key in ("speed", "toughness", "armor", "gift", "skill", "ap", "reach")}
LABELS |= {"spd": "speed", "tough": "toughness", "armour": "armor", "wits": "gift"}
LABELS |= {"melee": "skill", "damage": "damage", "dmg": "damage"}
#: Words that make a line read well and mean nothing.
_FILLERS = (
    *("a", "an", "and", "at", "in", "on", "with", "-"),
    *("facing", "faces", "name", "physical", "unarmed", "weapon", "wearing"),
)
_KINDS = {
    "side": "side",
    **dict.fromkeys(_FILLERS, "filler"),
    **dict.fromkeys(LABELS, "label"),
    **dict.fromkeys(gear.armors(), "armor"),
    **dict.fromkeys(("medium", *gear.weapons()), "weapon"),
}
FACINGS = {
    fold(k): way for way in Direction for k in (way.name, way.word, way.word.replace("-", ""))
}
_KINDS |= dict.fromkeys(FACINGS, "facing")
_BULLET = re.compile(r"^\s*(?:[-*•]|[0-9]{1,3}[.)])\s+")
_PIECE = re.compile(r'("(?:[^"\\]|\\.)*"|“[^“”]*”)|([,;|()\[\]{}\t:])|([^\s,;|()\[\]{}:=]+)')


class Word(NamedTuple):
    """A word as typed, and the `key` that it is known by. One in quotes has no key.

    Its `kind` is one of those in `_KINDS`, or "square", "number", "unknown" or "punctuation".
    """

    text: str
    key: str
    kind: str


END = Word("", "", "punctuation")


def words_of(line: str) -> list[Word]:
    """A line's words, without any bullet in front, and with `END` after them."""
    words = [END]
    for in_quotes, mark, text in _PIECE.findall(_BULLET.sub("", line)):
        last, key = words[-1], fold(text).rstrip(".")
        if in_quotes:
            words.append(Word(" ".join(_unquoted(in_quotes).split()), "", "unknown"))
        elif mark:
            # A colon after a label, as in `speed: 3`, parts nothing.
            if last is not END and not (mark == ":" and last.kind in ("side", "label", "filler")):
                words.append(END)
        elif min(len(last.key), len(key)) > 1 and _kind(last.key + key) in ("facing", "weapon"):
            # `great sword` and `north east` are one word each.
            words[-1] = Word(f"{last.text} {text}", last.key + key, _kind(last.key + key))
        else:
            words.append(Word(text, key, _kind(key)))
    return words[1:] if words[-1] is END else [*words[1:], END]


def take_name(words: list[Word], numbers: bool = True) -> str:
    """Take a name off the front of some words. It runs on to the first that means something."""
    count, within = 1, ("unknown", "filler", "number") if numbers else ("unknown", "filler")
    while words[count].kind in within:
        count += 1
    while count > 1 and words[count - 1].key and words[count - 1].text in _FILLERS:
        count -= 1
    name, is_quoted = " ".join(word.text for word in words[:count]), not words[count - 1].key
    del words[:count]
    if words[0] is not END and not is_quoted and _could_end_a_name(*words[:2]):
        word = words[0].text
        raise BadInput(
            f'Is {word} part of the name? If it is, write "{name} {word}" in quotes. '
            f"If it is not, put a comma before it: {name}, {word}."
        )
    return name


def could_be_a_count(word: Word, following: Word) -> bool:
    """Whether a square could say how many there are, as x3 does with no facing after it."""
    faced = following.kind == "facing" or following.key in ("facing", "faces")
    return word.kind == "square" and word.key[0] == "x" and not faced


def written(name: str, numbers: bool = True) -> str:
    """A name as it stands in a line: in quotes if any of it could be taken for something else."""
    words = words_of(name)[:-1]
    kinds = [word.kind for word in words]
    plain = kinds[:1] == ["unknown"] and set(kinds) <= {"unknown", "number" if numbers else ""}
    whole = " ".join(word.text for word in words) == name and not set(name) & set('"“”')
    return name if plain and whole else json.dumps(name, ensure_ascii=False)


def _could_end_a_name(word: Word, following: Word) -> bool:
    """Whether a word could belong to the name before it, as in Jon West and Bandit B1."""
    if word.kind == "filler" or could_be_a_count(word, following):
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
