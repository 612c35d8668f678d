"""What every page is told about saved work: the `Site` in `js/site.js` names each fact."""

from collections.abc import Mapping

from sphinx.environment import BuildEnvironment

from ...catalog import book
from ...views.session import Session
from ...views.view import View
from .navigation import kind_of

#: A widget that can keep saved work, after its page.
Keeper = tuple[str, Session]


def facts(
    env: BuildEnvironment, page: str, keepers: list[Keeper], moves: Mapping[str, str]
) -> dict[str, object]:
    """The facts for one page. `keepers` are in the order of their pages' `preference`."""
    games = book().games.values()
    return {
        "page": page,
        "kind": kind_of(env, page),
        "samples": _plays_samples(env, page),
        "games": {game.name: game.title for game in games},
        "switches": {
            name: list(switch.values)
            for game in games
            for name, switch in game.table.switches.items()
        },
        "keepers": [
            {
                "id": session.spec.id,
                "formerly": _former_ids(f"{home}#{session.spec.id}", moves),
                "page": home,
                "samples": _plays_samples(env, home),
                "list": session.list,
                "form": session.form,
                "title": session.view.heading,
                "opens": type(session.view).opened is not View.opened,
                "switches": () if session.view.fixed else session.switches,
            }
            for home, session in keepers
        ],
    }


def _plays_samples(env: BuildEnvironment, page: str) -> bool:
    return kind_of(env, page) not in ("tools", "")


def _former_ids(address: str, moves: Mapping[str, str]) -> list[str]:
    """The ids of the widgets that this one has replaced. Format 1 stored work by id."""
    ids = {old.partition("#")[2] for old, new in moves.items() if new == address}
    return sorted(ids - {"", address.partition("#")[2]})
