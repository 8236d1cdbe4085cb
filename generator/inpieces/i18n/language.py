"""What CLDR knows about a language: its name, direction, plurals and numbers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from babel import Locale, UnknownLocaleError, numbers, plural
from babel.core import get_locale_identifier, parse_locale
from babel.lists import format_list

from ..problems import quoted

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_MILLION = 1_000_000
# The zero of each of CLDR's numbering systems that some language has as its own.
_ZEROS = {
    "adlm": "𞥐", "arab": "٠", "arabext": "۰", "beng": "০", "cakm": "𑄶", "deva": "०",
    "gujr": "૦", "guru": "੦", "java": "꧐", "khmr": "០", "knda": "೦", "laoo": "໐",
    "mlym": "൦", "mong": "᠐", "mtei": "꯰", "mymr": "၀", "nkoo": "߀", "olck": "᱐",
    "orya": "୦", "tamldec": "௦", "telu": "౦", "thai": "๐", "tibt": "༠", "vaii": "꘠",
}  # fmt: skip
# CLDR's minimumGroupingDigits, which Babel leaves out: Spanish writes 1000, and 10.000.
_GROUPED_FROM = {
    **dict.fromkeys(("be", "bg", "es", "et", "hu", "hy", "ia", "ie", "it", "ka", "lv"), 10_000),
    **dict.fromkeys(("pl", "sl", "sq", "ru_UA", "es_EA", "es_ES", "es_GQ", "es_IC"), 10_000),
    **dict.fromkeys(("es_PH", "pt_CH", "pt_CV", "pt_GQ", "pt_GW", "pt_LU", "pt_MO"), 10_000),
    **dict.fromkeys(("pt_MZ", "pt_PT", "pt_ST", "pt_TL"), 10_000),
    "ee": 100_000,
}


class UnknownLanguageError(ValueError):
    def __init__(self, code: str) -> None:
        super().__init__(f"{quoted(code)} is not a language code that CLDR knows, like he or pt-BR")
        names = Locale("en").languages
        meant = next((str(tag) for tag in names if names[tag].lower() == code.lower()), None)
        self.advice = f"Did you mean {meant.replace('_', '-')}?" if meant else ""


@dataclass(frozen=True)
class Language:
    code: str
    locale: Locale = field(compare=False, repr=False)
    numbering: str = field(default="latn", compare=False)

    def in_native_digits(self) -> "Language | None":
        """None if CLDR knows of none but 0 to 9."""
        native = self.locale.other_numbering_systems.get("native")
        return replace(self, numbering=native) if native in _ZEROS else None

    @cached_property
    def digits(self) -> str:
        """Empty for 0 to 9."""
        zero = _ZEROS.get(self.numbering)
        return "".join(chr(ord(zero) + value) for value in range(10)) if zero else ""

    @cached_property
    def name(self) -> str:
        """Its name for itself, as a label: "Français"."""
        return self.label_of(self)

    @cached_property
    def direction(self) -> str:
        return self.locale.text_direction

    def name_of(self, other: "Language") -> str:
        """Its name for another language, as in a sentence: "arabe"."""
        return other.locale.get_display_name(self.locale) or other.locale.english_name or other.code

    def label_of(self, other: "Language") -> str:
        return _as_label(self.name_of(other))

    def list_of(self, others: Iterable["Language"]) -> str:
        """ "Arabic and Hindi" """
        return format_list([self.name_of(other) for other in others], locale=self.locale)

    def name_of_tag(self, tag: str) -> str | None:
        """As a label, for a language that may have no locale: "sr-Latn" → "Serbian (Latin)"."""
        locale, (code, *subtags) = self.locale, tag.split("-")
        if not (name := locale.languages.get(code)):
            return None
        details = (
            self.name_of_script(subtag)
            if subtag in SOURCE.locale.scripts
            else locale.territories.get(subtag, subtag.title())
            for subtag in subtags
        )
        return _as_label(name) + "".join(f" ({detail})" for detail in details)

    def name_of_script(self, code: str) -> str:
        return _as_label(self.locale.scripts.get(code) or SOURCE.locale.scripts[code])

    def plural_form(self, count: int) -> str:
        return self.locale.plural_form(count)

    @cached_property
    def needed_forms(self) -> list[str]:
        """The forms that a string must have. The course shows no count of millions."""
        return [form for form, counts in self.plural_examples.items() if counts[0] < _MILLION]

    @cached_property
    def plural_examples(self) -> dict[str, list[int]]:
        """The forms that whole numbers take: {"one": [1], "other": [0, 2, 3, …]}."""
        examples: dict[str, list[int]] = {form: [] for form in PLURAL_FORMS}
        for count in (*range(200), _MILLION):
            examples[self.plural_form(count)].append(count)
        return {form: counts for form, counts in examples.items() if counts}

    @property
    def plural_script(self) -> str:
        """The plural rule as a JavaScript function."""
        # Babel leaves the exponent of compact notation unbound. We never write "2 million".
        return f"((c, e) => {plural.to_javascript(self.locale.plural_form)})(0, 0)"

    def number(self, value: float, places: int | None = None) -> str:
        """To so many decimal places. By default that is one, unless it would be a zero."""
        digits = f"{value:.1f}".removesuffix(".0") if places is None else f"{value:.{places}f}"
        whole, point, fraction = digits.partition(".")
        if abs(int(whole)) >= self._grouped_from:
            whole = self._group_edge.sub(",", whole)
        return (whole + point + fraction).translate(self._own_signs)

    def ratio(self, value: float) -> str:
        """ "×1.4". A small one needs a second decimal place."""
        return f"×{self.number(value, 2 if value < 0.95 else 1)}"

    def percent(self, share: float) -> str:
        """Halves round up, as in the page's script."""
        return self._percent_pattern.replace("0", self.number(int(share * 100 + 0.5)))

    @cached_property
    def _grouped_from(self) -> int:
        language, region = self.locale.language, self.locale.territory
        # The Spanish of the Americas inherits from a locale of its own, which groups thousands.
        general = 1000 if language == "es" and region else _GROUPED_FROM.get(language, 1000)
        return _GROUPED_FROM.get(f"{language}_{region}", general)

    @cached_property
    def _group_edge(self) -> re.Pattern[str]:
        """Where separators go: Hindi has 1,00,000."""
        last, others = self.locale.decimal_formats[None].grouping
        return re.compile(rf"\B(?=(?:\d{{{others}}})*\d{{{last}}}$)")

    @cached_property
    def _separators(self) -> tuple[str, str]:
        """Between groups of digits, and before the decimals."""
        known = self.locale.number_symbols
        symbols = {**known["latn"], **known.get(self.numbering, {})}
        return symbols["group"], symbols["decimal"]

    @cached_property
    def _own_signs(self) -> dict[int, str]:
        own = (*self._separators, *self.digits)
        return dict(zip(map(ord, ",.0123456789"), own, strict=False))

    @cached_property
    def _percent_pattern(self) -> str:
        return numbers.format_percent(0, locale=self.locale)

    @cached_property
    def number_format(self) -> dict[str, object]:
        """What the page's script needs to write numbers the same way."""
        return {
            "separator": self._separators[0],
            "digits": self.digits,
            "point": self._separators[1],
            "groupEdge": self._group_edge.pattern,
            "groupedFrom": self._grouped_from,
            "percent": self._percent_pattern,
        }


def _as_label(name: str) -> str:
    # Title case, not upper case, which would change the alphabet in Georgian.
    return name[0].title() + name[1:]


@cache
def find_language(code: str) -> Language:
    """The language for a code, however it is spelt: "pt_br" → pt-BR."""
    try:
        standard = get_locale_identifier(parse_locale(code.replace("_", "-"), sep="-"), sep="-")
        if standard in ("root", "und") or "." in code or "@" in code:
            raise UnknownLanguageError(code)
        return Language(standard, Locale.parse(standard, sep="-"))
    except (ValueError, UnknownLocaleError) as error:
        raise UnknownLanguageError(code) from error


SOURCE = find_language("en")
