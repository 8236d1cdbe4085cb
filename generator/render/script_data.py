"""The JSON that a page's script reads. parts/page.js describes it from the other side."""

from collections.abc import Mapping
from functools import lru_cache

from ..bpe import BYTES, CHARACTERS, END, Cutter
from ..bpe.alphabet import INVISIBLE, SIGNS
from ..text.language import SOURCE, Language
from .chips import MOST_CHIPS, STRONG, TONES


def page_data(language: Language, cutters: Mapping[str, object]) -> dict[str, object]:
    return {
        "numbers": {spoken.code: spoken.number_format for spoken in (SOURCE, language)},
        "patterns": {
            "characters": CHARACTERS.pattern.pattern,
            "bytes": BYTES.pattern.pattern,
            "invisible": INVISIBLE.pattern,
            "strong": STRONG.pattern,
        },
        "signs": SIGNS,
        "end": END,
        "tones": TONES,
        "mostChips": MOST_CHIPS,
        "cutters": cutters,
    }


def plural_rules(language: Language) -> str:
    """English comes too, for the strings that fall back to it."""
    rules = {spoken.code: spoken.plural_script for spoken in (SOURCE, language)}
    return f"const PLURAL_RULES={{{','.join(f'{code!r}:{rule}' for code, rule in rules.items())}}};"


@lru_cache(maxsize=256)
def cutter_data(cutter: Cutter, with_merges: bool) -> dict[str, object]:
    """Merges travel as columns of ids, which compress to half the size of their texts."""
    alphabet, ids = cutter.alphabet, cutter.ids
    merges = cutter.merges if with_merges else ()
    return {
        "bytes": alphabet.in_bytes,
        "endMark": alphabet.end_mark,
        "symbols": cutter.symbols if with_merges and not alphabet.in_bytes else "",
        "lefts": [ids[merge.left] for merge in merges],
        "rights": [ids[merge.right] for merge in merges],
        "counts": [merge.occurrences for merge in merges],
    }
