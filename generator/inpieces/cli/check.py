"""`inpieces check`"""

import json
import os
from argparse import Namespace
from pathlib import Path

from ..check import Finding, Rules, check_site
from ..check.findings import grouped, shortened
from .counting import counted

_PLACES_SHOWN = 3
_ESCAPED_FOR_GITHUB = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def run(arguments: Namespace) -> int:
    rules = Rules(
        arguments.base_url, arguments.requests, tuple(arguments.ignore), arguments.clean_urls
    )
    findings = check_site(arguments.folder, rules, arguments.browser)
    if arguments.json:
        keys = ("kind", "path", "line", "message")
        rows = [{key: getattr(finding, key) for key in keys} for finding in findings]
        print(json.dumps(rows, ensure_ascii=False, indent=2))
    elif findings:
        groups = grouped(findings)
        for group in groups:
            _print_group(arguments.folder, group)
        print(f"{counted(len(groups), 'finding')} in {counted(len(findings), 'place')}.")
    else:
        kinds = {"none": " and no request", "own": " and no request to another site", "any": ""}
        print(f"No broken link{kinds[rules.requests]}.")
    return 1 if findings else 0


def _print_group(folder: Path, group: list[Finding]) -> None:
    first, *others = group
    path = " ".join(str(folder / first.path).splitlines())
    print(f"{path}:{first.line}: {first.message}")
    more = f"and in {counted(len(others), 'more place')}" if others else ""
    if others:
        places = [f"{shortened(other.path)}:{other.line}" for other in others[:_PLACES_SHOWN]]
        print(f"    {more}: {', '.join(places)}{', …' * (len(others) > _PLACES_SHOWN)}")
    if os.environ.get("GITHUB_ACTIONS") == "true":
        message = f"{first.message} {more and f'({more})'}".strip().replace("%", "%25")
        print(f"::error file={path.translate(_ESCAPED_FOR_GITHUB)},line={first.line}::{message}")
