"""The templates, styles and scripts of site_src/, from whichever layer has them, loaded once."""

import re
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from functools import cache, cached_property
from pathlib import Path
from traceback import extract_tb
from typing import Any
from urllib.parse import quote

import jinja2
from lightningcss import process_stylesheet
from markupsafe import Markup

from ..files import MEGABYTE, read_text
from ..parallel import meanwhile
from ..problems import InputError, Problem
from ..project.layers import Layers
from ..tokenizers import Token
from .chips import Chip, lay_out
from .compiled import COMPILED
from .scripts import Module, join_modules, read_module

OLDEST_BROWSERS = {"safari": "15.4", "chrome": "100", "firefox": "115"}
_TARGETS = [f"{name} >= {version}" for name, version in OLDEST_BROWSERS.items()]
_CSS_ERROR = re.compile(r"(?:.*?failed: )?(?P<reason>.*?)(?: at \S*:(?P<line>\d+):\d+)?", re.DOTALL)


class Theme:
    def __init__(self, layers: Layers) -> None:
        self.layers = layers
        self.templates = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._template_source),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            auto_reload=False,
            bytecode_cache=COMPILED,
            trim_blocks=True,
            lstrip_blocks=True,
            extensions=["jinja2.ext.do"],
        )
        self.templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": ",:"}
        # These caches last as long as this theme does; the preview makes a new one on a change.
        self.find = cache(self._find)
        self.chip = cache(self._chip)
        self.chips = cache(self._chips)
        self.script = cache(self._script)
        self._style = cache(self._load_style)
        self._module = cache(self._load_module)

    def compiling_meanwhile(self) -> AbstractContextManager[None]:
        return meanwhile(self._compile_all, COMPILED.code.update)

    def render(self, name: str, context: dict[str, Any]) -> Markup:
        try:
            return Markup(self.templates.get_template(name).render(context))
        except InputError:
            raise
        except Exception as error:
            # A template can fail in any way, and one of the project's own is the user's input.
            own = self.layers.root / "site_src"
            frames = [f for f in extract_tb(error.__traceback__) if own in Path(f.filename).parents]
            if not frames:
                raise
            path, line = Path(frames[-1].filename), frames[-1].lineno or 1
            message = f"this template failed: {type(error).__name__}: {error}"
            raise InputError(Problem(path, line, message, frames[-1].line or "")) from error

    def styles(self, names: Iterable[str]) -> Markup:
        return Markup("".join(self._style(path) for path in map(self.find, names) if path))

    def finished(self, style: str, forgiving: bool = False) -> Markup:
        """Minified, rewritten for older browsers, and fit to stand in a <style>."""
        lowered = process_stylesheet(style, error_recovery=forgiving, browsers_list=_TARGETS)
        return Markup(lowered.replace("</", "<\\/"))

    @cached_property
    def icon(self) -> str:
        return "data:image/svg+xml," + quote(" ".join(self.text("icon.svg").split()), safe="/=:")

    def text(self, name: str) -> str:
        return read_text(self.find(name) or self.layers.root / "site_src" / name, MEGABYTE)

    def _compile_all(self) -> dict[str, bytes]:
        for folder in ("frame", "parts", "figures", "pages"):
            for path in self.layers.list_folder(f"site_src/{folder}"):
                with suppress(Exception):  # A template's mistake is reported if a page uses it.
                    if path.suffix == ".html":
                        self.templates.get_template(f"{folder}/{path.name}")
        return COMPILED.code

    def _find(self, name: str) -> Path | None:
        return self.layers.find(self.layers.current_name(f"site_src/{name}"))

    def _chip(self, token: Token, classes: tuple[str, ...]) -> Markup:
        return self.render("parts/chips.html", {"items": [Chip.of(token, False, *classes)]})

    def _chips(self, tokens: tuple[Token, ...], with_ids: bool) -> Markup:
        return self.render("parts/chips.html", {"items": lay_out(tokens, with_ids)})

    def _script(self, names: tuple[str, ...]) -> str:
        return join_modules(names, self._module)

    def _template_source(self, name: str) -> tuple[str, str, None] | None:
        path = self.find(name)
        return (self.text(name), str(path), None) if path else None

    def _load_style(self, path: Path) -> str:
        source = read_text(path, MEGABYTE)
        try:
            return self.finished(source, self.layers.is_forgiving)
        except ValueError as error:
            found = _CSS_ERROR.fullmatch(str(error))
            assert found
            line = int(found["line"] or 0)
            message = f"this style cannot be read: {found['reason']}"
            raise InputError(Problem(path, line + 1, message, source.split("\n")[line])) from error

    def _load_module(self, name: str) -> Module | None:
        path = self.find(name)
        return read_module(name, path) if path else None
