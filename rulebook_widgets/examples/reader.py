"""From bytes to nodes. No tag is ever resolved, so no file can run code, and `No` is a name."""

import codecs
import re
from collections.abc import Iterator

import yaml

from ..rules.words import fold
from .nodes import FileError, Mistakes, Node

MOST_BYTES = 256_000
MOST_DEPTH = 20
MOST_NODES = 20_000
MOST_ALIASED = 50_000

# libyaml reads twenty times as fast, which keeps refusals quick. The browser has only BaseLoader.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOT_UNICODE = "This is not a Unicode text file. Save it as UTF-8."
_TAB = re.compile(r"(?m)^ *\t(?![ \t]*#)")
_COMMENT = re.compile(r"[ \t]*#.*")
_FENCE = re.compile(r"(?m)^ *(```|~~~)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def decode(data: bytes, file: str = "") -> str:
    """A file as text, by PyYAML's own rule: UTF-16 if it starts with that mark, or else UTF-8.

    Old code pages cannot be told apart, so they are refused.
    """
    _check_size(data, file)
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding).count("\n") + 1
        raise FileError(line, _NOT_UNICODE, file) from error
    if "\0" in text:  # UTF-32, or UTF-16 without its mark.
        raise FileError(1, _NOT_UNICODE, file)
    return text.removeprefix("\ufeff")


def _check_size(contents: bytes | str, file: str = "") -> None:
    """Refuse a file that is too long."""
    if len(contents) > MOST_BYTES:
        raise FileError(1, f"The file is over the limit of {MOST_BYTES:,} bytes.", file)


def parse(text: str, mistakes: Mistakes) -> Node:
    """The one YAML document in a text, with aliases and `<<` merges written out.

    A mistake that leaves the rest readable goes into `mistakes`.
    """
    text = _tidied(text)
    try:
        return _Composer(yaml.parse(text, Loader=_LOADER), mistakes).document()
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(text, error) from error


def without_comments(text: str) -> str:
    """A sound file's text with its comments taken out. Every line keeps its number."""
    text, kept, end = _tidied(text), [], 0
    # Only the loader in Python counts a token's place in characters.
    for token in yaml.scan(text, Loader=yaml.BaseLoader):
        kept.append(_COMMENT.sub("", text[end : token.start_mark.index]))
        written = text[max(end, token.start_mark.index) : token.end_mark.index]
        if getattr(token, "style", None) in ("|", ">"):
            header, newline, block = written.partition("\n")
            written = _COMMENT.sub("", header) + newline + block
        kept.append(written)
        end = max(end, token.end_mark.index)
    return "".join(kept)


def _tidied(text: str) -> str:
    """The text without what editors add unseen."""
    _check_size(text)
    text = re.sub("\r\n?", "\n", text).replace("\xa0", " ").lstrip("\ufeff").rstrip("\x1a")
    text = re.sub(r"(?m)(?<![ \t])[ \t]+$", "", text)
    if found := _UNPRINTABLE.search(text):
        raise FileError(_line(found), "This line holds a control character. Is it a text file?")
    cause = "This line is indented with a tab. Use spaces."
    Mistakes(FileError(_line(tab), cause) for tab in _TAB.finditer(text)).settle()
    return text


def _line(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def _not_yaml(text: str, error: yaml.MarkedYAMLError) -> FileError:
    if fence := _FENCE.search(text):
        cause = f"This line is a Markdown fence ({fence[1]}). Keep only what is inside the fence."
        return FileError(_line(fence), cause)
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    began = error.context_mark.line + 1 if error.context_mark else line
    context = f", {error.context} from line {began}" if error.context and began != line else ""
    advice = " Check the indentation, and put quotes round text that holds : # { or [."
    cause = f"This is not valid YAML: {error.problem}{context}.{advice}"
    return FileError(min(line, text.rstrip().count("\n") + 1), cause)


class _Composer:
    """Builds nodes from parser events, so that each limit is met before it costs anything."""

    def __init__(self, events: Iterator[yaml.Event], mistakes: Mistakes) -> None:
        self.events, self.mistakes = events, mistakes
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.written = self.aliased = 0

    def document(self) -> Node:
        found = [
            self.node(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        found = [node for node in found if node.text != ""]
        if not found:
            raise FileError(1, "The file is empty. `rulebook new GAME` writes a starter.")
        if len(found) > 1:
            self.mistakes.add(found[1].line, "A second document starts here. Keep one to a file.")
        return found[0]

    def node(self, event: yaml.Event, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        before = self.written + self.aliased
        self.written += 1
        if depth > MOST_DEPTH:
            raise FileError(line, f"Nesting is over the limit of {MOST_DEPTH} levels.")
        if self.written > MOST_NODES:
            raise FileError(line, f"The file is over the limit of {MOST_NODES:,} values.")
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), line)
        if tag := getattr(event, "tag", None):
            raise FileError(line, f"Tags such as {tag[:60]!r} are not allowed.")
        if isinstance(event, yaml.ScalarEvent):
            node = Node(line, text=event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(line, items=self.children(depth))
        else:
            children = self.children(depth)
            node = Node(line, pairs=self.merged(zip(children[::2], children[1::2], strict=True)))
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = (node, self.written + self.aliased - before)
        return node

    def children(self, depth: int) -> tuple[Node, ...]:
        found = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            found.append(self.node(event, depth + 1))
        return tuple(found)

    def alias(self, name: str, line: int) -> Node:
        if name not in self.anchors:
            raise FileError(line, f"The alias *{name} has no finished anchor &{name} above it.")
        node, size = self.anchors[name]
        self.aliased += size
        if self.aliased > MOST_ALIASED:
            raise FileError(line, f"Aliases expand past the limit of {MOST_ALIASED:,} values.")
        return node

    def merged(self, pairs: Iterator[tuple[Node, Node]]) -> tuple[tuple[Node, Node], ...]:
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in pairs:
            if not key.text:
                self.mistakes.add(key.line, f"A key must be a word, not {key.shape}.")
            elif first := own.get(fold(key.text)):
                self.mistakes.add(key.line, _repeated(key, first[0]))
            else:
                own[fold(key.text)] = (key, value)
        if merge := own.pop("<<", None):
            for source in merge[1].items or (merge[1],):
                if source.pairs is None:
                    raise FileError(merge[0].line, f"<< merges mappings, not {source.shape}.")
                for key, value in source.pairs:
                    own.setdefault(fold(key.text or ""), (key, value))
        return tuple(own.values())


def _repeated(key: Node, first: Node) -> str:
    if key.text == first.text:
        return f"{key.text!r} is repeated: line {first.line} has it too."
    return (
        f"{key.text!r} is repeated: line {first.line} has {first.text!r}, "
        "and capitals and accents do not tell two names apart."
    )
