"""Keeping a site in memory, up to date with its sources."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Condition

import watchfiles

from ..course import Course, train_course
from ..paths import SOURCE_FOLDERS
from ..problems import InputError
from ..read.project import Project, read_project
from ..render import Design, render_site
from ..text.language import Language

_GATHER_MILLISECONDS = 10


@dataclass(frozen=True)
class State:
    """With `mistakes`, the files are those of the last build that worked."""

    version: str = ""
    files: Mapping[str, bytes] = field(default_factory=dict)
    project: Project | None = None
    mistakes: str = ""


class Preview:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.state = State()
        self._updated = Condition()
        self._design = Design(self.root)
        self._course: Course | None = None

    def follow_changes(self) -> Iterator[State]:
        """Build now, and again after every save."""
        saves = watchfiles.watch(
            *self._watched(),
            step=_GATHER_MILLISECONDS,
            debounce=200,
            rust_timeout=_GATHER_MILLISECONDS,
            yield_on_timeout=True,
        )
        # The watch starts first, so that a save during the first build is not missed.
        next(saves)
        yield self.rebuild()
        for changes in filter(None, saves):
            if any(self.root / "site_src" in Path(path).parents for _, path in changes):
                self._design, self._course = Design(self.root), None
            yield self.rebuild()

    def rebuild(self) -> State:
        version = str(time.time_ns())
        try:
            project = read_project(self.root)
            course = train_course(project)
            changed = self._changed_languages(project)
            files = render_site(course, self._design, only=changed)
            state = State(
                version, files if changed is None else {**self.state.files, **files}, project
            )
            self._course = course
        except InputError as error:
            state = replace(self.state, version=version, mistakes=str(error))
        with self._updated:
            self.state = state
            self._updated.notify_all()
        return state

    def wait_for_other_than(self, version: str, seconds: float | None) -> State:
        with self._updated:
            self._updated.wait_for(lambda: self.state.version != version, seconds)
            return self.state

    def _watched(self) -> list[Path]:
        folders = [self.root / name for name in SOURCE_FOLDERS]
        return [folder for folder in folders if folder.is_dir()] or [self.root]

    def _changed_languages(self, project: Project) -> list[Language] | None:
        """The languages whose strings changed, or None if more than strings did."""
        if self._course is None:
            return None
        before = self._course.project
        same_languages = [*before.catalogs] == [*project.catalogs]
        if not same_languages or replace(before, catalogs=project.catalogs) != project:
            return None
        return [
            code for code, catalog in project.catalogs.items() if catalog != before.catalogs[code]
        ]
