"""Mastery levels, and what each one grants (T2, T4, T5)."""

from dataclasses import dataclass

from ..drawn import Drawn
from ..errors import BadInput, IllegalPlay
from ..verdict import Verdict
from ..words import counted, listed
from .inputs import Choice, Formation, Level, NewLevel, ScreenKind, Tier
from .table import FORMATIONS, LEVELS, SCREENS, titled

# The two grants that are a choice, each named for one and for several.
_NOUNS = {
    "formation": ("formation", "formations"),
    "screening": ("kind of screening", "kinds of screening"),
}


@dataclass(frozen=True, repr=False)
class Training(Drawn):
    """What a character has learnt. `train` makes one that the rules allow."""

    level: str = next(iter(LEVELS))
    formations: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    screens: tuple[str, ...] = ()

    @property
    def choices(self) -> tuple[str, ...]:
        """The formations and then the kinds of screening."""
        return self.formations + self.screens

    def __str__(self) -> str:
        if not self.choices:
            return titled(self.level)
        return f"{titled(self.level)}: {listed(map(titled, self.choices))}"

    def __repr__(self) -> str:
        return f"<Training {self}>"


def level_number(mastery: str) -> int:
    """A level's place on the ladder, from one."""
    return list(LEVELS).index(mastery) + 1


def tier_die(tier: int) -> int:
    """The sides of an attribute tier's die: those of the level with the same number."""
    return list(LEVELS.values())[tier - 1].die


def mastery_dc(mastery: Level, perception: Tier) -> Verdict[int]:
    """The mastery level plus the Perception tier."""
    dc = level_number(mastery) + perception
    reason = (
        f"{titled(mastery)} is level {level_number(mastery)}, and with Perception tier "
        f"{perception} that makes a Mastery DC of {dc}."
    )
    return Verdict(dc, "T2", reason)


def granted(mastery: str, grant: str) -> int:
    """How many times a level and those below it give something."""
    reached = list(LEVELS.values())[: level_number(mastery)]
    return sum(level.grants.count(grant) for level in reached)


def grants(mastery: Level) -> Verdict[tuple[str, ...]]:
    """What one level adds to those below it."""
    new = LEVELS[mastery].grants
    return Verdict(new, "T4", f"{titled(mastery)} grants: {listed(map(titled, new)) or 'nothing'}.")


def first_level(grant: str, times: int = 1) -> str:
    """The lowest level that has been given something so many times."""
    return next(level for level in LEVELS if granted(level, grant) >= times)


def train(
    mastery: Level, formations: tuple[Formation, ...] = (), screens: tuple[ScreenKind, ...] = ()
) -> Verdict[Training]:
    """A character of some level, with their choices. Each formation brings its ability."""
    learnt = _allowed_choices(mastery, "formation", formations, tuple(FORMATIONS))
    kinds = _allowed_choices(mastery, "screening", screens, SCREENS)
    abilities = tuple(FORMATIONS[formation].ability for formation in learnt)
    training = Training(mastery, learnt, abilities, kinds)
    return Verdict(training, "T4", _summary(training), ("T5",) if learnt else ())


def _summary(training: Training) -> str:
    """What a character has chosen, and what is still to choose."""
    if not granted(training.level, "formation"):
        return f"There is nothing to choose before {titled(first_level('formation'))}."
    pairs = zip(training.formations, training.abilities, strict=True)
    has = [f"{titled(formation)} (with {titled(ability)})" for formation, ability in pairs]
    has += [f"{titled(kind)} screening" for kind in training.screens]
    sentences = [f"This training includes {listed(has)}."] if has else []
    made = {"formation": len(training.formations), "screening": len(training.screens)}
    spare = {grant: granted(training.level, grant) - count for grant, count in made.items()}
    if left := [counted(count, *_NOUNS[grant]) for grant, count in spare.items() if count]:
        sentences.append(f"There is still room to choose {listed(left)}.")
    return " ".join(sentences)


def learn(has: Training, choice: str) -> Training:
    """The same character with one more formation or kind of screening, if the level has room."""
    return has if choice in has.choices else _with(has.level, (*has.choices, choice))


def forget(has: Training, choice: str) -> Training:
    """The same character without one choice. The last level has no choices to take back."""
    after = _with(has.level, tuple(other for other in has.choices if other != choice))
    if choice in after.choices:
        raise IllegalPlay("T4", f"{titled(has.level)} has them all, {titled(choice)} included.")
    return after


def at_level(has: Training, level: str) -> tuple[Training, Verdict[tuple[str, ...]]]:
    """The same character at another level, and the latest choices that it has no room for."""
    formations = has.formations[: granted(level, "formation")]
    after = train(level, formations, has.screens[: granted(level, "screening")]).value
    lost = tuple(name for name in has.choices if name not in after.choices)
    if not lost:
        return after, Verdict((), "T4", f"{titled(level)} has room for every choice.")
    reason = f"{titled(level)} has no room for {listed(map(titled, lost), 'or')}."
    return after, Verdict(lost, "T4", reason)


def retrain(
    mastery: Level,
    choices: tuple[Choice, ...] = (),
    to: NewLevel | None = None,
    drop: Choice | None = None,
    add: Choice | None = None,
) -> Verdict[Training]:
    """A character who goes `to` another level, then drops one of their `choices`, then adds one."""
    has, room = at_level(_with(mastery, choices), to or mastery)
    if drop:
        has = forget(has, drop)
    if add:
        has = learn(has, add)
    return Verdict(has, "T4", f"{room.reason} That leaves {has}.")


def _with(level: str, choices: tuple[str, ...]) -> Training:
    formations = tuple(name for name in choices if name in FORMATIONS)
    return train(level, formations, tuple(name for name in choices if name in SCREENS)).value


def _allowed_choices(
    level: str, grant: str, chosen: tuple[str, ...], options: tuple[str, ...]
) -> tuple[str, ...]:
    """A level allows as many choices as it and those below grant. With room for all, it has all."""
    if twice := [name for name in options if chosen.count(name) > 1]:
        raise BadInput(f"{titled(twice[0])} is chosen twice.")
    allowed, (one, many) = granted(level, grant), _NOUNS[grant]
    if len(chosen) > allowed:
        limit = f"only {counted(allowed, one, many)}" if allowed else f"no {one}"
        needed = titled(first_level(grant, len(chosen)))
        raise IllegalPlay(
            "T4", f"{titled(level)} allows {limit}. To have {len(chosen)}, you must be {needed}."
        )
    if allowed >= len(options):
        return (*chosen, *(name for name in options if name not in chosen))
    return chosen
