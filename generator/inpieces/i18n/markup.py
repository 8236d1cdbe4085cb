"""A string's Markdown: emphasis, links and lists, with `units` and {placeholders}."""

import html
import re
from collections.abc import Mapping
from functools import cache, lru_cache

from markdown import Markdown
from markdown.extensions.sane_lists import SaneListExtension
from markupsafe import Markup, escape

from .as_typed import CLOSE, OPEN, as_meant, without_wraps

_HELD = re.compile(f"{OPEN}([0-9]+){CLOSE}")
_UNIT_OR_PLACEHOLDER = re.compile(
    r"(?<![\\`])(?P<ticks>`{1,3})(?P<unit>[^`\n]+|.{1,80}?)(?P=ticks)(?!`)"
    r"|(?<![{\\])\{(?P<name>\w+)\}(?!\})"
)
_MARKDOWN_SYNTAX = re.compile(r"[*_\[\\&<]|^ *(?:[-+]|\d+\.) ", re.MULTILINE)
_LINK = re.compile(r'<a href="([^"]*)"[^>]*>')
_SAFE_ADDRESS = re.compile(r"https?://|mailto:|(?!www\.)[^:]*(?:[/?#]|$)", re.IGNORECASE)
_TAG = re.compile(r"<[^>]*>")
# Units are matched only to be passed over. Each group is a piece that no line break can split.
_TYPED_LINK = re.compile(
    rf"{_UNIT_OR_PLACEHOLDER.pattern}|\\."
    r"|(?=(?P<image>!\[[^\s\[\]]*+))?!?\[[^\[\]]*\](?=(?P<address>\([^\s)]*\)?))[^)]*\)?"
    r"|(?P<bare><[^\s<>]++)[^<>]*>"
)


def placeholders(source: str) -> set[str]:
    if "{" not in source:
        return set()
    return {found["name"] for found in _UNIT_OR_PLACEHOLDER.finditer(source) if found["name"]}


def forbidden(source: str) -> tuple[str, str] | None:
    """The message and the fix, if the text would run a script or make a request."""
    if "](" not in source and "://" not in source:
        return None
    converted, _ = _convert(source)
    if "<img" in converted:
        fix = 'Link to it instead, by typing it without the "!": [text](https://…)'
        return "an image would make the page send a request", fix
    for link in _LINK.finditer(converted):
        if OPEN in link[0] or not _SAFE_ADDRESS.match(html.unescape(link[1])):
            return (
                "a link may lead only to a page",
                "Start its address with https://, as in [text](https://…)",
            )
    return None


def offending_text(source: str) -> str:
    """A piece of the link or image that is `forbidden`, to find its line by. Empty if none is."""
    if fault := forbidden(source):
        for link in _TYPED_LINK.finditer(source):
            if forbidden(link[0]) == fault:
                return link["image"] or link["address"] or link["bare"] or ""
    return ""


def to_html(source: str, values: Mapping[str, str]) -> Markup:
    """Paragraphs of HTML. Units and values are isolated, so they keep their own direction."""
    converted, held = _convert(source)

    def restore(found: re.Match[str]) -> str:
        unit, name = held[int(found[1])]
        return f'<code dir="auto">{escape(unit)}</code>' if unit else values[name]

    return Markup(_HELD.sub(restore, converted))


def without_paragraphs(paragraphs: Markup) -> Markup:
    joined = str(paragraphs).replace("</p>\n<p>", "<br>")
    return Markup(joined.replace("<p>", "").replace("</p>", ""))


def without_tags(markup: Markup) -> str:
    return html.unescape(_TAG.sub("", str(markup).replace("<br>", " ")))


@lru_cache(maxsize=200_000)  # Room for every string in well over a hundred languages.
def _convert(source: str) -> tuple[str, list[tuple[str, str]]]:
    held: list[tuple[str, str]] = []

    def hold(found: re.Match[str]) -> str:
        held.append((found["unit"], found["name"]))
        return f"{OPEN}{len(held) - 1}{CLOSE}"

    text = _UNIT_OR_PLACEHOLDER.sub(hold, source.replace(OPEN, ""))
    text = without_wraps(text)
    if _MARKDOWN_SYNTAX.search(text):
        converter = _markdown(lists="\n" in text)
        return "\n".join(converter.reset().convert(part) for part in as_meant(text)), held
    # Most strings have no syntax at all, and Markdown takes a hundred times longer to see that.
    paragraphs = (html.escape(block.strip(), quote=False) for block in re.split("\n\n+", text))
    return "\n".join(f"<p>{paragraph}</p>" for paragraph in paragraphs), held


@cache
def _markdown(lists: bool) -> Markdown:
    """Markdown without raw HTML, and without the blocks that ordinary text sets off by accident."""
    converter = Markdown(output_format="html", extensions=[SaneListExtension()])
    converter.preprocessors.deregister("html_block")
    for name in ("html", "automail", "backtick"):
        converter.inlinePatterns.deregister(name)
    blocks = ["code", "hashheader", "setextheader", "hr", "quote", "reference", "indent"]
    for name in blocks if lists else [*blocks, "olist", "ulist"]:
        converter.parser.blockprocessors.deregister(name)
    return converter
