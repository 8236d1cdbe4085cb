"""How each stock figure is called, given plain values."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..course import Course
from ..i18n.language import Language
from ..problems import quoted
from ..yaml.fields import Field
from . import atlas, growth, methods, tokens
from .example import Example
from .plain_values import Values
from .stops import logarithmic_stops

Arguments = dict[str, Any]
# Their scripts expect to be alone on a page.
_ONLY_ONCE = ("quote", "atlas-table", "workbench")


@dataclass(frozen=True)
class Placed:
    """`slider` holds the arguments of one that goes above the figure."""

    arguments: Arguments
    slider: Arguments = field(default_factory=dict)
    name: str = ""


def place(key: str, figure: Field, course: Course, readers: Language, shown: set[str]) -> Placed:
    """`shown` gathers the kinds of figure that the page has."""
    known = len(figure.problems)
    name = (figure["show"] if "show" in figure else figure.implied("show", key)).choice(_RECIPES)
    if len(figure.problems) > known:
        return Placed({})
    if name in shown and name in _ONLY_ONCE:
        figure.complain(f"a page can show {quoted(name)} only once")
    shown.add(name)
    values = Values(figure, course, readers)
    placed = _RECIPES[name](values)
    figure.entries(dict.fromkeys(values.asked))
    return Placed(placed.arguments, placed.slider, name)


def _sliding(values: Values, last: int, **arguments: Any) -> Placed:
    step = values.step(last)
    return Placed({**arguments, "step": step}, {"step": step, "last": last})


def _cutter(values: Values, **arguments: Any) -> Placed:
    cutter = values.cutter()
    return _sliding(values, cutter.last_step, cutter=cutter, **arguments)


def _comparison(values: Values, default: list[str]) -> Placed:
    course = values.course
    cutters = values.cutters(default) or course.declarations
    last = max(each.last_step for cutter in cutters for each in (cutter, course.in_bytes(cutter)))
    return _sliding(values, last, cutters=cutters)


def _stems(values: Values) -> Placed:
    spoken = values.spoken()
    last = values.course.declaration(spoken).last_step
    return _sliding(values, last, words=list(values.words()), spoken=spoken)


def _code_point(values: Values) -> Placed:
    character = values["character"].text("a")
    if len(character) != 1:
        values["character"].complain('"character" takes a single code point, such as é')
    return Placed({"character": character[0]})


def _examples(values: Values) -> Arguments:
    project = values.course.project
    examples = values.names("examples", project.corpora.examples, ["english"])
    tokenizers = values.names("tokenizers", {**project.measured, **project.ever_measured}, [])
    return {"examples": examples, "tokenizers": tokenizers, "readers": values.readers}


def _splits(values: Values) -> Placed:
    measured = values.course.project.ever_measured
    patterns = {name: found.pattern for name, found in measured.items() if found.pattern}
    chosen = values.names("tokenizers", patterns, list(patterns))
    samples = [tokens.Sample(values.text(), {})]
    return Placed({"patterns": {name: patterns[name] for name in chosen}, "samples": samples})


def _growth(values: Values) -> Placed:
    grown = growth.compute(values.course, 0)
    stops = logarithmic_stops(max((each.last_step for each in grown.values()), default=0))
    if not grown:
        values.figure.complain("no language here has been measured", "Run: inpieces measure")
    wanted = values["merges"].number(0, stops[-1], default=min(1000, stops[-1]))
    step = min(stops, key=lambda stop: abs(stop - wanted))
    return Placed(
        {"step": step, "show": {"stops": stops}}, {"step": step, "stops": stops, "pace": 80}
    )


def _atlas(values: Values) -> Placed:
    view = atlas.compute(values.course, values.readers)
    if not view:
        values.figure.complain("no tokenizer has been measured", "Run: inpieces measure")
        return Placed({})
    tag = values["language"].choice(view.rows, view.chosen.text.tag)
    tokenizer = values["tokenizer"].choice(view.spread.prices, view.tokenizer)
    return Placed({"view": view.opening_on(tag, tokenizer)})


def _workbench(values: Values) -> Placed:
    course = values.course
    offered = [c for c in values.cutters(["page", "corpus"]) if c.name in course.cutters]
    return Placed({"text": values.text(), "cutters": [*offered, course.main, course.main][:2]})


def _other_methods(values: Values) -> tuple[Example, methods.Methods, list[str]]:
    """The small corpus, what is trained on it, and the words to try."""
    example = values.example(end_mark="")
    return example, methods.compute(values.course, example), list(example.unseen or example.words)


def _wordpiece(values: Values) -> Placed:
    example, trained, _ = _other_methods(values)
    return Placed({"steps": trained.wordpiece, "example": example})


def _longest_match(values: Values) -> Placed:
    example, trained, words = _other_methods(values)
    return Placed({"model": trained.wordpiece[-1], "words": words, "spoken": example.language})


def _unigram(values: Values) -> Placed:
    example, trained, words = _other_methods(values)
    steps = trained.unigram
    readable = [word for word in words if steps[0].ways(word, 1)] or list(example.words)
    return Placed(
        {"steps": steps, "words": readable, "spoken": example.language},
        {"strings": "pruner", "step": 0, "last": len(steps) - 1, "pace": 1800},
    )


def _three_cuts(values: Values) -> Placed:
    example, trained, words = _other_methods(values)
    return Placed({"example": example, "methods": trained, "words": words})


_RECIPES: dict[str, Callable[[Values], Placed]] = {
    **dict.fromkeys(("specimen", "prices", "flores", "listing", "chat"), lambda v: Placed({})),
    "corpus": lambda v: _sliding(v, v.course.main.last_step),
    "merges": _cutter,
    "cutter": lambda v: _cutter(v, text=v.text()),
    "languages": lambda v: _comparison(v, ["page"]),
    "heat-map": lambda v: _comparison(v, []),
    **dict.fromkeys(("worked", "worksheet"), lambda v: Placed({"example": v.example()})),
    **dict.fromkeys(("stepper", "pick", "replay"), lambda v: Placed({"examples": [v.example()]})),
    "inspector": lambda v: Placed({"text": v.text()}),
    "code-point": _code_point,
    "tokens": lambda v: Placed(_examples(v)),
    "splits": _splits,
    "stems": _stems,
    "next-unit": lambda v: Placed({"cutters": v.cutters(["page", "corpus"])}),
    "grains": lambda v: Placed({"cutter": v.opening.cutter, "spoken": v.opening.spoken}),
    "spaces": lambda v: Placed({"cutter": v.cutters(["page"])[0], "text": v.text()}),
    "pipeline": lambda v: Placed({"opening": v.opening}),
    "growth": _growth,
    "wordpiece": _wordpiece,
    "longest-match": _longest_match,
    **dict.fromkeys(("ways", "pruning"), _unigram),
    "three-cuts": _three_cuts,
    **dict.fromkeys(("quote", "real-cut", "bill", "atlas-table"), _atlas),
    "workbench": _workbench,
}
