"""`inpieces build`"""

import gc
from argparse import Namespace

from ..build import build
from ..project.unfinished import summaries


def run(arguments: Namespace) -> int:
    gc.disable()  # Nearly all that a build makes lasts to its end, so collecting only costs time.
    built = build(
        arguments.project, arguments.out, arguments.base_url, arguments.strict, arguments.live
    )
    for line in summaries(built.project):
        print(line)
    print(f"Built {built.pages} pages. Open {arguments.out / 'index.html'}")
    gc.freeze()  # Python would otherwise collect once more as it exits.
    return 0
