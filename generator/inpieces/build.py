"""The build, as a recipe: read → train → figures → render → write."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .course import train_course
from .paths import BUNDLED
from .problems import stop_on
from .project.read import Project, read_project
from .project.settings import open_layers
from .project.unfinished import unfinished_work
from .render import Theme, render_site
from .tokenizers.real.packed import Packed
from .write import refuse_sources, write_site


@dataclass(frozen=True)
class Built:
    project: Project
    pages: int


def build(
    root: Path, out: Path, base_url: str = "", strict: bool = False, live: Sequence[str] = ()
) -> Built:
    """Nothing is written until everything has been read and rendered."""
    refuse_sources(out, (root, BUNDLED))
    layers = open_layers(root)
    theme = Theme(layers)
    with theme.compiling_meanwhile():
        project = read_project(layers)
        if strict:
            stop_on(unfinished_work(project))
        course = train_course(project, _pack(live, root))
    files = render_site(course, theme, base_url)  # Templates ask for their figures.
    write_site(files, out)
    return Built(project, pages=sum(name.endswith(".html") for name in files))


def _pack(encodings: Sequence[str], root: Path) -> dict[str, Packed]:
    if not encodings:
        return {}
    from .tokenizers.real.live import pack_encoding  # Only this needs tiktoken.

    return {name: pack_encoding(name, root) for name in encodings}
