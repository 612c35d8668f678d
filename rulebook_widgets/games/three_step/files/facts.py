"""What a file can claim of a fight: at a step's end, and at the calls that it watches."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import cast

from rulebook_widgets import author as rb
from rulebook_widgets.examples.script import under
from rulebook_widgets.rules.three_step.calls import MOVES, RULE_OF, WORDS
from rulebook_widgets.rules.three_step.fight import Blow, Fight
from rulebook_widgets.rules.three_step.fighter import Fighter
from rulebook_widgets.rules.three_step.hits import distance_to, squares_to_close
from rulebook_widgets.rules.three_step.options import choices, may_cast, swaps
from rulebook_widgets.rules.three_step.plays import Attack, Chase, Defend, Move, Play, Turn, Wait
from rulebook_widgets.rules.verdict import Verdict, restated
from rulebook_widgets.rules.words import counted

from .steps import Called

_OF_EVERYONE = ("at", "facing", "fm", "paid", "down", "damage")
_OF_AN_ENEMY = ("distance", "gap")


def facts_of_step(
    fight: Fight, calls: Sequence[Called], step: rb.Entries
) -> Mapping[str, Verdict[object]]:
    """The facts of a step's end, and of the calls under its `watch`: `Bran.before-move-2.gap`."""
    found: rb.Facts = {}
    for typed, watched in step.get("watch", {}).items():
        for called in (called for called in calls if called.call in watched):
            with rb.at_line(step["watch"].line_of(typed)):
                fighter = called.before[typed]
            found |= under(f"{fighter.name}.before-{called.call}", _before(called, fighter))
    return ChainMap(found, cast(rb.Facts, _FightFacts(fight)))


class _FightFacts(Mapping[str, Verdict[object]]):
    """A fight's facts, named as `Bran.damage`. Each is worked out only when it is asked for."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self._own = cache(lambda name: facts_of(fight, fight[name]))

    def __getitem__(self, path: str) -> Verdict[object]:
        name, key = self._paths[path]
        if key in _OF_AN_ENEMY:
            return _of_nearest_enemy(self.fight, self.fight[name])[key]
        return self._own(name)[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)

    @cached_property
    def _paths(self) -> dict[str, tuple[str, str]]:
        fighters = self.fight.fighters
        one_side = all(fighters[0].allied(other) for other in fighters[1:])
        of_an_enemy = () if one_side else _OF_AN_ENEMY
        return {
            f"{fighter.name}.{key}": (fighter.name, key)
            for fighter in fighters
            for key in (*_OF_EVERYONE, *_of_action(self.fight, fighter), *of_an_enemy)
        }


def facts_of(fight: Fight, fighter: Fighter) -> rb.Facts:
    """One fighter's own facts, with those of their blow or spell in this step."""
    name, facing = fighter.name, fighter.facing
    paid = fighter.action.paid if fighter.action else 0
    return {
        "at": Verdict(fighter.at, fighter.placed_by, f"{name} is on {fighter.at}."),
        "facing": Verdict(facing, fighter.faced_by, f"{name} faces {facing.word}."),
        "fm": Verdict(fighter.fm, "R3", f"{name} has {fighter.fm} FM left."),
        "paid": Verdict(paid, "R6", f"{name} has {paid} AP in an action under way."),
        "down": Verdict(fighter.down, "R14", "Only the table marks a fighter down."),
        "damage": _damage(fight, fighter),
        **_of_action(fight, fighter),
    }


def _of_action(fight: Fight, fighter: Fighter) -> rb.Facts:
    """The facts of a fighter's blow or spell, if one resolved in this step."""
    if fighter.now.spell is not None:
        return {"spell": fighter.now.spell}
    blow = next((blow for blow in fight.blows if blow.attacker == fighter.name), None)
    return _of_blow(blow) if blow else {}


def _of_blow(blow: Blow) -> rb.Facts:
    whose, each, armor = f"{blow.target}'s", blow.each, blow.armor
    toughness = blow.absorbed - armor
    reason = f"{whose} armor and Physical Toughness absorb {blow.absorbed}."
    worth = "an unknown amount" if each is None else each
    return {
        "bonus": blow.bonus,
        "dice": blow.dice,
        "successes": blow.successes,
        **({"faces": restated(blow.faces, blow.dice)} if blow.faces else {}),
        "each": Verdict(each, "R14", f"Each of {blow.attacker}'s successes deals {worth}."),
        "raw": blow.raw,
        "by-armor": Verdict(armor, "R14", f"{whose} armor absorbs {armor}."),
        "by-toughness": Verdict(
            toughness, "R14", f"{whose} Physical Toughness absorbs {toughness}."
        ),
        "absorbed": Verdict(blow.absorbed, "R14", reason, ("R15",)),
        "dealt": blow.damage,
    }


def _damage(fight: Fight, fighter: Fighter) -> Verdict[object]:
    """All that a fighter has taken, with the sums of this step's blows."""
    if fighter.unknown_blows:
        total, reason = None, f"{fighter.name} has taken a blow of unknown size."
    else:
        total, reason = fighter.damage, f"{fighter.name} has taken {fighter.damage} in all."
    taken = fight.blows_at(fighter.name)
    sums = [f"From {blow.attacker}: {blow.damage.reason}" for blow in taken]
    cited = tuple(dict.fromkeys(rule for blow in taken for rule in blow.damage.rules))
    return Verdict(total, "R14", " ".join((reason, *sums)), cited)


def _of_nearest_enemy(fight: Fight, fighter: Fighter) -> rb.Facts:
    """The distance and the gap to the nearest enemy: one who stands, if any does."""
    enemies = [f for f in fight.fighters if f.at != fighter.at and not fighter.allied(f)]
    if not enemies:
        unknown = Verdict(None, "R16", f"{fighter.name} has no enemy on another square.")
        return dict.fromkeys(_OF_AN_ENEMY, unknown)
    nearest = min(enemies, key=lambda enemy: (enemy.down, fighter.at.distance(enemy.at), enemy.at))
    return dict(zip(_OF_AN_ENEMY, distance_to(fighter.at, nearest.at), strict=True))


def _before(called: Called, fighter: Fighter) -> rb.Facts:
    name, now, own = fighter.name, fighter.now, facts_of(called.before, fighter)
    moved, answers = len(now.trail[1:]), frozenset(_answers(called, fighter))
    asked = f"{name} has {counted(len(answers), 'answer')} to “{WORDS[called.call]}”"
    found: rb.Facts = {
        "at": own["at"],
        "fm": own["fm"],
        "moved": Verdict(moved, fighter.placed_by, f"{name} has moved {counted(moved, 'square')}."),
        "fm-spent": Verdict(now.fm_spent, "R3", f"{name} has spent {now.fm_spent} FM this step."),
        "ap": Verdict(fighter.ap, "R4", f"{name} has {fighter.ap} AP of this step's unspent."),
        "choices": Verdict(answers, RULE_OF.get(called.call, "R1"), asked),
        **_of_nearest_enemy(called.before, fighter),
    }
    if fighter.wielded and isinstance(distance := found["distance"].value, int):
        found["to-close"] = squares_to_close(distance, fighter.wielded.reach)
    return found


def _answers(called: Called, fighter: Fighter) -> Iterator[str]:
    """What a fighter may answer to a call, given what the others say at it."""
    fight, name = called.before, fighter.name
    said = [order.play for order in called.orders if order.play.who != name]
    yield from map(_in_words, choices(fight, name, said))
    if called.call in MOVES:
        yield from (f"swap with {theirs.who}" for _, theirs in swaps(fight, name, said))
    if may_cast(fight, name):
        yield "cast"


def _in_words(play: Play) -> str:
    match play:
        case Move(to=to, via=via):
            return " ".join(map(str, (to, "via", *via))) if via else str(to)
        case Chase(quarry=quarry):
            return f"chase {quarry}"
        case Turn(facing=facing):
            return str(facing)
        case Attack(target=target, forfeit=forfeit):
            return f"forfeit and attack {target}" if forfeit else f"attack {target}"
        case Defend(attacker=attacker, forfeit=forfeit):
            return f"forfeit and defend {attacker}" if forfeit else f"defend {attacker}"
    return "wait" if isinstance(play, Wait) else "forfeit"
