"""A real tokenizer, packed for the playground to run in the reader's browser."""

import re
from functools import cache
from itertools import islice, pairwise
from pathlib import Path

from ...extras import needs_extra
from ..planes import to_planes
from .load import loading
from .packed import Packed
from .ranked import BYTE_COUNT

with needs_extra("live", "--live"):
    import tiktoken

    from .makers import load_ranked

_CLASS = re.compile(r"\\p\{\w+\}|\\s")
_SET = re.compile(rf"\[[^\]]*\]|{_CLASS.pattern}")


def pack_encoding(name: str, project: Path) -> Packed:
    with loading(name, project):
        tokenizer = load_ranked(name)
    assert tokenizer
    lefts, rights = _as_pairs(tokenizer.pieces)
    pattern = for_javascript(tokenizer.pattern)
    data: dict[str, object] = {
        "pattern": pattern,
        "classes": {name: _members(name) for name in sorted(set(_CLASS.findall(pattern)))},
        "bytes": [piece[0] for piece in tokenizer.pieces[:BYTE_COUNT]],
        "lefts": to_planes(lefts),
        "rights": to_planes(rights),
        "merges": tokenizer.last_step,
        "firstId": tokenizer.first_id,
        "composes": tokenizer.composes,
    }
    return Packed(tokenizer, data)


def _as_pairs(pieces: list[bytes]) -> tuple[list[int], list[int]]:
    """Each longer token as two others, with ids as low as can be, since those compress best.

    The few that are no two tokens are spelt with further pieces, which come after the vocabulary.
    """
    pieces, ids = list(pieces), {piece: number for number, piece in enumerate(pieces)}
    pairs = []
    for piece in islice(pieces, BYTE_COUNT, None):
        ways = [
            (ids[left], ids[right])
            for middle in range(1, len(piece))
            if (left := piece[:middle]) in ids and (right := piece[middle:]) in ids
        ]
        if not ways:
            ways = [(ids.setdefault(piece[:-1], len(pieces)), ids[piece[-1:]])]
            pieces.append(piece[:-1])
        pairs.append(min(ways, key=sum))
    return [left for left, _ in pairs], [right for _, right in pairs]


def for_javascript(pattern: str) -> str:
    """The same matches in JavaScript's syntax, with each class inside brackets to be filled in.

    Possessive quantifiers become greedy ones. That holds for the encodings on offer, where
    nothing after such a quantifier could match what it gave back.
    """
    pattern = re.sub(r"([+*?]|\d\})\+", r"\1", pattern)
    pattern = re.sub(r"\(\?i:([^)]*)\)", lambda group: f"(?:{_any_case(group[1])})", pattern)
    pattern = pattern.replace(r"\S", r"[^\s]")
    return _SET.sub(lambda found: found[0] if found[0][0] == "[" else f"[{found[0]}]", pattern)


def _any_case(source: str) -> str:
    """Spell out both cases: t|[dm] → [tT]|[dmDM]. Unicode also folds the long ſ with s."""

    def cases(found: re.Match[str]) -> str:
        letters = found[0].strip("[]")
        return f"[{letters}{letters.upper()}{'ſ' if 's' in letters else ''}]"

    return re.sub(r"\[[a-z]+\]|[a-z]", cases, source)


@cache
def _members(character_class: str) -> list[int]:
    """What tiktoken itself takes a class to hold, as runs of code points out and in, by turns.

    A browser's own classes follow another version of Unicode, and its \\s is another set.
    """
    single_bytes = {bytes([byte]): byte for byte in range(256)}
    probe = tiktoken.Encoding(
        "probe", pat_str=character_class, mergeable_ranks=single_bytes, special_tokens={}
    )
    members = set(map(ord, probe.decode(probe.encode_ordinary(_every_character()))))
    edges = sorted(members ^ {point + 1 for point in members})
    return [end - start for start, end in pairwise([0, *edges])]


@cache
def _every_character() -> str:
    return "".join(map(chr, [*range(0xD800), *range(0xE000, 0x110000)]))
