"""`inpieces train`"""

import json
import sys
import unicodedata
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import islice

from ..files import read_corpus
from ..problems import InputError, Problem
from ..tokenizers.bpe import Alphabet, Cutter, Merge, OversizedError, learn_merges, within_size
from .counting import counted

TABLE_LIMIT = 100_000_000
_QUICK_TEXT = 100_000
_WIDEST_COLUMN = 32


def run(arguments: Namespace) -> int:
    alphabet = Alphabet(arguments.bytes, arguments.end_mark)
    text = read_corpus(arguments.file)
    words = alphabet.count_words(text)
    learning = islice(learn_merges(words, arguments.min_count), arguments.merges)
    watched = _with_progress(learning, arguments.merges, len(text))
    try:
        merges = tuple(within_size(watched, TABLE_LIMIT))
    except OversizedError as error:
        fix = f"Add --merges {error.fitting}, or fewer."
        raise InputError(Problem(arguments.file, 1, str(error), fix=fix)) from error
    cutter = Cutter(alphabet, alphabet.starting_symbols(words), merges)
    units = [] if arguments.cut is None else cutter.cut(arguments.cut).units()

    if arguments.json:
        result = {"merges": cutter.spelt_merges, "units": [*map(alphabet.spell, units)]}
        print(json.dumps(result, ensure_ascii=False))
    else:
        print("\n".join(_table(cutter)))
    if len(merges) != arguments.merges:
        reason = f"no pair occurs {arguments.min_count} times or more"
        reason = "no pair is left" if arguments.min_count == 1 else reason
        stopped = f"Stopped after {counted(len(merges), 'merge')}: {reason}."
        print(stopped, file=sys.stderr if arguments.json else sys.stdout)
    if arguments.cut is not None and not arguments.json:
        print(f"\n{'·'.join(map(alphabet.label, units))}\n{counted(len(units), 'unit')}")
    return 0


def _with_progress(merges: Iterable[Merge], total: int | None, size: int) -> Iterable[Merge]:
    if size < _QUICK_TEXT or not sys.stderr.isatty():
        return merges
    from tqdm import tqdm

    return tqdm(merges, "Learning", total, leave=False, unit=" merges")


def _table(cutter: Cutter) -> Iterator[str]:
    label = cutter.alphabet.label
    rows = [("rank", "count", "pair", "new symbol")] + [
        (str(rank), str(count), f"{label(left)} + {label(right)}", label(left + right))
        for rank, (left, right, count) in enumerate(cutter.merges, 1)
    ]
    widths = [_width(pair) for _, _, pair, _ in rows]
    widest = min(max(widths), _WIDEST_COLUMN)
    for (rank, count, pair, unit), width in zip(rows, widths, strict=True):
        yield f"{rank:>6}  {count:>7}  {pair}{' ' * (widest - width)}  {unit}"


def _width(text: str) -> int:
    """Columns on a terminal, where Chinese takes two and a combining mark none."""
    if text.isascii():
        return len(text)
    spacing = (c for c in text[:_WIDEST_COLUMN] if unicodedata.category(c) != "Mn")
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)
