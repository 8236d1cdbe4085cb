"""`inpieces measure`"""

from argparse import Namespace
from collections.abc import Iterator

from tqdm import tqdm

from ..problems import short_path
from ..project.measure import measure
from ..project.measurements import MEASURED
from .counting import counted


def run(arguments: Namespace) -> int:
    measure(arguments.project, arguments.again, _with_progress)
    print(f"{short_path(arguments.project / MEASURED)} is up to date")
    return 0


def _with_progress(name: str, texts: list[str]) -> Iterator[str]:
    yield from tqdm(texts, name, unit=" texts", leave=False, disable=None)
    print(f"{name}: measured {counted(len(texts), 'text')}", flush=True)
