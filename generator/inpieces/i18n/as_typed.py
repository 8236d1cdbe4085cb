"""Ordinary writing that Markdown or YAML would misread: Leser*innen, 20. Jahrhundert, a wrap."""

import re
from collections.abc import Iterator

import regex

# Units and placeholders sit out the conversion behind these noncharacters, because Markdown
# would strip a unit's leading space and read its own syntax into a value.
OPEN, CLOSE = "\ufdd0", "\ufdd1"
_PARAGRAPH_BREAK = re.compile(r"\n(?: *\n)+")

# Scripts with capitals put spaces around words, so a star between two of their letters is spelling,
# as in Leser*innen. In the others, it is where an emphasised word meets its neighbour or particle.
_SPACED = rf"[\p{{Cased}}0-9{OPEN}{CLOSE}]"
_STARS = regex.compile(
    rf"\\.|(?P<inner>\*(?<={_SPACED}\p{{M}}*.)(?={_SPACED}))"
    rf"|(?:\*\*)++(?!\*)|(?P<opening>(?<![\w{CLOSE}])\*+(?={_SPACED}))|(?P<edge>\*+)"
)
# Markdown knows this of letters, but not of vowel signs, units and placeholders.
_INNER_UNDERSCORE = regex.compile(rf"(?<=[^\W_]|{CLOSE})_(?=[^\W_]|{OPEN})")

_NUMBERED_LINE = re.compile(r"^ {0,3}(\d{1,9})\. +", re.MULTILINE)
_ORDINAL = re.compile(r"^( *(?:[-+*] +)*\d+)\.(?= )", re.MULTILINE)

# YAML turns a line break into a space, which these scripts do not put between words.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー]"
_WIDE_PUNCTUATION = r"[\u3001-\u303f\uff01-\uff0f\uff1a-\uff20]"
_WRAP = regex.compile(
    rf"[ \n](?:(?<={_UNSPACED}[*”]{{0,2}}.)(?=[*“\[]{{0,2}}{_UNSPACED})"
    rf"|(?<={_WIDE_PUNCTUATION}\*{{0,2}}.)(?=[^\s\d+-])(?!\* )|(?<=\S.)(?={_WIDE_PUNCTUATION}))",
    regex.DOTALL,
)


def without_wraps(text: str) -> str:
    return _WRAP.sub("", text) if max(text, default="") >= "\u3000" else text


def as_meant(text: str) -> Iterator[str]:
    """Stretches of Markdown to convert one by one, with whatever is no syntax escaped."""
    return filter(None, _sections(list(map(_escape_in_words, _PARAGRAPH_BREAK.split(text)))))


def _escape_in_words(paragraph: str) -> str:
    characters = list(paragraph)
    for place in _spelling_stars(paragraph):
        characters[place] = r"\*"
    return _INNER_UNDERSCORE.sub(r"\\_", "".join(characters))


def _spelling_stars(paragraph: str) -> Iterator[int]:
    """The stars inside words, but for one that another star needs: *token*s, play*ing*."""
    inner: list[int] = []
    is_open = False
    for stars in _STARS.finditer(paragraph):
        start, end = stars.span()
        if stars["inner"]:
            inner.append(start)
        elif stars["opening"] or stars["edge"]:
            can_close = bool(stars["edge"] and paragraph[start - 1 : start].strip())
            if is_open and not can_close:
                inner = inner[1:]
            elif not is_open and can_close and inner and paragraph[inner[-1] + 1 : start].isalnum():
                inner.pop()
                is_open = True
            yield from inner
            inner = []
            is_open = not (is_open and can_close) and bool(paragraph[end : end + 1].strip())
    yield from inner[1:] if is_open else inner


def _sections(paragraphs: list[str]) -> Iterator[str]:
    """Each numbered list apart from the prose, in which 20. Jahrhundert starts no list."""
    prose: list[str] = []
    for run, items in _counted_runs(paragraphs):
        # Paragraphs that happen to count up, as centuries do, seldom start at 1.
        if len(items) > 1 and (items[0][0] == 1 or len(items) > len(run)):
            yield "\n\n".join(prose)
            yield "".join(f"{number}. {_escape_ordinals(text)}" for number, text in items)
            prose = []
        else:
            prose += map(_escape_ordinals, run)
    yield "\n\n".join(prose)


def _counted_runs(paragraphs: list[str]) -> Iterator[tuple[list[str], list[tuple[int, str]]]]:
    """Paragraphs, grouped while their numbering goes on, with the items that they would make."""
    run: list[str] = []
    items: list[tuple[int, str]] = []
    for paragraph in paragraphs:
        found = _items(paragraph)
        if not (items and found and found[0][0] == items[-1][0] + 1):
            yield run, items
            run, items = [], []
        run.append(paragraph)
        items += found
    yield run, items


def _items(paragraph: str) -> list[tuple[int, str]]:
    """Each line that counts on from the paragraph's first, and the text up to the next one."""
    if not (first := _NUMBERED_LINE.match(paragraph)):
        return []
    marks = [first]
    for mark in _NUMBERED_LINE.finditer(paragraph, first.end()):
        number, last = int(mark[1]), int(marks[-1][1])
        if number == last + 1 or number == last == 1:  # Markdown lets every item be "1."
            marks.append(mark)
    ends = [*(mark.start() for mark in marks[1:]), None]
    text = f"{paragraph}\n\n"
    return [(int(mark[1]), text[mark.end() : end]) for mark, end in zip(marks, ends, strict=True)]


def _escape_ordinals(text: str) -> str:
    return _ORDINAL.sub(r"\1\\.", text)
