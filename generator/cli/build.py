"""`inpieces build`"""

from argparse import Namespace

from ..build import build
from ..unfinished import summaries


def run(arguments: Namespace) -> int:
    built = build(
        arguments.project, arguments.out, arguments.base_url, arguments.strict, arguments.live
    )
    for line in summaries(built.project):
        print(line)
    print(f"Built {built.pages} pages. Open {arguments.out / 'index.html'}")
    return 0
