"""The rules of the card game in the book's own words, and the pages that they come from."""

from rulebook_widgets.author import Page, Rule
from rulebook_widgets.rules.maneuvers import (
    block,
    cards,
    decks,
    effects,
    meanings,
    shapes,
    turn,
    weapons,
)
from rulebook_widgets.rules.maneuvers.table import (
    MENTAL_STATUSES,
    OTHER_STATUSES,
    PHYSICAL_STATUSES,
    RECOVERIES,
)
from rulebook_widgets.rules.words import listed

from .weapon_names import EXAMPLE_WEAPONS

_HOME = "https://c22system.com"

PLANNING = Page("Maneuvers and Planning a Turn", f"{_HOME}/maneuver")
ATTACKING = Page("Making an Attack", f"{_HOME}/making-an-attack")
RESISTANCES = Page("Effects and Resistances", f"{_HOME}/resist-skills")
SKILLS = Page("Default Skills", f"{_HOME}/default-skills")
# The address is spelled so.
DEFAULTS = Page("Default Maneuvers", f"{_HOME}/default-manuevers")
INSIGHT = Page("Design Insight: Maneuvers", f"{_HOME}/design-insight/maneuvers")
FORUM = Page(
    "The author's post on EN World",
    "https://www.enworld.org/threads/c22-a-deckbuilding-rpg-system.679523/",
)

RULES = (
    Rule(
        "M1",
        "Two cards, one maneuver",
        PLANNING,
        "At the start of your turn, draw two cards. You may then choose one **maneuver**, which is "
        "a special move, and give it either card. The other card is left for your attack.",
        function=decks.hand,
        words="hand, hand size, draw, how many cards, deal, start of turn, my turn, turn order, "
        "what do I do, assign, plan, pick a card, play a card, which card, two maneuvers, more "
        "than one maneuver, skip the maneuver, no dice",
    ),
    Rule(
        "M2",
        "Basic and enhanced",
        PLANNING,
        "A maneuver is printed as a block with three parts.\n"
        "- **The basic side** is on the left. You can use it with any card.\n"
        "- **The requirement** is in the middle. It names a suit and a lowest value.\n"
        "- **The enhanced side** is on the right. You may use it instead of the basic side if the "
        "maneuver's card has that suit and at least that value.",
        function=cards.meets,
        words="raised, upgrade, boosted, improved, better version, stronger version, left side, "
        "right side, suit, wrong suit, match the suit, high enough, too low, minimum card, spades, "
        "hearts, diamonds, clubs, maneuver block, manoeuvre, special move",
    ),
    Rule(
        "M3",
        "Paying",
        PLANNING,
        "You can choose a maneuver only if you can pay its whole cost. If it costs two movement "
        "actions, you must have both available when you choose it. One is not enough, however good "
        "your card is.",
        fine_print="Each attack uses one attack action. You pay the whole cost before you get "
        "anything from the maneuver. Main actions, movement actions, attack actions and reactions "
        "are counted separately.",
        function=turn.can_pay,
        words="cost, price, afford, spend, pay, not enough actions, out of actions, no movement "
        "left, actions left, action economy, minus movement, lose movement, main action",
    ),
    Rule(
        "M4",
        "Accuracy",
        PLANNING,
        "Each of your two cards gives an Accuracy, which says how likely something is to work.\n"
        "- **Your attack's Accuracy** is the value of the attack's card plus your skill with the "
        "weapon.\n"
        "- **Your maneuver's Accuracy** comes from the maneuver's card. It is used only for "
        "**effects**, which are things that the maneuver does to a target, such as slowing or "
        "stunning them.",
        fine_print="A bonus or a penalty that is written acc changes only the attack's Accuracy.",
        function=turn.attack_accuracy,
        words="to hit, attack roll, attack bonus, attack value, aim, what do I add, add my skill, "
        "weapon skill, modifier, second card, other card, leftover card, effect, acc",
    ),
    Rule(
        "M5",
        "Hitting",
        PLANNING,
        "Your attack hits if its Accuracy is higher than the target's Avoidance. A tie misses.",
        companion=(
            ATTACKING.says(
                "A hit deals your weapon's full damage. A miss is not wasted: it deals "
                "half of that damage, rounded up."
            ),
            ATTACKING.says(
                "Your attack value is your weapon's damage plus any bonus from the maneuver. "
                "Subtract the target's Armor from it to find the damage.",
                fine_print=True,
            ),
        ),
        fine_print="The book's figures leave Armor out.",
        function=turn.hits,
        words="tie, equal, same number, exactly, do I hit, miss, missed attack, half damage, "
        "graze, glancing blow, armor class, AC, defence, defense, evasion, target number, meets it "
        "beats it, armour, damage reduction",
    ),
    Rule(
        "M6",
        "Learning maneuvers",
        PLANNING,
        "You start with {starting.maneuvers|one maneuver|# maneuvers}, and your Weapon Skills "
        "teach you more. Each Weapon Skill has four branches, named after the suits: Spades, "
        "Hearts, Diamonds and Clubs. Each branch teaches its own maneuver.\n"
        "- **Spend skill points** to raise your level in a branch. That level is your **rank**.\n"
        "- **Each rank unlocks or improves the branch's maneuver.** At rank one you can learn its "
        "first version, at rank two its second, and so on.\n"
        "The game calls a broad skill like this a **General Skill**, and its branches **Specific "
        "Skills**. You spend points on all of them in the same way.",
        function=weapons.opens_rank,
        words="level up, unlock, advance, improve, train, experience, XP, new maneuver, get more "
        "maneuvers, starting maneuvers, default maneuvers, character creation, skill tree, skill "
        "points, proficiency",
    ),
    Rule(
        "M7",
        "Weapon types",
        PLANNING,
        "Each Weapon Skill is tied to one of your basic attributes, which the game calls "
        "**Potentials**. Which one depends on your weapon's type: its range, weight and kind of "
        "damage.\n"
        "- **Strength** is for Heavy weapons and Barrier weapons.\n"
        "- **Finesse** is for Light weapons and Long weapons.\n"
        "- **Either one** will do for Medium weapons.",
        ruling="If a weapon is Long or a Barrier, ignore its weight. So a heavy crossbow uses "
        "Finesse, and a light shield uses Strength.",
        fine_print="A weapon that is both Long and a Barrier uses either Potential.",
        function=weapons.potential,
        words="attribute, stat, which stat, ability score, dexterity, agility, strong, shield, "
        "weapon group, weapon category, damage type, crush, pierce, slash, sword, hammer",
    ),
    Rule(
        "M8",
        "Ranges",
        PLANNING,
        "Range is counted in hexes, and each hex is {hex.metres} metres across.\n"
        "- **Melee** weapons reach {close-melee.hexes} or {melee.hexes} hexes. "
        f"Think of {EXAMPLE_WEAPONS['melee']}.\n"
        "- **Short** weapons work at full effect up to {short.hexes|one hex|# hexes}. "
        f"Think of {EXAMPLE_WEAPONS['short']}.\n"
        "- **Long** weapons work at full effect up to {long.hexes|one hex|# hexes}. "
        f"Think of {EXAMPLE_WEAPONS['long']}.\n"
        "- **Artillery** is any weapon that is made to shoot farther than that. You cannot use "
        "maneuvers with it.\n"
        f"- **Barrier** weapons are those that protect you, such as {EXAMPLE_WEAPONS['barrier']}.",
        function=weapons.in_range,
        words="reach, distance, how far, too far, out of range, maximum range, meters, metres, hex "
        "size, scale, shoot, throw, thrown, bow, shortbow, arrow, gun, pistol, firearm, ranged, "
        "close combat, cannon, catapult, siege",
    ),
    Rule(
        "M9",
        "A Long weapon up close",
        PLANNING,
        "If you have a Long weapon and start your turn next to an enemy, you draw your cards with "
        "**disadvantage**.",
        ruling="To draw with disadvantage, draw three cards and drop the highest.",
        fine_print="If cards tie for highest, drop the one that you drew last.",
        function=weapons.has_disadvantage,
        words="point blank, shooting in melee, shoot up close, too close, adjacent, beside me, in "
        "my face, engaged, archer, sniper, bow, longbow, crossbow, rifle, ranged penalty, three "
        "cards, discard the highest",
    ),
    Rule(
        "M10",
        "Key terms",
        PLANNING,
        "- **+X acc, −X acc.** Raise or lower your Accuracy by X.\n"
        "- **+X movement, −X movement.** You have X more, or X fewer, movement actions this turn.\n"
        "- **+X attack, +X reaction.** You get X extra attack actions, or X extra reactions.\n"
        "- **Bolster.** For {bolster.turns|one turn|# turns}, you are resistant to the effect "
        "that is named.\n"
        "- **Bypass.** The target cannot block, parry or dodge this attack.\n"
        "- **Free Reaction.** One kind of reaction costs you nothing until your next turn starts. "
        "So “Free Parry” lets you parry as often as you need.\n"
        "- **X Free Reaction +Y.** The same, but only X times, and each time with +Y to your "
        "chance of success.\n"
        "- **X Free Step.** You may take X Steps. A **Step** moves you {free-step.hexes|one hex|# "
        "hexes}, and no enemy may attack you for it (an “attack of opportunity”).\n"
        "- **On Hit.** What follows happens only if your attack hits, which takes an Accuracy "
        "higher than the target's Avoidance.\n"
        "- **On Kill.** What follows happens only if the target is killed this turn.\n"
        f"- **{', '.join(RECOVERIES)}.** These are **recovery actions**. Each "
        "normally has two costs: an action point, and some recovery points. If your maneuver names "
        "one, you pay only the recovery points.",
        fine_print="On Hit and On Kill cover the terms after them, up to a semicolon or the end of "
        "the sentence or line. Written after a term, either one covers that term. On Hit gives its "
        "actions only once a turn. A Step must end on an empty hex.",
        function=effects.fate,
        words="keywords, abbreviations, what does it mean, opportunity attack, attack of "
        "opportunity, disengage, step away, back off, run away, retreat, sidestep, shift, extra "
        "attack, attack twice, second attack, unblockable, counterattack, exploit, heal, recover, "
        "killing blow",
    ),
    Rule(
        "M11",
        "Damage in a shape",
        PLANNING,
        "Some attacks cover a **shape**, which is a pattern of hexes laid out from where you "
        "stand. One word on the maneuver says how to deal the damage.\n"
        "- **Each.** Every target takes the full damage, on whichever hex of the shape they "
        "stand.\n"
        "- **Split.** Divide the damage evenly among the targets in the shape, and round up.",
        ruling="You may aim a shape in any of the six directions.",
        function=shapes.shape_damage,
        words="area of effect, area attack, aoe, several enemies, multiple targets, hit everyone, "
        "group, crowd, share damage, divide damage, rounding, remainder, cleave, whirlwind, cone, "
        "line, arc, burst, blast, template, splash, rotate",
    ),
    Rule(
        "M12",
        "Statuses",
        PLANNING,
        "A **status** is an effect that stays on its target for a while, such as Slowed or Stun. "
        "Any status can be written in these four ways.\n"
        "- **Slowed.** With nothing after its name, a status lasts {status.turns|one turn|# "
        "turns}.\n"
        "- **Slowed (X).** With a number in brackets, it lasts that many turns instead.\n"
        "- **Slowed +X, Slowed −X.** A plus makes the status more likely to work, and a minus "
        "makes it less likely.\n"
        "- **Slowed Self.** The status goes on you. It works automatically if you want it to.",
        companion=(
            SKILLS.says(
                f"Resist Mental guards against {listed(MENTAL_STATUSES)}. "
                f"Resist Physical guards against {listed(PHYSICAL_STATUSES)}.",
                fine_print=True,
            ),
            RESISTANCES.says(
                "Some statuses come in three tiers, and the first is the weakest.", fine_print=True
            ),
            DEFAULTS.says(
                f"Maneuvers also apply {listed(OTHER_STATUSES)}. A tier is written in brackets, as "
                "a T and a number.",
                fine_print=True,
            ),
        ),
        ruling="A status's plus or minus is added to the value of the maneuver's card.",
        fine_print="A bare number in brackets after Pushed may be a distance: the book does not "
        "know.",
        function=meanings.duration,
        words="condition, ailment, debuff, buff, duration, how long, wear off, expire, how many "
        "turns, stun, stunned, dazed, slow, slowed, poison, fear, knocked down, knockback, "
        "parentheses, tier, on myself",
    ),
    Rule(
        "M13",
        "The game's example maneuvers",
        PLANNING,
        "In the game's own example, the basic side lets you spend "
        "{printed-maneuver.cost|one main action|# main actions} to move "
        "{printed-maneuver.moves|once|# times}. If the maneuver's card is a spade of "
        "{printed-maneuver.spade} or higher, you can move "
        "{printed-maneuver.enhanced-moves|once|# times} for the same cost.",
        companion=(
            INSIGHT.says(
                "A second maneuver raises your damage by {diamonds-maneuver.damage} and lowers "
                "your Accuracy by {diamonds-maneuver.penalty}. It is more accurate with a diamond "
                "of {diamonds-maneuver.diamond} or more. A third maneuver needs a club for its "
                "enhanced side, which raises your Avoidance by {clubs-maneuver.avoidance}.",
                fine_print=True,
            ),
        ),
        fine_print="The book counts each of those moves as a movement action that you gain.",
        function=block.Maneuver.of,
        words="sprint, dash, run, charge, move faster, move farther, extra move, more movement, "
        "example maneuver, list of maneuvers, power attack, defensive stance, guard",
    ),
    Rule(
        "M14",
        "The deck",
        FORUM,
        companion=(
            FORUM.says(
                "You draw from a small deck of your own. A new character's deck holds the "
                "{starting-deck.lowest}, {starting-deck.low}, {starting-deck.middle}, "
                "{starting-deck.high} and {starting-deck.highest} of every suit, and two jokers. "
                "The **red joker** is worth {red-joker.value} and counts as any suit. The **black "
                "joker** is worth {black-joker.value} and has no suit. When you draw a joker, "
                "finish your action, and then shuffle your used cards back into your deck."
            ),
            FORUM.says("If you draw a face card, keep drawing.", fine_print=True),
            SKILLS.says("Face cards act as modifiers.", fine_print=True),
        ),
        fine_print="Face cards change nothing else here. The book draws from the full deck, less "
        "any discards that you name. Its own sample deck has every value up to "
        "{sample-deck.highest} in each suit.",
        function=decks.starting_deck,
        words="odds, probability, chance, how likely, which cards, playing cards, pack, deck size, "
        "deckbuilding, king, queen, jack, ace, picture card, court card, wild card, critical, "
        "fumble, shuffle, reshuffle, discard pile",
    ),
    Rule(
        "M15",
        "Landing an effect",
        RESISTANCES,
        companion=(
            RESISTANCES.says(
                "A status or other effect works, or **lands**, if its Accuracy is higher than the "
                "target's **Resist**, which is their defence against effects. A tie fails."
            ),
            RESISTANCES.says(
                "A target has both Resist Physical and Resist Mental, and the effect decides which "
                "one counts. A resistance to one particular status does not change its chance to "
                "land, but lowers the status by a tier.",
                fine_print=True,
            ),
        ),
        ruling="Unless the maneuver says On Hit, a status can land even if your attack misses.",
        function=effects.lands,
        words="save, saving throw, resist, resistance, shrug off, immune, willpower, fortitude, "
        "apply a status, inflict, stick, does the stun work, effect on a miss",
    ),
    Rule(
        "M16",
        "Maneuvers as the game prints them",
        DEFAULTS,
        companion=(
            DEFAULTS.says(
                "The game's tables write each side of a maneuver as a short sentence.\n"
                "- **Raised** is their word for the enhanced side.\n"
                "- **The requirement** is a plus and a value, and its suit is the maneuver's own.\n"
                "- **A side may improve your next weapon attack** with reach, extra damage, a "
                "status or a shape (Cleave or Whirlwind). It may also take a status away, or give "
                "you a named reaction such as Brawling.\n"
                "- **A side may start with a condition,** so that it works only on a target that "
                "already has a certain status."
            ),
            DEFAULTS.says(
                "Dazing Cleave's three ranks need +{dazing-cleave.first-spade}, "
                "+{dazing-cleave.second-spade} and +{dazing-cleave.third-spade} in spades.",
                fine_print=True,
            ),
            SKILLS.says(
                "Shake is short for Shake it Off, and Exploit for Exploit Opening.", fine_print=True
            ),
        ),
        fine_print="A condition covers the same terms that On Hit would cover in its place. A "
        "target that has a higher tier of the status also meets the condition.",
        function=effects.holds,
        words="paste, character sheet, read my sheet, req, plus number, raised, rank table, if the "
        "target is, dazing cleave, dulled senses, prone, brawling",
    ),
)
