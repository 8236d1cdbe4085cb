"""One sentence in every language, through one cutter after another."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..course import Course, CourseCutter
from ..i18n.language import Language
from ..tokenizers.bpe import Cut
from .writing import script_of


@dataclass(frozen=True)
class Row:
    language: Language
    sentence: str
    cut: Cut
    units: int

    @property
    def before(self) -> int:
        return len(self.cut.symbols)

    @property
    def script(self) -> str:
        return script_of(self.sentence)

    @property
    def bytes_per_character(self) -> float:
        characters = "".join(self.sentence.split())
        return len(characters.encode()) / len(characters)

    @property
    def saved(self) -> float:
        return (self.before - self.units) / self.before


def compute(course: Course, cutters: Sequence[CourseCutter], step: int | None) -> list[Row]:
    """The rows for the first cutter, which is the one that the figure opens with."""
    return [
        Row(language, cutters[0].tested_on[language], cut, cut.count(step))
        for language, cut in cutters[0].sentences.items()
    ]
