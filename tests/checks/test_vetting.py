"""A slip in a designer's game is told by its file and line."""

import re

import pytest

#: An edit to the game, what marks the line to be blamed if that is another, and the cause.
SLIPS = [
    ("def winner(now: Position)", "def winner(now: Position", "", "SyntaxError"),
    ('rb.Square("e5"))', 'rb.Square("e55"))', "", "'e55' is not a square"),
    ("import author as rb", "import author as rb, Rule", "", "still loading this file"),
    ("from random", "import no_such_library\nfrom random", "", "No module named"),
    ("run = now.goat.square", "run = now.gaot.square", "", "AttributeError: 'Position' object"),
    ("marks = {square:", "marks = {sqaure:", "", "NameError: name 'sqaure'"),
    ('IllegalPlay("G3"', 'IllegalPlay("G9"', "", "no rule 'G9'. Choose from G1, G2 or G3."),
    ('Verdict(run, "G2"', 'Verdict(run, "g2"', "", "There is no rule 'g2'"),
    ('Verdict(run, "G2"', 'Verdict(run, f"G{run + 7}"', "def play", "There is no rule 'G9'"),
    ('Number(3, "G1"', 'Number(3, "G7"', "", "There is no rule 'G7'"),
    ("Number(3,", "Number(9,", "", "charge.squares is 9, outside its range of 1 to 4"),
    ("up to {charge.squares}", "up to {charge.sqares}", "", "Did you mean 'charge.squares'?"),
    ('number("charge.squares"', 'number("charge"', "", "KeyError: 'charge'"),
    ('rb.Rule("G3"', 'rb.Rule("G3", "Again", SOURCE), rb.Rule("G3"', "", "'G3' is used twice"),
    ('"Winning", SOURCE,', '"Winning",', "", "its title, its Page and then its sentences"),
    ('words="move', 'function="reach", words="move', '"G1",', "the function itself"),
    ('{"goat-rock"', '{"walkthrough"', "", "already has a widget 'walkthrough'"),
    ("NUMBERS = {", 'NUMBERS = {"diagonals": rb.Number(1, "G1"), ', "", "are named 'diagonals'"),
    ('STEP = {"charge"', 'STEP = {"say"', "", "has the key 'say' already"),
    ('name="goats"', 'name="Goat Rock"', "GAME =", "small letters, digits and hyphens"),
    ("fallen: bool = False", "fallen: float = 0", "def start(self)", "Fallen must be a float"),
    ("(frozen=True)\nclass Goat:", "\nclass Goat:", "def start(self)", "a frozen dataclass"),
    ("def start(self) -> Position:", "def start(self):", "", "must name its state's class"),
    ("goat, square=goal)", "goat, square=goal, name=goal)", "def update", "cannot be stored"),
    ("rulings).position, None", "rulings).position", "def update", "the new state and None"),
    ("rb.hint(", "rb.verdict(", "def render", "exactly one verdict(...), and shows 2"),
    ('"winner": winner(after)', '"winner": 1', "def play", "Each fact must be a Verdict"),
    ("return rb.Outcome((moment,),", "return rb.Outcome(moment,", "def play", "a tuple of one"),
    ("lambda now, rulings:", "lambda now:", "", "is called with 2 arguments"),
    ("goat, square=goal)", "goat, square=goal, name=str(Random().random()))", "def update", "seed"),
]


@pytest.mark.parametrize(("old", "new", "blamed", "cause"), SLIPS, ids=[s[3] for s in SLIPS])
def test_a_slip_in_the_game_is_told_by_its_file_and_line(old, new, blamed, cause, designer):
    line = designer.edit("goats.py", old, new)
    done = designer.rulebook("check")
    assert done.returncode == 2
    line = designer.line_of("goats.py", blamed) if blamed else line
    assert re.search(rf"goats\.py:{line}: .*{re.escape(cause)}", done.stderr), done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("picture", "judge", "cause"),
    [
        ("ROCK.drow({})", "None", "AttributeError"),
        ("ROCK.draw({}, tap=rb.ANSWER)", "moves[5]", "IndexError"),
        ("ROCK.draw({}, tap=rb.ANSWER)", 'rb.Verdict(True, "G9", "Yes.")', "There is no rule 'G9'"),
    ],
)
def test_a_slip_in_a_puzzle_is_told_by_its_file_and_line(picture, judge, cause, designer):
    puzzle = f'rb.Puzzle("a", "A", "Tap.", "Any.", lambda *_: {picture}, lambda moves, _: {judge})'
    line = designer.edit("goats.py", "code=__name__,", f"code=__name__, puzzles=[{puzzle}],")
    done = designer.rulebook("check")
    assert (done.returncode, f"goats.py:{line}: {cause}" in done.stderr) == (2, True), done.stderr
