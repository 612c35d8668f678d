"""The manifest of Part I: the three-step round."""

from pathlib import Path

from rulebook_widgets import author as rb
from rulebook_widgets.rules.three_step.table import TABLE

from . import errata, files, glossary, picture, puzzles, situations, tables, wording
from .views.attack_roll import AttackRoll
from .views.flank_worth import FlankWorth
from .views.flanking_grid import FlankingGrid
from .views.round_walkthrough import RoundWalkthrough
from .views.run_a_round import RunARound
from .views.surrounded import Surrounded

GAME = rb.Game(
    name="three-step",
    part="I",
    title="The three-step round",
    credit="The Soltherra RPG System (soltherra.com). The rules are from its pages Positional "
    "Tactics and The Round: 3-Step System, and the companion rules from Dice Mechanics, Combat "
    "Magic and Release Magic.",
    code="rulebook_widgets.rules.three_step",
    table=TABLE,
    rules=wording.RULES,
    errata=errata.ERRATA,
    glossary=glossary.GLOSSARY,
    missing=errata.MISSING,
    script=files.SCRIPT,
    picture=picture.picture,
    figures=picture.FIGURES,
    situation=situations.situation,
    puzzles=puzzles.PUZZLES,
    tables=tables.TABLES,
    widgets={
        "attack-roll": AttackRoll,
        "flank-worth": FlankWorth,
        "flanking-grid": FlankingGrid,
        "round-walkthrough": RoundWalkthrough,
        "run-a-round": RunARound,
        "surrounded": Surrounded,
    },
    stylesheet=Path(__file__).with_name("style.css"),
    colour=("#8e211b", "#f0a08f"),
)
