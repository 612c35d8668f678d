"""Alkas: a tap on a zone covers it. The alka can be changed until the reader turns away from it."""

from dataclasses import replace

from rulebook_widgets import author as rb
from rulebook_widgets.author import Action, Child, Rulings
from rulebook_widgets.rules.verdict import Verdict, require
from rulebook_widgets.rules.words import listed
from rulebook_widgets.rules.zones import Alka, play
from rulebook_widgets.rules.zones.alkas import can_cover, given_to, takers
from rulebook_widgets.rules.zones.pieces import in_zones

from ....drawing.marks import Marks, laid
from ..state import State
from .plays import Answer


def _alka(state: State) -> Alka:
    return Alka(state.amplify, state.ranged, state.stutter)


def _covered(state: State) -> tuple[str, ...]:
    return tuple(state.field.zone(zone).name for zone in state.covered)


def _given(state: State) -> dict[str, str]:
    """The caster's choice in each covered zone that has one."""
    chosen, covered = map(state.field.model, state.give), _covered(state)
    return {model.at: model.name for model in chosen if model.at in covered}


def _legal(state: State, covered: tuple[str, ...], rulings: Rulings) -> Verdict[bool]:
    return can_cover(state.field, state.actor.name, covered, _alka(state), rulings)


def _verdict(state: State, rulings: Rulings) -> Verdict[bool] | None:
    return _legal(state, _covered(state), rulings) if state.covered else None


def _kept(state: State, rulings: Rulings) -> tuple[str, ...]:
    """The zones that the next tap adds to. An alka that can grow no more starts again."""
    grows = _verdict(state, rulings) and len(state.covered) < _alka(state).most(rulings)
    return _covered(state) if grows else ()


def update(state: State, action: Action, rulings: Rulings) -> State | None:
    """The state after an action, if it is one of this mode's."""
    match action.name:
        case "cover":
            zone, kept = state.zone_of(action.read(int)), _kept(state, rulings)
            if zone in _covered(state) and _verdict(state, rulings):
                return state
            require(_legal(state, (*kept, zone), rulings))
            return replace(state, covered=(*kept, zone), give=state.give if kept else ())
        case "give":
            key, wanted = action.read(tuple[int, bool])
            model = state.model_of(key)
            given = _given(state) | {model.at: model.name if wanted else ""}
            return replace(state, give=tuple(filter(None, given.values())))
        case "sweep":
            return replace(state.cleared(), field=replace(state.field, alkas=()))
    return None


def settled(state: State, rulings: Rulings) -> State:
    """The state with the alka that is being placed, if it is legal, made a part of the map."""
    if state.mode != "alka" or not _verdict(state, rulings):
        return state
    how = (state.covered, _alka(state), _given(state).values(), rulings)
    return replace(state.cleared(), field=play.lay(state.field, state.actor.name, *how).after)


def placing(state: State, rulings: Rulings) -> Answer:
    """The alka so far, the zones that it may take in next, and who gets it."""
    field, name, alka, covered = state.field, state.actor.name, _alka(state), _covered(state)
    allowed, given, kept = _verdict(state, rulings), _given(state), _kept(state, rulings)
    free = (zone for zone in field.exits if zone not in kept and (kept or not allowed))
    cells = {z: rb.Cell("good", "can cover") for z in free if _legal(state, (*kept, z), rulings)}
    if allowed is None:
        start = f"It must start within {in_zones(alka.range(rulings))} of {name}."
        headline = f"{name}'s alka can cover {in_zones(alka.most(rulings))}"
        why = [_legal(state, (zone,), rulings) for zone in field.exits]
        return Answer(None, headline, f"{start} Tap a zone to cover it.", why, Marks(cells))
    if not allowed:
        return Answer(
            allowed, "The alka cannot go there", allowed.reason, [allowed], Marks(cells), True
        )
    fate = f"{name} gives it to {listed(given.values())}. " if given else ""
    if waits := [zone for zone in covered if zone not in given]:
        fate += f"In {listed(waits)} it waits for the first model to enter."
    detail = "Tap another zone to spread it there." if kept else fate
    fates = [given_to(field, zone, given.get(zone)) for zone in covered]
    marks = laid(covered, list(given.values()))
    marks = replace(marks, cells={**cells, **marks.cells})
    return Answer(allowed, f"The alka covers {listed(covered)}", detail, [allowed, *fates], marks)


def buttons(state: State, several: bool) -> Child:
    """The caster's choices and, on a map that may have `several` alkas, the way to the next."""
    given, keys = _given(state).values(), state.model_key
    choices = [
        rb.button(f"Give it to {n}", "give", [keys[n], n not in given], pressed=n in given)
        for zone in _covered(state)
        for n in takers(state.field, zone).value
    ]
    if several and state.covered:
        choices.append(rb.button("Cast another alka", "mode", "alka"))
    if several and (state.covered or state.field.alkas):
        choices.append(rb.button("Clear every alka", "sweep"))
    return choices and rb.row(choices)
