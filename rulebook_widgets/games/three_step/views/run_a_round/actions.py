"""Every action that the screen sends: each value is checked here, and then acted on."""

from dataclasses import replace
from typing import Annotated, Literal

from rulebook_widgets.author import Action, BadInput, Direction, Square
from rulebook_widgets.rules.inputs import Limit
from rulebook_widgets.rules.three_step import Roll, Turn
from rulebook_widgets.rules.three_step.inputs import MOST_SEED
from rulebook_widgets.rules.words import quoted
from rulebook_widgets.views.view import MOST_STATE

from .edits import Result, with_plays, with_setup, with_traits, without_play
from .screen import cast_page, corrections, dice_cards, navigation, plays
from .state import QUIET, Shown, Typed, Where
from .steps import load_step

_Word = Literal["move", "turn", "act", "dice"]


def act(shown: Shown, action: Action) -> Result:
    """The state after an action. One that would leave the fight unplayable is refused."""
    match action.name:
        case "next":
            return navigation.onward(shown, action.read(Where | None)), None
        case "go":
            return navigation.go(shown, *action.read(Where)), None
        case "whole-steps":
            # Call by call starts from the step's first call. Whatever has been entered stays.
            return replace(shown.picking(""), whole_steps=action.read(bool), call=None), None
        case "done":
            return shown.picking(""), None
        case "cast" | "start":
            # The cast's box sends its text when it is left, and its form sends it when submitted.
            submitted = isinstance(action.value, dict)
            text = action.read(cast_page.Form).lines if submitted else action.read(Typed)
            return cast_page.use_cast(shown, text, starts=action.name == "start")
        case "next-fight":
            return cast_page.next_fight(shown)
        case "size":
            return with_setup(shown, replace(shown.log.setup, size=action.read(Square)))
        case "add":
            return corrections.add(shown, action.read(cast_page.Form).lines)
        case "borrow":
            return corrections.borrow(shown, action.read(Annotated[str, Limit(2, MOST_STATE)]))
        case "tap" if not shown.number:
            return cast_page.tap(shown, action.read(Square))
        case "turn" if not shown.number:
            name, facing = shown.read(action, Direction)
            return with_traits(shown, {name: {"facing": facing}})
        case _ if not shown.number:
            raise BadInput("The cast is on show. Start the fight to enter a play.")
        case "tap":
            return plays.tap(shown, action.read(Square))
        case "turn":
            return with_plays(shown, [Turn(*shown.read(action, Direction))])
        case "say":
            step = load_step(action.read(str) or QUIET)
            return with_plays(shown, [given.play for given in step.orders])
        case "unsay":
            return without_play(shown, *shown.read(action, _Word))
        case "spell":
            return plays.start_spell(shown, *shown.read(action, plays.Spell))
        case "dice":
            name, dice = shown.read(action, int | None)
            if dice is None:
                return without_play(shown, name, "dice")
            return with_plays(shown, [Roll(name, dice)])
        case "roll":
            return dice_cards.roll(shown, action.read(Annotated[int, Limit(0, MOST_SEED)]))
        case "held":
            return dice_cards.settle_defence(shown, *shown.read(action, bool))
        case "correct":
            return corrections.correct(shown, *shown.read(action, corrections.Correction))
        case "remove":
            return corrections.remove(shown, action.read(str))
        case "down":
            return corrections.mark_down(shown, *shown.read(action, bool))
    raise BadInput(f"This widget has no action {quoted(action.name)}.")
