"""The terms of the card game."""

from rulebook_widgets.author import Term
from rulebook_widgets.rules.maneuvers.table import RECOVERIES
from rulebook_widgets.rules.words import listed

from .weapon_names import EXAMPLE_WEAPONS

GLOSSARY = (
    Term("Accuracy", "How well you aim. An attack's is its card plus your weapon skill.", "M4"),
    Term("artillery", "A weapon made to shoot beyond Long range. It cannot use maneuvers.", "M8"),
    Term("Avoidance", "How hard someone is to hit. An attack's Accuracy must beat it.", "M5"),
    Term("Barrier", "A weapon that protects, such as a shield or portable cover.", "M8"),
    Term("basic side", "The left side of a maneuver. Any card lets you use it.", "M2"),
    Term("Bolster", "You resist the named effect for {bolster.turns|one turn|# turns}.", "M10"),
    Term("Bypass", "No block, parry or dodge can stop the attack.", "M10"),
    Term(
        "disadvantage",
        "A worse draw. In this book, you draw three cards and drop the highest.",
        "M9",
    ),
    Term("Each damage", "Damage that every hex of a shape takes in full.", "M11"),
    Term(
        "enhanced side", "The better side of a maneuver. Your card must meet its requirement.", "M2"
    ),
    Term(
        "Free Step",
        "A move of {free-step.hexes|one hex|# hexes} that provokes no attack.",
        "M10",
        ("Free Steps",),
    ),
    Term(
        "face card", "A jack, queen or king. If you draw one, keep drawing.", "M14", ("face cards",)
    ),
    Term(
        "General Skill",
        "A broad skill, made up of Specific Skills. Every Weapon Skill is one.",
        "M6",
        ("General Skills",),
    ),
    Term("hex", "One space of the board, {hex.metres} m across.", "M8", ("hexes",)),
    Term(
        "joker",
        "The red joker is worth {red-joker.value} in any suit. The black joker is worth "
        "{black-joker.value} and has no suit. After you draw either joker, you reshuffle.",
        "M14",
        ("jokers",),
    ),
    Term(
        "key term", "One of the set phrases that maneuvers are written in.", "M10", ("key terms",)
    ),
    Term(
        "Long weapon",
        f"A weapon such as {EXAMPLE_WEAPONS['long']}. "
        "It works at full effect up to {long.hexes|one hex|# hexes}.",
        "M8",
        ("Long weapons",),
    ),
    Term(
        "main action",
        "A kind of action that some maneuvers cost. The sources say no more about it.",
        "M13",
        ("main actions",),
    ),
    Term(
        "maneuver",
        "A special move. You choose one as your turn starts, and give it one of your two cards.",
        "M1",
        ("maneuvers",),
    ),
    Term(
        "Melee weapon",
        f"A weapon such as {EXAMPLE_WEAPONS['melee']}. "
        "It reaches {close-melee.hexes} or {melee.hexes} hexes.",
        "M8",
        ("Melee weapons",),
    ),
    Term(
        "movement action",
        "An action that you spend to move. Some maneuvers give you more, and some cost them.",
        "M3",
        ("movement actions",),
    ),
    Term("On Hit", "What follows it happens only if the attack hits.", "M10"),
    Term("On Kill", "What follows it happens only if the target dies this turn.", "M10"),
    Term(
        "Potential",
        "The attribute behind a skill. For a weapon, it is Strength or Finesse.",
        "M7",
        ("Potentials",),
    ),
    Term("raised side", "The game's other name for the enhanced side.", "M16"),
    Term(
        "recovery action",
        f"{listed(RECOVERIES, 'or')}. Each one costs recovery points.",
        "M10",
        ("recovery actions",),
    ),
    Term("requirement", "The suit and lowest value that open the enhanced side.", "M2"),
    Term("Resist", "A defence against effects. An effect's Accuracy must beat it.", "M15"),
    Term(
        "Short weapon",
        f"A weapon such as {EXAMPLE_WEAPONS['short']}. "
        "It works at full effect up to {short.hexes|one hex|# hexes}.",
        "M8",
        ("Short weapons",),
    ),
    Term(
        "Specific Skill",
        "One suit of a Weapon Skill. Its ranks unlock that suit's maneuver.",
        "M6",
        ("Specific Skills",),
    ),
    Term("Split damage", "Damage that the targets in a shape share, rounded up.", "M11"),
    Term(
        "status",
        "An effect such as Slowed or Stun. It usually lasts {status.turns|one turn|# turns}.",
        "M12",
        ("statuses",),
    ),
    Term("tier", "How strong a status is. A status has at most three tiers.", "M12", ("tiers",)),
    Term(
        "Weapon Skill",
        "The General Skill for one weapon type. It adds to your Accuracy, and unlocks maneuvers.",
        "M6",
        ("Weapon Skills",),
    ),
)
