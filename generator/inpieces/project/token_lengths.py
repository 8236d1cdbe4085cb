"""A text's tokens as one character each, which is small enough to keep for every Declaration.

"a" stands for the text's next byte, "b" for the next two, and so on. A space skips a byte. The text
is read with a space before it, since some tokenizers add one.
"""

from collections.abc import Sequence
from functools import cache

from ..tokenizers import Token

_ZERO = ord("a") - 1


def to_lengths(text: str, tokens: Sequence[Token]) -> dict[str, str]:
    """ "to be", and tokens "to", " be" → " bc".

    Where the tokens do not spell the text, as with [UNK], `respelt` is what they do spell.
    """
    if lengths := _aligned(text, tokens):
        return {"lengths": lengths}
    respelt = b"".join(token.gap.encode() + token.piece for token in tokens)
    lengths = "".join(token.gap + chr(_ZERO + len(token.piece)) for token in tokens)
    return {"lengths": f" {lengths}", "respelt": respelt.decode(errors="replace")}


def from_lengths(text: str, lengths: str) -> tuple[Token, ...]:
    data, at, gap = f" {text}".encode(), 0, ""
    tokens: list[Token] = []
    for letter in lengths:
        size = 1 if letter == " " else ord(letter) - _ZERO
        if letter != " ":
            tokens.append(Token(data[at : at + size], gap=gap))
        at, gap = at + size, " " if letter == " " and tokens else ""
    return tuple(tokens)


def byte_by_byte(lengths: str) -> str:
    """ " bc" → " .|..|": whether each byte is skipped, goes on, or ends a token."""
    return "".join(map(_marks_of, lengths))


@cache
def _marks_of(sign: str) -> str:
    return sign if sign == " " else "|".rjust(ord(sign) - _ZERO, ".")


def _aligned(text: str, tokens: Sequence[Token]) -> str | None:
    rest, lengths = f" {text}".encode(), ""
    for token in tokens:
        if rest.startswith(b" ") and not rest.startswith(token.piece):
            rest, lengths = rest[1:], f"{lengths} "
        if not rest.startswith(token.piece):
            return None
        rest, lengths = rest[len(token.piece) :], lengths + chr(_ZERO + len(token.piece))
    return lengths
