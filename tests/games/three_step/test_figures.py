"""The facing chapter's figures: Roll an attack, and Surrounded."""

import json
import re

import pytest

from rulebook_widgets import AttackRoll, Surrounded
from rulebook_widgets.site.pages.frames import precompute
from tests.games.three_step.test_drawing import found, tray
from tests.support import Player


@pytest.mark.parametrize(("zone", "bonus"), [("front", 0), ("rear-side", 2)])
def test_twenty_rolls_each_add_up_by_the_rules_and_then_come_round(zone, bonus):
    player, rolls = Player("attack-roll", zone=zone), []
    assert tray(player) == "? ?"
    for _ in range(21):
        gift, skill = map(int, tray(player.do("roll")).split()[:2])
        dice = -1 if gift == skill == 6 else max(0, 4 - gift) + max(0, 3 - skill)
        made = max(0, dice + bonus)
        assert tray(player).replace("−", "-").endswith(f"→ {dice} + {bonus} = {made}")
        assert (f"takes {10 * made - 10} damage" if made > 1 else "unhurt") in player.verdict
        rolls.append((gift, skill))
    assert (len(set(rolls)), rolls[20]) == (20, rolls[0])
    assert {(1, 1), (6, 6)} < set(rolls)


def test_another_zone_keeps_the_dice():
    front, behind = (AttackRoll(roll=1, zone=zone).verdict.value for zone in ("front", "behind"))
    assert behind == front + 3
    assert AttackRoll().verdict is None


def test_surroundeds_verdict_counts_only_those_who_reach():
    assert Surrounded(attackers=[{"at": "e3"}, {"at": "d2"}]).verdict.value == 2


def test_turning_the_surrounded_defender_moves_every_tile_and_keeps_its_bonus():
    def tiles(player):
        drawn = found(player, "//*[@class='ts-zone']")
        return {tile.get("data-key"): re.split(";", tile.get("style")) for tile in drawn}

    player = Player("surrounded")
    before, after = tiles(player), tiles(player.do("turn", 1))
    assert len({place for _, place in after.values()}) == 5 * 5 - 1
    assert all(after[key][0] == heat and after[key][1] != at for key, (heat, at) in before.items())


def test_surrounded_says_when_the_facing_is_the_least_bad():
    # Facing south-east, Bo and Cy are both in front, and Ada is on the rear side.
    player = Player("surrounded")
    assert "Another facing gives them less" in player.verdict
    assert player.do("turn", 3).verdict.startswith("+2 in all")
    assert "No facing gives them less" in player.verdict


def test_surrounded_turns_all_the_way_round_without_python():
    frames = precompute(Player("surrounded").session.spec)
    assert (len(json.loads(frames.packed)["states"]), frames.exhausted) == (8, True)


def test_surrounded_draws_a_defender_in_a_corner_and_an_attacker_far_away():
    player = Player("surrounded", defender="a1", attackers=[{"at": "g7"}])
    assert "Nobody can reach the defender" in player.verdict
    assert len(found(player, "//*[@data-square]")) == 7 * 7
