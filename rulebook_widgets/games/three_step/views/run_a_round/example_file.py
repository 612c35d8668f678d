"""A played fight as an example file with its results as claims, and a file as a fight."""

import json
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any

from rulebook_widgets import author as rb
from rulebook_widgets.author import BadInput, Rulings
from rulebook_widgets.examples import example, reader, writer
from rulebook_widgets.examples.replay import Run, replay
from rulebook_widgets.rules.inputs import Limit, decode
from rulebook_widgets.rules.three_step.fight import Fight
from rulebook_widgets.rules.three_step.table import TABLE
from rulebook_widgets.rules.words import capital, counted, fold
from rulebook_widgets.views.codec import read_json

from ...files import keys
from ...files.facts import facts_of
from .fight_log import replayed
from .state import UNTITLED, RunningFight, Shown
from .steps import to_json

#: Mappings, lists, text and numbers, as a file holds them.
Data = dict[str, Any]
#: The keys of an opened file, and of its steps, that a download writes afresh.
_AFRESH = ("format", "game", "title", "rulings", "steps", *keys.SETUP)
_AFRESH_IN_A_STEP = ("expect", "refused", *keys.STEP)
_NARRATED_STEPS = Annotated[tuple[dict, ...], Limit(0, example.MOST_STEPS)]  # type: ignore[type-arg]
_LASTING = ("at", "facing", "fm", "paid", "damage")
_OF_A_BLOW = ("bonus", "successes")
#: What the plays may take of a file's limits. The rest is for its title, rulings and last claims.
_MOST_VALUES, _MOST_BYTES = reader.MOST_NODES * 9 // 10, reader.MOST_BYTES * 3 // 4
#: So few characters of JSON cannot come near those limits, and need not be measured.
_SURELY_FITS = 15_000


def download(state: RunningFight, rulings: Rulings) -> tuple[str, str]:
    """The name and text of a fight's file. It has as many claims as a file has room for."""
    if not Shown.of(state, rulings).log.setup.cast:
        raise BadInput("There is no fight to download yet. Enter a cast first.")
    stem = "".join(c for c in fold(state.name) if c.isalnum() or c == "-").strip("-")
    for data in _files(state, rulings):
        if _values(data) + _measured(state.narration)[0] <= reader.MOST_NODES:
            text = _narrated(data, state.narration) if state.narration else writer.dump(data)
            if len(text.encode()) <= reader.MOST_BYTES:
                return f"{stem or 'fight'}.yaml", text
    raise BadInput("This fight is too long for an example file. A backup of your work holds it.")


def opened(file: str, data: bytes) -> rb.Opened[RunningFight]:
    """The fight in an example file, at its last step."""
    found = example.read(data, file)
    if found.game != "three-step":
        raise BadInput(f"{file} is an example of another game: {found.game}.")
    run = replay(found)
    if run.refusal:
        raise BadInput(f"{file}:{run.refusal.line}: {run.refusal.said}")
    state, paused = RunningFight.of(run), found.setup.get("paused")
    state = replace(state, call=paused if state.call else None, whole_steps=not paused)
    state = replace(state, title=found.title, narration=_narration(run))
    failed = [claim for claim in run.claims if not claim.holds]
    outcome = f"Of its claims, {len(failed)} did not hold." if failed else "Its claims hold."
    said = f"{capital(counted(len(run.steps), 'step'))} opened from {file}. {outcome}"
    return rb.Opened(state, TABLE.changed(run.rulings), said)


def check_room(state: RunningFight, old: RunningFight) -> None:
    """Refuse to let a fight grow past what a file can hold."""
    texts, were = ((each.setup, each.narration, *each.steps) for each in (state, old))
    if sum(map(len, texts)) <= max(_SURELY_FITS, sum(map(len, were))):
        return
    values, size = map(sum, zip(*map(_measured, texts), strict=True))
    if values > _MOST_VALUES or size > _MOST_BYTES:
        raise BadInput(
            "This fight is as long as a file can hold. It stays saved: "
            "go on with “Next fight with this cast”."
        )


def _files(state: RunningFight, rulings: Rulings) -> Iterator[Data]:
    """The file with claims for each finished step, then for the last one only, then for none."""
    log, now = state.log, state.log.now(rulings)
    call = now.after.call if now.call == "chase" else now.call
    switches = {name: TABLE.switch(name, rulings) for name in TABLE.switches}
    top: Data = {"format": example.FORMAT, "game": "three-step", "title": state.name or UNTITLED}
    top["rulings"] = {**switches, **dict(TABLE.changed(rulings).entries)}
    if call != "end":
        top["paused"] = call
    top |= json.loads(log.setup.text)
    fights = replayed(log.setup, log.steps if call == "end" else log.steps[:-1], rulings)
    finished = range(1, len(fights))
    for claimed in (finished, finished[-1:], ()):
        steps = [json.loads(step.text) for step in log.steps]
        for number in claimed:
            before = None if number == finished[-1] else fights[number - 1]
            if claims := _claims(before, fights[number]):
                steps[number - 1]["expect"] = claims
        yield top | {"steps": steps}


def _narration(run: Run) -> str:
    """All that a file says besides its plays and claims. A refused step is kept here whole."""
    top = {key: value for key, value in run.example.setup.items() if key not in _AFRESH}
    steps = [
        {k: v for k, v in entries.items() if k not in _AFRESH_IN_A_STEP or not step.outcome.facts}
        for entries, step in zip(run.example.steps, run.steps, strict=True)
    ]
    return to_json(top | {"steps": steps}) if top or any(steps) else ""


def _narrated(data: Data, narration: str) -> str:
    """A file with its narration put back: as comments, if it has stopped fitting the fight."""
    told = decode(dict, read_json(narration, "the narration"), "the narration")
    said = decode(_NARRATED_STEPS, told.get("steps"), "the narration")
    played = iter(data["steps"])
    steps = [words if "refused" in words else words | next(played, {}) for words in said]
    file = data | told | {"steps": [*steps, *played]}
    last = [key for key in ("steps", "branches") if key in file]
    text = writer.dump({key: file[key] for key in sorted(file, key=last.__contains__)})
    with suppress(BadInput):
        run = replay(example.read(text))
        if not run.refusal and len(RunningFight.of(run).steps) == len(data["steps"]):
            return text
    heading = "These words of the file that was opened no longer fit the fight.\n"
    return writer.dump(data) + textwrap.indent(heading + writer.dump(told), "# ")


def _claims(before: Fight | None, after: Fight) -> Data:
    """Each known result of a step, apart from those that `before` had already."""
    old = {fighter.name: facts_of(before, fighter) for fighter in before.fighters} if before else {}
    claims = {}
    for fighter in after.fighters:
        name, own = fighter.name, facts_of(after, fighter)
        news = [k for k in _LASTING if name not in old or old[name][k].value != own[k].value]
        known = [key for key in (*news, *_OF_A_BLOW) if key in own and own[key].value is not None]
        if known:
            claims[name] = json.loads(to_json({key: own[key].value for key in known}))
    return claims


@lru_cache(maxsize=2048)
def _measured(text: str) -> tuple[int, int]:
    """The values and the bytes that some JSON takes in a file."""
    words = read_json(text or "{}", "the narration")
    return _values(words), len(writer.dump([words]).encode())


def _values(data: object) -> int:
    """How many values the reader of files will count."""
    if isinstance(data, dict):
        return 1 + len(data) + sum(map(_values, data.values()))
    if isinstance(data, list):
        return 1 + sum(map(_values, data))
    return 1
