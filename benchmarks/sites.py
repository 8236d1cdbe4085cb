"""Building and previewing the course, beside MkDocs and Hugo on the same prose."""

import gzip
import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import yaml
from babel.localedata import exists
from playwright.sync_api import sync_playwright

from inpieces.i18n.catalog import page_of
from inpieces.paths import BUNDLED
from inpieces.project.init import start_project
from inpieces.project.layers import Layers
from inpieces.project.read import read_project
from tests.support import CHAPTERS, CODES, configure, declarations, loopback_launch_options, write

from .timing import INPIECES, PEERS, beside, seconds


def build(scratch: Path) -> Iterator[str]:
    # They take turns, so that a slow minute of the machine's falls on both.
    peer = _mkdocs_project(scratch)
    turns = [(_first_build(BUNDLED, scratch / "out", 1), _mkdocs(peer, 1)) for _ in range(9)]
    ours, mkdocs = map(median, zip(*turns, strict=True))
    yield f"inpieces: {ours:.3f} s"
    yield beside("MkDocs", mkdocs, ours)
    if shutil.which("hugo"):
        yield beside("Hugo", _hugo(scratch), ours)
    tenfold = _first_build(_tenfold(scratch / "large"), scratch / "out")
    yield f"inpieces, with 90 more chapters: {tenfold:.3f} s, or {tenfold / ours:.1f} times as long"


def languages(scratch: Path) -> Iterator[str]:
    spent = {}
    for count in (7, 70):
        project, before = _in_languages(scratch / str(count), count), os.times()
        wall = _first_build(project, scratch / "out")
        spent[count] = sum(os.times()[2:4]) - sum(before[2:4])
        size = sum(path.stat().st_size for path in (scratch / "out").rglob("*")) / 1e6
        page = len(gzip.compress((scratch / "out/en/words-in-pieces.html").read_bytes())) / 1000
        yield f"{count} languages: {wall:.2f} s, {size:.0f} MB, first chapter {page:.1f} KB"
    yield f"processor time: {spent[70] / spent[7]:.1f} times as much"


def serve(scratch: Path) -> Iterator[str]:
    start_project(scratch / "7", with_copies=True)
    start_project(scratch / "70", with_copies=True)
    mkdocs = _mkdocs(_mkdocs_project(scratch))
    for count in (7, 70):
        yield f"{count} languages"
        yield from _saves(_in_languages(scratch / str(count), count), mkdocs)


def _saves(project: Path, mkdocs: float) -> Iterator[str]:
    command = [INPIECES, "serve", "--project", project, "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as tool,
    ):
        url = re.search(r"http://\S+", server.stdout.readline())[0]
        page = tool.chromium.launch(**loopback_launch_options()).new_page()
        for code in ("fr", "en"):
            page.goto(f"{url}{code}/words-in-pieces.html")
            path, times = project / f"translations/{code}/words-in-pieces.yml", []
            for run in range(7):
                time.sleep(1)
                text = re.sub(r"(?m)^title: .*", f"title: Edit {run}", path.read_text())
                with page.expect_navigation(wait_until="domcontentloaded"):
                    start = time.perf_counter()
                    write(path, text)
                times.append(time.perf_counter() - start)
                assert page.inner_text("h1") == f"Edit {run}"
            yield f"from saving {code} to the fresh page: {median(times):.3f} s"
            yield beside("  an MkDocs build", mkdocs, median(times))
        server.terminate()


def commands(scratch: Path) -> Iterator[str]:
    for command in ("--help", "translations status", "build --live o200k_base"):
        yield f"{command}: {seconds(INPIECES, *command.split(), folder=scratch):.3f} s"


def _first_build(project: Path, out: Path, runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        shutil.rmtree(out, ignore_errors=True)
        times.append(seconds(INPIECES, "build", "--project", project, "--out", out, runs=1))
    return median(times)


def _write_prose(folder: Path) -> None:
    """Each page's strings as a Markdown file, with no figure."""
    project = read_project(Layers(BUNDLED))
    for language, catalog in project.catalogs.items():
        for name in project.settings.pages:
            blocks = [
                ("## " if key.endswith(".title") else "") + message.form("other")
                for key, message in catalog.messages.items()
                if page_of(key) == name
            ]
            write(folder / f"{name}.{language.code}.md", "\n\n".join(blocks))


def _mkdocs_project(scratch: Path) -> Path:
    _write_prose(scratch / "mkdocs/docs")
    languages = [{"locale": code, "name": code, "default": code == "en"} for code in CODES]
    write(
        scratch / "mkdocs/mkdocs.yml", f"site_name: A\nplugins:\n- i18n: {{languages: {languages}}}"
    )
    return scratch / "mkdocs"


def _mkdocs(project: Path, runs: int = 5) -> float:
    return seconds(PEERS / "mkdocs", "build", "--quiet", runs=runs, folder=project)


def _hugo(scratch: Path) -> float:
    _write_prose(scratch / "hugo/content")
    for path in (scratch / "hugo/content").glob("index.*"):
        path.rename(path.with_name(f"_{path.name}"))
    write(scratch / "hugo/config.toml", "".join(f"[languages.{code}]\n" for code in CODES))
    for kind in ("single", "list"):
        write(scratch / f"hugo/layouts/_default/{kind}.html", "<!doctype html>{{ .Content }}")
    return seconds("hugo", "--quiet", folder=scratch / "hugo")


def _tenfold(project: Path) -> Path:
    """The course with 90 more chapters, copied from its own."""
    start_project(project, with_copies=True)
    copies = {
        f"{CHAPTERS[number % len(CHAPTERS)]}-{number}": CHAPTERS[number % len(CHAPTERS)]
        for number in range(90)
    }
    for copy, name in copies.items():
        [template] = (BUNDLED / "site_src/pages").glob(f"{name}.[hy]*ml")
        write(project / f"site_src/pages/{copy}{template.suffix}", template.read_bytes())
        for folder in (project / "translations").iterdir():
            # A copy's prose has to differ, or converting it would be saved by a cache.
            text = re.sub(r"\.$", f". {copy}", (folder / f"{name}.yml").read_text(), flags=re.M)
            write(folder / f"{copy}.yml", text)
    return configure(project, chapters=[*CHAPTERS, *copies])


def _in_languages(project: Path, count: int) -> Path:
    """Further languages get copies of the bundled strings, and have their own Declarations."""
    others = [tag for tag in declarations() if len(tag) == 2 and exists(tag) and tag not in CODES]
    codes = [*CODES, *others][:count]
    for code in codes[len(CODES) :]:
        for path in (BUNDLED / "translations/es").glob("*.yml"):
            # Each language's prose has to differ, or converting it would be saved by a cache.
            text = re.sub(r"\.$", f". {code}", path.read_text(), flags=re.M)
            write(project / f"translations/{code}/{path.name}", _without_plurals(text))
    return configure(project, languages=codes)


def _without_plurals(strings: str) -> str:
    """Spanish forms fit no other language, so those strings fall back to English."""

    def kept(group: dict[str, object]) -> dict[str, object]:
        return {
            key: kept(value) if isinstance(value, dict) else value
            for key, value in group.items()
            if not (isinstance(value, dict) and "other" in value and "one" in value)
        }

    return yaml.dump(kept(yaml.load(strings, yaml.BaseLoader)), allow_unicode=True)
