"""A puzzle, or a short game that plays back. The rules judge it, so every right answer counts."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, Generic, TypeVar

from ...catalog import book
from ...rules.errors import BadInput
from ...rules.inputs import Limit
from ...rules.rulings import DEFAULT, Rulings
from ...rules.verdict import Verdict
from ...rules.words import choose, quoted
from .. import controls
from ..markup import Child, Markup, h, join
from ..view import Action, Notice, View

P = TypeVar("P")
Moves = tuple[str, ...]
ANSWER = "answer"
#: The id of the puzzle that is its part's game.
GAME = "game"
_OWN = controls.own("game and numbers")


@dataclass(frozen=True, eq=False)
class Puzzle(Generic[P]):
    """A position, a goal and an ending. A move is a short text, such as a square.

    `picture(position, rulings)` draws a position, and a tap on it sends `ANSWER` with a move.
    `choices(position)` gives moves to offer as buttons, with their labels. `judge(position,
    rulings)` says whether the goal was met and what decided it, or gives `None` while play goes on.

    A puzzle's position is just its moves so far, and `judge` raises `IllegalPlay` to refuse one. A
    game has a position of its own: `start(seed, rulings)` sets it up, and `play(position, move,
    rulings)` makes a move, rolls, and answers for the other side by its `orders`. `score(position)`
    stays in view, and `prompt(position)` gives what to do now and what has just happened.
    """

    id: str
    title: str
    task: str
    hint: str
    picture: Callable[[P, Rulings], Child]
    judge: Callable[[P, Rulings], Verdict[bool] | None]
    choices: Callable[[P], Mapping[str, str]] = lambda position: {}
    rulings: Rulings = DEFAULT
    start: Callable[[int, Rulings], Any] = lambda seed, rulings: ()
    play: Callable[[Any, str, Rulings], Any] = lambda moves, move, rulings: (*moves, move)
    orders: tuple[str, ...] = ()
    score: Callable[[P], Mapping[str, str]] = lambda position: {}
    prompt: Callable[[P], tuple[str, Iterable[Verdict[object]]]] = lambda position: ("", ())

    def sheet(self, board: Child, cards: Iterable[Markup]) -> Markup:
        """A game on paper: its goal, its map, a card for each character, and the orders."""
        goal = h("p", h("b", f"{self.title}."), " ", self.task, " ", _OWN)
        return join(goal, board, h("div", cards, class_="rb-cards"), controls.bullets(self.orders))


@dataclass(frozen=True)
class State:
    """`moves` are those made so far in this attempt. A game rolls and deals from its `seed`."""

    moves: Annotated[tuple[Annotated[str, Limit(1, 80)], ...], Limit(0, 200)] = ()
    seed: Annotated[int, Limit(0)] = 0


def puzzles(game: str) -> dict[str, Puzzle[Any]]:
    """A game's puzzles by id, easiest first."""
    return {puzzle.id: puzzle for puzzle in book().game(game).puzzles}


def widget_id(game: str, puzzle: str) -> str:
    """Each part has a game, and the reader's browser must tell them apart."""
    return f"{game}-{GAME}" if puzzle == GAME else f"puzzle-{puzzle}"


@lru_cache(maxsize=1024)
def _next(puzzle: Puzzle[Any], position: Any, move: str) -> Any:
    return puzzle.play(position, move, puzzle.rulings)


@lru_cache(maxsize=1024)
def _judged(puzzle: Puzzle[Any], position: Any) -> Verdict[bool] | None:
    return puzzle.judge(position, puzzle.rulings) if position != () else None


def position_after(puzzle: Puzzle[P], moves: Moves, seed: int = 0) -> P:
    """Where some moves lead. A position is a frozen value, so each move is played only once."""
    position: P = puzzle.start(seed, puzzle.rulings)
    for move in moves:
        if _judged(puzzle, position) is not None:
            raise BadInput(f"The move {quoted(move)} comes after the end.")
        position = _next(puzzle, position, move)
    return position


@dataclass(frozen=True)
class PuzzleView(View[State]):
    """One puzzle of the game named by `part`, by its id, or "game". The rules judge each answer.

    An id that is not known is answered with those that are.
    """

    part: str
    puzzle: str

    title = "Puzzle"
    budget = 150_000
    remembered = True
    fixed = True

    @property
    def set(self) -> Puzzle[Any]:
        """The puzzle that was set."""
        known = puzzles(self.part)
        return known[choose(self.puzzle, known, "puzzle")]

    @property
    def is_game(self) -> bool:
        """Whether it is the part's game, which plays back."""
        return self.set.id == GAME

    @property
    def game(self) -> str:
        return book().game(self.part).name

    @property
    def heading(self) -> str:
        return self.set.title

    @property
    def default_id(self) -> str:
        return widget_id(self.part, self.set.id)

    def start(self) -> State:
        return State()

    def precompute(self, state: State, offered: list[Action]) -> Iterable[Action]:
        # A game has too many positions, so Python takes it on after the first move.
        return () if self.is_game and (state.moves or state.seed) else offered

    def check(self, state: State) -> None:
        self.verdict(state, self.set.rulings)

    def update(self, state: State, action: Action, rulings: Rulings) -> tuple[State, Notice | None]:
        if action.name == "again":
            return State(seed=state.seed + 1 if self.is_game else 0), None
        if action.name != ANSWER:
            return super().update(state, action, rulings)
        # Once a puzzle is judged, another answer takes the place of its last move.
        retry = not self.is_game and self.verdict(state, rulings) is not None
        kept = state.moves[:-1] if retry else state.moves
        return replace(state, moves=(*kept, action.read(str))), None

    def verdict(self, state: State, rulings: Rulings) -> Verdict[bool] | None:
        return _judged(self.set, position_after(self.set, state.moves, state.seed))

    def render(self, state: State, rulings: Rulings) -> Markup:
        puzzle, judged = self.set, self.verdict(state, rulings)
        position = position_after(puzzle, state.moves, state.seed)
        scores = [
            h("div", h("small", name), " ", h("b", value))
            for name, value in puzzle.score(position).items()
        ]
        fill, orders = book().game(self.part).fill, controls.bullets(puzzle.orders)
        return h(
            "div",
            h("p", fill(puzzle.task), class_="rb-task"),
            controls.layout(
                (scores and h("div", scores, class_="rb-score"), puzzle.picture(position, rulings)),
                self._choices(state, judged),
                self._said(state, position, judged),
                controls.row(self._again(state, judged), self._onward() if judged else None),
                puzzle.orders and controls.fold("How the other side plays", orders, key="orders"),
                controls.fold("Hint", h("p", fill(puzzle.hint)), key="hint"),
                h("p", _OWN) if self.is_game else None,
                pinned=self.is_game,
            ),
            class_="rb-playing" if self.is_game else None,
            data_outcome=None if judged is None else "won" if judged else "lost",
        )

    def _choices(self, state: State, judged: Verdict[bool] | None) -> Child:
        """The moves to offer. A puzzle that has been judged offers those for its last move."""
        if judged is not None and self.is_game:
            return None
        before, last = state.moves, None
        if judged is not None:
            before, last = state.moves[:-1], state.moves[-1]
        offered = self.set.choices(position_after(self.set, before, state.seed))
        buttons = [
            controls.button(
                label, ANSWER, move, pressed=move == last or None, primary=len(offered) == 1
            )
            for move, label in offered.items()
        ]
        return buttons and controls.row(buttons)

    def _said(self, state: State, position: object, judged: Verdict[bool] | None) -> Markup:
        prompt, events = self.set.prompt(position)
        last = list(events)
        if judged is None:
            headline = prompt or ("Now the next move" if state.moves else "Your move")
            why = controls.reasons(last) if len(last) > 1 else None
            return controls.verdict(headline, map(_briefly, last[-1:]), why=why)
        won, lost = ("You win", "You lose") if self.is_game else ("Solved", "Not yet")
        why = controls.reasons(last) if last else None
        if judged:
            return controls.verdict(f"✓ {won}", _briefly(judged), tone="good", why=why)
        return controls.verdict(f"✗ {lost}", _briefly(judged), tone="bad", why=why)

    def _again(self, state: State, judged: Verdict[bool] | None) -> Markup:
        ended = judged is not None and self.is_game
        label = "Play again" if ended else "Start again"
        return controls.button(label, "again", disabled=not state.moves, primary=ended)

    def _onward(self) -> Child:
        """The way to the next puzzle. Only the page that has them all shows it."""
        ids = list(puzzles(self.part))
        if not (later := ids[ids.index(self.set.id) + 1 :]):
            return None
        label = "Play the game →" if later[0] == GAME else "Next puzzle →"
        target = f"#{widget_id(self.part, later[0])}"
        return h("a", label, href=target, class_="rb-button is-primary rb-onward")


def _briefly(found: Verdict[object]) -> Child:
    return found.reason, controls.cite(found.rule)
