"""What a file can claim once a step is played."""

from dataclasses import replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import IllegalPlay, Rulings
from rulebook_widgets.rules.chances import hundredths, percent
from rulebook_widgets.rules.naming import does, whom
from rulebook_widgets.rules.tactics import flanking, formations, movement, weighing
from rulebook_widgets.rules.tactics.battle import Battle, Fighter, able
from rulebook_widgets.rules.tactics.blows import Blow, contest, resistance_of
from rulebook_widgets.rules.tactics.dice import Roll
from rulebook_widgets.rules.tactics.mastery import mastery_dc
from rulebook_widgets.rules.tactics.table import titled
from rulebook_widgets.rules.tactics.weighing import Option
from rulebook_widgets.rules.verdict import Verdict, joined, require, restated
from rulebook_widgets.rules.words import choose, listed

from .. import commentary


def blow_facts(blow: Blow, rulings: Rulings) -> rb.Facts:
    """What one attack settled. Its dice are written without the flanking bonus."""
    roll, parry, damage = blow.roll.value, blow.parry.value or Roll(), blow.damage.value
    flank = flanking.flanking_bonus(blow.battle, blow.attack.attacker, blow.attack.target, rulings)
    own = replace(roll, bonus=roll.bonus - flank.value)
    return {
        "dice": restated(own.written if own.dice else None, blow.roll),
        "edges": restated(frozenset(roll.edges), blow.roll),
        "explodes-on": restated(roll.explodes_on if roll.dice else None, blow.roll),
        "flanking": flank,
        "defence-dice": restated(parry.written if parry.dice else None, blow.parry),
        "defence-edges": restated(frozenset(parry.edges), blow.parry),
        "rolled": restated(blow.attack.rolled, blow.damage),
        "flat": restated(own.bonus, blow.roll),
        "total": restated(blow.total, blow.damage),
        "against": restated(blow.attack.against, blow.damage),
        "defence-flat": restated(parry.bonus, blow.parry),
        "resistance": blow.resistance,
        "defence-total": restated(blow.defence_total, blow.damage),
        "hit": restated(None if damage is None else damage > 0, blow.damage),
        "damage": blow.damage,
    }


def weighed(battle: Battle, name: str, given: rb.Entries, rulings: Rulings) -> rb.Facts:
    """The usable declarations and the blows of each. With `odds`, their worth and the best."""
    foe = battle[given["target"]].name
    partner = battle[given["partner"]].name if "partner" in given else ""
    require(able(battle[name]))
    if battle[foe] not in weighing.opponents(battle, name, rulings):
        raise IllegalPlay("T10", f"{does(foe, 'is')} not an enemy in melee with {whom(name)}.")
    found = weighing.options(battle, name, foe, all_attack=True, partner=partner, rulings=rulings)
    usable = [stance for stance, option in found.items() if option.usable]
    reason = f"{name} could use {listed(map(titled, usable), 'or')} against {whom(foe)}."
    facts: rb.Facts = {"usable": Verdict(frozenset(usable), "T3", reason)}
    for stance, option in found.items():
        for key, attacks in (("strikes", option.outgoing), ("faces", option.incoming)):
            met = [contest(option.battle, attack, rulings) for attack in attacks]
            facts[f"{stance}.{key}"] = joined(tuple(str(each.value) for each in met), met, "T22")
        left_out = option.unweighed or "nothing"
        facts[f"{stance}.leaves-out"] = Verdict(left_out, "T22", f"This leaves out {left_out}.")
    if given.get("odds"):
        facts |= _with_odds(found, name)
    return facts


def _with_odds(options: dict[str, Option], name: str) -> rb.Facts:
    facts: rb.Facts = {"best": weighing.best(options)}
    for stance, option in options.items():
        dealt, taken = hundredths(option.dealt), hundredths(option.taken)
        reason = f"In {titled(stance)}, {whom(name)} would deal {dealt} and take {taken}."
        said = Verdict(dealt, "T22", reason)
        facts |= {f"{stance}.dealt": said, f"{stance}.taken": restated(taken, said)}
        if out := option.out:
            hidden = (f"{float(part.remainder):.0e}" for part in out.value)
            facts[f"{stance}.chance"] = restated(percent(option.chance), out)
            facts[f"{stance}.remainders"] = restated(tuple(hidden), out)
    return facts


def check_claimed_names(battle: Battle, expect: rb.Entries) -> None:
    """A name that is nobody's is a mistake in the file, not a claim that failed."""
    for claims in expect.values():
        with rb.at_line(claims.line_of("provokes")):
            for name in claims.get("provokes", ()):
                choose(name, battle.named, "fighter")
        with rb.at_line(claims.line_of("screening")):
            choose(claims.get("screening", "nobody"), [*battle.named, "nobody"], "fighter")


def fighter_facts(battle: Battle, own: Fighter, rulings: Rulings) -> rb.Facts:
    """What is true of a fighter, whatever the step did."""
    name = own.name
    flankers = commentary.flankers(battle, name, rulings)
    learnt = f"Each formation that {does(whom(name), 'has')} learnt brings its ability."
    dc: Verdict[object] = Verdict(None, "T2", f"Give {whom(name)} a 'perception' tier.")
    if own.perception:
        dc = mastery_dc(own.training.level, own.perception)
    return {
        "at": Verdict(own.at, "T16", f"{does(name, 'is')} on {own.at}."),
        "down": restated(own.down, able(own)),
        "stance": commentary.stance_of(battle, name),
        "phase": formations.acting_phase(battle, name),
        "resistance": resistance_of(battle, name, rulings=rulings),
        "flanked": restated(bool(flankers), flankers),
        "screening": commentary.screen_of(battle, name),
        "ap": movement.ap_left(battle, name, rulings),
        "abilities": Verdict(frozenset(own.training.abilities), "T5", learnt),
        "mastery-dc": dc,
    }
