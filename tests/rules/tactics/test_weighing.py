"""Is it worth it? Its sums against brute force."""

import pytest

from rulebook_widgets.rules.tactics import weighing
from rulebook_widgets.rules.tactics.dice import read
from tests.rules.tactics import oracle
from tests.rules.tactics.boards import battle, trained


def weighed(position, name, foe, all_attack=False, rulings=None):
    return weighing.options(position, name, foe, all_attack, "", rulings)


# You: d8 + d6 + 2, defence d8 + 3, resistance 1. The enemy: d10 + 4, defence d6, resistance 2.
@pytest.mark.parametrize(
    ("stance", "attack", "defence", "their_attack", "wall"),
    [
        ("mutable", [(8, 1), (6, 1)], 8, (10, 1), 0),
        ("stable", [(6, 1), (4, 1)], 10, (10, 1), 0),
        ("striking", [(10, 1), (8, 1)], 6, (10, 1), 0),
        ("fylking", [(6, 1), (4, 1)], 6, (10, 1), 0),
        ("svinfylking", [(8, 2), (6, 2)], 8, (10, 2), 0),
        ("skjaldborg", [(8, 0), (6, 0)], 8, (10, 1), 2),
        ("vigvollr", [(6, 1), (4, 1)], 8, (10, 1), 0),
    ],
)
def test_every_declaration_equals_brute_force(stance, attack, defence, their_attack, wall):
    you = {"attack": read("d8 + d6 + 2"), "defence": read("d8 + 3"), "resistance": 1}
    foe = {"attack": read("d10 + 4"), "defence": read("d6"), "resistance": 2}
    option = weighed(battle(". r .\nA Y B", Y=you, r=foe), "Y", "r")[stance]
    assert (option.chance, option.dealt) == oracle.blow(attack, [(6, 1)], 2, 2)
    back = oracle.blow([their_attack], [(defence, 1)], 4, 3 + 1 + wall)
    assert (option.back["r"].value.odds.chance, option.taken) == back


@pytest.mark.parametrize(
    ("picture", "changes", "usable"),
    [
        ("Y r", {}, {"vigvollr"}),
        ("A Y r", {}, {"fylking", "vigvollr"}),
        ("A Y r", {"A": {"reach": 2}}, {"fylking", "svinfylking", "vigvollr"}),
        (". r .\nA Y B", {"Y": trained("skilled", ["skjaldborg"])}, {"skjaldborg"}),
        (". r .\nA Y B", {"Y": trained("basic")}, set()),
    ],
)
def test_a_formation_is_usable_only_if_learnt_and_the_board_allows(picture, changes, usable):
    options = weighed(battle(picture, **changes), "Y", "r").values()
    assert {o.stance for o in options if o.usable} == usable | {"mutable", "stable", "striking"}


@pytest.mark.parametrize(
    ("stance", "exploding", "wall"), [("stable", 1, 0), ("svinfylking", 2, 0), ("skjaldborg", 1, 2)]
)
def test_blows_beyond_your_ap_meet_only_resistance(stance, exploding, wall):
    position = battle("s r .\nA Y B", Y={"resistance": 1})
    option = weighed(position, "Y", "r", all_attack=True)[stance]
    assert [blow.attacker for blow in option.incoming] == ["r", "s"]
    _, undefended = oracle.blow([(8, exploding), (6, exploding)], [], 0, 1 + wall)
    defended = option.back["r"].value.damage.mean
    assert option.taken == defended + undefended
    spare = weighed(position, "Y", "r", all_attack=True, rulings={"combat-round.ap": 3})[stance]
    assert spare.taken == 2 * defended
