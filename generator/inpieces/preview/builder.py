"""Keeping a site in memory, up to date with its sources."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Condition

from ..course import train_course
from ..problems import InputError
from ..project.read import Project, read_project
from ..project.settings import open_layers
from ..render import Theme
from ..render.addresses import Addresses
from ..render.site import Files, Site
from .saves import Saves

# How long the open page has the processor to itself, before all the others are rendered.
_SECONDS_FOR_THE_OPEN_PAGE = 0.3
_SECONDS_BETWEEN_FILES = 0.001


@dataclass(frozen=True)
class State:
    """How the latest save went: there is either a project or some mistakes."""

    version: str = ""
    project: Project | None = None
    mistakes: str = ""


class Preview:
    """Reads the project at every save, and renders first whatever a browser asks for."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._state = State()
        self._updated = Condition()
        self._theme: Theme | None = None
        self._files: Files = {}
        self._rendered: dict[str, bytes] = {}
        self._visited_folders: set[str] = set()

    def follow_changes(self) -> Iterator[State]:
        """How each save went, once every file is rendered: some mistakes show only then."""
        with Saves(self.root) as saves:
            while saves.noticed.wait():
                saves.noticed.clear()
                if saves.in_theme.is_set():
                    saves.in_theme.clear()
                    self._theme = None
                self._read()
                if not saves.noticed.wait(_SECONDS_FOR_THE_OPEN_PAGE):
                    self._do_the_rest(saves)
                if not saves.noticed.is_set():
                    yield self._state

    def wait_for_other_than(self, version: str, seconds: float | None = None) -> State:
        with self._updated:
            self._updated.wait_for(lambda: self._state.version != version, seconds)
            return self._state

    def has(self, name: str) -> bool:
        self.wait_for_other_than("")
        return name in self._files

    def file(self, name: str) -> tuple[bytes | None, State]:
        """While there are mistakes, files come from the last sources that could be read.

        A page whose language had not been read by then has to wait until they are mended.
        """
        with self._updated:
            if self.has(name):
                self._visited_folders.add(name.partition("/")[0])
            self._render(name)
            return self._rendered.get(name), self._state

    def _do_the_rest(self, saves: Saves) -> None:
        if project := self._state.project:
            with self._publishing_mistakes():
                project.catalogs.read()
        for name in self._files:
            if self._state.mistakes or saves.noticed.wait(_SECONDS_BETWEEN_FILES):
                return
            self._render(name)

    def _render(self, name: str) -> None:
        with self._publishing_mistakes():
            if name in self._files and name not in self._rendered:
                self._rendered[name] = self._files[name]()

    def _read(self) -> None:
        """Only the languages that a browser has asked for are read at once."""
        with self._publishing_mistakes():
            layers = open_layers(self.root)
            course = train_course(read_project(layers, self._visited_folders))
            self._theme = self._theme or Theme(layers)
            parts = Site(course, self._theme, Addresses("")).parts()
            self._files = {name: render for part in parts for name, render in part.items()}
            self._rendered = {}
            self._publish(course.project, "")

    @contextmanager
    def _publishing_mistakes(self) -> Iterator[None]:
        with self._updated:
            try:
                yield
            except (InputError, OSError) as error:
                self._publish(None, str(error))

    def _publish(self, project: Project | None, mistakes: str) -> None:
        self._state = State(str(time.time_ns()), project, mistakes)
        self._updated.notify_all()
