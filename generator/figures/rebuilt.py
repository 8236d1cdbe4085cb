"""The first merge that puts a character of several bytes back together."""

from dataclasses import dataclass

from ..bpe import BYTES, Merge
from ..course import Course


@dataclass(frozen=True)
class Rebuilt:
    rank: int
    merge: Merge
    character: str


def compute(course: Course) -> Rebuilt | None:
    for rank, merge in enumerate(course.in_bytes(course.main).cutter.merges, 1):
        text = BYTES.text(merge.unit)
        if text and len(text) == 1:
            return Rebuilt(rank, merge, text)
    return None
