"""`inpieces measure`"""

from argparse import Namespace

from ..problems import short_path
from ..read.measured import MEASURED
from ..real.measure import measure


def run(arguments: Namespace) -> int:
    names = measure(arguments.project)
    print(
        f"Measured {', '.join(names) or 'nothing'} into {short_path(arguments.project / MEASURED)}"
    )
    return 0
