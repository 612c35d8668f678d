"""One widget on one page, and the answers that every host asks of it.

The build's frames, the browser's worker and the JupyterLab kernel all come through `Session.reply`,
which is why they agree.
"""

import base64
import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, get_type_hints
from zlib import crc32

from ..catalog import book
from ..catalog.wording import in_words
from ..rules.errors import BadInput, IllegalPlay, RulebookError
from ..rules.inputs import Limit, decode, hints
from ..rules.rulings import Rulings, RulingsLike
from ..rules.words import choose, quoted
from . import controls
from .codec import encode, read_json
from .markup import Markup, compact, h
from .view import LONGEST_NAME, Action, Notice, View


@dataclass(frozen=True)
class Spec:
    """What an author chose for a widget: enough to set it up again anywhere."""

    id: str
    #: The widget's name, as in `data-widget`, and the game whose manifest lists it, if any does.
    name: str
    owner: str
    options: dict[str, Any]
    state: str
    rulings: dict[str, str | int]


@dataclass(frozen=True)
class Reply:
    """A state and its frame. With no frame, the reader keeps the one that they have."""

    state: str | None = None
    html: str | None = None
    notice: str = ""
    refused: bool = False
    error: bool = False
    file: tuple[str, str] | None = None
    #: The state is another piece of work, and not the next step of the old one.
    begins: bool = False
    #: The rulings that came with it, in place of those that were asked for.
    rulings: dict[str, str | int] | None = None


@dataclass(frozen=True)
class _Upload:
    name: str
    base64: Annotated[str, Limit(0, 2_000_000)]

    @property
    def data(self) -> bytes:
        try:
            return base64.b64decode(self.base64, validate=True)
        except ValueError as error:
            raise BadInput("The file did not arrive whole. Try again.") from error


class Session:
    """A view with its author's id, options, first state and rulings. It holds no reader's state."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        kind = book().views(spec.owner)[spec.name]
        self.view: View[Any] = decode(kind, spec.options, "the options")
        self.game = book().game(self.view.game or spec.owner)
        chosen = self.view.switches
        #: The switches that can change what it shows.
        self.switches = tuple(self.game.table.switches) if chosen is None else chosen

    @property
    def list(self) -> str:
        """The list of saved work that it keeps, if it keeps one."""
        return f"{self.game.name}/{self.view.keeps}" if self.view.keeps else ""

    @property
    def form(self) -> str:
        """The same for widgets that read a state alike: the name, and a digest of any options."""
        # A layout changes how a state looks, and not what it means.
        options = sorted(item for item in self.spec.options.items() if item[0] != "layout")
        digest = crc32(compact(options).encode())
        return f"{self.spec.name}-{digest:08x}" if options else self.spec.name

    @classmethod
    def open(
        cls, name: str, id: str, rulings: RulingsLike, settings: Mapping[str, object]
    ) -> "Session":
        """Set up a widget. Each setting is an option of its view or a field of its state.

        With no `id`, it takes its own.
        """
        name = choose(name, book().widgets, "widget")
        owner = book().widgets[name]
        kind = book().views(owner)[name]
        known = {*hints(kind), *hints(get_type_hints(kind.start)["return"])}
        named = {choose(key, sorted(known), "setting"): value for key, value in settings.items()}
        given = encode(kind.prepared(named))
        options = {key: given.pop(key) for key in hints(kind) if key in given}
        view: View[Any] = decode(kind, options, f"the widget {name}")
        id = id or view.default_id or name
        if not isinstance(id, str) or not re.fullmatch(r"[a-z][a-z0-9-]{0,79}", id):
            raise BadInput(f"An id has small letters, digits and hyphens only, not {quoted(id)}.")
        state, own = view.changed(view.start(), given), Rulings.of(rulings)
        view.render(state, view.plays_under(state, own))
        return cls(Spec(id, name, owner, options, view.dump(state), dict(own.entries)))

    def frame(self, state: Any, rulings: Rulings) -> str:
        """A state's markup, with the rulings that it was drawn under."""
        view, table = self.view, self.game.table
        rulings = view.plays_under(state, rulings)
        in_force = {name: table.switch(name, rulings) for name in self.switches}
        changed = [
            self._in_words(name, value)
            for name, value in table.changed(rulings)
            if name in in_force or name not in table.switches
        ]
        banner = h("p", h("b", "House rule."), changed, class_="rb-banner") if changed else None
        body = h("div", view.render(state, rulings), data_key="view", class_="rb-view")
        return h(
            "div",
            banner,
            body,
            data_plays_under=compact(in_force),
            data_name=view.given_name(state) or None,
            data_label=view.given_name(state) or view.label(state) or None,
        )

    def _in_words(self, name: str, value: str | int) -> Markup:
        """A changed setting, for the banner. A number has no words but its name."""
        if name not in self.game.table.switches:
            return h("span", " ", h("code", name), f" is {value}.")
        switch = in_words(name, self.game.table)
        named = h("code", f"{name}={value}", class_="rb-designer")
        return h("span", f" {switch.question} {switch.values[str(value)]}. ", named)

    def reply(self, state: str, rulings: RulingsLike, action: Action | None = None) -> Reply:
        """Show a state, or act on it. What is turned down becomes a notice."""
        try:
            return self._reply(state, self.game.table.checked(rulings), action)
        except IllegalPlay as error:
            return _refusal(error.reason, error.rule)
        except RulebookError as error:
            return _refusal(str(error))

    def _reply(self, text: str, table: Rulings, action: Action | None) -> Reply:
        view = self.view
        state, carried = view.carried(view.load(text))
        rulings, notice, begins = carried or table, None, False
        own = view.plays_under(state, rulings)
        match action:
            case None:
                pass
            case Action("host:export"):
                return Reply(file=view.export(state, own))
            case Action("host:brief"):
                return Reply(state=compact(encode(state, brief=True)))
            case Action("host:compare"):
                return self._compared(state, own, self.game.table.checked(action.value))
            case Action("host:rename"):
                state = view.changed(state, {view.name_field: action.read(str)[:LONGEST_NAME]})
            case Action("host:open"):
                upload = action.read(_Upload)
                found = view.opened(upload.name, upload.data, own)
                state, rulings, begins = found.state, found.rulings, True
                notice = Notice(found.said, kind="note")
            case Action():
                begins = view.begins(state, action, own)
                state, notice = view.update(state, action, own)
        # Whatever a reader can reach, a link or a reload must be able to open.
        text = view.dump(state)
        if action is not None:
            state = view.load(text)
        return Reply(
            text,
            self.frame(state, rulings),
            controls.notice(notice) if notice else "",
            refused=bool(notice and notice.kind == "refusal"),
            begins=begins,
            rulings=None if rulings == table else dict(rulings.entries),
        )

    def _compared(self, state: Any, old: Rulings, new: Rulings) -> Reply:
        """What other rulings would change, as a notice. There is none if nothing would."""
        view = self.view
        new = view.plays_under(state, new)
        before, after = view.outcomes(state, old), view.outcomes(state, new)
        self.frame(state, new)
        changes = [
            (f"{name}: {before.get(name, 'none')} → ", h("b", after.get(name, "none")))
            for name in {**before, **after}
            if before.get(name) != after.get(name)
        ]
        return Reply(notice=controls.bullets(changes))

    def answer(self, request: Mapping[str, Any]) -> Reply:
        """Reply to a host. A bug in the view becomes a message, and the page goes on."""
        try:
            sent = request.get("action")
            action = Action(sent["name"], read_json(sent["value"], "the move")) if sent else None
            return self.reply(request["state"], request["rulings"], action)
        except BadInput as error:
            return _refusal(str(error))
        except Exception as error:
            text = (
                "That went wrong inside the widget, and your position is as it was. "
                f"({type(error).__name__}: {error})"
            )
            return replace(_refusal(text), error=True)


def _refusal(text: str, rule: str = "") -> Reply:
    return Reply(notice=controls.notice(Notice(text, rule)), refused=True)


@lru_cache(maxsize=64)
def session_of(spec: str) -> Session:
    """The session for a spec as a page carries it."""
    return Session(Spec(**json.loads(spec)))


def answer(spec: str, request: str) -> str:
    """The browser's way in: JSON in and JSON out."""
    try:
        asked = read_json(request, "the position")
    except BadInput as error:
        return json.dumps(asdict(_refusal(str(error))))
    return json.dumps(asdict(session_of(spec).answer(asked)))
