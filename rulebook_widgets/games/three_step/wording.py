"""The rules of the three-step game in the book's own words, and the pages that they come from."""

from rulebook_widgets.author import Page, Rule
from rulebook_widgets.rules.three_step import (
    actions,
    calls,
    chase,
    dice,
    facing,
    gear,
    hits,
    movement,
    payments,
    roster,
    round,
)

_RULES = "https://www.soltherra.com/rules"

POSITION = Page("Positional Tactics", f"{_RULES}/combat/tactics")
ROUND = Page("The Round: 3-Step System")
DICE = Page("Dice Mechanics", f"{_RULES}/dice-mechanics")
COMBAT_MAGIC = Page("Combat Magic", f"{_RULES}/combat/magic")
RELEASE_MAGIC = Page("Release Magic", f"{_RULES}/magic/release")

RULES = (
    Rule(
        "F1",
        "Facing",
        POSITION,
        "Everyone faces one of the eight compass directions, which is called their **facing**. "
        "When a fight begins, the game master sets it to wherever each fighter was looking. You "
        "keep your facing until something changes it, even from one round to the next.",
        function=roster.introduced,
        words="direction, orientation, looking, which way am I pointing, compass, starting facing, "
        "start of combat, keep my facing, arrow on the token",
    ),
    Rule(
        "F2",
        "Attacking turns you",
        POSITION,
        "**Attacking** turns you to face your target.",
        fine_print="You turn as your blow lands, after every bonus in that step has been counted. "
        "You turn even if the attack is wasted or defended, and whichever way you chose to face "
        "earlier in the step. If your target is not on a straight line or a diagonal, face the "
        "nearest of the eight directions.",
        function=facing.facing_after_attack,
        words="face my target, facing after an attack, look at the enemy I hit, attack someone "
        "behind me, strike backwards, expose my back",
    ),
    Rule(
        "F3",
        "Moving turns you",
        POSITION,
        "**Moving** turns you to face the way that you moved.",
        fine_print="If your path bends, you face the way that you moved last. A move takes its "
        "diagonal squares first, unless you name another path.",
        function=facing.facing_after_move,
        words="facing after a move, walk backwards, back away, step back, backpedal, sidestep, "
        "strafe, retreat, direction of travel",
    ),
    Rule(
        "F4",
        "The free turn",
        POSITION,
        "**The free turn** lets you face any direction that you like, once in each step, after "
        "everyone has moved. It costs no action points and no movement. That facing lasts until "
        "the next step's movement, unless you attack first.",
        function=round.free_turn,
        words="rotate, rotation, turn around, pivot, spin, about face, swivel, change facing, cost "
        "of turning, look behind me, face the attacker",
    ),
    Rule(
        "F5",
        "The positional bonus",
        POSITION,
        "The eight squares around a defender fall into four **zones**. The zone that you attack "
        "from gives you a **positional bonus**: a number of automatic successes, which you get "
        "without rolling for them.\n"
        "- **Front: +{front.bonus}.** The three squares ahead of the defender.\n"
        "- **Side: +{side.bonus}.** The two squares directly to the left and right.\n"
        "- **Rear side: +{rear-side.bonus}.** The two diagonal squares behind the defender's "
        "shoulders.\n"
        "- **Behind: +{behind.bonus}.** The one square directly behind the defender.\n"
        "When the defender turns, the zones turn too. The front is always wherever the defender is "
        "looking, even along a diagonal.",
        fine_print="The attacker's own facing makes no difference to the bonus.",
        function=facing.positional_bonus,
        words="flank, flanking, outflank, backstab, stab in the back, sneak attack, from behind, "
        "rear attack, side attack, arc, blind spot, angle, advantage, free successes, where to "
        "stand, positioning, attacking someone from behind, attack an enemy from behind, hit "
        "someone from behind, degrees",
    ),
    Rule(
        "F6",
        "Adding the bonus to your roll",
        POSITION,
        "The positional bonus does not replace your roll. Roll your dice as usual, and add the "
        "bonus to the successes that they give.",
        fine_print="If the dice and the bonus add up to less than zero, you have no successes.",
        function=facing.total_successes,
        words="successes, roll, negative, add the bonus, stack with the dice, modifier, automatic "
        "hit, total, below zero",
    ),
    Rule(
        "F7",
        "Several attackers",
        POSITION,
        "When several fighters attack one defender, each gets the whole bonus for their own "
        "square. The bonuses are not shared, and they never cancel each other.",
        function=facing.total_bonus,
        words="surrounded, gang up, outnumbered, flank, encircle, pincer, mob, two against one, "
        "multiple attackers, team up, teamwork, help an ally",
    ),
    Rule(
        "F8",
        "Zones at a distance",
        POSITION,
        ruling="The zones extend outward from the defender, so a long weapon gets its bonus from "
        "farther away.",
        fine_print="The game's page maps only the squares that touch the defender. This book "
        "extends the zones along the eight compass lines.",
        function=facing.zone_between,
        words="reach weapon, knight's move, long weapon, spear, polearm, flank from two squares "
        "away, not adjacent, between two zones, ranged flank",
    ),
    Rule(
        "R1",
        "Rounds and steps",
        ROUND,
        "A round has three steps, and every step has the same two phases. In the Movement Phase, "
        "everyone may move. In the Action Phase that follows, everyone may act.\n"
        "The game's mnemonic is “three times one, two, three, and three, two, one”. In each of "
        "three steps, movement counts up and then actions count down.",
        function=calls.order,
        words="turn order, initiative, sequence of play, who goes first, whose turn, my turn, how "
        "combat works, phases, how long is a round, move and attack, mnemonic",
    ),
    Rule(
        "R2",
        "Movement counts up",
        ROUND,
        "The GM asks who moves one square, then two squares, then three. Speak up when you hear "
        "your number, and make your move. A call that has passed is closed: if you keep quiet at "
        "“one square”, you must move farther or stay where you are.",
        function=round.on_call,
        words="move order, missed the call, too late, initiative, who moves first, declare "
        "movement, forgot to move, move twice, when do I move",
    ),
    Rule(
        "R3",
        "What a move costs",
        ROUND,
        "You pay for moving with **free movement (FM)**, which is separate from your AP. Each "
        "square costs {square.fm} FM.",
        ruling="You start each round with FM equal to your character's **Physical Speed** rating "
        "+ {pool.extra}, and you may spend up to {step.fm} FM in one step. To go {ap.fm|one more "
        "square|# more squares}, you borrow the AP that you are about to gain in this step. You "
        "then have no AP to attack or defend with until the next step.",
        fine_print="The book worked these figures out from the game's examples. A move uses your "
        "AP whenever your FM alone cannot pay for it, and you may choose to pay with your AP even "
        "when your FM could. You cannot move farther than your FM and your AP can pay for "
        "together.",
        function=movement.price,
        words="speed, run, dash, sprint, flee, how far, free movement, walk, movement points, "
        "movement allowance, how many squares, out of movement, maximum move, charge, run and "
        "attack",
    ),
    Rule(
        "R4",
        "One AP in each step",
        ROUND,
        "You pay for actions with **action points (AP)**. Everyone gains one AP in each step, at "
        "the start of the Action Phase.",
        function=round.refreshed,
        words="action points, action economy, out of AP, how many actions, attacks per round, "
        "regain AP, spend AP to move, no actions left",
    ),
    Rule(
        "R5",
        "Actions count down",
        ROUND,
        "The GM asks who starts an action that costs three AP, then two AP, then one. Declare your "
        "action aloud when you hear its cost, so that everyone knows about it. If you miss that "
        "call, you must wait for the next step.",
        ruling="When you declare an action, name its target and pay its first AP. You may have "
        "only one action under way at a time.",
        fine_print="You cannot declare an action if you have already spent this step's AP. Your "
        "target may be out of reach when you declare, but you cannot change targets later. To "
        "start another action, you must forfeit the first. Declare an action that costs more than "
        "three AP at the call for three.",
        function=round.on_call,
        words="declare, announce, attack order, change target, switch targets, initiative, who "
        "attacks first, how to attack, two actions at once",
    ),
    Rule(
        "R6",
        "Paying over several steps",
        ROUND,
        "The AP that you pay into an action adds up from step to step. The action takes effect in "
        "the step in which you finish paying, and does not wait for the end of the round. So an "
        "attack that costs three AP, started in step 1, lands in step 3.",
        ruling="Within that step, everyone declares, then targets may defend, and then all the "
        "blows land together. A blow is wasted if its target is out of reach as it lands.",
        fine_print="The game's page says that a paid action resolves at once. To leave room for a "
        "defence, the book works out every action that is fully paid for after the step's last "
        "call. Other fighters never block your reach.",
        function=payments.pay,
        words="simultaneous, wind up, slow weapon, heavy weapon, miss, whiff, out of range, who "
        "hits first, when does my attack land, same time, target moved away, kill each other, "
        "attack past an ally, resolve",
    ),
    Rule(
        "R7",
        "No saving AP",
        ROUND,
        "**You cannot save unspent AP.** Pay each step's AP into something, or it is gone when "
        "that step ends.",
        function=payments.lose_unspent_ap,
        words="bank, save AP, carry over, ready an action, hold my action, leftover, unused action "
        "points, store, do nothing, pass",
    ),
    Rule(
        "R8",
        "Skipping a payment",
        ROUND,
        "**You may skip a payment.** For example, you can start a longsword attack in step 1, use "
        "your AP to defend in step 2, and finish paying in step 3.",
        function=actions.divert_ap,
        words="pause, interrupt, delay, split AP, parry mid-swing, resume an attack, block while "
        "attacking, move while attacking, defend and attack",
    ),
    Rule(
        "R9",
        "The end of the round",
        ROUND,
        "**You must finish within the round.** Unless it is magic, an action that is not fully "
        "paid for by the end of step 3 is lost.",
        fine_print="You may still declare an action that you cannot finish in time. The book warns "
        "you when you do.",
        function=payments.lose_unfinished_attacks,
        words="carry over, next round, unfinished, run out of time, end of the round, start an "
        "attack late, incomplete action",
    ),
    Rule(
        "R10",
        "Magic",
        ROUND,
        "**Only magic may run on** into later rounds. You pay for a spell like any other action. "
        "If your spell and an enemy's blow are due in the same step, they happen together: you "
        "take the damage, and your spell still goes off.",
        companion=(
            RELEASE_MAGIC.says(
                "A spell is stored in an item, and you use the Release Magic Skill to set it off.",
                fine_print=True,
            ),
            COMBAT_MAGIC.says(
                "A spell costs one AP for each of its levels. When you finish paying, roll a Gift "
                "with Release Magic. The spell works if your successes reach its level.",
                fine_print=True,
            ),
        ),
        fine_print="The game has rules for interrupting a caster. This book has not seen them, and "
        "does not apply them.",
        function=payments.spell_fires,
        words="cast, casting time, spell level, release magic, concentration, wizard, mage, "
        "sorcery, interrupt a caster, hit while casting, fizzle, spell carries over, carry a spell "
        "over to the next round, long spell, spell over several rounds",
    ),
    Rule(
        "R11",
        "Forfeiting an action",
        ROUND,
        "You may give up, or **forfeit**, an action that you have started. The action is gone, and "
        "so is all the AP that you paid into it. You may then spend this step's AP on defence, or "
        "on any other action that costs one AP.",
        function=actions.forfeit,
        words="cancel, abort, abandon, change my mind, stop my attack, take it back, refund, get "
        "my AP back, give up",
    ),
    Rule(
        "R12",
        "Defence",
        ROUND,
        "Defending yourself costs {defence.ap} AP.",
        ruling="You decide after hearing all of the step's attacks. A defence that succeeds "
        "stops one blow. The full game says how to roll for it.",
        fine_print="The pages that this book has seen do not say how a defence is rolled, so it "
        "succeeds unless your table says that it fails. If no blow comes in that step, the AP is "
        "wasted. Defending does not change your facing.",
        function=actions.defend,
        words="defense, defend, block, parry, dodge, reaction, evade, guard, avoid a hit, protect "
        "myself, stop an attack, shield",
    ),
    Rule(
        "R13",
        "Give Chase",
        ROUND,
        "To **Give Chase**, answer a movement call by naming a fighter instead of a square. You "
        "then follow that fighter, whichever way they go.",
        ruling="You wait until everyone else has moved, and then follow. If you gave chase at the "
        "call for two squares, you may follow for up to two. You pay for each square as usual.",
        fine_print="You stop as soon as you are next to the fighter whom you are chasing. All "
        "chasers move together, one square at a time. Each takes the straightest of the shortest "
        "open paths, and keeps to the right if two paths are equally straight. You also stop if no "
        "free square is nearer, or if another chaser would enter the same square. A chase uses "
        "your AP only if you answered the call for three squares, or choose to spend it.",
        function=chase.follow,
        words="follow, pursue, pursuit, run away, opportunity attack, free attack, disengage, "
        "kite, escape, catch a fleeing enemy, keep up, run after",
    ),
    Rule(
        "R14",
        "Damage",
        ROUND,
        "When your attack lands, multiply the successes that you rolled by your weapon's damage. "
        "Subtract what your target's armor and Physical Toughness absorb, and the target takes the "
        "rest.",
        ruling="Each dot, or point, of Physical Toughness absorbs {toughness.absorbs} damage.",
        fine_print="The book worked that figure out from the game's examples. Armor and Physical "
        "Toughness count against each attack separately, and damage is never less than zero. Your "
        "table decides when a fighter is down, at the end of a step. That ends the fighter's "
        "action and frees their square.",
        function=hits.damage,
        words="soak, hit points, HP, health, wounds, injury, armour, hurt, damage reduction, "
        "unconscious, knocked out, dead, dying, killed, how hard do I hit",
    ),
    Rule(
        "R15",
        "Weapons and armor",
        ROUND,
        "- **A dagger** costs {dagger.ap} AP, reaches {dagger.reach|one square|# squares} and "
        "deals {dagger.damage} damage for each success.\n"
        "- **A longsword** costs {longsword.ap} AP.\n"
        "- **A greatsword** costs {greatsword.ap} AP, reaches {greatsword.reach|one square|# "
        "squares} and deals {greatsword.damage} damage for each success.\n"
        "- **Leather armor** absorbs {leather.armor} damage, and **padded armor** absorbs "
        "{padded.armor}.",
        ruling="A longsword reaches {longsword.reach|one square|# squares}.",
        fine_print="A “medium weapon” costs the same as a longsword.",
        function=gear.weapon,
        words="equipment, gear, knife, sword, blade, two-handed sword, armour, weapon stats, "
        "weapon list, weapon speed, attack cost",
    ),
    Rule(
        "R16",
        "Counting squares",
        ROUND,
        ruling="A diagonal counts as one square, both for moving and for reach. A fighter who is "
        "next to you is one square away.",
        fine_print="A “gap” counts only the empty squares between two fighters, so it is one less "
        "than the distance that a weapon must reach.",
        function=hits.in_reach,
        words="diagonal, move diagonally, range, measure, distance, adjacent, how far can I hit, "
        "close enough, melee range, corner",
    ),
    Rule(
        "R17",
        "Other fighters in the way",
        ROUND,
        ruling="You may move through an ally's square but not an enemy's, and two fighters can "
        "never share a square. If two fighters name the same square at the same call, neither of "
        "them moves.",
        fine_print="All the moves of one call happen together. So a fighter who moves at the same "
        "call is not in your way, and allies may swap squares. Enemies who try to swap both stay "
        "where they are. A fighter who has to stay pays nothing and keeps their facing, but cannot "
        "move again in that step. Anyone who named that fighter's square has to stay too.",
        function=movement.path_is_open,
        words="collision, collide, bump, same square, same space, move through, blocked, occupied, "
        "swap places, ally in the way, squeeze past, share, two people share a square, two people "
        "in one square",
    ),
    Rule(
        "R18",
        "The dice",
        DICE,
        companion=(
            DICE.says(
                "Your character has **Gifts**, such as Wits, and **Skills**, such as Melee, which "
                "are rated from one to five **dots**. Roll one six-sided die for a Gift and one "
                "for a Skill, and compare each die with its dots. Low rolls are good.\n"
                "- **A die that equals your dots** gives one success.\n"
                "- **A lower die** gives more: two successes if it is one under, three if it is "
                "two under, and so on.\n"
                "- **A higher die** gives nothing. If every die shows a six, you **fumble**, and "
                "the roll counts as −{fumble.penalty}."
            ),
        ),
        fine_print="If you have no dots in the Skill, roll only the Gift's die.",
        function=dice.dice_successes,
        words="roll, to hit, attack roll, what do I roll, d6, odds, chance, check, botch, critical "
        "failure, double six, count successes, untrained",
    ),
)
