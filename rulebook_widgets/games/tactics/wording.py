"""The rules of the Tactics skill in the book's own words, and the pages that they come from."""

from rulebook_widgets.author import Page, Rule
from rulebook_widgets.rules.tactics import (
    attacks,
    blows,
    flanking,
    formations,
    mastery,
    movement,
    screening,
    shots,
    trials,
    walls,
)
from rulebook_widgets.rules.tactics.table import HARDNESSES, LADDER, LEVELS, RANGES, TABLE, titled
from rulebook_widgets.rules.words import listed


def _chapter(title: str, commit: str, path: str) -> Page:
    home = "https://github.com/DungeonBrewOfficial/DungeonBrew"
    return Page(title, f"{home}/blob/{commit}/docs/mastery/{path}")


def _solo(title: str, commit: str, path: str) -> Page:
    home = "https://github.com/DungeonBrewOfficial/Mastery-Solo"
    return Page(f"The solo edition's {title}", f"{home}/blob/{commit}/game/{path}")


# Each address is of the version that was read.
TACTICS = _chapter("Tactics", "2bc4778705ba", "skills/tactics.md")
TRIALS = _chapter("Mastery & Trials", "2bc4778705ba", "core/mastery-and-trials.md")
COMBAT = _chapter("Combat", "0aa456984e50", "core/combat.md")
CONDITIONS = _chapter("Conditions", "0aa456984e50", "core/conditions.md")
OBJECTS = _chapter("Object Durability", "0aa456984e50", "core/object-durability.md")
WEAPONS = _chapter("Weapon Mastery", "0aa456984e50", "weapons/index.md")
SOLO_DICE = _solo("dice", "48743c4faa48", "mastery.js")
SOLO_COMBAT = _solo("combat", "026ac929981e", "combat.js")
SOLO_DAMAGE = _solo("damage", "889207cf9507", "vendor/foundry/extract/resolve-damage.mjs")
SOLO_GLOSSARY = _solo("glossary", "d233bf192bb5", "data/glossary.js")

_LEVELS = listed(f"{titled(name)} (d{level.die})" for name, level in LEVELS.items())
_HARDNESSES = listed(f"{titled(name)} {{{name}.hardness}}" for name in HARDNESSES)
_STEPS = listed(LADDER)
_RANGES = listed(
    f"{{{name}-range.dc}} at {name} range"
    for name in RANGES
    if TABLE.number(f"{name}-range.dc", None)
)

RULES = (
    Rule(
        "T1",
        "Tactics and attributes",
        TACTICS,
        "Tactics is your knowledge of war, from a single fight to a whole campaign and its "
        "supplies. You roll it with the attribute that suits the task, and the game master (GM) "
        "sets the DC.\n"
        "- **Perception:** to spot a hazard or an advantage on the battlefield, or to read an "
        "enemy's strengths and weaknesses.\n"
        "- **Intelligence:** to judge a situation, plan a campaign or conduct a siege.",
        words="skill check, strategy, warfare, difficulty, logistics, expedition, which attribute, "
        "which stat, size up an enemy, spot an ambush, make a plan, what is tactics for",
        prose_only=True,
    ),
    Rule(
        "T2",
        "Mastery DC",
        TACTICS,
        "Your **Tactics Mastery DC** is the number of your mastery level plus your Perception "
        "tier.",
        companion=(
            TRIALS.says(
                f"The levels are numbered from one to seven, and each has a die: {_LEVELS}."
            ),
            SOLO_DICE.says("Attribute tiers one to seven roll the same dice."),
        ),
        function=mastery.mastery_dc,
        words="difficulty, save DC, skill level, rank, mastery die, tactics die, target number, "
        "which die do I roll, die size, stat, attribute tier, proficiency",
    ),
    Rule(
        "T3",
        "One declaration a round",
        TACTICS,
        "At the start of a round, you may declare one guard or one formation, but never both. "
        "If you declare neither, you are in the Mutable guard.",
        companion=(
            WEAPONS.says(
                "- **Mutable** changes none of your rolls.\n"
                "- **Stable** gives your defence Dominance, and your attacks Impotence.\n"
                "- **Striking** gives your attacks Dominance, and your defence Impotence."
            ),
            WEAPONS.says(
                "You have those three guards from Untrained mastery of a melee weapon. Higher "
                "mastery brings other guards.",
                fine_print=True,
            ),
        ),
        fine_print="In this book, those other guards use up your declaration and do nothing else.",
        function=formations.declare,
        words="stance, posture, stable, striking, defensive, aggressive, fight defensively, "
        "all-out attack, switch formation, change formation, two formations at once, slot, start "
        "of the round, forgot to declare",
    ),
    Rule(
        "T4",
        "What each level grants",
        TACTICS,
        "Each level of Tactics adds to the levels below it.\n"
        "- **Untrained:** Tactics trials, and Battlefield Sense against terrain.\n"
        "- **Basic:** Poliorcetics and Tactical Anticipation.\n"
        "- **Skilled:** one formation of your choice, and Battlefield Sense against creatures.\n"
        "- **Expert:** a second formation, and one kind of screening.\n"
        "- **Master:** a third formation, and Battlefield Sense against all threats.\n"
        "- **Grand Master:** the last formation, and the other kind of screening.",
        function=mastery.grants,
        words="level up, progression, advancement, character build, grandmaster, unlock, learn "
        "a formation, how many formations, rank up, what do I get, experience, first formation",
    ),
    Rule(
        "T5",
        "Paired abilities",
        TACTICS,
        "Each formation that you learn also teaches you an ability. The ability is yours for "
        "good, even in a round when you do not declare that formation.",
        function=mastery.train,
        words="passive, feat, perk, talent, always on, undeclared, permanent, without declaring, "
        "bonus ability",
    ),
    Rule(
        "T6",
        "Battlefield Sense",
        TACTICS,
        "When you would roll an attribute trial to resist a condition, you may roll a Tactics "
        "trial instead, with the same attribute and the same DC. Your level decides which "
        "dangers this works against.\n"
        "- **Terrain, from Untrained:** your surroundings, such as Unstable ground that knocks "
        "you Prone or Hazardous ground that damages you.\n"
        "- **Creatures, from Skilled:** weapon attacks, combat maneuvers and a creature's "
        "physical abilities, but not spells.\n"
        "- **Threats, from Master:** magic and traps too, so that every source is covered.",
        function=trials.may_substitute,
        words="saving throw, save, resist, prone, hazard, trip, slip, ice, knocked down, fall "
        "over, keep my feet, stunned, status effect, resist a spell, avoid a trap, unstable, "
        "hazardous",
    ),
    Rule(
        "T7",
        "Trials",
        TRIALS,
        companion=(
            TRIALS.says(
                "A **trial** is a roll of two dice, which succeeds if the total reaches a "
                "target number, the **DC**. Each attribute has a rating, its **tier**, which "
                "gives it a die.\n"
                "- **An attribute trial** rolls two of the attribute's dice.\n"
                "- **A Tactics trial** rolls one attribute die and your Tactics die.\n"
                "Add any Bonus, and subtract any Penalty. A pair of ones always fails, and "
                "trial dice never explode."
            ),
        ),
        function=trials.trial_passes,
        words="skill check, ability check, test, probability, odds, chance, fumble, botch, "
        "critical failure, snake eyes, double ones, difficulty class, pass or fail",
    ),
    Rule(
        "T8",
        "Breaking and Bracing",
        TACTICS,
        "From Basic you know **Poliorcetics**, the craft of sieges. It has two uses on a "
        "structure, and each is an Intelligence + Tactics trial.\n"
        "- **Breaking** finds a weak spot. Roll against the hardness that the structure has. If "
        "you succeed, your attacks ignore its resistance, but not its immunities.\n"
        "- **Bracing** makes a structure one step harder. Roll against the hardness that you "
        "want: to make a Solid door Hard, the DC is {hard.hardness}. The game's Working Time "
        "rules say how long it takes.\n"
        "Tools and materials, such as a crowbar or a heap of barrels, may earn you a Bonus.",
        companion=(
            OBJECTS.says(
                f"The steps of hardness are {_HARDNESSES}. A structure's resistance is half of "
                "its hardness, rounded down.",
                fine_print=True,
            ),
        ),
        fine_print="The GM says how large the Bonus is.",
        function=trials.breaking,
        words="siege, poliorcetics, break down a door, smash, bash, kick in, force open, battering "
        "ram, crowbar, weak spot, barricade, bar the door, reinforce, fortify, castle, destroy an "
        "object",
    ),
    Rule(
        "T9",
        "Tactical Anticipation",
        TACTICS,
        "From Basic, your defence roll has Dominance against every Counterattack and Reprisal "
        "Attack. You need no formation for this.",
        companion=(
            COMBAT.says(
                "A Reprisal Attack strikes at someone who moves out of the attacker's melee "
                "range. A Counterattack is made by someone who has just defended successfully. "
                "Each costs one AP."
            ),
        ),
        function=attacks.defence_edges,
        words="opportunity attack, attack of opportunity, riposte, counter, hit back, strike back, "
        "parting blow, free hit, defense, reaction, walk past an enemy",
    ),
    Rule(
        "T10",
        "Fylking (Ordered Retreat)",
        TACTICS,
        "- **You gain:** You may swap places with a willing ally within {swap.feet} feet, just "
        "before or just after your melee attack, or just after you defend.\n"
        "- **You pay:** That attack or defence has Impotence, and the swap can provoke Reprisal "
        "Attacks.",
        companion=(
            COMBAT.says(
                "You provoke an enemy by moving out of their melee range. A square is "
                "{square.feet} feet wide."
            ),
        ),
        ruling="Announce the swap before you roll. Your ally's half of the swap can provoke "
        "enemies too. Melee range is usually {melee-range.squares|one square|# squares}.",
        fine_print="One move provokes an enemy only once, and the enemy strikes as the mover "
        "leaves. A fighter with a long weapon may be given a longer melee range.",
        function=movement.swap,
        words="swap, switch places, trade places, change position, fall back, tag out, rescue a "
        "friend, pull an ally out, opportunity attack, provoke, reach, leave melee, step away",
    ),
    Rule(
        "T11",
        "Disengage",
        TACTICS,
        "This is Fylking's ability. You may spend {disengage.ap} AP to move as far as your "
        "speed allows, and no enemy gets a Reprisal Attack.",
        companion=(
            COMBAT.says(
                "You have {combat-round.ap} action points (AP) a round. An ordinary move, an "
                "attack and a defence cost one AP each."
            ),
        ),
        function=movement.disengage_cost,
        words="withdraw, flee, run away, escape, retreat, get away safely, back off, break off, "
        "leave combat, opportunity attack, action points, how many actions",
    ),
    Rule(
        "T12",
        "Svinfylking (Boar's Snout)",
        TACTICS,
        "As you declare this formation, name an adjacent ally.\n"
        "- **You gain:** You act in that ally's phase instead of your own. Whenever they spend "
        "AP to attack, you may spend AP to attack too. If you both attack the same target, your "
        "attack has Superiority.\n"
        "- **You pay:** Every attack against you has Superiority.",
        companion=(COMBAT.says("A round has three phases: Fast, Moderate and Slow."),),
        fine_print="Your attackers have Superiority for the whole round, whatever you do. If "
        "your ally is following a third fighter, you both act when that fighter does. Two "
        "fighters who choose each other act in the slower of their phases.",
        function=formations.acting_phase,
        words="wedge, swine array, boars snout, pig, charge, initiative, turn order, who goes "
        "first, act sooner, gang up, attack together, team up, follow an ally",
    ),
    Rule(
        "T13",
        "Tactical Awareness",
        TACTICS,
        "This is Svinfylking's ability. Your bonus for flanking is +{tactical-awareness.bonus}, "
        "instead of the usual +{flanking.bonus}.",
        companion=(
            COMBAT.says(
                "Two allies flank an enemy when they threaten it from opposite sides. Each of "
                "them adds their flanking bonus to their attacks on that enemy."
            ),
        ),
        ruling="Opposite corners count as opposite sides. A fighter who is down threatens nobody.",
        fine_print="The flankers and their target must be on one straight line. “Down” is this "
        "book's word for the game's Unconscious. A fighter who is down stays on their square "
        "and does nothing, and whatever they had declared ends.",
        function=flanking.flanking_bonus,
        words="flank, flanking, pincer, surround, sandwich, both sides, backstab, attack from "
        "behind, two against one, down, unconscious, knocked out, fallen ally",
    ),
    Rule(
        "T14",
        "Skjaldborg (Shield Wall)",
        TACTICS,
        "The wall stands while at least {shield-wall.allies|one ally is|# allies are} adjacent "
        "to you. With fewer, everyone loses its benefit.\n"
        "- **You gain:** You and every adjacent ally have +{shield-wall.resistance} resistance "
        "to cutting, crushing, cleaving, piercing and puncturing damage.\n"
        "- **You pay:** Your attacks have Inferiority.",
        companion=(
            TRIALS.says(
                "A fighter who is in two walls gains the resistance only once, since no ability "
                "stacks with itself."
            ),
        ),
        ruling="An ally on a diagonal is adjacent. Your Inferiority lasts for the whole round, "
        "even if the wall breaks.",
        fine_print="An ally who is down gains the resistance, but does not count toward the "
        "allies that the wall needs.",
        function=walls.wall,
        words="shield wall, shieldwall, phalanx, turtle, lock shields, close ranks, damage "
        "reduction, take less damage, hold the line, stand together, side by side, protect the "
        "group",
    ),
    Rule(
        "T15",
        "Formation Fighting",
        TACTICS,
        "This is Skjaldborg's ability. At the start of each round, name one adjacent ally. "
        "Enemies cannot flank that ally while the two of you are adjacent.",
        function=flanking.protect,
        words="flank, stop flanking, immune to flanking, protect, bodyguard, watch my back, back "
        "to back, cover a friend, surrounded",
    ),
    Rule(
        "T16",
        "Vígvöllr (Battle Ground)",
        TACTICS,
        "- **You gain:** The ground in your melee range is Rugged for your enemies.\n"
        "- **You pay:** Your attacks have Impotence.",
        companion=(
            COMBAT.says(
                "A square of Rugged ground costs {rugged-ground.factor} times as much movement "
                "as an open one."
            ),
        ),
        ruling="Each open square that you enter uses {open-ground.cost|one point|# points} of "
        "your speed, even on a diagonal. You cannot move through another fighter.",
        fine_print="A move pays for each square that it enters, and may cost as much as the "
        "mover's speed. Ground that is Rugged for two reasons costs no more.",
        function=formations.rugged,
        words="vigvollr, battleground, difficult terrain, rough ground, zone of control, slow "
        "enemies down, stop them getting past, hold a doorway, chokepoint, how far can I move, "
        "movement cost, move diagonally",
    ),
    Rule(
        "T17",
        "Ground Control",
        TACTICS,
        "This is Vígvöllr's ability. When you make a Reprisal Attack without using a maneuver, "
        "add your Tactics die to the roll.",
        function=attacks.ground_control,
        words="vigvollr, opportunity attack, attack of opportunity, free attack, extra die, enemy "
        "runs away, hit a fleeing enemy, punish",
    ),
    Rule(
        "T18",
        "Screening",
        TACTICS,
        "From Expert, you can screen an ally from an enemy's ranged attacks.\n"
        "- **Get into line.** You or your ally must make a move that puts you on the straight "
        "line from the enemy to the ally.\n"
        "- **Declare the screen.** Name the ally, the enemy and the kind of screen: Cover or "
        "Concealment.\n"
        "- **Hold one screen at a time.** It protects one ally from one enemy.\n"
        "- **Keep your guard or formation.** A screen is not a formation, so it does not use up "
        "the round's declaration.",
        ruling="The line runs from the centre of the enemy's square to the centre of your ally's. "
        "If the enemy's move puts you on the line, that does not start a screen.",
        fine_print="Starting a new screen ends the one that you had.",
        function=screening.may_start,
        words="bodyguard, human shield, interpose, line of sight, line of fire, block, stand in "
        "front, get in the way, step between, body block, protect the healer, protect from archers",
    ),
    Rule(
        "T19",
        "Cover and Concealment",
        TACTICS,
        "- **Cover:** If the enemy fails the Aiming Trial to hit your ally, the attack targets "
        "you instead.\n"
        "- **Concealment:** If the enemy fails a Perception trial against your Tactics Mastery "
        "DC, the attack targets you instead.",
        companion=(
            COMBAT.says(
                "For an Aiming Trial, the shooter rolls one Perception die against DC "
                f"{{aiming.dc}}. The DC rises by {_RANGES}, and by {{crowded-target.dc}} for each "
                "of the shooter's allies next to the target. A one always misses, and the die's "
                "top face always hits."
            ),
            COMBAT.says(
                "You cannot shoot a bow or a sling while an enemy is within "
                "{bow-clearance.feet} feet of you. You can still throw a weapon, or shoot a "
                "crossbow that is already spanned (drawn and ready)."
            ),
            CONDITIONS.says(
                "Partial Cover adds two to the Aiming Trial's DC, and Majority Cover adds four. "
                "A shot at someone who is down needs no trial.",
                fine_print=True,
            ),
        ),
        ruling="A shooter who sees past Concealment must still make the Aiming Trial.",
        fine_print="A shot that is turned onto you needs no new trial. If two fighters screen "
        "the same ally, the one nearer the shooter counts. A screen works as usual for an ally "
        "who is down. An enemy who is down does not prevent a shot with a bow or a sling.",
        function=shots.shot_odds,
        words="ranged attack, arrow, archer, bow, crossbow, missile, shoot, shoot through my "
        "friend, friend in the way, shoot into melee, take the hit, aim, long range, hide behind, "
        "miss, sling, thrown weapon, shoot with an enemy next to me",
    ),
    Rule(
        "T20",
        "When a screen ends",
        TACTICS,
        "Your screen ends as soon as a move by you, your ally or the enemy leaves you off the "
        "line. You may also end it whenever you like.",
        fine_print="Check the line only when the move is finished. If you go down, your screen "
        "ends.",
        function=screening.broken_screens,
        words="break a screen, sidestep, stop screening, lose cover, archer moves, get a clear "
        "shot, how long does a screen last",
    ),
    Rule(
        "T21",
        "Attack and defence dice",
        COMBAT,
        companion=(
            COMBAT.says(
                "To attack, roll your attribute's die and your weapon's dice. You hit if your "
                "total beats the defender's, so a tie is a miss. On both sides, a die that "
                "shows its top face **explodes**: you roll it again and add the result."
            ),
            TRIALS.says(
                "Four effects can change the dice of a roll.\n"
                "- **Superiority:** each die explodes on its top two faces.\n"
                "- **Inferiority:** no die explodes.\n"
                "- **Dominance:** each die is one size larger, so a d6 becomes a d8.\n"
                "- **Impotence:** each die is one size smaller, so a d6 becomes a d4.\n"
                "Superiority and Inferiority cancel each other, and so do Dominance and "
                "Impotence. Having the same effect twice adds nothing."
            ),
            TRIALS.says(
                f"From smallest to largest, the sizes are {_STEPS}. A d1 always gives one. The "
                "smallest size cannot shrink, and the largest cannot grow.",
                fine_print=True,
            ),
            SOLO_COMBAT.says(
                "A flat bonus, such as a shield's, stays the same when your dice grow or shrink."
            ),
            SOLO_COMBAT.says(
                "A flat number may come from a shield, a weapon or a condition. No attack or "
                "defence total is less than zero.",
                fine_print=True,
            ),
        ),
        fine_print="A d1 or a d2 never explodes, as in the solo edition. The game's chapters "
        "name no such exception.",
        function=blows.hits,
        words="advantage, disadvantage, exploding dice, roll again, critical hit, to hit, how do I "
        "attack, parry, block, dodge, odds, tie, draw, modifier, bigger dice, step up, step down, "
        "edge",
    ),
    Rule(
        "T22",
        "Resistance and damage",
        COMBAT,
        companion=(
            SOLO_GLOSSARY.says(
                "Your **resistance**, from armor or a shield wall, is added to your defence "
                "total, and so lessens the damage."
            ),
            SOLO_DAMAGE.says("If the attack beats that total, you take the difference as damage."),
            COMBAT.says(
                "You choose whether to defend before the attack is rolled. If you do not "
                "defend, you take the whole attack, less your resistance."
            ),
            CONDITIONS.says(
                "A fighter who is down cannot defend.",
                fine_print=True,
            ),
        ),
        fine_print="In this book's figures, a shield wall resists every attack that is not said "
        "to be magical, and a fighter has a single resistance. Use the one that applies to the "
        "attack in hand.",
        function=blows.damage,
        words="armor, armour, damage reduction, soak, absorb, defense, how much damage, damage "
        "roll, wounds, hurt, undefended, no actions left, magic damage",
    ),
)
