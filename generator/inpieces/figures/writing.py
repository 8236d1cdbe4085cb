"""Which script a text is written in."""

import unicodedata

import regex

# Not the modifier letters, like the ʻ that opens a Hawaiian word: many scripts share those.
_LETTER = regex.compile(r"[\p{Lo}\p{Ll}\p{Lu}]")


def script_of(text: str) -> str:
    """The first word of its first letter's name in Unicode: "LATIN", "CJK"."""
    letter = _LETTER.search(text)
    return unicodedata.name(letter[0], "?").split()[0] if letter else "?"
