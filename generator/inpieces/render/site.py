"""Every file of the site."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from ..course import Course, Reading
from ..i18n.language import Language
from ..parallel import map_on_all_cores
from ..problems import InputError, Problem
from ..project.atlas import PAGE as ATLAS_PAGE
from ..tokenizers.bpe import BYTES, CHARACTERS
from .addresses import Addresses
from .atlas_files import atlas_csv, atlas_json, atlas_path
from .data_files import cutter_file
from .edition import Edition
from .page import Page
from .theme import Theme
from .translator import Translator

# Files by their paths. Each is rendered when it is called, so a preview need not wait for the rest.
Files = dict[str, Callable[[], bytes]]


@dataclass(frozen=True)
class Site:
    course: Course
    theme: Theme
    addresses: Addresses

    def parts(self) -> list[Files]:
        """The files, in groups that share work: one for each language, and then the others."""
        languages = map(self._language, self.course.project.settings.languages)
        data = self._data(self.course, self.course.readings)
        parts = [*languages, self._entrance(), data | self._atlas()]
        return [*parts, self._own_files({name.casefold() for part in parts for name in part})]

    def _own_files(self, taken: set[str]) -> Files:
        """Some disks ignore case, so a name must differ by more than that."""
        files = self.course.project.settings.look.files
        folders = {name.partition("/")[0] for name in taken if "/" in name}
        for name, path in files.items():
            folded = name.casefold()
            if taken & {folded, folded.partition("/")[0]} or folded in folders:
                raise InputError(Problem(path, 1, "the course needs this name", fix="Rename it."))
        return {name: path.read_bytes for name, path in files.items()}

    def _language(self, language: Language) -> Files:
        edition = Edition(language, self.course, self.theme, self.addresses)
        pages: Files = {
            self.addresses.path(language, name): partial(edition.render, name) for name in edition
        }
        own = [text for text in edition.course.readings if text not in self.course.readings]
        return pages | self._data(edition.course, own)

    def _data(self, course: Course, readings: Iterable[Reading]) -> Files:
        def render(name: str) -> bytes:
            # What every page shares has every page's language. A page's own cutters have its own.
            cutter, corpora = course.cutters[name], course.project.corpora
            return cutter_file(cutter, cutter.tested_on if course.readers else corpora.sentences)

        names = (text.cutter_name(kind) for text in readings for kind in (CHARACTERS, BYTES))
        return {f"data/{name}.json": partial(render, name) for name in names}

    def _atlas(self) -> Files:
        project, path = self.course.project, atlas_path(self.course)
        files: Files = {
            f"{path}.json": lambda: atlas_json(project.atlas),
            f"{path}.csv": lambda: atlas_csv(project.atlas),
        }
        return files if ATLAS_PAGE in project.settings.pages else {}

    def _entrance(self) -> Files:
        """The files at the root. Their words are in the first language."""
        files: Files = {
            "index.html": partial(self._root_page, "index.html", "frame/chooser.html"),
            "404.html": partial(self._root_page, "404.html", "frame/not-found.html"),
            ".nojekyll": bytes,
            "_headers": lambda: self.theme.text("_headers").encode(),
        }
        return files | ({"sitemap.xml": self._sitemap} if self.addresses.base_url else {})

    def _root_page(self, name: str, template: str) -> bytes:
        catalogs = self.course.project.catalogs
        translators = {
            code: Translator(catalog, "site", set()) for code, catalog in catalogs.items()
        }
        page = Page("site", next(iter(catalogs)), self.course, self.theme, self.addresses)
        page.use("frame/entrance")
        return page.document(page.body(template, translators=translators, root_file=name))

    def _sitemap(self) -> bytes:
        settings = self.course.project.settings
        context = {
            "addresses": self.addresses,
            "languages": settings.languages,
            "settings": settings,
        }
        return self.theme.render("frame/sitemap.xml", context).encode()


def render_site(course: Course, theme: Theme, base_url: str = "") -> dict[str, bytes]:
    parts = map_on_all_cores(_render_all, Site(course, theme, Addresses(base_url)).parts())
    return {name: content for part in parts for name, content in part.items()}


def _render_all(files: Files) -> dict[str, bytes]:
    return {name: render() for name, render in files.items()}
