"""Part II's puzzles, easiest first."""

from collections.abc import Callable
from dataclasses import replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Child
from rulebook_widgets.rules.grid import Square
from rulebook_widgets.rules.inputs import decode
from rulebook_widgets.rules.naming import YOU
from rulebook_widgets.rules.rulings import Rulings
from rulebook_widgets.rules.tactics import movement, routes, screening, trials, walls
from rulebook_widgets.rules.tactics.battle import Battle, Fighter, muster
from rulebook_widgets.rules.tactics.inputs import Level
from rulebook_widgets.rules.tactics.mastery import first_level, level_number
from rulebook_widgets.rules.tactics.table import LEVELS, titled
from rulebook_widgets.rules.verdict import Verdict, joined, restated
from rulebook_widgets.rules.words import listed

from . import short_game
from .drawing.sketch import Sketch
from .views import trial_odds

Judge = Callable[[Battle, Rulings], Verdict[bool]]
Marks = Callable[[Sketch, Rulings], None]


def _battle(corner: str, stance: str, yours: dict[str, str], theirs: dict[str, str]) -> Battle:
    fighters = [
        Fighter(name, side, Square.parse(at), stance=stance if name == YOU else "mutable")
        for side, placed in (("yours", yours), ("theirs", theirs))
        for name, at in placed.items()
    ]
    return muster(fighters, Square.parse(corner))


def _standing(
    id: str,
    title: str,
    task: str,
    hint: str,
    start: Battle,
    judge: Judge,
    marks: Marks,
    scenery: dict[Square, str] | None = None,
) -> rb.Puzzle[rb.Moves]:
    """A puzzle answered by tapping where you should stand. Its marks show only after a try."""

    def tried(moves: rb.Moves) -> Battle:
        to = Square.parse(moves[-1])
        if to != start[YOU].at:
            start.check_free(to)
        return start.put(replace(start[YOU], at=to))

    def picture(moves: rb.Moves, rulings: Rulings) -> Child:
        sketch = Sketch(tried(moves) if moves else start)
        sketch.scenery = scenery or {}
        if moves:
            sketch.in_force(rulings)
            marks(sketch, rulings)
        return sketch.draw(tap=rb.ANSWER, beat="".join(moves))

    return rb.Puzzle(id, title, task, hint, picture, lambda moves, r: judge(tried(moves), r))


def _everyone_in_the_wall(battle: Battle, rulings: Rulings) -> Verdict[bool]:
    wall = walls.wall(battle, YOU, rulings)
    left = [ally.name for ally in battle.allies(YOU) if ally.name not in wall.value]
    if wall and left:
        return Verdict(False, wall.rule, f"{wall.reason} That leaves out {listed(left)}.")
    return restated(bool(wall), wall)


def _screens_astrid(battle: Battle, rulings: Rulings) -> Verdict[bool]:
    return screening.in_line(battle[YOU].at, battle["Hunter"].at, battle["Astrid"].at, rulings)


def _line_of_fire(sketch: Sketch, rulings: Rulings) -> None:
    sketch.sight("Hunter", "Astrid")


def _wall_and_screen(battle: Battle, rulings: Rulings) -> Verdict[bool]:
    line, wall = _screens_astrid(battle, rulings), walls.wall(battle, YOU, rulings)
    return joined(bool(line and wall), (line, wall))


_RETREAT = _battle(
    "e5",
    "fylking",
    {YOU: "c3", "Astrid": "c2", "Bjorn": "d3", "Carl": "b3", "Dagny": "d4"},
    {"Raider": "c4", "Troll": "e3"},
)


def _clean_swap(moves: rb.Moves, rulings: Rulings) -> Verdict[bool]:
    made = movement.swap(_RETREAT, YOU, moves[-1], rulings)
    return restated(not made.value.openings, made)


def _swap_picture(moves: rb.Moves, rulings: Rulings) -> Child:
    if not moves:
        return Sketch(_RETREAT).draw()
    made = movement.swap(_RETREAT, YOU, moves[-1], rulings).value
    sketch = Sketch(made.after)
    sketch.moved(made)
    return sketch.draw(beat="".join(moves))


_TIER, _DC = 5, 8


def _first_to_gain(moves: rb.Moves, rulings: Rulings) -> Verdict[bool]:
    level = decode(Level, moves[-1], "mastery level")
    advice = {name: trials.better_roll(name, "terrain", _TIER, _DC) for name in LEVELS}
    first = next(name for name, found in advice.items() if found.value == "tactics")
    reason = advice[level].reason
    if level_number(level) > level_number(first):
        reason += " But a lower level gains too."
    return Verdict(level == first, "T7", reason, ("T6",))


def _sense_picture(moves: rb.Moves, rulings: Rulings) -> Child:
    if not moves:
        return rb.card("Ice underfoot", f"Attribute tier {_TIER}, against DC {_DC}.")
    level = decode(Level, moves[-1], "mastery level")
    return trial_odds.sense_bars(trial_odds.State(mastery=level, tier=_TIER, dc=_DC))


_GATE, _RAIDER_SPEED = Square.parse("g2"), 7
_FORD = _battle("g4", "vigvollr", {YOU: "f4", "Astrid": "d1", "Bjorn": "c4"}, {"Raider": "a2"})


def _gate_held(battle: Battle, rulings: Rulings) -> Verdict[bool]:
    if battle[YOU].at == _GATE:
        return Verdict(False, "T16", "The gate must stay clear. Slow the raider before it.")
    way = routes.route(battle, "Raider", [_GATE], rulings)
    held = way.value.cost > _RAIDER_SPEED
    said = f"{way.reason} That is {'beyond' if held else 'within'} a speed of {_RAIDER_SPEED}."
    return Verdict(held, way.rule, said)


def _raiders_way(sketch: Sketch, rulings: Rulings) -> None:
    if _GATE not in sketch.battle.placed:
        way = routes.route(sketch.battle, "Raider", [_GATE], rulings)
        sketch.priced("Raider", way.value.path, rulings)


PUZZLES = (
    _standing(
        "raise-the-wall",
        "Raise the wall",
        "You have declared Skjaldborg. Tap a square where your wall shelters all three allies.",
        "The wall takes in every ally adjacent to you, and diagonals are adjacent.",
        _battle(
            "f5",
            "skjaldborg",
            {YOU: "a1", "Astrid": "c2", "Bjorn": "c4", "Carl": "e3"},
            {"Raider": "e5"},
        ),
        _everyone_in_the_wall,
        lambda sketch, rulings: None,
    ),
    _standing(
        "step-into-line",
        "Step into line",
        "The hunter is aiming at Astrid. Guess where the line runs, and tap a square to screen "
        "her from.",
        "Go from the middle of his square to the middle of hers. Touching a corner is not enough.",
        _battle("g5", "mutable", {YOU: "f1", "Astrid": "g4"}, {"Hunter": "a2"}),
        _screens_astrid,
        _line_of_fire,
    ),
    rb.Puzzle(
        "a-clean-swap",
        "A clean swap",
        "You are in Fylking. Choose an ally to swap with, so that no enemy gets a Reprisal Attack.",
        "Two fighters move in a swap. Neither may leave the melee range of an enemy.",
        _swap_picture,
        _clean_swap,
        lambda moves: {ally.name: ally.name for ally in _RETREAT.allies(YOU)},
    ),
    rb.Puzzle(
        "trust-your-training",
        "Trust your training?",
        "Guess first. What is the lowest level at which Battlefield Sense gives better odds here "
        "than the attribute alone?",
        "Tactics replaces one tier die with your mastery die. When is that a gain?",
        _sense_picture,
        _first_to_gain,
        lambda moves: {
            name: titled(name)
            for name in LEVELS
            if level_number(name) >= level_number(first_level("sense-terrain"))
        },
    ),
    _standing(
        "hold-the-gate",
        "Hold the gate",
        f"You have declared Vígvöllr. The raider has a speed of {_RAIDER_SPEED}. Stand clear of "
        f"the gate on {_GATE}, so that he cannot reach it in one move.",
        "He will go around the Rugged squares if he can. Put them where he has no way around.",
        _FORD,
        _gate_held,
        _raiders_way,
        {_GATE: "door"},
    ),
    _standing(
        "two-jobs-at-once",
        "Two jobs at once",
        "A screen takes no declaration. Tap a square where your Skjaldborg stands and you can "
        "also screen Astrid from the hunter.",
        "Find the squares on the line first. Then count the allies beside each.",
        _battle(
            "g5",
            "skjaldborg",
            {YOU: "a1", "Astrid": "g2", "Bjorn": "b3", "Carl": "d5", "Dagny": "d1"},
            {"Hunter": "a5"},
        ),
        _wall_and_screen,
        _line_of_fire,
    ),
    short_game.PUZZLE,
)
