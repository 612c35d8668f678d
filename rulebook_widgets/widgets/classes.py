"""A class for each widget, made from its view: its docstring, its signature and its traits."""

from dataclasses import MISSING, fields
from functools import cache
from inspect import Parameter, Signature, getdoc
from textwrap import fill
from typing import Any, get_type_hints

import traitlets

from ..catalog import book, class_name
from ..catalog.mistakes import Slipped
from ..checks.source_lines import at_definition
from ..rules.errors import BadInput
from ..rules.inputs import hints
from ..views.codec import encode
from ..views.session import Session
from ..views.view import View
from .lab import Widget
from .traits import described, json_type, trait_for

_ABOUT = """\
A setting is also a trait: set it, observe it or link it. Assign a whole list, or use `+=`: one
that is changed in place is only a copy. `verdict` is the rules' answer on show, and is read-only.\
"""


class _Chosen:
    """In a signature, a default that the widget's options decide."""

    def __repr__(self) -> str:
        return "..."


@cache
def widget_class(name: str) -> type[Widget]:
    """The class of a widget, by the widget's own name."""
    view = book().views(book().widgets[name])[name]
    state = get_type_hints(view.start)["return"]
    traits = {field: trait_for(kind) for field, kind in hints(state).items()}
    if taken := [field for field in traits if hasattr(Widget, field) or field in hints(view)]:
        said = f"The state of {name} cannot have a field {taken[0]!r}: that name is taken."
        raise Slipped(at_definition(book().game(book().widgets[name]), state, said, taken[0]))
    signature = _signature(view, state)
    first = [p.name for p in signature.parameters.values() if p.kind is not p.KEYWORD_ONLY]

    def __init__(
        self: Widget, /, *given: Any, id: str = "", rulings: Any = None, **rest: Any
    ) -> None:
        settings = dict(zip(first, given, strict=False))
        if len(given) > len(first) or settings.keys() & rest.keys():
            raise BadInput(f"Name each setting once, as in {class_name(name)}{signature}.")
        Widget.__init__(self, Session.open(name, id, rulings, settings | rest))

    own = Parameter("self", Parameter.POSITIONAL_ONLY)
    vars(__init__)["__signature__"] = Signature([own, *signature.parameters.values()])
    watched = (*traits, "state", "rulings")
    members = {
        "__module__": "rulebook_widgets",
        "__doc__": _docstring(view, state),
        "__init__": __init__,
        "__signature__": signature,
        **traits,
        "_checks": traitlets.validate(*watched)(Widget._validate_trait),
        "_follows": traitlets.observe(*watched)(Widget._trait_changed),
    }
    return type(class_name(name), (Widget,), members)


def _signature(view: type[View[Any]], state: type) -> Signature:
    """The options that must be given, then the settings, the other options, `id` and `rulings`."""
    options = {field.name: field.default for field in fields(view)}
    needed = [name for name, default in options.items() if default is MISSING]
    start = {field.name: field.default for field in fields(state)}
    if not needed:
        start = vars(view().start())
    kinds = hints(view) | hints(state) | {"id": str}

    def parameter(name: str, default: object) -> Parameter:
        plain = encode(default)
        if default is MISSING or len(repr(plain)) > 60:
            plain = _Chosen()
        return Parameter(
            name, Parameter.KEYWORD_ONLY, default=plain, annotation=json_type(kinds[name])
        )

    first = [
        Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, annotation=json_type(kinds[name]))
        for name in needed
    ]
    rest = [parameter(*each) for each in (start | options).items() if each[0] not in needed]
    rulings = Parameter("rulings", Parameter.KEYWORD_ONLY, default=None, annotation=dict | None)
    return Signature([*first, *rest, parameter("id", ""), rulings])


def _docstring(view: type[View[Any]], state: type) -> str:
    def entries(kinds: dict[str, str]) -> str:
        return "\n".join(
            fill(f"{name}: {takes}", 96, initial_indent="    ", subsequent_indent="        ")
            for name, takes in kinds.items()
        )

    settings = {name: described(kind) for name, kind in hints(state).items()}
    settings["rulings"] = "switches and changed numbers, by name"
    options = {name: described(kind) for name, kind in hints(view).items()}
    options["id"] = "what a page's links and the browser's storage call it"
    return "\n\n".join(
        (
            getdoc(view) or "",
            getdoc(state) or "",
            f"Settings:\n{entries(settings)}",
            f"Options, which are chosen once:\n{entries(options)}",
            _ABOUT,
        )
    )
