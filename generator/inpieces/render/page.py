"""One page: the functions that its templates call, and the single file that results."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from ..course import Course
from ..figures import COMPUTED
from ..figures.example import LONGEST_WORD, MOST_WORDS
from ..figures.stops import logarithmic_stops
from ..i18n.language import SOURCE, Language
from ..problems import quoted, suggestion
from ..tokenizers import Token, visible
from ..tokenizers.bpe import CHARACTERS, Alphabet, Cut
from .addresses import Addresses
from .atlas_files import atlas_path
from .chips import MOST_CHIPS
from .own_look import own_footer, own_style, with_links_to_files
from .policy import policy_for
from .reading_order import Box, in_lines
from .script_data import ScriptData
from .theme import Theme
from .translator import Translator

_SHARED_STYLES = (
    "frame/scheme.css",
    "theme.css",
    "frame/layout.css",
    "frame/figure.css",
    "frame/controls.css",
)
_OWN_STYLE = "extra.css"


@dataclass(frozen=True)
class Demonstration:
    """A figure, as other pages link to it."""

    page: str
    anchor: str
    key: str


class Page:
    """Notes what its templates use while they run, so that it carries nothing else."""

    def __init__(
        self, name: str, language: Language, course: Course, theme: Theme, addresses: Addresses
    ) -> None:
        self.language = language
        self.name = name
        self.course = course
        self.theme = theme
        self.demonstrations: list[Demonstration] = []
        self._components: dict[str, None] = {}
        self._data = ScriptData(language)
        t = Translator(course.project.catalogs[language], name, set())
        self.context: dict[str, Any] = {
            "page": name,
            "language": language,
            "languages": course.project.settings.languages,
            "source_language": SOURCE,
            "most_chips": MOST_CHIPS,
            "most_words": MOST_WORDS,
            "longest_word": LONGEST_WORD,
            "course": course,
            "settings": course.project.settings,
            "addresses": addresses,
            "t": t,
            "site": t.of("site"),
            "figure": self.figure,
            "part": self.part,
            "use": self.use,
            "uses": self._components.__contains__,
            "compute": self.compute,
            "carry": self._data.carry,
            "carry_sentences": self._data.carry_sentences,
            "atlas_path": lambda: atlas_path(course),
            "logarithmic_stops": logarithmic_stops,
            "visible": visible,
            "code_point": ord,
            "chip": self.chip,
            "chips": self.chips,
            "in_lines": lambda texts: in_lines([Box(text, text) for text in texts]),
        }

    def body(self, template: str, **extra: Any) -> Markup:
        """This comes first: the frame and the head depend on what it turns out to use."""
        self.context |= extra
        return self._component(template.removesuffix(".html"), {})

    def framed(self, body: Markup) -> Markup:
        look = self.course.project.settings.look
        frame = {"body": body, "own_footer": own_footer(look, self.language)}
        page = self.theme.render("frame/layout.html", self.context | frame)
        return with_links_to_files(page, look)

    def document(self, body: Markup) -> bytes:
        style = self.theme.styles([*_SHARED_STYLES, *(f"{name}.css" for name in self._components)])
        style += self.theme.finished(own_style(self.course.project.settings.look, self.language))
        style += self.theme.styles([_OWN_STYLE])
        script = self.theme.script(tuple(f"{name}.js" for name in self._components))
        script = script and self._data.plural_rules + script
        document = {
            "body": body,
            "style": style,
            "script": Markup(script),
            "script_data": self._data.json,
            "policy": policy_for(style, script),
            "icon": self.theme.icon,
        }
        return self.theme.render("frame/document.html", self.context | document).encode()

    def figure(
        self, name: str, /, key: str = "", show: Mapping[str, Any] | None = None, **arguments: Any
    ) -> Markup:
        """A numbered figure. `key` names its title, where a page shows one figure twice.

        `show` holds arguments for its template that play no part in computing its data.
        """
        key = key or name
        _refuse_plain_values(name, arguments)
        demonstration = Demonstration(self.name, f"figure-{key}", f"figures.{key}")
        self.demonstrations.append(demonstration)
        self.use("frame/alone")  # First, since it changes the sizes that figures' scripts measure.
        number = len(self.demonstrations)
        attributes: dict[str, object] = {}  # Its template may add some to the <figure>.
        data = self.compute(name, **arguments) if name in COMPUTED else None
        arguments |= {**(show or {}), "attributes": attributes}
        body = self._component(f"figures/{name}", {"key": key, "data": data, **arguments})
        frame = {"name": name, "demonstration": demonstration, "number": number, "body": body}
        return self.theme.render(
            "frame/figure.html", {**self.context, **frame, "attributes": attributes}
        )

    def part(self, part_name: str, /, **arguments: Any) -> Markup:
        return self._component(f"parts/{part_name}", arguments)

    def use(self, component: str) -> str:
        """Carry a component's style and script."""
        if not any(self.theme.find(f"{component}.{kind}") for kind in ("html", "css", "js")):
            folder, _, name = component.rpartition("/")
            known = {path.stem for path in self.theme.layers.list_folder(f"site_src/{folder}")}
            raise _no_such(f"site_src/{folder}/ has no", name, known)
        self._components[component] = None
        return ""

    def compute(self, name: str, /, **arguments: Any) -> object:
        if name not in COMPUTED:
            raise _no_such("the build computes nothing called", name, COMPUTED)
        return COMPUTED[name](self.course, **arguments)

    def chip(self, unit: str, alphabet: Alphabet = CHARACTERS, *classes: str) -> Markup:
        self.use("parts/units")
        return self.theme.chip(alphabet.token(unit), classes)

    def chips(
        self, result: Cut | Sequence[Token], step: int | None = None, with_ids: bool = False
    ) -> Markup:
        """Any tokenizer's tokens, or those of a cut after `step` merges."""
        self.use("parts/units")
        return self.theme.chips(
            result.tokens(step) if isinstance(result, Cut) else tuple(result), with_ids
        )

    def _component(self, component: str, arguments: dict[str, Any]) -> Markup:
        self.use(component)
        return self.theme.render(f"{component}.html", self.context | arguments)


def _refuse_plain_values(name: str, arguments: Mapping[str, Any]) -> None:
    given = [arguments.get("cutter"), arguments.get("spoken"), *arguments.get("cutters", ())]
    for value in given if name in (*COMPUTED, "cutter", "merges") else ():
        if isinstance(value, str):
            advice = 'use course.cutters["udhr-fr"] or the like, or place it in pages/<name>.yml'
            raise TypeError(f"{name} cannot take the plain text {quoted(value)} here: {advice}")


def _no_such(complaint: str, name: str, known: Collection[str]) -> LookupError:
    """The theme adds the line of the template that asked."""
    choices = suggestion(name, known, f"There are: {', '.join(sorted(known))}.")
    return LookupError(f"{complaint} {quoted(name)}. {choices}")
