"""The build, as a recipe: read → train → figures → render → write."""

from dataclasses import dataclass
from pathlib import Path

from .course import train_course
from .paths import BUNDLED
from .problems import stop_on
from .read.project import Project, read_project
from .render import Design, render_site
from .unfinished import unfinished_work
from .write import refuse_sources, write_site


@dataclass(frozen=True)
class Built:
    project: Project
    pages: int


def build(root: Path, out: Path, base_url: str = "", strict: bool = False) -> Built:
    """Nothing is written until everything has been read and rendered."""
    refuse_sources(out, (root, BUNDLED))
    project = read_project(root)
    if strict:
        stop_on(unfinished_work(project))
    course = train_course(project)
    files = render_site(course, Design(root), base_url)  # Templates ask for their figures.
    write_site(files, out)
    return Built(project, pages=sum(name.endswith(".html") for name in files))
