"""The bundled versions of the Universal Declaration of Human Rights."""

import gzip
import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from babel.core import get_global

from ..i18n.language import Language

DECLARATIONS = "corpora/declarations.jsonl.gz"

# Where the collection names a member of the family that CLDR's code stands for.
_MEMBERS = {"no": "nb", "sq": "als", "fil": "tl", "ms": "zlm", "ff": "fuf"}
# Texts in another script than the one that CLDR expects of their tag.
_SCRIPTS = {"hnj": "Latn"}


class Declaration(NamedTuple):
    """`articles` are Articles 2 to 30. `name` is the collection's, in English."""

    article_1: str
    articles: str
    tag: str = ""
    name: str = ""


@lru_cache(maxsize=1)  # The preview asks again at every save.
def read_declarations(path: Path, languages: Sequence[Language]) -> dict[Language, Declaration]:
    """The version for each of these languages that has one. No other line is parsed."""
    lines = _lines(path)
    best = {
        language: next((tag for tag in _tags_for(language) if tag in lines), None)
        for language in languages
    }
    return {language: _parse(lines[tag]) for language, tag in best.items() if tag}


@lru_cache(maxsize=1)
def all_declarations(path: Path) -> dict[str, Declaration]:
    return {tag: _parse(line) for tag, line in _lines(path).items()}


def family_of(code: str) -> str:
    """CLDR's code for a language of the collection's: "zlm" → "ms"."""
    return next((family for family, member in _MEMBERS.items() if member == code), code)


@lru_cache(maxsize=1)
def _lines(path: Path) -> dict[str, bytes]:
    # Each line starts with its tag: {"tag": "aa", …
    lines = gzip.decompress(path.read_bytes()).splitlines()
    return {line.split(b'"', 4)[3].decode(): line for line in lines}


def _parse(line: bytes) -> Declaration:
    row = json.loads(line)
    return Declaration(*(row[name] for name in Declaration._fields))


def _tags_for(language: Language) -> Iterator[str]:
    """Best first: pt → pt-Latn, pt-BR, pt. Never a tag whose text is in another script."""
    locale = language.locale
    likeliest = get_global("likely_subtags").get(locale.language, "und_Zzzz_ZZ")
    _, usual_script, usual_region = likeliest.split("_")
    script, name = locale.script or usual_script, _MEMBERS.get(locale.language, locale.language)
    yield f"{name}-{script}"
    if script == _SCRIPTS.get(name, usual_script):
        yield from (f"{name}-{locale.territory or usual_region}", name, f"{name}-{usual_region}")
