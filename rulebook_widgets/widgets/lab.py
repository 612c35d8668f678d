"""A view as an anywidget: the kernel answers, and each field of the state is a trait."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import traitlets

from ..checks.playing import switches_to_offer
from ..rules.errors import RulebookError
from ..rules.inputs import hints
from ..rules.rulings import Rulings
from ..rules.verdict import Verdict
from ..rules.words import choose
from ..views import chrome
from ..views.codec import encode
from ..views.markup import compact
from ..views.session import Session
from . import assets
from .text import summary
from .traits import BadSetting, RulingsTrait


class _Frame(NamedTuple):
    state: str
    rulings: dict[str, Any]
    html: str


class Widget(anywidget.AnyWidget):
    """A live widget. Observe or link `verdict`, `state`, `rulings`, or any field of the state."""

    _esm = assets.script(Path(__file__).parent / "js" / "lab.js")
    _css = assets.stylesheet()

    state = traitlets.Unicode(help="The whole state, as the text that links and storage hold.")
    rulings = RulingsTrait(help="The switches and changed numbers that it plays under.")
    verdict = traitlets.Instance(
        Verdict, allow_none=True, read_only=True, help="The rules' answer on show, or None."
    )
    _shell = traitlets.Unicode().tag(sync=True)
    _shown = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session) -> None:
        self._session, self._view, self._settling = session, session.view, False
        self._fields = tuple(hints(type(session.view.start())))
        self._offered = switches_to_offer(session)
        self._drawn = self._settled = _Frame("", {}, "")
        super().__init__()
        self._settle(self._draw(session.spec.state, session.spec.rulings))
        self._shell = str(self.html)
        self.on_msg(self._asked)

    @property
    def html(self) -> str:
        """The widget as a page holds it."""
        return chrome.widget_html(self._session, self._settled.html, self._offered)

    @property
    def limits(self) -> Mapping[str, tuple[int, int]]:
        """The range of any field that the options decide, such as a walkthrough's `frame`."""
        return self._view.limits(self._view.load(self.state))

    def __setattr__(self, name: str, value: Any) -> None:
        if not (name.startswith("_") or hasattr(type(self), name) or name in vars(self)):
            if name in ("id", *hints(type(self._view))):
                raise BadSetting(f"{name!r} is chosen when the widget is made, and cannot change.")
            try:
                meant = choose(name, (*self._fields, "state", "rulings"), "setting")
            except RulebookError as error:
                raise BadSetting(str(error)) from error
            raise BadSetting(f"Unknown setting {name!r}. Did you mean {meant!r}?")
        try:
            super().__setattr__(name, value)
        except BadSetting:
            # A linked control must go back too, and a link hears nothing until its call has ended.
            with suppress(RuntimeError):  # Outside a kernel there is no event loop.
                asyncio.get_running_loop().call_soon(
                    lambda: self._notify_trait(name, value, getattr(self, name))
                )
            raise

    def __repr__(self) -> str:
        return "\n".join(summary(self._view.heading, self._settled.html))

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/plain": repr(self), "text/html": str(self.html)}, metadata

    def _proposed(self, changes: Mapping[str, Any]) -> _Frame:
        """The frame that the traits ask for, with some changes on top.

        It looks at every trait, since a batch of changes is checked only when the batch ends.
        """
        view, names = self._view, (*self._fields, "state", "rulings")
        now = {name: getattr(self, name) for name in names} | dict(changes)
        fields = {name: now[name] for name in self._fields if now[name] != self._values[name]}
        if not fields and (now["state"], now["rulings"]) == self._settled[:2]:
            return self._settled
        state = view.load(now["state"])
        return self._draw(
            view.dump(view.changed(state, fields) if fields else state), now["rulings"]
        )

    def _draw(self, state: str, rulings: dict[str, Any]) -> _Frame:
        """A frame. A change is drawn to check it, so the last drawing is kept to show it."""
        if (state, rulings) != self._drawn[:2]:
            html = self._session.frame(self._view.load(state), Rulings.of(rulings))
            self._drawn = _Frame(state, rulings, html)
        return self._drawn

    def _validate_trait(self, proposal: Mapping[str, Any]) -> Any:
        """Refuse a value that the view cannot show, before anything changes."""
        name, value = proposal["trait"].name, proposal["value"]
        if self._settling:
            return value
        try:
            frame = self._proposed({name: value})
        except RulebookError as error:
            raise BadSetting(str(error)) from error
        if frame is self._settled and value == self._values.get(name):
            return value
        fields = encode(self._view.load(frame.state))
        return {**fields, "state": frame.state, "rulings": frame.rulings}[name]

    def _trait_changed(self, change: Mapping[str, Any]) -> None:
        if not self._settling and (frame := self._proposed({})) != self._settled:
            self._settle(frame)

    def _settle(self, frame: _Frame) -> None:
        """Make the traits agree with a frame, and only then tell their observers."""
        view, state = self._view, self._view.load(frame.state)
        verdict = view.verdict(state, view.plays_under(state, Rulings.of(frame.rulings)))
        self._drawn = self._settled = frame
        self._values: dict[str, Any] = encode(state)
        with self.hold_trait_notifications():
            self._settling = True
            self.state, self.rulings = frame.state, frame.rulings
            # marimo would send `Markup`, a subclass of `str`, as an object.
            self._shown = frame._replace(html=str(frame.html))._asdict()
            for name, value in encode(state).items():
                setattr(self, name, value)
            self.set_trait("verdict", verdict)
            self._settling = False

    def _asked(self, _: object, message: Mapping[str, Any], buffers: object) -> None:
        request = message["request"]
        reply = self._session.answer(request)
        try:
            # Traits first: the page then ends on whatever their observers made of the action.
            if reply.state is not None and reply.html is not None:
                given = request["rulings"] if reply.rulings is None else reply.rulings
                rulings = dict(Rulings.of(given).entries)
                self._settle(_Frame(reply.state, rulings, reply.html))
        finally:
            plain = json.loads(compact(asdict(reply)))
            self.send({"ticket": message["ticket"], "reply": plain})
