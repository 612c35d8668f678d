"""Who may shoot, and whom a ranged attack ends up aimed at (T19)."""

from fractions import Fraction
from typing import NamedTuple

from ..chances import odds
from ..errors import BadInput
from ..grid import Square
from ..naming import does
from ..rulings import DEFAULT, Rulings
from ..verdict import Verdict, require
from ..words import capital, listed
from .battle import Battle, Fighter, may_attack
from .inputs import DC, Crowd, Range, RangedWeapon, ScreenKind, Tier
from .mastery import mastery_dc, tier_die
from .table import RANGED_WEAPONS, TABLE
from .trials import trial_odds


class Shot(NamedTuple):
    """The chances that a shot goes to its target, to the screener, or wide. Defence comes after."""

    target: Fraction
    screener: Fraction
    wide: Fraction


def may_shoot(
    shooter: Square,
    enemies: tuple[Square, ...],
    weapon: RangedWeapon = "bow",
    rulings: Rulings = DEFAULT,
) -> Verdict[bool]:
    """Whether a weapon can be shot from a square. `enemies` are the squares of those not down."""
    feet = TABLE.number("bow-clearance.feet", rulings)
    squares = feet // TABLE.number("square.feet", rulings)
    close = [str(enemy) for enemy in enemies if shooter.distance(enemy) <= squares]
    used = RANGED_WEAPONS[weapon]
    if not close:
        return Verdict(True, "T19", f"No enemy is within {feet} feet, so {used} can be used.")
    if weapon in ("bow", "sling"):
        reason = (
            f"{capital(used)} cannot shoot from {shooter}, because the enemy on {close[0]} is "
            f"within {feet} feet. A thrown weapon can, and so can a crossbow that is already "
            "spanned."
        )
        return Verdict(False, "T19", reason)
    return Verdict(True, "T19", f"{capital(used)} can be used with an enemy within {feet} feet.")


def may_shoot_in(battle: Battle, shooter: str, weapon: str, rulings: Rulings) -> Verdict[bool]:
    """Whether a fighter can shoot a weapon from where they stand."""
    standing = tuple(enemy.at for enemy in battle.enemies(shooter) if not enemy.down)
    return may_shoot(battle[shooter].at, standing, weapon, rulings)


def aiming_dc(
    distance: Range = "near", crowd: Crowd = 0, cover: bool = False, rulings: Rulings = DEFAULT
) -> Verdict[int]:
    """The DC of an Aiming Trial. `crowd` counts the shooter's allies next to the target."""
    base = TABLE.number("aiming.dc", rulings)
    extras = {
        f"{distance} range": TABLE.number(f"{distance}-range.dc", rulings),
        "the crowd": crowd * TABLE.number("crowded-target.dc", rulings),
    }
    if cover:
        extras["Cover"] = int(TABLE.switch("screening-cover", rulings))
    dc = base + sum(extras.values())
    parts = [f"+{amount} for {why}" for why, amount in extras.items() if amount]
    made_of = f" ({base}, {listed(parts)})" if parts else ""
    return Verdict(dc, "T19", f"The Aiming Trial is against DC {dc}{made_of}.")


def aim_hits(face: int, die: int, dc: int) -> Verdict[bool]:
    """Whether one face of the Perception die passes an Aiming Trial."""
    if face == 1:
        return Verdict(False, "T19", "A one always misses.")
    if face == die:
        return Verdict(True, "T19", "The top face always hits.")
    return Verdict(face >= dc, "T19", f"It takes {dc} to hit, and the die shows {face}.")


def shot_odds(
    perception: Tier,
    screen: ScreenKind | None = None,
    screener_dc: DC | None = None,
    distance: Range = "near",
    crowd: Crowd = 0,
    rulings: Rulings = DEFAULT,
) -> Verdict[Shot]:
    """Where a shot goes. `perception` is the shooter's; Concealment needs the `screener_dc`."""
    die, dc = tier_die(perception), aiming_dc(distance, crowd, screen == "cover", rulings)
    aimed = Fraction(sum(aim_hits(face, die, dc.value).value for face in range(1, die + 1)), die)
    missed, never = 1 - aimed, Fraction(0)
    aim = f"{dc.reason} A d{die} passes with a chance of {odds(aimed)}"
    if screen is None:
        shot = Shot(target=aimed, screener=never, wide=missed)
        return Verdict(shot, "T19", f"{aim}. If it fails, the shot goes wide.")
    if screen == "cover":
        shot = Shot(target=aimed, screener=missed, wide=never)
        return Verdict(shot, "T19", f"{aim}. If it fails, the shot targets the screener.")
    if screener_dc is None:
        raise BadInput("Concealment needs the screener's Tactics Mastery DC.")
    seen = trial_odds(perception, screener_dc)
    shot = Shot(target=seen.value * aimed, screener=1 - seen.value, wide=seen.value * missed)
    reason = (
        f"The Perception trial comes first: {seen.reason} A failure targets the screener. "
        f"After a success the shooter aims as usual, and passes with a chance of {odds(aimed)}."
    )
    return Verdict(shot, "T19", reason, ("T2", "T7"))


def screener_of(battle: Battle, shooter: str, target: str) -> Fighter | None:
    """Who screens the target from this shooter. Of several, the nearest to the shooter counts."""
    at, pair = battle[shooter].at, (battle[shooter].name, battle[target].name)
    screeners = (f for f in battle.fighters if f.screen and (f.screen.enemy, f.screen.ally) == pair)
    return min(screeners, key=lambda f: abs(f.at.x - at.x) + abs(f.at.y - at.y), default=None)


def shoot(
    battle: Battle, shooter: str, target: str, distance: str, weapon: str, rulings: Rulings
) -> tuple[Verdict[Shot], Verdict[int]]:
    """Where one fighter's shot at another goes, and the DC of its Aiming Trial."""
    archer, mark = battle[shooter], battle[target]
    require(may_attack(archer, mark))
    require(may_shoot_in(battle, shooter, weapon, rulings))
    screener = screener_of(battle, shooter, target)
    kind, dc = screener.screen.kind if screener and screener.screen else None, None
    crowd = sum(ally.at.distance(mark.at) == 1 for ally in battle.allies(shooter) if not ally.down)
    aim = aiming_dc(distance, crowd, kind == "cover", rulings)
    if mark.down and screener is None:
        shot = Shot(target=Fraction(1), screener=Fraction(0), wide=Fraction(0))
        return Verdict(shot, "T19", f"{does(mark.name, 'is')} down, so the shot cannot miss."), aim
    if screener and kind == "concealment":
        dc = mastery_dc(screener.training.level, screener.tier("perception")).value
    return shot_odds(archer.tier("perception"), kind, dc, distance, crowd, rulings), aim
