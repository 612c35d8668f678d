"""What is worked out for a widget in a designer's own book."""

DICE = """
@dataclass(frozen=True)
class Rolled:
    seed: int = 1


class Dice(rb.View[Rolled]):
    title = "Roll"

    def start(self) -> Rolled:
        return Rolled()

    def update(self, now, action, rulings):
        return Rolled(Random(now.seed).randrange(2**31)), None

    def render(self, now, rulings):
        face = Random(now.seed).randint(1, 6)
        return rb.layout(rb.button("Roll", "roll"), rb.verdict(f"A {face}"))


class LateDice(Dice):
    def render(self, now, rulings):
        if now.seed % 7 == 0 and TABLE.switch("diagonals", rulings) == "allowed":
            return rb.layout(rb.button("Roll", "roll"), rb.verdict("It rolls off the rock"))
        return super().render(now, rulings)


"""


def test_a_widget_offers_only_the_switches_that_affect_it(designer):
    designer.edit("goats.py", "GAME =", f"{DICE}GAME =")
    designer.edit("goats.py", '{"goat-rock"', '{"dice": Dice, "late-dice": LateDice, "goat-rock"')
    done = designer.python(
        "-c",
        "from rulebook_widgets import Dice, GoatRock, LateDice\n"
        "print(*('<select' in kind().html for kind in (Dice, LateDice, GoatRock)))",
    )
    assert done.stdout.split() == ["False", "True", "True"], done.stderr


def test_a_walkthrough_makes_its_id_from_any_examples_name(designer):
    for name in ("2nd try", "cases/the-troll"):
        designer.write(
            f"book/examples/{name}.yaml", designer.read("book/examples/over-the-edge.yaml")
        )
    done = designer.python(
        "-c",
        "from rulebook_widgets.views.session import Session\n"
        "for name in ('2nd try', 'cases/the-troll', 'over-the-edge'):\n"
        "    print(Session.open('walkthrough', '', None, {'example': name}).spec.id)",
    )
    assert done.stdout.split() == ["example-2nd-try", "cases-the-troll", "over-the-edge"]
