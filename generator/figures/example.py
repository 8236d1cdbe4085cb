"""A corpus of a few words, small enough to train on by hand."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..bpe import Alphabet, Cut, Cutter
from ..course import Course
from ..text.language import Language, find_language


@dataclass(frozen=True)
class Example:
    name: str
    language: Language
    words: Mapping[str, int]
    unseen: str
    cutter: Cutter

    @property
    def cuts(self) -> dict[str, Cut]:
        return {word: self.cutter.cut(word) for word in [*self.words, *self.unseen.split()]}


def compute(
    course: Course,
    name: str,
    language: str,
    words: Mapping[str, int],
    merges: int,
    unseen: str = "",
    end_mark: str = "",
    min_count: int = 2,
) -> Example:
    alphabet = Alphabet(end_mark=end_mark)
    corpus = " ".join(word for word, times in words.items() for _ in range(times))
    cutter = Cutter.train(alphabet.count_words(corpus), alphabet, merges, min_count)
    return Example(name, find_language(language), words, unseen, cutter)
