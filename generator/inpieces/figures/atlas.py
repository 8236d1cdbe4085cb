"""The atlas as the readers of one language get it: named in their words, and opening on theirs."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ..course import Course
from ..i18n.language import SOURCE, Language
from ..project.atlas import ENGLISH, Atlas
from ..project.declarations import Declaration, family_of
from .atlas_columns import atlas_columns
from .spread import Spread, spread_of


@dataclass(frozen=True)
class Row:
    """`label` is in the readers' language if CLDR has it there, and otherwise `in_english`."""

    text: Declaration
    label: str
    in_english: bool
    english_label: str
    own_name: str
    other_names: list[str]


@dataclass(frozen=True)
class View:
    """`rows` are by tag. The figures open on `chosen`, under `tokenizer`."""

    atlas: Atlas
    rows: dict[str, Row]
    spread: Spread
    tokenizer: str
    chosen: Row
    words_on_a_page: int = 500

    def opening_on(self, tag: str, tokenizer: str) -> "View":
        return replace(self, chosen=self.rows[tag], tokenizer=tokenizer)

    @property
    def pages(self) -> float:
        """How many pages the text fills, going by the English."""
        return len(self.atlas.texts[ENGLISH].articles.split()) / self.words_on_a_page

    def table_cells(self, tag: str, readers: Language) -> list[str]:
        """A text's price over its count, under each tokenizer. A template takes long over these."""
        return [
            f"{readers.ratio(price)}\n{readers.number(results[tag].articles.count)}"
            if (price := self.spread.prices.get(name, {}).get(tag))
            else "—"
            for name, results in self.atlas.results.items()
        ]

    @property
    def script_data(self) -> dict[str, object]:
        shared = atlas_columns(self.atlas)
        rows = [self.rows[tag] for tag in shared.tags]
        columns = {
            **shared.columns,
            "names": [
                [row.label, row.own_name, row.text.name, row.english_label, *row.other_names]
                for row in rows
            ],
            "y": [self.spread.heights[tag] for tag in shared.tags],
        }
        facts = {"pages": self.pages, "axis": self.spread.axis, "marks": shared.marks}
        return {"columns": columns, **facts}


@lru_cache(maxsize=1)  # Each of a page's figures asks.
def compute(course: Course, readers: Language) -> View | None:
    """None while no tokenizer that reads English has been measured."""
    atlas = course.project.atlas
    tokenizer = next((name for name in atlas.results if atlas.ratio(name, ENGLISH)), None)
    if tokenizer is None:
        return None
    rows = [_row(text, readers, atlas) for text in atlas.texts.values()]
    rows.sort(key=lambda row: (row.in_english, row.label.casefold()))
    by_tag = {row.text.tag: row for row in rows}
    # English against English would show nothing, so its readers start on the dearest of the others.
    tags = (atlas.tags.get(language.code, ENGLISH) for language in course.compared)
    dearest = max(tags, key=lambda tag: atlas.ratio(tokenizer, tag) or 0, default=ENGLISH)
    own = atlas.tags.get(readers.code, ENGLISH)
    chosen = by_tag[dearest if own == ENGLISH else own]
    return View(atlas, by_tag, spread_of(atlas), tokenizer, chosen)


def _row(text: Declaration, readers: Language, atlas: Atlas) -> Row:
    code, dash, rest = text.tag.partition("-")
    tags = (text.tag, family_of(code) + dash + rest)
    label, english = (
        next(filter(None, map(language.name_of_tag, tags)), None) for language in (readers, SOURCE)
    )
    english = english or text.name
    own_name, *others = atlas.own_names.get(text.tag, "").split(" / ")
    return Row(text, label or english, not label and readers != SOURCE, english, own_name, others)
