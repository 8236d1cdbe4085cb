"""One sentence in every language, through one cutter after another."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..bpe import Cut
from ..course import Course, CourseCutter
from ..text.language import Language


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
    def saved(self) -> float:
        return (self.before - self.units) / self.before


@dataclass(frozen=True)
class Comparison:
    """`rows` are for the first cutter. `cutters` adds each one's twin in bytes."""

    rows: list[Row]
    cutters: list[CourseCutter]

    @property
    def script(self) -> dict[str, object]:
        """Cutters of one alphabet start from the same symbols, so those are sent just once."""
        starts = {
            "bytes" if cutter.cutter.alphabet.in_bytes else "characters": [
                {"text": cut.alphabet.text(cut.symbols), "spaces": cut.spaces}
                for cut in cutter.sentences.values()
            ]
            for cutter in self.cutters
        }
        cutters = {
            cutter.name: {
                "joins": [cut.joins for cut in cutter.sentences.values()],
                "stopsAt": None if cutter.hit_limit else cutter.last_step,
            }
            for cutter in self.cutters
        }
        return {"starts": starts, "cutters": cutters}


def compute(course: Course, cutters: Sequence[CourseCutter], step: int | None) -> Comparison:
    sentences = course.project.corpora.sentences
    rows = [
        Row(language, sentences[language], cut, cut.count(step))
        for language, cut in cutters[0].sentences.items()
    ]
    return Comparison(rows, [*cutters, *map(course.in_bytes, cutters)])
