"""A catalog for each language: the project's strings over the package's, over English."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from ..problems import Problem, Report, noting, quoted, stop_on, suggestion
from ..project.layers import Layers
from ..project.settings import Settings
from . import own_corpus
from .catalog import Catalog, Message, Wording
from .english import read_english
from .fit import hidden_count, is_still_english, misfit
from .language import SOURCE, Language
from .record import read_record
from .strings import StringsReader


class Translations:
    def __init__(self, layers: Layers, settings: Settings, report: Report) -> None:
        self.layers = layers
        self.corpus = settings.corpus
        self.report = report
        self.english = read_english(layers, settings, report)

    def catalogs(self, languages: Iterable[Language]) -> dict[Language, Catalog]:
        """Other languages are passed over, and so are their mistakes."""
        catalogs = {language: self._catalog(language) for language in languages}
        stop_on(self.report.mistakes)
        return catalogs

    def source_of(self, language: Language) -> Mapping[str, Message]:
        """What a language's own strings are written from. For English, that is the package's."""
        return self.english.packaged if language == SOURCE else self.english.shown

    def _catalog(self, language: Language) -> Catalog:
        folder = self.layers.root / "translations" / language.code
        record, source = {}, self.source_of(language)
        with noting(self.report.mistakes):
            record = read_record(folder)
        own = self.english.own if language == SOURCE else self._read(language, folder, record)
        self._note_unused(own, folder)
        changed = {k: old for k, old in record.items() if k in source and source[k].wording != old}
        if language == SOURCE:
            reworded, english = self.english.reworded & source.keys(), self.english.shown
            outdated = {key: changed[key] for key in changed if key in reworded}
            return Catalog(language, english, english, folder, reworded, outdated, own.lines)

        messages = self._packaged(language)
        acceptable, outdated = set(), {}
        for key, message in own.messages.items():
            if self.corpus.is_own and own_corpus.is_about_verne(key, message):
                continue
            if self._is_untouched(key, message, record) and key in self.english.packaged:
                # It follows the package, and so gives way to English that has been reworded.
                if key not in messages:
                    outdated[key] = self.english.packaged[key].wording
                    acceptable |= set() if misfit(message, source[key]) else {key}
                continue
            if is_still_english(key, message, source[key].wording, record.get(key, "")):
                continue
            if key in changed:
                outdated[key] = changed[key]
            if self._fits(message, source[key], is_stale=key in changed):
                messages[key] = message
                acceptable.add(key)
        if self.corpus.is_own:
            messages = own_corpus.describe(self.corpus, language, messages, source)
        return Catalog(
            language, messages, source, folder, frozenset(acceptable), outdated, own.lines
        )

    def _read(
        self, language: Language, folder: Path, former: Collection[str] = ()
    ) -> StringsReader:
        reader = StringsReader(language, self.english.shown, self.report.mistakes, former=former)
        for name in self.english.files:
            if (path := folder / f"{name}.yml").exists():
                with noting(self.report.mistakes):
                    reader.read(path)
        return reader

    def _packaged(self, language: Language) -> dict[str, Message]:
        """The package's translation, wherever the project has left the English alone."""
        if self.layers.is_package:
            return {}
        english = self.english
        reader = self._read(language, self.layers.package / "translations" / language.code)
        return {
            key: message
            for key, message in reader.messages.items()
            if english.shown[key].wording == english.packaged[key].wording
        }

    def _is_untouched(self, key: str, message: Message, record: Mapping[str, Wording]) -> bool:
        """A copy that was neither edited nor accepted for other English since."""
        is_copy = self.layers.is_copy
        if not is_copy(message.language.code, key, message.wording):
            return False
        return key not in record or is_copy(SOURCE.code, key, record[key])

    def _fits(self, message: Message, english: Message, is_stale: bool) -> bool:
        """A stale string that no longer fits its English is no mistake of its translator's."""
        if problem := misfit(message, english):
            self.report.mistakes += [] if is_stale else [problem]
        elif problem := hidden_count(message, english):
            self.layers.refuse(problem, self.report)
        return not problem and message.has_every_form

    def _note_unused(self, own: StringsReader, folder: Path) -> None:
        """What no page shows would otherwise leave its translator wondering why."""
        for key, message in own.retired.items():
            if not self.layers.is_copy(folder.name, key, message.wording):
                notice = f"{quoted(key)} is retired: no page shows it any more"
                self.report.notices.append(Problem(message.node.path, message.node.line, notice))
        known = {path.name for path in self.layers.list_folder("translations/en")}
        known = {name for name in known if name.endswith(".yml")}
        for path in folder.glob("[!.]*"):
            if path.name not in known and path.name.lower().endswith((".yml", ".yaml", ".yml.txt")):
                fix = suggestion(path.name, known, "Move it away.")
                problem = Problem(path, 1, "English has no file of this name", fix=fix)
                self.layers.refuse(problem, self.report)


class Catalogs(Mapping[Language, Catalog]):
    """One for each of the `languages`. Each is read when it is first asked for."""

    def __init__(self, translations: Translations, languages: Collection[Language]) -> None:
        self._translations = translations
        self._languages = languages
        self._read: dict[Language, Catalog] = {}

    def read(self, codes: Collection[str] | None = None) -> None:
        """These languages or all of them, so that their mistakes are reported together."""
        self._read |= self._translations.catalogs(
            language
            for language in self
            if language not in self._read and (codes is None or language.code in codes)
        )

    def __getitem__(self, language: Language) -> Catalog:
        if language not in self._read:
            self.read([language.code])
        return self._read[language]

    def __iter__(self) -> Iterator[Language]:
        return iter(self._languages)

    def __len__(self) -> int:
        return len(self._languages)
