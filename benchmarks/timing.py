"""What the benchmarks share: programs, a clock and texts."""

import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from pydoc_data.topics import topics
from statistics import median

INPIECES = Path(sys.executable).with_name("inpieces")
PEERS = Path(sys.prefix) / "peers/bin"


def seconds(*command: object, runs: int = 5, folder: Path | None = None) -> float:
    """The median time of a whole process."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([*map(str, command)], cwd=folder, capture_output=True, check=True)
        times.append(time.perf_counter() - start)
    return median(times)


def beside(peer: str, theirs: float, ours: float) -> str:
    return f"{peer}: {theirs:.3f} s, so inpieces is {theirs / ours:.2f} times as fast"


def real_text(size: int) -> str:
    """Python's reference manual and then its library: text that every machine here has."""
    parts = list(topics.values())
    length = sum(map(len, parts))
    for path in sorted(Path(sysconfig.get_path("stdlib")).rglob("*.py")):
        if length >= size:
            break
        if "site-packages" not in path.parts:
            parts.append(path.read_text(encoding="utf-8", errors="ignore"))
            length += len(parts[-1])
    return "".join(parts)[:size]
