"""Markup in the forms that a notebook stores: plain text, and Markdown."""

from typing import Any

from lxml import etree
from markdownify import MarkdownConverter

from ..views.html_tree import Element, classes, fragment, inner, select

_INLINE = ("a", "b", "i", "em", "strong", "code", "mark", "abbr")
_LINES = ("p", "tr", "li", "caption", "summary", "pre", "legend", "label")
#: Ends a line. A newline in markup is only a space.
_BREAK = "\0"


def text_of(markup: str | Element) -> str:
    """The words in some markup, on one line."""
    tree = fragment(markup) if isinstance(markup, str) else markup
    return " ".join(_text(tree, layout=False).split())


def as_text(markup: str) -> str:
    """A passage with a line for each paragraph, row and item."""
    lines = _text(fragment(markup), layout=True).split(_BREAK)
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _text(element: Element, layout: bool) -> str:
    """With `layout`, the ends of lines are marked, and so are a table's cells and citations."""
    if element.tag in (etree.Comment, "script", "style"):
        return ""
    inside = (_text(child, layout) + (child.tail or "") for child in element)
    text = (element.text or "") + "".join(inside)
    if layout and element.tag in _LINES:
        return _BREAK + text + _BREAK
    if layout and element.tag in ("th", "td") and element.getprevious() is not None:
        return f" | {text} "
    if layout and element.tag == "cite":
        return f"— {text} "
    return text if element.tag in _INLINE else f" {text} "


def summary(heading: str, frame: str) -> list[str]:
    """A frame's heading, its boards as they are spoken, any story, and its verdict."""
    tree = fragment(frame)
    boards = map(str, select(tree, "//*[@data-board]/@aria-label"))
    story = [each for each in tree.iter("*") if "rb-sentence" in classes(each)]
    verdict = select(tree, "//*[@role='status']")[:1]
    return [heading, *boards, *map(text_of, story + verdict)]


class _Converter(MarkdownConverter):
    """Keeps what the stylesheet would have shown: tags, citations, captions and folds."""

    def convert_a(self, tag: Any, text: str, **_: Any) -> str:
        if tag.has_attr("href"):
            return f"[{text}]({tag['href']})"
        return f"[{text}]" if "rb-cite" in tag.get_attribute_list("class") else f"**{text}**"

    def convert_span(self, tag: Any, text: str, **_: Any) -> str:
        return f"*({text})*" if "rb-tag" in tag.get_attribute_list("class") else text

    def convert_summary(self, tag: Any, text: str, **_: Any) -> str:
        return f"\n\n**{text}**\n\n"

    convert_caption = convert_summary

    def convert_svg(self, tag: Any, text: str, **_: Any) -> str:
        return f"\n\n*{tag['aria-label']}*\n\n" if tag.has_attr("aria-label") else ""


def markdown(markup: str) -> str:
    """A passage as JupyterLab and GitHub show it before the notebook is run."""
    tree = fragment(markup)
    for table in select(tree, "//table[caption]"):
        table.addprevious(table[0])
    converted: str = _Converter(escape_misc=True, bullets="-").convert(inner(tree))
    return converted.strip()
