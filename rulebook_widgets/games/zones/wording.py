"""The rules of the zone game in the book's own words, and the pages that they come from."""

from rulebook_widgets.author import Page, Rule
from rulebook_widgets.rules.zones import (
    Battlefield,
    alkas,
    attacks,
    from_behind,
    play,
    routes,
    shifts,
    speed,
)

#: The page has no title of its own, and its address was not found.
HOUSE_RULES = Page("The zone house rules")

RULES = (
    Rule(
        "Z1",
        "The zone",
        HOUSE_RULES,
        "A zone is never divided into smaller parts. Everyone in it is **adjacent** to everyone "
        "else in it, so a power that affects adjacent targets works within your own zone.",
        function=attacks.strikes_into,
        words="area, region, room, adjacent, next to, same zone, neighboring zone, theatre of the "
        "mind, gridless, no grid, distance, how big is a zone",
    ),
    Rule(
        "Z2",
        "No engagement",
        HOUSE_RULES,
        "You may leave a zone even if an enemy is in it, because nobody is ever “engaged” (locked "
        "in a fight). To catch someone who leaves, you can lay a **Contingency**, which is a "
        "response that you prepare in advance.",
        fine_print="Leaving a zone sets off nothing but a Contingency.",
        function=play.leaving,
        words="opportunity attack, attack of opportunity, free hit, disengage, flee, retreat, run "
        "away, escape, leave melee, engaged, contingency",
    ),
    Rule(
        "Z3",
        "Saturated zones",
        HOUSE_RULES,
        "A zone holds only as many **models** (miniatures) as fit with their bases wholly inside "
        "it. A full zone is **saturated**: nobody can move through it or be placed in it.",
        ruling="Anyone who is inside may still leave.",
        fine_print="The book's maps say how many models fit in each zone. A model takes the room "
        "of one base, unless the map gives it more. A model that is too big for the room left "
        "cannot enter, even though the zone is not saturated.",
        function=Battlefield.room,
        words="full zone, crowded, blocked, no room, move through, squeeze past, chokepoint, "
        "doorway, shield wall, stacking, how many fit, capacity",
    ),
    Rule(
        "Z4",
        "Melee into a saturated zone",
        HOUSE_RULES,
        "You can make melee attacks into a saturated zone from a neighbouring zone.",
        ruling="This works even with an attack that normally reaches only your own zone. It does "
        "not work in reverse: those inside have only their usual reach.",
        fine_print="The house rules say that the neighbouring zone must be “viable”, and do not "
        "explain the word. In this book any zone across a border is viable, even if the border is "
        "hindered. A zone behind a wall is not.",
        function=attacks.strikes_into,
        words="attack a full zone, hit into a crowd, doorway, front line, hold the door, blocked",
    ),
    Rule(
        "Z5",
        "Reach",
        HOUSE_RULES,
        "Your **reach** is how many zones away you can attack. At human size, it depends on your "
        "weapon.\n"
        "- **Unarmed attacks** reach {unarmed.zones|only your own zone|as far as a neighbouring "
        "zone|up to # zones away}.\n"
        "- **One-handed weapons** reach {one-handed.zones|only your own zone|as far as a "
        "neighbouring zone|up to # zones away}.\n"
        "- **Two-handed weapons** reach {two-handed.zones|only your own zone|as far as a "
        "neighbouring zone|up to # zones away}.\n"
        "- **Thrown weapons** reach {thrown.zones|only your own zone|as far as a neighbouring "
        "zone|up to # zones away}. So does anything else whose range is listed as five in the "
        "core book.\n"
        "- **Ranged weapons** reach {ranged.zones|only your own zone|as far as a neighbouring "
        "zone|up to # zones away}.\n"
        "- **Spells** reach {spell.zones|only your own zone|as far as a neighbouring zone|up to # "
        "zones away}.",
        ruling="Walls block an attack, but models and hindrances do not.",
        fine_print="Count the fewest borders between you and your target. A creature of any other "
        "size starts from a human's reach.",
        function=attacks.reach,
        words="range, bow, arrow, shoot, how far can I attack, throw, spear, sword, axe, missile, "
        "spell range, line of sight, sight line, can I see, wall, shoot through",
    ),
    Rule(
        "Z6",
        "Size and Reach bonuses",
        HOUSE_RULES,
        "- **Size** adds {size-reach.zones|1 zone|# zones} of reach at size {size-reach.from}, "
        "and {size-reach.zones} more for {size-reach.every|each size|every # sizes} beyond that.\n"
        "- **A Reach bonus** from a power, such as the core book's Raging Bear, adds "
        "{reach-bonus.zones|1 zone|# zones} on top of what size gives.",
        ruling="Size and Reach bonuses help only melee attacks: unarmed, one-handed and "
        "two-handed.",
        fine_print="If you have several Reach bonuses, each one counts.",
        function=attacks.melee_terms,
        words="giant, troll, large, big creature, monster reach, long arms, raging bear, stack",
    ),
    Rule(
        "Z7",
        "Range metas",
        HOUSE_RULES,
        "A **range meta** is a boost that adds {range-meta.zones|1 zone|# zones} to an attack. "
        "With one, a thrown weapon goes as far as a ranged weapon.",
        ruling="Range metas do not help melee attacks.",
        fine_print="A range meta helps thrown weapons, ranged weapons and spells. If you have "
        "several, each one counts.",
        function=attacks.reach,
        words="long range, meta tag, throw farther, shoot further, extend range, extra range",
    ),
    Rule(
        "Z8",
        "Behind the target",
        HOUSE_RULES,
        "Zones have no front or back, so **behind** has a new meaning. You count as behind a "
        "target once one of your allies has attacked it.\n"
        "The defender may pay {behind.runes|1 rune|# runes} to cancel this for the present "
        "attacker. Cancelling it for the next attacker costs the same again, much as with the "
        "core book's Spin action.",
        ruling="Your ally's attack must be in the same round, and it counts even if it missed.",
        fine_print="One payment covers all of an attacker's attacks until someone else attacks.",
        function=from_behind.is_behind,
        words="flank, flanking, attack from behind, rear, backstab, sneak attack, gang up, spin, "
        "facing, turn around, pay a rune",
    ),
    Rule(
        "Z9",
        "Moving",
        HOUSE_RULES,
        "There are two actions for moving.\n"
        "- **A weak move** takes you {weak.zones|into a neighbouring zone|up to # zones}.\n"
        "- **A move** takes you {move.zones|into a neighbouring zone|up to # zones}.",
        function=speed.movement,
        words="speed, run, walk, how far can I move, movement, weak move, neighboring zone",
    ),
    Rule(
        "Z10",
        "Bonuses and penalties",
        HOUSE_RULES,
        "- **A bonus** to movement adds {move-bonus.zones|1 zone|# zones}. With one bonus, a weak "
        "move is as good as a move.\n"
        "- **Each Amplify**, a boost that you add to the action, adds {move-amplify.zones|1 "
        "zone|# zones}.\n"
        "- **A penalty** takes away {move-penalty.zones|1 zone|# zones}. Ignore penalties from "
        "armor.\n"
        "- **Impeded** is a condition that slows you. At its worst, it stops you from moving at "
        "all.",
        ruling="If you have several bonuses or penalties, count each one. Any milder degree of "
        "Impeded counts as one penalty.",
        fine_print="Your movement never goes below zero.",
        function=speed.movement,
        words="slowed, slow down, haste, sprint, move faster, armour, heavy armor, encumbrance, "
        "immobilised, rooted, amplify, impeded",
    ),
    Rule(
        "Z11",
        "Pushes and pulls",
        HOUSE_RULES,
        "A push or a pull moves its target {push.zones|1 zone|# zones}. Each Amplify adds "
        "{push-amplify.zones|1 zone|# zones}.",
        ruling="A push goes away from you and a pull comes toward you, by a route that you "
        "choose. The target stops short of a zone that has no room.",
        fine_print="Each border that the target crosses must lead farther from you for a push, or "
        "nearer to you for a pull. You may stop early. Hindrances make no difference.",
        function=shifts.shift,
        words="knockback, knock back, shove, drag, forced movement, move an enemy",
    ),
    Rule(
        "Z12",
        "Hindrances",
        HOUSE_RULES,
        "A **hindrance**, such as a stream or a fence, makes a border cost one or more extra zones "
        "of movement.",
        ruling="You must pay the whole cost within one action.",
        fine_print="A hindrance makes no difference to attacks.",
        function=routes.cost_of,
        words="difficult terrain, rough ground, obstacle, river, stream, climb, ladder, fence, "
        "extra cost",
    ),
    Rule(
        "Z13",
        "Large and four-legged creatures",
        HOUSE_RULES,
        "Large and four-legged creatures get a bonus to their movement. A creature's **size** is "
        "a number from the core book, and size six is already large.\n"
        "- **For four legs** (a quadruped), add {quadruped.zones|1 zone|# zones}.\n"
        "- **For size**, the usual guide is to divide the size by {size-move.divisor} and "
        "subtract {size-move.less}. Add that many zones.",
        fine_print="The size bonus is never below zero. The house rules do not give a Blood-Wolf's "
        "size, so the book takes it to be six.",
        function=speed.body_terms,
        words="blood-wolf, wolf, mount, horse, giant, titanic, monster speed, quadruped, four "
        "legs, big creature movement, borghild",
    ),
    Rule(
        "Z14",
        "Placing an alka",
        HOUSE_RULES,
        "- **A plain alka** covers {alka.zones|1 zone|# zones}: {alka.range|your own or a "
        "neighbouring one|starting up to # zones from yours}, as you choose.\n"
        "- **A ranged alka** may start up to {ranged-alka.range|1 zone|# zones} away.\n"
        "- **Each Amplify** spreads the alka over {alka-amplify.zones|1 more zone|# more zones}. "
        "The zones must connect, unless the alka has **Stutter**, which allows gaps.",
        ruling="Only the first zone has to be in range.",
        fine_print="Stutter does not change the range. Hindrances and saturated zones make no "
        "difference.",
        function=alkas.can_cover,
        words="area of effect, aoe, template, spell area, cast an alka, alka range, stutter",
    ),
    Rule(
        "Z15",
        "Who gets an alka",
        HOUSE_RULES,
        "- **If the zone is empty**, the first creature to enter it gets the alka.\n"
        "- **If someone is already there**, the caster chooses who gets it.",
        ruling="The caster may instead leave it for the next creature to enter. An alka that "
        "covers several zones affects one creature in each.",
        fine_print="Passing through a zone counts as entering it, and so does being pushed or "
        "pulled in.",
        function=alkas.given_to,
        words="pick up, trigger, trap, walk into an alka, who is affected, friendly fire",
    ),
)
