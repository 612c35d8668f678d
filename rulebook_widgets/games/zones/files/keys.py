"""The words of the zone game's files."""

from typing import NamedTuple

from rulebook_widgets import author as rb
from rulebook_widgets.author import Key, ListOf, MapOf, Record
from rulebook_widgets.rules.words import whole
from rulebook_widgets.rules.zones.table import ATTACKS, IMPEDED, MOVES

MOST_ZONES = 60
MOST_BORDERS = 240
MOST_MODELS = 100
MOST_COST = 999
LAST_PLOT = 89


class Cost(NamedTuple):
    """A border's whole cost, and whether it was written with a plus sign, as if it were added."""

    zones: int
    signed: bool


def _cost(typed: str, what: str) -> Cost:
    return Cost(whole(typed, what, -MOST_COST, MOST_COST), typed.startswith("+"))


_COUNT = rb.number(0, 99)
_ZONES, _MODELS = ListOf(rb.NAME, MOST_ZONES), ListOf(rb.NAME, MOST_MODELS)
_AMPLIFY = Key(_COUNT, "How many times it is amplified (default 0).")

_ZONE = {
    "name": Key(rb.NAME, "The zone's name.", required=True),
    "capacity": Key(rb.number(1, 999), "How many ordinary bases fit (default: any number)."),
    "plot": Key(rb.number(0, LAST_PLOT), "Where it is drawn: plots count from 0, three to a row."),
}
_BORDER = {
    "between": Key(ListOf(rb.NAME, 2, 2), "The two zones that it joins.", required=True),
    "cost": Key(
        rb.Scalar(_cost, "a whole number", rb.number(1, MOST_COST).schema()),
        "The whole cost of crossing: 1 if open, more if hindered.",
    ),
    "hindrance": Key(
        rb.number(0, MOST_COST - 1), "What a hindrance adds, in place of a whole cost."
    ),
}
_MODEL = {
    "at": Key(rb.NAME, "The zone that it starts in.", required=True),
    "side": Key(rb.NAME, "Models of one side are allies (default: a side of its own)."),
    "size": Key(rb.number(1, 999), "Its size (default 4, a human's)."),
    "quadruped": Key(rb.FLAG, "Whether it goes on four legs."),
    "base": Key(rb.number(1, 999), "The room that it takes in a zone (default 1)."),
    "contingency": Key(rb.FLAG, "Whether it has laid a Contingency on anyone leaving its zone."),
    "holding": rb.HOLDING,
}
SETUP = {
    "zones": Key(
        ListOf(Record(_ZONE).or_just("name"), MOST_ZONES, 1), "The map's zones.", required=True
    ),
    "borders": Key(
        ListOf(Record(_BORDER).or_just("between"), MOST_BORDERS), "The ways between the zones."
    ),
    "cast": Key(MapOf(Record(_MODEL), MOST_MODELS), "The models, by name."),
    "alkas": Key(_ZONES, "The zones in which an alka waits from the start."),
    "scenery": rb.scenery_key(rb.NAME),
}

_MOVE = {
    "to": Key(rb.NAME, "Where it goes. Leave it out to ask where it could go."),
    "action": Key(rb.choice(list(MOVES)), "The action that it takes (default move)."),
    "bonuses": Key(_COUNT, "How many movement bonuses it has, besides size and legs."),
    "penalties": Key(_COUNT, "How many movement penalties it has, leaving out armor."),
    "amplify": _AMPLIFY,
    "impeded": Key(rb.choice(IMPEDED), "How badly it is Impeded (default none)."),
}
_ATTACK = {
    "target": Key(rb.NAME, "The model that is attacked.", required=True),
    "with": Key(rb.choice(ATTACKS), "The kind of attack.", required=True),
    "reach-bonuses": Key(_COUNT, "How many Reach bonuses it has."),
    "range-metas": Key(_COUNT, "How many range metas it has."),
    "rune": Key(rb.FLAG, "Whether the defender pays to cancel the attacker's being behind."),
}
_SHIFT = {
    "target": Key(rb.NAME, "The model that is shifted.", required=True),
    "to": Key(rb.NAME, "Where it ends.", required=True),
    "amplify": _AMPLIFY,
}
_ALKA = {
    "zones": Key(ListOf(rb.NAME, MOST_ZONES, 1), "The zones that it covers.", required=True),
    "amplify": _AMPLIFY,
    "ranged": Key(rb.FLAG, "Whether it is a ranged alka."),
    "stutter": Key(rb.FLAG, "Whether it has Stutter."),
    "give": Key(_MODELS, "Who gets it at once: at most one model in each of its zones."),
}
STEP = {
    "round": Key(rb.choice(["new"]), "Opens a new round, in which nobody has been attacked yet."),
    "move": Key(MapOf(Record(_MOVE).or_just("to"), MOST_MODELS), "Moves, by who moves."),
    "attack": Key(MapOf(Record(_ATTACK), MOST_MODELS), "Attacks, by attacker."),
    "push": Key(MapOf(Record(_SHIFT), MOST_MODELS), "Pushes, by who pushes."),
    "pull": Key(MapOf(Record(_SHIFT), MOST_MODELS), "Pulls, by who pulls."),
    "alka": Key(MapOf(Record(_ALKA), MOST_MODELS), "Alkas, by caster."),
}

_AMOUNT = rb.number(0, 999_999)
_CLAIMS = {
    "at": Key(rb.NAME, "The zone that this model is in after the step."),
    "alkas": Key(_AMOUNT, "How many alkas it has got so far."),
    "runes": Key(_AMOUNT, "How many runes it has paid in this round."),
    "bonus": Key(_AMOUNT, "The extra zones of movement that this model has for its size and legs."),
    "movement": Key(_AMOUNT, "How many zones this model may move with this action."),
    "range": Key(_ZONES, "Every other zone that this move could end in."),
    "route": Key(_ZONES, "The zones of this move in order, both ends included."),
    "cost": Key(_AMOUNT, "What that route costs."),
    "contingencies": Key(_MODELS, "Whose Contingencies this move sets off."),
    "reach": Key(_AMOUNT, "How many zones away this model's attack can land. 0 is its own zone."),
    "behind": Key(rb.FLAG, "Whether that attack counts as from behind."),
    "saturated": Key(rb.FLAG, "Whether a zone is saturated."),
    "alka": Key(rb.FLAG, "Whether an alka covers this zone, and waits for someone to get it."),
}
EXPECT = MapOf(Record(_CLAIMS), MOST_MODELS + MOST_ZONES)
