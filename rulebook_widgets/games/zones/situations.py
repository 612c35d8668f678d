"""Small made-up zone files, in which a change to any rule shows as a changed outcome."""

from itertools import pairwise
from random import Random

from rulebook_widgets.examples.generating import Data, ask, number, some

_ZONES = ("Gate", "Yard", "Door", "Hall", "Crypt", "Stair", "Well", "Vault")
_MODELS = ("Ann", "Bo", "Cai")
_SIZES = (1, 3, 4, 5, 6, 7, 8, 9, 10, 13, 14, 16, 18, 22, 26, 30)
# The most bonuses, penalties, metas, Amplifies or runes that a widget offers.
_MOST = 9
_ATTACKS = ("unarmed", "one-handed", "two-handed", "thrown", "ranged", "spell")


def situation(dice: Random) -> Data:
    """A map of a few zones, with a step or three about one part of the game."""
    steps = dice.choice((_moves, _moves, _moves, _attacks, _melee, _shifts, _alkas, _questions))
    if steps is _questions:
        file: Data = {"zones": ["Gate"]}
    elif steps is _melee:
        file = _battlefield(dice, 1)
    elif dice.random() < (0.4 if steps is _attacks else 0.2):
        file = _long_row(dice)
    else:
        file = _battlefield(dice, dice.choice((3, 3, 4, 4, 5)))
    return file | {"steps": steps(dice, file)}


def _battlefield(dice: Random, count: int) -> Data:
    """Zones in a row, with perhaps a wall and a short cut. A capacity is met or nearly met."""
    names = _ZONES[:count]
    cast = {
        name: _model(dice, names) for name in _MODELS[: 3 if count == 1 else dice.randint(2, 3)]
    }
    zones: list[str | Data] = []
    for name in names:
        filled = sum(model.get("base", 1) for model in cast.values() if model["at"] == name)
        capacity = max(1, filled + dice.choice((0, 0, 1, 2)))
        zones.append({"name": name, "capacity": capacity} if dice.random() < 0.35 else name)
    pairs = [pair for pair in pairwise(names) if dice.random() < 0.95]
    pairs += [pair for pair in zip(names, names[2:], strict=False) if dice.random() < 0.25]
    file: Data = {"zones": zones, "borders": [_border(dice, pair) for pair in pairs], "cast": cast}
    if dice.random() < 0.1:
        file["alkas"] = [dice.choice(names)]
    return file


def _long_row(dice: Random) -> Data:
    """Every zone in one row, with a model toward each end, for long reach and long moves."""
    cast = {"Ann": _model(dice, _ZONES[:2]), "Bo": _model(dice, _ZONES[4:])}
    borders = [
        {"between": list(pair), "cost": dice.randint(2, _MOST)}
        if dice.random() < 0.05
        else list(pair)
        for pair in pairwise(_ZONES)
    ]
    return {"zones": list(_ZONES), "borders": borders, "cast": cast}


def _model(dice: Random, zones: tuple[str, ...]) -> Data:
    model: Data = {"at": dice.choice(zones)}
    model |= some(dice, 0.3, size=dice.choice(_SIZES))
    base = dice.choice((2, 2, 2, 3, 6, 18))
    return model | some(dice, 0.15, quadruped=True, base=base, contingency=True)


def _border(dice: Random, ends: tuple[str, str]) -> list[str] | Data:
    if dice.random() < 0.75:
        return list(ends)
    key = "cost" if dice.random() < 0.9 else "hindrance"
    return {"between": list(ends), key: dice.randint(2, 3)}


def _moves(dice: Random, file: Data) -> list[Data]:
    steps = []
    for name in dice.sample(list(file["cast"]), dice.randint(1, 2)):
        move = {"action": dice.choice(("weak", "move", "move"))}
        move |= some(dice, 0.7, to=dice.choice(_zones(file)))
        move |= _boosts(dice, file, "bonuses", "amplify")
        impeded = dice.choice(("lesser", "lesser", "maximum"))
        move |= some(dice, 0.15, penalties=dice.randint(1, _most(file)), impeded=impeded)
        steps.append({"move": {name: move}})
    return steps


def _attacks(dice: Random, file: Data) -> list[Data]:
    steps = []
    for _ in range(2):
        attacker, target = dice.sample(list(file["cast"]), 2)
        attack = {"target": target, "with": dice.choice(_ATTACKS)}
        attack |= _boosts(dice, file, "reach-bonuses", "range-metas")
        steps.append({"attack": {attacker: attack}})
    return steps


def _melee(dice: Random, file: Data) -> list[Data]:
    """Two models, which may be allies, attack a third in their zone."""
    *attackers, target = file["cast"]
    for name in attackers:
        file["cast"][name] |= some(dice, 0.9, side="heroes")
    steps = []
    for turn in range(dice.randint(2, 4)):
        attack = {"target": target, "with": "unarmed"}
        attack |= some(dice, 0.4 if turn else 0.05, rune=True)
        attacker = attackers[turn] if turn < len(attackers) else dice.choice(attackers)
        steps.append(some(dice, 0.1, round="new") | {"attack": {attacker: attack}})
    return steps


def _shifts(dice: Random, file: Data) -> list[Data]:
    """A push and a pull to one zone near the target, of which at most one is legal at first."""
    actor, target = dice.sample(list(file["cast"]), 2)
    zones = _zones(file)
    here = zones.index(file["cast"][target]["at"])
    near = [zone for at, zone in enumerate(zones) if 0 < abs(at - here) <= _most(file)]
    shift = {"target": target, "to": dice.choice(near)}
    shift |= some(dice, 0.6, amplify=dice.randint(1, _most(file)))
    return [{way: {actor: dict(shift)}} for way in dice.sample(("push", "pull"), 2)]


def _alkas(dice: Random, file: Data) -> list[Data]:
    """An alka, and then a move into one of its zones."""
    cast, zones = file["cast"], _zones(file)
    covered = dice.sample(zones, dice.choice((1, 1, 2, 2, 3)))
    if zones == _ZONES:
        covered = list(zones[dice.randint(0, 2) : dice.randint(4, len(zones))])
    amplify = max(0, len(covered) - dice.choice((1, 1, 1, 1, 2)))
    alka = {"zones": covered, "amplify": amplify} | some(dice, 0.35, ranged=True, stutter=True)
    chances = {name: 0.5 if model["at"] in covered else 0.05 for name, model in cast.items()}
    alka["give"] = [name for name, chance in chances.items() if dice.random() < chance]
    caster, walker = dice.sample(list(cast), 2)
    return [{"alka": {caster: alka}}, {"move": {walker: dice.choice(covered)}}]


def _questions(dice: Random, file: Data) -> list[Data]:
    """What no play reaches: a defender who runs out of runes, and a map with no models."""
    attackers = [dice.choice(_MODELS) for _ in range(number(dice, 0, 4, 10))]
    changes = [n for n, (last, name) in enumerate(pairwise(attackers), 2) if name != last]
    paid = [n for n in changes if dice.random() < 0.6]
    behind = {
        "attackers": attackers,
        "paid": paid,
        "runes": number(dice, 0, 2, _MOST),
    }
    reachable = {
        "start": dice.choice(_ZONES),
        "movement": number(dice, 0, 4, _MOST),
        "borders": [[*pair, dice.choice((1, 1, 2))] for pair in pairwise(_ZONES)],
        "saturated": dice.sample(_ZONES, dice.randint(0, 1)),
    }
    return [{"ask": [ask("behind", **behind)]}, {"ask": [ask("reachable", **reachable)]}]


def _boosts(dice: Random, file: Data, *keys: str) -> Data:
    """Some of these counts. On the long row they are commoner, and go higher."""
    chance = 0.7 if _zones(file) == _ZONES else 0.25
    return some(dice, chance, **{key: dice.randint(1, _most(file)) for key in keys})


def _most(file: Data) -> int:
    return _MOST if _zones(file) == _ZONES else 2


def _zones(file: Data) -> tuple[str, ...]:
    return _ZONES[: len(file["zones"])]
