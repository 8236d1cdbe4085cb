"""Where each text of the atlas stands in one picture: across by its price, down by its script."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor, log2, sqrt
from statistics import median
from typing import NamedTuple

from ..project.atlas import Atlas
from .writing import script_of

SIZE = 1000
_MARGIN = 0.25
# Each script that has a band, with its code in CLDR.
_SCRIPTS = {
    "LATIN": "Latn",
    "CYRILLIC": "Cyrl",
    "ARABIC": "Arab",
    "DEVANAGARI": "Deva",
    "CJK": "Hani",
}
# Steps of this size fill a band evenly, however many there are.
_GOLDEN = (sqrt(5) - 1) / 2
_BAND_PADDING = 18


class Band(NamedTuple):
    """With no `script`, it holds all the others."""

    script: str | None
    top: int


@dataclass(frozen=True)
class Spread:
    """Places go from 0 to SIZE. `axis` is the logarithm of the price at each end.

    `prices` has, for each tokenizer that reads English, the texts that it can read.
    """

    prices: dict[str, dict[str, float]]
    axis: tuple[float, float]
    heights: dict[str, int]
    bands: list[Band]
    in_latin: frozenset[str]

    @property
    def ticks(self) -> list[float]:
        return [2**power for power in range(ceil(self.axis[0]), floor(self.axis[1]) + 1)]

    @property
    def dearest_tokenizer(self) -> str:
        return max(self.prices, key=self.median)

    def across(self, price: float) -> int:
        low, high = self.axis
        return round(SIZE * (log2(price) - low) / (high - low))

    def median(self, tokenizer: str) -> float:
        return median(self.prices[tokenizer].values())

    def median_by_script(self, tokenizer: str) -> list[float]:
        """Of the texts in the Latin script, and of the others. It is 0 where none can be read."""
        prices = self.prices[tokenizer]
        return [
            median([prices[tag] for tag in prices if (tag in self.in_latin) == is_latin] or [0])
            for is_latin in (True, False)
        ]

    def falls(self, tokenizer: str) -> list[float]:
        """For each text, its price under the dearest tokenizer over that under this one."""
        before, after = self.prices[self.dearest_tokenizer], self.prices[tokenizer]
        return [before[tag] / after[tag] for tag in after if tag in before]


@lru_cache(maxsize=1)
def spread_of(atlas: Atlas) -> Spread:
    every = {
        name: {tag: price for tag in atlas.texts if (price := atlas.ratio(name, tag))}
        for name in atlas.results
    }
    prices = {name: each for name, each in every.items() if each}
    values = [price for each in prices.values() for price in each.values()]
    axis = (log2(min(values)) - _MARGIN, log2(max(values)) + _MARGIN)
    return Spread(prices, axis, *_stack(atlas))


def _stack(atlas: Atlas) -> tuple[dict[str, int], list[Band], frozenset[str]]:
    """A band's height grows with the root of its number of texts, so small ones stay visible."""
    groups: dict[str | None, list[str]] = {script: [] for script in (*_SCRIPTS.values(), None)}
    for tag, text in atlas.texts.items():
        groups[_SCRIPTS.get(script_of(text.article_1))].append(tag)
    unit = SIZE / sum(sqrt(len(tags)) for tags in groups.values())
    heights, bands, top = {}, [], 0.0
    for script, tags in groups.items():
        bands.append(Band(script, round(top)))
        room = unit * sqrt(len(tags))
        for place, tag in enumerate(tags):
            share = (0.5 + place * _GOLDEN) % 1
            heights[tag] = round(top + _BAND_PADDING + share * (room - 2 * _BAND_PADDING))
        top += room
    return heights, bands, frozenset(groups["Latn"])
