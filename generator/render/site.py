"""Every file of the site."""

import json
from collections.abc import Collection, Iterator

from ..course import Course
from ..problems import Problem, noting, stop_on
from ..text.language import SOURCE, Language
from .addresses import Addresses
from .design import Design
from .page import Demonstration, Page
from .translator import Translator


def render_site(
    course: Course, design: Design, base_url: str = "", only: Collection[Language] | None = None
) -> dict[str, bytes]:
    """With `only`, just the files that depend on those languages' strings."""
    addresses = Addresses(base_url)
    files = dict(_entrance(course, design, addresses))
    for language in course.project.catalogs if only is None else only:
        files |= _pages(language, course, design, addresses)
    for name, cutter in course.cutters.items() if only is None else ():
        data = json.dumps(cutter.data, ensure_ascii=False, separators=(",", ":"))
        files[f"data/{name}.json"] = f"{data}\n".encode()
    return files


def _pages(
    language: Language, course: Course, design: Design, addresses: Addresses
) -> dict[str, bytes]:
    """Pages render in order, so one after the chapters can link to all of their figures."""
    files = {}
    problems: list[Problem] = []
    demonstrations: dict[str, list[Demonstration]] = {}
    for name in course.project.settings.pages:
        page = Page(name, language, course, design, addresses)
        with noting(problems):
            html = page.render(f"pages/{name}.html", "layout.html", demonstrations=demonstrations)
            files[addresses.path(language, name)] = html
        demonstrations[name] = page.demonstrations
    stop_on(problems)
    return files


def _entrance(course: Course, design: Design, addresses: Addresses) -> Iterator[tuple[str, bytes]]:
    """The files at the root, which belong to no language."""
    catalogs = course.project.catalogs
    voices = {language: Translator(catalogs[language], "site", set()) for language in catalogs}
    for name, template in (("index.html", "chooser.html"), ("404.html", "not-found.html")):
        page = Page("site", SOURCE, course, design, addresses)
        page.use("entrance")
        yield name, page.render(template, None, voices=voices, root_file=name)
    yield ".nojekyll", b""
    yield "_headers", design.text("_headers").encode()
    if addresses.base_url:
        context = {
            "addresses": addresses,
            "languages": catalogs,
            "settings": course.project.settings,
        }
        yield "sitemap.xml", design.render("sitemap.xml", context).encode()
