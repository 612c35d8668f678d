"""Slips that show in play: the book's examples are replayed, and each widget is tapped."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from operator import ne
from random import Random
from typing import Any, NoReturn, get_type_hints

from ..catalog.home import PACKAGE
from ..catalog.manifest import Game
from ..catalog.mistakes import Slip, Slipped, explain
from ..examples import library
from ..examples.example import Example, understand
from ..examples.nodes import Node
from ..examples.script import Moment, Outcome, script
from ..rules.errors import IllegalPlay, RulebookError
from ..rules.rulings import DEFAULT, Rulings
from ..rules.verdict import Verdict
from ..rules.words import quoted
from ..views import html_tree
from ..views.common.puzzle import PuzzleView
from ..views.markup import Markup
from ..views.offers import offers
from ..views.session import Session
from ..views.view import Action, Notice, View
from .declarations import all_are, unknown_rules
from .situations import situations as generated
from .source_lines import at_definition

_COMPARED_MOVES = 200
_RETURNS: dict[type, str] = {
    Moment: "a Moment",
    Outcome: "an Outcome",
    Markup: "what layout(...) or a board's draw(...) gives",
    tuple: "the new state and None, as a pair",
}
_STORABLE = (
    "Each field must hold what its annotation says, which may be int, bool, str, Square, "
    "Direction, a Literal of strings, X | None, tuple[X, ...] or a frozen dataclass of these."
)
_UNREPEATABLE = (
    "update gave two results for one action, so undo and links would not replay it. "
    "For dice, keep a seed in the state and roll with Random(seed)."
)


def slips(game: Game, moves: int) -> Iterator[Slip]:
    """The first slip in each example, widget and puzzle. With no `moves`, one example is tried."""
    trials: list[tuple[Callable[[Game, Any], None], object]] = []
    if game.script:
        lines = islice(_lines_of_play(game.name), None if moves else 1)
        trials += [(partial(_replay, draw=bool(moves)), line) for line in lines]
    if moves:
        puzzles = [PuzzleView(game.name, puzzle.id) for puzzle in game.puzzles]
        trials += [(partial(_tap, moves=moves), of) for of in (*game.widgets.values(), *puzzles)]
    for trial, subject in trials:
        try:
            trial(game, subject)
        except Exception as error:
            yield explain(error) or at_definition(game, subject, f"{type(error).__name__}: {error}")


def situations(game: Game) -> Iterator[Slip]:
    """The first made-up situation that cannot be read as an example."""
    try:
        for made_up in generated(game):
            understand(Node.of(made_up))
    except RulebookError as error:
        said = f"situation made up an example that cannot be read. {error}"
        yield at_definition(game, game.situation, said)


def switches_to_offer(session: Session) -> tuple[str, ...]:
    """The switches that get a picker under a widget.

    An author's view need not name its `switches`, so a long run of random play finds them. One
    that this misses has no picker here, and the table's choice of it still applies.
    """
    view = session.view
    is_ours = type(view).__module__.startswith(f"{PACKAGE.name}.")
    if is_ours or view.switches is not None or not session.switches:
        return session.switches
    try:
        found = _switches_in_play(session.game, view, view.load(session.spec.state))
    except Exception:  # A slip in deep play is for `vet` to report, and must not hide the widget.
        return session.switches
    return tuple(name for name in session.switches if name in found)


def _switches_in_play(game: Game, view: View[Any], first: object) -> set[str]:
    def shown(rulings: Rulings) -> Iterator[str]:
        yield view.render(first, rulings)
        for state, action in moves:
            try:
                yield view.render(view.update(state, action, rulings)[0], rulings)
            except RulebookError as refusal:
                yield str(refusal)

    moves = list(_random_play(view, first, lambda now: view.render(now, DEFAULT), _COMPARED_MOVES))
    usual = list(shown(DEFAULT))
    telling = (other for other in _other_rulings(game) if any(map(ne, shown(other), usual)))
    return {name for other in telling for name, _ in other}


def _other_rulings(game: Game) -> list[Rulings]:
    switches = game.table.switches.items()
    return [Rulings.of({name: value}) for name, s in switches for value in list(s.values)[1:]]


def _random_play(
    view: View[Any], first: object, frame: Callable[[Any], str], moves: int
) -> Iterator[tuple[Any, Action]]:
    """Each state and action that is tried, the same each time. A game that ends starts again."""
    random, state = Random(0), first
    for _ in range(moves):
        offered = offers(frame(state))
        actions, after = [*offered.taps, *offered.drops], state
        random.shuffle(actions)
        while actions and after == state:
            yield state, (action := actions.pop())
            with suppress(RulebookError):
                after = view.load(view.dump(view.update(state, action, DEFAULT)[0]))
        if after == state == first:
            return
        state = first if after == state else after


def _lines_of_play(game: str) -> Iterator[Example]:
    """A file that cannot be read is for `rulebook check` to report."""
    for file in library.files_in(library.folder()):
        with suppress(RulebookError):
            if (example := library.find(file)).game == game:
                yield from example.lines_of_play()


def _blame(game: Game, defined: object, message: str) -> NoReturn:
    raise Slipped(at_definition(game, defined, message)) from None


def _check_ids(game: Game, function: object, ids: Iterable[str]) -> None:
    if unknown := sorted(unknown_rules(game, ids, function)):
        raise Slipped(*unknown)


def _call(game: Game, function: Callable[..., Any], wanted: type, *arguments: object) -> Any:
    """Call one of the game's functions, which must give a `wanted`. A refusal gives `None`."""
    name = getattr(function, "__name__", "this function")
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        said = f"{name} is called with {len(arguments)} arguments, the last of them the rulings."
        _blame(game, function, said)
    try:
        result = function(*arguments)
    except RulebookError as refusal:
        if wanted is Markup:  # A position that was reached must be drawn.
            raise
        _check_ids(game, function, [refusal.rule] if isinstance(refusal, IllegalPlay) else [])
        return None
    if not isinstance(result, wanted):
        said = f"{name} must return {_RETURNS[wanted]}, and returned {quoted(result)}."
        _blame(game, function, said)
    return result


def _replay(game: Game, example: Example, draw: bool) -> None:
    own, rulings = script(game.name), example.rulings
    if not (last := _call(game, own.start, Moment, example.setup, rulings)):
        return
    _check_outcome(game, own.start, Outcome((last,), {}))
    for step in example.steps:
        if outcome := _call(game, own.play, Outcome, last.position, step, rulings):
            _check_outcome(game, own.play, outcome)
            last = outcome.moments[-1]
    if draw and game.picture:
        _call(game, game.picture, Markup, last.position, rulings)


def _check_outcome(game: Game, function: object, outcome: Outcome[Any]) -> None:
    if not (outcome.moments and all_are(outcome.moments, Moment)):
        said = "An Outcome takes a tuple of one Moment or more, as in Outcome((moment,), facts)."
        _blame(game, function, said)
    if not all(all_are(moment.events, Verdict) for moment in outcome.moments):
        _blame(game, function, "A Moment's events are a tuple of Verdicts.")
    if not all_are(outcome.facts, Verdict, Mapping):
        _blame(game, function, "Each fact must be a Verdict, so that a claim can cite its rule.")
    verdicts = [*outcome.facts.values(), *(e for moment in outcome.moments for e in moment.events)]
    _check_ids(game, function, (id for verdict in verdicts for id in verdict.rules))


def _tap(game: Game, kind: Any, moves: int) -> None:
    """Play a widget at random. Each move is tried under the book's rulings and under another."""
    if (view := kind if isinstance(kind, PuzzleView) else _made(game, kind)) is None:
        return
    random, every = Random(0), [DEFAULT, *_other_rulings(game)]
    first = view.start()
    _check_stored(game, view, view.start, first)

    def frame(state: object) -> str:
        return _drawn(game, view, state, random.choice(every))

    for state, action in _random_play(view, first, frame, moves):
        if type(view).update is View.update and action.name not in ("set", "nudge", "toggle"):
            _blame(game, kind, f"{kind.__name__} needs an update method, for {action.name!r}.")
        for rulings in (DEFAULT, random.choice(every)):
            if (pair := _call(game, view.update, tuple, state, action, rulings)) is None:
                continue
            if len(pair) != 2 or not isinstance(pair[1], Notice | None):
                _blame(game, view.update, f"update must return {_RETURNS[tuple]}.")
            if view.update(state, action, rulings)[0] != pair[0]:
                _blame(game, view.update, _UNREPEATABLE)
            _check_stored(game, view, view.update, pair[0])


def _made(game: Game, kind: Any) -> View[Any] | None:
    """The view, or nothing if it has options that only a page can give."""
    if not (isinstance(kind, type) and issubclass(kind, View)):
        _blame(game, None, "Each of widgets= must be a class that is made from View.")
    if lacks := sorted(kind.__abstractmethods__) + ([] if hasattr(kind, "title") else ["title"]):
        _blame(game, kind, f"{kind.__name__} needs a {lacks[0]}.")
    state = get_type_hints(kind.start).get("return")
    if not getattr(getattr(state, "__dataclass_params__", None), "frozen", False):
        said = (
            "start must name its state's class, as in `def start(self) -> Position:`, "
            "and that class must have @dataclass(frozen=True) above it."
        )
        _blame(game, kind.start, said)
    needs_options = any(p.default is p.empty for p in inspect.signature(kind).parameters.values())
    return None if needs_options else kind()


def _check_stored(game: Game, view: View[Any], maker: Callable[..., Any], state: object) -> None:
    """A state must come back the same from a link. Only one that is frozen throughout hashes."""
    try:
        view.check(state)
    except RulebookError:  # This is one way for a view to refuse an action.
        return
    try:
        hash(state)
        if (back := view.load(view.dump(state))) == state:
            return
        cause = f"it would come back as {back}, and it is {state}"
    except (RulebookError, TypeError, ValueError) as error:
        cause = str(error).rstrip(".")
    said = f"{maker.__name__} gave a state that cannot be stored: {cause}."
    _blame(game, maker, f"{said} {_STORABLE}")


def _drawn(game: Game, view: View[Any], state: object, rulings: Rulings) -> str:
    frame: str = _call(game, view.render, Markup, state, rulings)
    tree = html_tree.fragment(frame)
    if (count := len(html_tree.select(tree, "//*[@role='status']"))) != 1:
        _blame(game, view.render, f"render must show exactly one verdict(...), and shows {count}.")
    cited = html_tree.select(tree, "//*[@data-rule]")
    _check_ids(game, view.render, (link.get("data-rule", "") for link in cited))
    view.label(state)
    return frame
